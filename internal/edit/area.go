package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// Resize gives the map a new size, with the old map's north-west corner at
// offset. New cells are floor, and whatever falls off is dropped.
func Resize(l *world.Level, width, height int, offset world.Pos) {
	old := *l
	keep := func(p world.Pos) (world.Pos, bool) { return plus(p, offset), l.Contains(plus(p, offset)) }
	relocate(l, keep, func() {
		l.Width, l.Height = max(1, min(width, world.MaxSide)), max(1, min(height, world.MaxSide))
		l.Cells = make([]world.Cell, l.Width*l.Height)
		for p, cell := range old.All() {
			if to, kept := keep(p); kept {
				*l.At(to) = *cell
			}
		}
	})
}

// Move shifts an area so that its corner is at to, leaving floor behind, and
// gives where it now is. Its links stretch, and its monsters keep their turns.
func Move(l *world.Level, from Area, to world.Pos) Area {
	return transform(l, from, Area{to, from.Width, from.Height}, func(p world.Pos) world.Pos { return p }, func(d world.Dir) world.Dir { return d })
}

// Turn turns an area a quarter clockwise about its middle, and gives where it now is.
func Turn(l *world.Level, from Area) Area {
	shift := (from.Width - from.Height) / 2
	to := Area{world.Pos{X: from.X + shift, Y: from.Y - shift}, from.Height, from.Width}
	to.Pos = Area{Width: l.Width - to.Width + 1, Height: l.Height - to.Height + 1}.Nearest(to.Pos)
	return transform(l, from, to, func(p world.Pos) world.Pos { return world.Pos{X: from.Height - 1 - p.Y, Y: p.X} }, world.Dir.Right)
}

// Flip mirrors an area from east to west.
func Flip(l *world.Level, area Area) {
	transform(l, area, area, func(p world.Pos) world.Pos { return world.Pos{X: area.Width - 1 - p.X, Y: p.Y} }, mirror)
}

// transform lifts one area and lays it over another. place maps a cell counted
// from the corner of the first to one counted from the corner of the second.
func transform(l *world.Level, from, to Area, place func(world.Pos) world.Pos, turn func(world.Dir) world.Dir) Area {
	destination := func(p world.Pos) (world.Pos, bool) {
		if !from.Contains(p) {
			return p, !to.Contains(p)
		}
		p = plus(to.Pos, place(minus(p, from.Pos)))
		return p, l.Contains(p)
	}
	for i := range l.Encounters {
		if e := &l.Encounters[i]; len(e.Triggers) > 0 && from.Contains(e.Triggers[0]) {
			turnEncounter(e, turn)
		}
	}
	relocate(l, destination, func() {
		cells := from.Within(l).Cells()
		lifted := make([]world.Cell, len(cells))
		for i, p := range cells {
			lifted[i], *l.At(p) = *l.At(p), world.Cell{}
		}
		for i, p := range cells {
			if p, onMap := destination(p); onMap {
				for depth, t := range lifted[i] {
					l.At(p)[depth] = turnTile(t, turn)
				}
			}
		}
	})
	return to.Within(l)
}

func turnEncounter(e *world.Encounter, turn func(world.Dir) world.Dir) {
	if facing := max(e.Facing, world.North); turn(facing) != facing {
		e.Facing = turn(facing)
	}
	for i := range e.Waves {
		e.Waves[i].From = turnSides(e.Waves[i].From, turn)
	}
}

// relocate calls moveCells, and sends all that refers to a cell where that cell has gone.
func relocate(l *world.Level, destination func(world.Pos) (world.Pos, bool), moveCells func()) {
	hints, movedHints, tiles := hintTexts(l), map[world.Pos]string{}, l.Find(world.Hint)
	traps, cloners := l.Wiring()
	moveCells()
	for _, p := range tiles {
		text, own := hints[p]
		if to, kept := destination(p); kept && own {
			movedHints[to] = text
		}
	}
	if len(hints) > 0 {
		l.Hints = nil
	}
	setHintTexts(l, movedHints)
	l.Monsters, l.Jets = mapPlaces(l.Monsters, destination), mapLinks(l.Jets, destination)
	for i := range l.Encounters {
		e := &l.Encounters[i]
		e.Triggers, e.Targets = mapPlaces(e.Triggers, destination), mapPlaces(e.Targets, destination)
	}
	keepWiring(l, mapLinks(traps, destination), mapLinks(cloners, destination))
}

// keepWiring sets the links, but leaves to reading order a level that it serves,
// and any sequel level, since a C2M file has no other wiring.
func keepWiring(l *world.Level, traps, cloners []world.Link) {
	ownTraps, ownCloners := l.ReadingOrderWiring()
	for _, link := range slices.Concat(traps, cloners) {
		if !l.Linked && l.Dialect == world.ClassicDialect && !slices.Contains(ownTraps, link) && !slices.Contains(ownCloners, link) {
			l.Linked = true
		}
	}
	if l.Linked {
		l.Traps, l.Cloners = traps, cloners
	}
}

func mapPlaces(places []world.Pos, destination func(world.Pos) (world.Pos, bool)) (mapped []world.Pos) {
	for _, p := range places {
		if to, kept := destination(p); kept {
			mapped = append(mapped, to)
		}
	}
	return mapped
}

func mapLinks(links []world.Link, destination func(world.Pos) (world.Pos, bool)) (mapped []world.Link) {
	for _, link := range links {
		if ends := mapPlaces([]world.Pos{link.Button, link.Target}, destination); len(ends) == 2 {
			mapped = append(mapped, world.Link{Button: ends[0], Target: ends[1]})
		}
	}
	return mapped
}

// Copy gives an area as a small level, with the links, hints and encounters that lie in it.
func Copy(l *world.Level, area Area) *world.Level {
	clip := l.Clone()
	Resize(clip, area.Width, area.Height, minus(world.Pos{}, area.Pos))
	clip.Encounters = without(clip.Encounters, func(e world.Encounter) bool { return len(e.Triggers) == 0 })
	return clip
}

// Paste lays a copy over the map with its corner at to, and gives the area that it covers.
func Paste(l, clip *world.Level, to world.Pos) Area {
	area := Area{to, clip.Width, clip.Height}.Within(l)
	destination := func(p world.Pos) (world.Pos, bool) { return plus(p, to), l.Contains(plus(p, to)) }
	Clear(l, area.Cells())
	traps, cloners := l.Wiring()
	hints := hintTexts(l)
	for _, p := range area.Cells() {
		*l.At(p) = *clip.At(minus(p, to))
		if l.Dialect == world.ClassicDialect && clip.Dialect == world.SequelDialect {
			*l.At(p) = fitBlock(*l.At(p))
		}
	}
	setHintTexts(l, hints)
	for _, p := range clip.Find(world.Hint) {
		if at, onMap := destination(p); onMap && clip.HintAt(p) != l.HintAt(at) {
			SetHint(l, at, clip.HintAt(p))
		}
	}
	if l.Listed {
		l.Monsters = append(l.Monsters, mapPlaces(clip.MonsterOrder(), destination)...)
	}
	l.Jets = append(l.Jets, mapLinks(clip.Jets, destination)...)
	clipTraps, clipCloners := clip.Wiring()
	keepWiring(l, append(traps, mapLinks(clipTraps, destination)...), append(cloners, mapLinks(clipCloners, destination)...))
	for _, e := range clip.Encounters {
		e = e.Clone()
		e.Targets = mapPlaces(e.Targets, destination)
		if e.Triggers = mapPlaces(e.Triggers, destination); len(e.Triggers) > 0 {
			l.Encounters = append(l.Encounters, e)
		}
	}
	return area
}
