package pattern

import (
	"fmt"
	"strings"
)

// Brief returns a few words on what the entry does, such as "Gun, period 30".
func (e Entry) Brief() string {
	kind := strings.ToUpper(e.Kind[:1]) + e.Kind[1:]
	switch e.Kind {
	case "still life":
		cells, _, _ := strings.Cut(strings.TrimPrefix(e.facts.Apgcode, "xs"), "_")
		return fmt.Sprintf("%s, %s cells", kind, cells)
	case "spaceship":
		return kind + ", " + strings.TrimSuffix(e.facts.Speed, " orthogonal")
	case "circuit":
		return e.circuitBrief()
	case "methuselah":
		return fmt.Sprintf("Lives %s generations", withCommas(e.facts.Lifespan))
	case "breeder":
		return "Grows quadratically"
	case "growth":
		return fmt.Sprintf("%s cells after %d steps", withCommas(e.facts.Population), e.facts.Generation)
	}
	return fmt.Sprintf("%s, period %d", kind, e.facts.Period)
}

func (e Entry) circuitBrief() string {
	titleOf := func(signal string) string {
		name, _, _ := strings.Cut(signal, "@")
		return TitleOf(name)
	}
	switch input := titleOf(e.Input[0]); {
	case len(e.Output) == 0:
		return input + " eater"
	case input != titleOf(e.Output[0]):
		return input + " to " + titleOf(e.Output[0])
	case e.facts.Angle == 0:
		return fmt.Sprintf("Conduit, %d generations", e.Delay)
	case len(e.Input) > 1:
		return fmt.Sprintf("Reflector, %d°, 1 in %d", e.facts.Angle, len(e.Input))
	case e.facts.Period > 1:
		return fmt.Sprintf("Reflector, %d°, period %d", e.facts.Angle, e.facts.Period)
	}
	return fmt.Sprintf("Reflector, %d°", e.facts.Angle)
}

func withCommas(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}
