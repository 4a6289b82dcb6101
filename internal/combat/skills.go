package combat

import "marchingorder/internal/world"

// A skillRule is what a skill does. Its name, reach and targets are its world.SkillRow.
type skillRule struct {
	use      func(f *Fight, id int, dir world.Dir, skill world.SkillKind)
	anywhere bool // it is worth a search's trying with nobody near its mark
}

var skillRules = [world.NumSkills]skillRule{
	world.Shove:   {use: (*Fight).shove},
	world.Bolt:    {use: (*Fight).shoot},
	world.Spell:   {use: (*Fight).cast, anywhere: true},
	world.Swap:    {use: (*Fight).swap},
	world.Cue:     {}, // it is given before the round, in reorder
	world.Toss:    {use: (*Fight).toss},
	world.Grapple: {use: (*Fight).grapple},
	world.Gust:    {use: (*Fight).gust},
	world.Barge:   {use: (*Fight).barge, anywhere: true},
	world.Hush:    {use: (*Fight).hush},
}

// actsOn reports whether a skill does anything to that fighter.
func (f *Fight) actsOn(skill *world.SkillRow, id int) bool {
	if id == Nobody {
		return false
	}
	return [...]bool{monster: true, member: skill.OnMembers, block: skill.OnBlocks, box: skill.OnBlocks}[f.fighters[id].role]
}

// stops reports whether a skill that seeks the first in line gets no further than that fighter.
func (f *Fight) stops(skill *world.SkillRow, id int) bool {
	return f.actsOn(skill, id) || f.plays(id, block)
}

// firstInLine gives whom a member's skill finds in dir, or Nobody, and how many cells it travels.
func (f *Fight) firstInLine(id int, dir world.Dir, skill world.SkillKind) (target, flight int) {
	row, c := skill.Row(), f.fighters[id].at
	for flight = 1; flight <= row.Reach; flight++ {
		var open bool
		if c, open = f.ahead(c, dir); !open {
			return Nobody, flight
		}
		if who := f.fighterAt(c); f.actsOn(row, who) {
			return who, flight
		} else if f.plays(who, block) {
			return Nobody, flight
		}
	}
	return Nobody, row.Reach
}

func (f *Fight) shove(id int, dir world.Dir, skill world.SkillKind) {
	target := f.meet(f.fighters[id].at, dir)
	f.noteSkill(Shoved, id, dir, 1, skill)
	if f.actsOn(skill.Row(), target) {
		f.wound(target, dir, ByShove)
		f.hurl(target, dir)
		f.split(target)
	}
}

func (f *Fight) shoot(id int, dir world.Dir, skill world.SkillKind) {
	target, flight := f.firstInLine(id, dir, skill)
	f.noteSkill(Shot, id, dir, flight, skill)
	if target != Nobody {
		f.wound(target, dir, ByBolt)
		f.split(target)
	}
}

func (f *Fight) cast(id int, dir world.Dir, skill world.SkillKind) {
	f.noteSkill(Cast, id, dir, 1, skill)
	c := f.fighters[id].at
	for range skill.Row().Reach {
		var open bool
		if c, open = f.ahead(c, dir); !open || !f.open().has(c) || f.plays(f.fighterAt(c), block) {
			return
		}
		f.spells[SpellRounds-1].add(c)
		f.note(Hexed, id, c, c, SpellRounds)
	}
}

// swap is at once under every ruleset, like a push.
func (f *Fight) swap(id int, dir world.Dir, skill world.SkillKind) {
	a := &f.fighters[id]
	here := a.at
	f.noteSkill(Guarded, id, dir, 1, skill)
	other, _ := f.firstInLine(id, dir, skill)
	if other == Nobody || a.is(held) || f.water.has(here.step(dir)) && !f.swims(a) {
		return
	}
	b := &f.fighters[other]
	there := b.at
	if !b.portable() || !f.mayStand(a, there) || !f.mayStand(b, here) {
		return
	}
	f.unclaim(b)
	a.at, b.at = there, here
	f.note(Swapped, other, there, here, 0)
	f.note(Stepped, id, here, there, 0)
	f.arrive(id, here, dir)
	if b.hp > 0 {
		f.arrive(other, there, dir.Back())
	}
}

// portable reports whether a can be lifted out of its cell.
func (a *fighter) portable() bool { return a.hp > 0 && a.shape == 0 && a.remaining == 0 && !a.is(held) }

// mayStand reports whether a could take over a cell from somebody, for whom a gate may be waiting.
func (f *Fight) mayStand(a *fighter, c cell) bool {
	return f.admits[a.role.gait()].has(c) || f.ground[c] == GateShut
}

func (f *Fight) toss(id int, dir world.Dir, skill world.SkillKind) {
	here := f.fighters[id].at
	target := f.meet(here, dir)
	f.noteSkill(UsedSkill, id, dir, 1, skill)
	if target == Nobody {
		return
	}
	f.wound(target, dir, ByShove)
	if b := &f.fighters[target]; b.portable() {
		f.unclaim(b)
		if from := b.at; f.roomBeyond(b, here, dir.Back()) {
			f.taken.remove(from)
			b.at, b.heading = here.step(dir.Back()), dir.Back()
			f.taken.add(b.at)
			f.note(Thrown, target, from, b.at, 0)
			f.arrive(target, from, dir.Back())
		}
	}
	f.split(target)
}

// grapple lets go once the ground has taken hold.
func (f *Fight) grapple(id int, dir world.Dir, skill world.SkillKind) {
	target, flight := f.firstInLine(id, dir, skill)
	f.noteSkill(UsedSkill, id, dir, flight, skill)
	if target == Nobody {
		return
	}
	for range flight - 1 {
		if !f.push(target, dir.Back()) || !f.fighters[target].atRest() {
			return
		}
	}
}

// gust blows the farthest first, so that those in a row make room for one another.
func (f *Fight) gust(id int, dir world.Dir, skill world.SkillKind) {
	var caught [Side]int
	c, n, flight := f.fighters[id].at, 0, 0
	for ; flight < skill.Row().Reach; flight++ {
		var open bool
		if c, open = f.ahead(c, dir); !open {
			break
		}
		if who := f.fighterAt(c); who != Nobody && (n == 0 || caught[n-1] != who) {
			caught[n] = who
			n++
		}
	}
	f.noteSkill(UsedSkill, id, dir, max(flight, 1), skill)
	for n--; n >= 0; n-- {
		f.hurl(caught[n], dir)
	}
}

func (f *Fight) barge(id int, dir world.Dir, skill world.SkillKind) {
	a := &f.fighters[id]
	f.noteSkill(UsedSkill, id, dir, 1, skill)
	for range skill.Row().Reach {
		if target := f.meet(a.at, dir); f.actsOn(skill.Row(), target) {
			f.hurl(target, dir)
			return
		}
		if !f.wouldStep(a, dir) {
			return
		}
		if f.jump(id, dir, Stepped); !a.atRest() {
			return
		}
	}
}

func (f *Fight) hush(id int, dir world.Dir, skill world.SkillKind) {
	target, flight := f.firstInLine(id, dir, skill)
	f.noteSkill(UsedSkill, id, dir, flight, skill)
	if target != Nobody {
		f.silence(target)
	}
}

func (f *Fight) silence(id int) {
	a := &f.fighters[id]
	a.status |= hushed
	f.note(Hushed, id, a.at, a.at, 0)
}
