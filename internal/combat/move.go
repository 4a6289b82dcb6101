package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// fits reports whether a could be put one cell further in dir, water or not.
func (f *Fight) fits(a *fighter, dir world.Dir) bool {
	to := a.at.step(dir)
	for _, offset := range a.shape.offsets() {
		if c := to + offset; !a.shape.covers(a.at, c) && (!f.open().has(c) || f.taken.has(c)) {
			return false
		}
	}
	return true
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
	if a.trait == fiery && walking {
		f.flames[FlameRounds-1].add(a.at)
		f.note(Kindled, id, a.at, a.at, FlameRounds)
	}
	a.shape.erase(a.at, &f.taken)
	a.at, a.claim = a.at.step(dir), world.NoDir
	a.shape.stamp(a.at, &f.taken)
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
	f.unclaim(a)
	if !f.fits(a, dir) {
		return false
	}
	f.jump(id, dir, Pushed)
	return true
}

// slideOn gives the way that a slide goes on, or stops it at an obstacle.
func (f *Fight) slideOn(id int) world.Dir {
	a := &f.fighters[id]
	if !f.fits(a, a.slide) {
		f.setSlide(id, world.NoDir)
	}
	return a.slide
}

// setSlide also keeps the slip list, which under MS is in the order of joining.
func (f *Fight) setSlide(id int, dir world.Dir) {
	a := &f.fighters[id]
	was, is := a.slide != world.NoDir, dir != world.NoDir
	a.slide = dir
	switch {
	case f.rules != world.MS || was == is:
	case is:
		f.slip[f.numSlipping] = uint8(id)
		f.numSlipping++
	default:
		at := slices.Index(f.slip[:f.numSlipping], uint8(id))
		copy(f.slip[at:], f.slip[at+1:f.numSlipping])
		f.numSlipping--
	}
}

// nowhere is where a fighter comes from when it is planted.
const nowhere cell = -2 * stride

// arrive has the ground act on a fighter that has come in dir from the anchor from.
func (f *Fight) arrive(id int, from cell, dir world.Dir) {
	a, ground := &f.fighters[id], &f.field.ground
	if a.trait != gliding && a.shape.within(a.at, &ground[Water]) {
		f.remove(id, Drowned)
		return
	}
	if !a.shape.within(a.at, &ground[Ice]) {
		dir = world.NoDir
	}
	f.setSlide(id, dir)

	var pressed, burnt, hexed bool
	for _, offset := range a.shape.offsets() {
		if c := a.at + offset; !a.shape.covers(from, c) {
			pressed = pressed || ground[Button].has(c)
			burnt = burnt || ground[Fire].has(c) || roundsLeft(f.flames[:], c) > 0
			hexed = hexed || roundsLeft(f.spells[:], c) > 0
		}
	}
	if pressed && from != nowhere {
		f.toggled ^= 1
		f.note(Toggled, id, a.at, a.at, 0)
	}
	if burnt && a.trait != fiery {
		f.harm(id, 1, ByFire)
	}
	if hexed && !a.isMember() {
		f.harm(id, 1, BySpell)
	}
}

// harm takes hit points from a fighter, unless it has already fallen.
func (f *Fight) harm(id int, damage int8, cause Cause) {
	a := &f.fighters[id]
	if a.hp == 0 {
		return
	}
	damage = min(damage, a.hp)
	a.hp -= damage
	a.hurt = !a.isMember()
	if f.timeline != nil {
		f.timeline.add(Happening{Kind: Hurt, Who: id, From: f.field.pos(a.at), To: f.field.pos(a.at), Amount: int(damage), Cause: cause})
	}
	if a.hp > 0 {
		return
	}
	f.remove(id, Fell)
	if a.trait == bursting {
		f.burst(id)
	}
}

// remove takes a fighter off the field. how is Fell or Drowned.
func (f *Fight) remove(id int, how HappeningKind) {
	a := &f.fighters[id]
	f.unclaim(a)
	f.setSlide(id, world.NoDir)
	a.shape.erase(a.at, &f.taken)
	a.hp = 0
	f.note(how, id, a.at, a.at, 0)
	if a.isMember() {
		f.outcome = world.Lost
	} else {
		f.monsters--
	}
}

// burst hurts everyone next to where a fighter stood, each once.
func (f *Fight) burst(id int) {
	a := &f.fighters[id]
	f.note(Burst, id, a.at, a.at, 0)
	for other := range int(f.numFighters) {
		if b := &f.fighters[other]; b.hp > 0 && adjacent(a, b) {
			f.harm(other, 1, ByBurst)
		}
	}
}

func adjacent(a, b *fighter) bool {
	for _, offset := range a.shape.offsets() {
		for _, dir := range world.Compass() {
			if b.shape.covers(b.at, (a.at + offset).step(dir)) {
				return true
			}
		}
	}
	return false
}
