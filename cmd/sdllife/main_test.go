package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestMain lets the test binary stand in for the program.
func TestMain(m *testing.M) {
	if os.Getenv("SDLLIFE_TEST_AS_PROGRAM") != "" {
		main()
	}
	m.Run()
}

// need skips a test whose tools are missing. In CI that is a failure.
func need(t *testing.T, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "true" {
			t.Fatalf("%s is not installed", tool)
		} else if err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// mayImport lists what each package may import of ours, besides what lies under
// its own internal folder and pkg/internal.
var mayImport = map[string][]string{
	"configs":           {},
	"pkg/internal":      {},
	"pkg/rules":         {},
	"pkg/grid":          {"pkg/rules"},
	"pkg/pattern":       {"pkg/rules", "pkg/grid"},
	"pkg/render":        {"pkg/rules", "pkg/grid"},
	"pkg/render/input":  {},
	"pkg/render/window": {"pkg/render", "pkg/render/input"},
}

func TestPackagesKeepToTheirLayers(t *testing.T) {
	const module, root = "github.com/sdllife/sdllife/", "../.."
	checked := 0
	for _, top := range []string{"cmd", "configs", "pkg"} {
		must(t, fs.WalkDir(os.DirFS(root), top, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, path), nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range file.Imports {
				dir, imported := filepath.ToSlash(filepath.Dir(path)), strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), module)
				if checked++; !allowed(dir, imported) {
					t.Errorf("%s imports %s", path, imported)
				}
			}
			return nil
		}))
	}
	if checked == 0 {
		t.Error("no source was found")
	}
}

func allowed(dir, imported string) bool {
	owner, _, _ := strings.Cut(dir, "/internal")
	if owner == "pkg" {
		owner = "pkg/internal"
	}
	switch {
	case imported == "C" || strings.Contains(imported, "go-sdl2"):
		return dir == "pkg/render/window"
	case imported == "pkg/render/window":
		return dir == "cmd/sdllife"
	case owner == "cmd/sdllife" || !strings.HasPrefix(imported, "pkg/") && !strings.HasPrefix(imported, "cmd/") && imported != "configs":
		return true
	}
	return slices.Contains(mayImport[owner], imported) || strings.HasPrefix(imported, "pkg/internal/") || strings.HasPrefix(imported, owner+"/internal/")
}
