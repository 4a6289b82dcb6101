package combat

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/world"
)

func drawSetup(t *rapid.T) Setup {
	const side = 9
	level := world.NewLevel(side, side)
	kinds := []world.Kind{world.Wall, world.Water, world.Fire, world.Ice, world.Ice, world.Ice, world.ButtonGreen, world.ToggleWall, world.ToggleFloor}
	for range rapid.IntRange(0, 40).Draw(t, "features") {
		level.Cells[rapid.IntRange(0, side*side-1).Draw(t, "cell")][0].Kind = rapid.SampledFrom(kinds).Draw(t, "kind")
	}
	level.Party = rapid.Permutation(everyMember()).Draw(t, "party")[:rapid.IntRange(1, 4).Draw(t, "members")]
	encounter := world.Encounter{Facing: world.Dir(rapid.IntRange(0, 4).Draw(t, "facing"))}
	for n := range rapid.IntRange(1, 3).Draw(t, "waves") {
		wave := world.Wave{BeforeRound: 1 + 2*n, From: world.Sides(rapid.IntRange(0, 15).Draw(t, "from"))}
		for range rapid.IntRange(1, 4).Draw(t, "troops") {
			wave.Troops = append(wave.Troops, troop(1, world.Foe(rapid.IntRange(0, int(world.FoeBear)).Draw(t, "foe")))...)
		}
		encounter.Waves = append(encounter.Waves, wave)
	}
	level.Encounters = []world.Encounter{encounter}
	return SetupOf(level, 0, SurveyLevel(level, world.Pos{X: side / 2, Y: side / 2}), rapid.SampledFrom(world.Rulesets()).Draw(t, "rules"), 0)
}

// drawOrders includes acts and directions that do not exist.
func drawOrders(t *rapid.T) (orders world.Orders) {
	for i := range orders {
		orders[i] = world.Order{Act: world.Act(rapid.IntRange(0, 3).Draw(t, "act")), Dir: world.Dir(rapid.IntRange(0, 5).Draw(t, "dir"))}
	}
	return orders
}

func TestThePreviewIsWhatHappens(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		for range 5 {
			var opening Timeline
			f := Start(drawSetup(t), &opening)
			checkTimeline(t, f.Muster(), &opening, f)
			var searched Fight // reused, so that anything stale would show
			for f.Outcome() == world.Unfinished {
				before, hash, orders := f.Picture(), f.Hash(), drawOrders(t)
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
	})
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
	standing, open := 0, f.field.open[0]
	open.include(&f.field.open[1])
	for _, a := range f.fighters[:f.numFighters] {
		if a.hp > 0 {
			standing += len(a.shape.offsets())
			a.shape.stamp(a.at, &taken)
			if !a.shape.within(a.at, &open) {
				t.Fatalf("%+v is in a wall", a)
			}
		}
	}
	if taken.count() != standing || taken != f.taken && !f.decided() {
		t.Fatalf("%d cells are stood on and %d taken, in %s", standing, f.taken.count(), summary(f))
	}
}

const melee = "..6..3..2 .#.....~. 4..ML..BB ...GA..BB .&....__. 1..8..9.7"

func TestARoundAllocatesNothing(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		start, line := drawing{rules: rules, picture: melee}.start(t), parseOrders("esww/nsws/esne")
		var f Fight
		if n := testing.AllocsPerRun(10, func() {
			f.CopyFrom(start)
			for _, orders := range line {
				f.Play(orders, nil)
			}
			f.Tally()
			f.Hash()
		}); n != 0 {
			t.Errorf("%v: %v allocations", rules, n)
		}
	}
}

func BenchmarkRound(b *testing.B) {
	for _, rules := range world.MainRulesets() {
		b.Run(rules.String(), func(b *testing.B) {
			start, orders := drawing{rules: rules, picture: melee}.start(b), parseOrders("esww")[0]
			var f Fight
			for b.Loop() {
				f.CopyFrom(start)
				f.Play(orders, nil)
			}
		})
	}
}
