package ms

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// A recipe is bytes that are read as a level and then as inputs. Any bytes will do.
type recipe []byte

func (r *recipe) next() int {
	if len(*r) == 0 {
		return 0
	}
	b := (*r)[0]
	*r = (*r)[1:]
	return int(b)
}

// lively are tiles that make things happen, which a recipe favours.
var lively = []code{
	floor, floor, floor, floor, floor, floor, floor, plainBlock, 0x0C, 0x0D, 0x13, 0x11, 0x0F, 0x4F, 0x4A,
	teleport, trap, cloneMachine, buttonRed, buttonRed, buttonBlue, buttonBrown, buttonGreen,
}

func (r *recipe) tile() world.Tile {
	b := r.next()
	if b > int(void) {
		b = int(lively[b%len(lively)])
	}
	return code(b).view()
}

func (r *recipe) start(t interface{ Fatal(...any) }) *Game {
	sides := [...]int{1, 3, 4, 5, 6, 7, 8, world.ClassicSide}
	l := world.NewLevel(sides[r.next()%8], sides[r.next()%8])
	l.Seconds, l.ChipsNeeded, l.Listed, l.Linked = r.next(), r.next()%3, true, true
	setup := world.Setup{Seed: uint32(r.next()), Stepping: uint8(r.next() % 8)}
	place := func() world.Pos { return world.Pos{X: r.next() % (l.Width + 1), Y: r.next() % (l.Height + 1)} }
	for p, cell := range l.All() {
		if cell[0] = r.tile(); r.next()%4 == 1 {
			cell[1] = r.tile()
		}
		if cell[0].Kind.IsClassicMonster() && len(l.Monsters) < MaxListed/2 {
			l.Monsters = append(l.Monsters, p)
		}
	}
	for range r.next() % (MaxListed / 2) {
		l.Monsters = append(l.Monsters, place())
	}
	for _, p := range l.Find(world.ButtonBrown, world.ButtonRed) {
		l.Traps = append(l.Traps, world.Link{Button: p, Target: place()}, world.Link{Button: place(), Target: place()})
		l.Cloners = append(l.Cloners, world.Link{Button: p, Target: place()})
	}
	g, err := New(l, setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (r *recipe) input() world.Input {
	switch b := r.next(); b % 8 {
	case 0, 1, 2:
		return world.Input{}
	case 3:
		return world.Input{Kind: world.InputKind(b / 8 % 5), Controls: world.Controls(r.next()), X: int8(r.next()), Y: int8(r.next())}
	default:
		return world.Pressing(world.Compass()[b%4].Control())
	}
}

func recipeOf(seed uint64) recipe {
	random, r := rand.New(rand.NewPCG(seed, 0)), make(recipe, 1024)
	for i := range r {
		r[i] = byte(random.Uint32())
	}
	return r
}

// forRandomGames checks a property on many small, crowded levels.
func forRandomGames(t *testing.T, property func(t *rapid.T, g *Game, r *recipe)) {
	proptest.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for n := range uint64(5) {
			r := recipeOf(seed + n)
			property(t, r.start(t), &r)
		}
	})
}

const propertyTicks = 100

// sameState compares all of two games that the rules can see.
func sameState(a, b *Game) bool {
	sameCreatures := func(x, y []*creature) bool {
		return slices.EqualFunc(x, y, func(c, d *creature) bool { return *c == *d })
	}
	return a.state == b.state && a.entries == b.entries &&
		sameCreatures(a.monsters, b.monsters) && sameCreatures(a.blocks, b.blocks) && sameCreatures(a.slip, b.slip)
}

func TestCopyPlaysOnIdenticallyAndIndependently(t *testing.T) {
	forRandomGames(t, func(t *rapid.T, g *Game, r *recipe) {
		stray, twin := g.Clone().(*Game), g.Clone().(*Game)
		for tick := range propertyTicks {
			if tick%10 == 5 {
				stray.CopyFrom(g)
			}
			stray.Step(r.input(), nil) // must not reach g
			if tick%16 == 9 {
				twin, stray = stray, twin
				twin.CopyFrom(g)
			}
			in := r.input()
			if !slices.Equal(g.Step(in, nil), twin.Step(in, nil)) || !sameState(g, twin) || g.Hash() != twin.Hash() {
				t.Fatalf("the copy differs after tick %d", tick)
			}
		}
	})
}

