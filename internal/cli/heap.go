package cli

import "runtime/debug"

// usualRoom is the heap that the program tries to keep within, so that it fits a
// machine or a container with 1 GB.
const usualRoom = 768 << 20

// limitHeap has the collector work harder as the heap nears the size wanted, or
// the most that the system allows, and gives that size.
func limitHeap(wanted int) int {
	if room, capped := addressRoom(); capped {
		wanted = min(wanted, room)
	}
	debug.SetMemoryLimit(int64(wanted))
	return wanted
}

// collectLate lets a run of some milliseconds finish without one collection.
func collectLate() { debug.SetGCPercent(400) }
