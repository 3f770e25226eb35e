package selector

import "github.com/sdllife/sdllife/pkg/grid/internal/engine"

// These numbers decide how quickly a run ends, and never which cells it gives. Each comment says what goes wrong if
// the number is too large, and if it is too small. "Measuring the selector's numbers" in docs/performance.md says
// how to measure them again: the costs of moving are timed, and the rest are judged by scripts/versus-forced.sh.

// Moving the cells between engines.
const (
	// moveWork is the cost of moving a 64×64 square, and byteMoveWork that of copying a byte of nodes between Leapers.
	// Too large, and the cells stay in a slower engine; too small, and they move back and forth for little gain.
	moveWork, byteMoveWork engine.Work = 2500, 0.5
	// Cells that start in a quadtree stay there if moving them costs over cheapMove, and stepping over quickRun.
	// Too large, and big regular patterns are unpacked for nothing; too small, and short runs wait for a Leaper.
	cheapMove, quickRun = 2 * engine.Millisecond, 20 * engine.Millisecond
	// trialHeadroom is the multiple of its memory that a stepping engine must be allowed before the cells leave it for
	// a trial. Too large, and big patterns get no trial; too small, and they may have grown too much to come back.
	trialHeadroom = 4
	// An idle Leaper is kept if it holds at most largestSpare bytes, and at most 1/spareDivisor of what it may hold.
	// Keeping too much crowds the active engine; keeping too little makes each trial compute its results again.
	largestSpare, spareDivisor = 128 << 20, 4
)

// Turns.
const (
	// A turn is turnShare of the useful work so far, but from shortestTurn to longestTurn. Too long, and a change in
	// the pattern is noticed late; too short, and the time goes on counting cells, and the rates are unsteady.
	turnShare, shortestTurn, longestTurn = 0.5, engine.Millisecond, 1000 * engine.Millisecond
	// A stepping engine may overrun its turn by overrunShare of its generations, or leastOverrun, to leave a round
	// number. Too large, and a slow engine keeps the cells longer; too small, and a Leaper must start with tiny steps.
	overrunShare, leastOverrun = 0.25, 4
	// A pattern is settling if a turn leaves under settlingRatio of its population, or the square of that of its rate.
	// Too large, and chance dips put off trials; too small, and trials are wasted on soups that are still cooling.
	settlingRatio = 0.96
)

// Trials of a Leaper.
const (
	// Trials may always waste leastShare of the useful work, and so may probes. Too large, and every run is that much
	// slower; too small, and the selector is late to notice that another engine has become the faster.
	leastShare = 0.06
	// Unless the pattern is settling, trials may waste forecastShare of all that the best engine would need. Too large,
	// and chaos is that much slower; too small, and a Leaper is stopped just before the pattern starts to repeat.
	forecastShare = 0.3
	// That share is released gradually: firstBudget at once, and budgetGrowth times the useful work after that. Too
	// large, and a run stalls on one poor early forecast; too small, and regular patterns are stepped for too long.
	firstBudget, budgetGrowth = 20 * engine.Millisecond, 8
	// A trial needs a budget of leastMoves moves of the cells, and of trialGrowth times what earlier trials wasted.
	// Too large, and trials come late; too small, and they are many, and each ends before it has shown anything.
	leastMoves, trialGrowth = 3, 0.5
	// shortestLeap is the fewest generations left for which a trial is given. Too large, and a window that takes
	// short steps never gets a Leaper; too small, and trials are given that cannot repay the move.
	shortestLeap = 64
	// With under shortRun generations left, a Leaper keeps forecastShare only if a gain of hopedGain would let it halve
	// the time. Too strict, and short runs of machines are stepped; too lenient, and short runs of chaos pay for it.
	shortRun, hopedGain = 1 << 13, 1.35
)

// Trials of a special engine, such as StreamLife, which starts with no results.
const (
	// It is tried only if the best engine gains at most slightGain, at least longLeap generations are left, and those
	// would take farFromEnd times the work so far. Too strict, and it comes late; too lenient, and it cannot catch up.
	slightGain, longLeap, farFromEnd = 1.2, 256, 4
	// After manyRuns calls of Advance, as a window makes, the run is taken to have no end. Too large, and a window
	// waits long for the special engine; too small, and a few short runs pay for a trial of it.
	manyRuns = 16
	// specialBudget stands in for firstBudget. Too large, and a wrong guess is costly; too small, and no step finishes.
	specialBudget = 2 * firstBudget
)

// Probes of a stepping engine.
const (
	// A probe measures probeGenerations, and is taken to cost at least leastProbeWork. Too many generations make it
	// costly, and too few make its rate unsteady. Too large a cost makes probes rare, and too small a one, constant.
	probeGenerations, leastProbeWork = 4, shortestTurn / 16
	// An engine is probed again only if its last rate was within probeMargin times the active engine's. Too large, and
	// probes are wasted on a sure loser; too small, and an engine that has since become quick is overlooked.
	probeMargin = 4
	// A first probe may take eagerProbeShare in place of leastShare, if the engine could be twice as fast. Too large,
	// and big regular patterns are unpacked for nothing; too small, and chaos in a quadtree stays there for long.
	eagerProbeShare = 0.5
)
