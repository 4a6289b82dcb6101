package tour

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A Band is who is on Tour, and what they have.
type Band struct {
	world.Band
	Hearts, MostHearts []int // for each member
	Boots              []world.Kind
}

func (b Band) clone() Band {
	b.Members, b.Skills, b.Boots = slices.Clone(b.Members), slices.Clone(b.Skills), slices.Clone(b.Boots)
	b.Hearts, b.MostHearts = slices.Clone(b.Hearts), slices.Clone(b.MostHearts)
	return b
}

// A GainKind is one of the sorts of thing that the band can gain between fights.
type GainKind uint8

// The kinds of gain.
const (
	GainMember GainKind = iota
	GainSkill           // the Member's second
	GainHeart           // for the Member
	GainBoots
)

// A Gain is something that the band is offered between fights.
type Gain struct {
	Kind   GainKind
	Member world.Member
	Boots  world.Kind
}

// mostHearts is as many as gains can give a member.
const mostHearts = 5

var bootsTexts = map[world.Kind][2]string{
	world.Flippers:     {"Flippers", "The whole band can swim."},
	world.FireBoots:    {"Fire boots", "Fire and flame do not hurt the band."},
	world.Skates:       {"Skates", "The band keeps its feet on ice."},
	world.SuctionBoots: {"Suction boots", "Force floors do not carry the band."},
}

// Describe gives a name and a sentence for the player.
func (g Gain) Describe() (title, text string) {
	first, second := g.Member.Row().First.Row(), g.Member.Row().Second.Row()
	switch g.Kind {
	case GainMember:
		return "The " + g.Member.String(), first.Title + ": " + first.Text
	case GainSkill:
		return fmt.Sprint(second.Title, " for the ", g.Member), second.Text
	case GainHeart:
		return fmt.Sprint("A heart for the ", g.Member), "It has one more for good, and the whole band's wounds are healed."
	}
	return bootsTexts[g.Boots][0], bootsTexts[g.Boots][1]
}

// String gives the name under which the gain is saved.
func (g Gain) String() string {
	return [...]string{
		GainMember: g.Member.String(), GainSkill: g.Member.Row().Second.String(), GainHeart: g.Member.String() + "-heart", GainBoots: g.Boots.String(),
	}[g.Kind]
}

func allGains() (gains []Gain) {
	for m := range world.NumMembers {
		gains = append(gains, Gain{Kind: GainMember, Member: m}, Gain{Kind: GainSkill, Member: m}, Gain{Kind: GainHeart, Member: m})
	}
	for boots := world.Flippers; boots.IsBoots(); boots++ {
		gains = append(gains, Gain{Kind: GainBoots, Boots: boots})
	}
	return gains
}

func parseGain(name string) (Gain, error) {
	for _, g := range allGains() {
		if strings.EqualFold(name, g.String()) {
			return g, nil
		}
	}
	return Gain{}, fmt.Errorf("there is no gain called %.40q", name)
}

// canTake reports whether a gain would add anything.
func (b Band) canTake(g Gain) bool {
	i := slices.Index(b.Members, g.Member)
	switch g.Kind {
	case GainMember:
		return i < 0
	case GainSkill:
		return i >= 0 && !slices.Contains(b.Skills, g.Member.Row().Second)
	case GainHeart:
		return i >= 0 && b.MostHearts[i] < mostHearts
	}
	return !slices.Contains(b.Boots, g.Boots)
}

// with gives the band that has taken a gain, which it must be able to.
func (b Band) with(g Gain, grade Grade) Band {
	b = b.clone()
	switch g.Kind {
	case GainMember:
		b.Members, b.Hearts, b.MostHearts = append(b.Members, g.Member), append(b.Hearts, grade.hearts()), append(b.MostHearts, grade.hearts())
	case GainSkill:
		b.Skills = append(b.Skills, g.Member.Row().Second)
	case GainHeart:
		b.MostHearts[slices.Index(b.Members, g.Member)]++
		copy(b.Hearts, b.MostHearts)
	case GainBoots:
		b.Boots = append(b.Boots, g.Boots)
	}
	return b
}

// after gives the band that has won the fight at that stop.
func (b Band) after(end *combat.Fight, stop int, grade Grade) Band {
	b = b.clone()
	for i := range b.Hearts {
		if a := end.Fighter(i); !a.SitsOut {
			b.Hearts[i] = a.HP
		}
		if IsBoss(stop) {
			b.Hearts[i] = min(b.Hearts[i]+grade.healing(), b.MostHearts[i])
		}
	}
	return b
}

// startingBand is the leader, and one who can hurt a monster from afar.
func startingBand(seed Seed) []world.Member {
	return []world.Member{world.Leader, pick(seed.dice(bandStream), []world.Member{world.Archer, world.Archer, world.Mage})}
}

// gainsFor gives those on offer before a stop: each of another kind, while there are kinds enough.
// They do not depend on the band's wounds, so the rooms that follow can be prepared during the fight before.
func gainsFor(seed Seed, stop int, band Band, grade Grade) []Gain {
	d := seed.dice(gainStream, stop)
	possible := slices.DeleteFunc(shuffled(d, allGains()), func(g Gain) bool {
		return !band.canTake(g) || g.Kind == GainMember && len(band.Members) >= 3+ActOf(stop) || // one newcomer to an act
			g.Kind == GainBoots && !slices.ContainsFunc(families, func(f family) bool { return f.boots == g.Boots && f.fromAct <= ActOf(stop) })
	})
	var offered, spare []Gain
	for _, g := range possible {
		if slices.ContainsFunc(offered, func(o Gain) bool { return o.Kind == g.Kind }) {
			spare = append(spare, g)
		} else {
			offered = append(offered, g)
		}
	}
	offered = append(offered, spare...)
	offered = offered[:min(len(offered), grade.gains())]
	slices.SortStableFunc(offered, func(a, b Gain) int { return int(a.Kind) - int(b.Kind) })
	return offered
}
