package steam

import (
	"testing"

	"marchingorder/internal/world"
)

func TestWalkingAndPushing(t *testing.T) { // 24.1
	s := begin(t, "@O..", nil)
	s.through(1, world.GoEast).wantList("player:S 0,0", "block:N 1,0")
	s.through(2, world.GoEast).wantList("player:E 1,0 1/12", "block:E 2,0 2/12")
	s.through(12, world.GoEast).wantList("player:E 1,0 11/12", "block:E 2,0")
	s.through(14, world.GoEast).wantList("player:E 2,0 1/12", "block:E 3,0 2/12")
}

func TestSlidingAndBouncingOnIce(t *testing.T) { // 24.2
	begin(t, "@_.", nil).through(2, world.GoEast).wantList("player:E 1,0 1/6").
		through(7, 0).wantList("player:E 1,0").
		through(8, 0).wantList("player:E 2,0 1/12")
	begin(t, "@_#", nil).through(2, world.GoEast).through(8, 0).wantList("player:W 0,0 1/12")
}

func TestOverridingAForceFloor(t *testing.T) { // 24.3
	begin(t, "@>>>.", nil).through(2, world.GoEast).
		through(8, world.GoWest).wantList("player:E 2,0 1/6").
		through(14, world.GoWest).wantList("player:W 1,0 1/6").
		through(20, world.GoWest).wantList("player:E 2,0 1/6")
}

func TestTheClock(t *testing.T) { // 24.6, 20.3
	s := begin(t, "@X", nil, seconds(10)).through(13, world.GoEast)
	equal(t, "frames left", s.timeLeft, 585)
	equal(t, "the score", s.Status().Score(1), 600)

	s = begin(t, "@X", nil, seconds(1))
	equal(t, "the outcome on frame 57", s.through(57, 0).Outcome(), world.Unfinished)
	equal(t, "the cause on frame 58", s.through(58, 0).Status().Cause, world.OutOfTime)
	equal(t, "an exit on frame 58", begin(t, "@X", nil, seconds(1)).through(46, 0).play("E").Outcome(), world.Won)
}

func TestADiagonalSlapsTheBlockBeside(t *testing.T) { // 12.6
	begin(t, "@.. .O. ...", nil).play("S").through(14, world.GoSouth|world.GoEast).through(25, 0).wantPicture("... ..O @..")
}

func TestOppositeDirectionsCancelEverything(t *testing.T) { // 12.4
	begin(t, ".@. ...", nil).through(13, world.GoEast|world.GoWest|world.GoSouth).wantPicture(".@. ...")
}

func TestClassicTiles(t *testing.T) {
	tell(t, []story{
		{name: "two blocks do not move", start: "@OO.", moves: "E", want: "@OO."},
		{name: "a block makes dirt of water", start: "@O~", moves: "E..", want: ".@:"},
		{name: "water drowns", start: "@~", moves: "E", want: ".o", cause: world.Drowned},
		{name: "fire burns", start: "@&", moves: "E", want: ".+", cause: world.Burned},
		{name: "a bomb explodes", start: "@*", moves: "E", want: ".+", cause: world.Bombed},
		{name: "boots protect", start: "@fh~&.", moves: "EEEEE", want: "...~&@"},
		{name: "a thief takes them", start: "@fT~", moves: "EEE", want: "..To", cause: world.Drowned},
		{name: "a red key opens one door", start: "@rRR", moves: "EEE", want: "..@R"},
		{name: "a green key opens all", start: "@gGG", moves: "EEE", want: "...@"},
		{name: "a socket waits for the chips", start: "$@=", moves: "E", want: "$@="},
		{name: "and then opens", start: "$@=.", moves: "WEEE", want: "...@"},
		{name: "a pop-up wall rises behind", start: "@P.", moves: "EEW", want: ".#@"},
		{name: "bumps reveal walls", start: "i@wW", moves: "WEE", want: "#.@#"},
		{name: "a green button toggles", start: "@tDd", moves: "E", want: ".@dD"},
		{name: "a blue button turns tanks", start: "4# .# @n", moves: "E.", want: ".# 4# .@"},
		{name: "a trap holds a player", start: "@U.", moves: "EE", want: ".@."},
		{name: "a brown button ejects", start: "@u#e.", key: key{'e': "block:E trap"}, moves: "E.", want: ".@#!e"},
		{name: "teleports search backward", start: "Z.#@Z#Z.", moves: "E.", want: "Z@#.Z#Z."},
		{name: "a corner turns a slide", start: "@) #.", moves: "E.", want: ".) #@"},
		{name: "teeth pursue", start: "6.,@", moves: "...", want: ".6,@"},
		{name: "a monster kills by looking", start: ".. @1", moves: ".", want: ".1 +.", cause: world.Caught},
		{name: "a sliding block crushes", start: "e@", key: key{'e': "block force:E"}, moves: ".", want: ">O", cause: world.Crushed},
	})
}

