package gameplay

import (
	"fmt"

	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

const resultDelay = 55 // updates for which a win or a death is left on show

// saveInterval is in updates. It is shorter in a browser, which may close the page before a last save is done.
func saveInterval(c *screen.Context) int {
	if c.Platform.Desktop() {
		return 10 * 60
	}
	return 2 * 60
}

// Attempt gives the attempt as it would be saved now.
func (s *Screen) Attempt() store.Attempt {
	status := s.game.Status()
	a := store.Attempt{
		Slot: s.pack.Slot(s.game.Rules()), Level: s.pack.Key(s.stop.Level), Bookmark: s.stop.Bookmark,
		Number: s.stop.Level.Number, Title: s.stop.Level.Title, Won: status.Outcome == world.Won,
		Result: store.Result{Ticks: status.Elapsed}, Replay: store.Recording{Replay: s.game.Replay()},
	}
	if a.Won {
		a.Score = status.Score(s.stop.Number)
	}
	if status.Timed {
		a.SecondsLeft = status.SecondsLeft
	}
	return a
}

// Save keeps the attempt, lost or not, since a death can be rewound. A win is already recorded.
func (s *Screen) Save(c *screen.Context) {
	s.saved, s.savedAt = c.Ticks, s.game.Steps()
	switch {
	case s.game.Outcome() == world.Won:
		s.recordWin(c)
	case s.game.Steps() > 0 || s.stop.Bookmark != "": // a script's state is worth keeping by itself
		s.pack.Saves().SaveUnfinished(s.Attempt())
	case s.game.Len() > 0:
		s.pack.Saves().DropUnfinished(s.pack.Slot(s.game.Rules()), s.pack.Key(s.stop.Level))
	}
}

// giveUp files the attempt among the recent ones.
func (s *Screen) giveUp() {
	if s.game.Outcome() != world.Won {
		s.pack.Saves().Finish(s.Attempt())
	}
}

// unfinished takes up the attempt that was left at a stop, if there is one.
func (s *Screen) unfinished(stop *world.Stop, rules world.Ruleset) *play.Attempt {
	saved, ok := s.pack.Saves().Unfinished(s.pack.Slot(rules), s.pack.Key(stop.Level))
	if !ok {
		return nil
	}
	attempt, err := play.Resume(s.pack.Playable(stop.Level), &saved.Replay.Replay)
	if err != nil {
		s.c.Warn(fmt.Errorf("the attempt left at this level cannot be taken up: %w", err))
		return nil
	}
	if s.pack.Progression != nil && saved.Bookmark != "" {
		if place, err := s.pack.Progression.Resume(saved.Bookmark); err == nil && place.Level == stop.Level {
			*stop = place
		}
	}
	return attempt
}

func (s *Screen) noteArrival() {
	saves, slot, level := s.pack.Saves(), s.pack.Slot(s.game.Rules()), s.stop.Level
	saves.Reach(slot, s.pack.Key(level), level.Password)
	saves.SetLastLevel(slot, level.Number)
	if !s.pack.IsTrial() {
		s.c.ChangeSettings(func(settings *store.Settings) { settings.LastPack = s.pack.ID })
	}
}

func (s *Screen) keepRecords(c *screen.Context) {
	outcome := s.game.Outcome()
	if outcome == world.Unfinished {
		if s.game.Steps() != s.savedAt && !s.game.Rewinding() && c.Ticks-s.saved > saveInterval(c) {
			s.Save(c)
		}
		return
	}
	if outcome == world.Won {
		s.recordWin(c)
	}
	if !s.fight.Showing() || outcome == world.Lost && !s.fight.Busy() {
		s.ended++
	}
	if outcome == world.Won && s.ended == resultDelay {
		c.Push(s.result)
	}
}

func (s *Screen) recordWin(c *screen.Context) {
	if s.result != nil {
		return
	}
	win, before := s.Attempt(), s.pack.Record(s.stop.Level, s.game.Rules())
	s.pack.Saves().Finish(win)
	s.result, s.facts = newResult(s, win, before), s.gatherFacts()
	if s.OnWin != nil {
		s.OnWin(c, win.Replay.Replay)
	}
}
