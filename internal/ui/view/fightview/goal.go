package fightview

import (
	"fmt"

	"marchingorder/internal/combat"
	"marchingorder/internal/library"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

const goalHeight = 26

// GoalWords says in a sentence what wins a fight.
func GoalWords(f *combat.Fight) string {
	goal, rout := f.Goal(), "Beat every monster"
	if goal.Rounds > 0 {
		rout = "Last " + count(goal.Rounds, "round")
	}
	switch {
	case goal.Kind == world.GoalReach:
		return "Bring the leader to a flag, and let none of the band fall."
	case goal.Box != combat.Nobody:
		return rout + ", and let neither the music box nor any of the band fall."
	case goal.Captain != combat.Nobody:
		return fmt.Sprintf("Beat the %v that wears the crown, and let none of the band fall.", f.Fighter(goal.Captain))
	}
	return rout + ", and let none of the band fall."
}

// Progress says in a few words what is left to do.
func Progress(f *combat.Fight) string {
	goal := f.Goal()
	left := "beat " + count(f.Tally().Monsters, "monster")
	if goal.Rounds > 0 {
		left = "last " + count(goal.Rounds-f.Rounds(), "more round")
	}
	switch {
	case f.Outcome() == world.Won:
		return "Won in " + count(f.Rounds(), "round")
	case goal.Kind == world.GoalReach:
		return "Bring the leader to a flag"
	case goal.Box != combat.Nobody && goal.Rounds > 0:
		return "Guard the box for " + count(goal.Rounds-f.Rounds(), "round")
	case goal.Box != combat.Nobody:
		return "Guard the box; " + left
	case goal.Captain != combat.Nobody:
		return fmt.Sprint("Beat the crowned ", f.Fighter(goal.Captain))
	}
	return capital(left)
}

// A medal is one of a fight's three, and whether it has been or can still be won.
type medal struct {
	emblem scene.Emblem
	title  string
	held   bool
	aided  bool
}

func medalsOf(won library.FightMedals, par int) [3]medal {
	medals := [...]medal{
		{emblem: scene.WonMedal, title: "Win"},
		{emblem: scene.UnhurtMedal, title: "Lose no heart"},
		{emblem: scene.QuickMedal, title: "Win within " + count(par, "round")},
	}
	for i := range medals {
		medals[i].held, medals[i].aided = won[i] != library.NoMedal, won[i] == library.AidedMedal
	}
	return medals
}

// medals gives those that the fight has earned or, while it lasts, those still to be had.
func (v *View) medals() [3]medal {
	f := v.standing
	won := f.Medals(v.par)
	if f.Outcome() == world.Unfinished {
		won = combat.Medals{Won: true, Unhurt: f.HeartsLost() == 0, Quick: f.Rounds() < v.par}
	}
	return medalsOf(library.MedalsOfWin(won, v.attempt.Aided()), v.par)
}

// DrawMedals draws a fight's three medals side by side in r, dark where they have not been won.
func DrawMedals(c *screen.Context, stamps *board.View, r paint.Rect, won library.FightMedals, par int) {
	for i, m := range medalsOf(won, par) {
		m.draw(c, stamps, r.Column(i, 3, 0))
	}
}

func (m medal) draw(c *screen.Context, stamps *board.View, r paint.Rect) {
	if m.aided {
		m.emblem, m.title = m.emblem.InSilver(), m.title+", aided"
	}
	if sprites := stamps.Sprites.Emblem(m.emblem); !m.held {
		sprites.Tint(scene.Tint{R: 0.12, G: 0.1, B: 0.12, A: 0.45})
	}
	stamps.Stamp(c, r)
	c.Tip(m.title, r)
}

// drawGoal draws a row with what is left to do, and the medals that are still to be had.
func (v *View) drawGoal(c *screen.Context, r paint.Rect) {
	medals, par := v.medals(), fmt.Sprint("par ", v.par)
	if v.par == 0 {
		par = "par …"
	}
	c.Text(par, r.CutRight(c.TextWidth(par, widget.Caption)+2), widget.Caption)
	medals[2].draw(c, &v.stamps, r.CutRight(r.H-2))
	medals[1].draw(c, &v.stamps, r.CutRight(r.H-2))
	v.drawEmblem(c, scene.GoalEmblem(v.shown.Goal().Kind), r.CutLeft(r.H).Inset(1))
	r.CutLeft(gap / 2)
	c.FitText(v.toDo, r, widget.Strong.Sized(16).In(widget.Brass))
}

// drawAim cuts the aim of the fight, its medals and its prize from the top of r.
func (v *View) drawAim(c *screen.Context, r *paint.Rect) {
	c.Section(r, "To win")
	c.Note(r, GoalWords(v.shown), widget.Small.In(widget.Cream))
	medals := v.medals()
	for _, m := range medals[1:] {
		row := r.CutTop(28)
		m.draw(c, &v.stamps, row.CutLeft(row.H).Inset(1))
		c.Text(m.title, row.InsetXY(gap/2, 0), widget.Small)
	}
	v.drawThings(c, r, "Prize", prizeOf(v.reward()))
	v.drawThings(c, r, "Carried", v.carrying)
}
