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

// momentsPerUpdate is how much of a replay is worked through in an update, while it is being loaded.
const momentsPerUpdate = 600

// A Screen is a comparison. It plays what is recorded, and the player can steer from any moment.
type Screen struct {
	*compare.Comparison

	c        *screen.Context
	pack     *world.Pack
	lineups  [][]world.Ruleset // that the player can choose from
	lineup   int
	label    string // of the lineup
	subtitle string
	area     scene.Rect
	monitors []playback.Monitor
	deck     playback.Controls
	hands    realtime.KeyReader
	tape     *play.Tape // what is left to load, or nil
	live     bool       // at the end of the recording, play goes on
	verdicts []verdict
	focus    *compare.Parting // the one that the cameras are on, or nil for the players
	stamps   board.View
}

// Open compares a replay of a level under its own ruleset and the others that
// can play the level. A replay with no steps leaves the moves to the player.
func Open(c *screen.Context, pack *world.Pack, level *world.Level, replay world.Replay) *Screen {
	s := &Screen{c: c, pack: pack, area: board.UsedArea(level), subtitle: fmt.Sprintf("%d. %s", level.Number, library.LevelTitle(level))}
	var err error
	if s.lineups, err = lineups(level, replay.Rules); err == nil {
		err = s.start(level, replay)
	}
	if err != nil {
		c.Fail("There is nothing to compare", err)
		return nil
	}
	c.Push(s)
	return s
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

func (s *Screen) start(level *world.Level, replay world.Replay) error {
	comparison, err := compare.New(level, replay.Setup, s.lineups[s.lineup]...)
	if err != nil {
		return err
	}
	tape := play.NewTape(&replay)
	s.Comparison, s.tape, s.live = comparison, &tape, replay.Steps == 0
	s.deck, s.hands = playback.Controls{Recording: reel{s}, Rules: replay.Rules, NoArrows: true}, realtime.KeyReader{Rules: replay.Rules}
	s.monitors, s.verdicts, s.focus, s.label = nil, nil, nil, ""
	for i, side := range s.Sides {
		s.monitors = append(s.monitors, playback.NewMonitor(side.Attempt, s.pack))
		s.label += [...]string{"", ", "}[min(i, 1)] + side.Rules().Title()
	}
	return nil
}

// nextLineup compares the same moves under other rulesets.
func (s *Screen) nextLineup() {
	s.Seek(s.Len())
	s.lineup = (s.lineup + 1) % len(s.lineups)
	s.c.Warn(s.start(s.Sides[0].Level(), s.Sides[0].Replay()))
}

// Update plays and draws one sixtieth of a second.
func (s *Screen) Update(c *screen.Context) {
	switch {
	case c.Covered:
	case s.tape != nil:
		s.load()
	default:
		s.play(c)
	}
	s.draw(c)
}

// load works through the replay ahead of showing it, so that the seek bar can mark the partings.
func (s *Screen) load() {
	if s.Feed(s.tape, momentsPerUpdate) {
		return
	}
	s.tape, s.deck.Playing = nil, !s.live
	s.refreshVerdicts()
	reel{s}.Jump(0)
}

func (s *Screen) play(c *screen.Context) {
	s.hands.KeyOptions = realtime.KeyOptions{StrictRepeat: c.Settings.StrictRepeat, ForgetTaps: c.Settings.ForgetTaps}
	s.hands.Sense(c.In)
	if lead := s.Sides[0]; lead.Outcome() != world.Unfinished || lead.Fight() != nil {
		s.hands.Forget()
	} else if s.hands.Eager() {
		s.live, s.deck.Playing, s.focus = true, true, nil
	}
	for _, m := range s.monitors {
		s.deck.Act(c, m)
	}
	s.deck.Update(c.In)
	if c.In.Take(input.NextParting) {
		s.visitNext()
	}
}

// reel is the comparison as the deck plays it.
type reel struct{ *Screen }

func (r reel) Jump(moment int) {
	r.Seek(moment)
	r.hands.Forget()
	for _, m := range r.monitors {
		m.Jumped()
	}
	r.focus = nil
}

func (r reel) Busy() bool {
	return slices.ContainsFunc(r.monitors, func(m playback.Monitor) bool { return m.Fight.Busy() }) && r.monitors[0].Fight.Showing()
}

// Advance follows the recording, unless the player is steering or it has run out.
func (r reel) Advance() bool {
	before := r.Steps()
	if r.live && (r.hands.Eager() || before == r.Len()) {
		r.Step(r.hands.Read())
		r.hands.Took(r.Sides[0].Events)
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
	s.refreshVerdicts()
	// While the player steers, stopping would be a trap; the mark is enough.
	if first := s.firstParting(); first != nil && s.Steps() == s.sightOf(first) && s.Steps() < s.Len() {
		s.deck.Playing, s.focus, s.c.Cue = false, first, widget.CueChoose
	}
}
