//go:build platforms

// "make test-windows" builds the Windows program from source, sets Wine up, and runs these.

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func underWine(d *sandbox) *sandbox {
	need(d.t, "wine")
	d.program = append([]string{"wine"}, d.program...)
	d.env = append(d.env, "LC_ALL=C.UTF-8")
	// A server that stayed would keep to this test's screen.
	d.t.Cleanup(func() { _ = exec.Command("wineserver", "--kill").Run() })
	return d
}

func builtForWindows(t *testing.T) *sandbox {
	program, err := filepath.Abs("../../bin/sdllife.exe")
	must(t, err)
	d := newSandbox(t)
	d.program = []string{program}
	return underWine(d)
}

func TestWineRunsAsLinuxDoes(t *testing.T) { expectAsOnLinux(builtForWindows(t)) }

func expectAsOnLinux(windows *sandbox) {
	const file = "Zoë's größte soup.rle"
	t := windows.t
	linux := newSandbox(t)
	for _, flags := range []string{
		"random --seed 9 --rule StarWars --topology klein -g 99",
		"-g 3e3 --engine hashlife",
	} {
		args := append(strings.Fields("run --json "+flags), "-o", file) // the second run saves over the first
		for _, d := range []*sandbox{linux, windows} {
			if out := d.output(d.sdllife(args...)...); !strings.Contains(out, `"population"`) {
				t.Errorf("%v printed %q", d.program, out)
			}
		}
		if windows.read(file) != linux.read(file) {
			t.Errorf("%s gives other cells on Windows", flags)
		}
	}
	windows.output(windows.sdllife("identify", file, "-g", "5")...)
	for code, arg := range map[int]string{1: "glidr", 2: "--widht"} {
		c := windows.command(windows.sdllife("run", arg)...)
		must(t, c.Start())
		windows.expectExit(c, code)
	}
}

func TestWineDrawsAndTakesKeys(t *testing.T) {
	d := builtForWindows(t).withScreen()
	program := d.open("--config", "classic", "--fullscreen", "-o", "out.rle")
	expectTheOriginal(d)
	d.xdotool("search --onlyvisible --name sdllife windowfocus --sync", "key --delay 100 space space space ctrl+q")
	d.expectExit(program, 0)
	d.expectIn("out.rle", "Gen=3\n")
}
