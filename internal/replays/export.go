package replays

import (
	"cmp"
	"errors"
	"fmt"

	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A Take is a replay, and the level that it is of.
type Take struct {
	Level  *world.Level
	Replay world.Replay
}

// Wins gives the best win of each level that has one under a ruleset.
func (s Shelf) Wins(rules world.Ruleset) (takes []Take) {
	for _, level := range s.Pack.Levels {
		if wins := s.Saves.Wins(s.slot(rules).Key(level.Digest())); len(wins) > 0 {
			takes = append(takes, Take{level, wins[0].Replay.Replay})
		}
	}
	return takes
}

// Export writes replays as one file, in the format of name's extension: .tws or
// .toml. It also says, in sentences, what that format could not hold.
func Export(name string, takes []Take) (data []byte, losses []string, err error) {
	var stamped []world.Replay
	var refusal error
	for _, t := range takes {
		if format.KindByName(name) == format.TWS {
			if t.Replay, err = play.Accepted(t.Level, &t.Replay); err != nil {
				losses, refusal = append(losses, fmt.Sprintf("Level %d is left out: %v.", t.Level.Number, err)), cmp.Or(refusal, err)
				continue
			}
		}
		stamped = append(stamped, format.Stamp(t.Level, t.Replay))
	}
	if len(stamped) == 0 {
		return nil, nil, cmp.Or(refusal, errors.New("there is no replay to export"))
	}
	out, err := format.WriteReplays(name, stamped)
	if err != nil {
		return nil, nil, err
	}
	for _, loss := range out.Losses {
		losses = append(losses, loss.String())
	}
	return out.Files[0].Data, losses, nil
}

// ExportWithLevel writes a level with a replay as its solution. It is for an ambush,
// whose encounters a file of replays could not hold.
func ExportWithLevel(t Take) ([]byte, error) {
	level := t.Level.Clone()
	level.Solutions = []world.Replay{t.Replay}
	return leveltext.WriteLevel(level)
}
