package library

import (
	"cmp"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A Fight is one of a level's fights, as the level's solution comes to it.
type Fight struct {
	Pack      *Pack
	Level     *world.Level
	Encounter int
	Start     *combat.Fight
	// Approach is the way there: a replay that ends as the fight begins.
	Approach world.Replay
	Par      int

	inWins store.FightWin // the best that the level's unaided wins did in it
}

// FightMedals are a fight's three: for a win, for one with no heart lost, and for one within par.
type FightMedals [3]Medal

// MedalsOfWin gives the medals of one win, which was aided or not.
func MedalsOfWin(won combat.Medals, aided bool) (medals FightMedals) {
	for i, earned := range [...]bool{won.Won, won.Unhurt, won.Quick} {
		if earned && aided {
			medals[i] = AidedMedal
		} else if earned {
			medals[i] = UnaidedMedal
		}
	}
	return medals
}

// Medals gives the best of each that the player has won in the fight.
func (f *Fight) Medals() (best FightMedals) {
	saves, level, rules := f.Pack.saves, f.Pack.Key(f.Level), f.Approach.Rules
	for _, w := range [...]store.FightWin{f.inWins, saves.FightWin(level, rules, f.Encounter, false), saves.FightWin(level, rules, f.Encounter, true)} {
		won := combat.Medals{Won: w.Rounds > 0, Unhurt: w.Unhurt, Quick: w.Rounds > 0 && w.Rounds <= f.Par}
		for i, medal := range MedalsOfWin(won, w.Aided) {
			best[i] = max(best[i], medal)
		}
	}
	return best
}

// WinFight records the fight that an attempt has just played to its end, if that is a win.
func (p *Pack) WinFight(level *world.Level, attempt *play.Attempt, encounter int, end *combat.Fight) {
	if end.Outcome() == world.Won {
		p.saves.WinFight(p.fightWin(level, attempt.Rules(), encounter, end, attempt.Aided()))
	}
}

func (p *Pack) fightWin(level *world.Level, rules world.Ruleset, encounter int, won *combat.Fight, aided bool) store.FightWin {
	return store.FightWin{Level: p.Key(level), Rules: rules, Encounter: encounter, Aided: aided, Rounds: won.Rounds(), Unhurt: won.HeartsLost() == 0}
}

// A FightSearch lists the fights of the levels that the player has reached, a slice at a time.
type FightSearch struct {
	Fights []*Fight // by pack, and then as they come

	library *Library
	packs   []world.Digest // still to be searched
	pack    *Pack
	levels  []*world.Level // of pack, likewise
	level   *world.Level
	replays []world.Replay // of level, likewise: the first shows the way, and the player's wins follow
	listing *play.FightListing
	first   int // the index of level's first fight, or -1 until the way is known
}

// FindFights starts to search the built-in packs and the library.
func (l *Library) FindFights() *FightSearch {
	s := &FightSearch{library: l, packs: BuiltIn()}
	for _, entry := range l.saves.Library() {
		s.packs = append(s.packs, entry.Digest)
	}
	return s
}

// Advance does a slice of the work, and reports whether all is done.
func (s *FightSearch) Advance() (done bool) {
	switch {
	case len(s.replays) > 0:
		s.playOn()
	case len(s.levels) > 0:
		s.level, s.levels = s.levels[0], s.levels[1:]
		s.replays, s.first = s.pack.waysThrough(s.level), -1
	case len(s.packs) > 0:
		if pack, err := s.library.Peek(s.packs[0]); err == nil { // the list of packs says what is wrong with one
			s.pack, s.levels = pack, pack.Levels
		}
		s.packs = s.packs[1:]
	default:
		return true
	}
	return false
}

// waysThrough gives a level's solution, if it has one, and then the player's wins. It
// gives none for a level with no fight, or one that the player has yet to reach.
func (p *Pack) waysThrough(level *world.Level) (replays []world.Replay) {
	if len(level.Encounters) == 0 || level.Problem != nil {
		return nil
	}
	if standing := p.Standing(level); !standing.Reached && !standing.Open && !p.saves.Settings().OpenLevels {
		return nil
	}
	rules, _ := p.RulesetFor(level)
	if solution := level.Solution(rules); solution != nil {
		replays = append(replays, *solution)
		replays[0].Aided = true // so that it earns the player nothing
	}
	for _, win := range p.saves.Wins(store.Key{Level: p.Key(level), Rules: rules}) {
		replays = append(replays, win.Replay.Replay)
	}
	return replays
}

func (s *FightSearch) playOn() {
	replay := &s.replays[0]
	if s.listing == nil {
		s.listing = play.ListFights(s.level, replay)
	}
	if !s.listing.Advance() {
		return
	}
	if s.first < 0 {
		s.first = len(s.Fights)
		for _, r := range s.listing.Records {
			s.Fights = append(s.Fights, s.fightOf(r, *replay))
		}
	}
	// An aided win may be the solver's. Whatever the player did in one was recorded as it was played.
	for _, r := range s.listing.Records {
		i := slices.IndexFunc(s.Fights[s.first:], func(f *Fight) bool { return f.Encounter == r.Encounter })
		if i >= 0 && !replay.Aided && r.End.Outcome() == world.Won {
			f := s.Fights[s.first+i]
			f.inWins = f.inWins.With(s.pack.fightWin(s.level, replay.Rules, r.Encounter, r.End, false))
		}
	}
	s.replays, s.listing = s.replays[1:], nil
}

func (s *FightSearch) fightOf(r play.FightRecord, way world.Replay) *Fight {
	way.Steps, way.Aided = r.Step, false // being brought to a fight is no aid in it
	par := cmp.Or(s.level.Encounters[r.Encounter].Par, play.DefaultPar)
	if s.level.Solution(way.Rules) != nil {
		par = r.Par(s.level)
	}
	return &Fight{Pack: s.pack, Level: s.level, Encounter: r.Encounter, Start: r.Start, Approach: way, Par: par}
}
