package routeedit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// An Intake is moves on their way in. Keys that were held in real time, and
// SuperCC's tokens, are many inputs to a move; so it plays them, and writes down one
// Move for each command that the rules take. It keeps those if they play the same.
type Intake struct {
	raw    []Move
	clicks map[int]routefile.Move // by index in raw: those whose cell depends on where the player is
	tidy   []Move
	finish func(moves []Move) error

	run, again *play.Run // for raw, and then for tidy; nil if raw is to be kept as it is
	at, redone Place     // in each
	last       int       // the step on which the last of tidy begins
	checking   bool
}

func newIntake(from *play.Run, raw []Move, finish func([]Move) error) *Intake {
	return &Intake{raw: raw, finish: finish, run: from, again: from.Clone(), last: from.Steps()}
}

// Advance does a slice of the work, and reports whether all is ready for Finish.
func (t *Intake) Advance() (done bool) {
	if t.run == nil {
		return true
	}
	if !t.checking {
		for more := t.run.Slice(); t.at.Move < len(t.raw) && t.run.Outcome() == world.Unfinished; t.listen() {
			if !more() {
				return false
			}
		}
		t.end(t.run.Steps())
		t.checking = true
	}
	for more := t.again.Slice(); t.redone.Move < len(t.tidy); {
		if !more() {
			return false
		}
		if in, ok := next(t.again, t.tidy, &t.redone); ok {
			t.again.Step(in)
		}
	}
	return true
}

// next gives the input at a place, and moves the place on. It is not ok if the run would drop it.
func next(run *play.Run, moves []Move, at *Place) (in world.Input, ok bool) {
	in = inputAt(moves[at.Move], at.Steps)
	ok = canTake(run, in)
	if at.Steps++; !ok || at.Steps == moves[at.Move].Steps {
		*at = Place{Move: at.Move + 1}
	}
	return in, ok
}

// listen plays a step of raw.
func (t *Intake) listen() {
	status := t.run.Status()
	if click, ok := t.clicks[t.at.Move]; ok && t.at.Steps == 0 {
		t.raw[t.at.Move].Input = click.Input(status.Player)
	}
	in, ok := next(t.run, t.raw, &t.at)
	if !ok {
		return
	}
	var latest world.Input
	if n := len(t.tidy); n > 0 {
		latest = t.tidy[n-1].Input
	}
	step, ready := t.run.Steps(), t.run.ReadyFor(latest)
	events := t.run.Step(in)
	tickBegan := step - status.Ticks%t.run.Rules().Traits().TicksPerDecision
	switch taken := takenIn(events); {
	case in.Kind == world.Round:
		t.begin(in, step)
	case taken.Kind != world.Keep:
		t.begin(taken, tickBegan)
	case len(t.tidy) == 0:
		t.begin(world.Pressing(0), step)
	case !isWait(t.tidy[len(t.tidy)-1]) && (ready || t.tidy[len(t.tidy)-1].Input.Kind == world.Round):
		t.begin(world.Pressing(0), tickBegan)
	}
}

// takenIn gives the first command that a step took, together with any of the other seat's.
func takenIn(events []world.Event) (taken world.Input) {
	for _, e := range events {
		switch {
		case e.Kind != world.CommandTaken || e.Input == world.Pressing(0):
		case taken.Kind == world.Keep:
			taken = e.Input
		case taken.Second != 0 || e.Input.Second != 0:
			taken = taken.With(e.Input)
		}
	}
	return taken
}

// begin starts a move of tidy on a step, or as soon after as the one before allows.
func (t *Intake) begin(in world.Input, step int) {
	if n := len(t.tidy); n > 0 && step <= t.last && isWait(t.tidy[n-1]) {
		t.tidy[n-1].Input = in
		return
	} else if n > 0 {
		step = max(step, t.last+1)
	}
	t.end(step)
	t.tidy, t.last = append(t.tidy, Move{Input: in}), step
}

func (t *Intake) end(step int) {
	if n := len(t.tidy); n > 0 {
		t.tidy[n-1].Steps = step - t.last
	}
}

// Progress gives how much of the work is done, from 0 to 1.
func (t *Intake) Progress() float32 {
	return (float32(t.at.Move)/float32(max(len(t.raw), 1)) + float32(t.redone.Move)/float32(max(len(t.tidy), 1))) / 2
}

