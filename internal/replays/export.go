package replays

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A Take is a replay, and the level that it is of.
type Take struct {
	Level  *world.Level
	Replay world.Replay

	spare *world.Replay // a win to take if Replay turns out to be none
}

// Wins gives the best win of each level that has one under a ruleset.
func (s Shelf) Wins(rules world.Ruleset) (takes []Take) {
	for _, level := range s.Pack.Levels {
		switch wins := s.Saves.Contenders(s.slot(rules).Key(level.Digest())); len(wins) {
		case 1:
			takes = append(takes, Take{level, wins[0].Replay.Replay, nil})
		case 2:
			takes = append(takes, Take{level, wins[0].Replay.Replay, &wins[1].Replay.Replay})
		}
	}
	return takes
}

// An Export is replays on their way into one file. Some formats need each to be
// played, so it is made a slice at a time.
type Export struct {
	name     string
	takes    []Take
	done     int               // of the takes
	judging  *play.Playthrough // of the next, if it has a spare
	boiling  *play.Boiling     // of the next
	notation *play.Notation    // of the one take that a route holds
	stamped  []world.Replay
	losses   []string
	refusal  error // of the first take that was left out
}

// NewExport starts a file in the format of name's extension.
func NewExport(name string, takes []Take) *Export {
	e := &Export{name: name, takes: takes}
	if format.KindByName(name) == format.Route && len(takes) == 1 {
		e.notation = play.Notate(takes[0].Level, &takes[0].Replay)
	}
	return e
}

// Advance does a slice of the work, and reports whether File is ready.
func (e *Export) Advance() (done bool) {
	if e.notation != nil {
		return e.notation.Advance()
	}
	if e.done == len(e.takes) {
		return true
	}
	t := e.takes[e.done]
	if t.spare != nil {
		e.choose(&e.takes[e.done])
		return false
	}
	var err error
	if format.KindByName(e.name) == format.TWS {
		if e.boiling == nil {
			e.boiling = play.Boil(t.Level, &e.takes[e.done].Replay)
		}
		if !e.boiling.Advance() {
			return false
		}
		t.Replay, err = e.boiling.Replay()
	}
	if e.done, e.boiling = e.done+1, nil; err != nil {
		e.losses, e.refusal = append(e.losses, fmt.Sprintf("Level %d is left out: %v.", t.Level.Number, err)), cmp.Or(e.refusal, err)
	} else {
		e.stamped = append(e.stamped, format.Stamp(t.Level, t.Replay))
	}
	return false
}

// choose does a slice of the work of settling between a take's replay and its spare.
func (e *Export) choose(t *Take) {
	if e.judging == nil {
		e.judging = play.Judge(t.Level, &t.Replay)
	}
	if !e.judging.Advance() {
		return
	}
	if result, _ := e.judging.Result(); result.Outcome != world.Won {
		t.Replay = *t.spare
	}
	e.judging, t.spare = nil, nil
}

// Progress gives how much is done, from 0 to 1.
func (e *Export) Progress() float32 {
	if e.notation != nil {
		return e.notation.Progress()
	}
	done := float32(e.done)
	if e.boiling != nil {
		done += e.boiling.Progress()
	}
	return done / float32(max(len(e.takes), 1))
}

// File gives the file, and says in sentences what its format could not hold.
func (e *Export) File() (data []byte, losses []string, err error) {
	out, err := e.output()
	if err != nil {
		return nil, nil, err
	}
	losses = slices.Clone(e.losses)
	for _, loss := range out.Losses {
		losses = append(losses, loss.String())
	}
	return out.Files[0].Data, losses, nil
}

func (e *Export) output() (format.Output, error) {
	if e.notation != nil {
		route, change, err := e.notation.Route()
		if err != nil {
			return format.Output{}, err
		}
		out, err := format.WriteRoute(e.name, route, &e.takes[0].Replay)
		out.Losses.Add(0, change)
		return out, err
	}
	if len(e.stamped) == 0 {
		return format.Output{}, cmp.Or(e.refusal, errors.New("there is no replay to export"))
	}
	return format.WriteReplays(e.name, e.stamped)
}

// ExportWithLevel writes a level with a replay as its solution. It is for an ambush,
// whose encounters a file of replays could not hold.
func ExportWithLevel(t Take) ([]byte, error) {
	level := t.Level.Clone()
	level.Solutions = []world.Replay{t.Replay}
	return leveltext.WriteLevel(level)
}
