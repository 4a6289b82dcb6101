package combat

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/fighttest"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/world"
)

func drawSetup(t *rapid.T) Setup {
	level := fighttest.Level(t)
	return SetupOf(level, 0, SurveyLevel(level, level.Encounters[0].Triggers[0]), rapid.SampledFrom(world.Rulesets()).Draw(t, "rules"), 0)
}

func TestThePreviewIsWhatHappens(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		for range 5 {
			checkAnyFight(t)
		}
	})
}

func FuzzFight(f *testing.F) {
	dice := rand.NewChaCha8([32]byte{})
	for range 8 {
		draws := make([]byte, 1<<14)
		_, _ = dice.Read(draws) // it never fails
		f.Add(draws)
	}
	f.Fuzz(rapid.MakeFuzz(checkAnyFight))
}

func checkAnyFight(t *rapid.T) {
	var opening Timeline
	f := Start(drawSetup(t), &opening)
	checkTimeline(t, f.Muster(), &opening, f)
	var searched Fight // reused, so that anything stale would show
	for f.Outcome() == world.Unfinished {
		before, hash, orders := f.Picture(), f.Hash(), fighttest.Orders(t)
		preview, timeline := f.Preview(orders)
		if f.Hash() != hash {
			t.Fatal("the preview changed the fight")
		}
		searched.CopyFrom(f)
		searched.Resolve(orders, nil)
		searched.Reinforce()
		f.Play(orders, nil)
		for _, copied := range []*Fight{preview, &searched} {
			if copied.Hash() != f.Hash() || !reflect.DeepEqual(copied.Picture(), f.Picture()) {
				t.Fatalf("a copy gave %s, and the fight %s", summary(copied), summary(f))
			}
		}
		checkTimeline(t, before, timeline, f)
		checkFooting(t, f)
	}
}

// checkTimeline makes sure that the timeline tells the whole story, in order.
func checkTimeline(t *rapid.T, picture *Picture, timeline *Timeline, after *Fight) {
	start := 0
	for _, h := range timeline.Happenings {
		if h.Start < start || h.End() > timeline.Length {
			t.Fatalf("%+v is out of time", h)
		}
		start = h.Start
		picture.Apply(h)
	}
	want := after.Picture()
	if after.decided() { // the round stopped short, perhaps with moves under way or slides about to be
		for id := range want.Fighters {
			picture.Fighters[id].Remaining, picture.Fighters[id].Span = want.Fighters[id].Remaining, want.Fighters[id].Span
			if after.Sliding(id) != world.NoDir {
				picture.Fighters[id].Facing = want.Fighters[id].Facing
			}
		}
	}
	for id, a := range want.Fighters {
		if b := picture.Fighters[id]; a.HP == 0 && b.HP == 0 {
			picture.Fighters[id] = a
		} else if a != b {
			t.Fatalf("the timeline leads to\n%#v\nbut the fight to\n%#v", b, a)
		}
	}
	if !reflect.DeepEqual(picture, want) {
		t.Fatalf("the timeline leads to\n%+v\nbut the fight to\n%+v", picture, want)
	}
}

// checkFooting makes sure that nobody overlaps, stands in a wall, or leaves a claim behind.
func checkFooting(t *rapid.T, f *Fight) {
	var taken cells
	for _, a := range f.fighters[:f.numFighters] {
		for _, offset := range a.shape.offsets() {
			c := a.at + offset
			if a.hp == 0 {
				break
			}
			if was := f.field.terrain.ground[c]; taken.has(c) || !f.mayStand(&a, c) && was != Popup && c != centre {
				t.Fatalf("%+v is in a wall or in somebody else, in %s", a, summary(f))
			}
			taken.add(c)
		}
	}
	if taken != f.taken && f.outcome != world.Lost {
		t.Fatalf("the cells stood on are not those taken, in %s", summary(f))
	}
}

// melee has 4 members and 7 monsters among machinery, most of which is wall when it is frozen.
const melee = "..6.Z3..S .#O..x.~. 4..ML|.BB .U.GA..BB .&.u.O__. Z..8.>..H"

func melees(tb testing.TB, each func(name string, start *Fight)) {
	for _, rules := range world.MainRulesets() {
		for field := range world.NumFieldKinds {
			each(fmt.Sprint(rules, "/", field), drawing{rules: rules, picture: melee, encounter: world.Encounter{Field: field}}.start(tb))
		}
	}
}

func TestARoundAllocatesNothing(t *testing.T) {
	melees(t, func(name string, start *Fight) {
		var f Fight
		line := parseOrders("esww/nsws/esne")
		if n := testing.AllocsPerRun(10, func() {
			f.CopyFrom(start)
			for _, orders := range line {
				f.Play(orders, nil)
			}
			f.Tally()
			f.Hash()
		}); n != 0 {
			t.Errorf("%s: %v allocations", name, n)
		}
	})
}

func BenchmarkRound(b *testing.B) {
	melees(b, func(name string, start *Fight) {
		b.Run(name, func(b *testing.B) {
			var f Fight
			orders := parseOrders("esww")[0]
			cputest.Loop(b, func() {
				f.CopyFrom(start)
				f.Play(orders, nil)
			})
		})
	})
}
