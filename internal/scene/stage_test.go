package scene_test

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/assets"
	"marchingorder/internal/rules"
	"marchingorder/internal/scene"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// A show is a world being played on a stage.
type show struct {
	*scene.Stage
	world   world.World
	rules   world.Ruleset
	events  []world.Event
	sprites scene.List
}

func newShow(tb testing.TB, level *world.Level, ruleset world.Ruleset) *show {
	tb.Helper()
	w, err := rules.Start(level, ruleset, world.Setup{})
	if err != nil {
		tb.Fatal(err)
	}
	return &show{Stage: scene.NewStage(level, ruleset, w), world: w, rules: ruleset}
}

func (s *show) step(c world.Controls) {
	s.events = s.world.Step(world.Pressing(c), s.events[:0])
	s.Observe(s.world, s.events)
	s.Advance(1 / float64(s.rules.TicksPerSecond()))
}

func (s *show) walk(c world.Controls, moves int) {
	for range moves * s.rules.TicksPerMove() {
		s.step(c)
	}
}

func (s *show) draw() scene.List {
	s.sprites.Reset()
	s.Draw(&s.sprites, scene.Whole(s.world.Size()), 1)
	return s.sprites
}

// showing lists the sprites that are a frame of art.
func showing(sprites scene.List, art assets.Art) (found scene.List) {
	for frame := range art.Frames() {
		src := new(scene.List).Add(art, frame, scene.Vec{})[0].Src
		for _, s := range sprites {
			if s.Src == src {
				found = append(found, s)
			}
		}
	}
	return found
}

func eachRuleset(t *testing.T, test func(t *testing.T, ruleset world.Ruleset)) {
	for _, ruleset := range world.MainRulesets() {
		t.Run(ruleset.String(), func(t *testing.T) { test(t, ruleset) })
	}
}

func TestThePlayerGlides(t *testing.T) {
	eachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		s := newShow(t, worldtest.Level(t, "@..__.#", nil), ruleset)
		s.Smooth = true
		last := s.Player(1)
		for tick := range 8 * ruleset.TicksPerMove() {
			s.step(world.GoEast)
			from, half, to := s.Player(0), s.Player(0.5), s.Player(1)
			if from != last || to.X < from.X || to.X-from.X > 0.75 || half != from.Lerp(to, 0.5) {
				t.Fatalf("tick %d: it was at %v, and goes from %v by %v to %v", tick, last, from, half, to)
			}
			last = to
		}
		if want := (scene.Vec{X: 5.5, Y: 0.5}); last != want {
			t.Errorf("it ends at %v, want %v", last, want)
		}
	})
}

func TestMSJumpsWithoutSmoothing(t *testing.T) {
	s := newShow(t, worldtest.Level(t, "@..", nil), world.MS)
	s.step(world.GoEast)
	if got := s.Player(0).X; got != 1.5 {
		t.Errorf("the player is at %v, want 1.5", got)
	}
}

func TestAPushedBlockGlidesWithThePlayerUnderMS(t *testing.T) {
	s := newShow(t, worldtest.Level(t, "@O...", nil), world.MS)
	s.Smooth = true
	for range 8 {
		s.step(world.GoEast)
		if blocks, want := showing(s.draw(), assets.Block), s.Player(1).X+0.5; len(blocks) != 1 || blocks[0].Pos.X < want-0.05 || blocks[0].Pos.X > want+0.05 {
			t.Fatalf("the blocks are %v, want one at %v", blocks, want)
		}
	}
}

func TestTeleportsDoNotGlide(t *testing.T) {
	eachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		s := newShow(t, worldtest.Level(t, "@Z###Z.#", nil), ruleset)
		s.Smooth = true
		for range 4 * ruleset.TicksPerMove() {
			s.step(world.GoEast)
			if x := s.Player(0.5).X; x > 1.5 && x < 5.5 {
				t.Fatalf("the player is seen in the wall, at %v", x)
			}
		}
		if x := s.Player(1).X; x != 6.5 {
			t.Errorf("the player ends at %v", x)
		}
	})
}

func TestARewindLeavesNoTrace(t *testing.T) {
	eachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		level := worldtest.Level(t, "@$O~.~ 3.....", nil)
		s, fresh := newShow(t, level, ruleset), newShow(t, level, ruleset)
		s.Smooth = true
		s.walk(world.GoEast, 7)
		s.Jump(fresh.world)
		fresh.Look = s.Look
		if s.Player(0) != fresh.Player(0) || !slices.Equal(s.draw(), fresh.draw()) {
			t.Error("the stage is not as it was at the start")
		}
	})
}

func TestEachCreatureIsDrawnOnce(t *testing.T) {
	eachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		s := newShow(t, worldtest.Level(t, "@O... ##### a...#", worldtest.Key{'a': "ball:E"}), ruleset)
		for range 3 * ruleset.TicksPerMove() {
			for _, art := range []assets.Art{assets.DrummerHead, assets.Block, assets.Ball} {
				if n := len(showing(s.draw(), art)); n != 1 {
					t.Fatalf("art %d is drawn %d times", art, n)
				}
			}
			s.step(world.GoEast)
		}
		if s.HidePlayers = true; len(showing(s.draw(), assets.DrummerHead)) != 0 {
			t.Error("a hidden player is drawn")
		}
	})
}

func TestEveryEndingShowsOneHero(t *testing.T) {
	eachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		for _, picture := range []string{"@~", "@&", "@*", "@6", "@X"} {
			s := newShow(t, worldtest.Level(t, picture, nil), ruleset)
			s.walk(world.GoEast, 3)
			heads := showing(s.draw(), assets.DrummerHead)
			if s.world.Outcome() == world.Unfinished || len(heads) != 1 {
				t.Errorf("%s: it is %v, with %d heroes", picture, s.world.Outcome(), len(heads))
			}
		}
	})
}

