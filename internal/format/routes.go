package format

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/world"
)

// ErrWhichLevel is the error for a route that does not name its level, where there are several.
var ErrWhichLevel = errors.New("the route does not say which level it is for")

func (set *ReplaySet) readRoute(data []byte, m Matcher) (err error) {
	if set.Route, err = routefile.Read(data); err != nil {
		return err
	}
	set.Rules = set.Route.Rules
	if m.Pack != nil {
		set.RouteLevel, err = m.routeLevel(set.Route.For)
	}
	return err
}

func (m Matcher) routeLevel(label routefile.Label) (*world.Level, error) {
	level := NamedLevel(m.Pack, label)
	switch {
	case m.Level != 0:
		if level = m.Pack.Level(m.Level); level == nil {
			return nil, fault.Errorf(fault.Missing, "%s has no level %d", m.Pack.Title, m.Level)
		}
	case level != nil:
	case label.LevelName != "":
		return nil, &fault.Error{Kind: fault.Missing, Err: fmt.Errorf("%w of %s: it is for %q", ErrOtherPack, m.Pack.Title, label.LevelName)}
	case len(m.Pack.Levels) == 1:
		level = m.Pack.Levels[0]
	default:
		return nil, ErrWhichLevel
	}
	return level, level.Problem
}

// NamedLevel finds the level that a route names, by its title or else by its number, or gives nil.
func NamedLevel(pack *world.Pack, label routefile.Label) *world.Level {
	titled := func(l *world.Level) bool {
		return l != nil && strings.EqualFold(strings.TrimSpace(l.Title), strings.TrimSpace(label.LevelName))
	}
	if numbered := pack.Level(label.LevelNumber); label.LevelName == "" || titled(numbered) {
		return numbered
	}
	if i := slices.IndexFunc(pack.Levels, titled); i >= 0 {
		return pack.Levels[i]
	}
	return nil
}

// WriteRoute encodes a route that play.Notate has made of a replay: as NotCC's .route
// if it is for Steam, and otherwise as SuperCC's .json.
func WriteRoute(name string, route *routefile.Route, of *world.Replay) (Output, error) {
	if want := routefile.Extension(route.Rules); !strings.EqualFold(path.Ext(name), want) {
		return Output{}, fault.In(name, fault.Unsupportedf("a route for %s is written as %s", route.Rules.Title(), want))
	}
	out := FileOutput(name, routefile.Write(route))
	out.Losses.AddIf(of.Rules != route.Rules, route.For.LevelNumber, "Replays for Original Lynx are marked as plain Lynx")
	out.Losses.AddIf(of.Aided, route.For.LevelNumber, "The mark that says a replay was aided is dropped")
	return out, nil
}
