package app

import (
	"fmt"
	"math"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// An identity is the JSON of identify, which is promised to scripts.
type identity struct {
	Kind       pattern.Kind   `json:"kind"`
	Period     int64          `json:"period"`
	DX         int64          `json:"dx"`
	DY         int64          `json:"dy"`
	Speed      string         `json:"speed,omitempty"`
	Apgcode    string         `json:"apgcode,omitempty"`
	Name       string         `json:"name,omitempty"`
	StartsAt   string         `json:"starts_at,omitempty"`
	Census     map[string]int `json:"census,omitempty"`
	Generation string         `json:"generation"`
	Population string         `json:"population"`
}

func (c *call) identify() error {
	var limit int64
	switch n := c.Generations; {
	case len(c.Patterns) == 0:
		return settings.Usagef("identify needs a pattern, as in: sdllife identify glider")
	case n == nil:
	case n.Sign() == 0:
		return settings.Usagef("--generations: identify must look for at least 1")
	case n.IsInt64():
		limit = n.Int64()
	default:
		limit = math.MaxInt64
	}
	sc, err := c.load(c.Settings)
	if err != nil {
		return err
	}
	id, err := pattern.Identify(c.ctx, sc.Universe, limit)
	if err != nil {
		return err
	}
	if !c.JSON {
		_, err = fmt.Fprintln(c.Stdout, strings.Join(words.Identity(id, sc.Universe.Generation(), sc.Universe.Rule()), "\n"))
		return err
	}
	out := identity{
		Kind: id.Kind, Period: id.Period, DX: id.DX, DY: id.DY, Speed: id.Speed(),
		Apgcode: id.Apgcode, Name: id.Name, Census: id.Census,
		Generation: id.Generation.String(), Population: id.Population.String(),
	}
	if id.StartsAt != nil {
		out.StartsAt = id.StartsAt.String()
	}
	return printJSON(c.Stdout, out)
}
