package steam

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

type key = worldtest.Key

// A scene is a drawn level of the sequel's dialect, being played.
type scene struct {
	*Game
	tb     testing.TB
	key    key
	events []world.Event
}

// An option changes a drawn level or its set-up.
type option func(*world.Level, *world.Setup)

func seconds(n int) option { return func(l *world.Level, _ *world.Setup) { l.Seconds = n } }

func with(o world.SteamOptions) option {
	return func(l *world.Level, _ *world.Setup) { l.Options = o }
}

func carry(c world.Carry) option { return func(_ *world.Level, s *world.Setup) { s.Carry = c } }

// holding gives every player tools, the newest first.
func holding(tools ...world.Kind) option {
	c := world.Carry{KeepInventory: true}
	copy(c.Inventory.Tools[:], tools)
	return carry(c)
}

// begin adds to the legend + for an explosion, o for a splash and M for Melinda.
func begin(tb testing.TB, picture string, extra key, options ...option) *scene {
	tb.Helper()
	s := &scene{tb: tb, key: key{'+': "explosion", 'o': "splash", 'M': "melinda:S"}}
	maps.Copy(s.key, extra)
	level := worldtest.Level(tb, picture, s.key)
	level.Dialect = world.SequelDialect
	var setup world.Setup
	for _, apply := range options {
		apply(level, &setup)
	}
	var err error
	if s.Game, err = New(level, setup); err != nil {
		tb.Fatal(err)
	}
	return s
}

// through holds controls down until the given frame has ended.
func (s *scene) through(frame int, controls world.Controls) *scene {
	s.events = append(s.events, worldtest.Run(s, controls, frame+1-s.frame)...)
	return s
}

// play taps each of N, E, S, W, d (drop), c (cycle), s (switch) or . (nothing) on
// a decision frame, and waits for as long as a walking move takes.
func (s *scene) play(moves string) *scene {
	for _, move := range moves {
		for !s.isDecisionFrame() {
			s.through(s.frame, 0)
		}
		var controls world.Controls
		if bit := strings.IndexRune("NESWdcs", move); bit >= 0 {
			controls = 1 << bit
		}
		s.through(s.frame, controls).through(s.frame+framesPerMove-2, 0)
	}
	return s
}

func (s *scene) entries() []world.Actor {
	var list world.List
	s.List(&list)
	return list.Entries
}

func (s *scene) wantPicture(want string) *scene {
	s.tb.Helper()
	if got := worldtest.Picture(s.tb, s, s.key); got != worldtest.Rows(want) {
		s.tb.Errorf("after frame %d the map is\n\t%s, want\n\t%s", s.frame-1, got, worldtest.Rows(want))
	}
	return s
}

// wantList checks the list, each entry written as "ball:E 1,0", with "3/12" added while it moves.
func (s *scene) wantList(want ...string) *scene {
	s.tb.Helper()
	var got []string
	for _, a := range s.entries() {
		text := fmt.Sprint(a.Tile, " ", a.Pos)
		if a.Heading != world.NoDir && a.Remaining > 0 {
			text += fmt.Sprintf(" %d/%d", a.Span-a.Remaining, a.Span)
		}
		if a.Flags&world.Unseen != 0 {
			text += " unseen"
		}
		got = append(got, text)
	}
	if !slices.Equal(got, want) {
		s.tb.Errorf("after frame %d the list is\n\t%q, want\n\t%q", s.frame-1, got, want)
	}
	return s
}

// wantCell checks a cell of the top row.
func (s *scene) wantCell(x int, want string) *scene {
	s.tb.Helper()
	if got := s.Cell(world.Pos{X: x}).String(); got != want {
		s.tb.Errorf("after frame %d cell %d,0 is %q, want %q", s.frame-1, x, got, want)
	}
	return s
}

func (s *scene) wantTools(want ...world.Kind) *scene {
	s.tb.Helper()
	var slots [4]world.Kind
	copy(slots[:], want)
	equal(s.tb, "the tools", s.Status().Inventory.Tools, slots)
	return s
}

func (s *scene) eventsOf(kind world.EventKind) []world.Event {
	return slices.DeleteFunc(slices.Clone(s.events), func(e world.Event) bool { return e.Kind != kind })
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// A story is a map before and after some moves.
type story struct {
	name, start, moves, want string
	key                      key
	tools                    []world.Kind
	cause                    world.Cause
}

func tell(t *testing.T, stories []story) {
	for _, st := range stories {
		t.Run(st.name, func(t *testing.T) {
			s := begin(t, st.start, st.key, holding(st.tools...)).play(st.moves).wantPicture(st.want)
			equal(t, "the cause of losing", s.Status().Cause, st.cause)
		})
	}
}

func tools(kinds ...world.Kind) []world.Kind { return kinds }
