package lynx

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// A trial is a level and a run of inputs, decoded from arbitrary bytes.
type trial struct {
	level  *world.Level
	mode   Mode
	setup  world.Setup
	inputs []world.Input
}

// decodeTrial makes a level that Lynx mostly accepts. Each two bytes of tiles
// are a square: its terrain, and perhaps a creature on it. Chip is on the square
// that the seed names.
func decodeTrial(tiles, moves []byte, width uint8, seed uint32, pedantic bool) trial {
	w := int(width)%world.ClassicSide + 1
	level := world.NewLevel(w, min(len(tiles)/2/w+1, world.ClassicSide))
	t := trial{level: level, setup: world.Setup{Seed: seed, Stepping: uint8(seed >> 8), RandomForce: world.Dir(seed >> 16 % 5)}}
	if pedantic {
		t.mode = Pedantic
	}
	for i := range level.Cells {
		var ground, above world.Code
		if 2*i+1 < len(tiles) {
			ground, above = world.Code(tiles[2*i]), world.Code(tiles[2*i+1])
		}
		if isCreature(ground) || pedantic && !inOriginal(ground) {
			ground = world.Code(floor)
		}
		switch {
		case i == int(seed%uint32(len(level.Cells))):
			level.Cells[i] = world.Stack(world.Tile{Kind: world.Player, Dir: world.South}, ground.Tile())
		case isCreature(above) && above.Tile().Kind != world.Player:
			level.Cells[i] = world.Stack(above.Tile(), ground.Tile())
		default:
			level.Cells[i] = world.Stack(ground.Tile())
		}
	}
	for _, b := range moves {
		t.inputs = append(t.inputs, world.Input{Kind: world.InputKind(b >> 6), Controls: world.Controls(b & 0x3F)})
	}
	return t
}

// livelyTerrain favours the tiles that make rules meet.
var livelyTerrain = []byte{
	0, 0, 0, 0, 0, 0, 0, 0, 0x01, 0x02, 0x03, 0x04, 0x08, 0x0B, 0x0C, 0x0C, 0x0D, 0x13, 0x15, 0x16, 0x1A, 0x1C, 0x1F,
	0x23, 0x24, 0x24, 0x25, 0x26, 0x27, 0x27, 0x28, 0x29, 0x29, 0x2A, 0x2B, 0x2B, 0x2E, 0x31, 0x31, 0x32, 0x64, 0x6A, 0x6B,
}

// livelyBytes gives the tiles and moves of a small, busy level.
func livelyBytes(seed uint32) (tiles, moves []byte) {
	r := rand.New(rand.NewPCG(uint64(seed), 0))
	for range 48 {
		above := [...]byte{0x0E + byte(r.IntN(4)), 0x3C + byte(r.IntN(40)), 9: 0}[r.IntN(10)]
		tiles = append(tiles, livelyTerrain[r.IntN(len(livelyTerrain))], above)
	}
	for range 80 {
		moves = append(moves, byte(r.IntN(2))<<6|1<<r.IntN(4)|1<<r.IntN(6))
	}
	return tiles, moves
}

func drawTrial(t *rapid.T) (*Game, []world.Input) {
	seed := rapid.Uint32().Draw(t, "seed")
	tiles, moves := livelyBytes(seed)
	trial := decodeTrial(tiles, moves, 6, seed, rapid.Bool().Draw(t, "pedantic"))
	w, err := New(trial.level, trial.mode, trial.setup)
	if err != nil {
		t.Fatal(err)
	}
	return w.(*Game), trial.inputs
}

// alike reports whether two games are the same in all that a caller can see.
func alike(a, b *Game) bool {
	var listA, listB world.List
	a.List(&listA)
	b.List(&listB)
	return a.board == b.board && a.Status() == b.Status() && slices.Equal(listA.Entries, listB.Entries)
}

func TestACopyPlaysOnIdenticallyAndIndependently(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		original, inputs := drawTrial(t)
		reused := original.Clone().(*Game)
		split := rapid.IntRange(0, len(inputs)).Draw(t, "split")
		for _, in := range inputs[:split] {
			original.Step(in, nil)
			reused.Step(world.Pressing(world.GoWest), nil)
		}
		clone, hash := original.Clone().(*Game), original.Hash()
		reused.CopyFrom(original)
		var want []world.Event
		for _, in := range inputs[split:] {
			want = original.Step(in, want)
		}
		for _, other := range []*Game{clone, reused} {
			if other.Hash() != hash {
				t.Fatal("playing the original changed its copy")
			}
			var got []world.Event
			for _, in := range inputs[split:] {
				got = other.Step(in, got)
			}
			if !alike(other, original) || other.Hash() != original.Hash() || !slices.Equal(got, want) {
				t.Fatal("the copy played differently")
			}
		}
	})
}