func TestSequelTerrain(t *testing.T) {
	const corner = "railroad:SW"
	tell(t, []story{
		{name: "slime kills", start: "@s", key: key{'s': "slime"}, moves: "E", want: ".o", cause: world.Slimed},
		{name: "a block clears slime", start: "@Os.", key: key{'s': "slime"}, moves: "EE", want: "..@O"},
		{name: "a turtle sinks", start: "@s.", key: key{'s': "turtle"}, moves: "EE.", want: ".~@"},
		{name: "a swivel swings shut", start: "@s.", key: key{'s': "swivel:NE", 'z': "swivel:NW"}, moves: "EE", want: ".z@"},
		{name: "a false green wall stops only blocks", start: "s@Os", key: key{'s': "green-wall-false"}, moves: "EW", want: "@.Os"},
		{name: "a sign stops Chip", start: "@s", key: key{'s': "no-chip"}, moves: "E", want: "@s"},
		{name: "a canopy stops a bug", start: "1s#@", key: key{'s': "canopy"}, moves: ".", want: "1s#@"},
		{name: "a railroad bends a move", start: "@s. #.#", key: key{'s': corner}, moves: "EE", want: ".s. #@#"},
		{name: "unless one has the sign", start: "@s. #.#", key: key{'s': corner}, tools: tools(world.RailroadSign), moves: "EE", want: ".s@ #.#"},
		{name: "a jet burns", start: "@j", key: key{'j': "flame-jet-on"}, moves: "E", want: ".+", cause: world.Burned},
		{
			name: "an orange button flips the nearest jet", start: "j@a.j", moves: "E", want: "j.@.l",
			key: key{'a': "button-orange", 'j': "flame-jet-on", 'l': "flame-jet-off"},
		},
		{name: "a grey button pulses two cells each way", start: "@a>DD", key: key{'a': "button-grey"}, moves: "E", want: ".@<dD"},
		{name: "a red teleport tries other ways out", start: "@z#z ###.", key: key{'z': "teleport-red"}, moves: "E.", want: ".z#z ###@"},
		{name: "a green teleport passes over the one other", start: "@z#z.", key: key{'z': "teleport-green"}, moves: "E.", want: ".z#z@"},
		{name: "a lone yellow teleport stays", start: "@z.", key: key{'z': "teleport-yellow"}, moves: "E.", want: ".z@"},
		{name: "a blocked yellow teleport is carried off", start: "@z.#z", key: key{'z': "teleport-yellow"}, moves: "EEdW", want: ".@z#z"},
		{name: "a transmogrifier", start: "@s.", key: key{'s': "transmogrifier"}, moves: "EE", want: ".sM"},
	})
}

