package playing

import (
	"cmp"

	"marchingorder/internal/inspect"
	"marchingorder/internal/ui/fighting"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
	"marchingorder/internal/world"
)

// An epitaph says how an attempt was lost, and with what picture.
type epitaph struct {
	title, advice string
	culprit       world.Kind
}

func (s *Screen) epitaphFor(status world.Status) epitaph {
	switch status.Cause {
	case world.Drowned:
		return epitaph{"Drowned", "Water needs flippers.", world.Water}
	case world.Burned:
		return epitaph{"Burned", "Fire needs fire boots.", world.Fire}
	case world.Bombed:
		return epitaph{"Blown up", "Let something else set it off.", world.Bomb}
	case world.Caught:
		name := inspect.Name(status.Killer)
		if status.Killer == world.Floor {
			name = "monster"
		}
		return epitaph{"Caught by the " + name, "Watch how it moves, and pick your moment.", status.Killer}
	case world.Crushed:
		return epitaph{"Squashed", "Keep out of a sliding block's way.", cmp.Or(status.Killer, world.Block)}
	case world.Slimed:
		return epitaph{"Slimed", "A block will clear slime away.", world.Slime}
	case world.OutOfTime:
		return epitaph{"Out of time", "The clockwork has run down.", world.Floor}
	case world.Defeated:
		return epitaph{"The band is beaten", fighting.Defeat(s.game.Fight()) + " Undo takes a round back.", world.Floor}
	}
	return epitaph{"The works have jammed", "The original game would have crashed here.", world.Floor}
}

// drawLoss says what went wrong, and offers the ways back.
func (s *Screen) drawLoss(c *screen.Context, board paint.Rect, status world.Status) {
	const delay = resultDelay / 2
	if status.Outcome != world.Lost || s.ended < delay || s.game.Rewinding() || c.Covered {
		return
	}
	if s.epitaph.title == "" {
		s.epitaph = s.epitaphFor(status)
	}
	c.Opacity = paint.Ease(float32(s.ended-delay+1) / 10)
	r := s.banner(c, board, 560, 140, widget.Red)
	row := r.CutBottom(widget.RowHeight)
	r.CutBottom(8)
	if picture := r.CutLeft(r.H); s.epitaph.culprit == world.Floor {
		c.Icon(widget.IconWarning, picture.Inset(10), widget.Alarm)
	} else {
		s.icons.Tile(c, world.Tile{Kind: s.epitaph.culprit, Dir: world.South}, picture.Inset(3))
	}
	r.CutLeft(widget.Gap)
	c.FitText(s.epitaph.advice, r.CutBottom(24), widget.Small.Sized(16))
	c.FitText(s.epitaph.title, r, widget.Heading)
	s.drawWaysBack(c, row, status.Cause == world.Defeated)
	c.Opacity = 1
}

// drawWaysBack draws the buttons under an epitaph. The key that plays a fight's
// rounds is the main one here too, so after a fight it must not throw the whole level away.
func (s *Screen) drawWaysBack(c *screen.Context, row paint.Rect, beaten bool) {
	tight, width := row.W < 480, row.W*0.27
	lesser := func(label string, icon paint.Icon, key input.Action) {
		c.KeyButton(row.CutLeft(width), widget.Button{Label: label, Icon: icon, Key: key, IconOnly: tight, Captioned: true})
		row.CutLeft(8)
	}
	lesser("Undo", widget.IconUndo, input.Undo)
	again := widget.Button{Label: "Try again", Icon: widget.IconRestart, Key: input.Confirm, Primary: true, NoFocus: true}
	if beaten {
		lesser("Restart", widget.IconRestart, input.Restart)
		again.Label, again.Icon = "Fight again", ""
	}
	switch {
	case !c.Button(row, again):
	case beaten:
		s.game.RestartFight()
	default:
		s.restart(c)
	}
}
