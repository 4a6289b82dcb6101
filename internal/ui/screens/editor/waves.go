package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/edit"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/scene"
	"marchingorder/internal/turtle"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/screens/editor/lab"
	"marchingorder/internal/world"
)

const iconTurtle paint.Icon = "arc 11 15 7.5 180 360; line 3.5 15 18.5 15; disc 21 12.5 2.4; line 7 15 6.5 19; line 15 15 15.5 19"

func (s *Screen) drawWave(c *screen.Context, e *world.Encounter) {
	p, f := &s.fights, &s.fights.form
	r, count := f.Row(), len(e.Waves)
	turn := c.Spinner(r.CutLeft(r.W-2*(46+form.Gap)), "", fmt.Sprintf("Wave %d of %d", p.wave+1, count))
	p.wave = (p.wave + count + turn) % count
	if c.Button(r.CutRight(46), widget.Button{Label: "Delete the wave", Icon: widget.IconTrash, IconOnly: true, Disabled: count == 1}) {
		s.doc.Edit("Delete a wave", func(l *world.Level) { edit.RemoveWave(&l.Encounters[p.encounter], p.wave) })
	}
	if c.Button(r.InsetXY(form.Gap, 0), widget.Button{Label: "Add a wave", Icon: widget.IconPlus, IconOnly: true}) {
		s.doc.Edit("Add a wave", func(l *world.Level) { edit.AddWave(&l.Encounters[p.encounter]) })
		p.wave = count
	}
	e = p.chosen(s.doc.Level())
	wave := e.Waves[p.wave]
	if p.wave > 0 {
		first, last := edit.RoundsOpenTo(e, p.wave)
		if n, ok := f.Stepper("Before round", wave.BeforeRound, first, last); ok {
			s.changeWave("Time a wave", func(w *world.Wave) { w.BeforeRound = n })
		}
	}
	for i, troop := range wave.Troops {
		s.drawTroop(c, f.Row(), i, troop, len(wave.Troops) > 1)
	}
	if f.Button(widget.Button{Label: "Another kind", Icon: widget.IconPlus}) {
		s.pickFoe(c, func(w *world.Wave, foe world.Foe) {
			w.Troops = append(w.Troops, world.Troop{Foe: foe, Number: world.Dice{Plus: 1}})
		})
	}
	if len(wave.Troops) > 1 && f.Toggle("One kind, by chance", wave.PickOne) {
		s.changeWave("Change the monsters", func(w *world.Wave) { w.PickOne = !w.PickOne })
	}
	s.drawApproach(c, wave)
}

func (s *Screen) drawApproach(c *screen.Context, wave world.Wave) {
	p, f, compass := &s.fights, &s.fights.form, world.Compass()
	f.Label("They come from")
	lit := func(i int) bool { return i == 0 && wave.From == 0 || i > 0 && wave.From.Has(compass[i-1]) }
	if i, ok := f.Chips(lit, "Front", "N", "E", "S", "W"); ok {
		s.changeWave("Change the directions", func(w *world.Wave) {
			if w.From ^= world.Dir(i).Side(); i == 0 {
				w.From = 0
			}
		})
	}
	if n, ok := f.Pick(int(wave.Distance), "Close", "Near", "Far"); ok {
		s.changeWave("Change the distance", func(w *world.Wave) { w.Distance = world.Distance(n) })
	}
	f.Say("Placed by "+lab.PlacerName(wave), widget.Muted)
	if f.Button(widget.Button{Label: "Turtle lab", Icon: iconTurtle}) {
		c.Push(&page{s, lab.New(s.doc, s.look(c).Theme, p.encounter, p.wave)})
	}
}

