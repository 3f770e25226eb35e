package app

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// nameField stands for each source's name, in the files to write.
const nameField = "{name}"

// A turn is the taking of one source, with what it prints held back until those before it are done.
type turn struct {
	source         string
	stdout, stderr bytes.Buffer
	err            error
	done           chan struct{}
}

// each carries a command out for each source by itself, on all cores. A failure does not stop the rest.
func (c *call) each(command func(*call) error) error {
	sources, err := c.eachSource()
	if err != nil {
		return err
	}
	threads := cmp.Or(c.Grid.Threads, runtime.GOMAXPROCS(0))
	const mostAhead = 256 // of a slow one, whose results must wait
	started := make(chan *turn, mostAhead)
	go c.startTurns(sources, command, threads, started)

	progress := c.newProgress(true)
	done, failed := 0, 0
	for t := range started {
		<-t.done
		progress.clear()
		c.printTurn(t)
		done++
		if t.err != nil {
			failed++
		}
		if progress.isDue() {
			progress.show(fmt.Sprintf("%d of %d", done, len(sources)), float64(done)/float64(len(sources)))
		}
	}
	progress.clear()
	if c.ctx.Err() == nil && failed > 0 {
		return fmt.Errorf("%d of %s failed", failed, words.Counted(int64(len(sources)), "source"))
	}
	return c.ctx.Err()
}

// eachSource lists the sources, with the patterns under a folder in place of it.
func (c *call) eachSource() (sources []string, err error) {
	for _, source := range c.Patterns {
		if info, err := os.Stat(source); err != nil || !info.IsDir() {
			sources = append(sources, source)
			continue
		}
		files, err := patternsUnder(source)
		if err != nil {
			return nil, err
		}
		sources = append(sources, files...)
	}
	if len(sources) == 0 {
		return nil, settings.Usagef("--each needs some sources, such as a folder")
	}
	for _, path := range append(slices.Clone(c.Outputs), c.Series) {
		if path != "" && path != standardOutput && !strings.Contains(path, nameField) && len(sources) > 1 {
			return nil, settings.Usagef("with --each, every source would be written to %s: put %s in it", path, nameField)
		}
	}
	return sources, nil
}

// patternsUnder passes over hidden files and folders.
func patternsUnder(folder string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		isHidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case err == nil && !isHidden && !entry.IsDir() && pattern.HasTextExtension(name):
			files = append(files, filepath.Join(folder, name))
		}
		return err
	})
	if err == nil && files == nil {
		err = errors.New("it has no pattern files")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	return files, nil
}

// startTurns starts them in order, with at most so many under way, until the call is interrupted.
func (c *call) startTurns(sources []string, command func(*call) error, threads int, started chan<- *turn) {
	defer close(started)
	running := make(chan struct{}, threads)
	takenBy := map[string]string{} // names, in lower case since many file systems ignore that
	writesByName := strings.Contains(strings.Join(c.Outputs, "")+c.Series, nameField)
	for _, source := range sources {
		running <- struct{}{}
		if c.ctx.Err() != nil {
			return
		}
		t := &turn{source: source, done: make(chan struct{})}
		name := scene.NameOf(source)
		if earlier, isTaken := takenBy[strings.ToLower(name)]; isTaken && writesByName {
			t.err = fmt.Errorf("%s: it has the same name as %s, so its files would replace those", source, earlier)
		} else {
			takenBy[strings.ToLower(name)] = source
		}
		go func() {
			if t.err == nil {
				t.err = c.take(t, name, max(threads/len(sources), 1), command)
			}
			close(t.done)
			<-running
		}()
		started <- t
	}
}

// take carries the command out for a turn's source. It makes any folder that a file is to go to.
func (c *call) take(t *turn, name string, threads int, command func(*call) error) error {
	app, own := *c.App, *c.Settings
	app.Stdout, app.Stderr = &t.stdout, &t.stderr
	own.Each = false
	own.Patterns = []string{t.source}
	own.Grid.Threads = threads
	paths := append(slices.Clone(c.Outputs), c.Series)
	for i := range paths {
		paths[i] = strings.ReplaceAll(paths[i], nameField, name)
		if err := os.MkdirAll(filepath.Dir(paths[i]), 0o755); err != nil {
			return err
		}
	}
	own.Outputs, own.Series = paths[:len(paths)-1], paths[len(paths)-1]
	return command(&call{App: &app, Settings: &own, ctx: c.ctx, source: t.source})
}

// printTurn prints its result or its error. Failures to print are kept by the program's standard output.
func (c *call) printTurn(t *turn) {
	results := c.Stdout
	takesOutput := slices.Contains(c.Outputs, standardOutput) || c.Series == standardOutput
	if takesOutput {
		results = c.Stderr
	}
	_, _ = t.stderr.WriteTo(c.Stderr)
	switch {
	case t.err != nil && c.JSON:
		_ = printJSON(results, struct {
			Source string `json:"source"`
			Error  string `json:"error"`
		}{t.source, asPlainError(t.err).Error()})
	case t.err != nil:
		message := asPlainError(t.err).Error()
		if !strings.HasPrefix(message, t.source) {
			message = t.source + ": " + message
		}
		fmt.Fprintf(c.Stderr, "sdllife: %s\n", words.Line(message))
	case c.JSON || takesOutput:
		_, _ = t.stdout.WriteTo(c.Stdout)
	default:
		fmt.Fprintf(results, "%s\n  %s\n", words.Line(t.source), strings.ReplaceAll(strings.TrimSuffix(t.stdout.String(), "\n"), "\n", "\n  "))
	}
}
