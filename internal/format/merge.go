package format

import (
	"cmp"
	"fmt"
	"slices"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/tws"
	"marchingorder/internal/world"
)

// Merge gives the file of replays `old` with stamped replays of the pack added.
// Each takes the place of those for its level and ruleset if it is better than them
// all, and is otherwise left out. All else in the file stays. It fails if the file is
// damaged, is for another pack, or cannot hold one of the replays.
func (m Matcher) Merge(name string, old []byte, replays []world.Replay, better func(level *world.Level, a, b *world.Replay) bool) (Output, error) {
	set, err := m.Read(name, old)
	if err != nil {
		return Output{}, err
	}
	improved := map[*world.Level][]world.Ruleset{}
	var added []world.Replay
	for i, level := range m.levelsOf(replays) {
		r := replays[i]
		if tws.Sniff(old) {
			r.Rules = r.Rules.Main()
		}
		if !slices.ContainsFunc(set.ByLevel[level], func(o world.Replay) bool { return o.Rules == r.Rules && !better(level, &r, &o) }) {
			improved[level], added = append(improved[level], r.Rules), append(added, r)
		}
	}
	if len(added) == 0 {
		return FileOutput(name, old), nil
	}
	outdone := func(level *world.Level, rules world.Ruleset) bool {
		return level != nil && slices.Contains(improved[level], rules)
	}
	out := FileOutput(name, nil)
	if tws.Sniff(old) {
		out.Files[0].Data, err = mergeTWS(name, old, m.Pack, added, outdone)
		return out, fault.In(name, err)
	}
	for i, level := range slices.Backward(m.levelsOf(set.Replays)) {
		if outdone(level, set.Replays[i].Rules) {
			set.Replays = slices.Delete(set.Replays, i, i+1)
		}
	}
	all := slices.Concat(set.Replays, added)
	slices.SortStableFunc(all, func(a, b world.Replay) int { return cmp.Compare(a.Number, b.Number) })
	out.Files[0].Data, err = leveltext.RewriteReplays(old, all, &out.Losses)
	return out, fault.In(name, err)
}

func mergeTWS(name string, old []byte, pack *world.Pack, added []world.Replay, outdone func(*world.Level, world.Ruleset) bool) ([]byte, error) {
	file, err := tws.Read(name, old)
	if err != nil {
		return nil, err
	}
	if len(file.Warnings) > 0 {
		return nil, fmt.Errorf("it is damaged, and so is left as it is: %w", file.Warnings[0])
	}
	index := indexPasswords(pack)
	file.Records = slices.DeleteFunc(file.Records, func(r tws.Record) bool { return outdone(index.find(r.Number, r.Password), file.Rules) })
	for _, r := range added {
		if r.Rules != file.Rules {
			return nil, fault.Unsupportedf("it holds replays for %s, and so cannot take one for %s", file.Rules.Title(), r.Rules.Title())
		}
		file.Records = append(file.Records, tws.Record{Number: r.Number, Password: r.Password, Replay: &r})
	}
	slices.SortStableFunc(file.Records, func(a, b tws.Record) int { return cmp.Compare(a.Number, b.Number) })
	return tws.Write(file)
}
