package fightview

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// A reading is the part of the forecast that the player has asked to see. It
// lasts until the orders change.
type reading struct {
	forecast *forecast // of the orders given, and so of what playing the round would do
	step     int       // counted from 1 in forecast.steps, or 0 for the whole round
	followed int       // a fighter's ID, or combat.Nobody
	preview  *scene.Preview
}

func readWhole(f *forecast) reading {
	return reading{forecast: f, followed: combat.Nobody, preview: f.Whole()}
}

// stepBy moves through the turns. Beyond either end is the whole round.
func (r *reading) stepBy(by int) {
	f := r.forecast
	step := (r.step + by + len(f.steps) + 1) % (len(f.steps) + 1)
	if *r = readWhole(f); step > 0 {
		r.step, r.preview = step, f.AtTurn(f.steps[step-1].turn)
	}
}

// follow shows only what concerns one fighter or, if it is followed already, everything again.
func (r *reading) follow(id int) {
	was := r.followed
	if *r = readWhole(r.forecast); id != was && id != combat.Nobody {
		r.followed, r.preview = id, r.forecast.Following(id)
	}
}

// followNext goes on to the next fighter in the order of turns, and after the last to nobody.
func (r *reading) followNext(turns []int) {
	if next := slices.Index(turns, r.followed) + 1; next < len(turns) {
		r.follow(turns[next])
	} else {
		r.follow(combat.Nobody)
	}
}

// subject gives the fighter that the reading is about, or combat.Nobody.
func (r *reading) subject() int {
	if r.step > 0 {
		return r.forecast.Turns[r.forecast.steps[r.step-1].turn].Who
	}
	return r.followed
}

// partial reports whether less than the whole round is on show.
func (r *reading) partial() bool { return r.step > 0 || r.followed != combat.Nobody }

// refresh brings the reading up to date with the orders.
func (v *View) refresh() {
	if v.draft == nil {
		return
	}
	if f := v.draft.forecastOf(v.draft.orders); f != v.reading.forecast {
		v.reading, v.turns = readWhole(f), f.Order
		v.camera.include(f.After)
	}
}

// readingKeys reads the keys that look into the forecast.
func (v *View) readingKeys(c *screen.Context) {
	switch v.refresh(); {
	case c.In.TakeRepeated(input.NextTurn):
		v.reading.stepBy(1)
	case c.In.TakeRepeated(input.PreviousTurn):
		v.reading.stepBy(-1)
	case c.In.TakeRepeated(input.Follow):
		v.reading.followNext(v.turns)
	default:
		return
	}
	c.Cue = widget.CueMove
}

// Follow shows only what a fighter will do in the round to come, and what will
// be done to it. With combat.Nobody it shows the whole round.
func (v *View) Follow(id int) {
	if v.refresh(); v.draft != nil && (id != v.reading.followed || v.reading.step > 0) && id < len(v.draft.picture.Fighters) {
		v.reading.follow(id)
	}
}
