package app

import (
	"cmp"
	"fmt"
	"io"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/picture"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/pattern"
)

const standardOutput = "-"

// outputs are the files that --output asks for.
type outputs struct {
	*call
	film *picture.Film
}

// prepareOutputs finds, before a long run, the reasons why its result could not be saved.
func (c *call) prepareOutputs(sc *scene.Scene) (out outputs, err error) {
	out.call = c
	for _, path := range c.Outputs {
		format, isPattern := save.FormatOf(path)
		switch extension := save.Extension(path); {
		case path == standardOutput:
			continue
		case extension == ".gif":
			out.film, err = picture.NewFilm(sc.Universe, c.Settings)
		case isPattern:
			rule := sc.Universe.Rule()
			if !format.Keeps(rule) && rule.States() > 2 && c.Generations != nil && c.Generations.Sign() > 0 {
				err = fmt.Errorf("%s cannot hold the %d states of %v: save as .rle or .mc", path, rule.States(), rule)
			}
		case extension != ".png":
			err = settings.Usagef("--output: %q must end in .rle, .cells, .lif or .mc, and then perhaps .gz, or in .png or .gif", path)
		}
		err = cmp.Or(err, save.Check(path))
		if err != nil {
			return out, err
		}
	}
	return out, nil
}

// write writes all the files that it can, and returns the first error. A GIF
// takes a whole run to make, so it is left out unless the run was whole.
func (o outputs) write(sc *scene.Scene, whole bool) (first error) {
	for _, path := range o.Outputs {
		var err error
		switch extension := save.Extension(path); {
		case path == standardOutput:
			err = sc.Write(o.Stdout, pattern.RLE)
		case extension == ".png":
			err = save.PNG(path, picture.Still(sc, o.Settings))
		case extension != ".gif":
			var warning string
			warning, err = save.Pattern(path, sc.Pattern)
			if warning != "" && err == nil {
				o.warn(warning)
			}
		case whole:
			err = save.File(path, func(w io.Writer) error { return o.film.WriteGIF(o.ctx, w, sc, o.Settings) })
		}
		first = cmp.Or(first, err)
	}
	return first
}
