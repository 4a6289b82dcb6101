package fightview

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// captainPurple is the glow that a captain has on the board.
const captainPurple paint.Color = 0x9b62e399

// drawRoster explains who goes when, and what each kind of monster does.
func (v *View) drawRoster(c *screen.Context, view paint.Rect) {
	r := v.roster.Begin(c.UI, view)
	c.Section(&r, "Turns under "+v.shown.Rules().Title())
	v.drawTurns(c, &r, r.W/6)
	r.CutTop(gap / 2)
	c.Note(&r, combat.OrderOfPlay(v.shown.Rules()), widget.Small)
	v.drawFoes(c, &r, v.standing)
	v.drawAim(c, &r)
	v.endRoster(c, r)
}

// endRoster closes the scrolling area, which must not be moved by the keys that give orders and hurry time.
func (v *View) endRoster(c *screen.Context, rest paint.Rect) {
	c.In.TakeRepeated(input.Up)
	c.In.TakeRepeated(input.Down)
	if c.In.Device == input.Gamepad {
		c.In.TakeRepeated(input.PageUp)
		c.In.TakeRepeated(input.PageDown)
	}
	v.roster.End(c.UI, rest)
}

// drawTurns cuts rows of portraits, in turn order, from the top of r.
func (v *View) drawTurns(c *screen.Context, r *paint.Rect, size float32) {
	var row paint.Rect
	v.refresh()
	for n, id := range v.turns {
		if row.W < size-1 {
			row = r.CutTop(size)
		}
		a, place := v.scene.Picture.Fighters[id], row.CutLeft(size).Inset(1.5)
		if state := c.Touchable(place); state.Chosen && v.draft != nil {
			v.choose(c, id)
		} else if state.Hovered {
			v.mouse.over = id
		}
		c.Describe(fmt.Sprintf("Turn %d: %v", n+1, a), place)
		if a.HP == 0 {
			c.Round(place, 8, widget.Well)
			continue
		}
		if c.Round(place, 8, widget.Cream.Mix(widget.Wood, 0.22)); a.IsCaptain {
			c.Round(place, 8, captainPurple)
		}
		if v.singledOut(id) {
			c.Outline(place, 8, 3, widget.Brass)
		}
		v.drawPortrait(c, a, place.Inset(size/14).Move(size/20, size/20))
		v.stamps.Sprites.Badge(n+1, scene.Vec{X: 0.2, Y: 0.2}, 0.5, scene.SideOf(a))
		v.stamps.Stamp(c, place)
	}
}

func (v *View) singledOut(id int) bool {
	switch d := v.draft; {
	case d == nil:
		return id == v.scene.Turn && !v.scene.Done()
	case d.pairing():
		return id == d.pair.first || id == d.pair.cursor
	case d.liningUp:
		return id == d.selected
	}
	return id == v.reading.subject()
}

// drawFoes cuts an entry for each kind of monster that is on the field or coming next.
func (v *View) drawFoes(c *screen.Context, r *paint.Rect, f *combat.Fight) {
	var foes []world.Foe
	for _, id := range f.TurnOrder() {
		if a := f.Fighter(id); a.IsMonster() {
			foes = append(foes, a.Foe)
		}
	}
	if len(foes) > 0 {
		c.Section(r, "Monsters")
		v.drawKinds(c, r, foes, nil)
	}
	if wave, coming := f.NextWave(); coming {
		c.Section(r, "Next wave")
		c.Note(r, waveWords(wave), widget.Small.In(widget.Cream))
		v.drawKinds(c, r, wave.Roster, foes)
	}
}

func (v *View) drawKinds(c *screen.Context, r *paint.Rect, foes, except []world.Foe) {
	for foe := range world.NumFoes {
		if slices.Contains(foes, foe) && !slices.Contains(except, foe) {
			v.drawEntry(c, r, combat.Fighter{Foe: foe, HP: foe.Row().HP}, capital(foe.String()), foe.Row().Text)
		}
	}
}

// drawEntry cuts a portrait, a name with hit points, and a few words from the top of r.
func (v *View) drawEntry(c *screen.Context, r *paint.Rect, a combat.Fighter, name, text string) {
	const portrait, titleHeight, heart = 38, 20, 14
	words, title := widget.Small.Sized(14), widget.Strong.Sized(16)
	entry := r.CutTop(max(portrait, titleHeight+c.ParagraphHeight(text, r.W-portrait-gap, words)))
	r.CutTop(gap - 2)
	picture := entry.CutLeft(portrait)
	picture.H = portrait
	c.Round(picture, 8, widget.Cream.Mix(widget.Wood, 0.22))
	v.drawPortrait(c, a, picture.Inset(2))
	entry.CutLeft(gap)
	top := entry.CutTop(titleHeight)
	c.Text(name, top.CutLeft(c.TextWidth(name, title)+gap), title)
	v.drawHearts(c, a, a.HP, top.Centered(top.W, heart))
	c.Paragraph(text, entry, words)
}
