package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
)

// A recording is a command line, and what a release did with it.
type recording struct {
	Args string
	Exit int
	JSON any // what --json printed, with null for the values that vary
}

// Each folder in testdata/released is named after a release's commit. It holds
// files that the release stored, and the command lines that read them.
func TestEarlierReleasesFilesAndCommandsStillWork(t *testing.T) {
	releases, _ := filepath.Glob("testdata/released/*")
	if len(releases) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, release := range releases {
		t.Run(filepath.Base(release), func(t *testing.T) {
			enterCopy(t, release)
			data, err := os.ReadFile("commands.json")
			must(t, err)
			var recordings []recording
			must(t, json.Unmarshal(data, &recordings))
			for _, r := range recordings {
				replay(t, r)
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// enterCopy works in a copy of a release's folder, with its config as the user's own.
func enterCopy(t *testing.T, release string) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(release)))
	t.Chdir(folder)
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, filepath.Join(folder, "home"))
	}
	config, err := os.UserConfigDir()
	must(t, err)
	must(t, os.CopyFS(config, os.DirFS("config")))
}

func replay(t *testing.T, r recording) {
	var stdout, stderr bytes.Buffer
	program := cli.App{
		Stdout:     &stdout,
		Stderr:     &stderr,
		OpenWindow: func(screen.Options) (screen.Window, error) { return nil, screen.ErrNoDisplay },
	}
	code := program.Run(t.Context(), append(strings.Fields(r.Args), "--json"))
	if code != r.Exit {
		t.Errorf("%s: exit code %d, want %d: %s", r.Args, code, r.Exit, &stderr)
	}
	if code != 0 {
		return
	}
	var printed any
	must(t, json.Unmarshal(stdout.Bytes(), &printed))
	if !includes(printed, r.JSON) {
		t.Errorf("%s prints %.400s\nwhich lacks some of %.400v", r.Args, &stdout, r.JSON)
	}
}

// includes reports whether a JSON value has all of an older one. Objects may gain
// fields, lists may gain items, and a null in the older one matches any value.
func includes(now, old any) bool {
	switch old := old.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		for key, value := range old {
			field, present := object[key]
			if !present || !includes(field, value) {
				return false
			}
		}
		return true
	case []any:
		list, _ := now.([]any)
		for _, item := range old {
			if !slices.ContainsFunc(list, func(other any) bool { return includes(other, item) }) {
				return false
			}
		}
		return true
	}
	return old == nil || old == now
}
