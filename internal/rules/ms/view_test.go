package ms_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"marchingorder/internal/world"
)

func TestStatusNamesTheCauseOfALoss(t *testing.T) {
	for _, tc := range []struct {
		start, turns string
		cause        world.Cause
		killer       world.Kind
	}{
		{"@~", "E", world.Drowned, 0},
		{"@&", "E", world.Burned, 0},
		{"@*", "E", world.Bombed, 0},
		{"@4", "E", world.Caught, world.Tank},
		{"@←", ".", world.Caught, world.Ball},
		{"@O<", "E", world.Crushed, world.Block},
		{"@", ".....", world.OutOfTime, 0},
	} {
		s := start(t, tc.start, nil, seconds(1)).turns(tc.turns).is(world.Lost).Status()
		equal(t, tc.start+" cause", s.Cause, tc.cause)
		equal(t, tc.start+" killer", s.Killer, tc.killer)
	}
}

func TestElapsedIsATickLessAfterSlidingOut(t *testing.T) {
	equal(t, "stepping", start(t, "@.X", nil).ticks("E...E").is(world.Won).Status().Elapsed, 4)
	equal(t, "sliding", start(t, "@__X", nil).ticks("E....").is(world.Won).Status().Elapsed, 3)
}

func TestChipCanSlideOutOnTheLimitTick(t *testing.T) {
	wait := strings.Repeat(".", 19)
	start(t, "@_X", nil, seconds(1)).ticks(wait + "E.").is(world.Won)
	g := start(t, "@X", nil, seconds(1)).ticks(wait + ".E").is(world.Lost)
	equal(t, "seconds left", g.Status().SecondsLeft, 0)
}

func TestNothingChangesOnceTheGameIsOver(t *testing.T) {
	g := start(t, "@X.→..", nil).ticks("E")
	status, events := g.Status(), len(g.events)
	g.turns("EE").shows(".@.→..")
	equal(t, "status", g.Status(), status)
	equal(t, "events", len(g.events), events)
}

func TestAtRestAndOnHint(t *testing.T) {
	g := start(t, "@_?", nil).ticks("E")
	equal(t, "at rest on ice", g.Status().AtRest, false)
	equal(t, "on a hint", g.Status().OnHint, false)
	g.ticks("..")
	equal(t, "at rest after the slide", g.Status().AtRest, true)
	equal(t, "on a hint after the slide", g.Status().OnHint, true)
}

func TestReadyForeseesTheEndOfASlide(t *testing.T) {
	for picture, want := range map[string]string{"@....": "Y---YY", "@__..": "Y---YY", "@_...": "Y-YYYY", "@>>_#": "Y-YY--"} {
		g, got := start(t, picture, nil), ""
		for _, letter := range "E....." {
			got += map[bool]string{true: "Y", false: "-"}[g.Ready()]
			g.ticks(string(letter))
		}
		equal(t, picture, got, want)
	}
}

func TestGrantOpensDoorsAndTheSocket(t *testing.T) {
	g := start(t, "@R~=X$", nil).turns("E").shows("@R~=X$")
	g.Apply(world.Changes{Reward: world.Reward{Items: []world.Kind{world.KeyRed, world.Flippers}, Chips: 1}})
	g.turns("EEEE").is(world.Won)
}

func TestListFlags(t *testing.T) {
	k := key{'q': "ball:E trap", 'e': "tank:E"}
	list := start(t, "q#→__#e.#@", k, listed(at(0, 0), at(2, 0), at(6, 0), at(6, 0))).turns(".").list()
	for n, want := range []world.Flags{world.Painted | world.Confined, world.Painted | world.Sliding, world.Painted, world.Unseen} {
		equal(t, "flags", list.Entries[n].Flags, want)
	}
	equal(t, "Chip's flags", list.Others[0].Flags, world.Painted|world.Active)
	equal(t, "the slider", list.Slip[0], list.Entries[1])
}

func TestIDsOutlastDeathsAheadOnTheList(t *testing.T) {
	g := start(t, "→~#→.#@", nil)
	survivor := g.list().Entries[1].ID
	equal(t, "ID", g.turns(".").list().Entries[0].ID, survivor)
}

