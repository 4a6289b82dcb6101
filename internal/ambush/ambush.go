// Package ambush seeds any level with encounters in its open rooms. They depend
// on the level and the seed alone, and the solver has won each under every ruleset.
package ambush

import (
	"hash/fnv"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

const (
	mostEncounters = 3
	mostProposals  = 12
	nodesPerFight  = 20_000
	fewestRounds   = 3
	// spacing keeps the triggers apart, in cells along the longer axis.
	spacing = 9
)

// A Seeder proposes encounters and keeps those that can be won. It works a
// little at a time, so that a screen can stay lively.
type Seeder struct {
	level     *world.Level
	chance    world.Random
	sites     []world.Pos // best first
	most      int
	proposals int

	// The last of the level's encounters is on trial while rulesets is not empty.
	rulesets []world.Ruleset
	search   *fight.Search
}

// New prepares to seed a copy of a level.
func New(level *world.Level, seed uint32) *Seeder {
	digest := fnv.New32a()
	digest.Write([]byte(level.Digest()))
	s := &Seeder{level: level.Clone(), chance: world.NewRandom(digest.Sum32() ^ seed), most: len(level.Encounters) + mostEncounters}
	s.sites = s.rankSites()
	if len(s.level.Party) == 0 && len(level.Encounters) == 0 {
		s.level.Party = []world.Member{world.Leader, world.Archer, world.Mage}
	}
	return s
}

// Level gives the seeded level, once Run has reported that it is done. A level
// with no open room comes back with no new encounter.
func (s *Seeder) Level() *world.Level { return s.level }

// Progress counts the encounters proposed, and the most that there will be.
func (s *Seeder) Progress() (done, of int) { return s.proposals, mostProposals }

// Run does about so many nodes of work, and reports whether seeding is done.
func (s *Seeder) Run(nodes int) (done bool) {
	if len(s.rulesets) == 0 {
		return !s.propose()
	}
	if s.search == nil {
		s.search = fight.NewSearch(combat.Start(s.setup(s.rulesets[0]), nil), nodesPerFight)
	}
	if !s.search.Run(nodes) {
		return false
	}
	if line, _ := s.search.Line(); len(line) < fewestRounds {
		s.withdraw()
	} else {
		s.rulesets, s.level.Solutions = s.rulesets[1:], nil
	}
	s.search = nil
	return false
}

func (s *Seeder) setup(rules world.Ruleset) combat.Setup {
	n := len(s.level.Encounters) - 1
	return combat.SetupOf(s.level, n, combat.SurveyLevel(s.level, s.level.Encounters[n].Triggers[0]), rules, 0)
}

func (s *Seeder) withdraw() {
	s.level.Encounters, s.rulesets = s.level.Encounters[:len(s.level.Encounters)-1], nil
}

// next invents an encounter at the best site that is left, if there is to be another.
func (s *Seeder) next() (world.Encounter, bool) {
	s.sites = slices.DeleteFunc(s.sites, s.crowded)
	if len(s.sites) == 0 || s.proposals == mostProposals || len(s.level.Encounters) == s.most {
		return world.Encounter{}, false
	}
	site := s.sites[0]
	s.sites, s.proposals = s.sites[1:], s.proposals+1
	return s.invent(site), true
}

// propose puts an encounter on trial, and reports whether there was one to propose.
func (s *Seeder) propose() bool {
	encounter, ok := s.next()
	if !ok {
		return false
	}
	s.level.Encounters, s.rulesets = append(s.level.Encounters, encounter), world.MainRulesets()
	if plantings, sittingOut := combat.Rehearse(s.setup(world.MS)); len(sittingOut) > 0 || plantings[0].Planted < 2 {
		s.withdraw()
	}
	return true
}

func (s *Seeder) crowded(p world.Pos) bool {
	for _, e := range s.level.Encounters {
		if slices.ContainsFunc(e.Triggers, func(t world.Pos) bool { return max(t.X-p.X, p.X-t.X, t.Y-p.Y, p.Y-t.Y) < spacing }) {
			return true
		}
	}
	return false
}

// roll gives a number from 0 to n-1, from the generator's high bits.
func (s *Seeder) roll(n int) int { return int(s.chance.Draw()>>8) % n }

func (s *Seeder) invent(trigger world.Pos) world.Encounter {
	troop := func(number int) world.Troop {
		return world.Troop{Foe: world.Foe(s.roll(int(world.FoeParamecium) + 1)), Number: world.Dice{Plus: number}}
	}
	wave := world.Wave{BeforeRound: 1, Troops: []world.Troop{troop(2), troop(1 + s.roll(2))}, Formation: "ring"}
	if s.roll(3) > 0 {
		wave.Formation = [...]string{"rank", "wedge", "pincer"}[s.roll(3)]
	}
	return world.Encounter{Name: "Ambush", Triggers: []world.Pos{trigger}, Facing: s.roomiestWay(trigger), Waves: []world.Wave{wave}}
}
