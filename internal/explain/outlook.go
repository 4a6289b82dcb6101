package explain

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// How far ahead a Survey looks.
const (
	pathMoves = 8 // of the creature that is followed
	// The time allowed for that, and for everyone else's next move. Blobs and teeth go at half speed.
	pathSeconds, nextSeconds = 4, 1
	// These bound the work, in creatures stepped, on a level with thousands of them.
	pathVisits, nextVisits = 40_000, 8_000
)

// A Try is a direction that a monster will consider.
type Try struct {
	Dir     world.Dir
	Blocker string // what is in the way, or "" if nothing is
}

// An Outlook is what a creature will do if the player stands still, or in a fight if the band holds.
type Outlook struct {
	If    string      // which of those, as a heading
	Next  string      // its next move, in a sentence
	From  world.Pos   // where it makes the Tries
	Tries []Try       // those that lead to that move, in order
	Path  []world.Pos // from where it is now
	End   string      // whatever else there is to say, such as why the Path stops short
}

// A lookahead plays a copy of the run with no input, and notes what each creature does first.
type lookahead struct {
	run     *play.Run
	list    world.List
	inside  world.List // for looking in mid-step
	futures map[int]future
	waiting int // the futures with no move yet

	followed int // the ID of the creature that outlook is of
	outlook  Outlook
	triedOn  int // the step of outlook's Tries

	steps int // of the run that was looked ahead from
	hash  uint64
}

type future struct {
	kind  world.Kind
	at    world.Pos
	open  world.Dir // the way that it has just found open
	next  world.Dir
	ticks int // until that move
	moved bool
	seen  int // the last tick on which it was there
}

// Nobody is the ID to follow for no Outlook.
const Nobody = -1

// Follow chooses the creature whose Outlook the next Update works out.
func (s *Survey) Follow(id int) { s.followed = id }

// Outlook gives that of the creature being followed, or nil. It lasts until the next Update.
func (s *Survey) Outlook() *Outlook {
	o := &s.ahead.outlook
	if s.Fight != nil {
		o = &s.round.outlook
	}
	if len(o.Path) == 0 {
		return nil
	}
	return o
}

// lookAhead does nothing if the run stands as it did, or has gone on by no more than stale steps.
func (s *Survey) lookAhead(stale int) {
	l := &s.ahead
	if since := s.run.Steps() - l.steps; l.run != nil && since > 0 && since <= stale && l.followed == s.followed {
		return
	}
	hash := s.run.Hash()
	if l.run == nil {
		l.run, l.futures = s.run.Clone(), map[int]future{}
	} else if l.steps == s.run.Steps() && l.hash == hash && l.followed == s.followed {
		return
	}
	l.steps, l.hash, l.followed = s.run.Steps(), hash, s.followed
	l.run.CopyFrom(s.run)
	l.run.World().Overhear(l.hear)
	l.begin(&s.list)
	perSecond, ticks := l.run.Rules().TicksPerSecond(), 0
	for visits := 0; visits < pathVisits && l.run.Outcome() == world.Unfinished && l.run.Fight() == nil; visits += len(l.list.Entries) {
		following := len(l.outlook.Path) > 0 && len(l.outlook.Path) <= pathMoves && l.outlook.End == "" && ticks < pathSeconds*perSecond
		if !following && (l.waiting == 0 || ticks >= nextSeconds*perSecond || visits >= nextVisits) {
			break
		}
		ticks++
		l.run.Step(world.Pressing(0))
		l.observe(ticks)
	}
	l.conclude(&s.list, ticks)
}

func (l *lookahead) begin(now *world.List) {
	clear(l.futures)
	l.outlook = Outlook{If: "If the drummer stands still", Tries: l.outlook.Tries[:0], Path: l.outlook.Path[:0]}
	for a := range actorsOf(now) {
		atRest := a.Tile.Kind.IsBlock() && a.Flags&world.Sliding == 0 && a.Remaining == 0 && a.ID != l.followed
		if !atRest && a.Flags&world.Active == 0 && a.Tile.Kind != world.Splash && a.Tile.Kind != world.Explosion {
			if l.futures[a.ID] = (future{kind: a.Tile.Kind, at: a.Pos}); a.ID == l.followed {
				l.outlook.Path = append(l.outlook.Path, a.Pos)
			}
		}
	}
	l.waiting, l.triedOn = len(l.futures), -1
}

func actorsOf(list *world.List) iter.Seq[*world.Actor] {
	return func(yield func(*world.Actor) bool) {
		for _, actors := range [...][]world.Actor{list.Entries, list.Others} {
			for i := range actors {
				if !yield(&actors[i]) {
					return
				}
			}
		}
	}
}

// hear keeps the followed creature's latest choice, until one leads to a move.
func (l *lookahead) hear(try world.Try) {
	f, known := l.futures[try.ID]
	if !known || f.moved {
		return
	}
	if f.open = world.NoDir; try.Open {
		f.open = try.Dir
	}
	if l.futures[try.ID] = f; try.ID != l.followed {
		return
	}
	o := &l.outlook
	if l.triedOn != l.run.Steps() {
		o.Tries, o.From, l.triedOn = o.Tries[:0], try.From, l.run.Steps()
	}
	if !slices.ContainsFunc(o.Tries, func(t Try) bool { return t.Dir == try.Dir }) {
		o.Tries = append(o.Tries, Try{try.Dir, l.blocker(try)})
	}
}

