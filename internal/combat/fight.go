package combat

import "marchingorder/internal/world"

// A fighter is a member or a monster. Its index in Fight.fighters is its ID:
// the party comes first, in marching order, then monsters as they appear.
type fighter struct {
	at     cell // its anchor; once moving, that of the cell it is entering
	hp     int8 // 0 once it is off the field
	kind   uint8
	trait  trait
	shape  shape
	facing world.Dir
	claim  world.Dir // the way it will set off when this tick's first pass ends
	slide  world.Dir // the way the ice is taking it
	// It is remaining/span of a cell short of at.
	remaining, span uint8
	hurt            bool // this round
}

func (a *fighter) isMember() bool { return a.trait == 0 }

// A plan is all that stays the same throughout a fight.
type plan struct {
	setup   Setup
	field   *Field
	rules   world.Ruleset
	party   int // how many members there are, any who sit out included
	leader  int
	sitsOut [world.MaxParty]bool
	facing  world.Dir
	waves   []wave
}

// progress is the part of a fight's state that has a fixed size.
type progress struct {
	taken    cells              // stood on or claimed
	spells   [SpellRounds]cells // by the rounds that they have left after this one
	flames   [FlameRounds]cells
	toggled  uint8 // 1 while the gates are the other way round
	rounds   uint8 // played so far
	nextWave int
	outcome  world.Outcome
	monsters uint8 // alive
	swapped  uint8 // under Lynx, the monster that changed places with the leader
	braced   uint8 // a bit for each member who will block the next blow of this round

	numFighters, numListed, numSlipping uint8
}

// A Fight is an encounter being fought. Its state is flat, and a function of
// its Setup and the orders given.
type Fight struct {
	*plan
	progress
	fighters [MaxFighters]fighter
	list     [MaxFighters]uint8 // from front to back; the fallen keep their places
	slip     [MaxFighters]uint8 // MS only

	timeline *Timeline // only while a round is being written down
}

// Clone makes an independent copy.
func (f *Fight) Clone() *Fight {
	c := *f
	return &c
}

// CopyFrom makes f a copy of other. It costs only as much as other has fighters.
func (f *Fight) CopyFrom(other *Fight) {
	f.plan, f.progress = other.plan, other.progress
	copy(f.fighters[:], other.fighters[:other.numFighters])
	copy(f.list[:], other.list[:other.numListed])
	copy(f.slip[:], other.slip[:other.numSlipping])
}

// Field gives the ground that is fought on.
func (f *Fight) Field() *Field { return f.field }

// Rules gives the ruleset whose order the fight follows.
func (f *Fight) Rules() world.Ruleset { return f.rules }

// Rounds counts the rounds played.
func (f *Fight) Rounds() int { return int(f.rounds) }

// Outcome tells how the fight stands.
func (f *Fight) Outcome() world.Outcome { return f.outcome }

// Monsters counts those on the field.
func (f *Fight) Monsters() int { return int(f.monsters) }

// PartySize counts the members. Their IDs, and their places in Orders, run from 0.
func (f *Fight) PartySize() int { return f.party }

// Play plays one round, and then plants any wave that is due. If timeline is not
// nil, its contents are replaced with what happened. An order that cannot be
// carried out is wasted. Once the outcome is decided, Play does nothing.
func (f *Fight) Play(orders world.Orders, timeline *Timeline) {
	f.record(timeline)
	f.playRound(&orders)
	f.Reinforce()
	f.timeline = nil
}

// Preview gives the fight as it would be after a round, and what would happen.
func (f *Fight) Preview(orders world.Orders) (*Fight, *Timeline) {
	after, timeline := f.Clone(), new(Timeline)
	after.Play(orders, timeline)
	return after, timeline
}

// Resolve is the first half of Play, and Reinforce the second. Planting costs
// far more than a round, so a search puts it off until it has picked the
// positions worth keeping.
func (f *Fight) Resolve(orders world.Orders, timeline *Timeline) {
	f.record(timeline)
	f.playRound(&orders)
	f.timeline = nil
}

