package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/pkg/search"
)

// census returns a result file without what differs from run to run.
func (d *sandbox) census(name string) *search.Result {
	result, err := search.ReadResult(strings.NewReader(d.read(name)))
	must(d.t, err)
	result.Seconds = 0
	result.Planned = nil
	return result
}

func TestAKilledSearchResumesToTheSameResult(t *testing.T) {
	d := newSandbox(t)
	flags := []string{"search", "--prefix", "kill_", "--soups", "20000", "--threads", "2"}
	d.output(d.sdllife(append(flags, "-o", "unbroken.json")...)...)
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		name := fmt.Sprint(int(signal), ".json")
		c := d.command(d.sdllife(append(flags, "-o", name)...)...)
		must(t, c.Start())
		d.until("it has saved some soups", func() bool { return len(d.files(name)) > 0 })
		must(t, c.Process.Signal(signal))
		if err := c.Wait(); err == nil || d.census(name).Soups == 20000 {
			t.Fatal("it ended before the signal")
		}
		d.output(d.sdllife("search", "--resume", "-o", name)...)
		if !reflect.DeepEqual(d.census(name), d.census("unbroken.json")) {
			t.Errorf("after %v, the result differs", signal)
		}
	}
}

func TestASignalEndsAMerge(t *testing.T) {
	d := newSandbox(t)
	slow := filepath.Join(d.folder, "slow.json")
	must(t, syscall.Mkfifo(slow, 0o600))
	c := d.command(d.sdllife("search", "--merge", "slow.json", "-o", "total.json")...)
	must(t, c.Start())
	pipe, err := os.OpenFile(slow, os.O_WRONLY, 0) // this waits until the merge is reading
	must(t, err)
	defer pipe.Close()
	must(t, c.Process.Signal(syscall.SIGTERM))
	d.expectExit(c, cli.ExitInterrupted)
	if written := d.files("total*"); written != nil {
		t.Errorf("it has written %v", written)
	}
}

func TestGNUParallelRetriesAKilledShard(t *testing.T) {
	need(t, "parallel")
	d := newSandbox(t)
	// The first try of the second shard is killed as soon as it has saved some soups.
	const program = `#!/bin/sh
case "$*" in *2/3*)
	if mkdir killed 2>/dev/null; then
		"$REAL" "$@" &
		until [ -e "+my {#} results/shard-2.json" ]; do :; done
		kill -9 $!
		wait $! || exit
		rmdir killed
	fi
esac
exec "$REAL" "$@"
`
	must(t, os.WriteFile(filepath.Join(d.folder, "flaky"), []byte(program), 0o755))
	d.env = append(d.env, "HOME="+d.folder, "REAL="+d.program[0], "SDLLIFE=./flaky")
	script, err := filepath.Abs("../../scripts/search-parallel.sh")
	must(t, err)
	const prefix = "it's {} {#} {#shard} {= 1 =} $here"
	flags := []string{"--prefix", prefix, "--soups", "15001", "--symmetry", "D2_+1", "--threads", "1"}
	d.output(append([]string{script, "+my {#} results", "3"}, flags...)...)
	d.output(d.sdllife(append([]string{"search", "-o", "whole.json"}, flags...)...)...)
	merged := d.census("+my {#} results/census.json")
	if len(d.files("killed")) == 0 || !reflect.DeepEqual(merged, d.census("whole.json")) {
		t.Errorf("no shard was killed, or the merged result differs")
	}
}