// observe takes in the tick just played.
func (l *lookahead) observe(tick int) {
	l.run.World().List(&l.list)
	for a := range actorsOf(&l.list) {
		f, known := l.futures[a.ID]
		// One that missed a tick has died, and another has its ID.
		if !known || f.seen != tick-1 || a.Tile.Kind == world.Splash || a.Tile.Kind == world.Explosion {
			continue
		}
		if f.seen = tick; a.Pos != f.at {
			l.noteMove(&f, wayFrom(f.at, a, f.open), tick)
			if f.at = a.Pos; a.ID == l.followed && len(l.outlook.Path) <= pathMoves {
				l.outlook.Path = append(l.outlook.Path, a.Pos)
			}
		}
		l.futures[a.ID] = f
	}
	for id, f := range l.futures {
		if f.seen != tick-1 {
			continue
		}
		if id == l.followed && len(l.outlook.Path) <= pathMoves {
			if l.outlook.End = "Then it dies."; !f.moved && f.open != world.NoDir {
				l.outlook.Path = append(l.outlook.Path, f.at.Step(f.open))
			}
		}
		l.noteMove(&f, f.open, tick) // under MS, a fatal move is over before it shows
		l.futures[id] = f
	}
}

func (l *lookahead) noteMove(f *future, d world.Dir, tick int) {
	if !f.moved {
		f.moved, f.next, f.ticks = true, d, tick
		l.waiting--
	}
}

// wayFrom gives the way that a has set off from a cell. A slide or a teleport may have taken it further.
func wayFrom(from world.Pos, a *world.Actor, chosen world.Dir) world.Dir {
	for _, d := range world.Compass() {
		if from.Step(d) == a.Pos {
			return d
		}
	}
	switch {
	case chosen != world.NoDir:
		return chosen
	case a.Heading != world.NoDir:
		return a.Heading
	}
	return a.Tile.Dir
}

// conclude puts the Outlook into words.
func (l *lookahead) conclude(now *world.List, ticks int) {
	o, f := &l.outlook, l.futures[l.followed]
	var flags world.Flags
	for a := range actorsOf(now) {
		if a.ID == l.followed {
			flags = a.Flags
		}
	}
	switch {
	case len(o.Path) == 0:
		return
	case f.next != world.NoDir && len(o.Tries) == 0 && flags&world.Sliding != 0:
		o.Next = fmt.Sprintf("It slides %s in %s.", f.next.Name(), countTicks(f.ticks))
	case f.next != world.NoDir:
		o.Next = fmt.Sprintf("It goes %s in %s.", f.next.Name(), countTicks(f.ticks))
	case f.moved:
		o.Next, o.End = fmt.Sprintf("It dies in %s.", countTicks(f.ticks)), ""
	case flags&world.Confined != 0:
		o.Next = "It is held where it is."
	default:
		o.Next = fmt.Sprintf("It makes no move in %s.", countTicks(ticks))
	}
	switch status := l.run.Status(); {
	case len(o.Path) > pathMoves || ticks == 0 || o.End != "" && status.Cause != world.Caught:
	case l.run.Fight() != nil:
		o.End = "Then a fight starts."
	case status.Outcome == world.Lost && status.Cause == world.Caught:
		o.End = fmt.Sprintf("In %s the %s catches the drummer.", countTicks(ticks), Name(status.Killer))
	case status.Outcome != world.Unfinished:
		o.End = fmt.Sprintf("In %s the level is %v.", countTicks(ticks), status.Outcome)
	}
}

func countTicks(n int) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", n)
}

// blocker names what refuses a try. The engine has said whether; this only finds the words.
func (l *lookahead) blocker(try world.Try) string {
	if try.Open {
		return ""
	}
	w, to := l.run.World(), try.From.Step(try.Dir)
	here := w.Cell(try.From)
	for _, t := range here.Tiles() {
		if t.Kind == world.ThinWall && t.Sides().Has(try.Dir) {
			return Name(t.Kind)
		}
	}
	if !l.run.Level().Contains(to) {
		return "the edge of the map"
	}
	w.List(&l.inside)
	for a := range actorsOf(&l.inside) {
		if a.Pos == to && a.ID != try.ID && a.Flags&(world.Unseen|world.Active) == 0 {
			return Name(a.Tile.Kind)
		}
	}
	there := w.Cell(to)
	if names := namesIn(&there, func(world.Kind) bool { return true }); names != "" {
		return names
	}
	if names := namesIn(&here, func(k world.Kind) bool { return k.Layer() == world.TerrainLayer }); names != "" {
		return "the " + names + " that it is on"
	}
	return "a claim on the cell"
}

func namesIn(cell *world.Cell, counts func(world.Kind) bool) string {
	var names []string
	for _, t := range cell.Tiles() {
		if t.Kind != world.Floor && counts(t.Kind) {
			names = append(names, Name(t.Kind))
		}
	}
	return strings.Join(names, " on ")
}
