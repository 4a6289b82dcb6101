package tour

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

// The work that goes into a candidate, in nodes for each member.
const (
	nodesToDraw   = 120   // drawing it, planting it and holding still costs about as much as this
	nodesToGlance = 60    // and a round of hasty play as this
	nodesToRush   = 400   // the search for a win that is too short
	nodesToProve  = 2_500 // the search for a win with no heart lost
	nodesForABoss = 6_000
)

// What is asked of a room, and when that gives way.
const (
	mostRounds     = 12
	fewestForABoss = 4
	mostForABoss   = 16
	mostExtra      = 1 // monsters, however easy the candidates are

	easierAfter = 2 // candidates too hard, net of those too easy, for each monster fewer
	// After so many too hard, a band too gentle to beat a boss unhurt has to outlast it.
	outlastAfter = 12
	// After so many candidates a room need only be fair, and then need only be a rout.
	lessFussyAfter   = 40
	plainerGoalAfter = 60
)

// A trial generates candidates for a brief until one is fair. What it finds depends on the
// brief alone: not on how the work is sliced, nor on the band's wounds, since the win that
// it asks for loses no heart.
type trial struct {
	brief
	tried   int
	balance int  // candidates that were too easy, less those too hard
	outlast bool // the boss need not be beaten

	room        *Room         // on trial, or once done accepted
	hasty       *combat.Fight // as hasty play has it, until that has cost enough
	rush, proof *fight.Search
	done        bool
}

// advance does one small piece of work, and gives its cost in nodes.
func (t *trial) advance() (spent int) {
	search := t.proof
	switch {
	case t.room == nil:
		t.draw()
		return nodesToDraw * len(t.band.Members)
	case t.hasty != nil:
		t.playHastily()
		return nodesToGlance * len(t.band.Members)
	case t.rush != nil:
		search = t.rush
	}
	before := search.Nodes()
	over := search.Run(1) // a step at a time, so that the first win found is the same however the work is sliced
	switch line, found := search.Line(); {
	case found && len(line) < t.fewestRounds():
		t.reject(+1)
	case found:
		t.judge(line)
	case !over:
	case search == t.rush:
		t.rush = nil
	case search.Nodes() < nodesToRush*len(t.band.Members):
		t.reject(0) // a blow that cannot be dodged at the start says nothing of the numbers
	default:
		t.reject(-1)
	}
	return max(search.Nodes()-before, 1)
}

func (t *trial) reject(lean int) {
	t.room, t.hasty, t.rush, t.proof = nil, nil, nil, nil
	t.balance = min(t.balance+lean, mostExtra*easierAfter)
}

// playHastily plays a round with no thought for the next. That must cost as many hearts as the number of the act.
func (t *trial) playHastily() {
	t.hasty.Play(fight.Hasty(t.hasty), nil)
	switch outcome := t.hasty.Outcome(); {
	case outcome == world.Lost || t.hasty.HeartsLost() > ActOf(t.stop):
		t.hasty = nil
	case outcome == world.Won:
		t.reject(+1)
	}
}

func (t *trial) fussy() bool { return t.tried <= lessFussyAfter }

func (t *trial) fewestRounds() int {
	if IsBoss(t.stop) && t.fussy() {
		return fewestForABoss
	}
	return fight.FewestRounds
}

// draw puts the next candidate on trial, unless a glance rules it out.
func (t *trial) draw() {
	goal, longest, nodes := t.goal(), mostRounds, nodesToProve
	switch t.tried++; {
	case !IsBoss(t.stop) && t.tried > plainerGoalAfter:
		goal = world.GoalRout
	case IsBoss(t.stop) && !t.outlast && (t.balance <= -outlastAfter || t.tried > lessFussyAfter):
		goal, t.outlast, t.balance = world.GoalHold, true, 0
	case t.outlast:
		goal = world.GoalHold
	case IsBoss(t.stop):
		longest, nodes = mostForABoss, nodesForABoss
	}
	level := t.candidate(t.tried, t.balance/easierAfter, goal)
	level.Encounters[0].Hearts = slices.Clone(t.band.MostHearts)
	run, err := walkIn(level, t.Rules)
	if err != nil || !wellPlanted(run.Fight()) {
		return
	}
	f := run.Fight()
	if fight.StillWins(f) {
		t.reject(+1)
		return
	}
	t.room = &Room{Level: level, Run: run}
	if t.fussy() && t.stop > 0 {
		t.hasty = f.Clone()
	}
	t.rush = fight.NewSearch(f, nodesToRush*f.PartySize()).Within(fight.FewestRounds - 1)
	t.proof = fight.NewSearch(f, nodes*f.PartySize()).Within(longest).Unhurt()
}

// wellPlanted reports whether the whole band and the whole opening wave stand, with room between them.
func wellPlanted(f *combat.Fight) bool {
	if f.Monsters() < len(f.Setup().Roll[0]) || f.Tally().Threats > 0 || len(f.GoalProblems()) > 0 {
		return false
	}
	for id := range f.PartySize() {
		if f.Fighter(id).SitsOut {
			return false
		}
	}
	return true
}

// judge accepts the room, unless its line meets a crowd or owes nothing to the machinery.
func (t *trial) judge(line fight.Line) {
	f := t.room.Fight().Clone()
	plain := f.Setup()
	plain.Field = plain.Field.Plain()
	crowded := slices.ContainsFunc(line, func(orders world.Orders) bool {
		f.Play(orders, nil)
		return f.Monsters() > combat.Crowd
	})
	if crowded || t.fussy() && line.Wins(combat.Start(plain, nil)) {
		t.reject(0)
		return
	}
	t.room.Line, t.room.Level.Encounters[0].Par = line, len(line)
	t.rush, t.proof, t.done = nil, nil, true
}
