package edit

import (
	"fmt"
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

// DuplicateLevels puts copies of the levels at some places after the last of them,
// and opens the first copy. Places, here and below, are in rising order.
func (d *Document) DuplicateLevels(places ...int) {
	copies, _ := split(d.pack.Levels, places)
	for i, l := range copies {
		copies[i] = l.Clone()
		copies[i].Title, copies[i].Password = l.Title+" (copy)", ""
	}
	after := places[len(places)-1] + 1
	d.arrange("Duplicate "+LevelCount(len(places)), slices.Insert(slices.Clone(d.pack.Levels), after, copies...), after)
}

// LevelCount gives "a level" or "3 levels".
func LevelCount(n int) string {
	if n == 1 {
		return "a level"
	}
	return fmt.Sprint(n, " levels")
}

// Insert puts levels after the open one, and opens the first of them.
func (d *Document) Insert(name string, levels ...*world.Level) {
	d.arrange(name, slices.Insert(slices.Clone(d.pack.Levels), d.open+1, levels...), d.open+1)
}

// DeleteLevels removes the levels at some places. If none is left, a new room is made.
func (d *Document) DeleteLevels(places ...int) {
	_, levels := split(d.pack.Levels, places)
	if len(levels) == 0 {
		levels = append(levels, Room(d.pack))
	}
	d.arrange("Delete "+LevelCount(len(places)), levels, places[0])
}

// MoveLevels gathers the levels at some places into a run that starts at another,
// or as near to it as fits. It opens the first of them, and gives its place.
func (d *Document) MoveLevels(to int, places ...int) int {
	levels := Gather(d.pack.Levels, places, to)
	to = max(0, min(to, len(levels)-len(places)))
	if !slices.Equal(levels, d.pack.Levels) {
		d.arrange("Move "+LevelCount(len(places)), levels, to)
	}
	return to
}

// Gather gives a copy of list in which the items at some places make a run that
// starts at another, or as near to it as fits.
func Gather[T any](list []T, places []int, to int) []T {
	picked, rest := split(list, places)
	return slices.Insert(rest, max(0, min(to, len(rest))), picked...)
}

func split[T any](list []T, places []int) (picked, rest []T) {
	for i, item := range list {
		if _, found := slices.BinarySearch(places, i); found {
			picked = append(picked, item)
		} else {
			rest = append(rest, item)
		}
	}
	return picked, rest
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
func Reorder[T any](list []T, from, to int) []T { return Gather(list, []int{from}, to) }

// SetRulesets says what a level is made for. A level for Steam alone takes the
// sequel's dialect. Any other takes the classic one, unless that would cost a
// block its facing: the classic rules play a sequel level's blocks as they are.
func SetRulesets(l *world.Level, rulesets []world.Ruleset) {
	l.MadeFor = slices.Sorted(slices.Values(rulesets))
	if OnlySequel(rulesets) {
		l.Dialect = world.SequelDialect
	} else if !slices.ContainsFunc(l.Cells, func(c world.Cell) bool { return fitBlock(c) != c }) {
		l.Dialect = world.ClassicDialect
	}
}

// OnlySequel reports whether all the rulesets have the sequel's tiles, wires and tracks.
func OnlySequel(rulesets []world.Ruleset) bool {
	return !slices.ContainsFunc(rulesets, func(r world.Ruleset) bool { return !r.Traits().Sequel })
}