func TestSequelCreatures(t *testing.T) {
	ice := key{'e': "ice-block:N", 'a': "fireball:E"}
	tell(t, []story{
		{name: "ice blocks push each other", start: "@ee.", key: ice, moves: "E", want: ".@ee"},
		{name: "but not a dirt block", start: "@eO.", key: ice, moves: "E", want: "@eO."},
		{name: "an ice block freezes water", start: "@e~", key: ice, moves: "E..", want: ".@_"},
		{name: "a fireball melts one", start: "ae#@", key: ice, moves: "...", want: ".~#@"},
		{name: "a frame block goes by its arrows", start: ".e@e.", key: key{'e': "frame-block:N:E"}, moves: "WE", want: ".e.@e"},
		{name: "a ghost passes walls", start: "e#.s@", key: key{'e': "ghost:E", 's': "steel-wall"}, moves: "..", want: ".#es@"},
		{name: "timid teeth flee Chip", start: ".e,@", key: key{'e': "timid-teeth:N"}, moves: "..", want: "e.,@"},
		{name: "teeth flee Melinda", start: ".6,M", moves: "..", want: "6.,M"},
		{name: "a floor mimic waits", start: "e.,@", key: key{'e': "floor-mimic:N"}, moves: "..", want: "e.,@"},
		{name: "and then pursues", start: "e.,@", key: key{'e': "floor-mimic:N"}, moves: "....", want: ".e,@"},
		{name: "a rover clears a fake wall", start: "ew#@", key: key{'e': "rover:E"}, moves: "...", want: ".e#@"},
		{name: "and shows a real one", start: "eW@", key: key{'e': "rover:E"}, moves: "..", want: "e#@"},
		{name: "a ghost is a rover to a no sign on hiking boots", start: "eq.#@", key: key{'e': "ghost:E", 'q': "no-sign hiking-boots wall"}, moves: "..", want: "eq.#@"},
		{name: "a yellow tank obeys once", start: "@a#e..", key: key{'a': "button-yellow", 'e': "yellow-tank:N"}, moves: "E..", want: ".@#.e."},
		{name: "a rover starts as teeth", start: "e.#@", key: key{'e': "rover:W"}, moves: "...", want: ".e#@"},
		{name: "a mirror copies its player", start: "e.#@.", key: key{'e': "mirror-chip:N"}, moves: "E", want: ".e#.@"},
		{name: "and no other", start: "e.#M.", key: key{'e': "mirror-chip:N"}, moves: "E", want: "e.#.M"},
		{name: "Melinda walks on ice and not on dirt", start: "M__:", moves: "EEE", want: "._M:"},
		{name: "Melinda keeps a yellow key", start: "MyYY", moves: "EEE", want: "...M"},
		{name: "switching goes toward the start of the list", start: "@.M.@.", moves: "sE", want: "@.M..@"},
		{name: "an exit passes control on", start: "@X#M.", moves: "EE", want: ".X#.M"},
	})
}

func TestTools(t *testing.T) {
	four := tools(world.Helmet, world.Bribe, world.Skates, world.Flippers)
	tell(t, []story{
		{name: "a fifth tool pushes out the oldest", start: "@h.", tools: four, moves: "EE", want: ".f@"},
		{name: "cycling changes what is dropped", start: "@.", tools: four, moves: "cdE", want: "k@"},
		{name: "a helmet protects", start: "@3", tools: tools(world.Helmet), moves: "E", want: "@3"},
		{name: "a bribe pays off one thief", start: "@T~T~", tools: tools(world.Bribe, world.Flippers), moves: "EEEE", want: ".T~To", cause: world.Drowned},
		{name: "foil makes steel", start: "@#", key: key{'s': "steel-wall"}, tools: tools(world.SteelFoil), moves: "E", want: "@s"},
		{name: "a hook pulls", start: "O@.", tools: tools(world.Hook), moves: "E", want: ".O@"},
		{name: "hiking boots take Melinda over gravel", start: "M,.", tools: tools(world.HikingBoots), moves: "EE", want: ".,M"},
		{name: "a no sign refuses a holder", start: "@s", key: key{'s': "no-sign flippers"}, tools: tools(world.Flippers), moves: "E", want: "@s"},
		{name: "a bowling ball destroys a monster", start: "@..4", tools: tools(world.BowlingBall), moves: "EWEd.", want: ".@++"},
		{name: "a chip and a bomb toggle", start: "@tse", key: key{'s': "toggle-chip", 'e': "toggle-bomb"}, moves: "E", want: ".@es"},
	})
}

