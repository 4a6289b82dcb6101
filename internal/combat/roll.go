package combat

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/turtle"
	"marchingorder/internal/world"
)

// A Roll is how an encounter's dice fell: the roster of each wave.
type Roll [][]world.Foe

// String writes a roll as in "2 bug + 1 tank, then 3 ball".
func (r Roll) String() string {
	var waves []string
	for _, roster := range r {
		var troops []string
		for len(roster) > 0 {
			n := 1
			for n < len(roster) && roster[n] == roster[0] {
				n++
			}
			troops, roster = append(troops, fmt.Sprint(n, " ", roster[0])), roster[n:]
		}
		waves = append(waves, strings.Join(troops, " + "))
	}
	return strings.Join(waves, ", then ")
}

// RollDice rolls the dice of a level's nth encounter, from a stream of their
// own: nothing that the player does changes how they fall.
func RollDice(level *world.Level, n int, seed uint32) Roll {
	stream := mix(mix(1, uint64(seed)), uint64(n))
	chance := func(sides int) int {
		stream = mix(stream, 1)
		return int(stream >> 16 % uint64(sides))
	}
	var roll Roll
	for _, w := range level.Encounters[n].Waves {
		roll = append(roll, roster(w.Troops, w.PickOne, chance))
	}
	return roll
}

func roster(troops []world.Troop, pickOne bool, chance func(int) int) []world.Foe {
	var entries []turtle.Entry
	for _, t := range troops {
		entries = append(entries, turtle.Entry{Dice: t.Number.Count, Sides: t.Number.Sides, Plus: t.Number.Plus})
	}
	var foes []world.Foe
	for _, entry := range turtle.Roster(entries, pickOne, 0, chance) {
		foes = append(foes, troops[entry].Foe)
	}
	return foes
}

// Rolls lists the ways that an encounter's dice can fall, up to limit of them,
// and reports whether that is all.
func Rolls(e *world.Encounter, limit int) (rolls []Roll, all bool) {
	rolls = []Roll{nil}
	for _, w := range e.Waves {
		var rosters []Roll // each of one wave
		for _, foes := range rostersOf(w, limit+1) {
			rosters = append(rosters, Roll{foes})
		}
		rolls = product(rolls, rosters, limit+1)
	}
	return rolls[:min(limit, len(rolls))], len(rolls) <= limit
}

func rostersOf(w world.Wave, limit int) [][]world.Foe {
	rosters := [][]world.Foe{nil}
	for i, t := range w.Troops {
		fewest := roster(w.Troops[i:i+1], false, func(int) int { return 0 })
		most := roster(w.Troops[i:i+1], false, func(sides int) int { return sides - 1 })
		var sizes [][]world.Foe
		for n := len(fewest); n <= len(most); n++ {
			sizes = append(sizes, slices.Repeat([]world.Foe{t.Foe}, n))
		}
		if w.PickOne && i > 0 {
			rosters = append(rosters, sizes...)
		} else {
			rosters = product(rosters, sizes, limit)
		}
	}
	return rosters
}

// product joins each head to each tail, and stops at limit results.
func product[S ~[]E, E any](heads, tails []S, limit int) (joined []S) {
	for _, head := range heads {
		for _, tail := range tails {
			if len(joined) == limit {
				return joined
			}
			joined = append(joined, slices.Concat(head, tail))
		}
	}
	return joined
}
