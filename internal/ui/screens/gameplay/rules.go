package gameplay

import (
	"errors"

	"marchingorder/internal/library"
	"marchingorder/internal/rules"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// A rulesMenu chooses the ruleset.
type rulesMenu struct {
	screen.Overlay
	options []rulesOption
	current world.Ruleset
	pack    *library.Pack // nil on the title screen
	play    *Screen       // nil unless a level is being played
	scroll  widget.Scroll
}

type rulesOption struct {
	rules       world.Ruleset
	title, text string
	refused     bool
}

// OpenRules opens the ruleset menu for a pack or, if that is nil, for every pack.
func OpenRules(c *screen.Context, pack *library.Pack) {
	m := newRulesMenu(nil)
	if m.pack = pack; pack != nil {
		m.current = pack.Ruleset()
	} else {
		m.current = c.Settings.Rules
		m.options = append(m.options, rulesOption{title: "Each pack's own", text: "Whichever ruleset the pack was made for."})
	}
	c.Push(m)
}

func (s *Screen) openRules(c *screen.Context) {
	s.paused = s.stage.running()
	m := newRulesMenu(s.stage.stop.Level)
	m.pack, m.play, m.current = s.nav.pack, s, s.stage.game.Rules()
	c.Push(m)
}

func newRulesMenu(level *world.Level) *rulesMenu {
	m := &rulesMenu{}
	for _, r := range world.Rulesets() {
		option := rulesOption{rules: r, title: r.Title(), text: rules.Summary(r)}
		var refusal *rules.RefusalError
		if level != nil && errors.As(rules.Check(level, r), &refusal) {
			option.text, option.refused = "Cannot play this level: it "+refusal.Reason.Error()+".", true
		}
		m.options = append(m.options, option)
	}
	return m
}

const optionIndent = 52

func (o rulesOption) height(c *screen.Context, width float32) float32 {
	return 50 + c.ParagraphHeight(o.text, width-optionIndent-2*widget.Gap, widget.Small)
}

func (m *rulesMenu) Update(c *screen.Context) {
	note := "Monsters take their turns from a list. Each ruleset walks it its own way, so the same level can play differently."
	setupRows := 0
	if m.play != nil {
		note, setupRows = note+" Each keeps an attempt of its own: switch back, and this one is as you left it.", 1
		if hasStepping(m.play.stage.game.Run) && hasRandomForce(m.play.stage.game.Run) {
			setupRows = 2
		}
	}
	width := c.DialogWidth(620)
	height := c.ParagraphHeight(note, width, widget.Small) + float32(setupRows)*(widget.RowHeight+widget.Gap)
	for _, o := range m.options {
		height += o.height(c, width) + widget.Gap
	}
	body, closed := c.Dialog("Rules", width, height+2)
	r := m.scroll.Begin(c.UI, body)
	c.Note(&r, note, widget.Small)
	for _, o := range m.options {
		if m.drawOption(c, r.CutTop(o.height(c, width)), o) {
			m.choose(c, o.rules)
			closed = true
		}
		r.CutTop(widget.Gap)
	}
	if m.play != nil {
		m.drawSetup(c, &r)
	}
	m.scroll.End(c.UI, r.Move(0, -widget.Gap))
	if closed {
		c.Pop()
	}
}

func (m *rulesMenu) drawOption(c *screen.Context, r paint.Rect, o rulesOption) (chosen bool) {
	color, ink, mark := widget.Raised, widget.Cream, paint.Icon("arc 12 12 8 0 360")
	switch {
	case o.rules == m.current:
		c.DefaultFocus()
		color, mark = widget.Teal.Mix(widget.Night, 0.15), "arc 12 12 8 0 360; disc 12 12 4.5"
	case o.refused:
		color, ink, mark = widget.Wood.Mix(widget.Night, 0.3), widget.Muted, widget.IconLock
	}
	state := c.Control(r)
	face := c.Block(r, color, state)
	c.Icon(mark, face.CutLeft(optionIndent).Centered(26, 26), ink)
	face.CutRight(widget.Gap)
	face.CutTop(8)
	c.Text(o.title, face.CutTop(28), widget.Strong.Sized(21).In(ink))
	c.Paragraph(o.text, face, widget.Small.In(ink.Alpha(0.85)))
	if state.Chosen && o.refused {
		c.Cue = widget.CueRefuse
	}
	return state.Chosen && !o.refused
}

func (m *rulesMenu) drawSetup(c *screen.Context, r *paint.Rect) {
	s := m.play
	if hasStepping(s.stage.game.Run) {
		if turn := c.Spinner(widget.Next(r), "Stepping", s.stage.game.Setup().SteppingName()); turn != 0 {
			s.nav.changeSetup(c, func() { s.nav.turnStepping(turn) })
		}
	}
	if hasRandomForce(s.stage.game.Run) {
		if turn := c.Spinner(widget.Next(r), "First random force floor", s.stage.game.Setup().RandomForceName(s.stage.game.Rules())); turn != 0 {
			s.nav.changeSetup(c, func() { s.nav.turnRandomForce(turn) })
		}
	}
}

func (m *rulesMenu) choose(c *screen.Context, ruleset world.Ruleset) {
	c.Cue = widget.CueChoose
	if m.pack == nil || !m.pack.IsTrial() {
		c.ChangeSettings(func(s *store.Settings) { s.Rules = ruleset })
	}
	if m.pack != nil {
		m.pack.Choose(ruleset)
	}
	if m.play != nil && ruleset != m.current {
		stop := m.play.stage.stop
		stop.Pages = nil
		m.play.nav.goTo(stop, m.play.keeper.Open)
	}
}
