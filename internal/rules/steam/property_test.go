package steam

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// A tape hands out the bytes that a level and its inputs are made from, then zeros.
type tape []byte

func (t *tape) next() int {
	if len(*t) == 0 {
		return 0
	}
	b := (*t)[0]
	*t = (*t)[1:]
	return int(b)
}

// tile gives a tile of any kind from first to last, with any details.
func (t *tape) tile(first, last world.Kind) world.Tile {
	kind := first + world.Kind(t.next()%int(last-first+1))
	if kind == world.Picture {
		kind = world.Floor
	}
	return world.Tile{Kind: kind, Dir: world.Dir(t.next() % 5), Mod: uint16(t.next() * 257)}
}

// level makes a small level in which any tile may lie on any other. A few kinds
// of terrain are favoured, so that they meet each other.
func (t *tape) level() (*world.Level, world.Setup) {
	level := world.NewLevel(1+t.next()%8, 1+t.next()%8)
	level.Dialect, level.Seconds = world.SequelDialect, t.next()%2*20
	level.Options = world.SteamOptions{
		View: world.View(t.next() % 3), Blobs: world.BlobMode(t.next() % 3), CC1Boots: t.next()%4 == 1, JetLife: t.next()%8 - 1,
	}
	setup := world.Setup{RandomForce: world.Dir(t.next() % 5), BlobModifier: uint8(t.next())}
	setup.Carry = world.Carry{KeepInventory: true, Player: t.next() % 4, NoBonus: t.next()%2 == 1}
	for i := range setup.Carry.Inventory.Tools {
		setup.Carry.Inventory.Tools[i] = t.tile(world.Flag10, world.Hook).Kind
	}
	favourites := [...]world.Tile{t.tile(0, world.Chip-1), t.tile(0, world.Chip-1), t.tile(0, world.Chip-1)}
	start := t.next() % len(level.Cells)
	for i := range level.Cells {
		var layers world.Layers
		switch n := t.next() % 8; {
		case n < len(favourites):
			layers[world.TerrainLayer] = favourites[n]
		case n < 6:
			layers[world.TerrainLayer] = t.tile(0, world.Chip-1)
		case n == 6:
			layers[world.TerrainLayer] = t.tile(world.Floor, world.Floor)
		}
		for range t.next() % 3 {
			extra := t.tile(world.Chip, world.NumKinds-1)
			layers[extra.Kind.Layer()] = extra
		}
		if i == start {
			layers[world.CreatureLayer] = world.Tile{Kind: world.Player}
		}
		level.Cells[i] = layers.Cell()
	}
	return level, setup
}

// inputs turns each byte that is left into the controls of three ticks.
func (t *tape) inputs() []world.Input {
	var inputs []world.Input
	for len(*t) > 0 && len(inputs) < 900 {
		b := t.next()
		controls := numbered(uint8(b)).Control()
		if b >= 0xC0 {
			controls = world.Controls(t.next())
		}
		inputs = append(inputs, slices.Repeat([]world.Input{world.Pressing(controls)}, 3*framesPerTick)...)
	}
	return inputs
}

type fataler interface{ Fatalf(string, ...any) }

func (t *tape) game(tb fataler) *Game {
	g, err := New(t.level())
	if err != nil {
		tb.Fatalf("%v", err)
	}
	return g
}

func noise(seed uint64) tape {
	random, data := rand.New(rand.NewPCG(seed, 0)), make(tape, 640)
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	return data
}

// stepOn plays a frame as if the game had not ended, since most random levels are lost at once.
func stepOn(g *Game, in world.Input) []world.Event {
	g.final, g.cause = world.Status{}, world.NoCause
	return g.Step(in, nil)
}

// sameView fails unless two games look alike in every way that a caller can see.
func sameView(tb fataler, a, b *Game) {
	var listA, listB world.List
	a.List(&listA)
	b.List(&listB)
	if !slices.Equal(listA.Entries, listB.Entries) {
		tb.Fatalf("frame %d: the lists differ:\n%v\n%v", a.frame, listA.Entries, listB.Entries)
	}
	if a.Status() != b.Status() || a.Ready() != b.Ready() || a.Hash() != b.Hash() || !slices.Equal(a.cells, b.cells) {
		tb.Fatalf("frame %d: the games differ:\n%+v\n%+v", a.frame, a.Status(), b.Status())
	}
}

func checkInvariants(tb fataler, g *Game) {
	for at := range spot(len(g.cells)) {
		if a := g.occupant(at); a != nil && (a.kind == gone || a.at != at) {
			tb.Fatalf("frame %d: cell %d is occupied by %+v", g.frame, at, *a)
		}
		_, _ = g.Cell(g.pos(at)).String(), g.Marks(g.pos(at))
	}
	var list world.List
	g.List(&list)
	for _, view := range list.Entries {
		if view.Remaining < 0 || view.Remaining > view.Span {
			tb.Fatalf("frame %d: %+v has overrun", g.frame, view)
		}
	}
}

