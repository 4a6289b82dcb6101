package play

import (
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"marchingorder/internal/format"
	"marchingorder/internal/rules"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func newAttempt(t rapid.TB, level *world.Level, ruleset world.Ruleset) *Attempt {
	t.Helper()
	a, err := NewAttempt(level, ruleset, world.Setup{Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// walk makes one move, and waits until the next can be made.
func walk(a *Attempt, d world.Dir) {
	for !a.Ready() {
		a.Step(world.Pressing(0))
	}
	a.Step(world.Pressing(d.Control()))
	for a.Outcome() == world.Unfinished && !a.Ready() {
		a.Step(world.Pressing(0))
	}
}

func TestUndoAndRedo(t *testing.T) {
	for _, ruleset := range world.Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) {
			a := newAttempt(t, worldtest.Level(t, "@r.~", nil), ruleset)
			want := func(picture string, keys int16, outcome world.Outcome) {
				t.Helper()
				got, s := worldtest.Picture(t, a.World(), nil), a.Status()
				if picture != "" && got != picture || s.Inventory.Keys[0] != keys || s.Outcome != outcome {
					t.Fatalf("%s with %v, %v; want %s with %d keys, %v", got, s.Inventory.Keys, s.Outcome, picture, keys, outcome)
				}
			}
			for range 3 {
				walk(a, world.East)
			}
			for range 5 {
				a.Step(world.Input{}) // for show
			}
			want("", 1, world.Lost)
			a.Seek(a.LastMove())
			want("..@~", 1, world.Unfinished)
			a.Seek(a.LastMove())
			a.Seek(a.LastMove())
			want("@r.~", 0, world.Unfinished)
			a.Seek(a.NextMove())
			want(".@.~", 1, world.Unfinished)
			if walk(a, world.West); a.NextMove() != a.Steps() || a.Moves() != 2 {
				t.Errorf("a new move left the old future behind it, or %d moves are counted", a.Moves())
			}
		})
	}
}

// sampleLevels gives busy generated levels that the ruleset can play.
func sampleLevels(t *testing.T, ruleset world.Ruleset) []*world.Level {
	name := map[world.Ruleset]string{
		world.MS: "classic/generated/ms-09-mixed.dat", world.Steam: "steam/scramble/08-everything.zip",
		world.Lynx: "classic/generated/lynx-09-mixed.dat", world.LynxOriginal: "classic/generated/lynx-09-mixed.dat",
	}[ruleset]
	pack, err := format.OpenPack(os.DirFS("../testkit/conformance/testdata"), name)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(pack.Levels, func(l *world.Level) bool { return rules.Check(l, ruleset) != nil })
}

// A view is all that can be seen of a run.
type view struct {
	Result Result
	Hash   uint64
	List   world.List
	Cells  string
}

func viewOf(r *Run) view {
	v := view{Result: r.Result(), Hash: r.Hash()}
	r.World().List(&v.List)
	var cells []byte
	for p := range r.Level().All() {
		if cell := r.World().Cell(p); cell != *r.Level().At(p) {
			cells = append(cells, p.String()+" "+cell.String()+"\n"...)
		}
	}
	v.Cells = string(cells)
	return v
}

func drawInput(t *rapid.T, a *Attempt) world.Input {
	if a.Fight() != nil {
		var orders world.Orders
		for i := range orders {
			orders[i] = world.Order{Act: world.Skill, Dir: a.Fight().Setup().Encounter.Facing} // which often wins
		}
		if rapid.Bool().Draw(t, "stray") {
			orders[rapid.IntRange(0, 2).Draw(t, "member")] = world.Order{Act: world.Move, Dir: world.Dir(rapid.IntRange(1, 4).Draw(t, "way"))}
		}
		return world.Ordering(orders)
	}
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 0:
		return world.Input{}
	case 1:
		return world.Input{Kind: world.ClickBy, X: rapid.Int8Range(-3, 3).Draw(t, "x"), Y: rapid.Int8Range(-3, 3).Draw(t, "y")}
	}
	return world.Pressing(world.Controls(rapid.IntRange(0, 127).Draw(t, "controls")))
}

// checkTimeTravel gives a number above 0 if any fight was won along the way.
func checkTimeTravel(t *testing.T, levels []*world.Level, ruleset world.Ruleset) (won int) {
	proptest.Check(t, func(t *rapid.T) {
		level := levels[rapid.IntRange(0, len(levels)-1).Draw(t, "level")]
		a := newAttempt(t, level, ruleset)
		a.history.limit = 4 // so that snapshots are thinned in a short game
		var surviving []world.Input
		now := 0
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				in := drawInput(t, a)
				for range rapid.IntRange(1, 90).Draw(t, "steps") {
					if a.Outcome() == world.Unfinished {
						surviving, now = append(surviving[:now], in), now+1
					}
					if a.Step(in); (a.Fight() != nil) != (in.Kind == world.Round) {
						break
					}
				}
				won += a.FightsWon()
			},
			"seek": func(t *rapid.T) { now = rapid.IntRange(0, len(surviving)).Draw(t, "step"); a.Seek(now) },
			"back": func(*rapid.T) { now = max(now-1, 0); a.Seek(a.Steps() - 1) },
			"on":   func(*rapid.T) { now = min(now+1, len(surviving)); a.Forward() },
			"undo": func(*rapid.T) { reach(a, a.LastMove()); now = a.Steps() },
			"redo": func(*rapid.T) { reach(a, a.NextMove()); now = a.Steps() },
		})
		a.Seek(a.Steps()) // takes back any steps for show
		straight := newAttempt(t, level, ruleset).Run
		for _, in := range surviving[:now] {
			straight.Step(in)
		}
		if diff := cmp.Diff(viewOf(straight), viewOf(a.Run)); diff != "" {
			t.Fatalf("after travelling (-straight +travelled):\n%s", diff)
		}
		replay := a.Replay()
		if resumed, err := Resume(level, &replay); err != nil || !cmp.Equal(viewOf(resumed.Run), viewOf(straight)) {
			t.Fatalf("its replay ends differently (%v)", err)
		}
	})
	return won
}

