package scene

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A Forecast is what a round will do, known before it is played.
type Forecast struct {
	Before, After *combat.Picture
	Timeline      *combat.Timeline
	// Next is the fight after the round.
	Next *combat.Fight
	// Order has the IDs of all who take turns, in the order that they will.
	Order []int
	// Turns is the round in the order that it is played.
	Turns []Turn

	fight *combat.Fight
}

// A Turn is a part of a round: a fighter's own, or what happens to everybody at once.
type Turn struct {
	Who        int // or combat.Nobody
	Happenings []combat.Happening
}

// NewForecast plays a round on a copy of f.
func NewForecast(f *combat.Fight, orders world.Orders) *Forecast {
	next, timeline := f.Preview(orders)
	return &Forecast{
		Before: f.Picture(), After: next.Picture(), Timeline: timeline, Next: next,
		Order: f.TurnOrderWith(orders), Turns: turnsOf(timeline), fight: f,
	}
}

func turnsOf(timeline *combat.Timeline) []Turn {
	var turns []Turn
	for _, h := range timeline.Happenings {
		switch last := len(turns) - 1; {
		case h.Kind == combat.Began:
			turns = append(turns, Turn{Who: h.Who})
		case last < 0, turns[last].Who != combat.Nobody && outOfTurn(h):
			turns = append(turns, Turn{Who: combat.Nobody})
		}
		turn := &turns[len(turns)-1]
		turn.Happenings = append(turn.Happenings, h)
	}
	return turns
}

// outOfTurn reports whether h comes only once everybody has had a turn.
func outOfTurn(h combat.Happening) bool {
	return h.Span > 0 || h.Tick > 0 || h.Kind == combat.Slid || h.Kind == combat.Healed || h.Kind == combat.Faded
}

// HasTurn reports whether the round comes to a fighter.
func (f *Forecast) HasTurn(id int) bool {
	return slices.ContainsFunc(f.Turns, func(t Turn) bool { return t.Who == id })
}

// Concerning gives what a fighter does in the round, and what is done to it.
func (f *Forecast) Concerning(id int) []combat.Happening {
	var story []combat.Happening
	for _, turn := range f.Turns {
		touched := slices.ContainsFunc(turn.Happenings, func(h combat.Happening) bool { return h.Who == id && h.By == turn.Who })
		for _, h := range turn.Happenings {
			if h.By == id || h.Who == id || h.Kind == combat.Cued && h.Other == id || touched && h.Who == turn.Who && h.Who != combat.Nobody {
				story = append(story, h)
			}
		}
	}
	return withoutClaims(story)
}

// withoutClaims leaves a move to be shown once, when it is made.
func withoutClaims(happenings []combat.Happening) []combat.Happening {
	return slices.DeleteFunc(slices.Clone(happenings), func(h combat.Happening) bool { return h.Kind == combat.Claimed })
}

// Whole previews all of the round.
func (f *Forecast) Whole() *Preview {
	return newPreview(f, f.Before, f.After, withoutClaims(f.Timeline.Happenings))
}

// Following previews what concerns one fighter.
func (f *Forecast) Following(id int) *Preview {
	story, after := f.Concerning(id), *f.Before
	after.Fighters = slices.Clone(after.Fighters)
	for _, h := range story {
		if h.Who != combat.Nobody && h.Who < len(after.Fighters) && (h.Who == id || h.By == id) {
			after.Fighters[h.Who] = f.After.Fighters[h.Who]
		}
	}
	return newPreview(f, f.Before, &after, story)
}

// AtTurn previews one of Turns, with the field as it will be by then.
func (f *Forecast) AtTurn(n int) *Preview {
	p := newPreview(f, f.after(n), f.after(n+1), f.Turns[n].Happenings)
	p.oneTurn = true
	return p
}

// after gives the picture once so many turns are over.
func (f *Forecast) after(turns int) *combat.Picture {
	picture := f.fight.Picture()
	for _, turn := range f.Turns[:turns] {
		for _, h := range turn.Happenings {
			picture.Apply(h)
		}
	}
	return picture
}
