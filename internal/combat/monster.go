package combat

import "marchingorder/internal/world"

// prowl takes a monster's turn, and gives the way to a free cell if that is a step.
func (f *Fight) prowl(id int) world.Dir {
	switch a := &f.fighters[id]; {
	case a.is(hushed):
		a.status &^= hushed
		f.note(Rested, id, a.at, a.at, 0)
	case a.is(reversed):
		if a.status &^= reversed; f.fits(a, a.facing) {
			return a.facing
		}
	case a.aim != world.NoDir:
		f.fire(id)
	case a.takesAim():
		if dir, _ := f.bestAim(a); dir == world.NoDir { // with a shot in sight it stands, to aim
			return f.pursue(a)
		}
	case !f.attack(id):
		return f.pursue(a)
	}
	return world.NoDir
}

// preferences gives the four directions in the order that a monster likes them.
func (f *Fight) preferences(a *fighter) [4]world.Dir {
	if a.has(world.Homing) {
		return f.towardQuarry(a.at)
	}
	dirs := world.Compass()
	for i, turn := range a.row().Turns {
		dirs[i] = world.North + (a.facing-world.North+world.Dir(turn))%4
	}
	return dirs
}

// quarry gives those whom monsters make for: the music box if there is one, or else the band.
func (f *Fight) quarry() []fighter {
	if f.prey > f.party {
		return f.fighters[f.party:f.prey]
	}
	return f.fighters[:f.party]
}

func (f *Fight) towardQuarry(from cell) [4]world.Dir {
	at, _ := nearest(f.quarry(), from)
	return toward(from, at)
}

// toward closes the longer gap first, and the vertical one on a tie, as teeth do.
func toward(from, to cell) [4]world.Dir {
	x, y := from.xy()
	toX, toY := to.xy()
	across, along := world.East, world.South
	if toX < x {
		across = world.West
	}
	if toY < y {
		along = world.North
	}
	if max(x-toX, toX-x) > max(y-toY, toY-y) {
		return [4]world.Dir{across, along, along.Back(), across.Back()}
	}
	return [4]world.Dir{along, across, across.Back(), along.Back()}
}

// nearest measures as if on open ground.
func nearest(among []fighter, from cell) (at cell, distance int) {
	distance = 2 * Side
	for i := range among {
		if m := &among[i]; m.hp > 0 {
			if d := from.distance(m.at); d < distance {
				at, distance = m.at, d
			}
		}
	}
	return at, distance
}

// attack has a monster strike or haul if it can, and reports whether it did.
func (f *Fight) attack(id int) bool {
	a := &f.fighters[id]
	reach := a.row().Reach
	if _, distance := nearest(f.fighters[:f.prey], a.at); distance >= reach+len(a.shape.offsets()) {
		return false
	}
	dirs := f.preferences(a)
	for distance := 1; distance <= reach; distance++ {
		if f.attackAt(id, dirs, distance) {
			return true
		}
	}
	return false
}

// attackAt attacks the first member found just so far from one of a monster's
// edges; a sweeping monster goes on to the rest.
func (f *Fight) attackAt(id int, dirs [4]world.Dir, distance int) (attacked bool) {
	a := &f.fighters[id]
	for _, dir := range dirs {
		for _, offset := range a.shape.offsets() {
			victim := f.preyInLine(a.at+offset, dir, distance)
			switch {
			case victim == Nobody || f.decided():
			case a.has(world.Hauling) && distance > 1:
				if f.haul(id, victim, dir) {
					return true
				}
			default:
				a.facing = dir
				f.note(Struck, id, a.at, f.fighters[victim].at, 0)
				f.strike(id, victim, dir)
				if attacked = true; !a.has(world.Sweeping) {
					return true
				}
			}
		}
	}
	return attacked
}

// preyInLine gives the prey just so far from c, if no wall or fighter stands between.
func (f *Fight) preyInLine(c cell, dir world.Dir, distance int) int {
	for ; distance > 1; distance-- {
		var open bool
		if c, open = f.ahead(c, dir); !open || f.fighterAt(c) != Nobody {
			return Nobody
		}
	}
	if f.field.parted(c, dir) {
		return Nobody
	}
	return f.preyAt(c.step(dir))
}

// haul pulls a member one cell nearer, if it is at rest and that cell is free or its own claim.
func (f *Fight) haul(id, victim int, dir world.Dir) bool {
	a, m := &f.fighters[id], &f.fighters[victim]
	if m.remaining > 0 || m.claim != dir.Back() && !f.fits(m, dir.Back()) {
		return false
	}
	a.facing = dir
	f.note(Hauled, id, a.at, m.at, 0)
	return f.push(victim, dir.Back())
}

// pursue gives the first step of a shortest walk to the monster's quarry. The walk
// goes round whoever is in the way; if there is no such walk, the monster queues,
// behind a block only if it must.
func (f *Fight) pursue(a *fighter) world.Dir {
	ground := f.admits[prowling]
	if !a.has(world.Flying) {
		ground.exclude(&f.water)
	}
	if a.has(world.Wary) {
		f.shunHarm(&ground)
	}
	free := ground
	free.exclude(&f.taken)
	if dir, found := f.firstStep(a, &free); found {
		return dir
	}
	if free = ground; f.excludeBlocks(&free) {
		if dir, found := f.firstStep(a, &free); found {
			return dir
		}
	}
	dir, _ := f.firstStep(a, &ground)
	return dir
}

// excludeBlocks takes the blocks' cells out of a set, and reports whether there are any.
func (f *Fight) excludeBlocks(set *cells) (found bool) {
	for id := f.prey; id < int(f.numFighters); id++ {
		if a := &f.fighters[id]; a.role == block && a.hp > 0 {
			set.remove(a.at)
			found = true
		}
	}
	return found
}

func (f *Fight) shunHarm(ground *cells) {
	ground.exclude(&f.harmful)
	for i := range f.spells {
		ground.exclude(&f.spells[i])
	}
	for i := range f.flames {
		ground.exclude(&f.flames[i])
	}
}

// firstStep searches outward from the quarry, over ground, until it comes next
// to a. It gives NoDir if there is a walk but every first step of it is taken.
// It overwrites ground.
func (f *Fight) firstStep(a *fighter, ground *cells) (step world.Dir, found bool) {
	if a.shape != 0 {
		a.shape.stamp(a.at, ground)
	}
	var reached cells
	quarry := f.quarry()
	for i := range quarry {
		if quarry[i].hp > 0 {
			reached.add(quarry[i].at)
		}
	}
	reached.spread(ground, f.field.thinWalls[0])
	a.shape.anchorsTouching(&reached)
	a.shape.anchorsWithin(ground)
	reached.keep(ground)

	var beside cells
	walls := f.field.thinWalls[a.shape]
	beside.add(a.at)
	beside.spread(&everywhere, walls)
	beside.remove(a.at)
	for !reached.meets(&beside) {
		if !reached.spread(ground, walls) {
			return world.NoDir, false
		}
	}
	for _, dir := range f.preferences(a) {
		if reached.has(a.at.step(dir)) && f.fits(a, dir) {
			return dir, true
		}
	}
	return world.NoDir, true
}
