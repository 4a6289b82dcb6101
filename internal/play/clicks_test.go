package play_test

import (
	"fmt"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/format/tws"
	"marchingorder/internal/play"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/corpus/tworld"
	"marchingorder/internal/world"
)

// tokenForToken writes a route down as a TWS file holds it, with no attempt to make it win. A click becomes an
// offset from the player: from where he stands as its token begins (MS 10.3), or if late, as it ends.
func tokenForToken(t *testing.T, level *world.Level, route *routefile.Route, late bool) *world.Replay {
	run, err := play.Start(level, route.Rules, route.Setup)
	if err != nil {
		t.Fatal(err)
	}
	replay := &world.Replay{Rules: route.Rules, Setup: route.Setup, Steps: 2*len(route.Moves) + tws.Grace}
	for i, move := range route.Moves {
		from := run.Status().Player
		in := move.Input(from)
		run.Step(in)
		if run.Step(world.Input{}); late {
			from = run.Status().Player
		}
		if move.Click {
			in = world.Input{Kind: world.ClickBy, X: in.X - int8(from.X), Y: in.Y - int8(from.Y)}
		}
		if move != (routefile.Move{}) {
			replay.Inputs = append(replay.Inputs, world.TimedInput{Step: int32(2 * i), Input: in})
		}
	}
	return replay
}

// Here are two ways in which a route with clicks can be lost on its way to Tile World (docs/formats/routes.md).
func TestWhatTileWorldMakesOfSuperCCsClicks(t *testing.T) {
	const folder = "routes/supercc/"
	dat := corpus.Read(t, folder+"unitTest.dat")
	pack, err := format.ReadPack("unitTest.dat", dat)
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		level int
		how   string
		wins  bool
	}{
		{18, "token for token", false},
		{18, "by us", true},
		{24, "token for token", true},
		{24, "with late offsets", false},
		{24, "by us", true},
	} {
		level := pack.Level(tc.level)
		route, err := routefile.Read(corpus.Read(t, fmt.Sprint(folder, tc.level, ".json")))
		if err != nil {
			t.Fatal(err)
		}
		replay := tokenForToken(t, level, route, tc.how == "with late offsets")
		if tc.how == "by us" {
			followed, _ := ending(t, level, route)
			if *replay, err = play.Accepted(level, &followed); err != nil {
				t.Fatal(err)
			}
		}
		file, err := tws.Write(&tws.File{Rules: route.Rules, Records: []tws.Record{{Number: tc.level, Password: level.Password, Replay: replay}}})
		if err != nil {
			t.Fatal(err)
		}
		valid, _ := tworld.Verify(t, dat, file)
		result, err := play.Verify(level, replay)
		if valid == 1 != tc.wins || result.Outcome == world.Won != tc.wins {
			t.Errorf("route %d, written %s: Tile World has %d valid, and we have it %v (%v)", tc.level, tc.how, valid, result.Outcome, err)
		}
	}
}
