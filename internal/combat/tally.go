package combat

import "marchingorder/internal/world"

// A Tally is what a search, or a hasty player, sees of a position at a glance.
type Tally struct {
	PartyHP   int
	Wounded   int // members on their last hit point
	Monsters  int // on the field or still to come
	FoeHP     int // of those
	Threats   int // monsters next to a member
	Gap       int // the steps from each member to the nearest monster, summed
	NearSpell int // monsters next to a spell
	Marked    int // members, and the music box, that a monster has taken aim at
	// What the goal turns on. Each is 0 under any other.
	BoxHP, CaptainHP, StepsLeft int
	CaptainGap                  int // the steps from each member to the captain, summed
}

// Tally sums the position up.
func (f *Fight) Tally() (t Tally) {
	var gaps [world.MaxParty]int
	var spells cells
	for i := range f.spells {
		spells.include(&f.spells[i])
	}
	spells.spread(f.open(), nil)
	var marks cells
	for id := f.prey; id < int(f.numFighters); id++ {
		a := &f.fighters[id]
		if a.hp == 0 || a.role != monster {
			continue
		}
		if a.aim != world.NoDir {
			own := f.aimOf(a)
			marks.include(&own)
		}
		t.Monsters++
		t.FoeHP += int(a.hp)
		if a.has(world.Splitting) && a.hp > 1 {
			t.FoeHP++ // its twin
		}
		if spells.has(a.at) {
			t.NearSpell++
		}
		if f.closeGaps(a, &gaps) {
			t.Threats++
		}
	}
	for id := range f.party {
		t.PartyHP += int(f.fighters[id].hp)
		t.Gap += gaps[id]
		if f.fighters[id].hp == 1 {
			t.Wounded++
		}
	}
	for i := f.nextWave; i < len(f.waves); i++ {
		t.Monsters += len(f.waves[i].roster)
		t.FoeHP += f.waves[i].hp
	}
	f.tallyGoal(&t, &marks)
	return t
}

func (f *Fight) tallyGoal(t *Tally, marks *cells) {
	for id := range f.prey {
		if marks.has(f.fighters[id].at) {
			t.Marked++
		}
	}
	switch {
	case f.prey > f.party:
		t.BoxHP = int(f.fighters[f.party].hp)
	case f.captain != 0:
		var gaps [world.MaxParty]int
		f.closeGaps(&f.fighters[f.captain], &gaps)
		t.CaptainHP = int(f.fighters[f.captain].hp)
		for _, gap := range gaps {
			t.CaptainGap += gap
		}
	case f.steps != nil:
		t.StepsLeft = int(f.steps.steps[f.fighters[f.leader].at])
	}
}

// closeGaps lowers each member's gap to its distance from a, and reports whether a is next to any.
func (f *Fight) closeGaps(a *fighter, gaps *[world.MaxParty]int) (threatens bool) {
	for id := range f.party {
		m := &f.fighters[id]
		if m.hp == 0 {
			continue
		}
		for _, offset := range a.shape.offsets() {
			d := m.at.distance(a.at + offset)
			if gaps[id] == 0 || d < gaps[id] {
				gaps[id] = d
			}
			threatens = threatens || d == 1
		}
	}
	return threatens
}

// Choices appends the orders worth trying for a member, Hold first. It leaves
// out those that walk or aim into a wall, and skills with nobody near their mark.
func (f *Fight) Choices(member int, orders []world.Order) []world.Order {
	orders = append(orders, world.Order{})
	if !f.TakesOrders(member) {
		return orders
	}
	a := &f.fighters[member]
	for _, act := range [...]world.Act{world.Skill, world.SecondSkill} {
		if skill, usable := f.SkillFor(member, act); usable {
			orders = f.aims(a, act, skill, orders)
		}
	}
	for _, dir := range world.Compass() {
		if to := a.at.step(dir); (!f.water.has(to) || f.swims(a)) && !f.walled(to) && !a.is(held) && !f.field.parted(a.at, dir) {
			orders = append(orders, world.Order{Act: world.Move, Dir: dir})
		}
	}
	return orders
}

// aims appends the ways worth trying of using a skill.
func (f *Fight) aims(a *fighter, act world.Act, skill world.SkillKind, orders []world.Order) []world.Order {
	if skill.Row().Targeting == world.AtPair {
		return f.pairs(act, orders)
	}
	for _, dir := range world.Compass() {
		if f.mightServe(a, dir, skill) {
			orders = append(orders, world.Order{Act: act, Dir: dir})
		}
	}
	return orders
}

// pairs appends a cue for each monster that is about to strike, with each other fighter.
func (f *Fight) pairs(act world.Act, orders []world.Order) []world.Order {
	pressing := func(id int) bool {
		a := &f.fighters[id]
		_, distance := nearest(f.fighters[:f.prey], a.at)
		return a.role == monster && (a.aim != world.NoDir || distance <= 1+len(a.shape.offsets()))
	}
	for first := f.prey; first < int(f.numFighters); first++ {
		if !f.hasTurn(first) || !pressing(first) {
			continue
		}
		for second := range int(f.numFighters) {
			if f.hasTurn(second) && (second < first || !pressing(second)) {
				orders = append(orders, world.Order{Act: act, Pair: [2]uint8{uint8(first), uint8(second)}})
			}
		}
	}
	return orders
}

func (f *Fight) walled(c cell) bool { return f.groundAt(c) == Wall || f.ground[c] == Cloner }

// mightServe allows for one move by anybody before the skill is used.
func (f *Fight) mightServe(a *fighter, dir world.Dir, skill world.SkillKind) bool {
	row, c := skill.Row(), a.at
	for range row.Reach {
		if c = c.step(dir); f.walled(c) {
			return false
		}
		for _, side := range [...]world.Dir{world.NoDir, dir, dir.Left(), dir.Right()} {
			who := f.fighterAt(c.step(side))
			if skillRules[skill].anywhere || f.actsOn(row, who) && (side == world.NoDir || f.fighters[who].role.takesTurns()) {
				return true
			}
		}
	}
	return false
}
