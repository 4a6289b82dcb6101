package combat

import "marchingorder/internal/world"

// nearestLob is the least distance of a lob, at which it just spares whoever throws it.
const nearestLob = 2

func (a *fighter) takesAim() bool { return a.role == monster && a.row().Aim != world.NoAim }

// marked gives the cells that a would strike from where it stands, aiming that way and so far.
func (f *Fight) marked(a *fighter, dir world.Dir, distance int) (marks cells) {
	switch row := a.row(); row.Aim {
	case world.AimLob:
		if c, onField := a.at.along(dir, distance); onField {
			marks.add(c)
			marks.spread(&everywhere, nil)
		}
	case world.AimAround:
		var square cells
		for _, c := range [...]cell{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1} {
			if c += a.at; f.open().has(c) || f.taken.has(c) {
				square.add(c)
			}
		}
		marks.add(a.at)
		marks.spread(&square, f.field.thinWalls[0])
		marks.spread(&square, f.field.thinWalls[0])
		marks.remove(a.at)
	default:
		for _, offset := range a.shape.offsets() {
			if !a.shape.covers(a.at, (a.at + offset).step(dir)) {
				f.markLine(&marks, a.at+offset, dir, row)
			}
		}
	}
	standing := *f.open()
	standing.include(&f.taken)
	marks.keep(&standing)
	return marks
}

// markLine ends at a block, and a charge also at ground that monsters keep off.
func (f *Fight) markLine(marks *cells, c cell, dir world.Dir, row *world.FoeRow) {
	for range row.Reach {
		var open bool
		if c, open = f.ahead(c, dir); !open {
			return
		}
		marks.add(c)
		if f.plays(f.fighterAt(c), block) || row.Aim == world.AimCharge && !f.admits[prowling].has(c) {
			return
		}
	}
}

// aimOf gives the cells that a fighter has marked.
func (f *Fight) aimOf(a *fighter) cells {
	if a.aim == world.NoDir || a.hp == 0 {
		return cells{}
	}
	return f.marked(a, a.aim, int(a.aimRange))
}

// bestAim finds the aim that covers the most prey, or NoDir if none covers any.
// A lob would rather fall on somebody than beside them.
func (f *Fight) bestAim(a *fighter) (best world.Dir, bestDistance int) {
	row := a.row()
	nearest, farthest, bestScore := 0, 0, 0
	if row.Aim == world.AimLob {
		nearest, farthest = nearestLob, row.Reach
	}
	for _, dir := range f.preferences(a) {
		if !f.preyToward(a, dir) {
			continue
		}
		for distance := nearest; distance <= farthest; distance++ {
			marks, score := f.marked(a, dir, distance), 0
			middle, _ := a.at.along(dir, distance)
			for id := range f.prey {
				if prey := &f.fighters[id]; prey.hp > 0 && marks.has(prey.at) {
					score += 3 - min(middle.distance(prey.at), 1)
				}
			}
			if score > bestScore {
				best, bestDistance, bestScore = dir, distance, score
			}
		}
	}
	return best, bestDistance
}

// preyToward is a quick test that spares most aims the marking: is any prey near that line?
func (f *Fight) preyToward(a *fighter, dir world.Dir) bool {
	x, y := a.at.xy()
	step := world.Pos{}.Step(dir)
	for id := range f.prey {
		px, py := f.fighters[id].at.xy()
		along, across := (px-x)*step.X+(py-y)*step.Y, (px-x)*step.Y+(py-y)*step.X
		if along > 0 && along <= a.row().Reach+1 && across >= -1 && across <= 1 {
			return true
		}
	}
	return false
}

// takeAim has each monster from that ID on commit itself, if it is of a kind that does, and has not.
func (f *Fight) takeAim(from int) {
	for id := from; id < int(f.numFighters); id++ {
		if a := &f.fighters[id]; a.aim == world.NoDir && a.atRest() && a.takesAim() && !a.is(hushed) {
			if dir, distance := f.bestAim(a); dir != world.NoDir {
				a.aim, a.aimRange, a.facing = dir, uint8(distance), dir
				f.blame(id)
				f.noteAim(Aimed, id)
			}
		}
	}
}

// fire strikes the marked cells, whoever stands there.
func (f *Fight) fire(id int) {
	a := &f.fighters[id]
	if f.hurry(f.aimOf(a)); a.hp == 0 || f.decided() {
		return
	}
	dir, marks, shape := a.aim, f.aimOf(a), a.row().Aim
	a.facing = dir
	f.noteAim(Fired, id)
	a.aim, a.aimRange = world.NoDir, 0
	if a.has(world.Winded) {
		f.silence(id)
	}
	switch shape {
	case world.AimCharge:
		f.charge(id, dir)
		return
	case world.AimLob, world.AimAround:
		dir = world.NoDir // from above or from the side, so armour is no help
	}
	for victim := range int(f.numFighters) {
		if b := &f.fighters[victim]; b.hp > 0 && b.touches(&marks) {
			f.strike(id, victim, dir)
		}
	}
	for c := range marks.all() {
		switch {
		case shape == world.AimLob && f.ground[c] == Bomb:
			f.change(id, c, Floor)
		case a.has(world.Scorching) && !f.water.has(c):
			f.kindle(id, c)
		}
	}
}

// hurry has all who have claimed a step into or out of the marked cells make it now.
// So under every ruleset, whoever goes before the monster is out of its way in time, or in it.
func (f *Fight) hurry(marks cells) {
	for i := int(f.numListed) - 1; i >= 0; i-- {
		id := int(f.list[i])
		if a := &f.fighters[id]; a.claim != world.NoDir && (a.touches(&marks) || a.shape.touches(a.at.step(a.claim), &marks)) {
			f.moveEarly(id)
		}
	}
}

// charge runs on until somebody is in the way, or the ground has taken hold.
func (f *Fight) charge(id int, dir world.Dir) {
	a := &f.fighters[id]
	for range a.row().Reach {
		if c, open := f.ahead(a.at, dir); open && f.fighterAt(c) != Nobody {
			f.note(Struck, id, a.at, c, 0)
			f.strike(id, f.fighterAt(c), dir)
			return
		}
		if !f.fits(a, dir) {
			return
		}
		if f.jump(id, dir, Stepped); !a.atRest() || f.decided() {
			return
		}
	}
}
