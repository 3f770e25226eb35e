package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// interrupt starts a run that would take for ever, and interrupts it once it has been busy for a while.
func interrupt(d *sandbox, signal syscall.Signal, args ...string) {
	c := d.command(d.sdllife(append(args, "-g", "1e12")...)...)
	must(d.t, c.Start())
	d.until("it has worked for a moment", func() bool {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", c.Process.Pid))
		must(d.t, err)
		afterName := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		userTicks, err := strconv.Atoi(afterName[11])
		must(d.t, err)
		return userTicks >= 10
	})
	must(d.t, c.Process.Signal(signal))
	d.expectExit(c, 130)
}

func TestAnInterruptedRunCanBeResumed(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		d := newSandbox(t)
		soup := []string{"run", "random", "--seed", "1", "--rule", "B34/S34:T200", "-o"}
		interrupt(d, signal, append(soup, "stopped.rle")...)
		generation := regexp.MustCompile(`Gen=(\d+)`).FindStringSubmatch(d.read("stopped.rle"))[1]
		d.output(d.sdllife(append(soup, "straight.rle", "-g", generation)...)...)
		if d.read("stopped.rle") != d.read("straight.rle") {
			t.Errorf("after %v, the file does not hold a whole generation", signal)
		}
	}
}

func TestAPipeThatNobodyReadsDoesNotOutlastASignal(t *testing.T) {
	d := newSandbox(t)
	must(t, syscall.Mkfifo(filepath.Join(d.folder, "pipe.rle"), 0o600))
	c := d.command(d.sdllife("run", "glider", "-o", "first.rle", "-o", "pipe.rle", "-o", "last.rle")...)
	must(t, c.Start())
	d.until("the first file is written", func() bool { return len(d.files("first.rle")) > 0 })
	must(t, c.Process.Signal(syscall.SIGTERM))
	d.expectExit(c, 130)
	d.expectIn("last.rle", "bo$2bo$3o!")
}

func TestASecondSignalLeavesNoTemporaryFile(t *testing.T) {
	d := newSandbox(t)
	c := d.command(d.sdllife("run", "random", "--width", "12000", "-o", "slow.lif.gz")...)
	must(t, c.Start())
	d.until("it is writing", func() bool {
		files := d.files(".sdllife-*")
		if len(files) == 0 {
			return false
		}
		info, err := os.Stat(files[0])
		return err == nil && info.Size() > 0
	})
	d.until("it has given up", func() bool {
		must(t, c.Process.Signal(syscall.SIGINT))
		return len(d.files(".sdllife-*")) == 0
	})
	d.expectExit(c, 130)
	if files := d.files("*"); len(files) > 0 {
		t.Errorf("it has left %v", files)
	}
}

func TestAClosedOutputIsAQuietFailureThatLosesNoFile(t *testing.T) {
	for _, args := range []string{
		"run glider -o - -o later.png", "--help", "--version", "rules", "patterns", "identify --each glider block",
	} {
		d := newSandbox(t)
		reader, writer, err := os.Pipe()
		must(t, errors.Join(err, reader.Close()))
		c := d.command(d.sdllife(strings.Fields(args)...)...)
		var complaints strings.Builder
		c.Stdout, c.Stderr = writer, &complaints
		must(t, errors.Join(c.Start(), writer.Close()))
		d.expectExit(c, 1)
		if strings.Contains(complaints.String(), "sdllife:") {
			t.Errorf("%s says %q", args, complaints.String())
		}
		if strings.Contains(args, "later") {
			d.expectIn("later.png", "PNG")
		}
	}
	d := newSandbox(t)
	c := d.command(d.sdllife("run", "--cpuprofile", "/dev/full")...)
	must(t, c.Start())
	d.expectExit(c, 1)
}

