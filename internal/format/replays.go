package format

import (
	"slices"

	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/tws"
	"marchingorder/internal/world"
)

// A ReplaySet is a file of replays, matched to the levels of a pack.
type ReplaySet struct {
	// Rules is the file's ruleset, or AnyRules if its replays are for several.
	Rules world.Ruleset
	// Replays holds them all in the file's order, matched or not.
	Replays []world.Replay
	// ByLevel holds at most one replay for each level and ruleset.
	ByLevel map[*world.Level][]world.Replay
	// Passwords holds the levels that a TWS file says were reached, solved or not.
	Passwords map[*world.Level]string
	// Warnings tell of damaged records, and of those that are for no level of the pack.
	Warnings []error
}

// ReadReplays reads a file of replays, and finds each its level in pack, which may be nil.
func ReadReplays(name string, data []byte, pack *world.Pack) (ReplaySet, error) {
	set := ReplaySet{ByLevel: map[*world.Level][]world.Replay{}, Passwords: map[*world.Level]string{}}
	var err error
	switch kind := kindOf(name, data); {
	case len(data) == 0:
		err = fault.Malformedf("the file is empty")
	case kind == TWS:
		err = set.readTWS(name, data, pack)
	case kind == Unknown:
		err = fault.Malformedf("not a file of replays: the game reads TWS and its own TOML files")
	default:
		err = fault.Unsupportedf("it is %v, not a file of replays", kind)
	}
	if err != nil {
		return ReplaySet{}, fault.In(name, err)
	}
	return set, nil
}

// keep files a replay under its level, in place of an earlier one for the same ruleset.
func (set *ReplaySet) keep(level *world.Level, replay world.Replay) {
	others := slices.DeleteFunc(set.ByLevel[level], func(r world.Replay) bool { return r.Rules == replay.Rules })
	set.ByLevel[level] = append(others, replay)
}

func (set *ReplaySet) readTWS(name string, data []byte, pack *world.Pack) error {
	file, err := tws.Read(name, data)
	if err != nil {
		return err
	}
	if len(file.Records) == 0 && len(file.Warnings) > 0 {
		return file.Warnings[0]
	}
	set.Rules, set.Warnings = file.Rules, file.Warnings
	for _, record := range file.Records {
		if record.Replay != nil {
			set.Replays = append(set.Replays, *record.Replay)
		}
	}
	if pack == nil {
		return nil
	}
	index := indexPasswords(pack)
	for _, record := range file.Records {
		level := index.find(record.Number, record.Password)
		if level == nil {
			unmatched := fault.Errorf(fault.Missing, "no one level of %s has the password %q", pack.Title, record.Password)
			set.Warnings = append(set.Warnings, fault.InLevel(name, record.Number, unmatched))
			continue
		}
		set.Passwords[level] = record.Password
		if record.Replay != nil {
			set.keep(level, *record.Replay)
		}
	}
	return nil
}

// A passwordIndex finds levels as a TWS file names them (Formats 4.5). A key
// that several levels share has the value nil.
type passwordIndex map[passwordKey]*world.Level

type passwordKey struct {
	number   int // or anyNumber
	password string
}

const anyNumber = -1

func indexPasswords(pack *world.Pack) passwordIndex {
	index := passwordIndex{}
	for _, level := range pack.Levels {
		// A level whose password does not fit a TWS file is known by either.
		for _, password := range slices.Compact([]string{level.Password, dat.Password(level)}) {
			for _, key := range [...]passwordKey{{level.Number, password}, {anyNumber, password}} {
				if _, shared := index[key]; shared {
					index[key] = nil
				} else {
					index[key] = level
				}
			}
		}
	}
	return index
}

func (index passwordIndex) find(number int, password string) *world.Level {
	if level := index[passwordKey{number, password}]; level != nil || password == "" {
		return level
	}
	return index[passwordKey{anyNumber, password}]
}
