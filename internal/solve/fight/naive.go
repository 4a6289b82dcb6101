package fight

import (
	"math"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// StillWins reports whether holding still wins.
func StillWins(f *combat.Fight) bool {
	return playOut(f, func(*combat.Fight) world.Orders { return world.Orders{} }).Outcome() == world.Won
}

// GreedyWins reports whether choosing the best-looking single round each time wins.
func GreedyWins(f *combat.Fight) bool { return playOut(f, Greedy).Outcome() == world.Won }

// Hasty is Greedy for a player who thinks of about two members at a time. It tries a few hundred sets at most.
func Hasty(f *combat.Fight) world.Orders { return bestLooking(f, 120) }

// playOut gives the end of the fight for a player who gives those orders.
func playOut(start *combat.Fight, player func(*combat.Fight) world.Orders) *combat.Fight {
	f := start.Clone()
	for f.Outcome() == world.Unfinished {
		f.Play(player(f), nil)
	}
	return f
}

// randomOrders gives each member any of its nine orders, with either skill that it may use.
func randomOrders(f *combat.Fight, dice *world.Random) (orders world.Orders) {
	for member := range f.PartySize() {
		draw, skills := int(dice.Draw()>>16), f.Skills(member)
		if n := draw % 9; n < 4 {
			orders[member] = world.Order{Act: world.Move, Dir: world.Compass()[n]}
		} else if n < 8 {
			orders[member] = world.Order{Act: skills[draw/9%len(skills)], Dir: world.Compass()[n-4]}
		}
	}
	return orders
}

// mostSets is how many sets of orders Greedy tries together. Four members with one skill each have fewer.
const mostSets = 7000

// Greedy tries every set of orders, and picks the one whose preview looks best: the most
// damage dealt for the least taken, and then the nearest to a monster. A band with too
// many sets to try chooses in groups, each knowing the orders of those before.
func Greedy(f *combat.Fight) world.Orders { return bestLooking(f, mostSets) }

func bestLooking(f *combat.Fight, together int) (best world.Orders) {
	var after combat.Fight
	bestLook := math.MinInt
	for first := 0; first < f.PartySize(); {
		var choices [][]world.Order
		sets := 1
		for member := first; member < f.PartySize(); member++ {
			own := f.Choices(member, nil)
			if member > first && sets*len(own) > together {
				break
			}
			choices, sets = append(choices, own), sets*len(own)
		}
		for set := range sets {
			orders := best
			for i, own := range choices {
				orders[first+i], set = own[set%len(own)], set/len(own)
			}
			after.CopyFrom(f)
			if after.Resolve(orders, nil); after.Outcome() == world.Won {
				return orders
			}
			if look := glance(after.Tally()); after.Outcome() != world.Lost && look > bestLook {
				best, bestLook = orders, look
			}
		}
		first += len(choices)
	}
	return best
}

func glance(t combat.Tally) int {
	return 1000*(t.PartyHP+t.BoxHP-t.FoeHP-t.CaptainHP) - 200*t.Monsters - 600*t.StepsLeft - t.Gap
}
