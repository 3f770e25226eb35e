package main

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

var gun = []string{
	"........................O",
	"......................O.O",
	"............OO......OO............OO",
	"...........O...O....OO............OO",
	"OO........O.....O...OO",
	"OO........O...O.OO....O.O",
	"..........O.....O.......O",
	"...........O...O",
	"............OO",
}

func expectTheOriginal(d *sandbox) {
	want := make([]uint32, 600*400)
	for i := range want {
		x, y := i%600, i/600
		column, row := x/12-1, y/8-4
		isAlive := row >= 0 && row < len(gun) && column >= 0 && column < len(gun[row]) && gun[row][column] == 'O'
		if isInGap := x%12 < 2 || y%8 < 2; isAlive && !isInGap {
			want[i] = 0xff0000
		}
	}
	d.until("the screen is the original's", func() bool {
		got, _ := d.pixels()
		return slices.Equal(got, want)
	})
}

func TestClassicIsTheOriginalPixelForPixel(t *testing.T) {
	d := newSandbox(t).withScreen()
	program := d.open("--config", "classic", "-o", "out.rle")
	expectTheOriginal(d)
	d.xdotool("key space space space space space BackSpace ctrl+q")
	d.expectExit(program, 0)
	d.expectIn("out.rle", "Gen=4\n")
}

func TestTheClipboardWorksBothWays(t *testing.T) {
	need(t, "xclip")
	d := newSandbox(t).withScreen()
	program := d.open("glider", "-o", "out.rle")
	clipboard := func() string {
		text, _ := d.command("xclip", "-o", "-selection", "clipboard").Output() // it fails until there is an owner
		return string(text)
	}
	d.xdotool("key ctrl+a ctrl+x")
	d.until("the glider is on the clipboard", func() bool {
		text := clipboard()
		const cells = "\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
		return strings.HasPrefix(text, "#N Glider\n") && strings.HasSuffix(text, cells)
	})

	owner := d.command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader("OOO\nO")
	d.serve(owner)
	d.until("xclip has the clipboard", func() bool { return clipboard() == "OOO\nO" })
	d.xdotool("key ctrl+v greater click 1 key Escape")
	d.until("the paste is placed", func() bool { return !d.red().Empty() && d.red().Dx() < d.red().Dy() })
	d.xdotool("key ctrl+q")
	d.expectExit(program, 0)
	d.expectIn("out.rle", "\n2o$bo$bo!")
}

func TestTheWheelZoomsAndTheWindowResizes(t *testing.T) {
	d := newSandbox(t).withScreen()
	program := d.open("block@0,0", "--config", "classic")
	d.xdotool("search --onlyvisible --name sdllife windowsize 300 200")
	d.until("cells are half the size", func() bool { return d.red() == image.Rect(2, 2, 12, 8) })
	d.xdotool("mousemove 0 0 click 4 click 4")
	d.until("cells are 11 pixels square", func() bool { return d.red() == image.Rect(2, 2, 22, 22) })
	d.xdotool("mousedown 3 mousemove 40 30 mouseup 3")
	d.until("they have moved", func() bool { return d.red() == image.Rect(42, 32, 62, 52) })
	d.xdotool("key ctrl+q")
	d.expectExit(program, 0)
}

func TestASignalKeepsUnsavedWork(t *testing.T) {
	d := newSandbox(t).withScreen()
	program := d.open("block@0,0", "--config", "classic")
	d.xdotool("mousemove 30 4 mousedown 1 mousemove 590 4 mouseup 1")
	d.until("the line is drawn", func() bool { return d.red().Max.X == 600 })
	must(t, program.Process.Signal(syscall.SIGTERM))
	d.expectExit(program, 130)
	files, err := os.ReadDir(filepath.Join(d.folder, "sdllife/recovery"))
	must(t, err)
	d.expectIn("sdllife/recovery/"+files[0].Name(), "\n50o$2o!")
}

func TestAnotherTabInFrontDoesNotReplaceTheOutput(t *testing.T) {
	for _, trial := range []struct{ keys, want string }{
		{"ctrl+t mousemove 300 200 click 1", "\n50o$2o!"}, // the file belongs to the tab behind
		{"ctrl+n", "\n2o$2o!"},                            // nothing has taken the place of the one that is closed
	} {
		d := newSandbox(t).withScreen()
		d.output(d.sdllife("run", "block@-25,-25", "-o", "a.rle")...)
		program := d.open("a.rle", "--config", "classic", "-o", "a.rle")
		d.xdotool("mousemove 30 4 mousedown 1 mousemove 590 4 mouseup 1")
		d.until("the line is drawn", func() bool { return d.red().Max.X == 600 })
		d.xdotool("key " + trial.keys)
		d.until("another tab is in front", func() bool { return d.red().Dx() < 100 })
		d.xdotool("key ctrl+q")
		d.expectExit(program, 0)
		d.expectIn("a.rle", trial.want)
	}
}

