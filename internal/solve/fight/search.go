// Package fight searches for a way to win a fight, and judges whether a fight is a good one.
package fight

import (
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// Limits for a search, in nodes. A node is one round tried; with a crowd on the
// field a round takes longer, and counts for more.
const (
	HintNodes     = 60_000
	ThoroughNodes = 600_000
)

const (
	firstWidth  = 16
	crowd       = 10 // monsters that make a round count for one node more
	widening    = 4
	lastWidth   = 4096 // which bounds a search's memory
	lineUpWidth = 256  // from here on, a live fight not yet won is tried in every marching order
)

// A Line is the orders for a fight, one set for each round.
type Line []world.Orders

// From gives the fight once the line has been played from f. It leaves f alone.
func (l Line) From(f *combat.Fight) *combat.Fight {
	f = f.Clone()
	for _, orders := range l {
		f.Play(orders, nil)
	}
	return f
}

// Wins reports whether playing the line from f would win.
func (l Line) Wins(f *combat.Fight) bool { return l.From(f).Outcome() == world.Won }

// String writes the line as replays and routes do.
func (l Line) String() string {
	words := make([]string, len(l))
	for i, orders := range l {
		words[i] = orders.String()
	}
	return strings.Join(words, " ")
}

// A Search is a beam search that starts again, wider, for as long as that helps.
//
// Four members have thousands of sets of orders between them, so each round's
// are chosen one member at a time, in turn order, with the rest holding, and the
// beam is cut after each. The result depends on the limit, but not on how the
// work is shared between calls of Run.
type Search struct {
	start        combat.Fight
	members      []int // in turn order, but for conductors, who choose last
	live         bool
	wishes       []wish
	survey       *survey // nil unless it looks for every outcome
	nodes, limit int
	mostRounds   int
	unhurt       bool // a win must cost no further heart
	done         bool
	best         Line

	width    int
	narrowed bool // the beam was cut in this pass, so a wider one might do better
	improved bool // this pass found best
	depth    int  // rounds behind the positions

	positions, following []position
	trail                []link
	plans, extended      []plan
	stage                int // how many members the plans have orders for
	cursor               int // the next plan to work on

	scratch combat.Fight
	choices []world.Order
	ranking []int64 // of extended
	seen    map[uint64]bool
	niches  map[uint64]int
}

// A position is a fight between rounds.
type position struct {
	fight combat.Fight
	link  int32 // how it was reached, or -1 for the start
}

type link struct {
	previous int32
	orders   world.Orders
}

// A plan is a position, and orders for some of the members.
type plan struct {
	position int32
	score    int32
	orders   world.Orders
	// Sums of where it leads: of all of it, and as MapHash gives them.
	hash, tiles, blocks uint64
}

// NewSearch prepares to look, within limit nodes, for a win from f that meets the wants.
func NewSearch(f *combat.Fight, limit int, wants ...Want) *Search {
	s := &Search{
		limit: limit, mostRounds: combat.MaxRounds, seen: map[uint64]bool{}, niches: map[uint64]int{},
		live: f.Field().Kind() == world.LiveField, done: f.Outcome() != world.Unfinished,
	}
	s.start.CopyFrom(f)
	var conductors []int
	for _, id := range f.TurnOrder() {
		switch {
		case id >= f.PartySize():
		case f.Fighter(id).Member.Row().First.Row().Targeting == world.AtPair:
			conductors = append(conductors, id)
		default:
			s.members = append(s.members, id)
		}
	}
	s.members = append(s.members, conductors...)
	for _, w := range wants {
		s.wishes = append(s.wishes, wish{w, f.Field().StepsTo(w.Pos)})
	}
	s.beginPass(firstWidth)
	return s
}

// Within makes a search that has not yet run look only for wins of at most so many rounds.
func (s *Search) Within(rounds int) *Search {
	s.mostRounds = rounds
	return s
}

// Unhurt makes a search that has not yet run look only for wins that cost no heart.
func (s *Search) Unhurt() *Search {
	s.unhurt = true
	return s
}

// hurt counts the hearts that f has lost which the search may not.
func (s *Search) hurt(f *combat.Fight) int {
	if !s.unhurt {
		return 0
	}
	return f.HeartsLost() - s.start.HeartsLost()
}

// Solve searches to the end in one call.
func Solve(f *combat.Fight, limit int, wants ...Want) (line Line, found bool) {
	s := NewSearch(f, limit, wants...)
	s.Run(limit)
	return s.Line()
}

// Run searches about so many more nodes, and reports whether the search is over.
func (s *Search) Run(nodes int) (done bool) {
	for until := s.nodes + nodes; !s.done && s.nodes < until; {
		s.advance()
		s.done = s.done || s.nodes >= s.limit
	}
	return s.done
}

// Line gives the shortest win found so far. A fight that is already won has an empty one.
func (s *Search) Line() (line Line, found bool) {
	return s.best, s.best != nil || s.start.Outcome() == world.Won
}

// Nodes counts the work done.
func (s *Search) Nodes() int { return s.nodes }

func (s *Search) beginPass(width int) {
	s.width, s.narrowed, s.improved, s.depth = width, false, false, 0
	s.trail = s.trail[:0]
	s.positions = append(s.positions[:0], position{fight: s.start, link: -1})
	s.beginRound()
	if s.live && s.best == nil && width >= lineUpWidth && s.start.Rounds() == 0 {
		for _, orders := range lineUps(s.start.PartySize())[1:] {
			s.plans = append(s.plans, plan{orders: orders})
		}
	}
}

// deepEnough reports whether another round could find nothing that is wanted.
func (s *Search) deepEnough() bool {
	switch {
	case s.depth >= s.mostRounds:
		return true
	case s.best == nil:
		return false
	case s.survey != nil:
		return s.depth >= max(surveyRounds, len(s.best))
	}
	return s.depth+1 >= len(s.best)
}

func (s *Search) endPass() {
	if !s.narrowed || s.width == lastWidth || s.best != nil && !s.improved && s.survey == nil {
		s.done = true
		return
	}
	s.beginPass(s.width * widening)
}

func (s *Search) beginRound() {
	s.plans, s.stage, s.cursor = s.plans[:0], 0, 0
	for i := range s.positions {
		s.plans = append(s.plans, plan{position: int32(i)})
	}
}

// advance does one small piece of work.
func (s *Search) advance() {
	choosing := s.stage < len(s.members)
	switch {
	case s.cursor < len(s.plans) && choosing:
		s.cursor++
		s.extend(s.plans[s.cursor-1])
	case s.cursor < len(s.plans):
		s.cursor++
		s.follow(s.plans[s.cursor-1])
	case choosing:
		s.narrow()
		s.stage, s.cursor = s.stage+1, 0
	default:
		s.positions, s.following = s.following, s.positions[:0]
		s.depth++
		if len(s.positions) == 0 || s.deepEnough() {
			s.endPass()
		} else {
			s.beginRound()
		}
	}
}

// extend tries each order that the next member could add to p.
func (s *Search) extend(p plan) {
	member, from := s.members[s.stage], &s.positions[p.position].fight
	s.choices = from.Choices(member, s.choices[:0])
	if s.stage > 0 { // with this member holding, p has been tried already
		s.extended = append(s.extended, p)
		s.choices = slices.Delete(s.choices, 0, 1)
	}
	holding := p.score
	for _, order := range s.choices {
		order.Place = p.orders[member].Place
		p.orders[member] = order
		s.try(p)
		if s.scratch.Outcome() == world.Won && s.win(p) {
			return
		}
		// Until all have their orders, those of the rest may yet change how the round ends.
		if (s.scratch.Outcome() != world.Unfinished || s.hurt(&s.scratch) > 0) && s.stage+1 == len(s.members) {
			continue
		}
		p.score, p.hash = s.score(&s.scratch), s.scratch.Hash()
		if s.live {
			p.tiles, p.blocks = s.scratch.MapHash()
		}
		if order.Act == world.Hold {
			holding = p.score
		}
		// Most cues change nothing for now, and would crowd everything else out of the beam.
		if order.Pair == [2]uint8{} || p.score > holding {
			s.extended = append(s.extended, p)
		}
	}
}

func (s *Search) try(p plan) {
	s.scratch.CopyFrom(&s.positions[p.position].fight)
	s.nodes += 1 + s.scratch.Monsters()/crowd
	s.scratch.Resolve(p.orders, nil)
}

// follow makes a position of a finished plan.
func (s *Search) follow(p plan) {
	s.try(p)
	s.nodes += s.scratch.Reinforce()
	switch outcome := s.scratch.Outcome(); {
	case outcome == world.Won:
		s.win(p)
	case outcome == world.Unfinished && s.hurt(&s.scratch) == 0:
		s.trail = append(s.trail, link{s.positions[p.position].link, p.orders})
		s.following = append(s.following, position{fight: s.scratch, link: int32(len(s.trail) - 1)})
	}
}

// win takes note of a plan that has won the scratch fight, and reports whether that ended the pass.
func (s *Search) win(last plan) (ended bool) {
	line := func() Line {
		line := Line{last.orders}
		for at := s.positions[last.position].link; at >= 0; at = s.trail[at].previous {
			line = append(line, s.trail[at].orders)
		}
		slices.Reverse(line)
		return line
	}
	if s.hurt(&s.scratch) > 0 || slices.ContainsFunc(s.wishes, func(w wish) bool { return w.gap(&s.scratch) > 0 }) {
		return false
	}
	if s.survey != nil {
		s.nodes += nodesPerOutcome
		if s.survey.add(&s.scratch, line); s.best == nil || s.depth+1 < len(s.best) {
			s.best = line()
		}
		return false
	}
	s.best, s.improved = line(), true
	s.extended, s.following = s.extended[:0], s.following[:0]
	if s.done = len(s.best) == 1; !s.done {
		s.endPass()
	}
	return true
}
