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
}

// Tally sums the position up.
func (f *Fight) Tally() (t Tally) {
	var gaps [world.MaxParty]int
	var spells cells
	for i := range f.spells {
		spells.include(&f.spells[i])
	}
	spells.spread(f.open())
	for id := f.party; id < int(f.numFighters); id++ {
		a := &f.fighters[id]
		if a.hp == 0 {
			continue
		}
		t.Monsters++
		t.FoeHP += int(a.hp)
		if a.trait == splitting && a.hp > 1 {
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
	return t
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
	for _, dir := range world.Compass() {
		if f.mightServe(a, dir) {
			orders = append(orders, world.Order{Act: world.Skill, Dir: dir})
		}
	}
	for _, dir := range world.Compass() {
		if to := a.at.step(dir); !f.field.ground[Water].has(to) && !f.walled(to) {
			orders = append(orders, world.Order{Act: world.Move, Dir: dir})
		}
	}
	return orders
}

func (f *Fight) walled(c cell) bool { return !f.field.open[0].has(c) && !f.field.open[1].has(c) }

// mightServe allows for one move by anybody before the skill is used.
func (f *Fight) mightServe(a *fighter, dir world.Dir) bool {
	c := a.at.step(dir)
	if world.Member(a.kind) == world.Mage {
		return !f.walled(c)
	}
	for ; !f.walled(c); c = c.step(dir) {
		for _, side := range [...]world.Dir{world.NoDir, dir, dir.Left(), dir.Right()} {
			if who := f.fighterAt(c.step(side)); who >= f.party || who != Nobody && world.Member(a.kind) == world.Guard {
				return true
			}
		}
		if world.Member(a.kind) != world.Archer {
			break
		}
	}
	return false
}
