package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// mirror swaps east and west.
func mirror(d world.Dir) world.Dir {
	if d == world.East || d == world.West {
		return d.Back()
	}
	return d
}

func turnSides(sides world.Sides, turn func(world.Dir) world.Dir) (turned world.Sides) {
	for _, d := range world.Compass() {
		if sides.Has(d) {
			turned |= turn(d).Side()
		}
	}
	return turned
}

// trackJoining gives the track with those two ends, if there is one.
func trackJoining(ends world.Sides) (world.Track, bool) {
	for track := range world.NumTracks {
		if track.Ends() == ends {
			return track, true
		}
	}
	return 0, false
}

// turnTile passes every direction in a tile through turn.
func turnTile(t world.Tile, turn func(world.Dir) world.Dir) world.Tile {
	switch t.Kind.Form() {
	case world.Tracked:
		old := t.Rails()
		rails := world.Rails{Points: old.Points, Entry: turn(old.Entry)}
		rails.Selected, _ = trackJoining(turnSides(old.Selected.Ends(), turn))
		for track := range world.NumTracks {
			if turned, _ := trackJoining(turnSides(track.Ends(), turn)); old.Has(track) {
				rails.Tracks |= 1 << turned
			}
		}
		return rails.Tile()
	case world.Plain, world.Numbered:
		return t
	default:
		t.Dir, t.Mod = turn(t.Dir), uint16(turnSides(t.Sides(), turn))|uint16(turnSides(t.Tunnels(), turn))<<4
		return t
	}
}

// Next gives a tile turned a quarter clockwise or, if it has no direction, its next variant.
func Next(t world.Tile, dialect world.Dialect) world.Tile {
	turned := turnTile(t, world.Dir.Right)
	if _, classic := turned.Code(); turned != t && (classic || dialect == world.SequelDialect) {
		return turned
	}
	if t.Kind == world.Block && t.Dir == world.NoDir && dialect == world.ClassicDialect {
		return t // with a facing it could not be pushed
	}
	variants := Variants(t.Kind, dialect)
	if i := slices.Index(variants, t); i >= 0 {
		return variants[(i+1)%len(variants)]
	}
	return t
}

// Variants lists the forms in which a kind is drawn, the usual one first. Wires
// and tracks are not among them, since they have tools of their own.
func Variants(kind world.Kind, dialect world.Dialect) (tiles []world.Tile) {
	add := func(dir world.Dir, mods ...int) {
		for _, mod := range mods {
			tiles = append(tiles, world.Tile{Kind: kind, Dir: dir, Mod: uint16(mod)})
		}
	}
	const n, e, s, w = int(world.SideNorth), int(world.SideEast), int(world.SideSouth), int(world.SideWest)
	switch form := kind.Form(); {
	case form == world.Facing, form == world.MayFace:
		if form == world.MayFace {
			add(world.NoDir, 0)
		}
		for _, d := range world.Compass() {
			add(d, 0)
		}
	case form == world.FacingArrows:
		add(world.North, n|e|s|w)
		add(world.North, span(0, n|e|s|w-1)...)
	case form == world.Arrows && dialect == world.SequelDialect:
		add(world.NoDir, 0, n, e, s, w)
	case form == world.Walled:
		add(world.NoDir, n, e, s, w, s|e)
	case form == world.Corner:
		add(world.NoDir, n|w, n|e, s|e, s|w)
	case form == world.Tracked:
		add(world.NoDir, 1<<world.TrackEW)
	case form == world.Numbered:
		add(world.NoDir, numbersOf(kind)...)
	default:
		add(world.NoDir, 0)
	}
	return tiles
}

func numbersOf(kind world.Kind) []int {
	const lastCode, firstArrow, lastLetter = 0x6F, 28, '_'
	switch kind {
	case world.Picture:
		return slices.DeleteFunc(span(0, lastCode), func(code int) bool { return world.Code(code).Tile().Kind != kind })
	case world.Letter:
		return append(span('A', lastLetter), span(firstArrow, 'A'-1)...)
	case world.GateCounter:
		return span(0, 9)
	}
	return span(0, 3)
}

func span(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
