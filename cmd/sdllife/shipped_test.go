//go:build platforms

// These tests run the programs that "make dist" has left in dist/. "make test-dist" sets them up.

package main

import (
	"encoding/json"
	"image/png"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// unpack returns a sandbox that runs the program of an archive. Its name ends as given, such as in "linux-amd64.deb".
func unpack(t *testing.T, ending string) *sandbox {
	archives, _ := filepath.Glob("../../dist/sdllife-*-" + ending)
	if len(archives) != 1 {
		t.Fatalf("found %d archives that end in %s", len(archives), ending)
	}
	archive, err := filepath.Abs(archives[0])
	must(t, err)
	d := newSandbox(t)
	switch filepath.Ext(ending) {
	case ".deb":
		d.output("dpkg-deb", "--extract", archive, "package")
		d.program = d.files("package/usr/bin/sdllife")
	case ".zip":
		d.output("unzip", "-q", archive)
		d.program = d.files("sdllife-*/sdllife.exe")
	default:
		d.output("tar", "-xzf", archive)
		d.program = d.files("sdllife-*/sdllife")
	}
	if len(d.program) != 1 {
		t.Fatalf("%s holds no program", archive)
	}
	return d
}

// expectBenchOn runs a short benchmark, which must use one of SDL's video drivers. It returns SDL's version.
func expectBenchOn(d *sandbox, driver string) (version string) {
	d.t.Helper()
	var result struct {
		Environment struct {
			Version string `json:"sdl_version"`
			Driver  string `json:"video_driver"`
		}
		Scenes []struct{ Frames int }
	}
	printed := d.output(d.sdllife("bench", "classic", "--frames", "20", "--repeat", "1", "--json")...)
	must(d.t, json.Unmarshal([]byte(printed), &result))
	if result.Environment.Driver != driver || len(result.Scenes) != 1 || result.Scenes[0].Frames != 20 {
		d.t.Errorf("bench gives %+v, want 20 frames on %s", result, driver)
	}
	return result.Environment.Version
}

// smokeTestWithoutInput is the part of the smoke test that needs no keys and no mouse.
func smokeTestWithoutInput(d *sandbox, driver string) {
	if version := expectBenchOn(d, driver); !strings.HasPrefix(version, "2.32.") {
		d.t.Errorf("it has SDL %s", version)
	}

	d.output(d.sdllife("run", "r-pentomino", "-g", "1103", "-o", "settled.rle")...)
	if printed := d.output(d.sdllife("run", "settled.rle", "--json")...); !strings.Contains(printed, `"116"`) {
		d.t.Errorf("the R-pentomino does not leave 116 cells: %s", printed)
	}

	for _, size := range []string{"--window=600x400", "--fullscreen"} {
		d.output(d.sdllife("gun", size, "--frames", "10", "--screenshot", "window.png")...)
		picture, err := png.DecodeConfig(strings.NewReader(d.read("window.png")))
		if err != nil || picture.Width < 600 {
			d.t.Errorf("with %s, the screenshot is %d pixels wide: %v", size, picture.Width, err)
		}
	}
}

func TestShippedProgramOnThisDesktop(t *testing.T) {
	switch runtime.GOOS {
	case "windows":
		smokeTestWithoutInput(unpack(t, "windows-amd64.zip"), "windows")
	case "darwin":
		smokeTestWithoutInput(unpack(t, "darwin-"+runtime.GOARCH+".tar.gz"), "cocoa")
	default:
		t.Skip("on Linux, the whole smoke test runs on screens of its own")
	}
}
