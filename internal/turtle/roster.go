package turtle

import "slices"

// An Entry is a number of monsters of one kind: Dice dice of Sides sides, plus Plus.
type Entry struct{ Dice, Sides, Plus int }

// Roster counts an encounter's monsters (T6), and gives for each the index of
// its entry. Those that would not fit beside the combatants already present are
// cut from the end. chance(n) gives a number from 0 to n-1.
func Roster(entries []Entry, pickOne bool, present int, chance func(n int) int) []int {
	first, last := 0, len(entries)
	if pickOne && last > 0 {
		first = chance(last)
		last = first + 1
	}
	var roster []int
	for i := first; i < last; i++ {
		room := MaxCombatants - present - len(roster)
		for range min(max(entries[i].roll(chance), 1), room) {
			roster = append(roster, i)
		}
	}
	return roster
}

func (e Entry) roll(chance func(n int) int) int {
	total := e.Plus
	for die := 0; die < e.Dice && e.Sides > 0 && total < MaxCombatants; die++ {
		total += 1 + chance(e.Sides)
	}
	return total
}

// An Approach is the set of directions that monsters come from: bit d for
// Direction d.
type Approach uint8

// Two approaches depend on the way the party faces.
const (
	InFront Approach = 0
	Any     Approach = 1<<NumDirections - 1
)

// From gives the approach from the given directions.
func From(directions ...Direction) (a Approach) {
	for _, d := range directions {
		a |= 1 << d
	}
	return a
}

// Cycle gives the order in which directions are dealt to, over and over (T7).
// It runs clockwise from just after a direction that is left out.
func (a Approach) Cycle(facing Direction) []Direction {
	switch a &= Any; a {
	case InFront:
		return []Direction{facing}
	case Any:
		return []Direction{facing, facing.Toward(Right), facing.Toward(Backward), facing.Toward(Left)}
	}
	all := []Direction{North, East, South, West}
	absent := func(d Direction) bool { return a&From(d) == 0 }
	start := slices.IndexFunc(all, func(d Direction) bool { return !absent(d) && absent(d.Toward(Left)) })
	return slices.DeleteFunc(slices.Concat(all[start:], all[:start]), absent)
}
