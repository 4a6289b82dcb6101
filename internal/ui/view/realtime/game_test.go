package realtime_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// A player holds keys at a game, with no screen between.
type player struct {
	*realtime.Game
	devices uitest.Devices
	in      *input.State
}

func (*player) Stepped([]world.Event) {}
func (*player) Jumped()               {}

func start(t *testing.T, picture string, rules world.Ruleset) *player {
	t.Helper()
	attempt, err := play.NewAttempt(worldtest.Level(t, picture, nil), rules, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	p := &player{}
	p.Game, p.in = realtime.NewGame(attempt, p), input.NewState(&p.devices)
	p.OnAid = func(attempts.Aid) { p.MarkAided() }
	return p
}

func (p *player) hold(updates int, actions ...input.Action) {
	p.devices.Reading = input.Reading{}
	for _, a := range actions {
		p.devices.Down(p.in.Keymap()[a][0])
	}
	for range updates {
		p.in.Update(1)
		p.Update(p.in)
	}
}

func (p *player) press(actions ...input.Action) {
	for _, a := range actions {
		p.hold(1, a)
		p.hold(1)
	}
}

func (p *player) expectAt(t *testing.T, x int, aided bool) {
	t.Helper()
	if got := p.Status().Player.X; got != x || p.Aided() != aided {
		t.Fatalf("at %d with aided %v, want %d and %v", got, p.Aided(), x, aided)
	}
}

func eachRuleset(t *testing.T, test func(t *testing.T, rules world.Ruleset)) {
	for _, rules := range world.MainRulesets() {
		t.Run(rules.String(), func(t *testing.T) { test(t, rules) })
	}
}

// However short a tap, and wherever in a move it falls, it is one step.
func TestTapsAreNeitherLostNorDoubled(t *testing.T) {
	row := strings.Repeat(".", 31) + " "
	room := strings.Repeat(row, 15) + row[:15] + "@" + row[16:] + strings.Repeat(row, 15)
	keys := map[world.Dir]input.Action{world.North: input.North, world.East: input.East, world.South: input.South, world.West: input.West}
	eachRuleset(t, func(t *testing.T, rules world.Ruleset) {
		proptest.Check(t, func(rt *rapid.T) {
			p := start(t, room, rules)
			p.TurnBased = rapid.Bool().Draw(rt, "turn-based")
			want, early := p.Status().Player, 0
			for range rapid.IntRange(1, 12).Draw(rt, "taps") {
				dir := world.Dir(rapid.IntRange(1, 4).Draw(rt, "direction"))
				// A tap may come early, so long as the player keeps to five a second overall.
				period := rapid.IntRange(9+early, 24).Draw(rt, "period")
				down := rapid.IntRange(1, 8).Draw(rt, "down")
				early = max(0, early+14-period)
				p.hold(down, keys[dir])
				p.hold(period - down)
				want = want.Step(dir)
			}
			if p.hold(40); p.Status().Player != want {
				rt.Fatalf("ended at %v, want %v", p.Status().Player, want)
			}
		})
	})
}

func TestTheLevelWaitsAndThenKeepsTime(t *testing.T) {
	for rules, ticks := range map[world.Ruleset]int{world.MS: 200, world.Lynx: 220, world.Steam: 660} {
		p := start(t, "@.", rules)
		if p.hold(100); p.Steps() != 0 {
			t.Errorf("%v: %d ticks were played before any key", rules, p.Steps())
		}
		p.hold(1, input.Wait)
		if p.hold(11 * 60); p.Steps() != 1+ticks || p.Aided() {
			t.Errorf("%v: %d ticks in 11 seconds (aided: %v), want %d", rules, p.Steps()-1, p.Aided(), ticks)
		}
	}
}

func TestUndoAndRedoPassOverBumps(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules world.Ruleset) {
		p := start(t, "@...#", rules)
		p.hold(120, input.East)
		p.expectAt(t, 3, false)
		p.press(input.Undo, input.Undo)
		p.hold(60)
		p.expectAt(t, 1, true)
		p.press(input.Redo)
		p.expectAt(t, 2, true)
		p.press(input.West)
		p.hold(30)
		p.press(input.Redo)
		p.expectAt(t, 1, true)
	})
}

func TestRewindThroughADeathToTheStart(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules world.Ruleset) {
		p := start(t, "@r.~", rules)
		fresh := p.Hash()
		if p.hold(120, input.East); p.Outcome() != world.Lost {
			t.Fatalf("walking into water gives %v", p.Outcome())
		}
		p.hold(90, input.Rewind)
		if p.hold(30); p.Steps() != 0 || p.Hash() != fresh || !p.Halted() {
			t.Errorf("after rewinding: step %d, halted %v, same state %v", p.Steps(), p.Halted(), p.Hash() == fresh)
		}
	})
}

func TestAKeyHeldAsARewindEndsCarriesOn(t *testing.T) {
	p := start(t, "@..", world.Lynx)
	p.hold(5, input.East)
	p.hold(30, input.Rewind, input.East)
	p.devices.Keys = p.devices.Keys[1:]
	p.in.Update(1)
	p.Update(p.in)
	p.expectAt(t, 1, true)
}

func TestStepping(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules world.Ruleset) {
		p := start(t, "@.", rules)
		p.press(input.MoveForward, input.MoveForward, input.TickForward, input.TickForward, input.TickBack, input.MoveBack)
		if p.hold(30); p.Steps() != rules.TicksPerMove()+1 || !p.Aided() {
			t.Errorf("at step %d (aided: %v), want a move and a tick", p.Steps(), p.Aided())
		}
	})
}

func TestSpeeds(t *testing.T) {
	for _, tc := range []struct {
		name  string
		press []input.Action
		hold  []input.Action
		ticks int
		aided bool
	}{
		{"slow motion", []input.Action{input.Slower, input.Slower}, nil, 10, true},
		{"double speed", []input.Action{input.Faster}, nil, 80, false},
		{"fast forward", nil, []input.Action{input.FastForward}, 160, false},
	} {
		p := start(t, "@.", world.Lynx)
		p.press(tc.press...)
		p.hold(1, input.Wait)
		if p.hold(120, tc.hold...); p.Steps() != 1+tc.ticks || p.Aided() != tc.aided {
			t.Errorf("%s: %d ticks in 2 seconds and aided %v, want %d and %v", tc.name, p.Steps()-1, p.Aided(), tc.ticks, tc.aided)
		}
	}
}

func TestTurnBasedWaitsOnlyWhenThePlayerCanMove(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules world.Ruleset) {
		p := start(t, "@____..", rules)
		p.press(input.TurnBased, input.East)
		p.hold(120)
		p.expectAt(t, 5, true)
		before := p.Steps()
		p.hold(120)
		p.press(input.Wait)
		if p.hold(120); p.Steps() != before+rules.TicksPerMove() {
			t.Errorf("waiting one turn played %d ticks", p.Steps()-before)
		}
	})
}

func TestAClickWalksAllTheWay(t *testing.T) {
	for _, turnBased := range []bool{false, true} {
		p := start(t, "@.....", world.MS)
		p.TurnBased = turnBased
		p.Click(world.Pos{X: 4})
		p.hold(150)
		p.expectAt(t, 4, turnBased)
	}
}
