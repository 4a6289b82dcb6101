package gameplay

import (
	"slices"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/realtime"
)

func (s *Screen) pause(c *screen.Context) {
	s.paused = s.stage.running()
	s.stage.game.ForgetKeys()
	s.Save(c)
	menu := &pauseMenu{play: s, entries: slices.DeleteFunc(slices.Clone(s.commands), func(cmd command) bool { return cmd.Label == "" })}
	if !s.nav.pack.IsTrial() {
		menu.entries = append(menu.entries, screen.Item("Title screen", widget.IconHome, input.None, (*screen.Context).Home))
	}
	c.Cue = widget.CueBack
	c.Push(menu)
}

type pauseMenu struct {
	screen.Overlay
	play    *Screen
	entries []command
	scroll  widget.Scroll
	game    *realtime.Game // as the menu found it
}

func (m *pauseMenu) Update(c *screen.Context) {
	game := m.play.stage.game
	if m.game == nil {
		m.game = game
	}
	if c.Covered || m.play.nav.endsTrial(c) {
		return // one dialog at a time is easier to read
	}
	columns, width := 2, float32(600)
	if c.Narrow() {
		columns, width = 1, 400
	}
	rows := 1 + (len(m.entries)+columns-1)/columns + 3
	body, closed := c.Dialog("Paused", width, widget.Rows(rows)+widget.Gap)
	r := m.scroll.Begin(c.UI, body)
	resumed := c.Button(widget.Next(&r), widget.Button{Label: "Resume", Icon: widget.IconPlay, Key: input.Pause, Primary: true})
	pressed := c.Buttons(&r, columns, m.entries)
	r.CutTop(widget.Gap)
	// These have a row each, since left and right turn the speed and cannot leave it.
	m.chooseGhost(c, widget.Next(&r))
	c.Toggle(widget.Next(&r), "Turn-based", &game.TurnBased)
	if turn := c.Spinner(widget.Next(&r), "Speed", game.Clock.Speed.String()); turn != 0 {
		const paces = realtime.Fastest - realtime.Slowest + 1
		game.Clock.Speed = realtime.Slowest + (game.Clock.Speed-realtime.Slowest+realtime.Speed(turn)+paces)%paces
	}
	m.scroll.End(c.UI, r.Move(0, -widget.Gap))
	m.play.stage.keepPace(c)
	if pressed != nil {
		pressed.Do(c)
	}
	// Whatever starts another attempt, here or in a dialog above, ends the pause.
	if closed || resumed || m.play.stage.game != m.game {
		c.PopTo(m.play)
	}
}

// chooseGhost goes round the ghosts, and says of one that this level lacks that it does.
func (m *pauseMenu) chooseGhost(c *screen.Context, r paint.Rect) {
	at := 0
	for i, choice := range ghostChoices {
		if choice.source == c.Settings.Ghost {
			at = i
		}
	}
	name, stage := ghostChoices[at].name, m.play.stage
	if at > 0 && ghostReplay(stage.pack, stage.game.Attempt, c.Settings.Ghost) == nil {
		name += " (none)"
	}
	if turn := c.Spinner(r, "Ghost", name); turn != 0 {
		c.ChangeSettings(func(s *store.Settings) { s.Ghost = ghostChoices[(at+turn+len(ghostChoices))%len(ghostChoices)].source })
	}
}
