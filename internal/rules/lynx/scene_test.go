package lynx

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

type key = worldtest.Key

// commonKey adds to the default legend balls that head east and west, and the two animations.
var commonKey = key{'e': "ball:E", 'a': "ball:W", 's': "splash", 'x': "explosion"}

// A scene is a drawn level in play.
type scene struct {
	*Game
	t      testing.TB
	key    key
	events []world.Event // of all the ticks so far
}

func drawn(t testing.TB, picture string, extra key) (*world.Level, key) {
	t.Helper()
	all := maps.Clone(commonKey)
	maps.Copy(all, extra)
	return worldtest.Level(t, picture, all), all
}

func begin(t testing.TB, mode Mode, picture string, extra key) *scene {
	t.Helper()
	return beginWith(t, mode, picture, extra, func(*world.Level, *world.Setup) {})
}

func beginWith(t testing.TB, mode Mode, picture string, extra key, adjust func(*world.Level, *world.Setup)) *scene {
	t.Helper()
	level, all := drawn(t, picture, extra)
	var setup world.Setup
	adjust(level, &setup)
	w, err := New(level, mode, setup)
	if err != nil {
		t.Fatal(err)
	}
	return &scene{Game: w.(*Game), t: t, key: all}
}

// play follows a script such as "E4 -2 NE1": hold east for four ticks, nothing
// for two, and then north-east for one.
func (s *scene) play(script string) *scene {
	s.t.Helper()
	for word := range strings.FieldsSeq(script) {
		digits := strings.TrimLeft(word, "NESW-")
		sides, err := world.ParseSides(strings.TrimSuffix(word, digits))
		if err != nil {
			s.t.Fatal(err)
		}
		ticks, err := strconv.Atoi(digits)
		if err != nil {
			s.t.Fatal(err)
		}
		s.events = append(s.events, worldtest.Run(s.Game, world.Controls(sides), ticks)...)
	}
	return s
}

func (s *scene) shows(picture string) *scene {
	s.t.Helper()
	if got, want := worldtest.Picture(s.t, s.Game, s.key), worldtest.Rows(picture); got != want {
		s.t.Errorf("after %d ticks:\n got %s\nwant %s", s.tick, got, want)
	}
	return s
}

func (s *scene) entries() []world.Actor {
	var list world.List
	s.List(&list)
	return list.Entries
}

// kinds names the list's entries from front to back.
func (s *scene) kinds() string {
	var names []string
	for _, a := range s.entries() {
		names = append(names, a.Tile.Kind.String())
	}
	return strings.Join(names, " ")
}

func (s *scene) reported(kind world.EventKind) (events []world.Event) {
	for _, e := range s.events {
		if e.Kind == kind {
			events = append(events, e)
		}
	}
	return events
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func at(x, y int) world.Pos { return world.Pos{X: x, Y: y} }

// A story is a picture, a script, and the picture that the script should lead to.
type story struct {
	name, start, script, want string
	key                       key
}

func tell(t *testing.T, mode Mode, stories []story) {
	t.Helper()
	for _, story := range stories {
		t.Run(story.name, func(t *testing.T) {
			begin(t, mode, story.start, story.key).play(story.script).shows(story.want)
		})
	}
}

// crowded draws rows under a first row, which is 32 wide, with that many blocks in them.
func crowded(firstRow string, blocks int) string {
	picture := firstRow + strings.Repeat("#", 32-len(firstRow))
	for ; blocks > 0; blocks -= 32 {
		n := min(blocks, 32)
		picture += " " + strings.Repeat("O", n) + strings.Repeat("#", 32-n)
	}
	return picture
}
