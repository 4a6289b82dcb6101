package scene

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/combat"
	"marchingorder/internal/testkit/fighttest"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// crowd packs a small room with the whole band and as many monsters as there is room for.
func crowd(t *testing.T, rules world.Ruleset, dice *rand.Rand) *combat.Fight {
	t.Helper()
	level := worldtest.Level(t, strings.Repeat("....... ", 3)+"...@... "+strings.TrimSpace(strings.Repeat("....... ", 3)), nil)
	for member := range world.NumMembers {
		level.Party = append(level.Party, member)
	}
	wave := world.Wave{From: world.AllSides}
	for range 36 {
		wave.Troops = append(wave.Troops, world.Troop{Foe: world.Foe(dice.IntN(int(world.NumFoes)))})
	}
	level.Encounters = []world.Encounter{{Waves: []world.Wave{wave}}}
	return combat.Start(combat.SetupOf(level, 0, combat.SurveyLevel(level, world.Pos{X: 3, Y: 3}), rules, 0), nil)
}

func anyOrders(f *combat.Fight, dice *rand.Rand) (orders world.Orders) {
	for member := range f.PartySize() {
		choices := f.Choices(member, nil)
		orders[member] = choices[dice.IntN(len(choices))]
	}
	return orders
}

func boundsOf(sprites List) Rect {
	r := Rect{sprites[0].Pos, sprites[0].Pos}
	for _, s := range sprites {
		for _, c := range s.Corners() {
			r = Rect{Vec{min(r.Min.X, c.Dst.X), min(r.Min.Y, c.Dst.Y)}, Vec{max(r.Max.X, c.Dst.X), max(r.Max.Y, c.Dst.Y)}}
		}
	}
	return r
}

// checkNothingCovers measures the sprites that a preview draws over its fighters.
func checkNothingCovers(t *testing.T, p *Preview, turns []int) {
	t.Helper()
	type thing struct {
		name string
		Rect
	}
	var things []thing
	for _, a := range p.Scene.Picture.Fighters {
		if a.HP == 0 || a.IsBlock {
			continue
		}
		foot := footprint(a, At(a.Pos))
		var badge, hearts List
		badge.Badge(max(slices.Index(turns, a.ID), 0)+1, badgeArea(foot).Centre(), badgeWidth, SideOf(a))
		new(Look).pen(&hearts, Vec{}).heartPlate(a, 0, heartsArea(foot))
		things = append(things, thing{"face", faceArea(foot)}, thing{"badge", boundsOf(badge)}, thing{"hearts", boundsOf(hearts)})
	}
	var marks List
	p.DrawMarks(&marks)
	for i := range marks {
		things = append(things, thing{"mark", boundsOf(marks[i : i+1])})
	}
	for i, a := range things {
		for _, b := range things[:i] {
			if a.overlaps(b.Rect) {
				t.Fatalf("%v covers %v in\n%s", a, b, strings.Join(p.Scene.Picture.Rows(), "\n"))
			}
		}
	}
}

// Sprites are measured in cells, so what holds here holds at every size of window.
func TestNothingCoversAnythingInACrowd(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		dice := rand.New(rand.NewPCG(7, uint64(rules)))
		for range 12 {
			for f := crowd(t, rules, dice); f.Outcome() == world.Unfinished; {
				forecast := NewForecast(f, anyOrders(f, dice))
				previews := []*Preview{forecast.Whole(), forecast.Following(0)}
				for n := range min(len(forecast.Turns), 8) {
					previews = append(previews, forecast.AtTurn(n))
				}
				for i, p := range previews {
					if checkNothingCovers(t, p, f.TurnOrder()); p.layout.crowdedOut > 0 {
						t.Fatalf("%v: preview %d has no room for %d marks in\n%s", rules, i, p.layout.crowdedOut, strings.Join(f.Picture().Rows(), "\n"))
					}
				}
				f = forecast.Next
			}
		}
	}
}

func TestTheTurnsOfAForecastMakeUpItsRound(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		dice := rand.New(rand.NewPCG(3, uint64(rules)))
		for f := crowd(t, rules, dice); f.Outcome() == world.Unfinished; {
			forecast := NewForecast(f, anyOrders(f, dice))
			shown := forecast.Before.Rows()
			for n := range forecast.Turns {
				p := forecast.AtTurn(n)
				if !slices.Equal(p.Scene.Picture.Rows(), shown) {
					t.Fatalf("%v: turn %d does not start where the one before ended", rules, n)
				}
				shown = p.After.Rows()
			}
			if f = forecast.Next; !slices.Equal(shown, f.Picture().Rows()) {
				t.Fatalf("%v: the turns end as %v, and the round as %v", rules, shown, f.Picture().Rows())
			}
		}
	}
}

func TestAnyRoundOnAnyFieldCanBeShown(t *testing.T) {
	proptest.Check(t, func(rt *rapid.T) {
		level := fighttest.Level(rt)
		rules := world.MainRulesets()[rapid.IntRange(0, 2).Draw(rt, "rules")]
		f := combat.Start(combat.SetupOf(level, 0, combat.SurveyLevel(level, level.Encounters[0].Triggers[0]), rules, 0), nil)
		for round := 0; round < 4 && f.Outcome() == world.Unfinished; round++ {
			forecast := NewForecast(f, fighttest.Orders(rt))
			previews := []*Preview{forecast.Whole(), forecast.Following(len(forecast.Before.Fighters) - 1)}
			if len(forecast.Turns) > 0 {
				previews = append(previews, forecast.AtTurn(len(forecast.Turns)-1))
			}
			var out List
			for _, p := range previews {
				checkNothingCovers(t, p, forecast.Order)
				p.DrawUnder(&out, Look{})
				p.Scene.DrawTags(&out, Look{}, forecast.Order, p)
			}
			acted := NewFightScene(f.Picture(), forecast.Timeline)
			for !acted.Done() {
				acted.Advance(0.15)
				acted.DrawAims(&out, Look{})
				acted.DrawFighters(&out, Look{})
			}
			checkOnField(t, out)
			f = forecast.Next
		}
	})
}
