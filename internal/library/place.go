package library

import (
	"slices"

	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// latest gives the ruleset that the pack was last played under, and the progress there.
func (p *Pack) latest() (last world.Ruleset, latest store.Progress) {
	for _, ruleset := range append([]world.Ruleset{p.Ruleset()}, world.Rulesets()...) {
		progress := p.saves.Progress(p.Slot(ruleset))
		if progress.LastLevel != 0 && p.Level(progress.LastLevel) != nil && (last == world.AnyRules || progress.Played.After(latest.Played)) {
			last, latest = ruleset, progress
		}
	}
	return last, latest
}

// Current gives the level last played, or else the first, and whether any has been played.
func (p *Pack) Current() (level *world.Level, begun bool) {
	if last, progress := p.latest(); last != world.AnyRules {
		return p.Level(progress.LastLevel), true
	}
	return p.Levels[0], false
}

// Continue gives the Current level, and goes back to the ruleset that it was played
// under, unless the player has chosen another since.
func (p *Pack) Continue() *world.Level {
	level, begun := p.Current()
	last, progress := p.latest()
	if usual, _ := p.RulesetFor(level); begun && usual != last && progress.Over == p.saves.Settings().Rules && p.chosen == world.AnyRules {
		p.Choose(last)
	}
	return level
}

// Arrive notes that a level is being played: it is open from now on, and the game continues there.
func (p *Pack) Arrive(slot store.Slot, level *world.Level) {
	p.saves.SetPlace(slot, level.Number, p.Unread(level))
	p.saves.Reach(slot, p.Key(level), level.Password)
	p.saves.ChangeSettings(func(settings *store.Settings) { settings.LastPack = p.ID })
}

// Unread gives the pages of story that the player left unread at a level.
func (p *Pack) Unread(level *world.Level) []string {
	if _, latest := p.latest(); latest.LastLevel == level.Number {
		return latest.Story
	}
	return nil
}

// SetUnread notes the pages of story that are still to be read at the level being played.
func (p *Pack) SetUnread(level *world.Level, ruleset world.Ruleset, pages []string) {
	p.saves.SetPlace(p.Slot(ruleset), level.Number, pages)
}

// StopAt gives the stop for a level that the player has picked.
func (p *Pack) StopAt(level *world.Level) world.Stop {
	if p.Progression != nil {
		if stop := p.Progression.At(level); stop.Level == level {
			return stop
		}
	}
	stop := world.Stop{Pages: level.Prologue, Level: level, Number: level.Number}
	// The epilogue of the level before is told on the way here, and the player may have left in between.
	if i := slices.Index(p.Levels, level); i > 0 && !p.endsWith(p.Levels[i-1]) && p.Standing(p.Levels[i-1]).Won() {
		stop.Pages = slices.Concat(p.Levels[i-1].Epilogue, stop.Pages)
	}
	return stop
}

// After gives the stop that follows a win, passing over levels that cannot be
// read. Its Level is nil at the end of the pack.
func (p *Pack) After(stop world.Stop, result world.Status) (world.Stop, error) {
	if p.Progression != nil && stop.Bookmark != "" {
		return p.afterOnRoute(stop, result)
	}
	next := world.Stop{Pages: stop.Level.Epilogue}
	if p.endsWith(stop.Level) {
		return next, nil
	}
	for _, level := range p.Levels[slices.Index(p.Levels, stop.Level)+1:] {
		if level.Problem == nil {
			return world.Stop{Pages: slices.Concat(next.Pages, level.Prologue), Level: level, Number: level.Number}, nil
		}
	}
	return next, nil
}

func (p *Pack) afterOnRoute(stop world.Stop, result world.Status) (next world.Stop, err error) {
	var pages []string
	for range len(p.Levels) + 1 {
		next, err = p.Progression.Next(stop.Bookmark, result)
		pages = slices.Concat(pages, next.Pages)
		if err != nil || next.Level == nil || next.Level.Problem == nil {
			break
		}
		stop, result = next, world.Status{}
	}
	next.Pages = pages
	return next, err
}
