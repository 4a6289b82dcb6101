package editor

import (
	"fmt"

	"marchingorder/internal/edit"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/screens/editor/lab"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A fightsPanel is the Fights tab.
type fightsPanel struct {
	encounter, wave int
	part            fightPart
	form            form.Form
	trial           *lab.Trial
}

// A fightPart is a page of the Fights tab.
type fightPart int

const (
	wavesPart fightPart = iota
	goalPart
	rewardPart
	bandPart
)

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
		trial.DrawTargets(&view.Sprites, look)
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
	if n, ok := f.Pick(int(p.part), "Waves", "Goal", "Reward", "Band"); ok {
		p.part, p.wave = fightPart(n), 0
	}
	switch p.part {
	case wavesPart:
		s.drawWave(c, e)
	case goalPart:
		s.drawGoal(e)
	case rewardPart:
		s.drawReward(c, e.Reward)
	case bandPart:
		s.drawBand(c, e)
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
