package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheDocsListTodaysFlagsAndKeys(t *testing.T) {
	const dir = "../../../../../docs"
	files, err := pages(dir)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, _ := os.ReadFile(filepath.Join(dir, name)); !bytes.Equal(got, want) {
			t.Errorf(`%s is out of date: run "make generate"`, name)
		}
	}
}

func TestTheManPageHasEachCommandsOwnHelp(t *testing.T) {
	_, search, _ := strings.Cut(manPage(), ".SH SDLLIFE SEARCH\n")
	search, _, _ = strings.Cut(search, ".SH ")
	for _, want := range []string{".SS Examples", `.B sdllife search \-`, ".SS Long searches", "for the census"} {
		if !strings.Contains(search, want) {
			t.Errorf("the section on search lacks %q", want)
		}
	}
	if strings.Contains(search, ".gif") {
		t.Error("the section on search has the text of another command's --output")
	}
}

func TestBashCompletes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("completions are installed on Unix only")
	}
	for line, want := range map[string]string{
		"ben":           "bench",
		"run r-pen":     "r-pentomino",
		"bench soup-4":  "soup-4096",
		"bench --plo":   "--plot",
		"--topology kl": "klein",
		"run -r HighL":  "HighLife",
	} {
		script := bashCompletion() + "COMP_WORDS=(sdllife " + line + `); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
			_sdllife sdllife "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD-1]}"; printf %s "${COMPREPLY[*]}"`
		shell := exec.Command("bash", "-c", script)
		shell.Dir = t.TempDir()
		if got, err := shell.CombinedOutput(); err != nil || string(got) != want {
			t.Errorf("%q completes to %q, %v; want %s", line, got, err, want)
		}
	}
}
