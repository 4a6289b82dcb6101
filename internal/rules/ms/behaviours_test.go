package ms_test

import (
	"testing"

	"marchingorder/internal/world"
)

// The named behaviours of MS 18. Monster order and slide delay are in list_test.go.

func TestOddAndEvenStep(t *testing.T) {
	start(t, "@,..6", nil).turns(".").shows("@,..6").turns(".").shows("@,.6.")
	start(t, "@,..6", nil, oddStep).turns(".").shows("@,.6.").turns(".").shows("@,.6.")
}

func TestBoosting(t *testing.T) {
	start(t, "@_....", nil).ticks("E.E.E").shows("._..@.")
}

func TestBackwardBoosting(t *testing.T) {
	start(t, "@<.", nil).ticks("E.").shows(".@.")
	start(t, "@>>.", nil).ticks("E.W").shows(".@>.")
}

func TestSpringStep(t *testing.T) {
	start(t, "@...", nil).ticks("E.E").shows(".@..")
	start(t, "@...", nil).ticks("..E.E").shows("..@.")
}

func TestHeadbangerRule(t *testing.T) {
	start(t, "@O>#", nil).turns("EE").shows(".@O#").hasSliders(1)
}

func TestCrossChecking(t *testing.T) {
	start(t, "@o). ....", key{'o': "block ice"}).ticks("E..").shows("._@O ....")
}

func TestRam(t *testing.T) {
	start(t, ".... @O>#", nil).turns("ENE").hasSliders(1).turns("S").shows("..@. ..O#").hasSliders(0)
}

func TestParallelRam(t *testing.T) {
	start(t, `
		.@..
		.OZ.
		Z>#.`, nil).turns("S").hasSliders(1).turns("E").hasSliders(0).shows(`
		....
		..Z@
		ZO#.`)
}

func TestFlick(t *testing.T) {
	start(t, "@o.", key{'o': "block wall"}).turns("E").shows("@#O")
}

func TestButtonSmashGlitch(t *testing.T) {
	start(t, "@OtD", nil).turns("E").shows(".@Od")
	start(t, "@otD", key{'o': "block wall"}).turns("E").shows("@#OD")
}

func TestMousePanelGlitch(t *testing.T) {
	g := start(t, "@otD ....", key{'o': "block wall"})
	g.step(world.Input{Kind: world.ClickAt, X: 2, Y: 1}).ticks("..").shows(".#Od @...")
}

func TestPartialPosting(t *testing.T) {
	start(t, "Z.Z.#@Z.", nil).turns("E").shows("Z.Z@#.Z.")
	start(t, "Z.Z##@Z.", nil).turns("E").shows("Z@Z##.Z.")
}

func TestControllerAndBossGlitch(t *testing.T) {
	k := key{'o': "block button-brown", 'q': "bug:N trap"}
	start(t, "→..@ oq..", k).turns(".").shows(".→.@ OU1.")
	start(t, "...@ oq..", k).turns("..").shows("...@ O1..")
}

func TestConcussionRule(t *testing.T) {
	k := key{'o': "block button-brown", 'q': "ball:E trap"}
	start(t, "o.q.@", k).turns(".").shows("O.U→@")
	start(t, "o.q#@", k).turns("..").shows("O.→#@")
}

func TestFrankensteinGlitch(t *testing.T) {
	g := start(t, "→c#q. →n#.@", key{'q': "tank:E clone-machine"}).turns("..")
	equal(t, "the machine", g.Cell(at(3, 0)).String(), "tank:W clone-machine")
}

func TestTankTopGlitch(t *testing.T) {
	k := key{'e': "tank:E"}
	equal(t, "after one force floor", start(t, "ev @n", k).ticks(".....").list().Entries[0].Heading, world.West)
	equal(t, "after two", start(t, "ev #v @n", k).ticks(".......").list().Entries[0].Heading, world.North)
}

func TestSpontaneousGenerationGlitch(t *testing.T) {
	k := key{'e': "tank:E", 'a': "tank:W", 'q': "block:E clone-machine"}
	g := start(t, "ec.. qn.@", k).turns(".").shows("ae.. qO.@")
	equal(t, "entries", len(g.list().Entries), 1)
}

func TestConvergenceGlitch(t *testing.T) {
	g := start(t, "@Z.. ZoZ#", key{'o': "block wall"}).ticks("E").shows(".@.. Z#Z#")
	equal(t, "under Chip", g.Cell(at(1, 0))[1].Kind, world.Block)
	g.ticks("..").shows(".O@. Z#Z#").is(world.Unfinished)
	equal(t, "the real Chip", g.Status().Player, at(1, 0))
}

func TestNonExistenceGlitch(t *testing.T) {
	start(t, "..←", nil).turns("..").shows("←..").is(world.Unfinished)
	start(t, "...←", nil).turns("...").is(world.Lost) // he is painted just before it comes
}

func TestTransparency(t *testing.T) {
	start(t, "@q←", key{'q': "key-red wall"}).ticks("E").shows("@r←").ticks("....").shows("@←.")
}

func TestBuriedTileIsNotMet(t *testing.T) {
	start(t, "@q.", key{'q': "chip water"}).turns("EE").shows(".~@").is(world.Unfinished)
	start(t, "@q.", key{'q': "chip exit"}).turns("E").is(world.Won)
}

func TestSqueezing(t *testing.T) {
	g := start(t, "@cq", key{'q': "block:W clone-machine"}).ticks("E.").is(world.Unfinished).ticks(".").is(world.Lost)
	equal(t, "cause", g.Status().Cause, world.Crushed)

}

func TestDeadTeleportsAndToggleWalls(t *testing.T) {
	start(t, "@qt", key{'q': "dirt toggle-floor"}).turns("EE").shows(".d@")
	start(t, "Z.#@q..", key{'q': "dirt teleport"}).turns("EWE").shows("Z.#.Z@.")
	start(t, "@t#q..", key{'q': "ball:E toggle-floor"}).turns("E").shows(".@#D→.")
}
