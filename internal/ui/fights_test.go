package ui

import (
	"testing"
	"time"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	solver "marchingorder/internal/solve/fight"
	"marchingorder/internal/solve/route"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

func fightsOf(d *uitest.Driver) []*library.Fight {
	search := d.Library.FindFights()
	for !search.Advance() {
		continue
	}
	return search.Fights
}

// followHints plays the fight on show until it is won.
func followHints(t testing.TB, d *uitest.Driver) {
	t.Helper()
	for last := false; !last; {
		d.Wait(240) // for the last round to be acted out
		waitFor(t, d, "a hint", func() bool {
			d.Press(input.Advise)
			return d.Shows("Hint:")
		})
		last = d.Shows("a win in 1 round")
		d.Press(input.March)
	}
}

func TestAFightIsPlayedAtOnceAndKeepsItsMedals(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	d.Click("Fights")
	d.Finish()
	d.Expect("No fights yet")
	d.Press(input.Back)

	d.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	d.Click("Fights")
	d.Finish()
	d.Expect("0 of ")
	d.ExpectLegible("fights")
	d.Press(input.Confirm)
	d.Finish()
	d.Wait(30)
	d.Expect("Round 1")
	d.Press(input.March)
	d.Wait(200)
	d.Press(input.Restart)
	d.Finish()
	d.Wait(30)
	d.Expect("Round 1")
	followHints(t, d)
	waitFor(t, d, "the medals", func() bool { return d.Shows("A new medal!") })
	d.ExpectLegible("fight-medals")
	d.Click("Next fight")
	d.Finish()
	d.Wait(30)
	d.Expect("Round 1")
	d.Press(input.Pause)
	d.Click("Fights")

	first := fightsOf(d)[0]
	if _, begun := first.Pack.Current(); first.Medals()[0] != library.AidedMedal || !d.Shows(" aided") || d.Shows(" 0 of ") || begun || first.Pack.Standing(first.Level).Won() {
		t.Errorf("the fight has the medals %+v, and the level should have no record: %s", first.Medals(), d.Read())
	}
}

func TestAFightWonInPlayCountsThoughTheLevelIsNotWon(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	d.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	fight := fightsOf(d)[0]
	d.ChangeSettings(func(s *store.Settings) { s.OpenLevels = false })

	// Watching the solution's own rounds earns nothing.
	watched, err := play.Resume(fight.Level, fight.Level.Solution(fight.Approach.Rules))
	if err != nil {
		t.Fatal(err)
	}
	watched.Seek(fight.Approach.Steps)
	game := gameplay.TakeOver(&d.Context, fight.Pack, watched).Game()
	for d.Wait(2); game.Fight() != nil; {
		d.Press(input.TickForward)
	}
	if listed := fightsOf(d); len(listed) == 0 || listed[0].Level != fight.Level || fight.Medals()[0] != library.NoMedal {
		t.Fatalf("%d fights are reached, and the first has %+v", len(listed), fight.Medals())
	}

	for game.Steps() > fight.Approach.Steps {
		d.Press(input.TickBack)
	}
	followHints(t, d)
	if d.Wait(2); fight.Medals()[0] != library.AidedMedal {
		t.Errorf("the fight has no aided medal at step %d of %d, with %d won", game.Steps(), game.Len(), game.FightsWon())
	}
}

// giveOrder orders a lone leader by keys, once the last round has been acted out.
func giveOrder(d *uitest.Driver, order world.Order) {
	keys := map[world.Dir]input.Action{world.North: input.North, world.East: input.East, world.South: input.South, world.West: input.West}
	switch d.Wait(240); {
	case order.Act == world.Hold:
		d.Click("Hold")
	case order.Act.IsSkill():
		d.Press(input.Aim, keys[order.Dir])
	default:
		d.Press(keys[order.Dir])
	}
}

func playRounds(d *uitest.Driver, rounds []world.Orders) {
	for _, orders := range rounds {
		giveOrder(d, orders[0])
		d.Press(input.March)
	}
}

func TestOnlyAFightWithNoAidEarnsGold(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	d.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	fight := fightsOf(d)[0]
	line := play.FightsOf(fight.Level, fight.Level.Solution(fight.Approach.Rules))[0].Orders
	d.Click("Fights")
	d.Finish()
	d.Press(input.Confirm)
	d.Finish()

	playRounds(d, line[:1])
	d.Wait(240)
	d.Press(input.Undo)
	playRounds(d, line)
	waitFor(t, d, "the medals", func() bool { return d.Shows("Won, aided,") })
	if got := fight.Medals(); got[0] != library.AidedMedal || got[2] != library.AidedMedal {
		t.Errorf("after an undo the medals are %v", got)
	}

	d.Click("Fight again")
	d.Finish()
	playRounds(d, line)
	waitFor(t, d, "the medals", func() bool { return d.Shows("A new medal!") })
	if got := fight.Medals(); got[0] != library.UnaidedMedal || got[2] != library.UnaidedMedal {
		t.Errorf("after a fresh start the medals are %v", got)
	}
}

func TestAReloadNeitherHidesAnAidNorUndoesADefeatForFree(t *testing.T) {
	for name, act := range map[string]func(*uitest.Driver){
		"hint": func(d *uitest.Driver) {
			d.Press(input.Advise)
			waitFor(t, d, "a hint", func() bool { return d.Shows("Hint:") })
		},
		"defeat": func(d *uitest.Driver) {
			for range world.MaxRounds {
				if !d.Shows("The band is beaten") {
					d.Press(input.March)
					d.Wait(300)
				}
			}
		},
	} {
		saves := store.InMemory()
		saves.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
		reload := func() *uitest.Driver {
			d := launchGame(t, saves, Launch{})
			d.Click("Fights")
			d.Finish()
			d.Press(input.Confirm)
			d.Finish()
			d.Wait(30)
			return d
		}
		reload().Press(input.March)
		d := reload()
		if d.Shows("aided") {
			t.Fatal("a reload alone is an aid")
		}
		if act(d); !reload().Shows("aided") {
			t.Errorf("after a %s the fight goes on unaided", name)
		}
	}
}

// barred has a bomb before its exit, and a ball that can be beaten with the bomb or without.
const barred = `
route = "E leave:6,2=floor @8,2"
map = '''
##########
#.....####
#@!...*.X#
#.....####
##########
'''
[legend]
"!" = "floor"
[[encounter]]
triggers = "!"
field = "live"
monsters = ["ball"]
turtle = "3RP"
from = "N"
`

func TestAWinThatLeavesTheWayShutIsToldOf(t *testing.T) {
	level, err := leveltext.ReadLevel("barred.toml", []byte(barred))
	if err != nil {
		t.Fatal(err)
	}
	way, err := route.Parse(level.Routes[world.AnyRules])
	if err != nil {
		t.Fatal(err)
	}
	solution, err := way.Time(level, world.MS, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	level.Solutions = []world.Replay{solution}
	d := launchGame(t, store.InMemory(), Launch{})
	game := gameplay.Try(&d.Context, level, world.MS).Game()
	d.Wait(60)
	d.Press(input.East)
	d.Wait(60)
	began := game.Steps()
	hasty, found := solver.Solve(game.Fight(), solver.HintNodes, solver.Want{Pos: world.Pos{X: 6, Y: 2}, Kind: world.Bomb})
	if !found {
		t.Fatal("no win leaves the bomb")
	}

	playRounds(d, hasty)
	waitFor(t, d, "the warning", func() bool { return d.Shows("The way on is shut") })
	d.Expect("The bomb is still in the way.")
	d.ExpectLegible("dead-end")
	d.Click("Fight again")
	if game.Steps() != began {
		t.Fatalf("it went back to step %d, and the fight began at %d", game.Steps(), began)
	}

	last := len(hasty) - 1
	playRounds(d, hasty[:last])
	giveOrder(d, hasty[last][0])
	d.Expect("This round wins the fight, but the bomb is still in the way.")

	game.RestartFight()
	playRounds(d, play.FightsOf(level, &solution)[0].Orders)
	if d.Wait(600); !d.Shows("Move to carry on") {
		t.Errorf("the solution's own win shows: %s", d.Read())
	}
}

// openFirstFight launches the game and goes to the first fight of the Fights screen.
func openFirstFight(t *testing.T, saves *store.Store, begun bool, round string) *uitest.Driver {
	t.Helper()
	saves.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	d := launchGame(t, saves, Launch{})
	d.Click("Fights")
	if d.Finish(); d.Shows("in progress") != begun {
		t.Fatalf("begun is %v, and the list shows: %s", begun, d.Read())
	}
	pressAndExpect(d, input.Confirm, round)
	return d
}

func pressAndExpect(d *uitest.Driver, action input.Action, text string) {
	d.Press(action)
	d.Finish()
	d.Wait(240)
	d.Expect(text)
}

func TestAFightOnTheFightsScreenOutlastsAReload(t *testing.T) {
	saves := store.InMemory()
	openFirstFight(t, saves, false, "Round 1").Press(input.March)
	pressAndExpect(openFirstFight(t, saves, true, "Round 2"), input.Undo, "Round 1")
	followHints(t, openFirstFight(t, saves, false, "Round 1"))
	openFirstFight(t, saves, false, "Round 1")
}

func TestUndoBringsBackAFightThatWasRestarted(t *testing.T) {
	saves := store.InMemory()
	d := openFirstFight(t, saves, false, "Round 1")
	pressAndExpect(d, input.March, "Round 2")
	pressAndExpect(d, input.Restart, "Round 1")
	pressAndExpect(d, input.Undo, "Round 2")
	if d = openFirstFight(t, saves, true, "Round 2"); d.Shows("aided") {
		t.Error("undoing a restart counted as an aid")
	}
}

func TestTwoCopiesAtOneFightKeepAnAttemptEach(t *testing.T) {
	dir := t.TempDir()
	open := func(begun bool, round string) *uitest.Driver {
		saves := store.Open(dir, time.Now)
		t.Cleanup(func() { _ = saves.Flush() }) // so that nothing is written as the folder goes
		return openFirstFight(t, saves, begun, round)
	}
	press := func(d *uitest.Driver, action input.Action, round string) {
		pressAndExpect(d, action, round)
		if err := d.Store.Flush(); err != nil {
			t.Fatal(err)
		}
	}
	one, other := open(false, "Round 1"), open(false, "Round 1")
	press(one, input.March, "Round 2")
	press(one, input.March, "Round 3")
	press(other, input.March, "Round 2")
	press(other, input.Restart, "Round 1")
	open(true, "Round 3")
}
