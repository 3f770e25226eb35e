package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// A sandbox is a private folder and, if asked for, a private X server.
type sandbox struct {
	t       *testing.T
	folder  string
	env     []string
	program []string
}

func newSandbox(t *testing.T) *sandbox {
	self, err := os.Executable()
	must(t, err)
	folder := t.TempDir()
	return &sandbox{t, folder, []string{
		"SDLLIFE_TEST_AS_PROGRAM=1", "SDLLIFE_GOLLY=", "DISPLAY=", "WAYLAND_DISPLAY=",
		"XDG_RUNTIME_DIR=" + folder, "XDG_CONFIG_HOME=" + folder, "XDG_STATE_HOME=" + folder,
	}, []string{self}}
}

func (d *sandbox) command(args ...string) *exec.Cmd {
	c := exec.CommandContext(d.t.Context(), args[0], args[1:]...)
	c.Dir = d.folder
	c.Env = append(os.Environ(), d.env...)
	c.WaitDelay = time.Second
	return c
}

// output runs a command that must succeed.
func (d *sandbox) output(args ...string) string {
	d.t.Helper()
	var complaints bytes.Buffer
	c := d.command(args...)
	c.Stderr = &complaints
	out, err := c.Output()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) { // Wine's server outlives it, and holds the pipes
		d.t.Fatalf("%v: %v\n%s", args, err, &complaints)
	}
	return string(out)
}

func (d *sandbox) sdllife(args ...string) []string {
	return slices.Concat(d.program, args)
}

func (d *sandbox) read(name string) string {
	data, err := os.ReadFile(filepath.Join(d.folder, name))
	must(d.t, err)
	return string(data)
}

func (d *sandbox) files(pattern string) []string {
	paths, err := filepath.Glob(filepath.Join(d.folder, pattern))
	must(d.t, err)
	return paths
}

func (d *sandbox) expectExit(c *exec.Cmd, code int) {
	d.t.Helper()
	timer := time.AfterFunc(time.Minute, func() { _ = c.Process.Kill() }) // then the code is wrong
	defer timer.Stop()
	if err := c.Wait(); c.ProcessState.ExitCode() != code {
		d.t.Fatalf("%v, want exit code %d", err, code)
	}
}

func (d *sandbox) expectIn(name string, parts ...string) {
	d.t.Helper()
	for _, part := range parts {
		if text := d.read(name); !strings.Contains(text, part) {
			d.t.Errorf("%s lacks %q:\n%.300s", name, part, text)
		}
	}
}
