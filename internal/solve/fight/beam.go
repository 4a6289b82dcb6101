package fight

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// narrow keeps the best plans that lead to different places. On a live field it first
// keeps the best for each state of the map, since a bridge scores nothing until it is crossed.
func (s *Search) narrow() {
	// A wide beam is sorted within one frame, so plain numbers stand in for the plans: the score, then the place.
	s.ranking = s.ranking[:0]
	for i := range s.extended {
		s.ranking = append(s.ranking, -int64(s.extended[i].score)<<32|int64(i))
	}
	slices.Sort(s.ranking)
	clear(s.seen)
	s.plans = s.plans[:0]
	if s.live {
		s.keep(s.width/3, max(s.width/16, 2), func(p *plan) uint64 { return p.tiles })
		s.keep(s.width*2/3, max(s.width/64, 1), func(p *plan) uint64 { return p.blocks })
	}
	s.narrowed = s.keep(s.width, s.width, nil) || s.narrowed
	s.extended = s.extended[:0]
}

// keep fills the beam up to a size, with at most so many more plans for each
// niche, and reports whether any was left out for want of room.
func (s *Search) keep(size, each int, niche func(*plan) uint64) (full bool) {
	clear(s.niches)
	for _, rank := range s.ranking {
		p := &s.extended[uint32(rank)]
		// Until all have their orders, plans from different positions have different futures.
		key := p.hash
		if s.stage+1 < len(s.members) {
			key += uint64(p.position)
		}
		if s.seen[key] || niche != nil && s.niches[niche(p)] == each {
			continue
		}
		if len(s.plans) == size {
			return true
		}
		if s.seen[key] = true; niche != nil {
			s.niches[niche(p)]++
		}
		s.plans = append(s.plans, *p)
	}
	return false
}

// score says how good a position looks.
func (s *Search) score(f *combat.Fight) int32 {
	t, gaps := f.Tally(), 0
	attack := -100*t.FoeHP - 40*t.Monsters + 10*t.NearSpell - 2*t.Gap
	if t.StepsLeft > 0 || t.CaptainHP > 0 {
		attack /= 3 // the goal lies elsewhere
	}
	for _, w := range s.wishes {
		if gap := w.gap(f); gap > 0 {
			gaps += 8 + gap
		}
	}
	points := 90*t.PartyHP - 40*t.Wounded - 15*t.Threats - 10*t.Marked + 120*t.BoxHP - 40*gaps - 400*s.hurt(f)
	if s.unhurt {
		points -= 25*t.Threats + 25*t.Marked // each must be dealt with in the very next round
	}
	if toWin := attack - 120*t.CaptainHP - 6*t.CaptainGap - 50*t.StepsLeft; gaps == 0 {
		points += toWin + wishesMet*len(s.wishes)
	} else {
		points += toWin / 4 // winning now would be too soon
	}
	if f.Outcome() != world.Unfinished { // a win that is scored was not enough
		points -= 300
	}
	return int32(points)
}

// wishesMet outweighs all that is then left to do.
const wishesMet = 2000

// lineUps lists every marching order of so many members, as orders to hold, starting with their own.
func lineUps(members int) []world.Orders {
	all := []world.Orders{{}}
	for id := range members {
		var longer []world.Orders
		for _, orders := range all {
			for place := uint8(1); int(place) <= members; place++ {
				if !slices.ContainsFunc(orders[:id], func(o world.Order) bool { return o.Place == place }) {
					orders[id].Place = place
					longer = append(longer, orders)
				}
			}
		}
		all = longer
	}
	all[0] = world.Orders{}
	return all
}
