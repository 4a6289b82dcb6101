package tour

import (
	"fmt"

	"marchingorder/internal/solve/fight"
	"marchingorder/internal/solve/route"
	"marchingorder/internal/world"
)

// PlayAsPack has the solver play a new Tour through, and gives its rooms as levels with solutions.
func (t *Tour) PlayAsPack() (*world.Pack, error) {
	solved := map[*Room]*world.Level{}
	t.Autoplay(BySolver, func(r *Room) bool {
		solved[r], _ = r.solved() // the other door may do, and if not the error comes again below
		return solved[r] != nil
	})
	grade, _ := t.Grade.Describe()
	pack := &world.Pack{Title: fmt.Sprint(grade, " ", t.Seed), Author: "Marching Order", Rules: t.Rules}
	for n, s := range t.stops {
		level := solved[s.Room()]
		if level == nil {
			var err error
			if level, err = s.Room().solved(); err != nil {
				return nil, err
			}
		}
		level.Chapter = fmt.Sprint("Act ", ActOf(n)+1)
		pack.Levels = append(pack.Levels, level)
	}
	return pack, nil
}

// solved gives the room's level with a route and a solution that also walk out of it. The
// fight is won by the Line if the survivors then let the player through, or else by another.
func (r *Room) solved() (*world.Level, error) {
	level, rules := r.Level.Clone(), r.Run.Rules()
	var err error
	for _, line := range []fight.Line{r.Line, nil} {
		text := fmt.Sprintf("@%v %v\n@%v\n", level.Encounters[0].Triggers[0], line, level.Find(world.Exit)[0])
		var way route.Route
		if way, err = route.Parse(text); err != nil {
			break
		}
		var solution world.Replay
		if solution, err = way.Time(level, rules, world.Setup{}); err == nil {
			level.Routes, level.Solutions = map[world.Ruleset]string{rules: text}, []world.Replay{solution}
			return level, nil
		}
	}
	return nil, fmt.Errorf("%s: no way out was found after the fight: %w", level.Title, err)
}
