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

// Bind adds c to the action's keys, as the one that prompts show. It takes c
// from any other action of its group, which it returns.
func (m *Keymap) Bind(a Action, c Chord) (loser Action) {
	for _, other := range actions[a].group.Actions() {
		if other != a && slices.Contains(m[other], c) {
			m.Unbind(other, c)
			loser = other
		}
	}
	m.Unbind(a, c)
	m[a] = slices.Insert(m[a], 0, c)
	return loser
}

// Unbind takes a key from an action.
func (m *Keymap) Unbind(a Action, c Chord) {
	m[a] = slices.DeleteFunc(slices.Clone(m[a]), func(other Chord) bool { return other == c })
}

// A Clash is a key with one action in play and another in fights. In a fight it does only the second.
type Clash struct {
	Key         Chord
	Play, Fight Action
}

// Clashes lists the clashes that an action is in, but for those that base has too.
func (m *Keymap) Clashes(a Action, base Keymap) (clashes []Clash) {
	for _, key := range m[a] {
		for _, other := range Remappable() {
			clash := Clash{key, a, other}
			if actions[a].group == InFights {
				clash = Clash{key, other, a}
			}
			if actions[clash.Play].group == InPlay && actions[clash.Fight].group == InFights && m.has(clash) && !base.has(clash) {
				clashes = append(clashes, clash)
			}
		}
	}
	return clashes
}

func (m *Keymap) has(c Clash) bool {
	return slices.Contains(m[c.Play], c.Key) && slices.Contains(m[c.Fight], c.Key)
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
func Remappable() []Action {
	return slices.Concat(InPlay.Actions(), InFights.Actions(), InSplit.Actions())
}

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
