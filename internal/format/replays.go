package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/format/tws"
	"marchingorder/internal/world"
)

// A ReplaySet is a file of replays, matched to the levels of a pack.
type ReplaySet struct {
	// Rules is the file's ruleset, or AnyRules if its replays are for several.
	Rules world.Ruleset
	// Replays holds them all in the file's order, matched or not.
	Replays []world.Replay
	// ByLevel holds each level's, in the file's order. There may be several for one ruleset.
	ByLevel map[*world.Level][]world.Replay
	// Passwords holds the levels that a TWS file says were reached, solved or not.
	Passwords map[*world.Level]string
	// Route is what a route file holds in place of replays. Playing it on
	// RouteLevel makes one (play.Follow).
	Route      *routefile.Route
	RouteLevel *world.Level
	// Warnings tell of damaged records, and of those that are for no level of the pack.
	Warnings []error
}

// ErrOtherPack is the error for a file of replays that are all for some other pack.
var ErrOtherPack = errors.New("none of its replays is for a level")

// A Matcher finds the levels of a file's replays.
type Matcher struct {
	Pack *world.Pack // if nil, none is matched
	// Level, if not 0, is the number of the level that a route is for, whatever the route says.
	Level int
	// Wins, if set, plays a replay that has only its number in common with a level.
	// If it wins, it was made before the level was last edited.
	Wins func(*world.Level, *world.Replay) bool
}

// ReadReplays reads a file of replays, and finds each its level in pack, which may be nil.
func ReadReplays(name string, data []byte, pack *world.Pack) (ReplaySet, error) {
	return Matcher{Pack: pack}.Read(name, data)
}

// Read is ReadReplays.
func (m Matcher) Read(name string, data []byte) (ReplaySet, error) {
	set := ReplaySet{ByLevel: map[*world.Level][]world.Replay{}, Passwords: map[*world.Level]string{}}
	var err error
	switch kind := kindOf(name, data); {
	case len(data) == 0:
		err = fault.Malformedf("the file is empty")
	case kind == TWS:
		err = set.readTWS(name, data, m.Pack)
	case kind == TextReplays, kind == TextLevel && Sniff(data) == Unknown:
		err = set.readText(name, data, m)
	case kind == Route:
		err = set.readRoute(data, m)
	case kind == Unknown:
		err = fault.Malformedf("not a file of replays: the game reads TWS, SuperCC's and NotCC's routes, and its own TOML files")
	default:
		err = fault.Unsupportedf("it is %v, not a file of replays", kind)
	}
	if err == nil && m.Pack != nil && len(set.ByLevel) == 0 && len(set.Replays) > 0 {
		err = &fault.Error{Kind: fault.Missing, Err: fmt.Errorf("%w of %s", ErrOtherPack, m.Pack.Title)}
	}
	if err != nil {
		return ReplaySet{}, fault.In(name, err)
	}
	return set, nil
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
			set.ByLevel[level] = append(set.ByLevel[level], *record.Replay)
		}
	}
	return nil
}

func (set *ReplaySet) readText(name string, data []byte, m Matcher) (err error) {
	if set.Replays, err = leveltext.ReadReplays(name, data); err != nil || len(set.Replays) == 0 {
		return err
	}
	if first := set.Replays[0].Rules; !slices.ContainsFunc(set.Replays, func(r world.Replay) bool { return r.Rules != first }) {
		set.Rules = first
	}
	if m.Pack == nil {
		return nil
	}
	for i, level := range m.levelsOf(set.Replays) {
		if replay := set.Replays[i]; level != nil {
			set.ByLevel[level] = append(set.ByLevel[level], replay)
		} else {
			set.Warnings = append(set.Warnings, fault.InLevel(name, replay.Number, fault.Errorf(fault.Missing, "%s has no such level", m.Pack.Title)))
		}
	}
	return nil
}

// levelsOf finds each text replay's level, or nil, by the surest thing that it
// states: the level's digest, then its password, then its number. A number does not
// count against the other two, unless most of the file is surely for this pack.
func (m Matcher) levelsOf(replays []world.Replay) []*world.Level {
	type key struct {
		number int
		digest world.Digest
	}
	index := map[key]*world.Level{}
	for _, level := range slices.Backward(m.Pack.Levels) { // so that the first of a kind stays
		digest := level.Digest()
		index[key{level.Number, digest}], index[key{anyNumber, digest}], index[key{number: level.Number}] = level, level, level
	}
	if len(m.Pack.Levels) == 1 {
		index[key{}] = m.Pack.Levels[0]
	}
	passwords := indexPasswords(m.Pack)
	levels, sure := make([]*world.Level, len(replays)), 0
	for i, r := range replays {
		if r.Level != "" {
			levels[i] = cmp.Or(index[key{r.Number, r.Level}], index[key{anyNumber, r.Level}])
		}
		if levels[i] == nil && r.Password != "" {
			levels[i] = passwords.find(r.Number, r.Password)
		}
		if levels[i] != nil {
			sure++
		}
	}
	for i, r := range replays {
		level := index[key{number: r.Number}]
		if levels[i] != nil || level == nil {
			continue
		}
		if r.Level == "" && r.Password == "" || 2*sure >= len(replays) || m.Wins != nil && level.Problem == nil && m.Wins(level, &r) {
			levels[i] = level
		}
	}
	return levels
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
