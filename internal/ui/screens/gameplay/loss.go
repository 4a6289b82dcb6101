package gameplay

import (
	"cmp"

	"marchingorder/internal/explain"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/world"
)

// A lossNotice says how an attempt was lost, and with what picture.
type lossNotice struct {
	title, advice string
	culprit       world.Kind
}

func (b *banners) noticeOf(status world.Status) lossNotice {
	title := explain.Loss(status)
	switch status.Cause {
	case world.Drowned:
		return lossNotice{title, "Water needs flippers.", world.Water}
	case world.Burned:
		return lossNotice{title, "Fire needs fire boots.", world.Fire}
	case world.Bombed:
		return lossNotice{title, "Let something else set it off.", world.Bomb}
	case world.Caught:
		return lossNotice{title, "Watch how it moves, and pick your moment.", status.Killer}
	case world.Crushed:
		return lossNotice{title, "Keep out of a sliding block's way.", cmp.Or(status.Killer, world.Block)}
	case world.Slimed:
		return lossNotice{title, "A block will clear slime away.", world.Slime}
	case world.OutOfTime:
		return lossNotice{title, "The clockwork has run down.", world.Floor}
	case world.Defeated:
		return lossNotice{title, fightview.Defeat(b.game.Fight()) + " Undo takes a round back.", world.Floor}
	}
	return lossNotice{title, "The original game would have crashed here.", world.Floor}
}

// drawLoss says what went wrong, and offers the ways back.
func (b *banners) drawLoss(c *screen.Context, board paint.Rect, status world.Status) {
	const delay = resultDelay / 2
	if status.Outcome != world.Lost || b.ending.age < delay || b.game.Rewinding() || c.Covered {
		return
	}
	if b.ending.loss.title == "" {
		b.ending.loss = b.noticeOf(status)
	}
	c.Opacity = paint.Ease(float32(b.ending.age-delay+1) / 10)
	r := b.plaque(c, board, 560, 140, widget.Red)
	row := r.CutBottom(widget.RowHeight)
	r.CutBottom(8)
	if picture := r.CutLeft(r.H); b.ending.loss.culprit == world.Floor {
		c.Icon(widget.IconWarning, picture.Inset(10), widget.Alarm)
	} else {
		b.icons.Tile(c, world.Tile{Kind: b.ending.loss.culprit, Dir: world.South}, picture.Inset(3))
	}
	r.CutLeft(widget.Gap)
	c.FitText(b.ending.loss.advice, r.CutBottom(24), widget.Small.Sized(16))
	c.FitText(b.ending.loss.title, r, widget.Heading)
	b.drawWaysBack(c, row, status.Cause == world.Defeated)
	c.Opacity = 1
}

// drawWaysBack draws the buttons under a lossNotice. The key that plays a fight's
// rounds is the main one here too, so after a fight it must not throw the whole level away.
func (b *banners) drawWaysBack(c *screen.Context, row paint.Rect, beaten bool) {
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
		b.game.RestartFight()
	default:
		b.nav.restart(c)
	}
}
