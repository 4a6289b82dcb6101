package play

import (
	"cmp"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A FightRecord is one of the fights of a replay.
type FightRecord struct {
	Encounter int
	Step      int // how many steps had been played when it began
	// Start is the fight before its first round, and End after the last that the replay plays.
	Start, End *combat.Fight
	Orders     []world.Orders // one for each round
}

// A FightListing plays a replay a slice at a time, and lists the fights of a round or more that it comes to.
type FightListing struct {
	*Playthrough
	Records []FightRecord
}

// ListFights starts a FightListing.
func ListFights(level *world.Level, replay *world.Replay) *FightListing {
	l := &FightListing{Playthrough: Judge(level, replay)}
	l.step = l.note
	return l
}

func (l *FightListing) note(in world.Input) []world.Event {
	run, fought := l.run, l.run.fight
	events := run.Step(in)
	if fought != nil && in.Kind == world.Round {
		r := &l.Records[len(l.Records)-1]
		r.End, r.Orders = fought.Clone(), append(r.Orders, in.Orders)
		r.End.Play(in.Orders, nil)
	}
	if f := run.fight; f != nil && f != fought && f.Rounds() == 0 {
		l.Records = append(l.Records, FightRecord{Encounter: run.current, Step: run.steps, Start: f, End: f})
	}
	return events
}

// FightsOf is ListFights, all at once.
func FightsOf(level *world.Level, replay *world.Replay) []FightRecord {
	if replay == nil || len(level.Encounters) == 0 {
		return nil
	}
	l := ListFights(level, replay)
	for !l.Advance() {
		continue
	}
	return l.Records
}

// DefaultPar is the par of a fight that has none of its own, and that no solution wins.
const DefaultPar = 12

// Par gives, for a fight of the level's own solution, the most rounds that earn the third medal.
func (r FightRecord) Par(level *world.Level) int {
	if par := level.Encounters[r.Encounter].Par; par > 0 || r.End.Outcome() != world.Won {
		return cmp.Or(par, DefaultPar)
	}
	return r.End.Rounds()
}
