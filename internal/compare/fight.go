package compare

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/explain"
	"marchingorder/internal/world"
)

// partingInFight finds the first difference that a round leaves between two fights:
// in a fighter, in where one has aimed, or in the map. It gives nil if there is none.
func (c *Comparison) partingInFight(sides [2]int, rounds [2]round) *Parting {
	pictures := [2]*combat.Picture{rounds[0].after.Picture(), rounds[1].after.Picture()}
	p := &Parting{
		Sides: sides, Moment: c.now, Since: c.now, Move: c.moveAt(c.now), Round: rounds[0].before.Rounds() + 1,
		Actors: [2]int{NoActor, NoActor},
	}
	names := c.titles(sides)
	say := func(subject string, does [2]string) *Parting {
		p.Text = fmt.Sprintf("The %s %s under %s, but %s under %s.", subject, does[0], names[0], does[1], names[1])
		return p
	}
	for id := range min(len(pictures[0].Fighters), len(pictures[1].Fighters)) {
		both := [2]combat.Fighter{pictures[0].Fighters[id], pictures[1].Fighters[id]}
		if x, y := both[0], both[1]; x.HP != y.HP || x.HP > 0 && x.Pos != y.Pos {
			if p.From, p.To = x.Pos, [2]world.Pos{x.Pos, y.Pos}; id < rounds[0].before.Fighters() {
				p.From = rounds[0].before.Fighter(id).Pos
			}
			p.Why = reasonInFight(id, rounds, names)
			return say(x.String(), [2]string{fate(x, y), fate(y, x)})
		}
	}
	for id, a := range pictures[0].Fighters {
		if aims := [2][]world.Pos{pictures[0].Aims[id], pictures[1].Aims[id]}; !slices.Equal(aims[0], aims[1]) {
			p.From, p.To, p.Why = a.Pos, [2]world.Pos{a.Pos, a.Pos}, "It aims on its own turn, which comes at another point of the round."
			return say(a.String(), [2]string{aimWords(aims[0], aims[1]), aimWords(aims[1], aims[0])})
		}
	}
	changed := slices.Concat(slices.Collect(maps.Keys(pictures[0].Changed)), slices.Collect(maps.Keys(pictures[1].Changed)))
	slices.SortFunc(changed, func(a, b world.Pos) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	for _, at := range changed {
		if pictures[0].Ground(at) != pictures[1].Ground(at) {
			p.From, p.To = at, [2]world.Pos{at, at}
			return say("cell at "+at.String(), [2]string{groundWords(pictures[0], at), groundWords(pictures[1], at)})
		}
	}
	return nil
}

// fate says how a fighter differs from its other self.
func fate(a, other combat.Fighter) string {
	switch {
	case a.HP == 0:
		return "falls"
	case a.HP != other.HP:
		return fmt.Sprintf("has %d of %d hearts", a.HP, a.MaxHP())
	}
	return "ends at " + a.Pos.String()
}

func aimWords(cells, others []world.Pos) string {
	if len(cells) == 0 {
		return "has not aimed"
	}
	own := max(slices.IndexFunc(cells, func(p world.Pos) bool { return !slices.Contains(others, p) }), 0)
	return "aims at " + cells[own].String()
}

func groundWords(picture *combat.Picture, at world.Pos) string {
	cell, _ := picture.Cell(at)
	return "is " + explain.Name(cell[0].Kind)
}

// reasonInFight says why a fighter fares differently, if the reason is a plain one.
func reasonInFight(id int, rounds [2]round, names [2]string) string {
	// The puzzle's clocks are out of phase, so its monsters may be drafted a step apart.
	for other := range min(rounds[0].before.Fighters(), rounds[1].before.Fighters()) {
		here, drafted := rounds[0].before.DraftedFrom(other)
		if there, alsoDrafted := rounds[1].before.DraftedFrom(other); drafted && alsoDrafted && here != there {
			return fmt.Sprintf("The %v was drafted from the puzzle at %v under %s, and at %v under %s.",
				rounds[0].before.Fighter(other), here, names[0], there, names[1])
		}
	}
	for i, r := range rounds {
		if shooter, hit := r.hitByAim(id); hit {
			if _, alike := rounds[1-i].hitByAim(id); !alike {
				return fmt.Sprintf("Under %s it is where the %v has aimed when that attacks.", names[i], r.after.Fighter(shooter))
			}
		}
	}
	return ""
}

// hitByAim gives the monster whose aimed attack hurts a fighter in the round, if any does.
func (r round) hitByAim(id int) (shooter int, hit bool) {
	fired := map[int]bool{}
	for _, h := range r.timeline.Happenings {
		if fired[h.Who] = fired[h.Who] || h.Kind == combat.Fired; h.Kind == combat.Hurt && h.Who == id && fired[h.By] {
			return h.By, true
		}
	}
	return 0, false
}
