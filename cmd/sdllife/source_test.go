package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// mayImport lists what each package may import of ours, besides what lies under
// its own internal folder and pkg/internal.
var mayImport = map[string][]string{
	"configs":      {},
	"docs/example": {"pkg/rules", "pkg/grid", "pkg/pattern", "pkg/render", "pkg/render/input"},
	"pkg/internal": {},
	// These lie above the universe, and are shared by what analyses patterns.
	"pkg/internal/object":   {"pkg/rules", "pkg/grid"},
	"pkg/internal/analysis": {"pkg/rules", "pkg/grid"},
	"pkg/internal/ash":      {"pkg/grid"},
	"pkg/search":            {"pkg/rules", "pkg/grid"},
	"pkg/rules":             {},
	"pkg/grid":              {"pkg/rules"},
	"pkg/pattern":           {"pkg/rules", "pkg/grid"},
	"pkg/render":            {"pkg/rules", "pkg/grid"},
	"pkg/render/input":      {},
	"pkg/render/window":     {"pkg/render", "pkg/render/input"},
}

// eachSourceFile parses every Go file of the project. Paths are from its root.
func eachSourceFile(t *testing.T, visit func(path string, file *ast.File, lines *token.FileSet)) {
	const root = "../.."
	visited := 0
	for _, top := range []string{"cmd", "configs", "docs", "pkg"} {
		must(t, fs.WalkDir(os.DirFS(root), top, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") {
				return err
			}
			lines := token.NewFileSet()
			file, err := parser.ParseFile(lines, filepath.Join(root, path), nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			visited++
			visit(path, file, lines)
			return nil
		}))
	}
	if visited == 0 {
		t.Error("no source was found")
	}
}

// The header of an if or a switch may declare variables. Any other statement gets a line of its own.
func TestHeadersOnlyDeclare(t *testing.T) {
	eachSourceFile(t, func(_ string, file *ast.File, lines *token.FileSet) {
		for node := range ast.Preorder(file) {
			var header ast.Stmt
			switch statement := node.(type) {
			case *ast.IfStmt:
				header = statement.Init
			case *ast.SwitchStmt:
				header = statement.Init
			case *ast.TypeSwitchStmt:
				header = statement.Init
			}
			assignment, assigns := header.(*ast.AssignStmt)
			if header != nil && (!assigns || assignment.Tok != token.DEFINE) {
				t.Errorf("%v: this statement needs a line of its own", lines.Position(header.Pos()))
			}
		}
	})
}

func TestPackagesKeepToTheirLayers(t *testing.T) {
	const module = "github.com/sdllife/sdllife/"
	eachSourceFile(t, func(path string, file *ast.File, _ *token.FileSet) {
		if strings.HasSuffix(path, "_test.go") {
			return
		}
		dir := filepath.ToSlash(filepath.Dir(path))
		for _, spec := range file.Imports {
			imported := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), module)
			if !allowed(dir, imported) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	})
}

func allowed(dir, imported string) bool {
	owner, _, _ := strings.Cut(dir, "/internal")
	if _, listed := mayImport[dir]; listed {
		owner = dir
	} else if owner == "pkg" {
		owner = "pkg/internal"
	}
	switch {
	case imported == "C" || strings.Contains(imported, "go-sdl2"):
		return dir == "pkg/render/window"
	case imported == "pkg/render/window":
		return dir == "cmd/sdllife" || dir == "docs/example"
	case owner == "cmd/sdllife" || !strings.HasPrefix(imported, "pkg/") && !strings.HasPrefix(imported, "cmd/") && imported != "configs":
		return true
	}
	return slices.Contains(mayImport[owner], imported) || strings.HasPrefix(imported, "pkg/internal/") || strings.HasPrefix(imported, owner+"/internal/")
}
