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
	StepSize               *big.Int
	Progress               float64 // through the run, from 0 to 1
	Speed, FPS, Zoom       float64
	Engine, Rule, Board    string
	Running                bool
	Place                  *Place // nil if the tabs' strip shows it
}

// A Place says where the user is working.
type Place struct {
	X, Y      *big.Int   // of the pointer
	Selection *grid.Rect // or nil
	Selected  *big.Int   // its population, which may lag by a few frames; or nil
}

// A reading is one item of the status. If there is too little room, those with the lowest priority are left out.
type reading struct {
	label, value string
	priority     int
	tip          string
	press        func() // or nil
}

func (b *Bar) readings(s Status) []reading {
	generation := words.Brief(s.Generation)
	if s.Goal != nil {
		generation += " → " + words.Brief(s.Goal)
	}
	speed := words.Speed(s.Speed)
	if s.StepSize.Cmp(big.NewInt(1)) > 0 {
		speed += " by " + words.Brief(s.StepSize)
	}
	list := []reading{
		{label: "Gen ", value: generation, priority: 9, tip: "Go to a generation", press: b.AskGeneration},
		{label: "Pop ", value: words.Brief(s.Population), priority: 8},
		{value: speed, priority: 7, tip: "Set the speed", press: b.AskSpeed},
		{label: "Rule ", value: s.Rule, priority: 6, tip: "Change the rule", press: b.AskRule},
		{label: "Board ", value: s.Board, priority: 6, tip: "Change the board", press: b.AskBoard},
		{value: fmt.Sprintf("%.0f fps", s.FPS), priority: 3},
		{value: s.Engine, priority: 2},
		{label: "Scale ", value: scaleText(s.Zoom), priority: 1},
	}
	if s.Place != nil {
		list = append(list, s.Place.readings()...)
	}
	return list
}

func (p *Place) readings() (list []reading) {
	if r := p.Selection; r != nil {
		text := words.Size(*r)
		if p.Selected != nil {
			text += ", " + words.Cells(p.Selected)
		}
		list = append(list, reading{label: "Selected ", value: text, priority: 5})
		list = append(list, reading{label: "from ", value: words.Point(r.X, r.Y)})
	}
	return append(list, reading{label: "Pointer ", value: words.Point(p.X, p.Y), priority: 4})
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

// The space on each side of a reading, and the least in which a rule is still worth showing, in units.
const readingMargin, narrowestRule = 5, 65

// width counts the narrow digit 1 as a 0, so that the line keeps still while the numbers change.
func (r reading) width(p *ui.Painter) int {
	return p.Body.Width(r.label) + p.Body.Width(strings.ReplaceAll(r.value, "1", "0")) + 2*p.Px(readingMargin)
}

func totalWidth(p *ui.Painter, list []reading) (total int) {
	for _, r := range list {
		total += r.width(p)
	}
	return total
}

// fitReadings leaves out what there is no room for.
// A long rule is cut short instead, so that it outlasts what matters less.
func fitReadings(p *ui.Painter, width int, list []reading) []reading {
	for totalWidth(p, list) > width && len(list) > 1 {
		least := slices.MinFunc(list, func(a, b reading) int { return a.priority - b.priority })
		i := slices.IndexFunc(list, func(r reading) bool { return r.priority == least.priority })
		others := totalWidth(p, list) - least.width(p)
		if least.label == "Rule " && width-others > p.Px(narrowestRule) {
			break
		}
		list = slices.Delete(list, i, i+1)
	}
	return list
}

func drawReadings(host Host, room image.Rectangle, list []reading) {
	p := host.Painter()
	list = fitReadings(p, room.Dx(), list)
	gap := min(max(room.Dx()-totalWidth(p, list), 0)/len(list), p.Px(10))
	for _, r := range list {
		box := ui.CutLeft(&room, r.width(p))
		ui.CutLeft(&room, gap)
		if r.press != nil {
			offerLit(host, Target{Name: r.tip, Box: box, Tip: r.tip, Press: r.press})
		}
		ui.CutLeft(&box, p.Px(readingMargin))
		p.Text(ui.CutLeft(&box, p.Body.Width(r.label)), r.label, p.Dim)
		p.Text(box, r.value, p.Theme.Text)
	}
}
