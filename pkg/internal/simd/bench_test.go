package simd_test

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

// BenchmarkStep times one tile, in the first-level cache.
func BenchmarkStep(b *testing.B) {
	for _, spelling := range []string{"Life", "DayAndNight", "B3-cnqy/S23-k4r", "StarWars"} {
		rule, err := rules.Parse(spelling)
		if err != nil {
			b.Fatal(err)
		}
		transition := new(family.Of(rule).Compile())
		stepper := simd.NewStepper(transition)
		tile := simd.NewTile(transition.Planes)
		void := simd.NewTile(transition.Planes)
		defer runtime.KeepAlive(void) // links between tiles do not keep them alive
		for d := range tile.Around {
			tile.Around[d] = void
		}
		for y := range simd.Side {
			tile.Plane(0, 0)[y] = rand.Uint64()
		}
		for _, rows := range []int{8, 64} {
			b.Run(fmt.Sprintf("%s/%d-rows", spelling, rows), func(b *testing.B) {
				for b.Loop() {
					stepper.Step(tile, 0, 1<<(rows-1)-1, 0)
				}
			})
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	table := make([]byte, 64)
	for i := range table[1:] {
		table[1+i] = byte(rand.Uint32())
	}
	randomMap := "MAP" + base64.RawStdEncoding.EncodeToString(table)
	for _, spelling := range []string{"StarWars", "B3-cnqy/S23-k4r", randomMap} {
		rule, err := rules.Parse(spelling)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(spelling[:3], func(b *testing.B) {
			for b.Loop() {
				family.Of(rule).Compile()
			}
		})
	}
}

// BenchmarkSheet times a generation of a sheet, for as many cells as a tile has.
func BenchmarkSheet(b *testing.B) {
	for _, spelling := range []string{"Life", "DayAndNight", "B35/S236", "B3-cnqy/S23-k4r", "StarWars", "LifeHistory"} {
		rule, err := rules.Parse(spelling)
		if err != nil {
			b.Fatal(err)
		}
		transition := new(family.Of(rule).Compile())
		for _, size := range [][2]int{{576, 2048}, {1120, 1152}, {2144, 1152}} {
			b.Run(fmt.Sprintf("%s/%d×%d", spelling, size[0], size[1]), func(b *testing.B) {
				sheet := simd.NewSheet(transition)
				width, height := simd.SheetSize(size[0], size[1])
				sheet.Reset(width, height)
				for b.Loop() {
					sheet.Step(0)
				}
				tiles := float64(b.N * width * height / (simd.Side * simd.Side))
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/tiles, "ns/tile")
				b.ReportMetric(simd.SheetTime(transition), "estimate")
			})
		}
	}
}
