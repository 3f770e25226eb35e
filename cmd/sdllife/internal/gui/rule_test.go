package gui

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render/input"
)

const eastRule = "@RULE East\n\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n000011\n100000\n"

func (u *user) expectRule(want string) {
	u.t.Helper()
	if got := u.front().Frame().Rule.String(); got != want {
		u.t.Fatalf("the rule is %s, not %s; the window says %q", got, want, u.Panels.Message.Text())
	}
}

func TestARuleIsInstalledOnlyWhenAskedAndKeepsTheOneThatItReplaces(t *testing.T) {
	defer os.RemoveAll(store.UserRules())
	expectInstalled := func(name, want string) {
		t.Helper()
		if got, _ := os.ReadFile(filepath.Join(store.UserRules(), name)); string(got) != want {
			t.Fatalf("%s holds %q, not %q", name, got, want)
		}
	}
	u := start(t, t.TempDir(), "block")
	defer u.close()
	u.copyElsewhere("[code]" + eastRule + "[/code]")
	u.keys("Ctrl+V", "Esc")
	expectInstalled("East.rule", "")
	u.keys("Ctrl+V", "Enter")
	expectInstalled("East.rule", eastRule)
	u.expectRule("East")

	other := eastRule + "200001\n"
	path := filepath.Join(t.TempDir(), "download.rule")
	if err := os.WriteFile(path, []byte(other), 0o644); err != nil {
		t.Fatal(err)
	}
	u.send(input.Drop{Path: path})
	u.keys("Enter")
	expectInstalled("East.rule", other)
	expectInstalled("East.rule.bak", eastRule)

	u.answer("U", filepath.Join(store.UserRules(), "East.rule")) // which makes that file a source
	u.copyElsewhere(eastRule)
	u.keys("Ctrl+V", "Enter")
	expectInstalled("East.rule", eastRule)

	u.copyElsewhere(eastRule + "1,2")
	u.keys("Ctrl+V")
	u.expectMessage("line 9")
}

func TestARecoveryFileCarriesItsRule(t *testing.T) {
	path := filepath.Join(t.TempDir(), "East.rule")
	if err := os.WriteFile(path, []byte(eastRule), 0o644); err != nil {
		t.Fatal(err)
	}
	u := start(t, t.TempDir(), "block")
	u.answer("U", path)
	p, err := source.ReadFile(u.close(), pattern.ReadOptions{})
	if err != nil || p.Universe.Rule().Source() != eastRule {
		t.Fatalf("the rule was not recovered: %v", err)
	}
}

func TestAnyStateCanBePickedByNameOrNumber(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	defer u.close()
	u.answer("U", "JvN29")
	u.answer("0", "ordinary north")
	u.drag(0, at(25, 25))
	u.answer("0", "25")
	u.drag(0, at(26, 25))
	u.expect("0,0 JpA!")
}

func TestAnArchiveOpensAsAFolder(t *testing.T) {
	var file strings.Builder
	w := zip.NewWriter(&file)
	err := w.AddFS(fstest.MapFS{
		"a.rle":      {Data: []byte("2o!")},
		"second.rle": {Data: []byte("x = 1, y = 1, rule = East\nB!")},
		"East.rule":  {Data: []byte(eastRule)},
	})
	path := filepath.Join(t.TempDir(), "both.zip")
	if err != nil || w.Close() != nil || os.WriteFile(path, []byte(file.String()), 0o644) != nil {
		t.Fatal("the archive cannot be written")
	}
	u := start(t, t.TempDir(), "block")
	defer u.close()
	u.send(input.Drop{Path: path}, input.Text{Text: "second"})
	u.keys("Enter")
	u.expectRule("East")
}
