package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// fits reports whether a could be put one cell further in dir, water or not.
func (f *Fight) fits(a *fighter, dir world.Dir) bool {
	if a.is(held) || f.field.thinWalls[a.shape].bar(a.at, dir) {
		return false
	}
	to, ground := a.at.step(dir), &f.admits[a.role.gait()]
	for _, offset := range a.shape.offsets() {
		if c := to + offset; !a.shape.covers(a.at, c) && (!ground.has(c) || f.taken.has(c)) {
			return false
		}
	}
	return true
}

// roomBeyond reports whether a small fighter could come out of from, going in dir.
func (f *Fight) roomBeyond(a *fighter, from cell, dir world.Dir) bool {
	to := from.step(dir)
	return !f.field.parted(from, dir) && f.admits[a.role.gait()].has(to) && !f.taken.has(to)
}

// ahead gives the next cell in dir, and whether a blow or a bolt can get into it.
func (f *Fight) ahead(c cell, dir world.Dir) (next cell, open bool) {
	next = c.step(dir)
	return next, !f.field.parted(c, dir) && (f.open().has(next) || f.fighterAt(next) != Nobody)
}

// meet gives whoever stands next to from in dir. A monster or block that has only claimed
// that cell is met as it comes, and makes its move at once: otherwise a leader who acts
// last, as under Lynx, could never shove without first being struck.
func (f *Fight) meet(from cell, dir world.Dir) int {
	c := from.step(dir)
	if f.field.parted(from, dir) || !f.taken.has(c) {
		return Nobody
	}
	for id := f.party; id < int(f.numFighters); id++ {
		if a := &f.fighters[id]; a.claim != world.NoDir && a.shape.covers(a.at.step(a.claim), c) && !a.shape.covers(a.at, c) {
			f.moveEarly(id)
			break
		}
	}
	return f.fighterAt(c)
}

// moveEarly makes at once the move that a fighter has claimed.
func (f *Fight) moveEarly(id int) {
	a, how := &f.fighters[id], Stepped
	if a.slide != world.NoDir {
		how = Slid
	}
	f.jump(id, a.claim, how)
}

// unclaim makes a give up the step that it has chosen but not begun.
func (f *Fight) unclaim(a *fighter) {
	if a.claim != world.NoDir {
		a.shape.erase(a.at.step(a.claim), &f.taken)
		a.shape.stamp(a.at, &f.taken)
		a.claim = world.NoDir
	}
}

// leave gives up a fighter's cell for the next one in dir.
func (f *Fight) leave(id int, dir world.Dir, walking bool) {
	a := &f.fighters[id]
	if a.has(world.Trailing) && walking {
		f.kindle(id, a.at)
	}
	a.shape.erase(a.at, &f.taken)
	a.at, a.claim, a.heading = a.at.step(dir), world.NoDir, dir
	a.shape.stamp(a.at, &f.taken)
}

func (f *Fight) kindle(id int, c cell) {
	f.flames[FlameRounds-1].add(c)
	f.note(Kindled, id, c, c, FlameRounds)
}

// jump makes a whole move at once. how is Stepped, Slid or Pushed.
func (f *Fight) jump(id int, dir world.Dir, how HappeningKind) {
	a := &f.fighters[id]
	from := a.at
	if how != Pushed {
		a.facing = dir
	}
	f.leave(id, dir, how == Stepped)
	f.note(how, id, from, a.at, 0)
	f.arrive(id, from, dir)
}

// push moves a fighter at rest against its will, if there is room. It is at
// once under every ruleset, and replaces any step that the fighter had chosen.
func (f *Fight) push(id int, dir world.Dir) bool {
	a := &f.fighters[id]
	if a.hp == 0 || a.remaining > 0 {
		return false
	}
	f.unclaim(a)
	if f.ram(id, dir) || !f.fits(a, dir) {
		return false
	}
	f.jump(id, dir, Pushed)
	return true
}

// hurl is a push that hurts a monster if there is no room.
func (f *Fight) hurl(id int, dir world.Dir) {
	if a := &f.fighters[id]; a.remaining == 0 && !f.push(id, dir) && a.role == monster {
		f.harm(id, 1, ByCrash)
	}
}

// ram reports whether the fighter is a block that has run into a monster, and hurt it.
func (f *Fight) ram(id int, dir world.Dir) bool {
	a := &f.fighters[id]
	if a.role != block || a.is(held) {
		return false
	}
	victim := f.meet(a.at, dir)
	if !f.plays(victim, monster) {
		return false
	}
	f.noteToward(Bumped, id, dir, 1)
	f.harm(victim, 1, ByBlock)
	return true
}

// slideOn gives the way that a slide goes on, or stops it at an obstacle.
func (f *Fight) slideOn(id int) world.Dir {
	a := &f.fighters[id]
	f.blame(id)
	if f.ram(id, a.slide) || !f.fits(a, a.slide) {
		f.setSlide(id, world.NoDir)
		f.checkWon()
	}
	return a.slide
}

// setSlide also keeps the slip list, which under MS is in the order of joining.
func (f *Fight) setSlide(id int, dir world.Dir) {
	a := &f.fighters[id]
	was, is := a.slide != world.NoDir, dir != world.NoDir
	a.slide = dir
	switch {
	case !f.traits.SlipList || was == is:
	case is:
		f.slip[f.numSlipping] = uint8(id)
		f.numSlipping++
	default:
		at := slices.Index(f.slip[:f.numSlipping], uint8(id))
		copy(f.slip[at:], f.slip[at+1:f.numSlipping])
		f.numSlipping--
	}
}
