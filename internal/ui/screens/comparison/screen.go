// Package comparison shows one level under several rulesets side by side, with the same moves.
package comparison

import (
	"errors"
	"fmt"
	"slices"

	"marchingorder/internal/compare"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/rules"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// Icon stands for Compare on buttons.
const Icon paint.Icon = "line 3 5 10 5 10 19 3 19 3 5; line 14 5 21 5 21 19 14 19 14 5; disc 6.5 9.5 1.2; disc 17.5 14.5 1.2"

// A Screen is a comparison. It plays what is recorded, and the player can steer from any moment.
type Screen struct {
	*compare.Comparison

	c        *screen.Context
	pack     *world.Pack
	level    *world.Level
	lineups  [][]world.Ruleset // that the player can choose from
	lineup   int
	label    string // of the lineup
	subtitle string
	area     scene.Rect
	monitors []playback.Monitor
	controls playback.Controls
	keys     realtime.KeyReader
	live     bool // at the end of the recording, play goes on
	won      bool // the leader wins at its end
	verdicts []verdict
	focus    *compare.Parting // the one that the cameras are on, or nil for the players
	stamps   board.View
}

// Open compares a replay of a level under its own ruleset and the others that
// can play the level. A replay with no steps leaves the moves to the player.
// It reports whether there is any such other.
func Open(c *screen.Context, pack *world.Pack, level *world.Level, replay world.Replay) bool {
	s := &Screen{c: c, pack: pack, level: level, area: board.UsedArea(level), subtitle: fmt.Sprintf("%d. %s", level.Number, library.LevelTitle(level))}
	var err error
	if s.lineups, err = lineups(level, replay.Rules); err != nil {
		c.Fail("There is nothing to compare", err)
		return false
	}
	s.load(c, 0, replay, func(c *screen.Context) {
		s.playFromStart()
		c.Push(s)
	})
	return true
}

// lineups gives the leader with all the other engines, and then with each other ruleset.
func lineups(level *world.Level, leader world.Ruleset) ([][]world.Ruleset, error) {
	var pairs [][]world.Ruleset
	var refusals []error
	three := []world.Ruleset{leader}
	for _, other := range []world.Ruleset{world.MS, world.Lynx, world.Steam, world.LynxOriginal} {
		if err := rules.Check(level, other); err != nil {
			refusals = append(refusals, err)
		} else if other != leader {
			pairs = append(pairs, []world.Ruleset{leader, other})
			if other == other.Main() && other != leader.Main() {
				three = append(three, other)
			}
		}
	}
	switch {
	case len(pairs) == 0:
		return nil, errors.Join(refusals...)
	case len(three) == compare.MaxSides:
		return append([][]world.Ruleset{three}, pairs...), nil
	}
	return pairs, nil
}

// load works through a replay ahead of showing it, so that the seek bar can mark
// the partings. Then it takes the place of what was being compared, standing at its end.
func (s *Screen) load(c *screen.Context, lineup int, replay world.Replay, then func(*screen.Context)) {
	comparison, err := compare.New(s.level, replay.Setup, s.lineups[lineup]...)
	if err != nil {
		c.Fail("There is nothing to compare", err)
		return
	}
	tape := play.NewTape(&replay)
	c.Do(screen.Job{
		Title: "Comparing", Step: func() bool { return comparison.Feed(&tape) }, Progress: tape.Progress,
		Done: func(c *screen.Context) {
			s.show(comparison, lineup)
			then(c)
		},
	})
}

func (s *Screen) show(comparison *compare.Comparison, lineup int) {
	s.Comparison, s.lineup, s.monitors, s.verdicts, s.focus, s.label = comparison, lineup, nil, nil, nil, ""
	for i, side := range s.Sides {
		s.monitors = append(s.monitors, playback.NewMonitor(side.Attempt, s.pack))
		s.label += [...]string{"", ", "}[min(i, 1)] + side.Rules().Title()
	}
	s.won = s.Sides[0].Outcome() == world.Won
	s.refreshVerdicts()
}

func (s *Screen) playFromStart() {
	rules := s.Sides[0].Rules()
	s.live, s.keys = s.Len() == 0, realtime.KeyReader{Rules: rules}
	s.controls = playback.Controls{Recording: recording{s}, Rules: rules, NoArrows: true, Playing: !s.live, Marks: s.controls.Marks}
	for !s.Approach(0) {
		continue
	}
	recording{s}.Jumped()
}

// nextLineup compares the same moves under other rulesets.
func (s *Screen) nextLineup(c *screen.Context) {
	s.load(c, (s.lineup+1)%len(s.lineups), s.Sides[0].ReplayTo(s.Sides[0].Len()), func(*screen.Context) { s.playFromStart() })
}

// branch drops the future, so that the player can steer from the present.
func (s *Screen) branch(c *screen.Context, then func(*screen.Context)) {
	if s.Steps() == s.Len() {
		then(c)
		return
	}
	s.load(c, s.lineup, s.Sides[0].Replay(), then)
}

// Update plays and draws one sixtieth of a second.
func (s *Screen) Update(c *screen.Context) {
	if !c.Covered {
		s.play(c)
	}
	s.draw(c)
}

func (s *Screen) play(c *screen.Context) {
	s.keys.KeyOptions = realtime.KeyOptions{StrictRepeat: c.Settings.StrictRepeat, ForgetTaps: c.Settings.ForgetTaps}
	s.keys.Sense(c.In)
	if lead := s.Sides[0]; lead.Outcome() != world.Unfinished || lead.Fight() != nil || s.controls.Seeking() {
		s.keys.Forget()
	} else if s.keys.Eager() {
		s.controls.Playing = false
		if s.branch(c, func(*screen.Context) { s.live, s.controls.Playing, s.focus = true, true, nil }); !s.controls.Playing {
			s.keys.Forget() // the press is too old to play by the time that the past has been worked through
		}
	}
	for _, m := range s.monitors {
		s.controls.Act(c, m)
	}
	s.controls.Update(c)
	if c.In.Take(input.NextParting) {
		s.visitNext()
	}
}

// recording is the comparison as the controls play it.
type recording struct{ *Screen }

func (r recording) Jumped() {
	r.keys.Forget()
	for _, m := range r.monitors {
		m.Jumped()
	}
	if r.focus != nil && r.Steps() != r.sightOf(r.focus) {
		r.focus = nil
	}
}

func (r recording) Busy() bool {
	return slices.ContainsFunc(r.monitors, func(m playback.Monitor) bool { return m.Fight.Busy() }) && r.monitors[0].Fight.Showing()
}

// Advance follows the recording, and where that runs out plays what the player presses.
func (r recording) Advance() bool {
	before := r.Steps()
	if r.live && before == r.Len() {
		r.Step(r.keys.Read())
		r.keys.Took(r.Sides[0].Events)
	} else {
		r.Forward()
	}
	if r.Steps() > before {
		r.stepped()
	}
	return r.Steps() > before
}

// stepped shows a moment, and stops for the first parting.
func (s *Screen) stepped() {
	for i, side := range s.Sides {
		if side.Stepped {
			s.monitors[i].Stepped(side.Events)
		}
	}
	s.c.Sound.Events(s.Sides[0].Events, s.Sides[0].Status().Player)
	s.won = s.won || s.Sides[0].Outcome() == world.Won
	s.refreshVerdicts()
	// While the player steers, stopping would be a trap; the mark is enough.
	if first := s.firstParting(); first != nil && s.Steps() == s.sightOf(first) && s.Steps() < s.Len() {
		s.controls.Playing, s.focus, s.c.Cue = false, first, widget.CueChoose
	}
}