// drawTroop edits one kind of monster and its number, which may be typed as dice.
func (s *Screen) drawTroop(c *screen.Context, r paint.Rect, i int, troop world.Troop, removable bool) {
	const step, name = 36, "Change the monsters"
	count := func(dice world.Dice) { s.changeWave(name, func(w *world.Wave) { w.Troops[i].Number = dice }) }
	kind := r.CutLeft(r.W - 2*step - 76 - 3*4)
	state := c.Control(kind)
	face := c.Block(kind, widget.Raised, state).InsetXY(6, 2)
	s.drawFoe(c, troop.Foe, face.CutLeft(face.H))
	c.FitText(form.Capital(troop.Foe.String()), face.InsetXY(4, 0), widget.Strong.Sized(17))
	if state.Chosen {
		s.pickFoe(c, func(w *world.Wave, foe world.Foe) { w.Troops[i].Foe = foe })
	}
	r.CutLeft(4)
	dice, fewer := troop.Number, widget.Button{Label: "Fewer", Icon: widget.IconMinus, IconOnly: true}
	last := dice.Count+dice.Plus <= 1
	if last {
		fewer.Label, fewer.Icon, fewer.Disabled = "Remove", widget.IconTrash, !removable
	}
	if pressed := c.Button(r.CutLeft(step), fewer); pressed && last {
		s.changeWave(name, func(w *world.Wave) { w.Troops = slices.Delete(w.Troops, i, i+1) })
	} else if pressed {
		count(world.Dice{Count: dice.Count, Sides: dice.Sides, Plus: dice.Plus - 1})
	}
	more := r.CutRight(step)
	c.Tip("A number, or dice such as 1d4+1", r)
	if text, ok := s.fights.form.Checked(r.InsetXY(4, 0), fmt.Sprint("Number ", i+1), leveltext.FormatDice(dice), checkCount); ok {
		if typed, err := parseCount(text); err == nil {
			count(typed)
		}
	}
	if c.Button(more, widget.Button{Label: "More", Icon: widget.IconPlus, IconOnly: true, Disabled: mostOf(dice) >= turtle.MaxCombatants}) {
		count(world.Dice{Count: dice.Count, Sides: dice.Sides, Plus: dice.Plus + 1})
	}
}

func mostOf(d world.Dice) int { return d.Count*d.Sides + d.Plus }

// parseCount reads a number of monsters. It refuses one that could never give any, or could give more than a fight holds.
func parseCount(text string) (world.Dice, error) {
	switch dice, ok := leveltext.ParseDice(strings.ToLower(strings.Join(strings.Fields(text), ""))); {
	case !ok:
		return dice, errors.New("give a number, or dice such as 1d4+1")
	case (dice.Count == 0) != (dice.Sides == 0):
		return dice, errors.New("dice need a count and sides, as in 2d4")
	case mostOf(dice) < 1:
		return dice, errors.New("there must be at least one monster")
	case mostOf(dice) > turtle.MaxCombatants:
		return dice, fmt.Errorf("a fight holds no more than %d", turtle.MaxCombatants)
	default:
		return dice, nil
	}
}

func checkCount(text string) error {
	_, err := parseCount(text)
	return err
}

func (s *Screen) drawFoe(c *screen.Context, foe world.Foe, r paint.Rect) {
	w, h := foe.Size()
	k := 1 / float32(max(w, h))
	corner := scene.Vec{X: 0.5 - float32(w)/2, Y: 0.5 - float32(h)/2}
	scene.Look{Tileset: c.Tileset, Still: true}.Foe(&s.icons.Sprites, foe, world.South, corner).Scale(scene.Vec{X: 0.5, Y: 0.5}, k, k)
	s.icons.Stamp(c, r)
}

func (s *Screen) pickFoe(c *screen.Context, use func(*world.Wave, world.Foe)) {
	c.Push(&foePicker{editor: s, use: use})
}

// A foePicker offers each kind of monster, with what it does in a fight.
type foePicker struct {
	screen.Overlay
	editor *Screen
	use    func(*world.Wave, world.Foe)
	grid   widget.Grid
}

func (p *foePicker) Update(c *screen.Context) {
	body, closed := c.Dialog("Choose a monster", 1000, 560)
	cells := widget.Cells{Count: int(world.NumFoes), Width: 300, Height: 108, Gap: gap}
	chosen := p.grid.Show(c.UI, body, cells, func(i int, r paint.Rect, state widget.Response) {
		foe, face := world.Foe(i), c.Block(r, widget.Raised, state).Inset(8)
		p.editor.drawFoe(c, foe, face.CutLeft(64))
		face.CutLeft(gap)
		head := face.CutTop(24)
		c.Text(fmt.Sprint(foe.Row().HP, " HP"), head, widget.Caption.Righted())
		c.Text(form.Capital(foe.String()), head, widget.Strong)
		c.Paragraph(foe.Row().Text, face, form.Note.In(widget.Cream.Alpha(0.85)))
	})
	if closed || chosen >= 0 {
		c.Pop()
	}
	// The level may have been reloaded from its file since the dialog opened.
	if s := p.editor; chosen >= 0 && s.fights.chosen(s.doc.Level()) != nil {
		s.doc.Seal()
		s.changeWave("Change the monsters", func(w *world.Wave) { p.use(w, world.Foe(chosen)) })
	}
}
