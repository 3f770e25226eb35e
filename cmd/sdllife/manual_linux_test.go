package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Each block of the page is a shell script, which finds the program on its path.
func TestTheRecipesRun(t *testing.T) {
	need(t, "ffmpeg", "ffprobe")
	page, err := os.ReadFile("../../docs/recipes.md")
	must(t, err)
	d := newSandbox(t)
	must(t, os.Symlink(d.program[0], filepath.Join(d.folder, "sdllife")))
	must(t, os.Mkdir(filepath.Join(d.folder, "patterns"), 0o755))
	must(t, os.WriteFile(filepath.Join(d.folder, "patterns/glider.cells"), []byte(".O\n..O\nOOO\n"), 0o644))
	d.env = append(d.env, "PATH="+d.folder+":"+os.Getenv("PATH"), "SDL_VIDEODRIVER=dummy")
	d.env = append(d.env, "XDG_CONFIG_HOME="+t.TempDir(), "XDG_STATE_HOME="+t.TempDir())
	recipes := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(recipes) < 5 {
		t.Fatalf("found %d recipes", len(recipes))
	}
	for _, recipe := range recipes {
		d.output("sh", "-ec", recipe[1])
		for _, file := range regexp.MustCompile(`(?:-o|--series) '?([^\s']+)`).FindAllStringSubmatch(recipe[1], -1) {
			if d.files(strings.ReplaceAll(file[1], "{name}", "glider")) == nil {
				t.Errorf("%s has not been written", file[1])
			}
		}
	}
}

func TestVideosHaveEveryFrame(t *testing.T) {
	need(t, "ffmpeg", "ffprobe")
	d := newSandbox(t)
	probe := strings.Fields("ffprobe -v error -count_frames -show_entries stream=width,height,nb_read_frames -of csv")
	for _, name := range []string{"a:b.mp4", "-c.webm"} {
		d.output(d.sdllife("run", "gun", "-g", "11", "--window", "101x61", "--output="+name)...)
		if got := d.output(append(probe, "file:"+name)...); got != "stream,102,62,12\n" {
			t.Errorf("%s is %q", name, got)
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
		if len(args) == 0 || !slices.Contains([]string{"run", "identify", "search", "patterns"}, args[0]) {
			args = append(args, "--frames", "2") // a window would stay open
		}
		d.output(d.sdllife(args...)...)
		for _, file := range regexp.MustCompile(`-o (\S+)`).FindAllStringSubmatch(example[1], -1) {
			_, err := os.Stat(filepath.Join(d.folder, file[1]))
			must(t, err)
		}
	}
}
