package series

import (
	"math/big"
	"testing"
)

func TestAChartsSamplesFallInEveryPhase(t *testing.T) {
	for _, generations := range []int64{0, 6000, 100_001, 1e6, 1e9} {
		step := StepToChart(big.NewInt(generations)).Int64()
		for period := int64(2); period <= 46; period++ {
			if step%period == 0 {
				t.Errorf("a run of %d has the step %d, which hides a period of %d", generations, step, period)
			}
		}
	}
}
