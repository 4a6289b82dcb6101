// Package follow searches near a known win, which is far cheaper than searching
// from nothing.
//
// The win is first read into a guide: the cells that the player stopped in, and
// what was done there, with no timing. A sweep then leads a real run from one of
// those stops to the next, finding its own waits and dodges. An [Adapter] uses
// sweeps to win under another ruleset or from another position, and an [Improver]
// to win sooner.
//
// Time is counted here in beats, the twentieths of a second at which every
// ruleset reads the keys.
package follow

import "marchingorder/internal/world"

const (
	beatsPerSecond = 20
	beatsPerMove   = 4
)

func ticksPerBeat(rules world.Ruleset) int { return rules.TicksPerSecond() / beatsPerSecond }
