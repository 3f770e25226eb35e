package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// interrupt starts a run that would take for ever, and interrupts it once it has been busy for a while.
func interrupt(d *sandbox, args ...string) {
	c := d.command(d.sdllife(append(args, "-g", "1e12")...)...)
	must(d.t, c.Start())
	d.until("it has worked for a moment", func() bool {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", c.Process.Pid))
		must(d.t, err)
		const userTicks = 11 // fields after the name
		return len(strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))[userTicks]) > 1
	})
	must(d.t, c.Process.Signal(syscall.SIGINT))
	d.expectExit(c, 130)
}

func TestAnInterruptedRunCanBeResumed(t *testing.T) {
	d := newSandbox(t)
	soup := []string{"run", "random", "--seed", "1", "--rule", "B34/S34:T200", "-o"}
	interrupt(d, append(soup, "stopped.rle")...)
	generation := regexp.MustCompile(`Gen=(\d+)`).FindStringSubmatch(d.read("stopped.rle"))[1]
	d.output(d.sdllife(append(soup, "straight.rle", "-g", generation)...)...)
	if d.read("stopped.rle") != d.read("straight.rle") {
		t.Error("the file does not hold a whole generation")
	}
}

// Golly steps what we saved, and we compare its result with ours.
func TestGollyAgrees(t *testing.T) {
	need(t, "bgolly")
	d := newSandbox(t)
	cells := func(args ...string) string {
		text := d.output(d.sdllife(append(append([]string{"run"}, args...), "-o", "-")...)...)
		_, fromHeader, _ := strings.Cut(text, "\nx = ")
		return fromHeader
	}
	for rule, algorithm := range map[string]string{
		"B3/S23": "HashLife", "B2ce3-aqy4twz5j6n/S1e2-k3ijr4-ci5cy7e": "QuickLife", "B2/S34H:K40*,40": "QuickLife",
		"B013/S2V": "QuickLife", "345/2/40:S40": "Generations", "23/3/2": "Generations",
	} {
		for _, file := range []string{"start.rle", "start.mc"} {
			if file == "start.mc" && algorithm == "QuickLife" {
				continue
			}
			d.output(d.sdllife("run", "random", "--seed", "1", "--width", "40", "--rule", rule, "-g", "7", "-o", file)...)
			d.output("bgolly", "-a", algorithm, "-m", "20", "-i", "13", "-o", "golly.rle", file)
			if ours := cells(file, "-g", "13"); ours == "" || ours != cells("golly.rle") {
				t.Errorf("%s, through %s: Golly has other cells", rule, file)
			}
		}
	}
}

func TestTheReadmesExamplesRun(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	must(t, err)
	examples := regexp.MustCompile(`(?m)^sdllife( [^#\n]*)?(#.*)?$`).FindAllStringSubmatch(string(readme), -1)
	if len(examples) < 5 {
		t.Fatalf("found %d examples", len(examples))
	}
	d := newSandbox(t)
	d.env = append(d.env, "SDL_VIDEODRIVER=dummy")
	for _, example := range examples {
		args := strings.Fields(example[1])
		if len(args) == 0 || args[0] != "run" && args[0] != "identify" && args[0] != "patterns" {
			args = append(args, "--frames", "2") // a window would stay open
		}
		d.output(d.sdllife(args...)...)
		for _, file := range regexp.MustCompile(`-o (\S+)`).FindAllStringSubmatch(example[1], -1) {
			_, err := os.Stat(filepath.Join(d.folder, file[1]))
			must(t, err)
		}
	}
}
