package routeedit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/world"
)

const version = 1

// saved is an Editor's document as it is stored. Each route is the text of a replay file.
type saved struct {
	Version    int          `toml:"version"`
	Current    int          `toml:"current"`
	Cursor     int          `toml:"cursor"` // in moves
	Variations []savedRoute `toml:"variation"`
	States     []savedRoute `toml:"state"`
}

type savedRoute struct {
	Name   string `toml:"name"`
	Parent int    `toml:"parent,omitempty"` // counted from 1
	Cursor int    `toml:"cursor,omitempty"`
	Steps  int    `toml:"steps,omitempty"` // into the cursor's move
	Route  string `toml:"route,multiline"`
}

// Encode writes the variations and the save states. It encodes only the routes that are new.
func (e *Editor) Encode() ([]byte, error) {
	var failure error
	text := func(r *Route) string {
		if r.saved == "" {
			data, err := leveltext.WriteReplays([]world.Replay{r.Written(e.rules)})
			r.saved, failure = string(data), errors.Join(failure, err)
		}
		return r.saved
	}
	doc := saved{Version: version, Current: e.current, Cursor: e.cursor.Move}
	for _, v := range e.variations {
		doc.Variations = append(doc.Variations, savedRoute{Name: v.Name, Parent: v.Parent + 1, Route: text(v.Route)})
	}
	for _, s := range e.states {
		doc.States = append(doc.States, savedRoute{Name: s.Name, Cursor: s.Cursor.Move, Steps: s.Cursor.Steps, Route: text(s.Route)})
	}
	if failure != nil {
		return nil, failure
	}
	return toml.Marshal(doc)
}

// Load takes in what Encode wrote, before any editing. The first call replaces the empty
// route. Later ones add what the Editor lacks, so that work saved by two copies of the
// game comes together. If it fails, nothing changes.
func (e *Editor) Load(data []byte) error {
	doc, err := decode(data)
	if err != nil {
		return err
	}
	if len(e.variations) == 1 && len(e.Route().Moves) == 0 && len(e.states) == 0 {
		e.document = doc
		return nil
	}
	current, places := e.current, make([]int, len(doc.variations))
	for i, v := range doc.variations {
		if places[i] = slices.IndexFunc(e.variations, func(mine Variation) bool { return mine.Route.equal(v.Route) }); places[i] >= 0 {
			continue
		}
		if v.Parent != NoParent {
			v.Parent = places[v.Parent]
		}
		e.add(v)
		places[i] = e.current
	}
	e.current = current
	for _, s := range doc.states {
		named := func(mine State) bool { return mine.Name == s.Name }
		if slices.ContainsFunc(e.states, func(mine State) bool { return mine.Route.equal(s.Route) && mine.Cursor == s.Cursor }) {
			continue
		}
		for base, n := s.Name, 2; slices.ContainsFunc(e.states, named); n++ {
			s.Name = fmt.Sprintf("%s %d", base, n)
		}
		e.states = append(e.states, s)
	}
	return nil
}

func decode(data []byte) (doc document, err error) {
	var file saved
	if err := toml.Unmarshal(data, &file); err != nil {
		return doc, err
	}
	if file.Version > version {
		return doc, errors.New("it was saved by a later version of the game: update the game")
	}
	for i, v := range file.Variations {
		route, err := v.decode()
		if err != nil {
			return doc, err
		}
		doc.variations = append(doc.variations, Variation{v.Name, min(max(v.Parent, 0), i) - 1, route})
	}
	for _, s := range file.States {
		route, err := s.decode()
		if err != nil {
			return doc, err
		}
		doc.states = append(doc.states, State{s.Name, route, route.nearest(Place{s.Cursor, s.Steps})})
	}
	if doc.current = file.Current; doc.current < 0 || doc.current >= len(doc.variations) {
		return doc, fmt.Errorf("it has no variation %d", file.Current+1)
	}
	doc.cursor = doc.variations[doc.current].Route.nearest(Place{Move: file.Cursor})
	return doc, nil
}

func (s savedRoute) decode() (*Route, error) {
	replays, err := leveltext.ReadReplays(s.Name, []byte(s.Route))
	if err != nil {
		return nil, err
	}
	if len(replays) != 1 {
		return nil, fmt.Errorf("%s: it has %d routes, and should have one", s.Name, len(replays))
	}
	return &Route{Setup: replays[0].Setup, Moves: movesOf(&replays[0]), saved: s.Route}, nil
}

// nearest gives the place in the route that is nearest to one that may be outside it.
func (r *Route) nearest(at Place) Place {
	if at.Move = max(at.Move, 0); at.Move >= len(r.Moves) {
		return Place{Move: len(r.Moves)}
	}
	return Place{at.Move, min(max(at.Steps, 0), r.Moves[at.Move].Steps-1)}
}