func (f *Fight) playRound(orders *world.Orders) {
	if f.decided() {
		return
	}
	f.brace(orders)
	if f.rules == world.MS {
		f.walkInOneShot(orders)
	} else {
		f.walkInTicks(orders)
	}
	f.rounds++
	if f.decided() {
		return
	}
	f.mend()
	f.fade()
	if f.rounds == MaxRounds {
		f.outcome = world.Lost
	}
}

func (f *Fight) decided() bool { return f.outcome != world.Unfinished }

// checkWon is called between turns, so that a last blow that also fells a member loses.
func (f *Fight) checkWon() {
	if f.monsters == 0 && f.nextWave == len(f.waves) && !f.decided() {
		f.outcome = world.Won
	}
}

func (f *Fight) mend() {
	for id := f.party; id < int(f.numFighters); id++ {
		a := &f.fighters[id]
		if a.trait == mending && !a.hurt && a.hp > 0 && a.hp < foeRules[a.kind].hp {
			a.hp++
			f.note(Healed, id, a.at, a.at, 1)
		}
		a.hurt = false
	}
}

// fade ages spells and flames by a round.
func (f *Fight) fade() {
	copy(f.spells[:], f.spells[1:])
	copy(f.flames[:], f.flames[1:])
	f.spells[SpellRounds-1], f.flames[FlameRounds-1] = cells{}, cells{}
	if f.timeline != nil {
		f.timeline.settle()
		f.timeline.add(Happening{Kind: Faded, Who: Nobody})
	}
}

// roundsLeft tells for how many more rounds, this one included, c is in one of the layers.
func roundsLeft(layers []cells, c cell) int {
	for i := len(layers) - 1; i >= 0; i-- {
		if layers[i].has(c) {
			return i + 1
		}
	}
	return 0
}

// enlist puts a new monster on the field, at the end of the list.
func (f *Fight) enlist(foe world.Foe, at cell, facing world.Dir, hp int8) int {
	id := int(f.numFighters)
	f.fighters[id] = fighter{at: at, hp: hp, kind: uint8(foe), trait: foeRules[foe].trait, shape: shapeOf(foe), facing: facing}
	f.fighters[id].shape.stamp(at, &f.taken)
	f.list[f.numListed] = uint8(id)
	f.numFighters++
	f.numListed++
	f.monsters++
	return id
}

// fighterAt gives the ID of whoever stands on c, or Nobody.
func (f *Fight) fighterAt(c cell) int {
	if f.taken.has(c) {
		for id := range int(f.numFighters) {
			if a := &f.fighters[id]; a.hp > 0 && a.shape.covers(a.at, c) {
				return id
			}
		}
	}
	return Nobody
}

func (f *Fight) memberAt(c cell) int {
	for id := range f.party {
		if a := &f.fighters[id]; a.at == c && a.hp > 0 {
			return id
		}
	}
	return Nobody
}

// open gives the cells that are not wall. A gate that has shut on somebody is
// not among them, though it waits: nobody else could enter it in any case.
func (f *Fight) open() *cells { return &f.field.open[f.toggled] }

// Hash sums up all that decides the rest of the fight.
func (f *Fight) Hash() uint64 {
	h := mix(f.field.hash, uint64(f.rounds)|uint64(f.toggled)<<8|uint64(f.outcome)<<16|uint64(f.nextWave)<<24)
	for id := range f.numFighters {
		var packed uint64
		if a := &f.fighters[id]; a.hp > 0 {
			packed = uint64(a.at) | uint64(a.hp)<<16 | uint64(a.kind)<<24 | uint64(a.slide)<<32 | uint64(a.remaining)<<40
			if !a.isMember() { // a member's facing is only for show
				packed |= uint64(a.facing) << 48
			}
		}
		h = mix(h, packed)
	}
	for _, id := range f.slip[:f.numSlipping] {
		h = mix(h, uint64(id))
	}
	for i := range f.taken {
		for age := range f.spells {
			h = mix(h, f.spells[age][i])
		}
		h = mix(h, f.flames[0][i]) // between rounds, only the oldest layer can hold any
	}
	return h
}

func mix(h, v uint64) uint64 {
	h = (h ^ v) * 0x9E3779B97F4A7C15
	return h ^ h>>29
}
