package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"
	"runtime/debug"
	"runtime/pprof"

	"github.com/urfave/cli/v2"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A call is one command being carried out.
type call struct {
	*App
	*settings.Settings
	ctx    context.Context
	config string
	words  []string              // the arguments of a command that takes no pattern
	typed  []settings.Assignment // the flags of the command line itself

	source  string // the one that is being taken, under --each
	crowded bool   // it shares the memory with others, and will be taken again by itself if that runs out
	settled *bool  // whether the run ends where the pattern settles; nil without --until-settled
}

func (a *App) carryOut(c Command, flags []settings.Flag, given *cli.Context) error {
	call := &call{App: a, Settings: settings.Default(), ctx: given.Context, config: given.String("config"), words: given.Args().Slice()}
	if err := call.applySettings(c, flags, given); err != nil {
		return err
	}
	if wanted := os.Getenv("SDLLIFE_KERNEL"); wanted != "" && wanted != grid.Kernel() {
		call.warn(fmt.Sprintf("SDLLIFE_KERNEL is %q, but this processor has no such kernels, so %s is used", wanted, grid.Kernel()))
	}
	for _, folder := range call.RuleFolders {
		if info, err := os.Stat(store.ExpandHome(folder)); err != nil || !info.IsDir() {
			call.warn(fmt.Sprintf("--rule-folder: %s is not a folder", folder))
		}
	}
	call.protectSources()
	if err := call.checkOutputsApart(); err != nil {
		return err
	}
	// Left to itself, the collector lets garbage grow as large as all that is in use.
	debug.SetMemoryLimit(call.HeapLimit())
	if call.CPUProfile != "" {
		return call.profile(c.action)
	}
	return c.action(call)
}

// applySettings applies the user's config, then --config, and then the other flags.
func (c *call) applySettings(command Command, flags []settings.Flag, given *cli.Context) (err error) {
	if command.Flags != settings.ListPatterns {
		err = c.ApplyUserConfig()
	}
	if err != nil && command.Flags == settings.ListRules { // it needs only the folders
		c.warn(err.Error())
		err = nil
	}
	if command.Flags != settings.Open {
		c.UntilSettled = false // the user's own config must not change what a command computes
	}
	if err == nil && given.IsSet("config") {
		err = c.ApplyConfig(c.config)
	}
	for _, f := range flags {
		switch {
		case f.Name == "config" || !given.IsSet(f.Name):
		case f.Repeats:
			c.typed = append(c.typed, settings.Assignment{Name: f.Name, Values: given.StringSlice(f.Name)})
		default:
			c.typed = append(c.typed, settings.Assignment{Name: f.Name, Values: []string{given.String(f.Name)}})
		}
	}
	if err != nil {
		return err
	}
	return c.Assign(c.typed...)
}

// profile keeps the profile in memory until the end, because pprof ignores a failure to write it.
func (c *call) profile(action func(*call) error) error {
	var profile bytes.Buffer
	if err := store.CheckWritable(c.CPUProfile); err != nil {
		return err
	}
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return err
	}
	err := action(c)
	pprof.StopCPUProfile()
	return errors.Join(err, store.Write(c.CPUProfile, func(w io.Writer) error {
		_, err := profile.WriteTo(w)
		return err
	}))
}

func (c *call) warn(message string) {
	fmt.Fprintf(c.Stderr, "sdllife: warning: %s\n", words.Safe(message))
}

// load makes the scene. A read cannot be interrupted, so it is done on a goroutine that is abandoned if ctx ends.
func (c *call) load(s *settings.Settings) (sc *source.Scene, err error) {
	done := make(chan error, 1)
	var loaded *source.Scene
	go func() {
		var err error
		loaded, err = source.Load(s.Options, c.Stdin)
		done <- err
	}()
	select {
	case <-c.ctx.Done():
		return nil, c.ctx.Err()
	case err = <-done:
	}
	if err != nil {
		return nil, err
	}
	for _, warning := range loaded.Warnings {
		c.warn(warning)
	}
	if loaded.Seed != nil && s.Seed == nil {
		fmt.Fprintf(c.Stderr, "sdllife: the seed is %d; --seed repeats it\n", *loaded.Seed)
	}
	return loaded, loaded.Universe.Advance(c.ctx, new(big.Int)) // fails if the engine cannot run the rule
}

func printJSON[T any](w io.Writer, result T) error { return json.NewEncoder(w).Encode(result) }
