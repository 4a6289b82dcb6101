package realtime

import (
	"time"

	"marchingorder/internal/world"
)

// A Speed is a power of two: 0 is normal, and below it is slow motion.
type Speed int

// The slowest and fastest speeds.
const (
	Slowest Speed = -3
	Fastest Speed = 3
)

// Slower gives half the speed, if there is one.
func (s Speed) Slower() Speed { return max(s-1, Slowest) }

// Faster gives twice the speed, if there is one.
func (s Speed) Faster() Speed { return min(s+1, Fastest) }

func (s Speed) String() string {
	return [...]string{"1/8×", "1/4×", "1/2×", "1×", "2×", "4×", "8×"}[s-Slowest]
}

// A Clock shares a ruleset's ticks out among updates, with no drift.
type Clock struct {
	Speed Speed
	// Times, if above 0, multiplies the speed, as a pack's script may ask.
	Times int

	due    int // progress towards the next tick
	period int // what due must reach
	primed bool
}

// Prime makes the next update play one tick, so that a first move is not late.
func (c *Clock) Prime() { c.due, c.primed = 0, true }

// Ticks gives the number of ticks that fall in this update. Hurrying is at least four times normal speed.
func (c *Clock) Ticks(rules world.Ruleset, hurry bool) int {
	const updatesPerSecond, hurried = 60, 2
	c.period = updatesPerSecond * int(rules.Second()/time.Millisecond) << -Slowest
	if c.primed {
		c.primed = false
		return 1
	}
	speed := c.Speed
	if hurry {
		speed = max(speed+1, hurried)
	}
	c.due += max(c.Times, 1) * rules.TicksPerSecond() * 1000 << (speed - Slowest)
	ticks := c.due / c.period
	c.due %= c.period
	return ticks
}

// Alpha gives how much of the next tick has gone, from 0 to 1.
func (c *Clock) Alpha() float32 { return float32(c.due) / float32(max(1, c.period)) }
