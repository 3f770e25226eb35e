package hashlife

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
)

// A team is several threads that compute one step. Each has its own copy of the store, with its own
// scratch memory, but they share the arrays and tables. A thread that has a batch of large nodes
// gives half to one that is idle. Two threads may compute the same node, and then find the same result.
//
// The arrays cannot move meanwhile, so the team gets a quota of new nodes and leaves (quota.go).
// When that is used up the step is abandoned, the arrays grow, and a new team starts
// again from the root. That loses little, because the results are kept.
type team struct {
	members       []member
	nodes, leaves quota

	ctx  context.Context // ends when the team is to stop
	stop context.CancelCauseFunc
}

const (
	largestTeam = 16
	// lowestShared is the level of the smallest nodes that are worth waking a thread for.
	lowestShared = 11
	// highestInTeam is the level of the highest root, which bounds the memory of the members' frames.
	highestInTeam = 64
	// leastTeamWork is the cost of the cheapest step that is given to a team.
	leastTeamWork = 10 * engine.Millisecond
)

// A member is one thread of a team.
type member struct {
	team  *team
	inbox chan *job
	// accepts is 0 while the member is busy. Otherwise it takes jobs below this level, because its
	// frames for the higher ones are in use. Whoever sets accepts back to 0 must send it a job.
	accepts atomic.Int32

	nodes, leaves indexRange // its share of the quotas
	_             [64]byte   // keeps two members off one cache line
}

// A job is some nodes that lack results.
type job struct {
	ids   []ID
	level int
	done  chan struct{}
}

// suitsTeam reports whether the root lacks a result that is costly, and there is memory to spare.
func (t *Tree) suitsTeam() bool {
	const spare = 16 << 20
	costly := t.stepCost() >= max(leastTeamWork, t.aloneBelow)
	lacksResult := t.nodes[t.root].step() != t.stepAt(t.level)
	hasRoom := t.account.Most() > t.bytes()+t.bytes()/2+spare
	return t.threads > 1 && costly && t.level <= highestInTeam && lacksResult && hasRoom
}

// workAsTeam computes the root's result on several threads. It returns early if the quota is used up.
func (t *Tree) workAsTeam() {
	team := &team{members: make([]member, t.threads)}
	team.ctx, team.stop = context.WithCancelCause(context.Background())
	before := t.work
	t.openQuotas(team)
	stores := make([]store, t.threads)
	for i := range stores {
		team.members[i].team = team
		team.members[i].inbox = make(chan *job, 1)
		stores[i] = *t.store
		stores[i].member = &team.members[i]
		if i > 0 {
			t.equipHelper(&stores[i], i-1)
		}
	}

	var helpers sync.WaitGroup
	for i := range stores[1:] {
		helpers.Go(func() { team.stop(try(func() { stores[1+i].serveUntil(nil, MaxLevel+1) })) })
	}
	err := try(func() { stores[0].ensureResults([]ID{t.root}, t.level) })
	team.stop(err)
	helpers.Wait()

	t.closeQuotas(team)
	t.recordTeamWork(stores, before)
	if cause := context.Cause(team.ctx); err != nil && !errors.Is(cause, errQuota) {
		panic(abandon{cause})
	}
}

// recordTeamWork counts what the busiest member did, because they worked at the same time. If the
// others did little, the pattern is busy in too few places, and steps of this cost are done alone.
func (t *Tree) recordTeamWork(stores []store, before engine.Work) {
	var all, most engine.Work
	for _, s := range stores {
		all += s.work - before
		most = max(most, s.work-before)
	}
	t.work = before + most
	const leastSpeedUp = 1.3
	if most > engine.Millisecond && all < leastSpeedUp*most {
		t.aloneBelow = 4 * t.stepCost()
	}
}

// stepCost is the least that the step which is under way is expected to cost.
func (t *Tree) stepCost() engine.Work { return max(t.pace.spent, t.pace.trend.Rate*t.pace.trend.Step) }

// equipHelper gives a copy of the store the scratch memory of one helper.
func (t *Tree) equipHelper(s *store, helper int) {
	if helper == len(t.helpers) {
		t.helpers = append(t.helpers, nil)
	}
	s.stepping = t.helpers[helper]
	s.prepare(t.exponent, t.stop)
	s.work = t.work
	t.helpers[helper] = s.stepping
}

// shareOut computes the results of a batch of nodes, and gives half of them to an idle thread if there is one.
func (s *store) shareOut(ids []ID, level int) {
	var idle *member
	if len(ids) > 1 {
		idle = s.member.team.claimIdle(level)
	}
	if idle == nil {
		s.computeResults(ids, level)
		return
	}
	half := len(ids) / 2
	j := &job{slices.Clone(ids[half:]), level, make(chan struct{})}
	idle.inbox <- j
	s.shareOut(ids[:half], level)
	s.serveUntil(j.done, level)
}

// claimIdle returns a member that takes a job of some level, or nil.
func (t *team) claimIdle(level int) *member {
	for i := range t.members {
		m := &t.members[i]
		if accepts := m.accepts.Load(); int(accepts) > level && m.accepts.CompareAndSwap(accepts, 0) {
			return m
		}
	}
	return nil
}

// serveUntil does the jobs that other members send, of less than some level, until done is closed.
func (s *store) serveUntil(done <-chan struct{}, level int) {
	m := s.member
	for {
		m.accepts.Store(int32(level))
		m.spin(done)
		var j *job
		select {
		case j = <-m.inbox:
		case <-done:
			if m.accepts.CompareAndSwap(int32(level), 0) {
				return
			}
			j = <-m.inbox // it has just been claimed
		case <-m.team.ctx.Done():
			panic(abandon{context.Canceled})
		}
		s.shareOut(j.ids, j.level)
		close(j.done)
	}
}

// spin waits a moment for a job or for a channel to close, because a thread that sleeps is slow to wake.
func (m *member) spin(done <-chan struct{}) {
	const moment = 200 * time.Microsecond
	for start := time.Now(); len(m.inbox) == 0 && time.Since(start) < moment; {
		select {
		case <-done:
			return
		default:
			runtime.Gosched()
		}
	}
}