// Finish puts the moves in the Editor, which must not have been changed meanwhile.
func (t *Intake) Finish() error {
	if t.run == nil {
		return t.finish(t.raw)
	}
	// A key that is held and not yet taken is part of the state, and no difference in play.
	t.run.Step(world.Pressing(0))
	t.again.Step(world.Pressing(0))
	if t.run.Status() != t.again.Status() || t.run.Hash() != t.again.Hash() {
		return t.finish(t.raw)
	}
	unplayed := t.raw[min(t.at.Move+min(t.at.Steps, 1), len(t.raw)):]
	if n := len(t.tidy); n > 0 && t.run.Outcome() != world.Unfinished {
		t.tidy = append(t.tidy[:n-1], finalMove(t.tidy[n-1], t.run.Rules())...)
	}
	if !slices.ContainsFunc(unplayed, func(m Move) bool { return !isWait(m) }) {
		unplayed = nil
	}
	return t.finish(append(t.tidy, unplayed...))
}

// Paste starts to read moves in our notation or in SuperCC's, which Finish will Insert.
func (e *Editor) Paste(text string) (*Intake, error) {
	text = strings.TrimPrefix(text, "\ufeff")
	insert := func(moves []Move) error { return e.Insert(moves...) }
	words, err := leveltext.ParseWords(text, e.rules, MaxMoves)
	if err == nil && len(words) == 0 {
		return nil, errors.New("there are no moves in it")
	}
	if err == nil {
		var moves []Move
		for _, w := range words {
			moves = appendMove(moves, w)
		}
		return &Intake{raw: moves, finish: insert}, nil
	}
	tokens, theirs := routefile.ParseMoves(text, e.rules)
	if theirs != nil && strings.ContainsAny(text, "0123456789:NEW") {
		return nil, err
	} else if theirs != nil {
		return nil, theirs
	}
	t := newIntake(e.runAtInsertion(), make([]Move, len(tokens)), insert)
	t.clicks = map[int]routefile.Move{}
	for i, token := range tokens {
		if t.raw[i] = (Move{Input: token.Input(t.run.Status().Player), Steps: routefile.TicksPerToken(e.rules)}); token.Click {
			t.clicks[i] = token
		}
	}
	return t, nil
}

// Copy gives the selection in our notation, or with none the whole route.
func (e *Editor) Copy() string {
	from, to := e.copied()
	return leveltext.FormatWords(e.Route().Moves[from:to], e.rules)
}

func (e *Editor) copied() (from, to int) {
	if from, to = e.Selection(); from == to {
		return 0, len(e.Route().Moves)
	}
	return from, to
}

// CopyNotated is Copy in SuperCC's notation. It takes the route that play.Notate makes of Played.
func (e *Editor) CopyNotated(notated *routefile.Route) string {
	from, to := e.copied()
	token := func(move int) int {
		return min(e.Route().report.Ticks(move)/routefile.TicksPerToken(e.rules), len(notated.Moves))
	}
	if to == len(e.Route().Moves) {
		return routefile.ShowMoves(notated.Moves[token(from):], e.rules)
	}
	return routefile.ShowMoves(notated.Moves[token(from):token(to)], e.rules)
}

// Bring starts to read a replay, which Finish will make a variation, with the cursor
// at a step of it. If there is such a variation already, that is chosen instead.
func (e *Editor) Bring(name string, parent int, replay *world.Replay, step int) (*Intake, error) {
	if replay.Rules != e.rules {
		return nil, fmt.Errorf("it is for %s, and this workbench is for %s", replay.Rules.Title(), e.rules.Title())
	}
	run, err := play.Start(e.level, e.rules, replay.Setup)
	if err != nil {
		return nil, err
	}
	return newIntake(run, movesOf(replay), func(moves []Move) error {
		if len(moves) > MaxMoves {
			return fmt.Errorf("it has %d moves, and a route in the workbench can have at most %d", len(moves), MaxMoves)
		}
		e.adopt(Variation{Name: name, Parent: parent, Route: &Route{Setup: replay.Setup, Moves: moves}})
		e.cursor = placeOf(moves, step)
		return nil
	}), nil
}
