package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// nowhere is where a fighter comes from when it is planted.
const nowhere cell = -2 * stride

// bombDamage is what a bomb does to a large monster. It destroys any other.
const bombDamage = 3

// arrive has the ground act on a fighter that has come in dir from the anchor from.
func (f *Fight) arrive(id int, from cell, dir world.Dir) {
	a := &f.fighters[id]
	if a.shape.within(a.at, &f.water) && !f.swims(a) && f.sink(id) {
		return
	}
	f.setSlide(id, f.carried(a, dir))

	var toggles, burnt, hexed bool
	at := a.at // which a teleport changes
	for _, offset := range a.shape.offsets() {
		if c := at + offset; !a.shape.covers(from, c) {
			ground := f.ground[c]
			toggles = toggles || ground == Button
			burnt = burnt || ground == Fire || roundsLeft(f.flames[:], c) > 0
			hexed = hexed || roundsLeft(f.spells[:], c) > 0
			if ground >= Bomb && a.hp > 0 {
				f.enter(id, c, dir)
			}
		}
	}
	if toggles && from != nowhere {
		f.toggle(id)
	}
	if burnt && !a.has(world.Fireproof) && !f.shod(a, world.FireBoots) {
		f.harm(id, 1, ByFire)
	}
	if hexed && a.role == monster {
		f.harm(id, 1, BySpell)
	}
}

// sink reports whether a fighter that is in deep water has gone under.
func (f *Fight) sink(id int) bool {
	a := &f.fighters[id]
	if f.spared(id) {
		return false
	}
	if f.remove(id, Drowned); a.role == block {
		f.change(id, a.at, Dirt)
	}
	return true
}

// carried gives the way that the ground takes a fighter that has come in dir, or NoDir.
func (f *Fight) carried(a *fighter, dir world.Dir) world.Dir {
	ground, tile := f.ground[a.at], f.field.tile[a.at]
	if ground != Ice && ground != Force || slices.ContainsFunc(a.shape.offsets(), func(offset cell) bool { return f.ground[a.at+offset] != ground }) {
		return world.NoDir
	}
	switch {
	case ground == Ice && f.shod(a, world.Skates), ground == Force && f.shod(a, world.SuctionBoots):
		return world.NoDir
	case tile.Kind == world.ForceRandom: // nothing is left to chance, so they take the directions in turn
		f.randomForce = max(f.randomForce.Right(), world.North)
		return f.randomForce
	case ground == Force:
		return tile.Dir
	case tile.Kind == world.IceCorner:
		return tile.Sides().Deflect(dir)
	}
	return dir
}

// enter is what the grounds of a live field do to whoever comes onto c. With no dir, it was planted there.
func (f *Fight) enter(id int, c cell, dir world.Dir) {
	a := &f.fighters[id]
	switch ground := f.ground[c]; ground {
	case Bomb:
		f.change(id, c, Floor)
		f.blowUp(id)
	case Teleport:
		if a.shape == 0 && dir != world.NoDir {
			f.teleport(id, dir)
		}
	case Trap:
		f.trap(id)
	case BrownButton, RedButton, BlueButton:
		if dir != world.NoDir || ground == BrownButton {
			f.press(id, c)
		}
	case Popup:
		f.change(id, c, Wall)
	case Dirt:
		f.change(id, c, Floor)
	case Key, Pickup:
		if a.role == member {
			f.kit.take(f.field.tile[c].Kind)
			f.noteTile(PickedUp, id, c)
			f.change(id, c, Floor)
		}
	}
}

// change gives a cell another ground for good.
func (f *Fight) change(id int, c cell, to Ground) {
	f.set(c, to)
	f.noteTile(TileChanged, id, c)
}

func (f *Fight) blowUp(id int) {
	switch a := &f.fighters[id]; {
	case a.role == block:
		f.remove(id, Fell)
	case a.shape == 0:
		f.harm(id, a.hp, ByBomb)
	default:
		f.harm(id, bombDamage, ByBomb)
	}
}

