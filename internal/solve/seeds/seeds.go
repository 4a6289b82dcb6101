// Package seeds finds the seeds on which a route wins.
package seeds

import (
	"fmt"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/parallel"
	"marchingorder/internal/world"
)

// Last gives the highest seed that a ruleset has. Under Steam a seed is a blob modifier.
func Last(rules world.Ruleset) uint32 {
	if rules.Traits().Sequel {
		return 1<<8 - 1
	}
	return 1<<31 - 1
}

// With gives a setup with another seed.
func With(setup world.Setup, rules world.Ruleset, seed uint32) world.Setup {
	if rules.Traits().Sequel {
		setup.BlobModifier = uint8(seed)
	} else {
		setup.Seed = seed
	}
	return setup
}

// A Win is a seed on which the route wins, and the ticks played.
type Win struct {
	Seed  uint32
	Ticks int
}

// lanes play side by side, each a seed at a time.
const lanes = 16

// A Search plays a route on each seed of a range.
type Search struct {
	level    *world.Level
	route    world.Replay
	cores    int
	from, to uint32
	next     int64 // the first seed of the next batch
	lanes    [lanes]lane
	wins     []Win
	err      error
}

// A lane plays a run of seeds.
type lane struct {
	seed, end int64
	playing   *play.Playthrough
	wins      []Win
	err       error
}

// New prepares to try the seeds from one to another, both included.
func New(level *world.Level, route *world.Replay, from, to uint32, limits solve.Limits) (*Search, error) {
	if last := Last(route.Rules); to > last {
		return nil, fmt.Errorf("the last seed under %s is %d", route.Rules.Title(), last)
	} else if from > to {
		return nil, fmt.Errorf("the first seed, %d, is past the last, %d", from, to)
	}
	return &Search{level: level, route: *route, cores: limits.Cores, from: from, to: to, next: int64(from)}, nil
}

// Advance does a slice of the work, and reports whether all is done.
func (s *Search) Advance() (done bool) {
	if s.err != nil {
		return true
	}
	if s.idle() {
		// Wins are handed over a batch at a time, so that they are in order.
		for i := range s.lanes {
			s.wins, s.lanes[i].wins = append(s.wins, s.lanes[i].wins...), nil
		}
		if s.next > int64(s.to) {
			return true
		}
		s.deal()
	}
	parallel.Do(s.cores, lanes, func(i int) { s.play(&s.lanes[i]) })
	for i := range s.lanes {
		if s.err == nil {
			s.err = s.lanes[i].err
		}
	}
	return false
}

func (s *Search) idle() bool {
	for i := range s.lanes {
		if l := &s.lanes[i]; l.seed < l.end {
			return false
		}
	}
	return true
}

func (s *Search) deal() {
	const seedsPerLane = 4
	for i := range s.lanes {
		l := &s.lanes[i]
		l.seed, l.end = s.next, min(s.next+seedsPerLane, int64(s.to)+1)
		s.next = l.end
	}
}

func (s *Search) play(l *lane) {
	if l.seed == l.end {
		return
	}
	if l.playing == nil {
		route := s.route
		route.Setup = With(route.Setup, route.Rules, uint32(l.seed))
		l.playing = play.Judge(s.level, &route)
	}
	if !l.playing.Advance() {
		return
	}
	var result play.Result
	if result, l.err = l.playing.Result(); result.Outcome == world.Won {
		l.wins = append(l.wins, Win{uint32(l.seed), result.Ticks})
	}
	l.playing = nil
	l.seed++
}

// Take hands over the wins found since it was last called, by rising seed, or
// says why the route cannot be played.
func (s *Search) Take() (wins []Win, err error) {
	wins, s.wins = s.wins, nil
	return wins, s.err
}

// Progress gives how many seeds have been tried, of how many.
func (s *Search) Progress() (tried, of int) {
	tried = int(s.next - int64(s.from))
	for i := range s.lanes {
		tried -= int(s.lanes[i].end - s.lanes[i].seed)
	}
	return tried, int(s.to-s.from) + 1
}
