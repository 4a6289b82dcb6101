package replays

import (
	"marchingorder/internal/score"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// TimeLeft gives what a result left on a level's clock.
func TimeLeft(level *world.Level, rules world.Ruleset, r store.Result) score.Time {
	second := rules.TicksPerSecond()
	clock := world.Status{Timed: level.Seconds > 0 || r.SecondsLeft > 0, SecondsLeft: r.SecondsLeft, Elapsed: r.Ticks, SpareTicks: r.TicksLeft % second}
	if r.TicksLeft == 0 { // as version 1 saved it, which is exact unless the clock was stopped or set
		clock.SpareTicks = second - 1 - r.Ticks%second
	}
	return score.Left(rules, clock)
}

// A Row is a level's line in a pack's table of scores.
type Row struct {
	Level *world.Level
	// Own has the best time and the best score, which need not be of one win. It is aided if either is.
	Own       *score.Entry // nil if the level is not won
	Reference *score.Entry // nil if there is none
}

// Scores gives a row for each level under a ruleset, with or without the aided wins.
func (s Shelf) Scores(rules world.Ruleset, aided bool) []Row {
	rows := make([]Row, len(s.Pack.Levels))
	for i, level := range s.Pack.Levels {
		entry := func(r store.Result, aided bool) *score.Entry {
			return &score.Entry{Number: level.Number, Title: level.Title, Time: TimeLeft(level, rules, r), Score: r.Score, Aided: aided}
		}
		slot, key := store.Slot{Pack: s.ID, Rules: rules, Ambush: s.Ambush}, level.Digest()
		record := s.Saves.Record(slot, key, level.Number)
		if !aided {
			record.Aided = store.Best{}
		}
		if rows[i].Level = level; record.Won() {
			rows[i].Own = entry(record.Best().Result, record.Best() != record.Unaided)
		}
		if a, ok := s.Saves.Reference(slot.Key(key)); ok {
			a.Score = a.ScoreAs(level.Number)
			rows[i].Reference = entry(a.Result, a.Replay.Aided)
		}
	}
	return rows
}

// Table gives the player's own entries among the rows.
func Table(rows []Row) (table score.Table) {
	for _, row := range rows {
		if row.Own != nil {
			table = append(table, *row.Own)
		}
	}
	return table
}
