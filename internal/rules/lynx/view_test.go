package lynx

import (
	"testing"

	"marchingorder/internal/world"
)

func TestAWinHoldsFromItsTickAndTheCountdownPlaysOn(t *testing.T) {
	s := begin(t, Standard, "@X#e.....", nil).play("E3")
	equal(t, "on the way", s.Outcome(), world.Unfinished)
	equal(t, "on arrival", s.play("-1").Outcome(), world.Won)
	s.play("-40").shows(".X#.....e")
	status := s.Status()
	equal(t, "outcome", status.Outcome, world.Won)
	equal(t, "elapsed", status.Elapsed, 4)
	equal(t, "ticks", status.Ticks, 4+countdownTicks)
}

func TestTimeRunsOut(t *testing.T) {
	s := beginWith(t, Standard, "@", nil, func(l *world.Level, _ *world.Setup) { l.Seconds = 2 })
	equal(t, "seconds after 20 ticks", s.play("-20").Status().SecondsLeft, 2)
	equal(t, "seconds after 21 ticks", s.play("-1").Status().SecondsLeft, 1)
	equal(t, "outcome after 40 ticks", s.play("-19").Outcome(), world.Unfinished)
	equal(t, "cause", s.play("-1").Status().Cause, world.OutOfTime)
	equal(t, "seconds at the end", s.play("-30").Status().SecondsLeft, 0)
}

func TestStatusNamesTheCauseOfDeath(t *testing.T) {
	for picture, want := range map[string]world.Cause{
		"@~": world.Drowned, "@&": world.Burned, "@*": world.Bombed, "@.a": world.Caught, "@O_#": world.Crushed,
	} {
		equal(t, picture, begin(t, Standard, picture, nil).play("E1 -12").Status().Cause, want)
	}
}

func TestReadyAndAtRest(t *testing.T) {
	for _, tc := range []struct {
		name, picture, script string
		ready, atRest         bool
	}{
		{"standing", "@.", "", true, true},
		{"under way", "@.", "E3", false, false},
		{"arrived", "@.", "E4", true, true},
		{"on ice", "@_.", "E2", false, false},
		{"on skates", "@k_.", "E8", true, true},
		{"first force floor", "@>>.", "E2", false, false},
		{"with the override", "@>>.", "E4", true, false},
		{"just teleported", "@Z.", "E4", false, false},
		{"stuck", "@Z#", "E4", false, true},
		{"dead", "@~", "E4", false, true},
	} {
		s := begin(t, Standard, tc.picture, nil).play(tc.script)
		equal(t, tc.name+": ready", s.Ready(), tc.ready)
		equal(t, tc.name+": at rest", s.Status().AtRest, tc.atRest)
	}
}

func TestTheHintShowsAtRest(t *testing.T) {
	s := begin(t, Standard, "@?", nil)
	equal(t, "on the way", s.play("E3").Status().OnHint, false)
	equal(t, "on arrival", s.play("-1").Status().OnHint, true)
}

func TestRandomForceCarriesOver(t *testing.T) {
	s := beginWith(t, Standard, "@%#", nil, func(_ *world.Level, s *world.Setup) { s.RandomForce = world.East })
	equal(t, "direction", s.play("E1 -2").Status().RandomForce, world.South)
}

func TestListShowsMovesAndAnimations(t *testing.T) {
	s := begin(t, Standard, "@O~ e_# 1U#", key{'1': "bug:N trap"}).play("E1")
	block := world.Actor{ID: 1, Slot: 1, Tile: world.Tile{Kind: world.Block}, Pos: at(2, 0), Heading: world.East, Remaining: 6, Span: 8}
	equal(t, "block", s.entries()[1], block)
	for n, want := range []world.Flags{world.Active | world.Pushing, 0, world.Sliding, world.Confined} {
		equal(t, "flags", s.entries()[n].Flags, want)
	}
	equal(t, "the block's claim", s.Marks(at(2, 0)), world.Marks{Claimed: true})
	equal(t, "Chip's claim", s.Marks(at(1, 0)), world.Marks{})

	splash := world.Actor{ID: 1, Slot: 1, Tile: world.Tile{Kind: world.Splash}, Pos: at(2, 0), Remaining: 11, Span: 12}
	equal(t, "splash", s.play("-4").entries()[1], splash)
}