func TestEventsSayWhatAndWhere(t *testing.T) {
	g := start(t, "@$rR=TnZO~#", nil).turns("EEEEEEEEE")
	got := slices.DeleteFunc(g.events, func(e world.Event) bool { return e.Kind == world.CommandTaken })
	want := []world.Event{
		{Kind: world.ChipTaken, What: world.Chip, Pos: at(1, 0)},
		{Kind: world.ItemTaken, What: world.KeyRed, Pos: at(2, 0)},
		{Kind: world.DoorOpened, What: world.DoorRed, Pos: at(3, 0)},
		{Kind: world.SocketOpened, What: world.Socket, Pos: at(4, 0)},
		{Kind: world.Robbed, What: world.Thief, Pos: at(5, 0)},
		{Kind: world.ButtonPressed, What: world.ButtonBlue, Pos: at(6, 0)},
		{Kind: world.Teleported, What: world.Player, Pos: at(7, 0)},
		{Kind: world.Splashed, What: world.Block, Pos: at(9, 0)},
		{Kind: world.Bumped, What: world.Player, Pos: at(9, 0)},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// MS 10.5.
func TestCommandsAreRecordedAsASolutionHoldsThem(t *testing.T) {
	g := start(t, "..... .@... .....", nil)
	g.step(world.Pressing(world.GoSouth | world.GoEast)).ticks("N..") // the second comes while he is spent
	g.step(world.Input{Kind: world.ClickAt, X: 4, Y: 1}).ticks("..W") // the key cancels the goal
	var got []world.Input
	for _, e := range g.events {
		got = append(got, e.Input)
	}
	want := []world.Input{world.Pressing(world.GoSouth), {Kind: world.ClickBy, X: 3, Y: -1}, {Kind: world.ClickBy}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestHashKnowsAPositionHoweverItWasReached(t *testing.T) {
	hash := func(picture, turns string) uint64 { return start(t, picture, nil).turns(turns).Hash() }
	const room = ".... .@O. ...b"
	equal(t, "there and back", hash(room, "WE"), hash(room, "."))
	equal(t, "a block pushed back", hash("..... .@O.. .....", "ESEENWSWWN"), hash("..... .@O.. .....", "."))
	for _, turns := range []string{"W", "EW", "SEEWWN"} {
		if hash(room, turns) == hash(room, ".") {
			t.Errorf("%s leaves the hash as it was", turns)
		}
	}
	if hash("@#6", "..") == hash("@#6", "...") {
		t.Error("the hash ignores whether teeth are resting")
	}
}

func TestTrace(t *testing.T) {
	g := start(t, "@O~# →_..", nil)
	tracer := g.Trace()
	text := tracer.Start(nil)
	for _, in := range []world.Input{world.Pressing(world.GoEast), {}, {}, {}, {}} {
		g.step(in)
		text = tracer.Tick(text, in)
	}
	equal(t, "trace", strings.ReplaceAll(string(text), "\n", "; "),
		"start; p 0 0; m 1 48 0 1 E; chips 0; rng 00000000; "+
			"t 0; i E; p 1 0; c 0 0 00 00; c 1 0 6F 00; c 2 0 0B 00; "+
			"t 4; m 1 48 2 1 E; c 0 1 00 00; c 2 1 4B 00; ")
}

func TestTickAllocatesNothing(t *testing.T) {
	g := start(t, `
		→c#q_>~#@
		→n#e...#.
		→t#7.Z8#.
		→u#oO*Z#D`, key{'q': "ball:E clone-machine", 'e': "tank:E", 'o': "glider:E trap"})
	g.turns(strings.Repeat("SN", 20))
	events, snapshot := make([]world.Event, 0, 64), g.Clone()
	var list world.List
	allocations := testing.AllocsPerRun(1, func() {
		for tick := range 400 {
			g.Step(world.Pressing(world.Compass()[tick/4%4].Control()), events)
			g.List(&list)
			g.Hash()
			snapshot.CopyFrom(g.Game)
		}
	})
	g.is(world.Unfinished)
	equal(t, "allocations", allocations, 0)
}
