// Package fight searches for a way to win a fight, and judges whether a fight is a good one.
package fight

import (
	"cmp"
	"slices"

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
	firstWidth = 16
	crowd      = 10 // monsters that make a round count for one node more
	widening   = 4
	lastWidth  = 4096 // which bounds a search's memory
)

// A Line is the orders for a fight, one set for each round.
type Line []world.Orders

// Wins reports whether playing the line from f would win. It leaves f alone.
func (l Line) Wins(f *combat.Fight) bool {
	f = f.Clone()
	for _, orders := range l {
		f.Play(orders, nil)
	}
	return f.Outcome() == world.Won
}

// A Search is a beam search that starts again, wider, for as long as that helps.
//
// Four members have thousands of sets of orders between them, so each round's
// are chosen one member at a time, in turn order, with the rest holding, and the
// beam is cut after each. The result depends on the limit, but not on how the
// work is shared between calls of Run.
type Search struct {
	start        combat.Fight
	members      []int // in turn order
	nodes, limit int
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
	seen    map[uint64]bool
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
	hash     uint64 // of where it leads
}

// NewSearch prepares to look for a win from f, within limit nodes.
func NewSearch(f *combat.Fight, limit int) *Search {
	s := &Search{limit: limit, seen: map[uint64]bool{}, done: f.Outcome() != world.Unfinished}
	s.start.CopyFrom(f)
	s.members = slices.DeleteFunc(f.TurnOrder(), func(id int) bool { return id >= f.PartySize() })
	s.beginPass(firstWidth)
	return s
}

// Solve searches to the end in one call.
func Solve(f *combat.Fight, limit int) (line Line, found bool) {
	s := NewSearch(f, limit)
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
}

func (s *Search) endPass() {
	if !s.narrowed || s.width == lastWidth || s.best != nil && !s.improved {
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
		if len(s.positions) == 0 || s.best != nil && s.depth+1 >= len(s.best) {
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
	for _, order := range s.choices {
		p.orders[member] = order
		s.try(p)
		if s.scratch.Outcome() == world.Won {
			s.win(p)
			return
		}
		// A member who is lost so far may yet be saved by the orders of the rest.
		if s.scratch.Outcome() != world.Lost || s.stage+1 < len(s.members) {
			p.score, p.hash = score(&s.scratch), s.scratch.Hash()
			s.extended = append(s.extended, p)
		}
	}
}

func (s *Search) try(p plan) {
	s.scratch.CopyFrom(&s.positions[p.position].fight)
	s.nodes += 1 + s.scratch.Monsters()/crowd
	s.scratch.Resolve(p.orders, nil)
}

// narrow keeps the best plans that lead to different places.
func (s *Search) narrow() {
	slices.SortStableFunc(s.extended, func(a, b plan) int { return cmp.Compare(b.score, a.score) })
	clear(s.seen)
	s.plans = s.plans[:0]
	for _, p := range s.extended {
		// Until all have their orders, plans from different positions have different futures.
		key := p.hash
		if s.stage+1 < len(s.members) {
			key += uint64(p.position)
		}
		if s.seen[key] {
			continue
		}
		if len(s.plans) == s.width {
			s.narrowed = true
			break
		}
		s.seen[key] = true
		s.plans = append(s.plans, p)
	}
	s.extended = s.extended[:0]
}

// follow makes a position of a finished plan.
func (s *Search) follow(p plan) {
	s.try(p)
	s.nodes += s.scratch.Reinforce()
	switch s.scratch.Outcome() {
	case world.Won:
		s.win(p)
	case world.Unfinished:
		s.trail = append(s.trail, link{s.positions[p.position].link, p.orders})
		s.following = append(s.following, position{fight: s.scratch, link: int32(len(s.trail) - 1)})
	}
}

func (s *Search) win(last plan) {
	line := Line{last.orders}
	for at := s.positions[last.position].link; at >= 0; at = s.trail[at].previous {
		line = append(line, s.trail[at].orders)
	}
	slices.Reverse(line)
	s.best, s.improved = line, true
	s.extended, s.following = s.extended[:0], s.following[:0]
	if len(line) == 1 {
		s.done = true
		return
	}
	s.endPass()
}

// score says how good a position looks.
func score(f *combat.Fight) int32 {
	t := f.Tally()
	points := 90*t.PartyHP - 40*t.Wounded - 100*t.FoeHP - 40*t.Monsters - 15*t.Threats + 10*t.NearSpell - 2*t.Gap
	if f.Outcome() == world.Lost {
		points -= 300
	}
	return int32(points)
}