func TestOnlyAcceptedCommandsAreReported(t *testing.T) {
	s := begin(t, Standard, "@.._.", nil).play("NS1 E4 NE4 E1 W1 N1")
	var taken []world.Controls
	for _, e := range s.reported(world.CommandTaken) {
		taken = append(taken, e.Input.Controls)
	}
	equal(t, "commands", taken, []world.Controls{world.GoEast, world.GoNorth | world.GoEast, world.GoEast})
}

func TestAKeptCommandWaitsAndAClickReplacesIt(t *testing.T) {
	for last, want := range map[world.InputKind]string{world.Keep: "..@", world.ClickBy: ".@."} {
		s := begin(t, Standard, "@..", nil).play("E4")
		s.Step(world.Input{Kind: last, X: 1}, nil)
		s.shows(want)
	}
}

func TestEventsSayWhatAndWhere(t *testing.T) {
	s := begin(t, Standard, "@$rRtO*#", nil).play("E60")
	var got []world.Event
	for _, e := range s.events {
		if e.Kind != world.CommandTaken {
			got = append(got, e)
		}
	}
	equal(t, "events", got, []world.Event{
		{Kind: world.ChipTaken, What: world.Chip, Pos: at(1, 0)},
		{Kind: world.ItemTaken, What: world.KeyRed, Pos: at(2, 0)},
		{Kind: world.DoorOpened, What: world.DoorRed, Pos: at(3, 0)},
		{Kind: world.ButtonPressed, What: world.ButtonGreen, Pos: at(4, 0)},
		{Kind: world.BlockPushed, What: world.Block, Pos: at(6, 0)},
		{Kind: world.Exploded, What: world.Block, Pos: at(6, 0)},
		{Kind: world.Bumped, What: world.Player, Pos: at(5, 0)}, // by the blast, and only once
		{Kind: world.Bumped, What: world.Player, Pos: at(6, 0)},
	})
}

func TestGrant(t *testing.T) {
	s := begin(t, Standard, "@=R~.$", nil)
	s.Apply(world.Changes{Reward: world.Reward{Items: []world.Kind{world.KeyRed, world.Flippers}, Chips: 3}})
	equal(t, "chips left", s.Status().ChipsLeft, 0)
	s.play("E16").shows("...~@$")
}

func TestHashKnowsAPositionSeenBefore(t *testing.T) {
	s := begin(t, Standard, "@.$", nil).play("E4 W4")
	before := s.Hash()
	equal(t, "after a wait and a walk there and back", s.play("-3 E4 W4").Hash() == before, true)
	equal(t, "with the chip taken", s.play("E8 W8").Hash() == before, false)

	s = begin(t, Standard, "@#6", nil).play("-1")
	before = s.Hash()
	equal(t, "half the teeth's cycle later", s.play("-4").Hash() == before, false)
	equal(t, "a whole cycle later", s.play("-4").Hash() == before, true)
}

func TestTraceOfTheFormatsExample(t *testing.T) {
	s := beginWith(t, Standard, "###### #@O~## ###### #e_...", nil, func(_ *world.Level, s *world.Setup) { s.Seed = 1 })
	tracer := s.Trace()
	text, in := tracer.Start(nil), world.Pressing(world.GoEast)
	for range 7 {
		s.Step(in, nil)
		text, in = tracer.Tick(text, in), world.Input{}
	}
	equal(t, "trace", string(text), `start
p 1 1 S 0
m 1 0A 2 1 N 0 0
m 2 48 1 3 E 0 0
c 1 1 00
c 2 1 00
c 1 3 00
chips 0
rng 00000001
wrng 00 00
rff N
t 0
i E
p 2 1 E 6
m 1 0A 3 1 E 6 2
m 2 48 2 3 E 4 4
t 1
p 2 1 E 4
t 2
p 2 1 E 2
m 2 48 3 3 E 6 2
t 3
p 2 1 E 0
m 1 fx 3 1 11
c 3 1 0B
t 6
m 2 48 4 3 E 6 2
`)
}
