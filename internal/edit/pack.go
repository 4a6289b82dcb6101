package edit

import (
	"maps"
	"slices"

	"marchingorder/internal/turtle"
	"marchingorder/internal/world"
)

// Room makes a new level for a pack: a walled room that can be played at once.
func Room(pack *world.Pack) *world.Level {
	const width, height = 17, 13
	l := world.NewLevel(width, height)
	l.Title, l.Author, l.Ability, l.MadeFor = "Untitled", pack.Author, pack.Ability, world.MainRulesets()
	Brush{Tile: world.Tile{Kind: world.Wall}}.Paint(l, Whole(l).Edge())
	*l.At(world.Pos{X: 2, Y: height / 2}) = world.Stack(world.Tile{Kind: world.Player, Dir: world.South})
	*l.At(world.Pos{X: width - 3, Y: height / 2}) = world.Stack(world.Tile{Kind: world.Exit})
	return l
}

// AddLevel puts a new room after the open level, for the same rulesets, and opens it.
func (d *Document) AddLevel() {
	l := Room(d.pack)
	l.Chapter = d.Level().Chapter
	SetRulesets(l, d.Level().Intended())
	d.Insert("Add a level", l)
}

// DuplicateLevel puts a copy of the open level after it, and opens it.
func (d *Document) DuplicateLevel() {
	l := d.Level().Clone()
	l.Title, l.Password = l.Title+" (copy)", ""
	d.Insert("Duplicate a level", l)
}

// Insert puts levels after the open one, and opens the first of them.
func (d *Document) Insert(name string, levels ...*world.Level) {
	d.arrange(name, slices.Insert(slices.Clone(d.pack.Levels), d.open+1, levels...), d.open+1)
}

// DeleteLevel removes the open level. A new room takes the place of the last one left.
func (d *Document) DeleteLevel() {
	levels := slices.Delete(slices.Clone(d.pack.Levels), d.open, d.open+1)
	if len(levels) == 0 {
		levels = append(levels, Room(d.pack))
	}
	d.arrange("Delete a level", levels, d.open)
}

// MoveLevel moves the open level to another place in the pack.
func (d *Document) MoveLevel(to int) {
	if to >= 0 && to < len(d.pack.Levels) && to != d.open {
		d.arrange("Move a level", Reorder(d.pack.Levels, d.open, to), to)
	}
}

// arrange numbers the levels by their new places.
func (d *Document) arrange(name string, levels []*world.Level, open int) {
	d.EditPack(name, func(p *world.Pack) {
		if p.LastLevel != 0 {
			p.LastLevel = slices.Index(levels, p.Level(p.LastLevel)) + 1
		}
		for i, l := range levels {
			if l.Number != i+1 {
				renumbered := *l
				renumbered.Number, levels[i] = i+1, &renumbered
			}
		}
		p.Levels = levels
	})
	d.Open(open)
}

// Replace takes another pack in place of this one, as when its file has changed.
func (d *Document) Replace(name string, pack *world.Pack) {
	d.EditPack(name, func(p *world.Pack) { *p = *editable(pack) })
}

// SetScript changes the CombatPlacement script that the open level uses at a
// distance. If the level follows its pack, the pack and its other followers change too.
func (d *Document) SetScript(distance world.Distance, source string) {
	old := d.Level().Ability
	ability := maps.Clone(old)
	if len(ability) == 0 {
		// An ability with gaps would fall back on defaults made for far larger maps (T10).
		ability = world.Ability(turtle.SmallRooms())
	}
	ability[distance.ScriptName()] = source
	d.EditPack("Edit the pack's script", func(p *world.Pack) {
		shared := maps.Equal(old, p.Ability)
		if shared {
			p.Ability = ability
		}
		for i, l := range p.Levels {
			if i == d.open || shared && l.Problem == nil && maps.Equal(l.Ability, old) {
				follower := *l
				follower.Ability, follower.Solutions = ability, slices.Clone(l.Solutions)
				dateSolutions(&follower, l)
				p.Levels[i] = &follower
			}
		}
	})
}

// Reorder gives a copy of list with one item moved to another place.
func Reorder[T any](list []T, from, to int) []T {
	return slices.Insert(slices.Delete(slices.Clone(list), from, from+1), to, list[from])
}

// SetRulesets says what a level is made for. A level for Steam alone takes the
// sequel's dialect, and any other the classic one.
func SetRulesets(l *world.Level, rulesets []world.Ruleset) {
	l.MadeFor = slices.Sorted(slices.Values(rulesets))
	if slices.Equal(rulesets, []world.Ruleset{world.Steam}) {
		l.Dialect = world.SequelDialect
	} else if l.Dialect == world.SequelDialect {
		l.Dialect = world.ClassicDialect
		for _, cell := range l.All() {
			*cell = fitBlock(*cell)
		}
	}
}
