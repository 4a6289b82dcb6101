package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/tws"
	"marchingorder/internal/world"
)

// Stamp gives the replay with all that a file may need to find its level again.
func Stamp(level *world.Level, replay world.Replay) world.Replay {
	replay.Number, replay.Password, replay.Level = level.Number, level.Password, level.Digest()
	if !replay.Rules.Traits().Sequel {
		replay.Password = dat.Password(level)
	}
	return replay
}

// WriteReplays encodes stamped replays as one file, a .tws or a .toml. A TWS
// file takes the ruleset of the first replay that is not for Steam, and the first
// replay of each level, so put the best first. Its replays
// must hold only accepted commands (Formats 5.2), and it also keeps the
// passwords of the levels reached.
func WriteReplays(name string, replays []world.Replay, reached ...*world.Level) (Output, error) {
	out := FileOutput(name, nil)
	var data []byte
	var err error
	switch KindByName(name) {
	case TWS:
		data, err = out.writeTWS(baseName(name), replays, reached)
	case TextLevel:
		data, err = leveltext.WriteReplays(replays)
		for _, level := range unsolved(reached, replays) {
			out.Losses.Add(level.Number, "The passwords of levels with no replay are dropped")
		}
	default:
		err = fault.Unsupportedf("replays can be written as .tws or .toml, and one as a .json or .route")
	}
	if err != nil {
		return Output{}, fault.In(name, err)
	}
	out.Files[0].Data = data
	return out, nil
}

func unsolved(reached []*world.Level, replays []world.Replay) []*world.Level {
	solved := map[int]bool{}
	for _, r := range replays {
		solved[r.Number] = true
	}
	return slices.DeleteFunc(slices.Clone(reached), func(l *world.Level) bool { return solved[l.Number] })
}

func (out *Output) writeTWS(name string, replays []world.Replay, reached []*world.Level) ([]byte, error) {
	first := slices.IndexFunc(replays, func(r world.Replay) bool { return !r.Rules.Traits().Sequel })
	if first < 0 {
		return nil, fault.Unsupportedf("a TWS file holds replays for MS or Lynx, and there are none")
	}
	file := tws.File{Rules: replays[first].Rules.Main()}
	// Tile World 1.3 refuses a file with the wrong set name, and takes one with
	// none, so it is given only where the file's own name settles it (Formats 4.1).
	if set := stem(name); strings.HasSuffix(strings.ToLower(set), ".dac") {
		file.SetName = set
	}
	var kept []world.Replay
	written := map[int]bool{}
	var firstRefusal error
	for _, r := range replays {
		record := tws.Record{Number: r.Number, Password: r.Password, Replay: &r}
		err := tws.Check(record)
		if r.Rules.Main() != file.Rules {
			out.Losses.Add(r.Number, fmt.Sprintf("A TWS file has one ruleset, here %s, so replays for %s are left out", file.Rules.Title(), r.Rules.Title()))
			continue
		} else if err != nil {
			out.Losses.Add(r.Number, "A replay is left out because "+err.Error())
			firstRefusal = cmp.Or[error](firstRefusal, fault.Unsupportedf("it cannot hold the replay of level %d, because %w", r.Number, err))
			continue
		}
		if written[r.Number] {
			out.Losses.Add(r.Number, "A TWS file has one replay for each level, so all but the best are left out")
			continue
		}
		written[r.Number] = true
		out.Losses.AddIf(r.Rules != r.Rules.Main(), r.Number, "Replays for Original Lynx are marked as plain Lynx")
		out.Losses.AddIf(r.Aided, r.Number, "The mark that says a replay was aided is dropped")
		file.Records, kept = append(file.Records, record), append(kept, r)
	}
	if len(kept) == 0 {
		return nil, firstRefusal
	}
	for _, level := range unsolved(reached, kept) {
		if record := (tws.Record{Number: level.Number, Password: dat.Password(level)}); tws.Check(record) == nil {
			file.Records = append(file.Records, record)
		}
	}
	slices.SortStableFunc(file.Records, func(a, b tws.Record) int { return cmp.Compare(a.Number, b.Number) })
	return tws.Write(&file)
}
