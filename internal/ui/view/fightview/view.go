// Package fightview is a fight on screen: the board with its forecast, the
// giving of orders, and the acting out of each round. The play screen and the
// replay viewer hand it their whole area while a fight is on show.
package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/solve/route"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// Pauses, in updates.
const (
	cheerUpdates   = 130 // after the last round
	welcomeUpdates = 90  // more, if monsters join the puzzle
	dwellUpdates   = 40  // on the forecast of each round that is watched
)

const hurry = 4 // times as fast

// A View follows an attempt, and shows its fights. Tell it of every change to the attempt.
type View struct {
	// OnHint, if not nil, is called whenever a hint is shown.
	OnHint func()
	// AllowHint, if not nil, is asked before a hint is looked for, and calls look to allow it.
	AllowHint func(c *screen.Context, look func())
	// Alone says that no puzzle follows the fight, so that it has no prize and leaves nobody behind.
	Alone bool

	attempt *play.Attempt
	stage   *scene.Stage

	seen *combat.Fight // the attempt's, when last told
	// shown is the fight as it will be once the scene is over. It outlasts seen after a win.
	shown  *combat.Fight
	scene  *scene.FightScene
	turns  []int        // the turn order of the round being planned or acted out
	round  int          // its number
	obeyed world.Orders // of the round last acted out
	// standing is the fight as far as it has been shown: before the round that is being acted out.
	standing  *combat.Fight
	toDo      string // what is left of its goal
	carrying  []thing
	encounter int
	par       int                // 0 until it is known
	needs     route.Needs        // what the level needs of the fight
	studied   bool               // par and needs are known
	solution  *play.FightListing // the level's own
	lineup    lineup             // as of the last round played
	// listed and newcomers are the monsters on the puzzle's list after a win: those from before, and those from the fight.
	listed, newcomers []world.Actor
	rested            int // updates since the scene was over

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
	v := &View{attempt: attempt, stage: stage, mouse: mouse{asleep: true, over: combat.Nobody}}
	v.Jumped()
	return v
}

// Showing reports whether a fight is on show, so that the puzzle should wait.
func (v *View) Showing() bool { return v.shown != nil }

// Rounds counts those played in the fight on show.
func (v *View) Rounds() int { return v.shown.Rounds() }

// Busy reports whether something is being acted out, or has only just been. The
// next step of a replay should wait for it, and so should the news of a defeat.
func (v *View) Busy() bool {
	if !v.Showing() {
		return false
	}
	return !v.scene.Done() || v.shown.Outcome() == world.Won || v.rested < dwellUpdates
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
		v.lineup = v.band().after(before, v.obeyed)
		v.show(after, before.Picture(), timeline)
		v.turns, v.round = before.TurnOrderWith(v.obeyed), before.Rounds()+1
		if after.Outcome() == world.Won {
			v.partWith(after)
		}
	}
}

// partWith sorts the monsters that outlive a won fight into those who stay in the puzzle and those who leave.
func (v *View) partWith(won *combat.Fight) {
	v.stage.Jump(v.attempt.World()) // or those whom the fight has moved would be left gliding there
	if !v.Alone {
		v.listed, v.newcomers = v.stage.Welcome(won.Changes().Joined)
	}
	for _, id := range won.TurnOrder() {
		if won.Fighter(id).IsMonster() && (v.Alone || !won.Stays(id)) {
			v.scene.Leaving = append(v.scene.Leaving, id)
		}
	}
}

// Jumped takes in any other change, such as a rewind.
func (v *View) Jumped() {
	if v.seen = v.attempt.Fight(); v.seen == nil {
		v.shown = nil
		return
	}
	v.show(v.seen, v.seen.Picture(), nil)
	if first := v.attempt.Steps() - v.seen.Rounds(); v.seen.Rounds() > 0 && first >= 0 {
		v.lineup.line = v.seen.MarchingOrder(v.attempt.Input(first).Orders)
	}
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
	fresh := v.shown == nil || v.shown.Field() != f.Field()
	v.shown, v.scene, v.draft, v.rested, v.pointed, v.newcomers = f, scene.NewFightScene(from, timeline), nil, 0, combat.Nobody, nil
	if fresh {
		v.camera, v.caption, v.lineup = newCamera(v.scene, v.attempt.Level().Options.View.Side()), caption{}, firstLineup(f)
		v.encounter, v.par, v.needs, v.studied = v.attempt.Encounter(), 0, nil, false
		v.stand(f)
	}
	v.scene.Outcome = f.Outcome()
	v.hint.stop()
	v.camera.include(f.Picture())
}

// stand takes in how far the fight has got.
func (v *View) stand(f *combat.Fight) {
	v.standing, v.toDo = f, Progress(f)
	if f.Outcome() != world.Won { // by then the puzzle has all that was picked up
		v.carrying = kitOf(f, v.attempt.Status().Inventory)
	}
}

// settle follows the end of a scene, and gets ready for the next round's orders.
func (v *View) settle() {
	if v.stand(v.shown); v.shown.Outcome() != world.Unfinished {
		v.round = v.shown.Rounds()
		return
	}
	if v.lineup = v.lineup.within(v.shown); v.shown.Rounds() == 0 {
		v.lineup.line = firstLineup(v.shown).line
	}
	v.round, v.draft = v.shown.Rounds()+1, newDraft(v.shown, v.lineup)
	// After an undo, and in a replay, the orders that come next are known.
	if step := v.attempt.Steps(); step < v.attempt.Len() && v.attempt.Input(step).Kind == world.Round {
		v.draft.adopt(v.attempt.Input(step).Orders)
	}
	v.refresh()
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
	if v.shown.Outcome() == world.Won && v.rested >= v.cheerLength() {
		if v.shown = nil; v.seen != nil { // another encounter shares the trigger
			v.open(v.seen)
		}
	}
}

// celebrating reports whether a win has been shown to its end.
func (v *View) celebrating() bool { return v.shown.Outcome() == world.Won && v.scene.Done() }

func (v *View) cheerLength() int {
	if len(v.newcomers) > 0 {
		return cheerUpdates + welcomeUpdates
	}
	return cheerUpdates
}

// ordering reports whether the player can give orders now.
func (v *View) ordering() bool { return v.play != nil && v.draft != nil }

// advance lets an update's time pass.
func (v *View) advance(c *screen.Context) {
	pace := 1
	if c.In.Held(input.FastForward) {
		pace = hurry
	}
	v.stage.Advance(c.Elapsed())
	if v.rested > 0 {
		v.scene.Advance(float32(pace) * float32(c.Elapsed()))
		if v.rested += pace; v.celebrating() {
			if v.events = v.victorySounds(v.events, v.rested-pace, v.rested); v.skips(c) {
				v.rested = v.cheerLength()
			}
		}
		return
	}
	if c.Stir(); !v.scene.Done() && v.skips(c) {
		v.scene.Skip()
	}
	for _, h := range v.scene.Advance(float32(pace) / 60) {
		v.events = hear(v.events, h, v.scene.Picture)
	}
	if !v.scene.Done() {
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
