package tour

import (
	"errors"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/play"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

// A Room is one fight of a Tour. It never changes, and callers must not change what it holds.
type Room struct {
	// Level is the room as a level like any other, with the band as it stood.
	Level *world.Level
	// Run has walked in as far as the trigger. Its Fight has its monsters planted, and no round played.
	Run *play.Run
	// Line wins the fight, and loses no heart. Its length is the room's par.
	Line fight.Line

	text string // the Level, as it is saved
}

// walkIn starts a room's level, and goes north until the fight begins.
func walkIn(level *world.Level, rules world.Ruleset) (*play.Run, error) {
	run, err := play.Start(level, rules, world.Setup{})
	if err != nil {
		return nil, err
	}
	if !goNorth(run, run.Step) {
		return nil, errors.New("its fight never begins")
	}
	return run, nil
}

// goNorth steps a run until a fight begins, and reports whether one does.
func goNorth(run *play.Run, step func(world.Input) []world.Event) bool {
	for range run.Level().Height * 2 * run.Rules().TicksPerMove() {
		if run.Fight() != nil {
			return true
		}
		var controls world.Controls
		if run.Ready() {
			controls = world.GoNorth
		}
		step(world.Pressing(controls))
	}
	return false
}

// Attempt gives a new attempt at the room, which has walked in and played those rounds.
func (r *Room) Attempt(line fight.Line) *play.Attempt {
	attempt, err := play.NewAttempt(r.Level, r.Run.Rules(), world.Setup{})
	if err != nil {
		panic(err) // the room's Run began in just the same way
	}
	goNorth(attempt.Run, attempt.Step)
	for _, orders := range line {
		attempt.Step(world.Ordering(orders))
	}
	return attempt
}

// offered gives the room as it is offered to a band with those hearts. Nothing in a
// fight but its end turns on how many hearts a member has, so the Line still wins.
func (r *Room) offered(hearts []int) *Room {
	room := &Room{Level: r.Level.Clone(), Line: r.Line}
	room.Level.Encounters[0].Hearts = slices.Clone(hearts)
	text, errText := leveltext.WriteLevel(room.Level)
	run, errRun := walkIn(room.Level, r.Run.Rules())
	if err := errors.Join(errText, errRun); err != nil {
		panic(err) // it was walked into on trial, and is far within the format's limits
	}
	room.text, room.Run = string(text), run
	return room
}

// Fight gives the room's fight before its first round.
func (r *Room) Fight() *combat.Fight { return r.Run.Fight() }

// Par gives the most rounds that earn the third medal.
func (r *Room) Par() int { return r.Level.Encounters[0].Par }