// playBothWays plays a tape twice: once as usual, and once with no turn left out.
// Given a source of fights, it hands both games the changes of one every so often.
func playBothWays(tb fataler, t tape, fights *rand.Rand) {
	g := t.game(tb)
	thorough := g.Clone().(*Game)
	tracer := g.Trace()
	text := tracer.Start(nil)
	for _, in := range t.inputs() {
		if fights != nil && g.frame%23 == 4 && worldtest.CanFight(g) {
			changes := worldtest.RandomChanges(fights, g)
			g.Apply(changes)
			thorough.Apply(changes)
			checkInvariants(tb, g)
		}
		for a := range thorough.list.all() {
			thorough.list.wake(a)
		}
		thorough.power.makeAllDue()
		if got, want := stepOn(g, in), stepOn(thorough, in); !slices.Equal(got, want) {
			tb.Fatalf("frame %d: the events differ:\n%v\n%v", g.frame, got, want)
		}
		sameView(tb, g, thorough)
		text = tracer.Tick(text[:0], in)
		if g.isDecisionFrame() {
			checkInvariants(tb, g)
		}
	}
}

func TestLeavingOutIdleTurnsChangesNothing(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) { playBothWays(t, noise(rapid.Uint64().Draw(t, "seed")), nil) })
}

func TestAGameIsSoundAfterAnyChanges(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		playBothWays(t, noise(seed), rand.New(rand.NewPCG(seed, 1)))
	})
}

func FuzzPlay(f *testing.F) {
	for seed := range uint64(20) {
		f.Add([]byte(noise(seed)))
	}
	f.Fuzz(func(t *testing.T, data []byte) { playBothWays(t, data, nil) })
}

func TestACopyPlaysOnAlikeAndAlone(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		data := noise(rapid.Uint64().Draw(t, "seed"))
		again := slices.Clone(data)
		g, witness, inputs := data.game(t), again.game(t), data.inputs()
		reused := g.Clone().(*Game)
		half := rapid.IntRange(0, len(inputs)).Draw(t, "half")
		for _, in := range inputs[:half] {
			stepOn(g, in)
			stepOn(witness, in)
		}
		for _, in := range slices.Backward(inputs) {
			stepOn(reused, in)
		}
		reused.CopyFrom(g)
		clone := g.Clone().(*Game)
		for _, in := range slices.Backward(inputs) {
			stepOn(g, in)
		}
		for _, in := range inputs[half:] {
			stepOn(witness, in)
			for _, twin := range []*Game{clone, reused} {
				stepOn(twin, in)
				sameView(t, twin, witness)
			}
		}
	})
}

func TestAFrameAndACopyAllocateNothing(t *testing.T) {
	s := begin(t, "F~#ec#@O.$ ########## 7.8.6Z_Z.1 aNbD###### KHL#######", key{
		'F': "fireball:E clone-machine", 'e': "ball:E",
		'N': "gate-not:E", 'a': "floor:ES", 'b': "floor:ESW", 'K': "floor:NE", 'H': "floor:EW", 'L': "floor:NW",
	}).through(1000, 0)
	events, snapshot := make([]world.Event, 0, 64), s.Clone()
	allocations := testing.AllocsPerRun(1, func() {
		for range 1000 {
			events = s.Step(world.Pressing(world.GoEast), events[:0])
			snapshot.CopyFrom(s.Game)
			s.Hash()
		}
	})
	equal(t, "allocations", allocations, 0)
	equal(t, "the outcome", s.Outcome(), world.Unfinished)
}

func TestTheLongestPushDoesNotOverflowTheStack(t *testing.T) {
	// Railroads wind a line of ice blocks through the largest map.
	const inner = world.MaxSide - 2
	row := strings.Repeat("e", inner)
	picture := "@" + row + "a" + strings.Repeat(" b"+row+"c d"+row+"a", world.MaxSide/2)
	s := begin(t, strings.TrimSuffix(picture, "a")+".", key{
		'e': "ice-block:N", 'a': "ice-block:N railroad:SW:-:E", 'c': "ice-block:N railroad:NW:-:S",
		'b': "ice-block:N railroad:SE:-:W", 'd': "ice-block:N railroad:NE:-:S",
	}).through(2, world.GoEast)
	equal(t, "the last cell", s.Marks(world.Pos{X: world.MaxSide - 1, Y: world.MaxSide - 1}).Claimed, true)
}

func TestAFrameOfEndlessSearchingEndsTheGame(t *testing.T) {
	// Thousands of balls enter teleports at once, and each finds all the others occupied.
	row := " " + strings.Repeat("ez#", 85)
	s := begin(t, "@"+strings.Repeat("#", 254)+strings.Repeat(row, 100), key{'e': "ball:E", 'z': "teleport"})
	equal(t, "the cause", s.through(100, 0).Status().Cause, world.Crashed)
	equal(t, "frames played", s.Status().Ticks, 14)
}