func TestHashTellsPositionsApart(t *testing.T) {
	type position struct {
		chip      world.Pos
		inventory world.Inventory
		random    world.Random
		monsters  int
		board     board
	}
	forRandomGames(t, func(t *rapid.T, g *Game, r *recipe) {
		seen := map[uint64]position{}
		for range propertyTicks / 2 {
			g.Step(r.input(), nil)
			now := position{g.chip.pos.Pos(), g.chip.View(), g.random, len(g.monsters), g.board}
			if s := now.board.at(g.chip.pos); s.upperCode().is(chipTiles) {
				s.upperBecomes(s.upperCode().northward())
			}
			if before, ok := seen[g.Hash()]; ok && before != now {
				t.Fatalf("after tick %d the hash is that of another position", g.tick-1)
			}
			seen[g.Hash()] = now
		}
	})
}

func TestReadyIsTrueJustWhenADirectionWouldBeTaken(t *testing.T) {
	forRandomGames(t, func(t *rapid.T, g *Game, r *recipe) {
		trial := new(Game)
		for range propertyTicks {
			trial.CopyFrom(g)
			// No slide throws a diagonal away for being the way that Chip faces.
			taken := slices.ContainsFunc(trial.Step(world.Pressing(world.GoNorth|world.GoEast), nil), func(e world.Event) bool {
				return e.Input.Kind == world.Press
			})
			if ready := g.Ready(); taken != ready && (taken || trial.outcome == world.Unfinished) {
				t.Fatalf("before tick %d Ready is %v", g.tick, ready)
			}
			g.Step(r.input(), nil)
		}
	})
}

func TestRecordedKeysReplayTheSameGame(t *testing.T) {
	forRandomGames(t, func(t *rapid.T, live *Game, r *recipe) {
		replay := live.Clone().(*Game)
		for range propertyTicks {
			var recorded world.Input
			for _, e := range live.Step(world.Pressing(world.Dir(r.next()%5).Control()), nil) {
				if e.Kind == world.CommandTaken {
					recorded = e.Input
				}
			}
			if replay.Step(recorded, nil); live.board != replay.board || live.Status() != replay.Status() {
				t.Fatalf("the replay differs after tick %d", live.tick-1)
			}
		}
	})
}

func TestRoutineTurnsAreOnlyAShortPath(t *testing.T) {
	forRandomGames(t, func(t *rapid.T, g *Game, r *recipe) {
		short, long := new(Game), new(Game)
		for turn := range propertyTicks / ticksPerMove {
			way := world.Compass()[turn%4]
			for _, c := range slices.Concat(g.monsters, g.slip) {
				short.CopyFrom(g)
				long.CopyFrom(g)
				switch m, twin := long.creature(c.id), short.creature(c.id); {
				case m.sliding && short.takeRoutineSlides([]*creature{twin}) == 1:
					long.takeSlideTurn(m)
				case !m.sliding && short.takeRoutineTurns([]*creature{twin}, false) == 1:
					long.monstersTurn(m)
				}
				if !sameState(short, long) {
					t.Fatalf("before tick %d the paths differ for %+v", g.tick, *c)
				}
			}
			short.CopyFrom(g)
			long.CopyFrom(g)
			if short.takeRoutineWalk(way) && long.testChip(way, ordinary) {
				long.moveChip(way)
			}
			if !sameState(short, long) {
				t.Fatalf("before tick %d the paths differ for Chip", g.tick)
			}
			for range ticksPerMove {
				g.Step(r.input(), nil)
			}
		}
	})
}

func TestSkippingIsOnlyAShortPath(t *testing.T) {
	forRandomGames(t, func(t *rapid.T, g *Game, r *recipe) {
		skipper := g.Clone().(*Game)
		var inputs []world.TimedInput
		for step := range int32(propertyTicks) {
			in := r.input()
			if g.Step(in, nil); in.Kind != world.Keep {
				inputs = append(inputs, world.TimedInput{Step: step, Input: in})
			}
		}
		inputs, _ = skipper.Skip(inputs, propertyTicks/3, nil)
		if skipper.Skip(inputs, propertyTicks, nil); !sameState(g, skipper) {
			t.Fatal("skipping ends in another state")
		}
	})
}

