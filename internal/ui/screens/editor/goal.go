package editor

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/edit"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/screens/editor/lab"
	"marchingorder/internal/world"
)

// drawGoal edits the kind of field, and what wins the fight.
func (s *Screen) drawGoal(e *world.Encounter) {
	f := &s.fights.form
	if n, ok := f.Choice("Goal", int(e.Goal), titlesBelow(world.NumGoals)...); ok {
		s.changeEncounter("Change the goal", func(e *world.Encounter) { edit.SetGoal(e, world.Goal(n)) })
	}
	f.Say(e.Goal.About(), widget.Muted)
	if rounds := (form.Number{Label: "Rounds", Low: 1, High: world.MaxRounds}); e.Goal.TakesRounds() {
		if e.Goal == world.GoalGuard {
			rounds.Blank = "to the end"
		}
		if n, ok := f.Number(rounds, e.Rounds); ok {
			s.changeEncounter("Change the rounds", func(e *world.Encounter) { e.Rounds = n })
		}
	}
	if e.Goal == world.GoalCaptain {
		s.drawCaptain(e)
	}
	if ask := goalClicks[e.Goal]; ask != "" {
		f.Say(ask, widget.Brass)
	}
	if n, ok := f.Number(form.Number{Label: "Par, in rounds", Low: 1, High: world.MaxRounds, Blank: "as solved"}, e.Par); ok {
		s.changeEncounter("Change the par", func(e *world.Encounter) { e.Par = n })
	}
	if n, ok := f.Choice("Field", int(e.Field), titlesBelow(world.NumFieldKinds)...); ok {
		s.changeEncounter("Change the field", func(e *world.Encounter) { e.Field = world.FieldKind(n) })
	}
	f.Say(e.Field.About(), widget.Muted)
	if name, ok := f.Text("Name of the fight", e.Name, 1); ok {
		s.changeEncounter("Name a fight", func(e *world.Encounter) { e.Name = strings.TrimSpace(name) })
	}
}

// goalClicks says what a click on the map does for each goal that has something to mark.
var goalClicks = [world.NumGoals]string{
	world.GoalReach:   "Click the map to mark a cell, and again to clear it.",
	world.GoalGuard:   "Click the map to put the music box there.",
	world.GoalCaptain: "Or click a monster on the map.",
}

func titlesBelow[T interface {
	~uint8
	fmt.Stringer
}](end T) (titles []string) {
	for i := T(0); i < end; i++ {
		titles = append(titles, form.Capital(i.String()))
	}
	return titles
}

// drawCaptain offers the monsters of the opening wave, as its dice last fell.
func (s *Screen) drawCaptain(e *world.Encounter) {
	var names []string
	for i, foe := range combat.RollDice(s.doc.Level(), s.fights.encounter, 0)[0] {
		names = append(names, fmt.Sprintf("%d. %s", i+1, form.Capital(foe.String())))
	}
	for len(names) <= e.Captain {
		names = append(names, fmt.Sprintf("%d. Nobody", len(names)+1))
	}
	if n, ok := s.fights.form.Choice("Captain", e.Captain, names...); ok {
		s.changeEncounter("Choose the captain", func(e *world.Encounter) { e.Captain = n })
	}
}

// marking reports whether the map marks the chosen fight's goal, and does not lay its triggers.
func (p *fightsPanel) marking(level *world.Level) bool {
	e := p.chosen(level)
	return e != nil && p.part == goalPart && goalClicks[e.Goal] != "" && len(e.Triggers) > 0
}

// mark marks the goal's cells, or clears them if the stroke began on one; or it makes a monster the captain.
func (p *fightsPanel) mark(l *world.Level, k *stroke) {
	switch e := p.chosen(l); {
	case e == nil: // a reload took it away in mid-stroke
	case e.Goal == world.GoalCaptain:
		if n, ok := lab.Try(lab.Plan{Level: l, Encounter: p.encounter}).MonsterAt(k.to()); ok {
			e.Captain = n
		}
	case k.removes || e.Goal == world.GoalReach && slices.Contains(e.Targets, k.from()):
		edit.UnmarkTargets(e, k.trail)
	default:
		edit.MarkTargets(e, k.trail)
	}
}
