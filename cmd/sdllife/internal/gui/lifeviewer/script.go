// Package lifeviewer reads the part of LifeViewer's scripts that says how a pattern is to be viewed.
//
// A script is words between [[ and ]] in a pattern's comments. Commands that are not listed in Script are skipped.
package lifeviewer

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strings"
)

// A Script says how to show a pattern. The zero value says nothing.
type Script struct {
	Zoom   float64 // in pixels a cell
	Middle *Offset // of the view, from the middle of the pattern
	Track  *Offset // how far the view moves in each generation
	// StepsPerSecond is LifeViewer's GPS, and Step the generations in each of those.
	StepsPerSecond float64
	Step           int64
	// A run pauses at Stop, and starts again at Loop. Both count from the pattern's first generation.
	Stop, Loop int64

	AutoStart     *bool
	AutoFit, Grid bool

	Warnings []string
}

// An Offset is a distance in cells.
type Offset struct{ X, Y float64 }

// PlacesCamera reports whether the script says where to look.
func (s Script) PlacesCamera() bool { return s.Zoom != 0 || s.Middle != nil || s.Track != nil }

// Parse reads the scripts in some comments.
func Parse(comments []string) Script {
	var p parser
	text := strings.Join(comments, "\n")
	start := strings.Index(text, "[[")
	if start < 0 {
		return p.Script
	}
	tokens := regexp.MustCompile(`\[\[|\]\]|"[^"\n]*"|[^\s\[\]]+`) // brackets, quoted text and other words
	inside := false
	for _, token := range tokens.FindAllString(text[start:], -1) {
		switch {
		case token == "[[" || token == "]]":
			inside = token == "[["
		case inside:
			p.words = append(p.words, strings.ToUpper(token))
		}
	}
	for len(p.words) > 0 {
		p.readCommand(p.next())
	}
	return p.Script
}

type parser struct {
	Script
	words []string // that are still to be read
	// After a waypoint or a point of interest, the camera and the speed are those of a later time.
	pastStart bool
	// After a point of interest, STOP and LOOP belong to it too, until the next waypoint.
	inPOI bool
}

func (p *parser) next() (word string) {
	if len(p.words) > 0 {
		word = p.words[0]
		p.words = p.words[1:]
	}
	return word
}

// The limits of arguments.
const (
	farthest  = 1e9
	fastest   = 1e6
	latest    = 1e15
	mostZoom  = 1024
	mostTrack = 500 // cells a generation, which is the widest range of a rule
)

func (p *parser) readCommand(command string) {
	switch command {
	case "COLOR", "COLOUR", "THEME", "LINEAR", "BEZIER", "RLE", "RECIPE", "PASTE", "PASTEMODE", "RANDOMSEED":
		p.next() // a name or a mode, which may look like a command
	case "POI":
		p.pastStart = true
		p.inPOI = true
	case "T", "PAUSE":
		if isAtStart := command == "T" && len(p.words) > 0 && p.words[0] == "0"; !isAtStart {
			p.pastStart = true
			p.inPOI = false
		}
	case "AUTOSTART":
		p.AutoStart = new(p.isOn())
	case "STOP":
		if !p.inPOI {
			p.Stop = p.generation(command)
		}
	case "LOOP":
		if !p.inPOI {
			p.Loop = p.generation(command)
		}
	case "TRACKLOOP":
		p.Loop = p.generation(command)
		fallthrough
	case "TRACK":
		p.Track = &Offset{p.number(command, -mostTrack, mostTrack), p.number(command, -mostTrack, mostTrack)}
	default:
		if !p.pastStart {
			p.readViewCommand(command)
		}
	}
}

func (p *parser) readViewCommand(command string) {
	if p.Middle == nil && (command == "X" || command == "Y") {
		p.Middle = new(Offset)
	}
	switch command {
	case "X":
		p.Middle.X = p.number(command, -farthest, farthest)
	case "Y":
		p.Middle.Y = p.number(command, -farthest, farthest)
	case "ZOOM", "Z":
		p.Zoom = p.number(command, -mostZoom, mostZoom)
		if p.Zoom < 0 { // -4 is four cells a pixel
			p.Zoom = -1 / p.Zoom
		}
	case "GPS":
		p.StepsPerSecond = p.number(command, 0.01, fastest)
	case "STEP":
		p.Step = int64(p.number(command, 1, latest))
	case "AUTOFIT":
		p.AutoFit = p.isOn()
	case "GRID":
		p.Grid = p.isOn()
	}
}

// isOn reads the OFF that may follow a switch.
func (p *parser) isOn() bool {
	if len(p.words) == 0 || p.words[0] != "OFF" {
		return true
	}
	p.next()
	return false
}

// generation reads a generation, or OFF, which is 0.
func (p *parser) generation(command string) int64 {
	if !p.isOn() {
		return 0
	}
	return int64(p.number(command, 1, latest))
}

// number reads a decimal or a fraction. If the next word is neither, or is out of range, it warns and returns 0.
func (p *parser) number(command string, least, most float64) float64 {
	const longest = 40
	value := math.NaN()
	if len(p.words) > 0 && len(p.words[0]) <= longest && strings.Trim(p.words[0], "+-0123456789./") == "" {
		if exact, ok := new(big.Rat).SetString(p.next()); ok {
			value, _ = exact.Float64()
		}
	}
	if value >= least && value <= most {
		return value
	}
	if p.Warnings == nil {
		const warning = "The pattern's script is partly ignored: %s needs a number from %g to %g"
		p.Warnings = []string{fmt.Sprintf(warning, command, least, most)}
	}
	return 0
}
