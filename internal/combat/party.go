package combat

import "marchingorder/internal/world"

// TakesOrders reports whether a member is on the field and in control of its feet.
func (f *Fight) TakesOrders(member int) bool {
	a := &f.fighters[member]
	return member < f.party && a.hp > 0 && a.slide == world.NoDir && a.remaining == 0
}

// brace readies each guard who will use its skill, even against blows that come before its turn.
func (f *Fight) brace(orders *world.Orders) {
	f.braced = 0
	for id := range f.party {
		if a := &f.fighters[id]; world.Member(a.kind) == world.Guard && orders[id].Act == world.Skill && valid(orders[id]) && f.TakesOrders(id) {
			f.braced |= 1 << id
			f.note(Braced, id, a.at, a.at, 0)
		}
	}
}

// valid guards against orders from a damaged replay.
func valid(order world.Order) bool { return order.Dir >= world.North && order.Dir <= world.West }

// obey carries out an order, and gives the way to a free cell if it is a step.
func (f *Fight) obey(id int, order world.Order) world.Dir {
	if order.Act != world.Move && order.Act != world.Skill || !valid(order) {
		return world.NoDir
	}
	a, dir := &f.fighters[id], order.Dir
	a.facing = dir
	if order.Act == world.Move {
		if f.fits(a, dir) && !f.field.ground[Water].has(a.at.step(dir)) {
			return dir
		}
		f.noteToward(Bumped, id, dir, 1)
		return world.NoDir
	}
	switch world.Member(a.kind) {
	case world.Leader:
		f.shove(id, dir)
	case world.Archer:
		f.shoot(id, dir)
	case world.Mage:
		f.cast(id, dir)
	case world.Guard:
		f.swap(id, dir)
	}
	return world.NoDir
}

func (f *Fight) shove(id int, dir world.Dir) {
	target := f.meet(f.fighters[id].at.step(dir))
	f.noteToward(Shoved, id, dir, 1)
	if target < f.party {
		return
	}
	f.wound(target, dir, ByShove)
	if b := &f.fighters[target]; b.hp > 0 && b.remaining == 0 && !f.push(target, dir) {
		f.harm(target, 1, ByCrash)
	}
	f.split(target)
}

// meet gives whoever stands on c. A monster that has only claimed c is met as it
// comes, and makes its move at once: otherwise a leader who acts last, as under
// Lynx, could never shove without first being struck.
func (f *Fight) meet(c cell) int {
	for id := f.party; id < int(f.numFighters); id++ {
		a := &f.fighters[id]
		if a.claim != world.NoDir && a.shape.covers(a.at.step(a.claim), c) && !a.shape.covers(a.at, c) {
			how := Stepped
			if a.slide != world.NoDir {
				how = Slid
			}
			f.jump(id, a.claim, how)
			break
		}
	}
	return f.fighterAt(c)
}

func (f *Fight) shoot(id int, dir world.Dir) {
	target, flight := f.lineOfFire(f.fighters[id].at, dir)
	f.noteToward(Shot, id, dir, flight)
	if target != Nobody {
		f.wound(target, dir, ByBolt)
		f.split(target)
	}
}

// lineOfFire gives the first monster in a straight line, or Nobody, and how many
// cells away that monster or the first wall is.
func (f *Fight) lineOfFire(c cell, dir world.Dir) (target, flight int) {
	for {
		c = c.step(dir)
		flight++
		switch who := f.fighterAt(c); {
		case who >= f.party:
			return who, flight
		case who == Nobody && !f.open().has(c):
			return Nobody, flight
		}
	}
}

// wound is the damage of a skill that travels in dir.
func (f *Fight) wound(id int, dir world.Dir, cause Cause) {
	if a := &f.fighters[id]; a.trait == armoured && a.facing == dir.Back() {
		f.note(Parried, id, a.at, a.at, 0)
		return
	}
	f.harm(id, 1, cause)
}

// split makes two of a blob that a skill has just hit, if it lives and has room.
func (f *Fight) split(id int) {
	a := &f.fighters[id]
	if a.trait != splitting || a.hp == 0 || f.numFighters == MaxFighters {
		return
	}
	for _, dir := range world.Compass() {
		if to := a.at.step(dir); f.fits(a, dir) && !f.field.ground[Water].has(to) {
			twin := f.enlist(world.Foe(a.kind), to, dir, a.hp)
			f.note(Split, twin, a.at, to, int(a.hp))
			f.arrive(twin, a.at, dir)
			return
		}
	}
}

func (f *Fight) cast(id int, dir world.Dir) {
	f.noteToward(Cast, id, dir, 1)
	c := f.fighters[id].at
	for range SpellReach {
		if c = c.step(dir); !f.open().has(c) {
			return
		}
		f.spells[SpellRounds-1].add(c)
		f.note(Hexed, id, c, c, SpellRounds)
	}
}

// swap is at once under every ruleset, like a push.
func (f *Fight) swap(id int, dir world.Dir) {
	a := &f.fighters[id]
	here, there := a.at, a.at.step(dir)
	f.noteToward(Guarded, id, dir, 1)
	other := f.fighterAt(there)
	if other == Nobody || f.field.ground[Water].has(there) {
		return
	}
	b := &f.fighters[other]
	if b.shape != 0 || b.remaining > 0 {
		return
	}
	f.unclaim(b)
	a.at, b.at = there, here
	f.note(Swapped, other, there, here, 0)
	f.note(Stepped, id, here, there, 0)
	f.arrive(id, here, dir)
	f.arrive(other, there, dir.Back())
}
