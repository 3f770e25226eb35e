package source

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/rules"
)

func TestARuleThatIsFoundByNameIsASource(t *testing.T) {
	const text = "@RULE East\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n000011\n"
	folder := t.TempDir()
	path := filepath.Join(folder, "East.rule")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := FindRule(rules.Finder{Folders: []rules.Folder{RuleFolder(folder)}}, "East"); err != nil {
		t.Fatal(err)
	}
	if err := store.CheckWritable(path); !errors.Is(err, store.ErrSource) {
		t.Errorf("writing over the rule's file gives %v", err)
	}
}
