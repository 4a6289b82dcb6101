package play

import "marchingorder/internal/world"

// Lend gives a replay to be played as it is under another engine. That may take longer
// over the last move, so the replay is made to last until the player is at rest.
func Lend(level *world.Level, replay world.Replay, rules world.Ruleset) world.Replay {
	replay.Rules = rules
	p := Judge(level, &replay)
	for !p.Advance() {
		continue
	}
	if p.err != nil {
		return replay
	}
	// A command may still be held (Lynx 8.1), so rest counts only if it outlasts a tick.
	rested, end := p.run.Status().AtRest, replay.Steps+longestCoast*rules.TicksPerMove()
	for p.run.Outcome() == world.Unfinished && p.run.Fight() == nil && p.run.Steps() < min(end, world.MaxSteps) {
		p.run.Step(world.Input{})
		status := p.run.Status()
		if rested && status.AtRest && status.Outcome == world.Unfinished {
			break
		}
		rested, replay.Steps = status.AtRest, p.run.Steps()
	}
	return replay
}
