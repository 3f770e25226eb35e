package app

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/picture"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

const standardOutput = "-"

// outputs are the files that --output asks for.
type outputs struct {
	*call
	style      render.Style
	animations []*picture.Animation // one for each GIF
}

// prepareOutputs finds, before a long run, the reasons why its result could not be saved.
func (c *call) prepareOutputs(sc *scene.Scene) (out outputs, err error) {
	out.call = c
	hasPictures := false
	for _, path := range c.Outputs {
		format, isPattern := save.FormatOf(path)
		switch extension := save.Extension(path); {
		case path == standardOutput:
			continue
		case isPattern:
			err = c.checkFormat(path, format, sc.Universe.Rule())
		case extension == ".gif":
			hasPictures = true
			var animation *picture.Animation
			animation, err = picture.NewAnimation(sc.Universe, c.Settings)
			out.animations = append(out.animations, animation)
		case extension == ".png":
			hasPictures = true
		default:
			err = settings.Usagef("--output: %q must end in .rle, .cells, .lif or .mc, and then perhaps .gz, or in .png or .gif", path)
		}
		err = cmp.Or(err, save.Check(path))
		if err != nil {
			return out, err
		}
	}
	if hasPictures {
		out.style = c.Style()
		err = c.reservePixels("picture", c.Window, picture.Options{Size: c.Window}.Memory())
	}
	return out, err
}

func (c *call) checkFormat(path string, format pattern.Format, rule rules.Rule) error {
	steps := c.Generations != nil && c.Generations.Sign() > 0
	if steps && rule.States() > 2 && !format.Keeps(rule) {
		return fmt.Errorf("%s cannot hold the %d states of %v: save as .rle or .mc", path, rule.States(), rule)
	}
	return nil
}

// reservePixels sets memory aside now, so that a run that reaches the limit can still be drawn.
func (c *call) reservePixels(what string, size image.Point, bytes int64) error {
	const allowance = 4 << 20 // of the program's own share of the limit
	if err := c.Grid.Budget.Reserve(max(bytes-allowance, 0)); err != nil {
		return fmt.Errorf("a %s of %d×%d pixels needs %d MB: %w", what, size.X, size.Y, bytes/1e6, err)
	}
	return nil
}

// checkFiles checks that files can be written. It skips the paths that are empty.
func checkFiles(paths ...string) (err error) {
	for _, path := range paths {
		if path != "" && err == nil {
			err = save.Check(path)
		}
	}
	return err
}

// write writes all the files that it can, and returns their errors. A GIF takes
// a whole run to make, so it is left out unless the run was finished.
func (o outputs) write(document *session.Document, finished bool) error {
	sc := document.Scene()
	look := picture.Options{Size: o.Window, Style: o.style, Framing: scene.Framing{Board: sc.Board, Stretch: o.Stretch}}
	// Pattern files come first, because they hold the work and the others may be slow or may stall.
	held, failures := o.savePatterns(document)
	for _, path := range o.Outputs {
		var err error
		switch extension := save.Extension(path); {
		case path == standardOutput:
			err = sc.Write(o.Stdout, pattern.RLE)
			if errors.Is(err, pattern.ErrTooLarge) && !held {
				err = saveInstead(document, "sdllife.rle", err)
			}
		case extension == ".png":
			err = save.PNG(path, picture.Still(sc.Universe, look))
		case extension == ".gif" && finished:
			animation := o.animations[0]
			o.animations = o.animations[1:]
			err = save.File(path, func(w io.Writer) error { return animation.WriteGIF(o.ctx, w, look) })
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

// savePatterns writes the pattern files. If the pattern is too large for one, and no other
// holds it, it goes to a macrocell file beside that one. Held says that some file has the whole pattern.
func (o outputs) savePatterns(document *session.Document) (held bool, failures error) {
	tooLarge := ""
	for _, path := range o.Outputs {
		if _, isPattern := save.FormatOf(path); !isPattern {
			continue
		}
		warning, err := document.Save(path)
		switch {
		case errors.Is(err, pattern.ErrTooLarge):
			tooLarge = cmp.Or(tooLarge, path)
		case err != nil:
		case warning != "":
			o.warn(warning)
		default:
			held = true
		}
		failures = errors.Join(failures, err)
	}
	if tooLarge == "" || held {
		return held, failures
	}
	return true, saveInstead(document, tooLarge, failures)
}

// saveInstead writes a macrocell file beside one that has failed, and adds that to the failures.
func saveInstead(document *session.Document, failed string, failures error) error {
	path := save.MacrocellBeside(failed)
	if _, err := document.Save(path); err != nil {
		return errors.Join(failures, err)
	}
	return fmt.Errorf("%w\nIt is saved as %s instead", failures, path)
}
