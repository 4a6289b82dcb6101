package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Key is a position on the keyboard, named as on the US layout.
type Key = ebiten.Key

// Mods is a set of modifier keys.
type Mods uint8

// The modifiers. Command counts as Ctrl.
const (
	Ctrl Mods = 1 << iota
	Alt
	Shift
)

var modNames = [...]string{"Ctrl+", "Alt+", "Shift+"}

func (m Mods) prefix() string {
	prefix := ""
	for i, name := range modNames {
		if m&(1<<i) != 0 {
			prefix += name
		}
	}
	return prefix
}

func modOf(k Key) Mods {
	switch k {
	case ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight:
		return Ctrl
	case ebiten.KeyAltLeft, ebiten.KeyAltRight:
		return Alt
	case ebiten.KeyShiftLeft, ebiten.KeyShiftRight:
		return Shift
	}
	return 0
}

// A Chord is a key and the modifiers held with it.
type Chord struct {
	Key  Key
	Mods Mods
}

// String gives the form that settings are saved in, such as "Ctrl+R".
func (c Chord) String() string { return c.Mods.prefix() + c.Key.String() }

// ParseChord reads what Chord.String writes.
func ParseChord(text string) (Chord, error) {
	var c Chord
	rest := text
	for i, name := range modNames {
		var found bool
		if rest, found = strings.CutPrefix(rest, name); found {
			c.Mods |= 1 << i
		}
	}
	if err := c.Key.UnmarshalText([]byte(rest)); err != nil {
		return c, fmt.Errorf("%q is not a key", text)
	}
	return c, nil
}

// parseChords skips what it cannot read: a save may name keys that this version lacks.
func parseChords(names []string) []Chord {
	var chords []Chord
	for _, name := range names {
		if c, err := ParseChord(name); err == nil {
			chords = append(chords, c)
		}
	}
	return chords
}

// A Keymap gives the chords of each action.
type Keymap [NumActions][]Chord

// DefaultKeys gives the keys that a new player has.
func DefaultKeys() Keymap {
	var m Keymap
	for a, row := range actions {
		m[a] = parseChords(strings.Fields(row.keys))
	}
	return m
}

// TileWorldKeys gives the preset for those used to Tile World.
func TileWorldKeys() Keymap {
	m := DefaultKeys()
	for a, keys := range tileWorldKeys {
		m[a] = parseChords(strings.Fields(keys))
	}
	return m
}

// Bind makes c the action's first key in place of the one it had, and takes c
// from any other action of its group, which it returns.
func (m *Keymap) Bind(a Action, c Chord) (loser Action) {
	without := func(chords []Chord) []Chord {
		return slices.DeleteFunc(slices.Clone(chords), func(other Chord) bool { return other == c })
	}
	for _, other := range actions[a].group.Actions() {
		if other != a && slices.Contains(m[other], c) {
			m[other], loser = without(m[other]), other
		}
	}
	m[a] = append([]Chord{c}, without(m[a][min(1, len(m[a])):])...)
	return loser
}

// Changes gives, by name, the actions whose keys are not those of base.
func (m *Keymap) Changes(base Keymap) map[string][]string {
	changes := map[string][]string{}
	for a := range NumActions {
		if !slices.Equal(m[a], base[a]) {
			names := []string{}
			for _, c := range m[a] {
				names = append(names, c.String())
			}
			changes[a.String()] = names
		}
	}
	return changes
}

// Remappable lists the actions whose keys the player may change.
func Remappable() []Action { return slices.Concat(InPlay.Actions(), InFights.Actions()) }

// Apply makes the changes that Changes gave.
func (m *Keymap) Apply(changes map[string][]string) {
	for _, a := range Remappable() {
		if names, changed := changes[a.String()]; changed {
			m[a] = parseChords(names)
		}
	}
}

func (m *Keymap) binds(c Chord) bool {
	for _, chords := range m {
		if slices.Contains(chords, c) {
			return true
		}
	}
	return false
}
