package combat

import "marchingorder/internal/world"

// preferences gives the four directions in the order that a monster likes them.
func (f *Fight) preferences(a *fighter) (dirs [4]world.Dir) {
	switch a.trait {
	case splitting:
		return world.Compass()
	case biting:
		return f.towardNearestMember(a.at)
	}
	for i, turn := range foeRules[a.kind].turns {
		dirs[i] = world.North + (a.facing-world.North+world.Dir(turn))%4
	}
	return dirs
}

func (f *Fight) towardNearestMember(from cell) [4]world.Dir {
	nearest, _ := f.nearestMember(from)
	return toward(from, nearest)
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

// nearestMember measures as if on open ground.
func (f *Fight) nearestMember(from cell) (at cell, distance int) {
	distance = 2 * Side
	for id := range f.party {
		if m := &f.fighters[id]; m.hp > 0 {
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
	reach := 1
	switch a.trait {
	case reaching:
		reach = walkerReach
	case hauling:
		reach = haulReach
	}
	if _, distance := f.nearestMember(a.at); distance >= reach+len(a.shape.offsets()) {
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
			victim := f.memberInLine(a.at+offset, dir, distance)
			switch {
			case victim == Nobody || f.decided():
			case a.trait == hauling && distance > 1:
				if f.haul(id, victim, dir) {
					return true
				}
			default:
				f.strike(id, victim, dir)
				if attacked = true; a.trait != sweeping {
					return true
				}
			}
		}
	}
	return attacked
}

// memberInLine gives the member just so far from c, if no wall or fighter stands between.
func (f *Fight) memberInLine(c cell, dir world.Dir, distance int) int {
	for range distance - 1 {
		if c = c.step(dir); !f.open().has(c) || f.fighterAt(c) != Nobody {
			return Nobody
		}
	}
	return f.memberAt(c.step(dir))
}

func (f *Fight) strike(id, victim int, dir world.Dir) {
	a, m := &f.fighters[id], &f.fighters[victim]
	a.facing = dir
	f.note(Struck, id, a.at, m.at, 0)
	if f.braced>>victim&1 != 0 {
		f.braced &^= 1 << victim
		f.note(Parried, victim, m.at, m.at, 0)
		return
	}
	damage := int8(1)
	if a.trait == biting {
		damage = 2
	}
	f.harm(victim, damage, ByBlow)
	if a.trait == knocking && m.hp > 0 && m.remaining == 0 {
		f.push(victim, dir)
	}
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

// pursue gives the first step of a shortest walk to a member. The walk goes
// round whoever is in the way; if there is no such walk, the monster queues.
func (f *Fight) pursue(id int) world.Dir {
	a := &f.fighters[id]
	ground := f.walkable(a.trait, *f.open())
	if a.trait == wary {
		f.shunHarm(&ground)
	}
	free := ground
	free.exclude(&f.taken)
	if dir, found := f.firstStep(a, &free); found {
		return dir
	}
	dir, _ := f.firstStep(a, &ground)
	return dir
}

// walkable narrows open cells to those that a fighter with the trait would walk on.
func (f *Fight) walkable(t trait, open cells) cells {
	if t != gliding {
		open.exclude(&f.field.ground[Water])
	}
	return open
}

func (f *Fight) shunHarm(ground *cells) {
	ground.exclude(&f.field.ground[Fire])
	for i := range f.spells {
		ground.exclude(&f.spells[i])
	}
	for i := range f.flames {
		ground.exclude(&f.flames[i])
	}
}

// firstStep searches outward from the party, over ground, until it comes next
// to a. It gives NoDir if there is a walk but every first step of it is taken.
// It overwrites ground.
func (f *Fight) firstStep(a *fighter, ground *cells) (step world.Dir, found bool) {
	if a.shape != 0 {
		a.shape.stamp(a.at, ground)
	}
	var reached cells
	for id := range f.party {
		if m := &f.fighters[id]; m.hp > 0 {
			reached.add(m.at)
		}
	}
	reached.spread(ground)
	a.shape.anchorsTouching(&reached)
	a.shape.anchorsWithin(ground)
	reached.keep(ground)

	for !reached.has(a.at-1) && !reached.has(a.at+1) && !reached.has(a.at-stride) && !reached.has(a.at+stride) {
		if !reached.spread(ground) {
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
