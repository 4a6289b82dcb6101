package play

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// An inputLog has an input for each step. It stores no Keep, so the millions of steps
// that a few bytes of replay can ask for take no memory.
type inputLog struct {
	given []world.TimedInput
	steps int
}

func (l *inputLog) add(in world.Input) {
	if in.Kind != world.Keep {
		l.given = append(l.given, world.TimedInput{Step: int32(l.steps), Input: in})
	}
	l.steps++
}

func (l inputLog) find(step int) (index int, found bool) {
	return slices.BinarySearchFunc(l.given, step, func(in world.TimedInput, step int) int { return int(in.Step) - step })
}

func (l inputLog) at(step int) world.Input {
	if i, found := l.find(step); found {
		return l.given[i].Input
	}
	return world.Input{}
}

// upTo gives the log of the steps before one. It shares this one's memory.
func (l inputLog) upTo(step int) inputLog {
	i, _ := l.find(step)
	return inputLog{l.given[:i], step}
}

// replay leaves out the inputs that change nothing.
func (l inputLog) replay(level *world.Level, rules world.Ruleset, setup world.Setup) world.Replay {
	replay := world.Replay{
		Rules: rules, Setup: setup, Steps: l.steps,
		Number: level.Number, Password: level.Password, Level: level.Digest(),
	}
	nothing := world.Pressing(0)
	held := nothing
	for _, timed := range l.given {
		// The classic rules use up a command, so giving it again is not idle.
		switch in := timed.Input; {
		case in == held && (in == nothing || rules.Traits().HeldControls):
			continue
		case in.Kind == world.Round:
			replay.FightRules = combat.RulesVersion
		default:
			held = in
		}
		replay.Inputs = append(replay.Inputs, timed)
	}
	return replay
}

// Record makes a replay of one input for each step, leaving out those that change nothing.
func Record(level *world.Level, rules world.Ruleset, setup world.Setup, inputs []world.Input) world.Replay {
	var log inputLog
	for _, in := range inputs {
		log.add(in)
	}
	return log.replay(level, rules, setup)
}
