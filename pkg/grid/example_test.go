package grid_test

import (
	"fmt"
	"log"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

func Example() {
	u, err := grid.New(rules.Life(), grid.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for y, row := range []uint64{0b010, 0b100, 0b111} { // a glider; the lowest bit is on the left
		if err := u.Set(0, int64(y), row, 1); err != nil {
			log.Fatal(err)
		}
	}
	if err := u.Step(4e15); err != nil {
		log.Fatal(err)
	}
	bounds, _ := u.Bounds()
	fmt.Println(u.Population(), "cells at", bounds.X, bounds.Y)
	// Output: 5 cells at 1000000000000000 1000000000000000
}
