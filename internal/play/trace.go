package play

import (
	"fmt"
	"io"

	"marchingorder/internal/world"
)

// Trace plays a replay and writes what changes on each tick, in the trace format
// of its ruleset (docs/formats/traces.md). The rounds of fights are not shown.
// A level that the ruleset refuses has a trace too, and its error is returned.
func Trace(out io.Writer, level *world.Level, replay *world.Replay) (Result, error) {
	var text []byte
	if !replay.Rules.Traits().Sequel {
		text = fmt.Appendf(text, "level %d\n", level.Number)
	}
	run, refusal := startReplay(level, replay)
	if refusal != nil {
		fmt.Fprintf(out, "%send invalid 0\n", text)
		return Result{}, refusal
	}
	tracer := run.world.Trace()
	text = tracer.Start(text)
	for tape := NewTape(replay); tape.More() && run.Outcome() == world.Unfinished; {
		in, fighting := tape.Next(), run.fight != nil
		if run.Step(in); !fighting {
			text = tracer.Tick(text, in)
		}
		if err := run.overworked(); err != nil {
			return Result{}, err
		}
		if len(text) > 1<<16 {
			if _, err := out.Write(text); err != nil {
				return Result{}, err
			}
			text = text[:0]
		}
	}
	result := run.Result()
	text = fmt.Appendf(text, "end %v %d", result.Outcome, result.Ticks)
	if replay.Rules.Traits().Sequel {
		text = fmt.Appendf(text, " %v %d", result.Player, result.ChipsLeft)
	}
	_, err := out.Write(append(text, '\n'))
	return result, err
}
