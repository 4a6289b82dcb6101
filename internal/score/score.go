// Package score counts times and points as the community's scoreboards do.
package score

import (
	"fmt"
	"strings"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// untimedStart is what an untimed level counts down from.
const untimedStart = 999

// A Time is what is left on a level's clock.
type Time struct {
	Rules world.Ruleset
	Timed bool
	// Seconds is the figure that players report. On an untimed level it is counted from 999.
	Seconds int
	// Spare is how many more ticks could pass before Seconds drops.
	Spare int
}

// Left reads the clock. Of the status it needs Timed, SecondsLeft, Elapsed and SpareTicks.
func Left(rules world.Ruleset, s world.Status) Time {
	second := rules.TicksPerSecond()
	t := Time{Rules: rules, Timed: s.Timed, Seconds: s.SecondsLeft, Spare: second - 1 - s.Elapsed%second}
	if !s.Timed {
		t.Seconds = untimedStart - s.Elapsed/second
	} else if rules.Traits().Sequel { // whose clock can be stopped and set
		t.Spare = s.SpareTicks
	}
	return t
}

// Ticks gives the time as one number, of which more is better.
func (t Time) Ticks() int { return t.Seconds*t.Rules.TicksPerSecond() + t.Spare }

// String gives the seconds with their fraction, as in "169.85", in brackets if the
// level is untimed. The fraction is what could be wasted without losing a second, and
// under MS, where only every other tick matters, it is in tenths.
func (t Time) String() string {
	hundredths := 100 * t.Spare / t.Rules.TicksPerSecond()
	if t.Rules.Traits().InstantMoves {
		return t.bracket(fmt.Sprintf("%d.%d", t.Seconds, hundredths/10))
	}
	return t.bracket(fmt.Sprintf("%d.%02d", t.Seconds, hundredths))
}

// Whole gives the seconds alone, as in "169" or "[951]".
func (t Time) Whole() string { return t.bracket(fmt.Sprint(t.Seconds)) }

func (t Time) bracket(text string) string {
	if t.Timed {
		return text
	}
	return "[" + text + "]"
}

// Lead gives how far t is ahead of another time, in seconds, as in "+1.25" or "-0.05".
func (t Time) Lead(other Time) string {
	ticks, sign := t.Ticks()-other.Ticks(), "+"
	if ticks < 0 {
		ticks, sign = -ticks, "-"
	}
	second := t.Rules.TicksPerSecond()
	return fmt.Sprintf("%s%d.%02d", sign, ticks/second, 100*(ticks%second)/second)
}

// Counted gives the seconds that add to a total, which are none on an untimed level.
func (t Time) Counted() int {
	if !t.Timed {
		return 0
	}
	return t.Seconds
}

// An Entry is a level's best win.
type Entry struct {
	Number int
	Title  string
	Time   Time
	Score  int
	Aided  bool
}

// EntryOf gives the entry for a win.
func EntryOf(level *world.Level, replay *world.Replay, win world.Status) Entry {
	return Entry{level.Number, level.Title, Left(replay.Rules, win), win.Score(level.Number), replay.Aided}
}

// Line gives the entry as Tile World copies it, "#1 (First Steps): 169", or under
// Steam as NotCC does, "#1 (First Steps): 169s | 2190pts".
func (e Entry) Line() string {
	level := fmt.Sprintf("#%d (%s): ", e.Number, textenc.Line(e.Title))
	if e.Time.Rules.Traits().Sequel {
		return level + fmt.Sprintf("%ds | %dpts", e.Time.Counted(), e.Score)
	}
	return level + e.Time.Whole()
}

// A Table is the levels of a pack that have been won under one ruleset.
type Table []Entry

// Totals adds up the seconds left on the timed levels, and the points.
func (table Table) Totals() (seconds, points int) {
	for _, e := range table {
		seconds, points = seconds+e.Time.Counted(), points+e.Score
	}
	return seconds, points
}

// Lines gives a scoreboard line for each entry, ready to paste.
func (table Table) Lines() string {
	var text strings.Builder
	for _, e := range table {
		text.WriteString(e.Line() + "\n")
	}
	return text.String()
}
