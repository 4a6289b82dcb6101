// Package fightview is a fight on screen: the board with its forecast, the
// giving of orders, and the acting out of each round. The play screen and the
// replay viewer hand it their whole area while a fight is on show.
package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// Pauses, in updates.
const (
	cheerUpdates = 100 // after the last round
	dwellUpdates = 40  // on the forecast of each round that is watched
)

const hurry = 4 // times as fast

// A View follows an attempt, and shows its fights. Tell it of every change to the attempt.
type View struct {
	// OnHint, if not nil, is called whenever a hint is shown.
	OnHint func()

	attempt *play.Attempt
	stage   *scene.Stage

	seen *combat.Fight // the attempt's, when last told
	// shown is the fight as it will be once the scene is over. It outlasts seen after a win.
	shown  *combat.Fight
	bout   *scene.FightScene
	turns  []int        // the turn order of the round being planned or acted out
	round  int          // its number
	obeyed world.Orders // of the round last acted out
	rested int          // updates since the scene was over

	draft   *draft
	reading reading
	caption caption
	hint    hint
	pointed int // the ID of the fighter that the mouse is over
	mouse   mouse
	camera  camera
	board   board.View
	stamps  board.View // for pictures in panels
	roster  widget.Scroll
	events  []world.Event
	play    func(world.Input) []world.Event // nil while watching
}

// New starts to follow an attempt whose puzzle is on stage.
func New(attempt *play.Attempt, stage *scene.Stage) *View {
	v := &View{attempt: attempt, stage: stage, OnHint: attempt.MarkAided, mouse: mouse{asleep: true, over: combat.Nobody}}
	v.Jumped()
	return v
}

// Showing reports whether a fight is on show, so that the puzzle should wait.
func (v *View) Showing() bool { return v.shown != nil }

// Busy reports whether something is being acted out, or has only just been. The
// next step of a replay should wait for it, and so should the news of a defeat.
func (v *View) Busy() bool {
	if !v.Showing() {
		return false
	}
	return !v.bout.Done() || v.shown.Outcome() == world.Won || v.rested < dwellUpdates
}

// Stepped takes in one step forward.
func (v *View) Stepped() {
	before := v.seen
	switch v.seen = v.attempt.Fight(); {
	case v.seen == before:
	case before == nil:
		v.open(v.seen)
	default:
		v.obeyed = v.attempt.Input(v.attempt.Steps() - 1).Orders
		after, timeline := before.Preview(v.obeyed)
		v.show(after, before.Picture(), timeline)
		v.turns, v.round = before.TurnOrder(), before.Rounds()+1
	}
}

// Jumped takes in any other change, such as a rewind.
func (v *View) Jumped() {
	if v.seen = v.attempt.Fight(); v.seen == nil {
		v.shown = nil
		return
	}
	v.show(v.seen, v.seen.Picture(), nil)
	v.settle()
}

// open has the turtle plant the first wave again, this time to be seen.
func (v *View) open(f *combat.Fight) {
	timeline := new(combat.Timeline)
	combat.Start(f.Setup(), timeline)
	v.show(f, f.Muster(), timeline)
	v.turns, v.round = nil, 1
	v.events = append(v.events, world.Event{Kind: world.FightBegan, Pos: f.Field().Trigger()})
}

func (v *View) show(f *combat.Fight, from *combat.Picture, timeline *combat.Timeline) {
	if v.shown == nil || v.shown.Field() != f.Field() {
		v.camera = newCamera(f.Field(), v.attempt.Level().Options.View.Side())
		v.caption = caption{}
	}
	v.shown, v.bout, v.draft, v.rested, v.pointed = f, scene.NewFightScene(from, timeline), nil, 0, combat.Nobody
	v.bout.Outcome = f.Outcome()
	v.hint.stop()
	v.camera.include(f.Picture())
}

// settle follows the end of a scene, and gets ready for the next round's orders.
func (v *View) settle() {
	if v.shown.Outcome() != world.Unfinished {
		v.round = v.shown.Rounds()
		return
	}
	v.turns, v.round, v.draft = v.shown.TurnOrder(), v.shown.Rounds()+1, newDraft(v.shown)
	// After an undo, and in a replay, the orders that come next are known.
	if step := v.attempt.Steps(); step < v.attempt.Len() && v.attempt.Input(step).Kind == world.Round {
		v.draft.adopt(v.attempt.Input(step).Orders)
	}
}

// Update lets a sixtieth of a second pass, and plays a round through play when
// the player asks. With a nil play the fight is only watched. Call it before
// anything else reads the keys: it takes those that a fight has a use for.
func (v *View) Update(c *screen.Context, play func(world.Input) []world.Event) {
	if v.play = play; !v.Showing() {
		return
	}
	v.advance(c)
	if play != nil {
		v.readKeys(c)
	}
	if v.draft != nil && (play != nil || c.In.Device != input.Gamepad) { // a watcher's stick steps through time
		v.readingKeys(c)
	}
	v.think(c)
	if len(v.events) > 0 {
		c.Sound.Events(v.events, v.shown.Field().Trigger())
		v.events = v.events[:0]
	}
	if v.shown.Outcome() == world.Won && v.rested >= cheerUpdates {
		if v.shown = nil; v.seen != nil { // another encounter shares the trigger
			v.open(v.seen)
		}
	}
}

// ordering reports whether the player can give orders now.
func (v *View) ordering() bool { return v.play != nil && v.draft != nil }

// advance lets an update's time pass.
func (v *View) advance(c *screen.Context) {
	pace := 1
	if c.In.Held(input.FastForward) {
		pace = hurry
	}
	v.stage.Advance(1.0 / 60)
	if v.rested > 0 {
		if v.rested += pace; v.shown.Outcome() == world.Won && v.skips(c) {
			v.rested = cheerUpdates
		}
		return
	}
	if !v.bout.Done() && v.skips(c) {
		v.bout.Skip()
	}
	for _, h := range v.bout.Advance(float32(pace) / 60) {
		v.events = hear(v.events, h, v.bout.Picture)
	}
	if !v.bout.Done() {
		return
	}
	v.rested = 1
	if v.draft == nil {
		v.settle()
	}
	switch v.shown.Outcome() {
	case world.Won:
		v.events = append(v.events, world.Event{Kind: world.FightWon, Pos: v.shown.Field().Trigger()})
	case world.Lost:
		v.events = append(v.events, world.Event{Kind: world.Died, What: world.Player, Pos: v.shown.Field().Trigger()})
	}
}

// skips reports whether the player wants what is being acted out to end. An
// order for the next round ends it too, and is not lost; but a step meant for
// the puzzle must not cut the turtle short.
func (v *View) skips(c *screen.Context) bool {
	if v.play == nil {
		return false
	}
	if p := &c.In.Pointer; p.Clicked() && v.board.Rect.Contains(p.Origin) {
		p.Disown()
		return true
	}
	if c.In.Take(input.March) || c.In.Take(input.Wait) {
		return true
	}
	return v.shown.Rounds() > 0 && pressedDir(c.In) != world.NoDir
}
