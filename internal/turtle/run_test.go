package turtle

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/proptest"
)

func TestRecordedCases(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	n := 0
	for line := range bytes.Lines(data) {
		var c Case
		var want Answer
		if err := errors.Join(json.Unmarshal(line, &c), json.Unmarshal(line, &want)); err != nil {
			t.Fatal(err)
		}
		got, err := c.Answer()
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%v: %v (-want +got):\n%s", c.ID, err, diff)
		}
		n++
	}
	if n != 400 {
		t.Errorf("ran %d cases, want 400", n)
	}
}

// openField is a square of floor with one member on its middle.
func openField(side int) Field {
	middle := Pos{side / 2, side / 2}
	return Field{Map: Map{side, side, slices.Repeat([]Ground{Floor}, side*side)}, Origin: middle, Party: []Pos{middle}}
}

// drawnField reads a map with the party's one member at @.
func drawnField(t *testing.T, picture string) Field {
	t.Helper()
	rows := strings.Fields(strings.Replace(picture, "@", ".", 1))
	m, err := ParseMap(rows)
	if err != nil {
		t.Fatal(err)
	}
	i := strings.Index(strings.Join(strings.Fields(picture), ""), "@")
	origin := Pos{i % m.W, i / m.W}
	return Field{Map: m, Origin: origin, Party: []Pos{origin}}
}

func small(n int) []Size { return slices.Repeat([]Size{{1, 1}}, n) }

func TestT1HazardIsAWallThatCanBeSeenOver(t *testing.T) {
	for picture, want := range map[string][]Pos{"@^.": {{2, 0}}, "@#.": nil} {
		run, _ := NewRun(drawnField(t, picture), East, small(1))
		if status, _ := run.Call("VF?PFP"); status != "w" || !slices.Equal(run.Placements, want) {
			t.Errorf("%s: status %q and placements %v, want w and %v", picture, status, run.Placements, want)
		}
	}
}

func TestT41BadInput(t *testing.T) {
	for want, spoil := range map[string]func(*Case){
		`"hex" is not a geometry`:      func(c *Case) { c.Geometry = "hex" },
		`"up" is not a direction`:      func(c *Case) { c.Direction = "up" },
		"has no rows":                  func(c *Case) { c.Map = nil },
		"row 2 is 2 cells long":        func(c *Case) { c.Map = []string{"...", ".."} },
		"row 1, column 2":              func(c *Case) { c.Map = []string{".é."} },
		"from 1x1 to 500x500":          func(c *Case) { c.Map = []string{strings.Repeat(".", 501)} },
		"origin 9,9 is off the map":    func(c *Case) { c.Origin = [2]int{9, 9} },
		"origin 2,0 is off the map or": func(c *Case) { c.Origin = [2]int{2, 0} },
		"no members":                   func(c *Case) { c.Party = nil },
		"footprint of 5x1":             func(c *Case) { c.Monsters = [][2]int{{5, 1}} },
		"footprint of 1x0":             func(c *Case) { c.Others = [][4]int{{1, 0, 1, 0}} },
		"combatant at 1,0 is off":      func(c *Case) { c.Others = [][4]int{{1, 0, 2, 1}} },
		"combatant at -1,0 is off":     func(c *Case) { c.Party = [][2]int{{-1, 0}} },
		"overlap at 0,0":               func(c *Case) { c.Others = [][4]int{{0, 0, 2, 1}} },
		"101 combatants":               func(c *Case) { c.Monsters = slices.Repeat([][2]int{{1, 1}}, 100) },
	} {
		c := Case{Geometry: "square", Direction: "east", Map: []string{"..#"}, Party: [][2]int{{0, 0}}}
		spoil(&c)
		if _, err := c.Answer(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestT22ACountIsRepetition(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		counted, _ := NewRun(openField(13), South, []Size{{1, 1}, {2, 2}, {1, 2}, {1, 1}})
		spelled, _ := NewRun(openField(13), South, []Size{{1, 1}, {2, 2}, {1, 2}, {1, 1}})
		for range 30 {
			command := string(rapid.RuneFrom([]rune(commands)).Draw(t, "command"))
			n := rapid.IntRange(0, 3).Draw(t, "count")
			got, _ := counted.Call(string(rune('0'+n)) + command)
			want, _ := spelled.Call(strings.Repeat(command, n))
			if spelled.Budget = counted.Budget; got != want || !cmp.Equal(counted.State, spelled.State) {
				t.Fatalf("%d%s gives %q %+v, spelled out %q %+v", n, command, got, counted.State, want, spelled.State)
			}
		}
	})
}

// BenchmarkT42HostileRun spends a whole budget on searches that fail only at the last test.
func BenchmarkT42HostileRun(b *testing.B) {
	field := openField(50)
	field.Party = nil
	for i := range 99 {
		field.Party = append(field.Party, Pos{i % 50, i / 50})
	}
	for x := range 50 {
		field.Map.Cells[20*50+x] = Wall
	}
	for _, command := range []string{"E", "P"} {
		b.Run(command, func(b *testing.B) {
			cputest.Loop(b, func() {
				run, _ := NewRun(field, South, []Size{{4, 4}})
				_, err := run.Call("Vd10F")
				for err == nil {
					_, err = run.Call(strings.Repeat(command, 100))
				}
			})
		})
	}
}

func FuzzCall(f *testing.F) {
	for _, seed := range []string{"6FPRPLLP", "uwFboV500E", "9999F9999R9999u?dE", "\xff3x0S"} {
		f.Add(seed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, variant uint8) {
		field := openField(12)
		field.Geometry = Geometry(variant / 4 % 2)
		monsters := []Size{{2, 2}, {1, 1}, {4, 3}, {1, 2}}
		run, _ := NewRun(field, Direction(variant%4), monsters)
		if _, err := run.Call(text); err != nil && (run.Budget != Budget || run.Turtle != field.Origin) {
			t.Fatalf("a refused call changed the turtle: %v", err)
		}
		for i, anchor := range run.Placements {
			field.Others = append(field.Others, Body{anchor, monsters[i]})
		}
		if _, err := field.occupancy(); err != nil {
			t.Fatal(err)
		}
	})
}
