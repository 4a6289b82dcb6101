package fight

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// An Outcome is one way of winning a fight, and the fight as it ends.
type Outcome struct {
	Line Line
	End  *combat.Fight
}

// Bounds on a survey of outcomes.
const (
	MostOutcomes = 48
	// mostVariants is how many outcomes are kept that differ only in just where the leader and the survivors stand.
	mostVariants    = 3
	surveyRounds    = 16 // or as many as the goal needs
	nodesPerOutcome = 4  // what it costs to look at a win
)

// NewSurvey prepares a search that does not stop at a win, but looks for wins
// that leave the puzzle in different states. A frozen fight has only one, and is
// searched as NewSearch would.
func NewSurvey(f *combat.Fight, limit int) *Search {
	s := NewSearch(f, limit)
	if s.live {
		s.survey = &survey{variants: map[outcomeKind]int{}, known: map[string]int{}}
	}
	return s
}

// Outcomes surveys a fight to the end in one call.
func Outcomes(f *combat.Fight, limit int) []Outcome {
	s := NewSurvey(f, limit)
	s.Run(limit)
	return s.Outcomes()
}

// Outcomes lists the wins found so far that hand the puzzle different changes.
// Those that differ in tiles, blocks or the leader's side of a wall come first, shortest first.
func (s *Search) Outcomes() []Outcome {
	if s.survey == nil {
		if s.best == nil {
			return nil
		}
		return []Outcome{{s.best, s.best.From(&s.start)}}
	}
	found := slices.Clone(s.survey.found)
	slices.SortStableFunc(found, func(a, b rankedOutcome) int { return a.rank() - b.rank() })
	outcomes := make([]Outcome, min(len(found), MostOutcomes))
	for i := range outcomes {
		outcomes[i] = found[i].Outcome
	}
	return outcomes
}

type survey struct {
	found    []rankedOutcome
	known    map[string]int // the place in found, by the changes
	variants map[outcomeKind]int
	tilings  []uint64
}

// An outcomeKind is what the puzzle is most likely to turn on.
type outcomeKind struct {
	blocks    uint64
	refuge    world.Pos
	survivors int
}

type rankedOutcome struct {
	Outcome
	// novelty is 0 for the first with its tiles, 1 for the first of its kind, and 2 for a variant.
	novelty int
}

func (o rankedOutcome) rank() int { return o.novelty*(combat.MaxRounds+1) + len(o.Line) }

// add keeps a win if it is new, or shorter than its like. line is called only then.
func (s *survey) add(end *combat.Fight, line func() Line) {
	changes := end.Changes()
	changes.Leader.Facing = world.NoDir
	key := fmt.Sprint(changes)
	if i, ok := s.known[key]; ok {
		if end.Rounds() < s.found[i].End.Rounds() {
			s.found[i].Outcome = Outcome{line(), end.Clone()}
		}
		return
	}
	tiles, blocks := end.MapHash()
	kind := outcomeKind{blocks, end.Refuge(), len(changes.Joined)}
	novelty := min(1+s.variants[kind], 2)
	switch {
	case !slices.Contains(s.tilings, tiles):
		s.tilings, novelty = append(s.tilings, tiles), 0
	case s.variants[kind] == mostVariants, len(s.found) >= 4*MostOutcomes:
		return
	}
	s.variants[kind]++
	s.known[key] = len(s.found)
	s.found = append(s.found, rankedOutcome{Outcome{line(), end.Clone()}, novelty})
}
