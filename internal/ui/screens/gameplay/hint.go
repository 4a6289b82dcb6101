package gameplay

import (
	"cmp"
	"strings"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// hint is the text of the hint tile that the player is on, or has just left.
type hint struct {
	text  string
	at    world.Pos
	shown float32
}

func (p *panels) drawHint(c *screen.Context, l layout, status world.Status) {
	const fade = 0.125
	h := &p.hint
	if on := status.OnHint && status.Outcome == world.Unfinished; !on {
		h.shown = max(0, h.shown-fade)
	} else {
		if h.shown == 0 || h.at != status.Player {
			h.text, h.at = p.hintAt(c, status.Player), status.Player
		}
		h.shown = min(1, h.shown+fade)
	}
	if h.shown == 0 || h.text == "" {
		return
	}
	const padding, heading = 14, 28
	style, room := widget.Body.In(widget.Ink), l.aside
	height := func() float32 { return c.ParagraphHeight(h.text, room.W-2*padding, style) + 2*padding + heading }
	if room.Empty() || height() > room.H {
		room = l.board.Inset(8)
		for style.Size > 12 && height() > room.H*0.42 {
			style.Size--
		}
		// It keeps off the player, unless a banner already has that side.
		if p.playerIsLow(l.board) == p.game.Halted() {
			room = room.CutBottom(height())
		}
	}
	c.Opacity = h.shown
	r := room.CutTop(height())
	c.Shadow(r.Move(0, 4), 8, widget.Night.Alpha(0.5))
	c.Round(r, widget.Radius+4, widget.Cream)
	r = r.Inset(padding)
	top := r.CutTop(heading).Move(0, -4)
	c.Icon(widget.IconBulb, top.CutLeft(22), widget.Red)
	c.Text("HINT", top.Move(6, 0), widget.Caption.Sized(15).In(widget.Red))
	c.Paragraph(h.text, r, style)
	c.Opacity = 1
}

// hintAt gives a hint, with the player's own keys for the controls that it names (C2M 5.3).
func (p *panels) hintAt(c *screen.Context, at world.Pos) string {
	level := p.game.Level()
	if level.Dialect != world.SequelDialect {
		return level.HintAt(at)
	}
	prompt := c.In.Prompt
	if p.game.Split() {
		prompt = c.In.HalfPrompt
	}
	key := func(a input.Action, name string) string { return "[" + cmp.Or(prompt(a), name) + "]" }
	return strings.NewReplacer(
		"%U", key(input.North, "↑"), "%D", key(input.South, "↓"), "%L", key(input.West, "←"), "%R", key(input.East, "→"),
		"%P", key(input.Drop, "Drop"), "%C", key(input.Cycle, "Cycle"), "%S", key(input.Switch, "Switch"),
	).Replace(level.HintAt(at))
}