// Golly steps what we saved, and we compare its result with ours, for every family on every board.
func TestGollyAgrees(t *testing.T) {
	need(t, "bgolly")
	d := newSandbox(t)
	d.env = append(d.env, "SDLLIFE_GOLLY="+filepath.Join(gollyRules, ".."))
	cells := func(args ...string) string {
		text := d.output(d.sdllife(append(append([]string{"run"}, args...), "-o", "-")...)...)
		_, fromHeader, _ := strings.Cut(text, "\nx = ")
		return fromHeader
	}
	compare := func(rule, algorithm, file string) {
		d.output(d.sdllife("run", "soup.rle", "--rule", rule, "-g", "6", "-o", file)...)
		d.output("bgolly", "-a", algorithm, "-s", gollyRules, "-m", "19", "-i", "13", "-o", "golly.rle", file)
		if ours := cells(file, "-g", "13"); ours == "" || ours != cells("golly.rle") {
			t.Errorf("%s, through %s: Golly has other cells", rule, file)
		}
	}
	for _, family := range []struct{ rule, algorithm, states string }{
		{"B3/S23", "QuickLife", "bo"},
		{"B368/S245", "HashLife", "bo"},
		{"B2ce3-aqy4twz5j6n/S1e2-k3ijr4-ci5cy7e", "QuickLife", "bo"},
		{"B2/S34H", "QuickLife", "bo"},
		{"B13/S12V", "QuickLife", "bo"},
		{"MAPDyQzWg", "QuickLife", "bo"},
		{"B013/S2V", "QuickLife", "bo"},
		{"B0123478/S01234678", "QuickLife", "bo"},
		{"345/2/40", "Generations", "..AAB"},
		{"23/3/2", "Generations", ".A"},
		{"LifeHistory", "RuleLoader", "............AAAAAAAABCDEF"},
		{"WireWorld", "RuleLoader", ".ABCCC"},
		{"Langtons-Loops", "RuleLoader", "....AABBBDG"},
		{"JvN29", "JvN", "..ABCDEFGHIJKLMNOPQRSTUVWX"},
		{"Hutton32", "JvN", "..ABCDEFGHIJKLMNOPQRSTUVWX"},
		{"Codd", "RuleLoader", "...AABBCDEFG"},
	} {
		d.writeSoup(family.rule, family.states)
		for _, board := range []string{
			":P20,16", ":T20,16", ":T0,16", ":P20,0", ":T20+3,16", ":T20,16-5",
			":K20*,16", ":K20,16*", ":K20*+1,16", ":K20,16*+1", ":C20,16", ":S20",
		} {
			compare(family.rule+board, family.algorithm, "start.rle")
		}
		compare(family.rule, family.algorithm, "start.rle")
		if family.algorithm != "QuickLife" {
			compare(family.rule, family.algorithm, "start.mc")
		}
	}
	for _, rule := range []string{
		"R5,C0,M1,S34..58,B34..45,NM", "R3,C5,M0,S5..14,B7..12,NN", "R4,C0,M1,S20..40,B25..33,NC",
	} {
		d.writeSoup(rule, "bo")
		for _, board := range []string{"", ":P24,20", ":T24,20"} {
			compare(rule+board, "Larger than Life", "start.rle")
		}
	}
	d.writeSoup("W110", "bo")
	compare("W110", "QuickLife", "start.rle")
}

// gollyRules is where Golly 3 has LifeHistory.
const gollyRules = "/usr/share/golly/Rules/"

// writeSoup writes soup.rle with 20×16 cells, each a random one of some letters of RLE.
func (d *sandbox) writeSoup(rule, letters string) {
	random := rand.New(rand.NewPCG(1, 1))
	text := "x = 20, y = 16, rule = " + rule + "\n"
	for range 16 {
		for range 20 {
			text += string(letters[random.IntN(len(letters))])
		}
		text += "$\n"
	}
	must(d.t, os.WriteFile(filepath.Join(d.folder, "soup.rle"), []byte(text+"!"), 0o644))
}
