package lab

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/turtle"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// mostMoments bounds what is kept of a run for stepping through: a script may take a million steps.
const mostMoments = 2000

// A Plan says which wave to try, and how.
type Plan struct {
	Level           *world.Level
	Encounter, Wave int
	Trigger         int    // which of the encounter's
	Seed            uint32 // of the dice
	Geometry        turtle.Geometry
	// Only, if set, sends the whole wave from that direction, and does not close in.
	Only world.Dir
}

// A Trial is a wave as the turtle plants it. Its positions count from the corner of the fight's field.
type Trial struct {
	Plan
	task      combat.Task
	field     *combat.Field
	placement turtle.Placement
	moments   []moment
	cutShort  bool
	err       error
}

// A moment is how things stand after one command.
type moment struct {
	turtle.State
	direction    turtle.Direction
	call, status string
	step         turtle.Step
	planted      []turtle.Placed // in all directions so far
}

// Try runs the turtle.
func Try(plan Plan) *Trial {
	t := &Trial{Plan: plan, field: combat.SurveyLevel(plan.Level, plan.origin())}
	setup := combat.SetupOf(plan.Level, plan.Encounter, t.field, world.MS, plan.Seed)
	t.field, t.task = setup.Field, combat.TaskOf(setup, plan.Wave)
	e := &t.task.Encounter
	if plan.Only != world.NoDir {
		e.From, e.Scripts = turtle.Approach(plan.Only.Side()), turtle.Always(e.Scripts[e.Distance])
	}
	if plan.Geometry == turtle.Sheared {
		formation := turtle.Formation{Members: len(setup.Party), Facing: e.Facing, Outdoors: setup.Encounter.Outdoors}
		e.Field.Geometry, e.Reaches = turtle.Sheared, nil
		e.Field.Party = formation.Arrange(e.Field.Map, turtle.Sheared, e.Field.Origin)
		t.task.Party = setup.Party
	}
	e.Watch = t.recorder()
	t.placement, t.err = e.Place()
	return t
}

// origin gives the trigger or, while there is none, the middle of the map.
func (p Plan) origin() world.Pos {
	if triggers := p.Level.Encounters[p.Encounter].Triggers; len(triggers) > 0 {
		return triggers[p.Trigger%len(triggers)]
	}
	return world.Pos{X: p.Level.Width / 2, Y: p.Level.Height / 2}
}

// recorder keeps the steps of the directions that have monsters, at the last distance tried.
func (t *Trial) recorder() func(*turtle.Run, string, turtle.Step, string) {
	var (
		current *turtle.Run
		dealt   []int
		planted []turtle.Placed
		counted int
	)
	return func(run *turtle.Run, call string, step turtle.Step, status string) {
		if run != current {
			if current != nil && run.Direction() <= current.Direction() {
				t.moments, t.cutShort, planted = nil, false, nil
			}
			current, counted = run, 0
			dealt, _ = t.task.Dealt(run.Direction())
		}
		for ; counted < len(run.Placements); counted++ {
			body := turtle.Body{Pos: run.Placements[counted], Size: t.task.Monsters[dealt[counted]]}
			planted = append(planted, turtle.Placed{Monster: dealt[counted], Direction: run.Direction(), Body: body})
		}
		if len(dealt) == 0 {
			return
		}
		if t.cutShort = len(t.moments) == mostMoments; !t.cutShort {
			m := moment{run.State, run.Direction(), call, status, step, slices.Clip(planted)}
			m.Stack = slices.Clone(m.Stack)
			t.moments = append(t.moments, m)
		}
	}
}

// onMap gives the cell of the level for one of the field.
func (t *Trial) onMap(p turtle.Pos) world.Pos {
	return world.Pos{X: t.field.Corner().X + p.X, Y: t.field.Corner().Y + p.Y}
}

// drafted lists the puzzle's own monsters that join the fight.
func (t *Trial) drafted() (cells []world.Pos) {
	for _, body := range t.task.Field.Others {
		if p := t.onMap(body.Pos); t.Level.At(p)[0].Kind.IsClassicMonster() {
			cells = append(cells, p)
		}
	}
	return cells
}

// MonsterAt gives the place in the wave's roster of the monster that is planted on a cell of the level.
func (t *Trial) MonsterAt(p world.Pos) (int, bool) {
	for _, m := range t.placement.Monsters {
		if corner := t.onMap(m.Pos); p.X >= corner.X && p.X < corner.X+m.W && p.Y >= corner.Y && p.Y < corner.Y+m.H {
			return m.Monster, true
		}
	}
	return 0, false
}

// Summary says in a line or two how the turtle fared, and in what colour.
func (t *Trial) Summary() (string, paint.Color) {
	p := &t.placement
	if t.fault() != nil {
		return "Stopped by a mistake", widget.Alarm
	}
	lines := []string{fmt.Sprintf("%d of %d placed", len(p.Monsters), len(t.task.Roster))}
	if n := len(p.Unplaced); n > 0 {
		lines = append(lines, fmt.Sprintf("%d found no room", n))
	}
	if n := len(p.WalledOff); n > 0 {
		lines = append(lines, fmt.Sprintf("%d could never reach the band", n))
	}
	if p.Distance != t.task.Distance && len(p.Monsters) > 0 {
		lines = append(lines, fmt.Sprintf("closed in to %v", p.Distance))
	}
	color := widget.Mint
	if len(lines) > 1 || len(p.Monsters) == 0 {
		color = widget.Alarm
	}
	if n := len(t.drafted()); n > 0 {
		lines = append(lines, fmt.Sprintf("%d drafted", n))
	}
	return strings.Join(lines, "; "), color
}

// fault gives the first thing that went wrong in a script, or nil.
func (t *Trial) fault() error {
	if len(t.placement.Errors) > 0 {
		return t.placement.Errors[0]
	}
	return t.err
}
