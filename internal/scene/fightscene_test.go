package scene

import (
	"math"
	"reflect"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// TestEveryRoundIsActedOut has the whole band meet one of every monster, and
// looks at every frame.
func TestEveryRoundIsActedOut(t *testing.T) {
	level := worldtest.Level(t, "..__~...... ........... .&......... ........... ....@t..... ........... ..D........ ......___.. ...........", nil)
	level.Party = []world.Member{world.Leader, world.Archer, world.Mage, world.Guard}
	wave := world.Wave{From: world.AllSides}
	for foe := range world.NumFoes {
		wave.Troops = append(wave.Troops, world.Troop{Foe: foe})
	}
	level.Encounters = []world.Encounter{{Waves: []world.Wave{wave}}}
	field := combat.SurveyLevel(level, world.Pos{X: 4, Y: 4})
	for _, rules := range world.MainRulesets() {
		timeline := new(combat.Timeline)
		f := combat.Start(combat.SetupOf(level, 0, field, rules, 0), timeline)
		watchRound(t, level, NewFightScene(f.Muster(), timeline), f)
		for round := 0; f.Outcome() == world.Unfinished; round++ {
			var orders world.Orders
			for member := range orders {
				orders[member] = world.Order{Act: world.Skill, Dir: world.Compass()[(round+member)%4]}
			}
			var out List
			forecast := NewForecast(f, orders)
			forecast.Whole().DrawUnder(&out, Look{})
			forecast.Whole().DrawMarks(&out)
			checkOnField(t, out)
			f = forecast.Next
			watchRound(t, level, NewFightScene(forecast.Before, forecast.Timeline), f)
		}
	}
}

func watchRound(t *testing.T, level *world.Level, b *FightScene, after *combat.Fight) {
	t.Helper()
	var out List
	for !b.Done() {
		b.Advance(1.0 / 30)
		out.Reset()
		b.DrawGround(&out, Look{}, level, Whole(11, 9))
		b.DrawAims(&out, Look{})
		b.DrawFighters(&out, Look{})
		b.DrawTags(&out, Look{}, after.TurnOrder(), nil)
		checkOnField(t, out)
	}
	if got, want := b.Picture.Rows(), after.Picture().Rows(); !reflect.DeepEqual(got, want) {
		t.Fatalf("the scene ends as %v, and the fight as %v", got, want)
	}
}

func checkOnField(t *testing.T, sprites List) {
	t.Helper()
	for _, s := range sprites {
		// This also fails for a place that is not a number.
		if far := s.Pos.Add(s.Across).Add(s.Down); !(math.Abs(float64(far.X-4)) < 12 && math.Abs(float64(far.Y-4)) < 12) {
			t.Fatalf("a sprite is off the field: %+v", s)
		}
	}
}
