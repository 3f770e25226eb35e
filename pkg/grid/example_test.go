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
	for _, at := range [][2]int64{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}} { // a glider
		if err := u.Set(at[0], at[1], 1); err != nil {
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
