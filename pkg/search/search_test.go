package search_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/search"
	"github.com/sdllife/sdllife/pkg/soup"
)

func run(t *testing.T, spelling string, symmetry soup.Symmetry, soups search.Range, threads int) *search.Result {
	t.Helper()
	rule, err := rules.Parse(spelling)
	if err != nil {
		t.Fatal(err)
	}
	result := search.NewResult(rule, symmetry)
	if err := search.Run(t.Context(), rule, soups, result, search.Options{Threads: threads}); err != nil {
		t.Fatal(err)
	}
	result.Seconds = 0
	result.Planned = nil
	return result
}

func universeOf(t *testing.T, spelling, id string, symmetry soup.Symmetry) *grid.Universe {
	t.Helper()
	rule, ruleErr := rules.Parse(spelling)
	cells := soup.NewMaker(symmetry).AppendCells(nil, []byte(id))
	u, err := grid.New(rule, grid.Options{Threads: 1})
	for _, c := range cells {
		err = errors.Join(err, u.Set(int64(c.X), int64(c.Y), 1))
	}
	if err := errors.Join(ruleErr, err); err != nil {
		t.Fatal(err)
	}
	return u
}

// The counts are those of apgluxe 4.27.
func TestCensusesAgreeWithApgsearch(t *testing.T) {
	const pulsar = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"
	for symmetry, want := range map[soup.Symmetry]map[string]int64{
		"D2_+1": {
			"xs4_33": 7354, "xp2_7": 6219, "xq4_153": 888, pulsar: 32,
			"xs18_rhe0ehr": 8, "xs16_259e0e952": 4, "xs20_3lkkl3z32w23": 1,
		},
		"C4_4": {"xs4_33": 11239, "xp2_7": 10768, "xq4_153": 2120, "xs12_g8o653z11": 76, "xq4_6frc": 4},
		"D8_1": {
			"xs4_33": 4740, "xp2_7": 5908, "xs6_696": 2096,
			"xs12_raar": 4, "xs20_g8861688gz01168611": 3, "xs32_c8970798cz319e0e913": 2,
		},
	} {
		counts := run(t, "Life", symmetry, search.Range{Prefix: "sdllife_", Count: 1000}, 0).Census
		for code, count := range want {
			if counts[code] != count {
				t.Errorf("%s has %d of %s, not %d", symmetry, counts[code], code, count)
			}
		}
	}
}

