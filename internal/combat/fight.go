package combat

import "marchingorder/internal/world"

// A plan is all that stays the same throughout a fight.
type plan struct {
	setup  Setup
	field  *Field
	traits world.Traits
	facing world.Dir
	waves  []wave

	party    int // how many members there are, any who sit out included
	prey     int // with the music box
	props    int // the music box and the field's blocks, which are first on the list
	leader   int
	sitsOut  [world.MaxParty]bool
	hearts   [world.MaxParty]int8 // at the start
	knowsTwo [world.MaxParty]bool // skills

	goal    world.Goal
	lasts   int // the rounds after which the fight is won, or 0
	targets cells
	steps   *Steps // to the targets
}

// progress is the part of a fight's state that has a fixed size.
type progress struct {
	terrain
	taken  cells              // stood on or claimed
	spells [SpellRounds]cells // by the rounds that they have left after this one
	flames [FlameRounds]cells
	kit    kit

	toggled, tanksTurned bool      // by an odd number of presses
	randomForce          world.Dir // the way that one last carried

	rounds   uint8 // played so far
	called   uint8 // the last round after which the bosses had their say
	nextWave int
	outcome  world.Outcome
	monsters uint8 // alive
	captain  uint8 // its ID, or 0 for none
	partyAt  uint8 // where the marching order starts on the list
	swapped  uint8 // under Lynx, the monster that changed places with the leader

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
func (f *Fight) Rules() world.Ruleset { return f.setup.Rules }

// Rounds counts the rounds played.
func (f *Fight) Rounds() int { return int(f.rounds) }

// Outcome tells how the fight stands.
func (f *Fight) Outcome() world.Outcome { return f.outcome }

// Monsters counts those on the field.
func (f *Fight) Monsters() int { return int(f.monsters) }

// Fighters counts all who have taken the field. Their IDs run from 0.
func (f *Fight) Fighters() int { return int(f.numFighters) }

// Leader gives the ID of the member who walks the puzzle.
func (f *Fight) Leader() int { return f.leader }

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
	f.reorder(orders)
	f.brace(orders)
	if f.traits.InstantMoves {
		f.walkInOneShot(orders)
	} else {
		f.walkInTicks(orders)
	}
	f.rounds++
	if f.checkWon(); f.outcome == world.Won {
		f.land()
	}
	if f.decided() {
		return
	}
	f.mend()
	f.fade()
	f.resumeForce()
	f.takeAim(f.prey)
	if f.rounds == MaxRounds {
		f.outcome = world.Lost
	}
}

func (f *Fight) decided() bool { return f.outcome != world.Unfinished }

// fade ages spells and flames by a round.
func (f *Fight) fade() {
	copy(f.spells[:], f.spells[1:])
	copy(f.flames[:], f.flames[1:])
	f.spells[SpellRounds-1], f.flames[FlameRounds-1] = cells{}, cells{}
	if f.timeline != nil {
		f.timeline.settle()
		f.blame(Nobody)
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

// Hash sums up all that decides the rest of the fight.
func (f *Fight) Hash() uint64 {
	h := mix(f.field.hash^f.wear, uint64(f.rounds)|world.Bits(f.toggled, f.tanksTurned)<<8|
		uint64(f.outcome)<<16|uint64(f.randomForce)<<20|uint64(f.nextWave)<<24)
	for _, id := range f.list[:f.numListed] {
		h = mix(h, f.fighters[id].pack()) + uint64(id)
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
