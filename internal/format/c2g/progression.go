package c2g

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/world"
)

// A scripted is a world.Progression: a pack's scripts, and the levels that they name.
type scripted struct {
	scripts map[string]*script
	byLine  map[place]*world.Level
	byPath  map[string]*world.Level
	listed  map[*world.Level]state
	highest int32 // of the levels' numbers
}

// A place is a line of a script.
type place struct {
	script *script
	line   int
}

func (s state) place() place { return place{s.script, s.line} }

func newScripted() *scripted {
	return &scripted{
		scripts: map[string]*script{}, byLine: map[place]*world.Level{},
		byPath: map[string]*world.Level{}, listed: map[*world.Level]state{},
	}
}

func (r *scripted) add(level *world.Level, s state) {
	r.byLine[s.place()], r.listed[level] = level, s
	if r.byPath[s.level] == nil {
		r.byPath[s.level] = level
	}
	r.highest = max(r.highest, s.vars[varLevel])
}

func (r *scripted) At(level *world.Level) world.Stop {
	s, ok := r.listed[level]
	if !ok {
		return world.Stop{}
	}
	return r.stop(s, level.Prologue)
}

func (r *scripted) Resume(bookmark string) (world.Stop, error) {
	s, err := r.parseBookmark(bookmark)
	if err != nil {
		return world.Stop{}, err
	}
	return r.stop(s, nil), nil
}

func (r *scripted) Next(bookmark string, result world.Status) (world.Stop, error) {
	s, err := r.parseBookmark(bookmark)
	if err != nil {
		return world.Stop{}, err
	}
	m := machine{state: s, load: r.load}
	m.finish(result)
	pages, reached, err := m.run()
	switch {
	case err != nil:
		return world.Stop{}, fault.In(m.script.path, fmt.Errorf("line %d: %w", m.line+1, err))
	case !reached:
		return world.Stop{Pages: pages}, nil
	}
	return r.stop(m.state, pages), nil
}

func (r *scripted) load(path string) (*script, error) {
	if s, ok := r.scripts[path]; ok {
		return s, nil
	}
	return nil, notListed(path)
}

func notListed(path string) error {
	return fault.In(path, fault.Errorf(fault.Missing, "it was not found when the pack was opened"))
}

func (r *scripted) stop(s state, pages []string) world.Stop {
	level := r.byLine[s.place()]
	if r.listed[level].level != s.level {
		level = r.byPath[s.level]
	}
	if level == nil {
		level = absent(s, notListed(s.level))
	}
	return world.Stop{Pages: pages, Level: level, Number: int(s.vars[varLevel]), Carry: s.carry(), Manner: s.manner(), Bookmark: s.bookmark()}
}

// tools is in the order of the numbers by which scripts name them (Steam 35.1).
var tools = [...]world.Kind{
	world.Floor, world.SuctionBoots, world.Skates, world.FireBoots, world.Flippers, world.Dynamite, world.Helmet,
	world.HikingBoots, world.LightningBolt, world.BowlingBall, world.TeleportYellow, world.RailroadSign,
	world.SteelFoil, world.SecretEye, world.Bribe, world.SpeedBoots, world.Hook,
}

// carry gives what the script changes at the start of its level (C2G 11.3).
func (s state) carry() world.Carry {
	flags := s.vars[varFlags]
	c := world.Carry{Player: int(max(s.vars[varEnter], 0)), NoBonus: flags&flagNoBonus != 0}
	if flags&flagKeepTime != 0 {
		const longest = 0xFFFF // that a level can state for itself
		c.KeepTime, c.Seconds = true, int(min(max(s.vars[varTimeLeft], 0), longest))
	}
	if c.KeepInventory = flags&flagKeepTools != 0; c.KeepInventory {
		for i := range c.Inventory.Keys {
			c.Inventory.Keys[i] = int16(byte(s.vars[varKeys] >> (8 * i)))
			c.Inventory.Tools[i] = tools[int(byte(s.vars[varTools]>>(8*i)))%len(tools)]
		}
	}
	return c
}

func (s state) manner() world.Manner {
	const fastest = 8
	flags := s.vars[varFlags]
	return world.Manner{
		Speed:    int(min(max(s.vars[varSpeed], 0), fastest)),
		Continue: flags&flagContinue != 0, Replay: flags&flagReplay != 0, Silent: flags&flagSilent != 0,
	}
}

// finish moves on from a level that was won, or else skipped (C2G 11.4).
func (s *state) finish(result world.Status) {
	v := &s.vars
	v[varExit], v[varGender], v[varKeys], v[varTools], v[varTimeLeft] = 0, 0, 0, 0, 0
	if result.Outcome == world.Won {
		v[varExit], v[varGender], v[varTimeLeft] = int32(result.ExitNumber), male, int32(result.SecondsLeft)
		if result.Exited == world.Melinda {
			v[varGender] = female
		}
		for i, count := range result.Inventory.Keys {
			v[varKeys] |= int32(byte(count)) << (8 * i)
			v[varTools] |= int32(max(slices.Index(tools[:], result.Inventory.Tools[i]), 0)) << (8 * i)
		}
		v[varScore] += int32(result.Score(int(v[varLevel])))
		s.seed += int32(result.Ticks) // so that rand differs between players, with no clock
	}
	v[varLevel]++
	s.line++
}

// bookmarkHead is a bookmark's version, and all of it but the variables.
const bookmarkHead = "c2g1 %q %d %q %q %t %d"

func (s state) bookmark() string {
	text := fmt.Appendf(nil, bookmarkHead, s.script.path, s.line, s.folder, s.level, s.cc1Boots, s.seed)
	for _, v := range s.vars {
		text = fmt.Appendf(text, " %d", v)
	}
	return string(text)
}

func (r *scripted) parseBookmark(bookmark string) (state, error) {
	var s state
	var path string
	fields := []any{&path, &s.line, &s.folder, &s.level, &s.cc1Boots, &s.seed}
	for i := range s.vars {
		fields = append(fields, &s.vars[i])
	}
	_, err := fmt.Sscanf(bookmark, bookmarkHead+strings.Repeat(" %d", len(s.vars)), fields...)
	if s.script = r.scripts[path]; err != nil || s.script == nil || s.line < 0 || s.line >= len(s.script.lines) {
		return state{}, fault.Malformedf("the saved place does not fit this pack's script")
	}
	return s, nil
}
