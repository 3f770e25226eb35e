package panel

import (
	"fmt"
	"image"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A Status is what the bar shows.
type Status struct {
	Generation, Population *big.Int
	Goal                   *big.Int // of a long jump that is under way, or nil
	Progress               float64  // through the run, from 0 to 1
	Speed, FPS, Zoom       float64
	Engine, Rule           string
	Selection              *grid.Rect // or nil
	Running, Dragging      bool
}

// A reading is one item of the status. If there is too little room, those with the lowest priority are left out.
type reading struct {
	label, value string
	priority     int
}

func (s Status) readings() []reading {
	generation := words.Brief(s.Generation)
	if s.Goal != nil {
		generation += " → " + words.Brief(s.Goal)
	}
	list := []reading{
		{"Gen ", generation, 6},
		{"Pop ", words.Brief(s.Population), 6},
		{"", words.Speed(s.Speed), 5},
		{"", fmt.Sprintf("%.0f fps", s.FPS), 4},
		{"", s.Engine, 4},
		{"Rule ", s.Rule, 1},
		{"Scale ", scaleText(s.Zoom), 0},
	}
	if s.Selection != nil {
		list = append(list, reading{"Selected ", words.Size(*s.Selection), 2})
	}
	return append(list, reading{"H for help", "", 3})
}

func scaleText(zoom float64) string {
	switch {
	case zoom >= 0:
		return fmt.Sprintf("%.0f:1", math.Exp2(zoom))
	case zoom > -10:
		return fmt.Sprintf("1:%.0f", math.Exp2(-zoom))
	}
	return fmt.Sprintf("1:2^%.0f", -zoom)
}

// width counts the narrow digit 1 as a 0, so that the line keeps still while the numbers change.
func (r reading) width(p *ui.Painter) int {
	return p.Body.Width(r.label) + p.Body.Width(strings.ReplaceAll(r.value, "1", "0"))
}

func (s Status) draw(p *ui.Painter, room image.Rectangle) {
	list := s.readings()
	gap := p.Px(11)
	total := -gap
	for _, r := range list {
		total += r.width(p) + gap
	}
	for total > room.Dx() && len(list) > 1 {
		least := slices.MinFunc(list, func(a, b reading) int { return a.priority - b.priority })
		total -= least.width(p) + gap
		i := slices.Index(list, least)
		list = slices.Delete(list, i, i+1)
	}
	gap = min(gap+(room.Dx()-total)/len(list), 2*gap)
	for _, r := range list {
		if r.value == "" {
			p.Right(room, r.label, p.Dim)
			continue
		}
		box := ui.CutLeft(&room, r.width(p)+gap)
		p.Text(ui.CutLeft(&box, p.Body.Width(r.label)), r.label, p.Dim)
		p.Text(box, r.value, p.Theme.Text)
	}
}
