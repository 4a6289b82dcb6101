package combat

import "marchingorder/internal/world"

// Nobody stands in for a fighter's ID where there is none.
const Nobody = -1

// A HappeningKind is one sort of thing that a round shows.
type HappeningKind uint8

// The happenings. Each is about Who, and From and To are anchors unless it says otherwise.
const (
	Began   HappeningKind = iota // Who's turn
	Claimed                      // To, under Lynx and Steam
	Stepped
	Slid
	Pushed
	Swapped // Who was put where the guard stood
	Bumped  // the step to To was not free
	Struck  // a monster's blow at the member on To
	Hauled  // a monster caught hold of the member on To
	Shoved  // at the cell To
	Shot    // a bolt flew as far as To
	Cast
	Braced  // at the start of the round
	Guarded // the guard turned toward To, to swap if it can
	Parried // by armour, or by a braced guard
	Hurt    // by Amount, from Cause
	Healed  // by Amount
	Fell
	Drowned
	Burst
	Split   // Who is the new blob, with Amount hit points
	Hexed   // a spell lies on To for Amount rounds
	Kindled // a flame burns on To for Amount rounds
	Faded   // spells and flames are a round older
	Toggled
	Crawled // the turtle went from From to To
	Planted // Who, a Foe with Amount hit points

	UsedSkill // one that has no happening of its own, which reached as far as To
	Thrown    // over the head of whoever tossed it
	Hushed    // Who will miss its next turn
	Rested    // and now has
	Cued      // Who, on From, and Other, on To, changed places on the list

	Aimed    // Who marked Cells
	AimMoved // and now, since it or something in its way has moved, they are these; none if it fell
	Fired    // at Cells; what comes of it follows

	TileChanged // the cell To, which began as a Tile, is now Ground: a bomb went off, a door opened, water was filled
	PickedUp    // the Tile on To; a TileChanged follows
	Pressed     // the button, other than green, that is the Tile on To
	Teleported
	Trapped
	Freed
	Turned // a tank, by a blue button
	Cloned // Who, a Foe with Amount hit points or a Block, came out of the machine on From
	numHappeningKinds
)

// A Cause is what hurt a fighter.
type Cause uint8

// The causes.
const (
	ByBlow Cause = iota
	ByShove
	ByCrash // shoved against something
	ByBolt
	BySpell
	ByFire
	ByBurst
	ByBomb
	ByBlock // that was pushed, or slid, into it
)

// MomentsPerSecond is the pace at which a timeline is meant to be shown.
const MomentsPerSecond = 60

// How long things take to show, in moments.
const (
	tickTime     = 5
	boltCellTime = 2
	crawlTime    = 3 // for each cell
)

// pacing says how long each happening lasts, and how long the next one waits.
// Those that others do not wait for overlap what follows.
var pacing = [numHappeningKinds]struct{ length, wait int }{
	Claimed: {4, 4},
	Stepped: {9, 9},
	Slid:    {6, 6},
	Pushed:  {9, 9},
	Swapped: {9, 0},
	Bumped:  {12, 12},
	Struck:  {20, 10},
	Hauled:  {20, 10},
	Shoved:  {20, 10},
	Cast:    {16, 4},
	Hexed:   {12, 4},
	Parried: {30, 0},
	Hurt:    {30, 0},
	Healed:  {30, 0},
	Fell:    {24, 0},
	Drowned: {24, 0},
	Burst:   {24, 0},
	Split:   {12, 12},
	Planted: {16, 12},

	UsedSkill:   {20, 10},
	Thrown:      {18, 18},
	Hushed:      {24, 6},
	Rested:      {16, 8},
	Cued:        {30, 24},
	Aimed:       {16, 8},
	Fired:       {24, 10},
	TileChanged: {20, 0},
	PickedUp:    {20, 0},
	Pressed:     {12, 0},
	Teleported:  {14, 8},
	Trapped:     {16, 0},
	Freed:       {16, 0},
	Turned:      {12, 0},
	Cloned:      {12, 12},
}

// A Happening is one thing for the screen to show and the speakers to play.
type Happening struct {
	Kind           HappeningKind
	Who            int
	By             int // whose turn, slide or arrival it comes of, or Nobody
	From, To       world.Pos
	Facing         world.Dir // Who's, from now on
	Amount         int
	Cause          Cause
	Foe            world.Foe
	Block, Captain bool            // what a newcomer is
	Skill          world.SkillKind // that was used
	Other          int
	Tile           world.Kind
	Ground         Ground
	Cells          []world.Pos

	// A move under Lynx or Steam may outlast the round. It is shown from
	// Short[0]/Span of a cell short of To until Short[1]/Span short of it.
	// Any other move has no Span, and goes the whole way.
	Short [2]int
	Span  int

	Tick          int // of the round, from 0; always 0 under MS
	Start, Length int // in moments
}

// End gives the moment at which the happening is over.
func (h Happening) End() int { return h.Start + h.Length }

// A Timeline is what happened in a round, or before the first, in order.
type Timeline struct {
	Happenings []Happening // by rising Start
	Length     int         // in moments
	Plantings  []Planting  // one for each wave that came

	now, tick, by int
	aims          map[int]cells // as last noted
}

func (s *Timeline) add(h Happening) {
	pace := pacing[h.Kind]
	h.Tick, h.Start, h.By = s.tick, s.now, s.by
	if h.Length == 0 {
		h.Length = pace.length
		s.now += pace.wait
	}
	s.Happenings = append(s.Happenings, h)
	s.Length = max(s.Length, h.End())
}

