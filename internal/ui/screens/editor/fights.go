package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/edit"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/scene"
	"marchingorder/internal/turtle"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/screens/editor/lab"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

const iconTurtle paint.Icon = "arc 11 15 7.5 180 360; line 3.5 15 18.5 15; disc 21 12.5 2.4; line 7 15 6.5 19; line 15 15 15.5 19"

// A fightsPanel is the Fights tab.
type fightsPanel struct {
	encounter, wave int
	form            form.Form
	trial           *lab.Trial
}

// chosen gives the encounter in hand, or nil, having first brought the choice within the level.
func (p *fightsPanel) chosen(level *world.Level) *world.Encounter {
	if len(level.Encounters) == 0 {
		p.encounter, p.wave = 0, 0
		return nil
	}
	p.encounter = min(p.encounter, len(level.Encounters)-1)
	e := &level.Encounters[p.encounter]
	p.wave = min(p.wave, len(e.Waves)-1)
	return e
}

// apply lays triggers, or takes them up if the stroke began on one of the encounter's own.
func (p *fightsPanel) apply(l *world.Level, k *stroke) {
	switch owner := edit.EncounterAt(l, k.from()); {
	case k.removes || owner == p.encounter:
		edit.RemoveTriggers(l, k.trail)
	case owner < 0 && (len(l.Encounters) > 0 || *l.At(k.from()) == world.Cell{}):
		if len(l.Encounters) == 0 {
			edit.AddEncounter(l)
		}
		edit.AddTriggers(l, min(p.encounter, len(l.Encounters)-1), k.trail)
	}
}

func (p *fightsPanel) finish(c *screen.Context, before, after *world.Level, k *stroke) {
	if owner := edit.EncounterAt(after, k.from()); owner >= 0 && owner != p.encounter {
		p.encounter, p.wave = owner, 0
	} else if before == after && !k.removes {
		c.Toast("A trigger goes on plain floor")
	}
}

// rehearse gives the chosen wave as the turtle plants it, or nil if there is no trigger to start from.
func (p *fightsPanel) rehearse(level *world.Level) *lab.Trial {
	if e := p.chosen(level); e == nil || len(e.Triggers) == 0 {
		return nil
	}
	if plan := (lab.Plan{Level: level, Encounter: p.encounter, Wave: p.wave}); p.trial == nil || p.trial.Plan != plan {
		p.trial = lab.Try(plan)
	}
	return p.trial
}

func (p *fightsPanel) drawField(c *screen.Context, view *board.View, look scene.Look, level *world.Level) {
	if trial := p.rehearse(level); trial != nil {
		trial.DrawParty(&view.Sprites, look).Fade(0.6)
		trial.DrawOutcome(&view.Sprites, look)
	}
	for n, e := range level.Encounters {
		for _, at := range e.Triggers {
			if n == p.encounter {
				c.Outline(view.CellRect(at), 4, 2.5, widget.Mint)
			}
		}
	}
	view.Draw(c)
}

func (s *Screen) changeEncounter(name string, change func(*world.Encounter)) {
	s.typed(name, func(l *world.Level) { change(&l.Encounters[s.fights.encounter]) })
}

func (s *Screen) changeWave(name string, change func(*world.Wave)) {
	s.changeEncounter(name, func(e *world.Encounter) { change(&e.Waves[s.fights.wave]) })
}

func (s *Screen) drawFights(c *screen.Context, r paint.Rect) {
	p, f := &s.fights, &s.fights.form
	f.Begin(c, r)
	defer f.End()
	s.drawEncounterChoice(c, f.Row())
	e := p.chosen(s.doc.Level())
	if e == nil {
		f.Say("An encounter is a short fight on the level's own map. It starts when the player comes to rest on a trigger.\n\nClick plain floor to lay the first.", widget.Muted)
		return
	}
	if trial := p.rehearse(s.doc.Level()); trial == nil {
		f.Say("Click plain floor to lay its trigger.", widget.Brass)
	} else {
		f.Say(trial.Summary())
	}
	s.drawWave(c, e)
	s.drawReward(c, e.Reward)
	f.Section("The band")
	s.drawParty(f)
	if n, ok := f.Choice("Facing", int(max(e.Facing, world.North)-world.North), "North", "East", "South", "West"); ok {
		s.changeEncounter("Turn the band", func(e *world.Encounter) { e.Facing = world.North + world.Dir(n) })
	}
	if f.Toggle("Outdoor formation", e.Outdoors) {
		s.changeEncounter("Change the formation", func(e *world.Encounter) { e.Outdoors = !e.Outdoors })
	}
	if name, ok := f.Text("Name of the fight", e.Name, 1); ok {
		s.changeEncounter("Name a fight", func(e *world.Encounter) { e.Name = strings.TrimSpace(name) })
	}
}

