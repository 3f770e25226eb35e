//go:build platforms

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A desktop is a sandbox with a screen of 1600×1000 pixels, and what the smoke test needs to know of it.
type desktop struct {
	*sandbox
	driver string // SDL's name for it
	scale  int
	resize string // a command that gives the window a width and a height, in logical pixels
	paste  string // a command that prints the clipboard
}

func onX11(d *sandbox, driver string) desktop {
	need(d.t, "openbox", "xclip")
	d.withScreen("-screen", "0", "1600x1000x24", "-dpi", "96")
	d.serve(d.command("openbox", "--startup", "touch "+filepath.Join(d.folder, "managed")))
	d.until("the window manager has started", func() bool { return len(d.files("managed")) > 0 })
	return desktop{d, driver, 1, "xdotool getactivewindow windowsize %d %d", "xclip -o -selection clipboard"}
}

func onWayland(d *sandbox, scale int) desktop {
	need(d.t, "wl-paste")
	return desktop{d.withSway(scale), "wayland", scale, "swaymsg resize set %d %d", "wl-paste"}
}

func underQemu(d *sandbox) *sandbox {
	need(d.t, "qemu-aarch64")
	d.program = append([]string{"qemu-aarch64"}, d.program...)
	return d
}

func TestShippedPrograms(t *testing.T) {
	x11 := func(d *sandbox) desktop { return onX11(d, "x11") }
	qemu := func(d *sandbox) desktop { return onX11(underQemu(d), "x11") }
	for _, c := range []struct {
		archive, system string
		start           func(*sandbox) desktop
	}{
		{"linux-amd64.tar.gz", "X11", x11},
		{"linux-amd64.tar.gz", "Wayland", func(d *sandbox) desktop { return onWayland(d, 1) }},
		{"linux-amd64.tar.gz", "Wayland at 2×", func(d *sandbox) desktop { return onWayland(d, 2) }},
		{"linux-amd64.deb", "X11", x11},
		{"linux-arm64.tar.gz", "qemu", qemu},
		{"linux-arm64.deb", "qemu", qemu},
		{"windows-amd64.zip", "Wine", func(d *sandbox) desktop { return onX11(underWine(d), "windows") }},
	} {
		t.Run(c.archive+" on "+c.system, func(t *testing.T) {
			d := c.start(unpack(t, c.archive))
			smokeTest(d)
			smokeTestWithoutInput(d.sandbox, d.driver)
		})
	}
}

func TestShippedProgramNamesTheLibraryThatIsMissing(t *testing.T) {
	// An empty file on the search path hides a library.
	without := func(d *sandbox, library string) *sandbox {
		must(d.t, os.WriteFile(filepath.Join(d.folder, library), nil, 0o644))
		d.env = append(d.env, "LD_LIBRARY_PATH="+d.folder)
		return d
	}
	for library, debianName := range map[string]string{
		"libEGL.so.1": "libegl1", "libwayland-egl.so.1": "libwayland-egl1", "libxkbcommon.so.0": "libxkbcommon0",
	} {
		t.Run(library, func(t *testing.T) {
			d := without(unpack(t, "linux-amd64.tar.gz").withSway(1), library)
			expectBenchOn(d, "x11")
			expectRefusal(d, debianName, "DISPLAY=")
		})
	}
	d := unpack(t, "linux-amd64.tar.gz").withScreen()
	expectRefusal(d, `SDL_VIDEODRIVER is "x12"`, "SDL_VIDEODRIVER=x12")
	expectRefusal(without(d, "libXext.so.6"), "libxext6")
}

func TestShippedWindowsProgramRunsAsLinuxDoes(t *testing.T) {
	expectAsOnLinux(underWine(unpack(t, "windows-amd64.zip")))
}

// smokeTest uses the window as a person would. It shows the classic board, whose 50×50 cells stretch to fill it.
// Blocks in two opposite corners tell where the window is.
func smokeTest(d desktop) {
	program := d.open("block@0,0", "block@48,48", "--config", "classic")
	d.expectWindow(image.Pt(600, 400).Mul(d.scale))

	d.pointAt(10, 20)
	d.xdotool("mousedown 1")
	d.expectAlive(10, 20)
	d.pointAt(12, 20)
	d.expectAlive(12, 20)
	d.xdotool("mouseup 1")
	d.pointAt(30, 30)
	d.xdotool("key space")
	d.expectAlive(11, 19)

	d.output(strings.Fields(fmt.Sprintf(d.resize, 750, 450))...)
	d.expectWindow(image.Pt(750, 450).Mul(d.scale))
	d.xdotool("key F11")
	d.expectWindow(image.Pt(1600, 1000))
	d.xdotool("key F11")
	d.expectWindow(image.Pt(750, 450).Mul(d.scale))
	if d.driver == "wayland" {
		otherScale := 3 - d.scale
		d.output("swaymsg", fmt.Sprintf("output * scale %d; move position center", otherScale))
		d.expectWindow(image.Pt(750, 450).Mul(otherScale))
	}

	const cells = "2o$2o18$11bo$11bo$11bo27$48b2o$48b2o!"
	d.xdotool("key --delay 100 ctrl+a ctrl+c")
	d.until("the cells are on the clipboard", func() bool {
		text, _ := d.command(strings.Fields(d.paste)...).Output() // it fails until there is an owner
		return strings.HasSuffix(strings.TrimSpace(string(text)), cells)
	})
	d.xdotool("key --delay 100 Escape ctrl+s Return")
	d.until("the file is saved", func() bool { return len(d.files("block.rle")) > 0 })
	d.expectIn("block.rle", "Gen=1", cells)
	d.xdotool("key ctrl+q")
	d.expectExit(program, 0)
}

// expectWindow waits until the window has a size, in physical pixels.
func (d desktop) expectWindow(size image.Point) {
	d.t.Helper()
	d.until(fmt.Sprint("the window's size is ", size), func() bool {
		missing := size.Sub(d.red().Size()) // there is a gap before each cell
		return missing.In(image.Rect(0, 0, 6, 6))
	})
}

// middleOf returns the pixel of the screen that is in the middle of a cell.
func (d desktop) middleOf(column, row int) image.Point {
	board := d.red()
	return board.Min.Add(image.Pt(board.Dx()*(2*column+1)/100, board.Dy()*(2*row+1)/100))
}

func (d desktop) pointAt(column, row int) {
	at := d.middleOf(column, row)
	d.xdotool(fmt.Sprintf("mousemove %d %d", at.X, at.Y))
}

func (d desktop) expectAlive(column, row int) {
	d.t.Helper()
	d.until(fmt.Sprintf("the cell at %d,%d is alive", column, row), func() bool {
		at := d.middleOf(column, row).Sub(image.Pt(2, 2)) // the pointer may cover the middle
		pixels, width := d.pixels()
		return pixels[at.Y*width+at.X] == 0xff0000
	})
}