// forgetShortcuts makes the next tick visit every slot, and take no monster for roaming.
func forgetShortcuts(g *Game) {
	for n := range g.list {
		if c := &g.list[n]; c.kind != nobody {
			c.distance, c.flags = g.distance(c), c.flags&^roaming
			g.stopCoasting(c)
			g.wake(c)
		}
	}
	g.teleporting = true
}

func TestShortcutsChangeNothing(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		lazy, inputs := drawTrial(t)
		eager := lazy.Clone().(*Game)
		for tick, in := range inputs {
			forgetShortcuts(eager)
			if !slices.Equal(lazy.Step(in, nil), eager.Step(in, nil)) || !alike(lazy, eager) {
				t.Fatalf("they part on tick %d", tick)
			}
		}
	})
}

func TestAGameIsSoundAfterAnyChanges(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		lazy, inputs := drawTrial(t)
		eager, random := lazy.Clone().(*Game), rand.New(rand.NewPCG(lazy.Hash(), 0))
		for tick, in := range inputs {
			if tick%7 == 2 && worldtest.CanFight(lazy) {
				changes := worldtest.RandomChanges(random, lazy)
				lazy.Apply(changes)
				eager.Apply(changes)
				checkList(t, lazy)
			}
			forgetShortcuts(eager)
			if !slices.Equal(lazy.Step(in, nil), eager.Step(in, nil)) || !alike(lazy, eager) {
				t.Fatalf("the short paths go astray on tick %d", tick)
			}
			checkList(t, lazy)
		}
	})
}

func TestAcceptedCommandsAloneReplayTheGame(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		live, inputs := drawTrial(t)
		replay := live.Clone().(*Game)
		for tick, in := range inputs {
			var recorded world.Input
			for _, e := range live.Step(in, nil) {
				if e.Kind == world.CommandTaken {
					recorded = e.Input
				}
			}
			if replay.Step(recorded, nil); !alike(live, replay) {
				t.Fatalf("they part on tick %d", tick)
			}
		}
	})
}

func TestReadyForeseesWhetherACommandIsAccepted(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, inputs := drawTrial(t)
		for tick, in := range inputs {
			if g.Outcome() != world.Unfinished || slices.ContainsFunc(g.list[1:], func(c creature) bool { return c.class == chipClass }) {
				return
			}
			events := g.Clone().Step(world.Pressing(world.GoEast), nil)
			if taken := slices.ContainsFunc(events, func(e world.Event) bool { return e.Kind == world.CommandTaken }); taken != g.Ready() {
				t.Fatalf("on tick %d: ready %v, taken %v", tick, g.Ready(), taken)
			}
			g.Step(in, nil)
		}
	})
}

func FuzzPlay(f *testing.F) {
	for seed := range uint32(200) {
		tiles, moves := livelyBytes(seed)
		f.Add(tiles, moves, uint8(6), seed, seed%2 == 0)
	}
	f.Fuzz(func(t *testing.T, tiles, moves []byte, width uint8, seed uint32, pedantic bool) {
		trial := decodeTrial(tiles, moves, width, seed, pedantic)
		w, err := New(trial.level, trial.mode, trial.setup)
		if err != nil {
			t.Skip(err)
		}
		g, tracer := w.(*Game), w.Trace()
		text := tracer.Start(nil)
		for _, in := range trial.inputs {
			before := g.Outcome()
			g.Step(in, nil)
			if before != world.Unfinished && g.Outcome() != before {
				t.Fatalf("the outcome changed from %v to %v", before, g.Outcome())
			}
			text = tracer.Tick(text[:0], in)
			checkList(t, g)
		}
	})
}

// checkList checks that the list is in bounds, and that all its indexes agree with it.
func checkList(t interface{ Fatalf(string, ...any) }, g *Game) {
	if len(g.list) > g.mode.maxSlots() {
		t.Fatalf("the list has %d slots", len(g.list))
	}
	chained, filled := 0, 0
	for s, cell := range g.board {
		if cell.marks != 0 && cell.first == chipSlot && g.Outcome() == world.Unfinished {
			t.Fatalf("%v is marked with nothing on it, which Hash would miss", square(s).Pos())
		}
		for n, last := cell.first, chipSlot; n != chipSlot; n, last = g.list[n].next, n {
			if chained++; n <= last || g.list[n].pos != square(s) {
				t.Fatalf("slot %d is out of place in the chain of %v", n, square(s).Pos())
			}
		}
	}
	for n, c := range g.list {
		vacancyMissed := c.kind == nobody && (g.awake.has(c.slot) || c.slot < g.firstVacant)
		if c.slot != slot(n) || vacancyMissed || !g.layout.contains(c.pos.Pos()) {
			t.Fatalf("slot %d holds %+v", n, c)
		}
		if c.kind != nobody && c.slot != chipSlot {
			filled++
		}
	}
	if chained != filled {
		t.Fatalf("%d slots are filled, and %d chained", filled, chained)
	}
}
