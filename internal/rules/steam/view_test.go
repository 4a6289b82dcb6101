package steam

import (
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestReadyAndAtRest(t *testing.T) {
	s := begin(t, "@_.", nil)
	var ready, atRest strings.Builder
	for range 24 {
		ready.WriteByte(".R"[world.Bits(s.Ready())])
		atRest.WriteByte(".A"[world.Bits(s.Status().AtRest)])
		s.through(s.frame, world.GoEast)
	}
	equal(t, "ready", ready.String(), "..R.................R..R")
	equal(t, "at rest", atRest.String(), "AAA.................AAAA")
}

func TestKeepLeavesTheControlsDown(t *testing.T) {
	s := begin(t, "@..", nil).through(0, world.GoEast)
	for range 30 {
		s.Step(world.Input{}, nil)
	}
	s.wantPicture("..@")
}

func TestCommandTakenHoldsWhatWasActedOn(t *testing.T) {
	const all = world.GoEast | world.Drop | world.Cycle | world.Switch
	taken := begin(t, "@.", nil, holding(world.Hook)).through(13, all).eventsOf(world.CommandTaken)
	want := []world.Event{{Kind: world.CommandTaken, What: world.Player, Input: world.Pressing(world.GoEast | world.Drop)}}
	if !slices.Equal(taken, want) {
		t.Errorf("got %v, want %v", taken, want)
	}
}

func TestEventsSayWhatAndWhere(t *testing.T) {
	s := begin(t, "@$rR=tO~#", nil).play("EEEEEEEEE")
	at := func(x int) world.Pos { return world.Pos{X: x} }
	for _, want := range []world.Event{
		{Kind: world.ChipTaken, What: world.Chip, Pos: at(1)},
		{Kind: world.ItemTaken, What: world.KeyRed, Pos: at(2)},
		{Kind: world.DoorOpened, What: world.DoorRed, Pos: at(3)},
		{Kind: world.SocketOpened, What: world.Socket, Pos: at(4)},
		{Kind: world.ButtonPressed, What: world.ButtonGreen, Pos: at(5)},
		{Kind: world.BlockPushed, What: world.Block, Pos: at(7)},
		{Kind: world.Splashed, What: world.Block, Pos: at(7)},
		{Kind: world.TileCleared, What: world.Dirt, Pos: at(7)},
	} {
		if got := s.eventsOf(want.Kind); !slices.Equal(got, []world.Event{want}) {
			t.Errorf("got %v, want only %v", got, want)
		}
	}
}

func TestLeaningOnAWallBumpsOnce(t *testing.T) {
	s := begin(t, "@#", nil).through(30, world.GoEast)
	equal(t, "bumps", len(s.eventsOf(world.Bumped)), 1)
	equal(t, "flags", s.entries()[0].Flags, world.Active|world.Pushing)
}

func TestStatusNamesTheKillerAndThenStandsStill(t *testing.T) {
	s := begin(t, "@4#M$", nil, seconds(5)).through(2, world.GoEast)
	want := s.Status()
	equal(t, "the killer", want.Killer, world.Tank)
	want.Ticks = 501
	equal(t, "the status later", s.through(500, world.GoEast).Status(), want)
	equal(t, "ready", s.Ready(), false)
}

func TestAHintShowsWhileThePlayerRestsOnIt(t *testing.T) {
	s := begin(t, "@?.", nil)
	equal(t, "entering", s.through(12, world.GoEast).Status().OnHint, false)
	equal(t, "resting", s.through(13, 0).Status().OnHint, true)
	equal(t, "leaving", s.through(14, world.GoEast).Status().OnHint, false)
}

func TestCellShowsEveryLayerAndItsPresentState(t *testing.T) {
	const stack = "canopy thin-wall:NE no-sign hook floor:EW:E"
	begin(t, "@as.e", key{'a': "railroad:SW+EW:EW", 's': "switch-off:N", 'e': stack}).play("EE").
		wantCell(1, "railroad:SW+EW:SW:E").wantCell(2, "switch-on:N").wantCell(4, stack)
	begin(t, "@uU", nil).play("E").wantCell(2, "trap-open")
}

func TestListShowsHowLongEffectsAndFusesHaveLeft(t *testing.T) {
	entries := begin(t, "+l@", key{'l': "lit-dynamite"}).through(5, 0).entries()
	equal(t, "the explosion", [2]int{entries[0].Remaining, entries[0].Span}, [2]int{10, 16})
	equal(t, "the fuse", [2]int{entries[1].Remaining, entries[1].Span}, [2]int{250, 256})
}

func TestLinksLastUntilAnEndIsBlownUp(t *testing.T) {
	s := begin(t, "@uUcCaj.l", key{'a': "button-orange", 'j': "flame-jet-off", 'l': "lit-dynamite"})
	link := func(x int) world.Link { return world.Link{Button: world.Pos{X: x}, Target: world.Pos{X: x + 1}} }
	if got, want := s.Links(), []world.Link{link(1), link(3), link(5)}; !slices.Equal(got, want) {
		t.Errorf("at first got %v, want %v", got, want)
	}
	if got, want := s.play("E").through(300, 0).Links(), []world.Link{link(1), link(3)}; !slices.Equal(got, want) {
		t.Errorf("after the blast got %v, want %v", got, want)
	}
}

func TestGrant(t *testing.T) {
	reward := world.Reward{Items: []world.Kind{world.KeyRed, world.Flippers, world.Flippers}, Chips: 5}
	s := begin(t, "@R~=.$", nil, holding(world.Hook, world.Bribe, world.Helmet, world.Skates))
	s.Apply(world.Changes{Reward: reward})
	s.wantTools(world.Flippers, world.Hook, world.Bribe, world.Helmet).play("EEEE").wantPicture("k.~.@$")

	s = begin(t, "@", nil, with(world.SteamOptions{CC1Boots: true}))
	s.Apply(world.Changes{Reward: reward})
	s.wantTools(noItem, noItem, noItem, world.Flippers)
}

func TestHashKnowsAPositionAgain(t *testing.T) {
	s := begin(t, "@.$", nil, seconds(100)).play("EW")
	first := s.Hash()
	equal(t, "the same after waiting", s.play(".").Hash() == first, true)
	equal(t, "the same after walking there and back", s.play("EW").Hash() == first, true)
	equal(t, "the same with the chip gone", s.play("EEWW").Hash() == first, false)

	s = begin(t, "@#6", nil).play("....")
	first = s.Hash()
	equal(t, "the same at another point of the teeth's timetable", s.play(".").Hash() == first, false)
	equal(t, "the same a whole timetable later", s.play(".").Hash() == first, true)
}

func TestALevelWithoutAPlayerIsRefused(t *testing.T) {
	if _, err := New(worldtest.Level(t, "1.", nil), world.Setup{}); err == nil {
		t.Error("it was accepted")
	}
}

func TestTrace(t *testing.T) {
	s := begin(t, "@r", nil, seconds(1))
	tracer := s.Trace()
	text := tracer.Start(nil)
	for range 14 {
		s.through(s.frame, world.GoEast)
		text = tracer.Tick(text, world.Pressing(world.GoEast))
	}
	equal(t, "the trace", string(text), `size 2 1
start
actor 1 player-chip 0,0 S -
active 1
cell 1,0 floor key-red
chips 0
time 60
bonus 0
rng 0 0
blob 0
random-force N
frame 2
input E
actor 1 player-chip 1,0 E 1/12
frame 13
keys 1 1 0 0 0
cell 1,0 floor
`)
}