func (s *Screen) drawEncounterChoice(c *screen.Context, r paint.Rect) {
	p, count := &s.fights, len(s.doc.Level().Encounters)
	add := widget.Button{Label: "Add an encounter", Icon: widget.IconPlus, IconOnly: count > 0}
	if count > 0 {
		turn := c.Spinner(r.CutLeft(r.W-2*(46+form.Gap)), "", fmt.Sprintf("Fight %d of %d", p.encounter+1, count))
		p.encounter = (p.encounter + count + turn) % count
		if c.Button(r.CutRight(46), widget.Button{Label: "Delete the encounter", Icon: widget.IconTrash, IconOnly: true}) {
			s.doc.Edit("Delete an encounter", func(l *world.Level) { edit.RemoveEncounter(l, p.encounter) })
		}
		r = r.InsetXY(form.Gap, 0)
	}
	if c.Button(r, add) {
		s.doc.Edit("Add an encounter", edit.AddEncounter)
		p.encounter, p.wave = count, 0
	}
}

func (s *Screen) drawWave(c *screen.Context, e *world.Encounter) {
	p, f := &s.fights, &s.fights.form
	f.Section("Monsters")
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
		first, last := edit.RoundsOpenTo(e, p.wave, combat.MaxRounds)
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
	f.Label("Placed by " + lab.PlacerName(wave))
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

func (s *Screen) drawReward(c *screen.Context, reward world.Reward) {
	const kinds, mostKeys = int(world.SuctionBoots-world.KeyRed) + 1, 3
	f := &s.fights.form
	f.Section("Reward")
	row := f.Row()
	for i := range kinds {
		kind, at := world.KeyRed+world.Kind(i), row.Column(i, kinds, 2)
		others := slices.DeleteFunc(slices.Clone(reward.Items), func(k world.Kind) bool { return k == kind })
		held, state := len(reward.Items)-len(others), c.Control(at)
		s.icons.Tile(c, world.Tile{Kind: kind}, drawSlot(c, at, state, held > 0).Inset(2))
		if held > 1 {
			c.Text(c.Number(held), paint.XYWH(at.X, at.Bottom()-16, at.W-3, 16), widget.Caption.In(widget.Cream).Righted())
		}
		c.Describe(form.Capital(kind.Info().Noun), at)
		c.Tip(form.Capital(kind.Info().Noun), at)
		if state.Chosen {
			s.changeEncounter("Change the reward", func(e *world.Encounter) {
				if e.Reward.Items = append(e.Reward.Items, kind); held >= mostKeys || held > 0 && kind.IsBoots() {
					e.Reward.Items = append([]world.Kind(nil), others...)
				}
			})
		}
	}
	if n, ok := f.Stepper("Chips", reward.Chips, 0, 999); ok {
		s.changeEncounter("Change the reward", func(e *world.Encounter) { e.Reward.Chips = n })
	}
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
	body, closed := c.Dialog("Choose a monster", 1000, 4*112)
	chosen := p.grid.Show(c.UI, body, widget.Cells{Count: int(world.NumFoes), Width: 300, Height: 104, Gap: gap}, func(i int, r paint.Rect, state widget.Response) {
		foe, face := world.Foe(i), c.Block(r, widget.Raised, state).Inset(8)
		_, trait := combat.Trait(foe)
		p.editor.drawFoe(c, foe, face.CutLeft(64))
		face.CutLeft(gap)
		head := face.CutTop(24)
		c.Text(fmt.Sprint(combat.FoeHP(foe), " HP"), head, widget.Caption.Righted())
		c.Text(form.Capital(foe.String()), head, widget.Strong)
		c.Paragraph(trait, face, form.Note.In(widget.Cream.Alpha(0.85)))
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