func TestNoDisplayPointsToRun(t *testing.T) {
	d := newSandbox(t)
	c := d.command(d.sdllife("--frames", "1")...)
	if out, _ := c.CombinedOutput(); c.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "sdllife run") {
		t.Errorf("%v: %s", c.ProcessState, out)
	}
}

func TestALostDisplayKeepsUnsavedWork(t *testing.T) {
	d := newSandbox(t).withScreen()
	program := d.open("block@0,0", "--config", "classic")
	d.xdotool("mousemove 30 4 mousedown 1 mousemove 590 4 mouseup 1")
	kept := func() bool {
		files := d.files("sdllife/recovery/*.rle")
		return len(files) == 1 && strings.Contains(d.read("sdllife/recovery/"+filepath.Base(files[0])), "\n50o$2o!")
	}
	d.until("the line is in a recovery file", kept)
	d.xdotool("search --onlyvisible --name sdllife windowkill")
	if program.Wait() == nil || !kept() {
		t.Error("the program outlived its display, or the file has gone")
	}
}

func TestTheTitleNamesThePattern(t *testing.T) {
	d := newSandbox(t).withScreen()
	d.env = append(d.env, "LC_ALL=C")
	must(t, os.WriteFile(filepath.Join(d.folder, "планёр.rle"), []byte("bo$2bo$3o!"), 0o644))
	program := d.open("планёр.rle")
	if title := d.describeWindow("getwindowname"); title != "планёр.rle - sdllife\n" {
		t.Errorf("the title is %q", title)
	}
	d.xdotool("key ctrl+q")
	d.expectExit(program, 0)
}

func TestTheEnterThatStartsTheProgramIsNoCommand(t *testing.T) {
	d := newSandbox(t).withScreen()
	d.xdotool("keydown Return")
	program := d.open("glider", "-o", "out.rle")
	d.xdotool("keyup Return", "key space space ctrl+q") // in a run, the first Space would only pause
	d.expectExit(program, 0)
	d.expectIn("out.rle", "Gen=2\n")
}

func TestTheWindowSuitsTheScreenAndTheScale(t *testing.T) {
	for _, c := range []struct{ dpi, flags, want string }{
		{"100", "", "900x600"},
		{"100", "--screenshot s.png", "600x400"},
		{"192", "", "1200x800"},
		{"192", "--window 700x500", "700x500"},
		{"192", "--scale 1.5", "900x600"},
	} {
		d := newSandbox(t).withScreen("-screen", "0", "1200x800x24", "-dpi", c.dpi)
		program := d.open(strings.Fields(c.flags)...)
		if got := d.describeWindow("getwindowgeometry"); !strings.Contains(got, c.want) {
			t.Errorf("at %s dpi with %q, want %s: %s", c.dpi, c.flags, c.want, got)
		}
		must(t, program.Process.Signal(syscall.SIGTERM))
		d.expectExit(program, 130)
	}
}

func TestTheSoftwareRendererWorksOnA30BitScreen(t *testing.T) {
	d := newSandbox(t).withScreen("-screen", "0", "600x400x30")
	d.output(d.sdllife("--renderer", "software", "--frames", "3")...)
}

// Xvfb emulates OpenGL, so this needs no GPU.
func TestTheAcceleratedRendererShowsTheSamePixels(t *testing.T) {
	for _, c := range []struct{ flags, keys string }{
		{"gun", "ctrl+a h"},
		{"random --seed 1 --width 77 --height 31 --topology torus --stretch --grid", "p"},
		{"random --seed 1 --width 130 --rule StarWars -g 9 --bar=false", "Left"},
		{"pulsar --theme paper --cell-size 23", "space l"},
		{"random --seed 1 --width 900", "ctrl+a"}, // too small to be enlarged
	} {
		software, accelerated := newSandbox(t).withScreen(), newSandbox(t).withScreen()
		programs := map[*sandbox]*exec.Cmd{
			software:    software.open(strings.Fields(c.flags + " --renderer software")...),
			accelerated: accelerated.open(strings.Fields(c.flags + " --renderer accelerated")...),
		}
		var shown []uint32
		expectANewPicture := func(after string) {
			before := shown
			accelerated.until("both show the same new picture of "+c.flags+" after "+after, func() bool {
				shown, _ = software.pixels()
				other, _ := accelerated.pixels()
				return !slices.Equal(shown, before) && slices.Equal(shown, other)
			})
		}
		expectANewPicture("opening")
		for key := range strings.FieldsSeq(c.keys) {
			software.xdotool("key " + key)
			accelerated.xdotool("key " + key)
			expectANewPicture(key)
		}
		for d, program := range programs {
			d.xdotool("key ctrl+q")
			d.expectExit(program, 0)
		}
	}
}