// unlock opens the door that a member is about to step into, if the band can.
func (f *Fight) unlock(id int, dir world.Dir) {
	a := &f.fighters[id]
	c := a.at.step(dir)
	if f.groundAt(c) != Door || a.is(held) || f.field.parted(a.at, dir) || !f.kit.opens(f.field.tile[c].Kind) {
		return
	}
	if key, spent := keySpentOn(f.field.tile[c].Kind); spent {
		f.kit.keys[key-world.KeyRed]--
	}
	f.change(id, c, Floor)
}

// teleport looks backward in reading order, and round to its own, for a free
// teleport with room beyond it. With none, the fighter stays where it is.
func (f *Fight) teleport(id int, dir world.Dir) {
	a, all := &f.fighters[id], f.field.teleports
	from, own := a.at, slices.Index(all, a.at)
	for n := range all {
		to := all[(own+2*len(all)-1-n)%len(all)]
		if to != from && f.taken.has(to) || !f.roomBeyond(a, to, dir) {
			continue
		}
		f.taken.remove(from)
		f.taken.add(to)
		a.at = to
		f.note(Teleported, id, from, to, 0)
		f.setSlide(id, dir)
		return
	}
}

// trap holds a small fighter, unless somebody stands on the trap's button.
func (f *Fight) trap(id int) {
	a := &f.fighters[id]
	if a.shape != 0 || slices.ContainsFunc(f.field.wires, func(w wire) bool { return w.target == a.at && f.fighterAt(w.button) != Nobody }) {
		return
	}
	a.status |= held
	f.note(Trapped, id, a.at, a.at, 0)
}

func (f *Fight) toggle(id int) {
	f.toggled = !f.toggled
	for c := range f.field.gates.all() {
		f.set(c, GateOpen+GateShut-f.ground[c])
	}
	f.note(Toggled, id, f.fighters[id].at, f.fighters[id].at, 0)
}

func (f *Fight) press(id int, button cell) {
	f.noteTile(Pressed, id, button)
	if f.ground[button] == BlueButton {
		f.turnTanks()
	}
	for _, w := range f.field.wires {
		switch {
		case w.button != button:
		case f.ground[button] == RedButton:
			f.clone(w.target)
		default:
			f.free(w.target)
		}
	}
}

func (f *Fight) free(trap cell) {
	if id := f.fighterAt(trap); id != Nobody && f.fighters[id].is(held) {
		f.fighters[id].status &^= held
		f.note(Freed, id, trap, trap, 0)
	}
}

func (f *Fight) turnTanks() {
	f.tanksTurned = !f.tanksTurned
	for id := range int(f.numFighters) {
		if a := &f.fighters[id]; a.hp > 0 && a.role == monster && world.Foe(a.kind) == world.FoeTank {
			f.unclaim(a)
			a.facing = a.facing.Back()
			a.status |= reversed
			f.note(Turned, id, a.at, a.at, 0)
		}
	}
}

func (f *Fight) clone(machine cell) {
	mould, ok := f.field.mouldAt(machine)
	if !ok || f.numFighters == MaxFighters {
		return
	}
	a := fromTile(mould, machine.step(mould.Dir))
	if !f.roomBeyond(&a, machine, mould.Dir) || f.taken.has(a.at) {
		return
	}
	id := f.enlist(a)
	f.note(Cloned, id, machine, a.at, int(a.hp))
	f.arrive(id, machine, mould.Dir)
}

// resumeForce sets going again whoever was held up on a force floor, and now has room.
func (f *Fight) resumeForce() {
	for id := range int(f.numFighters) {
		if a := &f.fighters[id]; f.ground[a.at] == Force && a.atRest() {
			if dir := f.carried(a, world.NoDir); dir != world.NoDir && f.fits(a, dir) {
				f.setSlide(id, dir)
			}
		}
	}
}
