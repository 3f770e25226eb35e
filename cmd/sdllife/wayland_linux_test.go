//go:build platforms

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/sdllife/sdllife/pkg/render/window"
)

// withSway starts the Wayland compositor sway, which fills the sandbox's X screen of 1600×1000 pixels.
// Windows float there, with no border. X11 is still at hand, for xdotool.
func (d *sandbox) withSway(scale int) *sandbox {
	need(d.t, "sway", "swaymsg")
	d.withScreen("-screen", "0", "1600x1000x24")
	home, err := os.MkdirTemp("", "sway") // the sandbox's own folder is closed to other users
	must(d.t, err)
	d.t.Cleanup(func() { must(d.t, os.RemoveAll(home)) })
	config := filepath.Join(home, "config")
	must(d.t, os.WriteFile(config, fmt.Appendf(nil, `
		output * resolution 1600x1000 scale %d
		xwayland disable
		for_window [app_id=".*"] floating enable, border none
	`, scale), 0o644))

	sway := d.command("sway", "--config", config)
	sway.Dir = home
	sway.Env = append(sway.Env, "XDG_RUNTIME_DIR="+home, "HOME="+home, "WLR_BACKENDS=x11", "WLR_RENDERER=pixman")
	if os.Geteuid() == 0 { // sway refuses to run as root
		const nobody = 65534
		must(d.t, os.Chown(home, nobody, nobody))
		sway.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	d.serve(sway)
	for variable, pattern := range map[string]string{"WAYLAND_DISPLAY": "wayland-?", "SWAYSOCK": "sway-ipc.*"} {
		var sockets []string
		d.until("sway has started", func() bool {
			sockets, _ = filepath.Glob(filepath.Join(home, pattern))
			return len(sockets) > 0
		})
		d.env = append(d.env, variable+"="+sockets[0])
	}
	d.output("swaymsg", "nop") // it answers once it is ready
	d.env = append(d.env, "SDL_VIDEODRIVER=wayland")
	return d
}

func TestWaylandIsUsedOnlyByAnSDLThatSurvivesIt(t *testing.T) {
	var minor int
	_, err := fmt.Sscanf(window.Version(), "2.%d", &minor)
	must(t, err)
	d := newSandbox(t).withSway(1)
	if minor >= 26 {
		expectBenchOn(d, "wayland")
		return
	}
	expectBenchOn(d, "x11")
	expectRefusal(d, "libsdl2-dev", "DISPLAY=")
}

// expectRefusal tries to open a window with some more environment variables. The error must have some words in it.
func expectRefusal(d *sandbox, words string, env ...string) {
	d.t.Helper()
	c := d.command(d.sdllife("--frames", "1")...)
	c.Env = append(c.Env, env...)
	said, _ := c.CombinedOutput()
	if c.ProcessState.ExitCode() != 1 || !strings.Contains(string(said), words) {
		d.t.Errorf("with %v, it ends with %v and says %.300q", env, c.ProcessState, said)
	}
}
