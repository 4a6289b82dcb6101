package format

import (
	"cmp"
	"slices"

	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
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
	case kind == TextReplays, kind == TextLevel && Sniff(data) == Unknown:
		err = set.readText(name, data, pack)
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

func (set *ReplaySet) readText(name string, data []byte, pack *world.Pack) (err error) {
	if set.Replays, err = leveltext.ReadReplays(name, data); err != nil || len(set.Replays) == 0 {
		return err
	}
	if first := set.Replays[0].Rules; !slices.ContainsFunc(set.Replays, func(r world.Replay) bool { return r.Rules != first }) {
		set.Rules = first
	}
	if pack == nil {
		return nil
	}
	find := textMatcher(pack)
	for _, replay := range set.Replays {
		if level := find(replay); level != nil {
			set.keep(level, replay)
		} else {
			set.Warnings = append(set.Warnings, fault.InLevel(name, replay.Number, fault.Errorf(fault.Missing, "%s has no such level", pack.Title)))
		}
	}
	return nil
}

// textMatcher finds a text replay's level by the surest thing that it states:
// the level's digest, then its password, then its number.
func textMatcher(pack *world.Pack) func(world.Replay) *world.Level {
	type key struct {
		number int
		digest world.Digest
	}
	index := map[key]*world.Level{}
	for _, level := range slices.Backward(pack.Levels) { // so that the first of a kind stays
		digest := level.Digest()
		index[key{level.Number, digest}], index[key{anyNumber, digest}], index[key{number: level.Number}] = level, level, level
	}
	passwords := indexPasswords(pack)
	return func(r world.Replay) *world.Level {
		var byDigest *world.Level
		if r.Level != "" {
			byDigest = cmp.Or(index[key{r.Number, r.Level}], index[key{anyNumber, r.Level}])
		}
		if r.Number == 0 && r.Level == "" && len(pack.Levels) == 1 {
			return pack.Levels[0]
		}
		return cmp.Or(byDigest, passwords.find(r.Number, r.Password), index[key{number: r.Number}])
	}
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