func TestEffectsPlayAndEnd(t *testing.T) {
	eachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		for picture, art := range map[string]assets.Art{"@$#": assets.Star, "@O~": assets.Drop, "@O*": assets.Cloud} {
			s := newShow(t, worldtest.Level(t, picture, nil), ruleset)
			s.walk(world.GoEast, 1)
			s.walk(0, 1)
			during := len(showing(s.draw(), art))
			s.walk(0, 5)
			if after := len(showing(s.draw(), art)); during == 0 || after != 0 {
				t.Errorf("%s: the effect has %d sprites, and later %d", picture, during, after)
			}
		}
	})
}

func TestABlockAtRestHidesFire(t *testing.T) {
	eachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		hot := newShow(t, worldtest.Level(t, "@.a", worldtest.Key{'a': "block fire"}), ruleset)
		if !slices.Equal(hot.draw(), newShow(t, worldtest.Level(t, "@.O", nil), ruleset).draw()) {
			t.Error("the fire shows")
		}
	})
}

func sequelLevel(t *testing.T, picture string, key worldtest.Key) *world.Level {
	level := worldtest.Level(t, picture, key)
	level.Dialect = world.SequelDialect
	return level
}

func TestLiveWiresGlow(t *testing.T) {
	wire := func(source string) []uint8 {
		s := newShow(t, sequelLevel(t, "a.b.@", worldtest.Key{'a': source, '.': "floor:EW", 'b': "floor:EW"}), world.Steam)
		s.walk(0, 1)
		return scene.Paint(s.draw(), nil, scene.Rect{Min: scene.Vec{X: 2}, Max: scene.Vec{X: 3, Y: 1}}, 16).Pix
	}
	if bytes.Equal(wire("switch-on:E"), wire("switch-off:E")) {
		t.Error("a live wire looks like a dead one")
	}
}

func TestTheSecretEyeReveals(t *testing.T) {
	s := newShow(t, sequelLevel(t, "@e#I", worldtest.Key{'e': "secret-eye"}), world.Steam)
	before := len(showing(s.draw(), assets.Outline))
	s.walk(world.GoEast, 2)
	if after := len(showing(s.draw(), assets.Outline)); before != 0 || after != 1 {
		t.Errorf("the invisible wall has %d outlines before, and %d after", before, after)
	}
}

func TestASpentTriggerLooksDifferent(t *testing.T) {
	level := worldtest.Level(t, "@..", nil)
	level.Encounters = []world.Encounter{{Triggers: []world.Pos{{X: 2}}}}
	s := newShow(t, level, world.Lynx)
	armed := showing(s.draw(), assets.Trigger)
	s.Spent = func(int) bool { return true }
	if spent := showing(s.draw(), assets.Trigger); len(armed) != 1 || len(spent) != 1 || armed[0].Src == spent[0].Src {
		t.Errorf("armed it is %v, and spent %v", armed, spent)
	}
}

const busyRoom = "######### #@$$O~~_# #.>>v.&_# #1.3.5.7# #.2.4.8.# #rRZ.*.Z# #:,t.D.9# #=X?uU.6# #########"

func TestAFrameAllocatesNothing(t *testing.T) {
	eachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		s := newShow(t, worldtest.Level(t, busyRoom, nil), ruleset)
		s.sprites = make(scene.List, 0, 4096)
		s.walk(0, 2)
		if n := testing.AllocsPerRun(40, func() { s.step(world.GoEast); s.draw() }); n != 0 {
			t.Errorf("a frame makes %v allocations", n)
		}
	})
	level, sprites := sampler(), make(scene.List, 0, 4096)
	if n := testing.AllocsPerRun(5, func() {
		sprites.Reset()
		scene.Look{}.Level(&sprites, level, scene.Whole(level.Width, 1))
		scene.Look{}.Cell(&sprites, level.Cells[1], scene.Vec{})
	}); n != 0 {
		t.Errorf("a level makes %v allocations", n)
	}
}

func TestAnyPlayDrawsFromWithinTheTexture(t *testing.T) {
	size := assets.Atlas().Rect.Max
	proptest.Check(t, func(r *rapid.T) {
		level := world.NewLevel(5, 5)
		for i := range level.Cells {
			level.Cells[i] = world.Stack(world.Code(rapid.IntRange(0, 0x6B).Draw(r, "top")).Tile(), world.Code(rapid.IntRange(0, 0x6B).Draw(r, "under")).Tile())
		}
		level.Cells[12] = world.Cell{{Kind: world.Player, Dir: world.South}}
		s := newShow(t, level, world.MS)
		s.Smooth, s.Look.Reveal = rapid.Bool().Draw(r, "smooth"), rapid.Bool().Draw(r, "reveal")
		for _, d := range rapid.SliceOfN(rapid.IntRange(0, 4), 1, 8).Draw(r, "moves") {
			s.walk(world.Dir(d).Control(), 1)
			for _, sprite := range s.draw() {
				if src := sprite.Src; !(src.Min.X >= 0 && src.Min.Y >= 0 && src.Max.X <= float32(size.X) && src.Max.Y <= float32(size.Y) && sprite.Tint.A >= 0 && sprite.Tint.A <= 1) {
					r.Fatalf("bad sprite %v", sprite)
				}
			}
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	s := newShow(b, worldtest.Level(b, busyRoom, nil), world.Lynx)
	for b.Loop() {
		s.draw()
	}
}