func TestDynamiteBlastsOutwardOverThreeFrames(t *testing.T) { // 36.3
	s := begin(t, "##.@.... ####s###", key{'s': "dynamite", 'l': "lit-dynamite"}, holding(world.Dynamite)).play("dEEEE")
	s.through(14+253, 0).wantPicture("##.l...@ ####s###")
	s.through(14+254, 0).wantPicture("##.l...@ ###+s###")
	s.through(14+255, 0).wantPicture("#+.l...@ ##++.###")
	s.through(14+256+effectLifetime, 0).wantPicture("#..&...@ #.....##")
}

func TestCC1BootsHaveFixedSlotsAndCannotBeDropped(t *testing.T) { // 17.6
	begin(t, "@fkfs", key{'s': "helmet"}, with(world.SteamOptions{CC1Boots: true})).play("EEEdE").
		wantTools(world.Skates, noItem, noItem, world.Flippers).wantCell(3, "floor").wantCell(4, "helmet")
}

func TestFlagsAndTimeItems(t *testing.T) { // 35.6
	s := begin(t, "@azseTp", key{'a': "flag-100", 'z': "flag-double", 's': "time-bonus", 'e': "stopwatch", 'p': "time-penalty"})
	equal(t, "the bonus", s.play("EE").Status().Bonus, 200)
	equal(t, "timed at first", s.Status().Timed, false)
	equal(t, "the seconds after a bonus", s.play("E").Status().SecondsLeft, 10)
	equal(t, "the seconds with the clock stopped", s.play("EE..........").Status().SecondsLeft, 10)
	equal(t, "the bonus after the thief", s.Status().Bonus, 100)
	equal(t, "the outcome with a stopped clock at 1", s.play("E").Outcome(), world.Unfinished)
	equal(t, "the cause once it runs", s.play("WW").Status().Cause, world.OutOfTime)
}

func TestJetLife(t *testing.T) { // 33.4
	begin(t, "@.... ..l.. .jjj. ..l.. .....", key{'j': "flame-jet-on", 'l': "flame-jet-off"}, with(world.SteamOptions{JetLife: 5})).
		through(4, 0).wantPicture("@.... ..j.. .ljl. ..j.. .....").
		through(5, 0).wantPicture("@.... ..l.. .jjj. ..l.. .....")
}

func TestAWinReplacesADeathInTheSameFrame(t *testing.T) { // 20.2, 43.3
	// Like a clone machine's copy, this Melinda is not among the players left.
	s := begin(t, "@X#.~", nil).through(1, 0)
	s.create(world.Melinda, 3, world.East).slide = hardSlide
	status := s.through(13, world.GoEast).Status()
	equal(t, "deaths", len(s.eventsOf(world.Died)), 1)
	equal(t, "the outcome", status.Outcome, world.Won)
	equal(t, "the cause", status.Cause, world.NoCause)
}

func TestAClonedPlayerLeavesAHeldCopy(t *testing.T) { // 15.8, 43.3
	s := begin(t, "ec#FX", key{'e': "ball:E", 'F': "player:E clone-machine"}).through(13, world.GoWest)
	s.wantList("ball:E 1,0", "player:E 4,0 1/12", "player:E 3,0")
	equal(t, "the copy's flags", s.entries()[2].Flags, world.Confined)
	equal(t, "the outcome once the original has left", s.through(24, 0).Outcome(), world.Won)
}

func TestAGreenSearchEndsWhenNoTeleportIsFree(t *testing.T) { // 25.2
	// From the other teleport the player pushes the block on to the one it entered.
	s := begin(t, "#@### #zOz# #####", key{'z': "teleport-green"}, holding(world.Hook)).through(12, world.GoSouth)
	// Hooking something that moves then refuses that probe.
	s.create(world.Explosion, s.spot(world.Pos{X: 4, Y: 1}), world.North).progress = 1
	s.through(13, 0)
	equal(t, "the player's cell", s.Status().Player, world.Pos{X: 1, Y: 1})
	equal(t, "the block is despawned", s.entries()[1].Flags&world.Unseen, world.Unseen)
}

func TestABlockedYellowTankTurns(t *testing.T) { // 40.5
	begin(t, "@a#e#", key{'a': "button-yellow", 'e': "yellow-tank:N"}).play("E.").wantList("player:E 1,0", "yellow-tank:E 3,0")
}
