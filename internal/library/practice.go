package library

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A Practice saves one attempt at a fight by itself. It only ever replaces or deletes
// its own last save, so another copy of the game may be at the same fight.
type Practice struct {
	*Fight
	saved store.Attempt // or zero
}

// Practices takes up the attempt that was played last at each of some fights, or else starts one.
func (l *Library) Practices(fights ...*Fight) (practices []*Practice) {
	saves := l.saves.Practices()
	for _, f := range fights {
		p := &Practice{Fight: f}
		key := p.record(f.Approach).Key()
		if i := slices.IndexFunc(saves, func(a store.Attempt) bool { return a.Key() == key && a.Encounter == f.Encounter }); i >= 0 {
			p.saved = saves[i]
		}
		practices = append(practices, p)
	}
	return practices
}

// Begun reports whether a round has been played.
func (p *Practice) Begun() bool { return !p.saved.When.IsZero() }

// Way gives the replay that leads to where the attempt stands.
func (p *Practice) Way() world.Replay {
	if p.Begun() {
		return p.saved.Replay.Replay
	}
	return p.Approach
}

func (p *Practice) record(replay world.Replay) store.Attempt {
	return store.Attempt{
		Slot: p.Pack.Slot(replay.Rules), Level: p.Pack.Key(p.Level), Number: p.Level.Number, Title: p.Level.Title,
		Encounter: p.Encounter, Replay: store.Recording{Replay: replay},
	}
}

// Save keeps the attempt, whose fight stands as given, or records its win. A lost one stays
// as it was before its last round, and going on from there is an undo.
func (p *Practice) Save(attempt *play.Attempt, fight *combat.Fight) {
	switch {
	case fight.Outcome() == world.Won:
		p.Pack.saves.WinPractice(p.Pack.fightWin(p.Level, attempt.Rules(), p.Encounter, fight, attempt.Aided()), p.saved)
		p.saved = store.Attempt{}
	case fight.Rounds() == 0:
		p.GiveUp()
	case fight.Outcome() == world.Unfinished:
		p.Restore(attempt.Replay())
	case p.Begun():
		before := p.Way()
		before.Aided = true
		p.Restore(before)
	}
}

// Restore puts the attempt where a replay from Way leads.
func (p *Practice) Restore(way world.Replay) {
	p.saved = p.Pack.saves.SavePractice(p.record(way), p.saved)
}

// GiveUp puts the attempt back at the fight's start.
func (p *Practice) GiveUp() {
	p.Pack.saves.DropPractice(p.saved)
	p.saved = store.Attempt{}
}
