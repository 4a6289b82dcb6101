package steam

import "marchingorder/internal/world"

// A terrainRule is all that one kind of terrain does. The zero rule is floor.
type terrainRule struct {
	// As the target of a probe (9.1 step 6), it is bumped; then it refuses some
	// kinds outright, and bars others for a reason.
	bump    func(g *Game, a *actor, at spot)
	refuses kinds
	bars    func(g *Game, a *actor, at spot, d world.Dir) bool
	open    bool // worked out by init: it does none of these
	// Under a prober that is no ghost (9.1 step 2), it may refuse or bend the direction.
	release func(g *Game, a *actor, d world.Dir) (world.Dir, bool)

	// The life of a move (1.5).
	depart func(g *Game, a *actor, from spot)
	enter  func(g *Game, a *actor)
	arrive func(g *Game, a *actor)
	stand  func(g *Game, a *actor)
	// restless says that stand can affect a monster or block that has neither
	// arrived nor been blocked, so that it may not sleep here.
	restless bool

	// pulse makes it a device (54.2).
	pulse func(g *Game, at spot, byWire bool)
}

// terrains has a row for each kind. It is filled in by init only because its
// functions lead back to it, and never changes afterwards.
var terrains [256]terrainRule

func init() {
	door := terrainRule{refuses: restricted, bars: (*Game).lacksKey, arrive: (*Game).openDoor}
	thief := terrainRule{refuses: restricted, arrive: (*Game).rob}
	force := terrainRule{enter: (*Game).enterForce, arrive: (*Game).arriveOnForce, stand: (*Game).standOnForce, restless: true}
	wiredForce := force
	wiredForce.pulse = (*Game).reverseForce
	gate := terrainRule{stand: (*Game).standOnGate, restless: true}
	powerSwitch := terrainRule{arrive: (*Game).flipSwitch}

	terrains = [256]terrainRule{
		// Walls (14.1, 14.2, 30.1).
		world.Wall:           {refuses: solid, bump: (*Game).applyFoil},
		world.InvisibleWall:  {refuses: solid, bump: (*Game).showWall},
		world.AppearingWall:  {refuses: solid, bump: revealAs(world.Wall)},
		world.BlueWallReal:   {refuses: solid, bump: revealAs(world.Wall)},
		world.BlueWallFake:   {refuses: solid, bump: revealAs(world.Floor)},
		world.PopupWall:      {refuses: restricted, depart: (*Game).raiseWall},
		world.ToggleWall:     {refuses: solid, pulse: (*Game).flip},
		world.ToggleFloor:    {pulse: (*Game).flip},
		world.PurpleWall:     {refuses: solid, pulse: (*Game).flip},
		world.PurpleFloor:    {pulse: (*Game).flip},
		world.SteelWall:      {refuses: everyone},
		world.CustomWall:     {refuses: everyone},
		world.GreenWallSolid: {refuses: solid},
		world.GreenWallFalse: {refuses: blocks},

		// Ground.
		world.CustomFloor: {refuses: ghost},
		world.Hint:        {refuses: restricted},
		world.NoChip:      {refuses: chipLike},
		world.NoMelinda:   {refuses: melindaLike},
		world.Dirt:        {refuses: restricted, bars: unlessHolding(melindaLike, world.HikingBoots), arrive: (*Game).clearDirt},
		world.Gravel:      {refuses: gravelRefuses, bars: unlessHolding(melindaLike, world.HikingBoots)},

		// Hazards.
		world.Water:       {bars: unlessHolding(ghost, world.Flippers), arrive: (*Game).arriveInWater},
		world.Fire:        {refuses: fireRefuses, arrive: (*Game).arriveInFire},
		world.Slime:       {arrive: (*Game).arriveInSlime, depart: (*Game).spreadSlime},
		world.Turtle:      {refuses: fireball | ghost, depart: (*Game).sinkTurtle},
		world.FlameJetOn:  {stand: (*Game).standOnJet, restless: true, pulse: (*Game).flip},
		world.FlameJetOff: {restless: true, pulse: (*Game).flip},

		// Tolls.
		world.DoorRed:    door,
		world.DoorBlue:   door,
		world.DoorYellow: door,
		world.DoorGreen:  door,
		world.Socket:     {refuses: restricted, bars: (*Game).lacksChips, arrive: (*Game).openSocket},
		world.Exit:       {refuses: restricted, arrive: (*Game).leaveByExit},
		world.Thief:      thief,
		world.KeyThief:   thief,

		// Slides (13).
		world.Ice: {enter: (*Game).enterIce, arrive: (*Game).arriveOnIce, stand: (*Game).standOnIce},
		world.IceCorner: {
			bars: (*Game).closedToward, release: (*Game).leaveCorner,
			enter: (*Game).enterIce, arrive: (*Game).arriveOnIce, stand: (*Game).standOnCorner, restless: true,
		},
		world.Force:       wiredForce,
		world.ForceRandom: force,

		// Teleports (16, 32).
		world.Teleport:       teleport(hardSlide, (*Game).teleportBlue),
		world.TeleportRed:    redTeleport(),
		world.TeleportGreen:  teleport(hardSlide, (*Game).teleportGreen),
		world.TeleportYellow: teleport(softSlide, (*Game).teleportYellow),

		// Machines.
		world.Trap:           {release: (*Game).keepTrapped, arrive: (*Game).springTrap},
		world.CloneMachine:   {refuses: restricted | players, arrive: (*Game).hold, pulse: (*Game).fireCloner},
		world.Transmogrifier: {arrive: (*Game).transmogrify},
		world.Swivel:         {bars: (*Game).closedToward, depart: (*Game).swingSwivel, pulse: (*Game).turnSwivel},
		world.Railroad: {
			bars: (*Game).lacksTrack, release: (*Game).followTrack,
			depart: (*Game).leaveRailroad, arrive: (*Game).arriveOnRailroad, pulse: (*Game).movePointsOn,
		},

		// Buttons (15, 30, 33, 53).
		world.ButtonGreen:  {arrive: (*Game).pressGreen},
		world.ButtonBlue:   {arrive: (*Game).pressBlue},
		world.ButtonYellow: {arrive: (*Game).pressYellow},
		world.ButtonRed:    {arrive: (*Game).pressRed},
		world.ButtonBrown:  {arrive: (*Game).pressBrown, depart: (*Game).releaseBrown},
		world.ButtonGrey:   {arrive: (*Game).pressGrey},
		world.ButtonOrange: {arrive: (*Game).pressOrange, depart: (*Game).flipLinkedJet},
		world.ButtonPink:   {arrive: (*Game).click, stand: (*Game).standOnPink, restless: true},
		world.ButtonBlack:  {arrive: (*Game).pressBlack, depart: (*Game).releaseBlack},
		world.SwitchOff:    powerSwitch,
		world.SwitchOn:     powerSwitch,

		world.GateNot: gate, world.GateAnd: gate, world.GateOr: gate, world.GateXor: gate,
		world.GateNand: gate, world.GateLatch: gate, world.GateLatchMirrored: gate, world.GateCounter: gate,
	}
	for k := range terrains {
		rule := &terrains[k]
		rule.open = rule.bump == nil && rule.refuses == 0 && rule.bars == nil
	}
}

// flipped gives the other form of each tile that has two.
var flipped = [world.NumKinds]world.Kind{
	world.ToggleWall: world.ToggleFloor, world.ToggleFloor: world.ToggleWall,
	world.PurpleWall: world.PurpleFloor, world.PurpleFloor: world.PurpleWall,
	world.FlameJetOn: world.FlameJetOff, world.FlameJetOff: world.FlameJetOn,
	world.SwitchOn: world.SwitchOff, world.SwitchOff: world.SwitchOn,
	world.ToggleChip: world.ToggleBomb, world.ToggleBomb: world.ToggleChip,
}

func (g *Game) flip(at spot, _ bool) {
	c := &g.cells[at]
	c.terrain = flipped[c.terrain]
}

// unlessHolding bars some kinds of actor unless they hold a tool.
func unlessHolding(who kinds, tool world.Kind) func(*Game, *actor, spot, world.Dir) bool {
	return func(_ *Game, a *actor, _ spot, _ world.Dir) bool { return a.is(who) && !a.holds(tool) }
}

// closedToward bars entry across a closed side of an ice corner or a swivel.
func (g *Game) closedToward(a *actor, at spot, d world.Dir) bool {
	return g.cells[at].closedSides().Has(turn(d, back)) && a.is(solid)
}
