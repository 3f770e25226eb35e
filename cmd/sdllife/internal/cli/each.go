package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// nameField stands for each source's name, in the files to write.
const nameField = "{name}"

// A task is a command's work on one source. What it prints is held back until the earlier tasks are done.
type task struct {
	source         string
	paths          []string // its outputs, and last its series or ""
	needsOneTry    bool     // a first try would use up standard input, or might replace the source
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
	const mostAhead = 256 // tasks whose results may wait for a slow one
	started := make(chan *task, mostAhead)
	ctx, stop := context.WithCancel(c.ctx)
	defer stop()
	c.ctx = ctx
	go c.startTasks(c.tasksFor(sources), command, threads, started)

	progress := c.newProgress(true)
	done, failed := 0, 0
	for t := range started {
		<-t.done
		progress.clear()
		if err := c.printTask(t); err != nil && c.Series == "" && !slices.ContainsFunc(c.Outputs, isFileName) {
			return err // nobody would see the rest
		}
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

func isFileName(path string) bool { return path != "" && path != standardOutput }

// eachSource lists the sources. A folder is replaced by the pattern files under it.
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
		return nil, words.Usagef("--each needs some sources, such as a folder")
	}
	if c.Series == standardOutput {
		return nil, words.Usagef("with --each, the series need files of their own, as in --series '%s.csv'", nameField)
	}
	for _, path := range append(slices.Clone(c.Outputs), c.Series) {
		if isFileName(path) && !strings.Contains(path, nameField) && len(sources) > 1 {
			return nil, words.Usagef("with --each, every source would be written to %s: put %s in it", path, nameField)
		}
	}
	return sources, nil
}

// patternsUnder lists the pattern files under a folder. It skips hidden files and folders.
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
		err = errors.New("it has no pattern files; pictures and archives must be named one by one")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	return files, nil
}

// tasksFor makes a task for each source. A task fails at once if its files would replace another source,
// or the files of an earlier task.
func (c *call) tasksFor(sources []string) []*task {
	sourceAt, writerOf := map[string]string{}, map[string]string{}
	for _, spec := range sources {
		if file := source.FileOf(spec); file != "" {
			source.Protect(file)
			sourceAt[fileKey(file)] = spec
		}
	}
	tasks := make([]*task, len(sources))
	for i, spec := range sources {
		t := &task{source: spec, done: make(chan struct{})}
		tasks[i] = t
		var keys []string
		for _, path := range append(slices.Clone(c.Outputs), c.Series) {
			path = strings.ReplaceAll(path, nameField, source.NameOf(spec))
			t.paths = append(t.paths, path)
			if !isFileName(path) {
				continue
			}
			key := fileKey(path)
			keys = append(keys, key)
			if other, isSource := sourceAt[key]; isSource && other != spec {
				t.err = fmt.Errorf("%s: its output would replace the source %s", spec, other)
			} else if other, isTaken := writerOf[key]; isTaken {
				t.err = fmt.Errorf("%s: it has the same name as %s, so its files would replace those", spec, other)
			}
		}
		// If one of several outputs fails, another may already have replaced the source.
		isAdvancedInPlace := slices.ContainsFunc(keys, func(key string) bool { return sourceAt[key] == spec })
		t.needsOneTry = source.ReadsInput(spec) || isAdvancedInPlace && len(keys) > 1
		for _, key := range keys {
			if t.err == nil {
				writerOf[key] = spec
			}
		}
	}
	return tasks
}

// startTasks starts the tasks in order, with at most one under way for each thread, until the call is interrupted.
func (c *call) startTasks(tasks []*task, command func(*call) error, threads int, started chan<- *task) {
	defer close(started)
	running := make(chan struct{}, threads)
	threadsEach := max(threads/len(tasks), 1)
	var memory sync.RWMutex // tasks share it, unless one needs all of it
	for i, t := range tasks {
		running <- struct{}{}
		if c.ctx.Err() != nil {
			return
		}
		go func() {
			isAlone := t.err == nil && (t.needsOneTry || threads == 1 || len(tasks) == 1)
			if t.err == nil && !isAlone {
				memory.RLock()
				t.err = c.try(t, threadsEach, true, command)
				memory.RUnlock()
			}
			if isAlone || errors.Is(t.err, grid.ErrMemory) { // another task may have used the memory up
				memory.Lock()
				t.err = c.try(t, threads, false, command)
				memory.Unlock()
			}
			close(t.done)
			<-running
		}()
		started <- t
		tasks[i] = nil // so that what it has printed can be freed
	}
}

// try carries the command out for a task's source. It makes any folder that a file is to go to.
func (c *call) try(t *task, threads int, crowded bool, command func(*call) error) error {
	t.stdout.Reset()
	t.stderr.Reset()
	for _, path := range t.paths {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
	}
	app, single := *c.App, *c.Settings
	app.Stdout, app.Stderr = &t.stdout, &t.stderr
	single.Each = false
	single.Patterns = []string{t.source}
	single.Grid.Threads = threads
	single.Outputs, single.Series = t.paths[:len(t.paths)-1], t.paths[len(t.paths)-1]
	return command(&call{App: &app, Settings: &single, ctx: c.ctx, source: t.source, crowded: crowded})
}

// printTask prints a task's result or its error, and returns any failure to print the result.
func (c *call) printTask(t *task) (err error) {
	results := c.Stdout
	takesOutput := slices.Contains(c.Outputs, standardOutput)
	if takesOutput {
		results = c.Stderr
	}
	_, _ = t.stderr.WriteTo(c.Stderr)
	switch {
	case t.err != nil && c.JSON:
		err = printJSON(results, struct {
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
		_, err = t.stdout.WriteTo(c.Stdout)
	default:
		indented := strings.ReplaceAll(strings.TrimSuffix(t.stdout.String(), "\n"), "\n", "\n  ")
		_, err = fmt.Fprintf(results, "%s\n  %s\n", words.Line(t.source), indented)
	}
	return err
}
