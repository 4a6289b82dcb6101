package edit

import (
	"slices"

	"marchingorder/internal/world"
)

func showsMonster(c *world.Cell) bool { return c[0].Kind.IsClassicMonster() }

func belongsOnList(c *world.Cell) bool { return showsMonster(c) && !c.Has(world.CloneMachine) }

// MoveMonster moves an entry of the MS list to another place on it.
func MoveMonster(l *world.Level, from, to int) {
	if order := l.MonsterOrder(); from != to && min(from, to) >= 0 && max(from, to) < len(order) {
		l.Monsters, l.Listed = Reorder(order, from, to), true
	}
}

// ListMonster puts the monster at p at the end of the MS list, unless it is on it.
func ListMonster(l *world.Level, p world.Pos) {
	if order := l.MonsterOrder(); showsMonster(l.At(p)) && !slices.Contains(order, p) {
		l.Monsters, l.Listed = slices.Concat(order, []world.Pos{p}), true
	}
}

// UnlistMonster takes an entry off the MS list, so that its monster stands still.
func UnlistMonster(l *world.Level, entry int) {
	if order := l.MonsterOrder(); entry >= 0 && entry < len(order) {
		l.Monsters, l.Listed = append([]world.Pos(nil), slices.Delete(order, entry, entry+1)...), true
	}
}

// ListByReadingOrder drops the written MS list.
func ListByReadingOrder(l *world.Level) { l.Monsters, l.Listed = nil, false }

// LeftOff lists the monsters that the written MS list omits.
func LeftOff(l *world.Level) (missing []world.Pos) {
	listed := map[world.Pos]bool{}
	for _, p := range l.MonsterOrder() {
		listed[p] = true
	}
	for p, cell := range l.All() {
		if belongsOnList(cell) && !listed[p] {
			missing = append(missing, p)
		}
	}
	return missing
}
