package gui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
)

// An export is a picture or an animation that is being written in the background, from a copy of the universe.
type exporting struct {
	path   string
	frames int
	drawn  atomic.Int64
	cancel context.CancelFunc
}

func (x *exporting) notice() panel.Notice {
	progress := float64(x.drawn.Load()) / float64(x.frames)
	return panel.Notice{
		Text:     fmt.Sprintf("Exporting %s: %.0f%%", filepath.Base(x.path), math.Floor(100*progress)),
		Wide:     true,
		Progress: progress,
		Actions:  []panel.Action{{Label: "Stop", Press: x.cancel}},
	}
}

// askExport asks for the file, whose extension says what it is to be.
func (e *Explorer) askExport() {
	subject := "view"
	if e.tab.Editor.Selection() != nil {
		subject = "selection"
	}
	folder, _ := os.Getwd()
	name := store.NameFor(e.tab.Name())
	question := panel.Question{
		Title: "Export the " + subject, Hint: "As .gif, .png, .mp4 or .webm, or as numbered frames in FOLDER/. It goes to " + folder, Verb: "Export",
		Suggestions: suggestions(name+".gif", "the run from here", name+".mp4", "the same, as a video", name+".png", "this generation"),
	}
	e.show(panel.NewPrompt(panelHost{e}, question, name+".gif", func(path string) error {
		path = store.ExpandHome(path)
		kind := export.KindOf(path)
		if kind == export.NoPicture {
			return errors.New("the name must end in .gif, .png, .mp4, .webm or /")
		}
		if err := export.Check(path); err != nil {
			return err
		}
		switch kind {
		case export.PNG:
			return e.ifWritable(store.Other, path, func() { e.exportPicture(path) })
		case export.Folder:
			return e.ifWritable(store.Other, export.FramePath(path, 0), func() { e.askLength(path) })
		default:
			return e.ifWritable(store.Other, path, func() { e.askLength(path) })
		}
	}))
}

func (e *Explorer) exportPicture(path string) {
	e.startExport(path, 1, func(_ context.Context, u *grid.Universe, look export.Options, _ func(int)) error {
		return store.WritePNG(path, export.Still(u, look))
	})
}

// askLength first finds out whether the pattern repeats.
func (e *Explorer) askLength(path string) {
	asker := e.tab
	e.tab.Editor.WithCopy(nil, func(u *grid.Universe) {
		readThen(e, func() (export.Cycle, error) { return export.FindCycle(e.exporting, u, false) }, func(cycle export.Cycle, _ error) {
			if e.tab == asker { // after an error, it is only not known to loop
				e.askGenerations(path, cycle)
			}
		})
	})
}

// askGenerations asks how much of the run an animation is to show. It plays at the tab's speed, if that is not the greatest.
func (e *Explorer) askGenerations(path string, cycle export.Cycle) {
	const fastest = 1e6
	playback := e.tab.Playback
	speed := playback.Speed()
	if math.IsInf(speed, 1) {
		speed = fastest
	}
	lasting := func(seconds float64) string { return strconv.FormatFloat(math.Ceil(seconds*speed), 'f', 0, 64) }
	question := panel.Question{
		Title: "How many generations?", Hint: "It plays at " + words.Speed(speed) + ".", Verb: "Export",
		Suggestions: suggestions(lasting(3), "3 seconds", lasting(6), "6 seconds", lasting(12), "12 seconds"),
	}
	usual := lasting(6)
	if period := strconv.FormatInt(cycle.Period, 10); cycle.Loops {
		question.Suggestions = append(suggestions(period, "one period, which loops"), question.Suggestions...)
		if export.KindOf(path) == export.GIF {
			usual = period
		}
	}
	e.show(panel.NewPrompt(panelHost{e}, question, usual, func(text string) error {
		generations, err := parseLength(text)
		if err != nil {
			return err
		}
		loops := cycle.Loops && new(big.Int).Mod(generations, big.NewInt(cycle.Period)).Sign() == 0
		frames, step := planFrames(generations, playback.StepSize(), speed, loops)
		rate := speed / tab.GenerationsIn(step)
		e.Say(export.KindOf(path).SpeedWarning(rate))
		follows := e.tab.Viewport.Following() && e.tab.Editor.Selection() == nil
		e.startExport(path, frames, func(ctx context.Context, u *grid.Universe, look export.Options, onFrame func(int)) error {
			clip := export.NewClip(u, frames, step, rate)
			clip.OnFrame = onFrame
			if loops {
				clip.Loop(cycle)
			}
			if follows {
				look.View.Mode = source.ViewAction
			}
			return clip.Save(ctx, path, look)
		})
		return nil
	}))
}

