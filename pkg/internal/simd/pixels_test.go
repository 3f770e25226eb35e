package simd

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomBytes(random *rand.Rand, count, limit int) []uint8 {
	bytes := make([]uint8, count)
	for i := range bytes {
		bytes[i] = uint8(random.IntN(limit))
	}
	return bytes
}

func randomPlane(random *rand.Rand) *Plane {
	plane := new(Plane)
	for y := range plane {
		plane[y] = random.Uint64()
	}
	return plane
}

func TestEachKernelLooksUpTheSameColours(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var table [256]uint32
	for i := range table {
		table[i] = random.Uint32()
	}
	EachKernel(func(kernel string) {
		var palette Palette
		for _, used := range []int{2, 8, 9, 65, 256} {
			indices := randomBytes(random, 300+random.IntN(300), used)
			got := make([]uint32, len(indices))
			palette.Set(table[256-used:])
			palette.LookUp(got, indices)
			for i, index := range indices {
				if got[i] != table[256-used+int(index)] {
					t.Fatalf("%s is wrong at pixel %d, with %d colours", kernel, i, used)
				}
			}
		}
	})
}

func TestEachKernelGivesTheSameAges(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	EachKernel(func(kernel string) {
		for steps := range uint8(MostSteps + 1) {
			got, cells := randomBytes(random, 5000, 256), randomBytes(random, 5000, 2)
			want := slices.Clone(got)
			Age(got, cells, steps)
			ageGo(want, cells, steps)
			if !slices.Equal(got, want) {
				t.Errorf("%s differs after %d steps", kernel, steps)
			}
		}
	})
}

func TestEachKernelMixesColoursChannelByChannel(t *testing.T) {
	const pixels = 301
	random := rand.New(rand.NewPCG(1, 2))
	plainMix := func(first, second uint32, weight uint8) (color uint32) {
		for shift := 0; shift < 32; shift += 8 {
			color |= (first>>shift&0xff*(256-uint32(weight)) + second>>shift&0xff*uint32(weight)) / 256 << shift
		}
		return color
	}
	colors := make([]uint32, pixels+StretchSlack)
	for i := range colors {
		colors[i] = random.Uint32()
	}
	indices, weights := make([]int32, pixels), randomBytes(random, pixels, 256)
	for x := 1; x < pixels; x++ {
		indices[x] = indices[x-1] + min(random.Int32N(5), 1)
	}
	EachKernel(func(kernel string) {
		stretched, mixed := make([]uint32, pixels), make([]uint32, pixels)
		Stretch(stretched, colors, indices, weights)
		Mix(mixed, colors, stretched, weights)
		for x, index := range indices {
			if stretched[x] != plainMix(colors[index], colors[index+1], weights[x]) {
				t.Fatalf("%s stretches pixel %d wrongly", kernel, x)
			}
			if mixed[x] != plainMix(colors[x], stretched[x], weights[x]) {
				t.Fatalf("%s mixes pixel %d wrongly", kernel, x)
			}
		}
	})
}

func TestEachKernelGivesEveryCellItsState(t *testing.T) {
	const stride = Side + 3
	random := rand.New(rand.NewPCG(1, 2))
	EachKernel(func(kernel string) {
		planes := []*Plane{randomPlane(random)}
		for len(planes) < 9 {
			planes = append(planes, randomPlane(random))
			states := randomBytes(random, 1<<len(planes), 256)
			states[0] = 0
			got := make([]uint8, Side*stride)
			States(got, stride, planes, states)
			for cell := range Side * Side {
				x, y, code := cell%Side, cell/Side, 0
				for p, plane := range planes {
					code |= int(plane[y]>>x&1) << p
				}
				if got[y*stride+x] != states[code] {
					t.Fatalf("%s is wrong at %d,%d with %d planes", kernel, x, y, len(planes))
				}
			}
		}
	})
}

func TestEachKernelJoinsStatesAndShades(t *testing.T) {
	const blocks = 301
	random := rand.New(rand.NewPCG(1, 2))
	for bits := range fullBits + 1 {
		states, shades := randomBytes(random, blocks, 256>>bits), randomBytes(random, blocks, Full+1)
		EachKernel(func(kernel string) {
			joined := make([]uint8, blocks)
			JoinShades(joined, states, shades, bits)
			for i, got := range joined {
				level := (int(shades[i]) + Full - 1) % Full * (1 << bits) / Full
				if int(got) != int(states[i])*(1<<bits)+level {
					t.Fatalf("with %d bits, %s joins %d and %d as %d", bits, kernel, states[i], shades[i], got)
				}
			}
		})
	}
}
