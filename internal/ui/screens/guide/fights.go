package guide

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// A figure draws what no tile stands for, in the cell at 0,0.
type figure func(look scene.Look, out *scene.List)

func emblem(e scene.Emblem) figure {
	return func(_ scene.Look, out *scene.List) { out.Emblem(e) }
}

func aim(_ scene.Look, out *scene.List) {
	out.Add(assets.Aim, 0, scene.Vec{}).Tint(scene.RGB(uint32(widget.Red >> 8)))
}

func skillFigure(s world.SkillKind) figure { return emblem(scene.SkillEmblem(s)) }

// trigger is the subject of its entry.
type trigger struct{}

func rulesPage() page {
	p := page{name: "Fights"}
	p.add("How a fight goes",
		entry{name: "Trigger", subject: trigger{}, text: "Come to rest here, and the puzzle stops for a fight.",
			figure: func(look scene.Look, out *scene.List) { look.Trigger(out, scene.Vec{}, false) }},
		entry{name: "The turtle", text: "Plants the monsters, wherever there is room. Move a block first, and it plants them elsewhere.",
			figure: func(look scene.Look, out *scene.List) { look.Turtle(out, world.East, scene.Vec{}) }},
		entry{name: "Rounds", text: "Give each member an order. The preview shows just what will happen, and then all take their turns in the list's order.",
			figure: skillFigure(world.Cue)},
		entry{name: "Marching order", text: "Before the first round, you may change the order in which the band takes its turns.",
			figure: skillFigure(world.Swap)},
		entry{name: "Marked cells", text: "A monster that has taken aim strikes these on its next turn, whoever stands there. Move it, and its aim moves too.",
			figure: aim},
		entry{name: "Live field", subject: world.LiveField, text: world.LiveField.About(), tiles: formsOf(world.Bomb)},
		entry{name: "Frozen field", subject: world.FrozenField, text: world.FrozenField.About(), tiles: formsOf(world.Wall)},
	)
	for goal := range world.NumGoals {
		p.add("Goals", entry{name: capital(goal.String()), subject: goal, text: goal.About(), figure: emblem(scene.GoalEmblem(goal))})
	}
	p.add("Medals",
		entry{name: "Won", text: "Meet the goal, with nobody in the band fallen.", figure: emblem(scene.WonMedal)},
		entry{name: "Unhurt", text: "Win with no heart lost.", figure: emblem(scene.UnhurtMedal)},
		entry{name: "Within par", text: "Win in no more rounds than the fight's par.", figure: emblem(scene.QuickMedal)},
	)
	return p
}

func bandPage() page {
	p := page{name: "Band"}
	for m := range world.NumMembers {
		row, name := m.Row(), capital(m.String())
		p.add(name, entry{name: name, subject: m, text: row.Text,
			figure: func(look scene.Look, out *scene.List) { look.Member(out, m, world.South, scene.Standing, scene.Vec{}) }})
		for _, skill := range []world.SkillKind{row.First, row.Second} {
			e := entry{name: skill.Row().Title, subject: skill, text: skill.Row().Text, figure: skillFigure(skill)}
			if skill.IsSecond() {
				e.name += ", a second skill to find"
			}
			p.add(name, e)
		}
	}
	return p
}

func foesPage() page {
	p := page{name: "Foes"}
	for foe := range world.NumFoes {
		row, group := foe.Row(), "Large toys"
		switch _, classic := foe.Kind(); {
		case classic:
			group = "The puzzle's monsters, in a fight"
		case row.Calls != nil:
			group = "Bosses"
		case row.Aim != world.NoAim:
			group = "Those that take aim"
		}
		corner := scene.Vec{X: float32(1-row.Width) / 2, Y: float32(1-row.Height) / 2}
		p.add(group, entry{name: capital(row.Name) + ": " + row.Label, subject: foe, text: row.Text, hearts: row.HP,
			cells: max(row.Width, row.Height), figure: func(look scene.Look, out *scene.List) { look.Foe(out, foe, world.East, corner) }})
	}
	return p
}

// addFightSubjects adds all that a level's encounters bring.
func addFightSubjects(present map[any]bool, level *world.Level) {
	band := level.Band()
	for _, e := range level.Encounters {
		band = band.With(e.Reward)
		present[trigger{}], present[e.Field], present[e.Goal] = true, true, true
		for row := range world.Catalogue() {
			if e.Field == world.LiveField && present[row.Kind] {
				present[liveTileOf(row.Kind)] = true
			}
		}
		for _, wave := range e.Waves {
			for _, troop := range wave.Troops {
				present[troop.Foe] = true
			}
		}
	}
	for _, m := range band.Members {
		present[m.Row().First], present[m.Row().Second] = true, slices.Contains(band.Skills, m.Row().Second)
	}
}
