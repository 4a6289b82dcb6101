package steam

import "marchingorder/internal/world"

// kinds is a set of kinds of actor.
type kinds uint32

// gone is the kind of an actor that has been removed. It is in no set.
const gone = world.NumKinds

const (
	chip          kinds = 1
	melinda       kinds = 1 << (world.Melinda - world.Player)
	mirrorChip    kinds = 1 << (world.MirrorChip - world.Player)
	mirrorMelinda kinds = 1 << (world.MirrorMelinda - world.Player)
	dirtBlock     kinds = 1 << (world.Block - world.Player)
	iceBlock      kinds = 1 << (world.IceBlock - world.Player)
	frameBlock    kinds = 1 << (world.FrameBlock - world.Player)
	bug           kinds = 1 << (world.Bug - world.Player)
	paramecium    kinds = 1 << (world.Paramecium - world.Player)
	glider        kinds = 1 << (world.Glider - world.Player)
	fireball      kinds = 1 << (world.Fireball - world.Player)
	ball          kinds = 1 << (world.Ball - world.Player)
	walker        kinds = 1 << (world.Walker - world.Player)
	blob          kinds = 1 << (world.Blob - world.Player)
	teeth         kinds = 1 << (world.Teeth - world.Player)
	timidTeeth    kinds = 1 << (world.TimidTeeth - world.Player)
	floorMimic    kinds = 1 << (world.FloorMimic - world.Player)
	blueTank      kinds = 1 << (world.Tank - world.Player)
	yellowTank    kinds = 1 << (world.YellowTank - world.Player)
	rover         kinds = 1 << (world.Rover - world.Player)
	ghost         kinds = 1 << (world.Ghost - world.Player)
	litDynamite   kinds = 1 << (world.LitDynamite - world.Player)
	rollingBall   kinds = 1 << (world.RollingBall - world.Player)
	splash        kinds = 1 << (world.Splash - world.Player)
	explosion     kinds = 1 << (world.Explosion - world.Player)
	everyone      kinds = 1<<(gone-world.Player) - 1
)

// The classes of actor (3.1, 3.2).
const (
	players     = chip | melinda
	mirrors     = mirrorChip | mirrorMelinda
	chipLike    = chip | mirrorChip
	melindaLike = melinda | mirrorMelinda
	playerLike  = players | mirrors
	blocks      = dirtBlock | iceBlock | frameBlock
	effects     = splash | explosion

	plainMonsters = bug | paramecium | glider | ball | walker | blob | teeth | timidTeeth | floorMimic | blueTank
	monsters      = plainMonsters | fireball | yellowTank | rover | ghost | mirrors

	restricted    = plainMonsters | fireball | yellowTank | dirtBlock | litDynamite
	deadly        = monsters | litDynamite
	killsPlayers  = deadly | blocks
	pushers       = playerLike | yellowTank | rover | iceBlock | frameBlock
	revealers     = playerLike | rover | iceBlock | frameBlock | rollingBall
	fireRefuses   = plainMonsters | rover
	gravelRefuses = plainMonsters | fireball | yellowTank
	slow          = blob | rover

	solid       = everyone &^ ghost
	trappable   = everyone &^ (players | ghost) // 15.3
	emptyHanded = iceBlock | frameBlock         // 39.1
	// When two bystanders meet, nothing comes of it but a refusal.
	bystanders = everyone &^ (players | effects | blocks | rollingBall)
)

type slide uint8

const (
	noSlide slide = iota
	softSlide
	hardSlide
)

const (
	framesPerMove  = 12
	effectLifetime = 16
)

// An actor is a player, monster, block or effect (2.2).
type actor struct {
	ref ref   // its place on the list, which compacting changes
	id  int32 // counts the actors created before it
	at  spot

	class    kinds // the set of just its kind; only become changes either
	kind     world.Kind
	facing   world.Dir
	progress uint8 // out of date while it is coasting
	duration uint8
	slide    slide
	plan     world.Dir
	queued   world.Dir // a push taken while sliding
	lifetime uint8

	blocked     bool
	held        bool
	committed   bool
	beingPushed bool
	hooked      bool
	hasHooked   bool

	arrived  bool // in the turn that it is now taking
	pushed   bool // another actor, since it began to steer
	launched bool // a bowling ball in its first attempt
	skidding bool // the ice slide sounds (23.1)

	coasting bool  // it takes no turns until it arrives
	lastTurn uint8 // the low byte of the frame in which it began to coast

	heritage
	inventory
}

// heritage is the state that a clone machine's copy inherits (15.8).
type heritage struct {
	fuse      uint16
	override  bool
	straining bool
	reverse   bool
	order     world.Dir
	arrows    world.Sides
	choices   uint8 // a rover's; its mode and countdown follow from this (40.4)
}

func (a *actor) is(k kinds) bool { return a.class&k != 0 }

func (a *actor) become(kind world.Kind) { a.kind, a.class = kind, 1<<(kind-world.Player)&everyone }

func (a *actor) moving() bool { return a.progress != 0 }

func (a *actor) sliding() bool { return a.slide != noSlide }

// fullDuration is the length of a move that nothing halves (3.1).
func (a *actor) fullDuration() uint8 {
	if a.is(slow) {
		return 2 * framesPerMove
	}
	return framesPerMove
}

// hasten halves the move just started, and never twice (8.3).
func (a *actor) hasten() { a.duration = a.fullDuration() / 2 }

// create adds an actor to the end of the list and places it (6.1).
func (g *Game) create(kind world.Kind, at spot, facing world.Dir) *actor {
	a := g.list.add()
	a.become(kind)
	a.facing = facing
	switch {
	case a.is(effects):
		a.lifetime = effectLifetime
	case a.is(litDynamite):
		a.fuse = fuseLength
	}
	g.place(a, at)
	return a
}

// remove takes an actor off the list at once (6.3).
func (g *Game) remove(a *actor) {
	if a.kind == gone {
		return
	}
	for i := range g.controls {
		if f := &g.controls[i].followed; f.ref == a.ref {
			*f = followed{last: *a}
		}
	}
	g.vacate(a.at)
	g.list.remove(a)
}
