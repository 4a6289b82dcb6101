package solve

import (
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

// fights remembers the ways of winning each fight, which is come to again and again.
type fights struct {
	survey *fight.Search
	lines  map[fightKey][]fight.Line
}

type fightKey struct {
	hash      uint64
	encounter *world.Encounter
	tries     int
}

// advanceFight is advance for a position in a fight. Each outcome is a change.
func (f *flood) advanceFight(nodes int) (done bool) {
	start := f.from.run.Fight()
	lines, done := f.fights.lines[fightKey{start.Hash(), start.Setup().Encounter, f.from.tries}]
	if f.nodes++; !done {
		if lines, done = f.surveyFight(nodes); !done {
			return false
		}
	}
	for _, line := range lines {
		run, way := f.spare.Copy(f.from.run), path{rounds: line}
		f.mover.follow(run, way)
		// The same fighters may stand on a map that differs.
		if f.nodes += len(line); run.Fight() == nil {
			f.changes = append(f.changes, change{sort: gain, path: way, layout: run.Hash()}.of(run))
		}
		f.spare.Put(run)
	}
	f.cutShort = true
	return true
}

func (f *flood) surveyFight(nodes int) (lines []fight.Line, done bool) {
	start, known := f.from.run.Fight(), &f.fights
	if known.survey == nil {
		known.survey = fight.NewSurvey(start, fight.HintNodes/4<<f.from.tries)
	}
	before := known.survey.Nodes()
	done = known.survey.Run(nodes)
	if f.nodes += known.survey.Nodes() - before; !done {
		return nil, false
	}
	for _, outcome := range known.survey.Outcomes() {
		lines = append(lines, outcome.Line)
	}
	if known.survey = nil; known.lines == nil {
		known.lines = map[fightKey][]fight.Line{}
	}
	known.lines[fightKey{start.Hash(), start.Setup().Encounter, f.from.tries}] = lines
	return lines, true
}
