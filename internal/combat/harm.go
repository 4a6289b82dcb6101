package combat

import "marchingorder/internal/world"

// strike is a monster's blow, whose force travels in dir.
func (f *Fight) strike(id, victim int, dir world.Dir) {
	a, b := &f.fighters[id], &f.fighters[victim]
	if b.is(braced) || b.armouredAgainst(dir) {
		b.status &^= braced
		f.note(Parried, victim, b.at, b.at, 0)
		return
	}
	f.harm(victim, int8(a.row().Damage), ByBlow)
	if a.has(world.Knocking) {
		f.push(victim, dir)
	}
}

func (a *fighter) armouredAgainst(dir world.Dir) bool {
	return a.has(world.Armoured) && a.facing == dir.Back()
}

// wound is the damage of a skill that travels in dir. Only monsters take it.
func (f *Fight) wound(id int, dir world.Dir, cause Cause) {
	switch a := &f.fighters[id]; {
	case a.armouredAgainst(dir):
		f.note(Parried, id, a.at, a.at, 0)
	case a.role == monster:
		f.harm(id, 1, cause)
	}
}

// spared reports whether a fighter is past harm, being on the side that has won.
func (f *Fight) spared(id int) bool { return id < f.prey && f.outcome == world.Won }

// harm takes hit points from a fighter, unless it has already fallen or is a block.
func (f *Fight) harm(id int, damage int8, cause Cause) {
	a := &f.fighters[id]
	if a.hp == 0 || a.role == block || f.spared(id) {
		return
	}
	damage = min(damage, a.hp)
	a.hp -= damage
	a.status |= hurt
	f.noteHurt(id, damage, cause)
	if a.hp > 0 {
		return
	}
	f.remove(id, Fell)
	if a.has(world.Bursting) {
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
	switch a.role {
	case member, box:
		f.outcome = world.Lost
	case monster:
		f.monsters--
	}
}

// burst hurts everyone next to where a fighter stood, each once.
func (f *Fight) burst(id int) {
	a := &f.fighters[id]
	f.note(Burst, id, a.at, a.at, 0)
	var near cells
	a.shape.stamp(a.at, &near)
	near.spread(&everywhere, f.field.thinWalls[0])
	for other := range int(f.numFighters) {
		if f.fighters[other].touches(&near) {
			f.harm(other, 1, ByBurst)
		}
	}
}

// split makes two of a blob that a skill has just hit, if it lives and has room.
func (f *Fight) split(id int) {
	a := &f.fighters[id]
	if !a.has(world.Splitting) || a.hp == 0 || f.numFighters == MaxFighters {
		return
	}
	for _, dir := range world.Compass() {
		if to := a.at.step(dir); f.roomBeyond(a, a.at, dir) && !f.water.has(to) {
			twin := newMonster(world.Foe(a.kind), to, dir)
			twin.hp = a.hp
			newcomer := f.enlist(twin)
			f.note(Split, newcomer, a.at, to, int(a.hp))
			f.arrive(newcomer, a.at, dir)
			return
		}
	}
}

func (f *Fight) mend() {
	for id := f.prey; id < int(f.numFighters); id++ {
		a := &f.fighters[id]
		if a.has(world.Mending) && !a.is(hurt) && a.hp > 0 && int(a.hp) < a.row().HP {
			a.hp++
			f.blame(id)
			f.note(Healed, id, a.at, a.at, 1)
		}
		a.status &^= hurt
	}
}
