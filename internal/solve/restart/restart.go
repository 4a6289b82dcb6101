// Package restart has the arithmetic of searches that back up and try again.
package restart

import (
	"math/bits"
	"math/rand/v2"
)

// Luby gives the nth term of 1 1 2 1 1 2 4 ..., the best lengths for restarts
// when nothing is known of how long a search needs.
func Luby(n int) int {
	for n = max(n, 1); n&(n+1) != 0; {
		n -= 1<<(bits.Len(uint(n))-1) - 1
	}
	return (n + 1) / 2
}

// Scale gives a number from 1 to most, with each doubling as likely as the next.
func Scale(dice *rand.Rand, most int) int {
	most = max(most, 1)
	low := 1 << dice.IntN(bits.Len(uint(most)))
	return min(low+dice.IntN(low), most)
}
