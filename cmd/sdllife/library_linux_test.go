package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each program of the page is followed by what it prints.
func TestTheLibrarysExamplesRunWithoutCgo(t *testing.T) {
	page, err := os.ReadFile("../../docs/library.md")
	must(t, err)
	examples := regexp.MustCompile("(?s)```go\n(.*?)```\n\n```text\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(examples) == 0 || len(examples) != strings.Count(string(page), "```go") {
		t.Fatalf("found %d examples with their output", len(examples))
	}
	for _, example := range examples {
		d := newSandbox(t)
		source, program := filepath.Join(d.folder, "main.go"), filepath.Join(d.folder, "example")
		must(t, os.WriteFile(source, []byte(example[1]), 0o644))
		build := exec.CommandContext(t.Context(), "go", "build", "-o", program, source)
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		build.Stderr = t.Output()
		must(t, build.Run())
		if got := d.output(program); got != example[2] {
			t.Errorf("an example prints %q, and the page says %q", got, example[2])
		}
		for _, file := range regexp.MustCompile(`os\.Create\("(.*)"\)`).FindAllStringSubmatch(example[1], -1) {
			if d.read(file[1]) == "" {
				t.Errorf("%s is empty", file[1])
			}
		}
	}
}