// settle waits until all that has begun is over.
func (s *Timeline) settle() { s.now = s.Length }

func (f *Fight) record(timeline *Timeline) {
	if f.timeline = timeline; timeline != nil {
		*timeline = Timeline{Happenings: timeline.Happenings[:0], by: Nobody, aims: map[int]cells{}}
		for id := range int(f.numFighters) {
			timeline.aims[id] = f.aimOf(&f.fighters[id])
		}
	}
}

// blame says whose doing the happenings are from now on.
func (f *Fight) blame(id int) {
	if f.timeline != nil {
		f.timeline.by = id
	}
}

// note is small enough to be inlined, so that a search pays nothing for it.
func (f *Fight) note(kind HappeningKind, id int, from, to cell, amount int) {
	if f.timeline != nil {
		f.write(kind, id, from, to, amount)
	}
}

func (f *Fight) write(kind HappeningKind, id int, from, to cell, amount int) {
	if kind == Began && f.timeline.Length > f.timeline.now {
		// Give a blow's effect time to be seen, but not all the time that it takes.
		f.timeline.now = max(f.timeline.now, f.timeline.Length-pacing[Hurt].length/2)
	}
	h := f.happening(kind, id, from, to)
	h.Amount = amount
	f.timeline.add(h)
}

func (f *Fight) happening(kind HappeningKind, id int, from, to cell) Happening {
	a := f.Fighter(id)
	return Happening{
		Kind: kind, Who: id, From: f.field.pos(from), To: f.field.pos(to), Facing: a.Facing,
		Foe: a.Foe, Block: a.IsBlock, Captain: a.IsCaptain,
	}
}

func (f *Fight) noteHurt(id int, damage int8, cause Cause) {
	if f.timeline != nil {
		h := f.happening(Hurt, id, f.fighters[id].at, f.fighters[id].at)
		h.Amount, h.Cause = int(damage), cause
		f.timeline.add(h)
	}
}

func (f *Fight) noteTile(kind HappeningKind, id int, c cell) {
	if f.timeline != nil {
		h := f.happening(kind, id, c, c)
		h.Tile, h.Ground = f.field.tile[c].Kind, f.ground[c]
		f.timeline.add(h)
	}
}

func (f *Fight) noteCue(first, second int) {
	if f.timeline != nil {
		h := f.happening(Cued, first, f.fighters[first].at, f.fighters[second].at)
		h.Other, h.Skill = second, world.Cue
		f.timeline.add(h)
	}
}

func (f *Fight) noteAim(kind HappeningKind, id int) {
	if f.timeline == nil {
		return
	}
	a := &f.fighters[id]
	h, marks := f.happening(kind, id, a.at, a.at), f.aimOf(a)
	if middle, onField := a.at.along(a.aim, max(int(a.aimRange), 1)); onField {
		h.To = f.field.pos(middle)
	}
	if h.Cells = f.field.positions(marks); kind == Fired {
		marks = cells{}
	}
	f.timeline.aims[id] = marks
	f.timeline.add(h)
}

func (f *Fight) noteMovedAims() {
	if f.timeline == nil {
		return
	}
	for id := range int(f.numFighters) {
		if f.aimOf(&f.fighters[id]) != f.timeline.aims[id] {
			f.noteAim(AimMoved, id)
		}
	}
}

func (f *Fight) noteToward(kind HappeningKind, id int, dir world.Dir, distance int) {
	f.noteSkill(kind, id, dir, distance, 0)
}

// noteSkill notes something aimed so many cells away, which may be off the field.
func (f *Fight) noteSkill(kind HappeningKind, id int, dir world.Dir, distance int, skill world.SkillKind) {
	if f.timeline == nil {
		return
	}
	h := f.happening(kind, id, f.fighters[id].at, f.fighters[id].at)
	h.Skill = skill
	for range distance {
		h.To = h.To.Step(dir)
	}
	if kind == Shot {
		h.Length = (distance + 2) * boltCellTime
	}
	f.timeline.add(h)
	f.timeline.now += h.Length
}

// noteTravel notes as much of a move as fits into the rest of the round.
func (f *Fight) noteTravel(id, tick int) {
	if f.timeline == nil {
		return
	}
	a := &f.fighters[id]
	kind, to := Stepped, f.field.pos(a.at)
	if a.slide != world.NoDir {
		kind = Slid
	}
	remaining := int(a.remaining)
	ticks := min(remaining, TicksPerRound-tick)
	f.blame(id)
	f.timeline.add(Happening{
		Kind: kind, Who: id, From: to.Step(a.heading.Back()), To: to, Facing: a.facing,
		Short: [2]int{remaining, remaining - ticks}, Span: int(a.span), Length: ticks * tickTime,
	})
}

// noteCrawl notes one of so many footsteps. The turtle hurries over a long walk.
func (f *Fight) noteCrawl(from, to cell, footsteps int) {
	const unhurried = 20 // footsteps
	if f.timeline == nil || from == to {
		return
	}
	length := max(from.distance(to)*crawlTime*unhurried/max(footsteps, unhurried), 1)
	f.timeline.add(Happening{Kind: Crawled, Who: Nobody, From: f.field.pos(from), To: f.field.pos(to), Facing: toward(from, to)[0], Length: length})
	f.timeline.now += length
}
