package main

import (
	"bufio"
	"encoding/binary"
	"image"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

// withScreen starts Xvfb, with no window manager. Its flags may replace the usual ones.
func (d *sandbox) withScreen(flags ...string) *sandbox {
	need(d.t, "Xvfb", "xdotool")
	usual := strings.Fields("Xvfb -displayfd 1 -screen 0 600x400x24 -nolisten tcp -nocursor -noreset")
	server := d.command(slices.Concat(usual, []string{"-fbdir", d.folder}, flags)...)
	out, err := server.StdoutPipe()
	must(d.t, err)
	d.serve(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	must(d.t, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	return d
}

// serve starts a command that runs until the test ends.
func (d *sandbox) serve(server *exec.Cmd) {
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	must(d.t, server.Start())
	d.t.Cleanup(func() { _ = server.Wait() }) // it ends by the signal
}

// open starts the program paused and in red, and waits until it has drawn something.
func (d *sandbox) open(args ...string) *exec.Cmd {
	c := d.command(d.sdllife(append(args, "--paused", "--theme", "red")...)...)
	c.Stderr = d.t.Output()
	must(d.t, c.Start())
	d.until("something is drawn", func() bool { return !d.red().Empty() })
	d.xdotool("mousemove 300 150")
	return c
}

func (d *sandbox) xdotool(steps ...string) {
	for _, step := range steps {
		d.output(append([]string{"xdotool"}, strings.Fields(step)...)...)
	}
}

// until waits for something to happen. Its deadline is only there to end a test that has failed.
func (d *sandbox) until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting until %s; red pixels span %v", what, d.red())
		}
	}
}

// pixels reads the screen from Xvfb's dump of it.
func (d *sandbox) pixels() (pixels []uint32, width int) {
	dump := []byte(d.read("Xvfb_screen0"))
	field := func(i int) int { return int(binary.BigEndian.Uint32(dump[4*i:])) }
	const headerSize, columns, rows, colors = 0, 4, 5, 19
	pixels = make([]uint32, field(columns)*field(rows))
	for i := range pixels {
		pixels[i] = binary.LittleEndian.Uint32(dump[field(headerSize)+12*field(colors)+4*i:]) & 0xffffff
	}
	return pixels, field(columns)
}

// describeWindow returns what an xdotool command, such as getwindowname, prints for the program's window.
func (d *sandbox) describeWindow(command string) string {
	return d.output("xdotool", "search", "--onlyvisible", "--name", "sdllife", command)
}

// red returns the bounds of the pixels that are pure red, as live cells are.
func (d *sandbox) red() (bounds image.Rectangle) {
	pixels, width := d.pixels()
	for i, pixel := range pixels {
		if pixel == 0xff0000 {
			bounds = bounds.Union(image.Rect(i%width, i/width, i%width+1, i/width+1))
		}
	}
	return bounds
}