func reach(a *Attempt, step int) {
	for !a.Reach(step) {
		continue
	}
}

func TestTimeTravelEndsLikePlayingStraightThrough(t *testing.T) {
	for _, ruleset := range world.Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) { checkTimeTravel(t, sampleLevels(t, ruleset), ruleset) })
	}
}

func TestTimeTravelThroughFights(t *testing.T) {
	level := worldtest.Level(t, "...... ...... ..@... ...... ,,,,,, 3.....", nil)
	level.Party = []world.Member{world.Leader, world.Archer, world.Mage}
	for _, d := range world.Compass() {
		level.Encounters = append(level.Encounters, world.Encounter{
			Triggers: []world.Pos{world.Pos{X: 2, Y: 2}.Step(d)}, Facing: d.Back(), Reward: world.Reward{Items: []world.Kind{world.KeyRed}},
			Waves: []world.Wave{{BeforeRound: 1, Troops: []world.Troop{{Foe: world.FoeGlider, Number: world.Dice{Count: 1, Sides: 2}}}}},
		})
	}
	for _, ruleset := range world.MainRulesets() {
		t.Run(ruleset.String(), func(t *testing.T) {
			if checkTimeTravel(t, []*world.Level{level}, ruleset) == 0 {
				t.Error("no fight was won, so none was rewound through")
			}
		})
	}
}

func TestAcceptedKeepsOnlyWhatTheRulesTook(t *testing.T) {
	level := worldtest.Level(t, "@..X", nil)
	for _, ruleset := range []world.Ruleset{world.MS, world.Lynx} {
		a := newAttempt(t, level, ruleset)
		for a.Outcome() == world.Unfinished {
			a.Step(world.Pressing(world.GoEast))
		}
		live := a.Replay()
		boiled, err := Accepted(level, &live)
		east := world.Pressing(world.GoEast)
		if want := []world.TimedInput{{Step: 0, Input: east}, {Step: 4, Input: east}, {Step: 8, Input: east}}; err != nil || !slices.Equal(boiled.Inputs, want) {
			t.Errorf("%v: got %v (%v), want %v", ruleset, boiled.Inputs, err, want)
		}
	}
}

// BenchmarkHourLongAttempt reports the memory of an hour's history, and times
// the slowest kind of jump: to the tick before a snapshot.
func BenchmarkHourLongAttempt(b *testing.B) {
	for ruleset, name := range map[world.Ruleset]string{
		world.MS: "classic/packs/CCLP3.dat", world.Lynx: "classic/packs/CCLP3.dat", world.Steam: "steam/cc2lp1",
	} {
		b.Run(ruleset.String(), func(b *testing.B) {
			pack, err := format.OpenPackFile(corpus.Path(b, name))
			if err != nil {
				b.Fatal(err)
			}
			before := heapInUse()
			a := busiestHour(b, pack, ruleset)
			megabytes := float64(heapInUse()-before) / (1 << 20)
			snapshot := 0
			cputest.Loop(b, func() {
				snapshot = 1 + snapshot%(len(a.history.snapshots)-1)
				a.Seek(snapshot*a.history.spacing - 1)
			})
			b.ReportMetric(megabytes, "MB")
			runtime.KeepAlive(pack)
		})
	}
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// busiestHour idles for an hour on the level with the most monsters of those where that can be survived.
func busiestHour(b *testing.B, pack *world.Pack, ruleset world.Ruleset) *Attempt {
	levels := slices.DeleteFunc(slices.Clone(pack.Levels), func(l *world.Level) bool { return rules.Check(l, ruleset) != nil })
	slices.SortStableFunc(levels, func(x, y *world.Level) int { return len(y.MonsterOrder()) - len(x.MonsterOrder()) })
	for _, level := range levels {
		level.Seconds = 0
		a := newAttempt(b, level, ruleset)
		for a.Outcome() == world.Unfinished && a.Steps() < 3600*ruleset.TicksPerSecond() {
			a.Step(world.Pressing(0))
		}
		if a.Outcome() == world.Unfinished {
			b.Logf("level %d, with %d monsters", level.Number, len(level.MonsterOrder()))
			return a
		}
	}
	b.Fatal("no level can be survived for an hour")
	return nil
}
