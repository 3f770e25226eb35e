package finds

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/soup"
)

func TestTwoSearchesDoNotReplaceEachOthersResult(t *testing.T) {
	t.Chdir(t.TempDir())
	first := NewFile("a.json")
	write := func(file *File, symmetry soup.Symmetry) {
		if _, err := file.Write(New(rules.Life(), symmetry)); err != nil {
			t.Fatal(err)
		}
	}
	write(first, "C2_1")
	write(NewFile("a.json", "a.json"), "C4_1")
	write(first, "C2_1")
	write(first, "C2_1")
	files, _ := filepath.Glob("*")
	var got []string
	for _, path := range files {
		found, err := Read(path, rules.Finder{})
		got = append(got, fmt.Sprint(path, " ", found.Symmetry, " ", err))
	}
	if want := "[a-2.json C2_1 <nil> a.json C4_1 <nil>]"; fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}
