package render

import (
	"fmt"
	"strconv"
)

// A Color is 0xAARRGGBB, not premultiplied.
type Color uint32

const opaque Color = 0xff000000

// UnmarshalText reads #rrggbb.
func (c *Color) UnmarshalText(text []byte) error {
	if len(text) == len("#rrggbb") && text[0] == '#' {
		if rgb, err := strconv.ParseUint(string(text[1:]), 16, 24); err == nil {
			*c = opaque | Color(rgb)
			return nil
		}
	}
	return fmt.Errorf("%q is not a colour: write #rrggbb", text)
}

// Alpha returns the colour with an opacity from 0 to 1.
func (c Color) Alpha(opacity float64) Color { return c&^opaque | Color(opacity*255+0.5)<<24 }

// Mix returns the opaque colour that is a share of the way to another.
func (c Color) Mix(other Color, share float64) Color { return blend(c, other, uint32(share*255+0.5)) }

// blend lays one colour over another, at an alpha up to 255. Red and blue share one multiplication.
func blend(under, over Color, alpha uint32) Color {
	a := Color(alpha + alpha>>7) // from 0 to 256
	redBlue := (over&0xff00ff*a + under&0xff00ff*(256-a)) >> 8
	green := (over&0xff00*a + under&0xff00*(256-a)) >> 8
	return opaque | redBlue&0xff00ff | green&0xff00
}

// distance returns how unlike two colours are: the greatest difference in any channel.
func distance(a, b Color) (most int) {
	for shift := 0; shift < 24; shift += 8 {
		difference := int(a>>shift&0xff) - int(b>>shift&0xff)
		most = max(most, difference, -difference)
	}
	return most
}

// ramp returns the colour at a share of the way along evenly spaced stops.
func ramp(stops []Color, share float64) Color {
	place := share * float64(len(stops)-1)
	i := min(int(place), len(stops)-1)
	return stops[i].Mix(stops[min(i+1, len(stops)-1)], place-float64(i))
}
