package play

import (
	"errors"
	"fmt"
	"slices"

	"marchingorder/internal/format/routefile"
	"marchingorder/internal/world"
)

// A Following plays a route file's moves a slice at a time, to make a replay of them.
type Following struct {
	run    *Run
	moves  []routefile.Move
	replay world.Replay
	still  int // ticks since the player last moved, once the moves have run out
	err    error

	// A route with clicks that does not win is tried again with a walker, and kept if that wins.
	walker  *walker
	clicked *Following // the first try
}

// Follow starts to play a route.
func Follow(level *world.Level, route *routefile.Route) *Following {
	f := &Following{moves: route.Moves, replay: Record(level, route.Rules, route.Setup, nil)}
	f.run, f.err = Start(level, route.Rules, route.Setup)
	return f
}

// longestCoast is how many moves' time the player may slide on after a route's last move.
const longestCoast = 10_000

// Advance plays a slice, and reports whether the route is over, or has failed.
func (f *Following) Advance() (done bool) {
	if f.err != nil {
		return true
	}
	for s := newSlice(f.run); !f.over() && s.more(); {
		f.step()
	}
	f.err = f.run.overworked()
	if f.err != nil || !f.over() || f.run.Outcome() == world.Won {
		return f.err != nil || f.over()
	}
	if f.clicked != nil {
		*f = *f.clicked
		f.walker = new(walker)
	} else if f.walker == nil && slices.ContainsFunc(f.moves, func(m routefile.Move) bool { return m.Click }) {
		first := *f
		*f = *Follow(f.run.Level(), &routefile.Route{Rules: f.replay.Rules, Setup: f.replay.Setup, Moves: f.moves})
		f.walker, f.clicked = new(walker), &first
		return false
	}
	return true
}

func (f *Following) length() int { return len(f.moves) * routefile.TicksPerToken(f.replay.Rules) }

// over waits a move's time before it takes the player to be at rest, since he pauses on his way to a click.
func (f *Following) over() bool {
	move := f.replay.Rules.TicksPerMove()
	return f.run.Outcome() != world.Unfinished || f.run.fight != nil || f.still > move || f.run.Steps() > f.length()+longestCoast*move
}

func (f *Following) step() {
	rules, step, before := f.replay.Rules, f.run.Steps(), f.run.Status()
	var in world.Input
	if token := routefile.TicksPerToken(rules); step%token == 0 {
		move := routefile.Move{} // after the last, nothing is held
		if step < f.length() {
			move = f.moves[step/token]
		}
		if f.walker != nil {
			move = f.walker.press(f.run, move)
		}
		in = f.input(move, before.Player)
	}
	if in.Kind != world.Keep {
		f.replay.Inputs = append(f.replay.Inputs, world.TimedInput{Step: int32(step), Input: in})
	}
	f.run.Step(in)
	if after := f.run.Status(); step >= f.length() && after.AtRest && after.Player == before.Player && after.Outcome == world.Unfinished {
		f.still++
	} else {
		f.still, f.replay.Steps = 0, step+1
	}
}

// input leaves out what would change nothing, as Record does.
func (f *Following) input(move routefile.Move, player world.Pos) world.Input {
	in, held := move.Input(player), world.Pressing(0)
	if n := len(f.replay.Inputs); n > 0 {
		held = f.replay.Inputs[n-1].Input
	}
	if in == held && (in == world.Pressing(0) || f.replay.Rules.Traits().HeldControls) {
		return world.Input{}
	}
	return in
}

// Progress gives how much of the route has been played, from 0 to 1.
func (f *Following) Progress() float32 {
	return min(float32(f.replay.Steps)/float32(max(f.length(), 1)), 1)
}

// Replay gives the route as a replay, and how that ends, once the work is done.
func (f *Following) Replay() (world.Replay, Result, error) {
	if f.err != nil {
		return world.Replay{}, Result{}, f.err
	}
	return f.replay, f.run.Result(), nil
}

// FromRoute plays a whole route, and gives it as a replay.
func FromRoute(level *world.Level, route *routefile.Route) (world.Replay, error) {
	f := Follow(level, route)
	for !f.Advance() {
		continue
	}
	replay, _, err := f.Replay()
	return replay, err
}