// planFrames spreads frames over some generations. They are a whole number of steps apart: about the fewest at which a GIF can keep
// up with the speed, and is not too long. If it can, the spacing divides the length exactly, so that a period loops without a jump.
// Only a loop is given more frames for that than a GIF can play at the speed.
func planFrames(generations, stepSize *big.Int, speed float64, loops bool) (frames int, apart *big.Int) {
	const mostFrames, mostASecond, fastestGIF = 1000, 30, 50
	unit := new(big.Int).GCD(nil, nil, generations, stepSize)
	units := new(big.Int).Div(generations, unit)
	length := tab.GenerationsIn(generations)
	wanted := int(math.Ceil(min(length/tab.GenerationsIn(stepSize), length/speed*mostASecond, mostFrames)))
	most := float64(mostFrames)
	if !loops {
		most = min(most, length/speed*fastestGIF)
	}
	for frames := max(wanted, 1); float64(frames) <= most; frames++ {
		if each, rest := new(big.Int).DivMod(units, big.NewInt(int64(frames)), new(big.Int)); rest.Sign() == 0 {
			return frames, each.Mul(each, unit)
		}
	}
	frames = max(wanted, 1)
	apart = units.Div(units, big.NewInt(int64(frames)))
	return frames, apart.Mul(apart, unit)
}

// exportCamera returns a camera that has just the selection, as large as fits the stage, or else just the stage.
func (e *Explorer) exportCamera() render.Camera {
	camera, area := e.tab.Viewport.Camera(), e.stage()
	if selection := e.tab.Editor.Selection(); selection != nil {
		camera = camera.Fitted(*selection, area, e.painter.Px(24))
		area = camera.Pixels(*selection)
	}
	size := image.Pt(max(area.Dx(), 1), max(area.Dy(), 1))
	return camera.Panned(camera.Size().Div(2).Sub(area.Min).Sub(size.Div(2))).Resized(size)
}

// startExport copies the universe, and has it written while the window goes on.
func (e *Explorer) startExport(path string, frames int, write func(context.Context, *grid.Universe, export.Options, func(drawn int)) error) {
	camera := e.exportCamera()
	look := export.Options{Size: camera.Size(), Style: e.tab.Style(), Camera: &camera}
	ctx, cancel := context.WithCancel(e.exporting)
	x := &exporting{path: path, frames: frames, cancel: cancel}
	e.exports = append(e.exports, x) // at once, so that quitting knows of it while the copy is made
	writeCopy := func(u *grid.Universe) error {
		budget := e.options.Settings.Grid.Budget
		if err := budget.Reserve(look.Memory()); err != nil {
			return fmt.Errorf("cannot export: %w", err)
		}
		defer budget.Release(look.Memory())
		return write(ctx, u, look, func(drawn int) {
			x.drawn.Store(int64(drawn))
			e.mail.Post(func() {}) // so that the progress is drawn
		})
	}
	e.tab.Do(func(d *document.Document) {
		u, err := d.Copy(nil)
		e.mail.Post(func() {
			e.mail.Go(func() func() {
				if err == nil {
					err = writeCopy(u)
				}
				return func() { e.finishExport(x, err) }
			})
		})
	})
}

func (e *Explorer) finishExport(x *exporting, err error) {
	x.cancel()
	e.exports = slices.DeleteFunc(e.exports, func(other *exporting) bool { return other == x })
	if err == nil {
		e.Say("Saved " + x.path)
		return
	}
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("the export was given up, so %s is not finished", x.path)
	}
	e.Complain(err)
	if e.quitting == afterExports {
		e.failures = errors.Join(e.failures, err)
	}
}
