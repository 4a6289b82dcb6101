package fightview

import (
	"cmp"
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/explain"
	"marchingorder/internal/play"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/solve/route"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// study finds the fight's par, and what the level needs of it, which may mean playing
// the level's solution a slice at a time.
func (v *View) study(c *screen.Context) {
	if v.studied {
		return
	}
	level := v.attempt.Level()
	v.par = level.Encounters[v.encounter].Par
	if replay := level.Solution(v.attempt.Rules().Main()); replay != nil {
		if v.solution == nil {
			v.solution = play.ListFights(level, replay)
		}
		if !c.Slice(v.solution.Advance) {
			return
		}
		records := v.solution.Records
		if i := slices.IndexFunc(records, func(r play.FightRecord) bool { return r.Encounter == v.encounter }); i >= 0 {
			v.par, v.needs = records[i].Par(level), route.NeedsOf(level, records[i])
		}
	}
	v.par, v.studied = cmp.Or(v.par, play.DefaultPar), true
}

// Undone says what the win on show has left undone that the level's route needs, or gives "".
func (v *View) Undone() string {
	if !v.Showing() {
		return ""
	}
	if unmet := v.unmet(v.shown); len(unmet) > 0 {
		return capital(v.needWords(unmet[0])) + "."
	}
	return ""
}

func (v *View) unmet(f *combat.Fight) route.Needs {
	if v.Alone || f.Outcome() != world.Won {
		return nil
	}
	return v.needs.Unmet(f)
}

// tooSoon gives the needs that the orders given would win without meeting. It leaves
// out monsters, which often serve as well from another cell.
func (v *View) tooSoon() route.Needs {
	if !v.ordering() {
		return nil
	}
	return slices.DeleteFunc(v.unmet(v.reading.forecast.Next), func(need fight.Want) bool { return need.Kind.IsClassicMonster() })
}

func (v *View) needWords(need fight.Want) string {
	if need.Kind == world.Block || need.Kind.IsClassicMonster() {
		return fmt.Sprintf("no %s is where the level needs one", explain.Name(need.Kind))
	}
	thing := explain.Name(v.attempt.World().Cell(need.Pos)[0].Kind)
	switch v.shown.GroundAt(need.Pos) {
	case combat.Key, combat.Pickup:
		return "nobody has picked up the " + thing
	case combat.GateShut, combat.GateOpen:
		return "the toggle walls stand the wrong way"
	}
	return fmt.Sprintf("the %s is still in the way", thing)
}
