package compare

import (
	"fmt"
	"slices"

	"marchingorder/internal/explain"
	"marchingorder/internal/world"
)

// NoActor stands for a creature whose ID is not known.
const NoActor = -1

// A Parting is the first thing that two sides do differently.
type Parting struct {
	Sides  [2]int
	Moment int // the first at which it can be seen
	Since  int // when the earlier of the two set off from From
	Move   int // counted from 1, in fifths of a second on the clock
	Round  int // if it is in a fight; otherwise 0
	Who    world.Kind
	// From is where the creature was, and To where it gets under each side.
	// Where it dies, or does nothing, To is From.
	From world.Pos
	To   [2]world.Pos
	// Actors holds its ID under each side, or NoActor where it is the player or did nothing.
	Actors [2]int
	Text   string // what happens, in a sentence
	Why    string // the reason, if it is a plain one
}

// partingAt describes two steps that should be the same, of which one may be missing.
func (c *Comparison) partingAt(moment int, sides [2]int, steps [2]*step) *Parting {
	first := steps[0]
	if first == nil {
		first = steps[1]
	}
	p := &Parting{Sides: sides, Moment: moment, Since: moment, Move: c.moveAt(moment), Who: first.who, From: first.from}
	subject := fmt.Sprintf("The %s at %v", explain.Name(first.who), first.from)
	if first.from == nowhere {
		subject, p.From = "A "+explain.Name(first.who), first.to
	}
	var does [2]string
	for i, s := range steps {
		if p.To[i], p.Actors[i], does[i] = p.From, NoActor, "does not"; s != nil {
			does[i], p.Since = s.words(), min(p.Since, s.moment)
		}
		if s != nil && s.to != nowhere {
			p.To[i], p.Actors[i] = s.to, s.id
		}
	}
	names := c.titles(sides)
	if steps[0] == nil {
		does, names = [2]string{does[1], does[0]}, [2]string{names[1], names[0]}
	}
	p.Text = fmt.Sprintf("%s %s under %s, but %s under %s.", subject, does[0], names[0], does[1], names[1])
	p.Why = c.reason(p)
	return p
}

func (c *Comparison) moveAt(moment int) int {
	return (max(int(c.moments[moment].time), 1)-1)/framesPerMove + 1
}

func (c *Comparison) titles(sides [2]int) [2]string {
	return [2]string{c.Sides[sides[0]].Rules().Title(), c.Sides[sides[1]].Rules().Title()}
}

func (s *step) words() string {
	switch d := between(s.from, s.to); {
	case s.outcome == world.Won:
		return "wins"
	case s.to == nowhere:
		return "dies"
	case s.from != nowhere && d != world.NoDir:
		return "goes " + d.Name()
	}
	return "reaches " + s.to.String()
}

func (c *Comparison) reason(p *Parting) string {
	written := c.Sides[p.Sides[0]].Rules().Traits().WrittenList || c.Sides[p.Sides[1]].Rules().Traits().WrittenList
	switch faults := explain.FaultsOf(c.Sides[0].Level()); {
	case written && slices.Contains(faults.Unlisted, p.From):
		return "It is not on the list that MS reads."
	case written && slices.Contains(faults.Repeated, p.From):
		return "It is twice on the list that MS reads."
	case p.Who == world.Blob || p.Who == world.Walker:
		return "It moves by chance, and each ruleset has its own dice."
	}
	for _, i := range p.Sides {
		// One or two are only waiting for the player's move to end.
		if side := c.Sides[i]; len(side.moves) > 2 {
			return fmt.Sprintf("The drummer has fallen %d moves behind under %s.", len(side.moves), side.Rules().Title())
		}
	}
	return ""
}
