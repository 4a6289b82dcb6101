package route

import (
	"errors"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

// A fightPlan is what a route says of a fight: its first rounds, and what it must leave behind.
type fightPlan struct {
	rounds fight.Line
	wants  []fight.Want
}

const wantPrefix = "leave:"

func isFightWord(word string) bool {
	return strings.HasPrefix(word, "[") || strings.HasPrefix(word, wantPrefix)
}

// addFightWord adds a round or a want to the fight that the route's last action begins.
func (r Route) addFightWord(word string) error {
	if len(r) == 0 {
		return errors.New("it must follow the move that begins the fight")
	}
	last := &r[len(r)-1]
	if last.fight == nil {
		last.fight = &fightPlan{}
	}
	if text, isWant := strings.CutPrefix(word, wantPrefix); isWant {
		want, err := fight.ParseWant(text)
		last.fight.wants = append(last.fight.wants, want)
		return err
	}
	orders, ok := world.ParseOrders(word)
	if !ok {
		return errors.New("a round is written as [N,*E,.] is")
	}
	last.fight.rounds = append(last.fight.rounds, orders)
	return nil
}

// fights finds the lines for a route's fights, and remembers them.
type fights struct {
	plan      *fightPlan // for the fight that follows wonBefore wins
	wonBefore int
	lines     map[plannedFight]fight.Line // nil for one that was not won
	surveys   map[uint64][]fight.Outcome
	// choices has, by encounter, which of a survey's outcomes to take, from 1. Otherwise it is the shortest win.
	choices map[int]int
	lost    bool // a fight was not won, or had no such outcome
}

type plannedFight struct {
	hash uint64
	plan *fightPlan
}

// surveyNodes is the work that goes into listing one fight's outcomes.
const surveyNodes = fight.ThoroughNodes / 2

func newFights() fights {
	return fights{lines: map[plannedFight]fight.Line{}, surveys: map[uint64][]fight.Outcome{}, choices: map[int]int{}}
}

// line gives the orders that win the run's fight, or nil.
func (fs *fights) line(run *play.Run) fight.Line {
	f := run.Fight()
	key := plannedFight{hash: f.Hash()}
	if run.FightsWon() == fs.wonBefore {
		key.plan = fs.plan
	}
	if choice := fs.choices[run.Encounter()]; choice > 0 && key.plan == nil {
		outcomes, known := fs.surveys[key.hash]
		if !known {
			outcomes = fight.Outcomes(f, surveyNodes)
			fs.surveys[key.hash] = outcomes
		}
		if choice > len(outcomes) {
			return nil
		}
		return outcomes[choice-1].Line
	}
	line, known := fs.lines[key]
	if !known {
		line = key.plan.solve(f)
		fs.lines[key] = line
	}
	return line
}

// solve plays the plan's rounds, and has the solver finish. A nil plan leaves it all to the solver.
func (p *fightPlan) solve(f *combat.Fight) fight.Line {
	if p == nil {
		p = &fightPlan{}
	}
	after := p.rounds.From(f)
	rest, found := fight.Solve(after, fight.ThoroughNodes, p.wants...)
	if !found {
		return nil
	}
	return slices.Concat(p.rounds[:after.Rounds()], rest)
}

// mostChoosing is the widest search in which other outcomes of fights are tried.
const mostChoosing = 6

// followChoosing follows a route and, where it sticks after a live fight, tries
// that fight's other outcomes. It keeps the one that gets furthest.
func (t *timer) followChoosing(r Route, start *play.Run) (*state, *StuckError) {
	won, stuck := t.follow(r, start)
	for tried := map[int]bool{}; won == nil && t.width <= mostChoosing && stuck.Run.FightsWon() > 0; {
		n := stuck.Run.Encounter()
		if tried[n] || start.Level().Encounters[n].Field != world.LiveField || stuck.planned {
			break
		}
		tried[n] = true
		best := t.choices[n]
		for t.choices[n] = 1; t.choices[n] <= fight.MostOutcomes && won == nil; t.choices[n]++ {
			var further *StuckError
			if won, further = t.follow(r, start); won != nil || further.Done > stuck.Done {
				stuck, best = further, t.choices[n]
			}
		}
		t.choices[n] = best
	}
	return won, stuck
}
