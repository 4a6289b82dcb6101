package replayviewer

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/format/routefile"
	"marchingorder/internal/library"
	"marchingorder/internal/replays"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/comparison"
	"marchingorder/internal/ui/screens/workbench"
	"marchingorder/internal/world"
)

// offer asks what to do with a replay.
func (l *list) offer(c *screen.Context, e replays.Entry) {
	pack, level, replay := l.theatre.Pack, l.theatre.playedOn(c, l.level, e), e.Replay.Replay
	if level == nil {
		return
	}
	entries := []screen.Entry{
		screen.Item("Watch", widget.IconPlay, input.None, func(c *screen.Context) { l.theatre.watchSaved(c, level, e.Attempt, caption(e)) }),
		screen.Item("Compare rulesets", comparison.Icon, input.None, func(c *screen.Context) { comparison.Open(c, pack.Pack, level, replay) }),
	}
	entries = append(entries, screen.Item("Open in the workbench", workbench.Icon, input.None, func(c *screen.Context) {
		l.theatre.OpenWorkbench(c, level, workbench.Source{Name: caption(e), Replay: replay})
	}))
	if e.Won {
		entries = append(entries, screen.Item(comparison.FollowLabel, widget.IconSwap, input.None, func(c *screen.Context) {
			comparison.Follow(c, level, replay, func(c *screen.Context, win world.Replay) {
				l.theatre.Watch(c, level, win, "Followed from "+e.Rules.Title())
			})
		}))
	}
	if e.Source == replays.InProgress {
		carryOn := screen.Item("Carry on", widget.IconNext, input.None, func(c *screen.Context) {
			c.Close(l)
			l.theatre.CarryOn(c, l.level, e.Attempt)
		})
		entries = append([]screen.Entry{carryOn}, entries...)
	}
	entries[0].Primary = true
	c.Push(&screen.Message{Title: caption(e) + " under " + e.Rules.Title(), Entries: append(entries, l.theatre.exportsOf(level, replay)...)})
}

// exportsOf gives a button for each way to export one replay.
func (t Theatre) exportsOf(level *world.Level, replay world.Replay) []screen.Entry {
	stem, take := fmt.Sprintf("%s-%d-%v", t.Pack.Title, level.Number, replay.Rules), replays.Take{Level: level, Replay: replay}
	if slices.Contains(t.Pack.Levels, level) {
		return exports("Export", stem, replay.Rules, []replays.Take{take})
	}
	return []screen.Entry{screen.Item("Export with its level (.toml)", widget.IconExport, input.None, func(c *screen.Context) {
		data, err := replays.ExportWithLevel(take)
		hand(c, stem+"-level.toml", data, nil, err)
	})}
}

// offerWins asks which ruleset's wins to export, and in what format.
func offerWins(c *screen.Context, pack *library.Pack) {
	m := &screen.Message{Title: "Export the pack's wins", Text: "The best win of each level goes into one file."}
	for _, rules := range world.Rulesets() {
		if takes := pack.Replays().Wins(rules); len(takes) > 0 {
			verb := fmt.Sprintf("%s (%d)", rules.Title(), len(takes))
			m.Entries = append(m.Entries, exports(verb, fmt.Sprintf("%s-%v", pack.Title, rules), rules, takes)...)
		}
	}
	if m.Entries == nil {
		m.Text = "No level of this pack has been won yet."
	}
	c.Push(m)
}

// exports gives a button for each format that can hold replays of a ruleset.
func exports(what, stem string, rules world.Ruleset, takes []replays.Take) (entries []screen.Entry) {
	add := func(label, extension string) {
		entries = append(entries, screen.Item(what+label, widget.IconExport, input.None, func(c *screen.Context) { export(c, stem+extension, takes) }))
	}
	if !rules.Traits().Sequel {
		add(" for Tile World (.tws)", ".tws")
	}
	if len(takes) == 1 {
		extension := routefile.Extension(rules)
		add(map[string]string{".json": " for SuperCC (.json)", ".route": " for NotCC (.route)"}[extension], extension)
	}
	add(" in our format (.toml)", ".toml")
	return entries
}

func export(c *screen.Context, name string, takes []replays.Take) {
	e := replays.NewExport(name, takes)
	c.Do(screen.Job{Title: "Exporting", Step: e.Advance, Progress: e.Progress, Done: func(c *screen.Context) {
		data, losses, err := e.File()
		hand(c, name, data, losses, err)
	}})
}

// hand gives the player an export, or says why it could not be made.
func hand(c *screen.Context, name string, data []byte, losses []string, err error) {
	name = strings.NewReplacer("/", "-", `\`, "-").Replace(name)
	where := ""
	if err == nil {
		where, err = c.Platform.SaveFile(name, data)
	}
	if err != nil {
		c.Fail("That cannot be exported", err)
		return
	}
	c.Push(&screen.Message{Title: "Exported", Text: strings.Join(append([]string{"Saved as " + where}, losses...), "\n\n")})
}
