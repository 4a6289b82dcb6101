package turtle

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"marchingorder/internal/turtle/script"
)

// A Distance is how far off an encounter's monsters stand.
type Distance uint8

// The distances.
const (
	Close Distance = iota
	Near
	Far
	NumDistances
)

func (d Distance) String() string { return distanceNames()[d] }

func distanceNames() []string { return []string{"close", "near", "far"} }

// ParseDistance reads what Distance.String writes.
func ParseDistance(name string) (Distance, error) {
	return parseName[Distance]("distance", name, distanceNames())
}

// ScriptName gives the name under which an ability keeps this distance's script (T9).
func (d Distance) ScriptName() string {
	return [...]string{"PlaceMonsterClose", "PlaceMonsterNear", "PlaceMonsterFar"}[d]
}

// A Script steers the turtle through a run.
type Script struct {
	Name   string // for errors
	Source string
	Bare   bool // Source is one turtle string, and not in the script language
}

// Check reports what is wrong with the script that shows without running it.
func (s Script) Check() error {
	_, err := s.compile()
	return err
}

func (s Script) compile() (func(script.Host) error, error) {
	if s.Bare {
		return func(host script.Host) error {
			_, err := host.MonsterPlacement(s.Source)
			return err
		}, Check(s.Source)
	}
	program, err := script.Compile(s.Source)
	return program.Run, err
}

// Scripts holds what to run at each distance.
type Scripts [NumDistances]Script

// Always gives the same script for every distance.
func Always(s Script) Scripts { return Scripts{s, s, s} }

// An Ability is a CombatPlacement: the source of each script, by its name.
type Ability map[string]string

// Scripts finds the ability's scripts, with the default for each that it lacks (T9).
func (a Ability) Scripts() (scripts Scripts) {
	for d := range NumDistances {
		source, ok := a[d.ScriptName()]
		if !ok {
			source = defaultSource(d)
		}
		scripts[d] = Script{Name: d.ScriptName(), Source: source}
	}
	return scripts
}

// defaultSource is T10.
func defaultSource(d Distance) string {
	steps := [NumDistances]int{0, 9, 16}[d]
	return fmt.Sprintf(`$IF ($GET_PARTY_FACING() >=# 2) { $MonsterPlacement("%dFbPV500E"); }
$ELSE { $MonsterPlacement("%dFbPV500E"); };
`, steps+1, steps)
}

// SmallRooms is an ability for maps of puzzle size, where the defaults, which
// go up to 17 cells out, would seldom place anyone.
func SmallRooms() Ability {
	return Ability{
		Close.ScriptName(): `$MonsterPlacement("w2FbV500E");`,
		Near.ScriptName():  `$MonsterPlacement("w4FbV500E");`,
		Far.ScriptName():   `$MonsterPlacement("w6FbV500E");`,
	}
}

//go:embed library/*.gpdl
var library embed.FS

// LibraryNames lists the formations that come with the placer.
func LibraryNames() []string {
	names, _ := fs.Glob(library, "library/*.gpdl") // the pattern is well formed
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".gpdl")
	}
	return names
}

// Library gives one of those formations.
func Library(name string) (Script, error) {
	source, err := library.ReadFile("library/" + strings.ToLower(name) + ".gpdl")
	if err != nil {
		return Script{}, fmt.Errorf("%q is not a formation: use %s", name, strings.Join(LibraryNames(), ", "))
	}
	return Script{Name: name, Source: string(source)}, nil
}