// checkRoster checks what must hold of the lists between ticks.
func checkRoster(t interface{ Fatalf(string, ...any) }, g *Game) {
	living := slices.Concat(g.monsters, g.blocks)
	if len(living)+len(g.vacant) != g.used {
		t.Fatalf("%d places are used by %d creatures and %d vacancies", g.used, len(living), len(g.vacant))
	}
	sliding := 0
	for _, c := range living {
		if c.dead || c.pressingRed || !c.pos.OnMap() || c.sliding != slices.Contains(g.slip, c) {
			t.Fatalf("after tick %d the lists hold %+v", g.tick-1, *c)
		}
		if c.sliding {
			sliding++
		}
	}
	if sliding != len(g.slip) {
		t.Fatalf("%d are sliding, and the slip list has %d entries", sliding, len(g.slip))
	}
}

func TestAGameIsSoundAfterAnyChanges(t *testing.T) {
	forRandomGames(t, func(t *rapid.T, g *Game, r *recipe) {
		random, twin := rand.New(rand.NewPCG(g.Hash(), 0)), new(Game)
		twin.CopyFrom(g)
		for tick := range propertyTicks {
			if tick%13 == 3 && worldtest.CanFight(g) {
				g.Apply(worldtest.RandomChanges(random, g))
				checkRoster(t, g)
				twin.CopyFrom(g)
			}
			in := r.input()
			if !slices.Equal(g.Step(in, nil), twin.Step(in, nil)) || !sameState(g, twin) {
				t.Fatalf("the copy differs after tick %d", tick)
			}
			checkRoster(t, g)
		}
	})
}

func FuzzPlay(f *testing.F) {
	for seed := range uint64(200) {
		f.Add([]byte(recipeOf(seed)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r := recipe(data)
		g := r.start(t)
		var list, again world.List
		for range 300 {
			g.Ready()
			g.Step(r.input(), nil)
			checkRoster(t, g)
			// Most such levels kill Chip at once. Raising him reaches much more.
			g.outcome, g.chip.fate, g.chip.exited = world.Unfinished, alive, false
		}
		g.List(&list)
		if g.Clone().List(&again); !reflect.DeepEqual(list, again) {
			t.Error("a clone has another list")
		}
		g.Trace().Start(nil)
	})
}

func TestFullRosterStopsCloning(t *testing.T) {
	level := world.NewLevel(4, 1)
	for x, c := range []code{walkingChip, buttonRed, 0x4B} {
		level.Cells[x][0] = c.view()
	}
	level.Listed, level.Linked = true, true
	level.Cloners = []world.Link{{Button: world.Pos{X: 1}, Target: world.Pos{X: 2}}}
	g, err := New(level, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for range maxCreatures + 1 {
		g.cloneFor(1)
	}
	if len(g.monsters) != maxCreatures || g.blockAt(3) != nil {
		t.Errorf("the roster has grown to %d", g.used)
	}
}

// MS 14.5.
func TestRandomCheckValues(t *testing.T) {
	const ahead, left, back, right = world.North, world.West, world.South, world.East
	habit, random, g := prefer(ahead, left, back, right), world.NewRandom(1), Game{state: state{random: world.NewRandom(1)}}
	for n, want := range []struct {
		force        world.Dir
		walker, blob preferences
	}{
		{world.South, prefer(ahead, right, back, left), prefer(right, left, ahead, back)},
		{world.North, prefer(ahead, back, right, left), prefer(left, right, ahead, back)},
		{world.West, prefer(ahead, back, right, left), prefer(left, back, right, ahead)},
	} {
		v := random.Draw()
		if g.forceOf(forceRandom) != want.force || habit.shuffledForWalker(v) != want.walker || habit.shuffledForBlob(v) != want.blob {
			t.Errorf("draw %d is wrong", n+1)
		}
	}
}