func TestEachSoupAgreesWithIdentify(t *testing.T) {
	for _, spelling := range []string{"Life", "HighLife", "B2/S34H", "B01245/S0125", "R2,C2,S6-9,B7-8,NM"} {
		for number := range int64(12) {
			result := run(t, spelling, "C2_4", search.Range{Prefix: "x", First: number, Count: 1}, 1)
			u := universeOf(t, spelling, fmt.Sprint("x", number), "C2_4")
			id, err := census.Identify(t.Context(), u, census.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if id.Census == nil && id.Apgcode != "" {
				id.Census = map[string]int{id.Apgcode: 1}
			}
			if fmt.Sprint(id.Census) != fmt.Sprint(result.Census) {
				t.Errorf("under %s, x%d leaves %v, but Identify says %v", spelling, number, result.Census, id.Census)
			}
			if id.Kind == census.Stabilises && id.StartsAt.Int64() != result.LongestLived[0].Generations {
				t.Errorf("under %s, got %v, but Identify says %v", spelling, result.LongestLived, id.StartsAt)
			}
		}
	}
}

func TestTheResultIsTheSameForAnyThreadsAndShards(t *testing.T) {
	whole := run(t, "Life", soup.C1, search.Range{Prefix: "t", Count: 900}, 1)
	sum := run(t, "Life", soup.C1, search.Range{Prefix: "t", First: 500, Count: 400}, 3)
	for _, shard := range []search.Range{{Prefix: "t", Count: 7}, {Prefix: "t", First: 7, Count: 493}} {
		if err := sum.Add(run(t, "Life", soup.C1, shard, 2)); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(sum, whole) {
		t.Errorf("got %+v, want %+v", sum, whole)
	}
}

func TestAnInterruptedSearchGoesOn(t *testing.T) {
	soups := search.Range{Prefix: "i", Count: 600}
	result := search.NewResult(rules.Life(), soup.C1)
	for tries := 0; result.Soups < soups.Count; tries++ {
		ctx, cancel := context.WithCancel(t.Context())
		before := result.Soups
		err := search.Run(ctx, rules.Life(), soups, result, search.Options{Threads: 3, Report: func([]string) {
			if result.Soups > before+20 {
				cancel()
			}
		}})
		cancel()
		if err != nil && !errors.Is(err, context.Canceled) || tries > 600 {
			t.Fatal(err)
		}
	}
	result.Seconds = 0
	result.Planned = nil
	if want := run(t, "Life", soup.C1, soups, 1); !reflect.DeepEqual(result, want) {
		t.Errorf("got %+v, want %+v", result, want)
	}
}

func TestSoupsThatNeverSettle(t *testing.T) {
	const switchEngine = "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"
	result := run(t, "Life", soup.C1, search.Range{Prefix: "sdllife_", First: 96584, Count: 1}, 1)
	if result.Census[switchEngine] != 1 {
		t.Errorf("the switch engine is not among %v", result.Census)
	}
	result = run(t, "HighLife", soup.C1, search.Range{Prefix: "a", First: 24, Count: 1}, 1)
	if fmt.Sprint(result.Unsettled, result.Census) != "[a24] map[]" {
		t.Errorf("the replicator gives %+v", result)
	}
	seeds, _ := rules.Parse("Seeds")
	result = search.NewResult(seeds, soup.C1)
	err := search.Run(t.Context(), seeds, search.Range{Count: search.MostSoups}, result, search.Options{})
	if !errors.Is(err, search.ErrExplosive) || result.Soups > 200 {
		t.Errorf("got %v after %d soups", err, result.Soups)
	}
}

func TestTheSameSoupIsNeverCountedTwice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	prefixes := []string{"a", "a1", "a12", "a0", "a+1", "b"}
	for range 2000 {
		var results [2]*search.Result
		ids := map[string]bool{}
		for i := range results {
			prefix := prefixes[random.IntN(len(prefixes))]
			soups := search.Range{Prefix: prefix, First: random.Int64N(140), Count: 1 + random.Int64N(40)}
			results[i] = &search.Result{Soups: soups.Count, Covered: []search.Range{soups}}
			for number := range soups.Count {
				ids[fmt.Sprint(soups.Prefix, soups.First+number)] = true
			}
		}
		overlap := int64(len(ids)) < results[0].Soups+results[1].Soups
		if err := results[0].Add(results[1]); (err != nil) != overlap {
			t.Fatalf("%v and %v: %v", results[0].Covered, results[1].Covered, err)
		}
	}
}

// resultOf returns a result that claims to cover some ranges, and has found nothing.
func resultOf(covered ...search.Range) (*search.Result, error) {
	result := search.NewResult(rules.Life(), soup.C1)
	result.Covered = covered
	for _, r := range covered {
		result.Soups += r.Count
	}
	stored, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	return search.ReadResult(strings.NewReader(string(stored)))
}

func idsOf(ranges []search.Range) (ids []string) {
	for _, r := range ranges {
		for number := range r.Count {
			ids = append(ids, fmt.Sprint(r.Prefix, r.First+number))
		}
	}
	slices.Sort(ids)
	return ids
}

func TestManyRangesAddUpAsTheirIDsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	prefixes := []string{"", "1", "a", "a1", "a12", "a10", "a0", "a01", "a9", "a:", "b"}
	hasTwins := func(ids []string) bool { return len(slices.Compact(slices.Clone(ids))) < len(ids) }
	for range 100 {
		total := search.NewResult(rules.Life(), soup.C1)
		for range 30 {
			more := make([]search.Range, 1+random.IntN(3))
			for i := range more {
				prefix := prefixes[random.IntN(len(prefixes))]
				more[i] = search.Range{Prefix: prefix, First: 5 * random.Int64N(30), Count: 5 * random.Int64N(3)}
			}
			other, err := resultOf(more...)
			if (err != nil) != hasTwins(idsOf(more)) {
				t.Fatalf("reading %v: %v", more, err)
			}
			if err != nil {
				continue
			}
			both := slices.Concat(total.Covered, more)
			err = total.Add(other)
			if (err != nil) != hasTwins(idsOf(both)) {
				t.Fatalf("adding %v to %v: %v", more, total.Covered, err)
			}
			if want, _ := resultOf(both...); err == nil && !slices.Equal(total.Covered, want.Covered) {
				t.Fatalf("got %v, want %v", total.Covered, want.Covered)
			}
		}
	}
}

func TestStoredResults(t *testing.T) {
	const stored = `{"format":1,"rule":"B3/S23","symmetry":"C1","soups":2,"seconds":0.5,` +
		`"covered":[{"prefix":"a","first":0,"count":2}],` +
		`"planned":{"prefix":"a","first":0,"count":9},"census":{"xs4_33":3},"samples":{"xs4_33":["a0"]},` +
		`"longest_lived":[{"id":"a0","generations":7}],"unsettled":["a1"],"unsettled_count":1}`
	result, err := search.ReadResult(strings.NewReader(stored))
	if again, _ := json.Marshal(result); err != nil || string(again) != stored {
		t.Fatalf("got %s, %v", again, err)
	}
	for change, want := range map[[2]string]string{
		{`"format":1`, `"format":2`}:                          "later release",
		{`"format":1`, `"other":1`}:                           "not the result",
		{`_count":1}`, `_count":1`}:                           "damaged",
		{`"soups":2`, `"soups":3`}:                            "do not agree",
		{`"soups":2`, `"soups":"2"`}:                          "damaged",
		{`"C1"`, `"C3"`}:                                      "not a symmetry",
		{`["a0"]`, `[]`}:                                      "lacks a count or a sample",
		{`"count":9`, `"count":-9`}:                           "numbered from 0",
		{`"planned"`, `"sharded":{"a":-1},"planned"`}:         "numbered from 0",
		{`"count":2}`, `"count":1},{"prefix":"a","count":1}`}: "twice",
	} {
		_, err := search.ReadResult(strings.NewReader(strings.Replace(stored, change[0], change[1], 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %s: %v", change[1], err)
		}
	}
}

func BenchmarkSoups(b *testing.B) {
	result := search.NewResult(rules.Life(), soup.C1)
	b.ReportAllocs()
	soups := search.Range{Count: int64(b.N)}
	if err := search.Run(b.Context(), rules.Life(), soups, result, search.Options{Threads: 1}); err != nil {
		b.Fatal(err)
	}
}

func Example() {
	life := rules.Life()
	result := search.NewResult(life, soup.C1)
	soups := search.Range{Prefix: "sdllife_", Count: 100}
	if err := search.Run(context.Background(), life, soups, result, search.Options{}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Samples["xp2_7e"][0], "has a toad")
	// Output: sdllife_63 has a toad
}
