package replayviewer

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"marchingorder/internal/format"
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// packForRoute gives the first pack with the level that a route names. One that names none is for the pack last played.
func packForRoute(c *screen.Context, name string, ids []world.Digest, label routefile.Label) (*library.Pack, error) {
	for _, id := range ids {
		if pack, err := c.Library.Peek(id); err == nil && (label.LevelName == "" || format.NamedLevel(pack.Pack, label) != nil) {
			return c.Library.Pack(id)
		}
	}
	return nil, fmt.Errorf("%s: it is for %q, which no pack in the library has: open the pack first", textenc.Line(name), label.LevelName)
}

// OpenRoute shows a route as OpenData shows a file of replays, and then calls opened, if that
// is not nil. It is for the level of that number or, with 0, for the one that it names or the player picks.
func (t Theatre) OpenRoute(c *screen.Context, name string, data []byte, number int, opened func(*screen.Context, *world.Level, world.Replay)) error {
	name = textenc.Line(path.Base(name))
	set, err := format.Matcher{Pack: t.Pack.Pack, Level: number}.Read(name, data)
	if errors.Is(err, format.ErrWhichLevel) {
		set, _ = format.ReadReplays(name, data, nil) // it has just been read
		t.askLevel(c, name, set.Route)
		return nil
	} else if err == nil {
		t.follow(c, name, set.Route, set.RouteLevel, opened)
	}
	return err
}

func (t Theatre) follow(c *screen.Context, name string, route *routefile.Route, level *world.Level, opened func(*screen.Context, *world.Level, world.Replay)) {
	f := play.Follow(level, route)
	c.Do(screen.Job{Title: "Playing the route", Step: f.Advance, Progress: f.Progress, Done: func(c *screen.Context) {
		replay, _, err := f.Replay()
		var asReplays format.Output
		if err == nil {
			asReplays, err = format.WriteReplays("route.toml", []world.Replay{format.Stamp(level, replay)})
		}
		if err == nil {
			_, err = t.OpenData(c, name, asReplays.Files[0].Data)
		}
		if err != nil {
			c.Fail("That route cannot be played", err)
		} else if opened != nil {
			opened(c, level, replay)
		}
	}})
}

// askLevel tries a route on every level, and lists first those that it wins.
func (t Theatre) askLevel(c *screen.Context, name string, route *routefile.Route) {
	levels := slices.DeleteFunc(slices.Clone(t.Pack.Levels), func(l *world.Level) bool { return l.Problem != nil })
	var won, others []*world.Level
	var trying *play.Following
	tried := func() int { return len(won) + len(others) }
	step := func() bool {
		level := levels[tried()]
		if trying == nil {
			trying = play.Follow(level, route)
		}
		if !trying.Advance() {
			return false
		}
		if _, result, _ := trying.Replay(); result.Outcome == world.Won { // one that cannot be played is not won
			won = append(won, level)
		} else {
			others = append(others, level)
		}
		trying = nil
		return tried() == len(levels)
	}
	ask := func(c *screen.Context) {
		others = append(others, levels[tried():]...)
		c.Push(&levelPicker{theatre: t, name: name, route: route, levels: slices.Concat(won, others), won: len(won)})
	}
	c.Do(screen.Job{
		Title: "Trying the route on each level", Step: step, Progress: func() float32 { return float32(tried()) / float32(len(levels)) },
		Done: ask, Cancelled: ask, StopLabel: "Pick it myself",
	})
}

// A levelPicker asks which level a route is for.
type levelPicker struct {
	theatre Theatre
	name    string
	route   *routefile.Route
	levels  []*world.Level
	won     int // how many of them, from the first, the route wins
	grid    widget.Grid
}

func (p *levelPicker) Update(c *screen.Context) {
	page := c.BeginPage("Which level?", p.name+"  ·  "+p.theatre.Pack.Title)
	cells := widget.Cells{Count: len(p.levels), Width: 300, Height: widget.RowHeight, Gap: 8}
	if p.won > 0 {
		cells.Groups = []widget.Group{{Title: "The route wins"}}
	}
	if p.won > 0 && p.won < len(p.levels) {
		cells.Groups = append(cells.Groups, widget.Group{First: p.won, Title: "Other levels"})
	}
	chosen := p.grid.Show(c.UI, page.Body.Centered(960, page.Body.H), cells, func(i int, r paint.Rect, state widget.Response) {
		c.FitText(fmt.Sprintf("%d. %s", p.levels[i].Number, library.LevelTitle(p.levels[i])), c.Card(r, state).InsetXY(14, 2), widget.Strong)
	})
	c.PageTitle(&page)
	if chosen >= 0 || page.Back {
		c.Pop()
	}
	if chosen >= 0 {
		p.theatre.follow(c, p.name, p.route, p.levels[chosen], nil)
	}
}