// A Notation writes a replay down as a route, a slice at a time, and then plays that to see that it is right.
type Notation struct {
	level  *world.Level
	route  routefile.Route
	held   world.Controls
	player world.Pos // at the start of the last token
	first  *Playthrough
	check  *Following
}

// Notate starts to write a replay down.
func Notate(level *world.Level, replay *world.Replay) *Notation {
	n := &Notation{level: level, first: Judge(level, replay)}
	n.route = routefile.Route{Rules: replay.Rules.Main(), Setup: replay.Setup, For: routefile.Label{LevelName: level.Title, LevelNumber: level.Number}}
	n.route.Setup.Carry, n.first.step = world.Carry{}, n.take
	return n
}

// take notes the controls that are down when Steam reads them, or each command that the classic rules accept.
func (n *Notation) take(in world.Input) []world.Event {
	if in.Kind == world.Round {
		n.first.err = errors.New("a route file cannot hold a fight")
		return nil
	}
	run, rules := n.first.run, n.route.Rules
	if in.Second != 0 && run.Split() {
		n.first.err = errors.New("a route file cannot hold the second player's moves on a split screen")
		return nil
	}
	token := run.Steps() / routefile.TicksPerToken(rules)
	if token == len(n.route.Moves) {
		n.route.Moves = append(n.route.Moves, routefile.Move{})
		n.player = run.Status().Player
	}
	if in.Kind == world.Press {
		n.held = in.Controls
	}
	events, move := run.Step(in), &n.route.Moves[token]
	if rules.Traits().HeldControls {
		move.Controls = withoutOpposites(n.held)
	}
	for _, e := range events {
		switch {
		case e.Kind != world.CommandTaken || rules.Traits().HeldControls:
		case e.Input.Kind == world.Press:
			*move = routefile.Move{Controls: e.Input.Controls}
		default:
			var seen bool
			if *move, seen = routefile.ClickOn(world.Pos{X: e.Pos.X + int(e.Input.X), Y: e.Pos.Y + int(e.Input.Y)}, n.player); !seen {
				n.first.err = errors.New("a route file cannot hold a click outside the view")
			}
		}
	}
	return events
}

// withoutOpposites drops every direction if two are opposed, as Steam does (Steam 12.4).
func withoutOpposites(c world.Controls) world.Controls {
	const vertical, horizontal = world.GoNorth | world.GoSouth, world.GoEast | world.GoWest
	if c&vertical == vertical || c&horizontal == horizontal {
		return c &^ (vertical | horizontal)
	}
	return c
}

// Advance does a slice of the work, and reports whether that was the last.
func (n *Notation) Advance() (done bool) {
	switch {
	case n.check != nil:
		return n.check.Advance()
	case !n.first.Advance():
		return false
	case n.first.err != nil:
		return true
	}
	n.check = Follow(n.level, &n.route)
	return false
}

// Progress gives how much of the work is done, from 0 to 1.
func (n *Notation) Progress() float32 {
	if n.check == nil {
		return n.first.Progress() / 2
	}
	return (1 + n.check.Progress()) / 2
}

// Route gives the route, once the work is done. It fails if a win would be lost, and
// change says in a sentence how else the route differs from the replay, if it does.
func (n *Notation) Route() (route *routefile.Route, change string, err error) {
	want, err := n.first.Result()
	if err != nil {
		return nil, "", err
	}
	_, got, err := n.check.Replay()
	switch {
	case err != nil:
		return nil, "", err
	case want.Outcome == world.Won && got.Outcome != world.Won:
		return nil, "", errors.New("it would no longer win: a route file cannot hold its timing, or what its pack's script changed")
	case got.Outcome != want.Outcome:
		change = fmt.Sprintf("A route goes on until the player is at rest, and so this one is %v", got.Outcome)
	case got.Outcome != world.Unfinished && got.Ticks != want.Ticks:
		change = fmt.Sprintf("A route has a move for every %d ticks, and so this one ends after %d ticks, and not %d",
			routefile.TicksPerToken(n.route.Rules), got.Ticks, want.Ticks)
	}
	return &n.route, change, nil
}

// ToRoute does the whole of Notate's work.
func ToRoute(level *world.Level, replay *world.Replay) (route *routefile.Route, change string, err error) {
	n := Notate(level, replay)
	for !n.Advance() {
		continue
	}
	return n.Route()
}
