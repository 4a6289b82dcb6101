package realtime

import (
	"strings"
	"testing"

	"marchingorder/internal/world"
)

const letters = "NESWdcs"

func controls(text string) (c world.Controls) {
	for _, letter := range text {
		if i := strings.IndexRune(letters, letter); i >= 0 {
			c |= 1 << i
		}
	}
	return c
}

func describe(in world.Input) string {
	switch {
	case in.Kind == world.Keep:
		return "="
	case in.Kind == world.ClickAt:
		return "@"
	case in.Controls == 0:
		return "-"
	}
	var text []byte
	for i := range len(letters) {
		if in.Controls&(1<<i) != 0 {
			text = append(text, letters[i])
		}
	}
	return string(text)
}

// Each word of keys is one tick: the keys that are down at its reading. After
// a "/" come those tapped since the last; "@" clicks; with "!" the engine takes
// what it is given. In what is read, "=" is Keep and "-" is no command.
func TestReadings(t *testing.T) {
	exact, strict := KeyOptions{ForgetTaps: true}, KeyOptions{ForgetTaps: true, StrictRepeat: true}
	for _, tc := range []struct {
		name       string
		rules      world.Ruleset
		habits     KeyOptions
		keys, want string
	}{
		{"MS is quiet for two readings", world.MS, exact, "E E E E E -", "E = = E E -"},
		{"strict MS is quiet for one", world.MS, strict, "E E E E -", "E = E E -"},
		{"MS prefers N W S E of held keys", world.MS, exact, "NESW - ESW - ES", "N - W - S"},
		{"MS prefers E S W N of taps", world.MS, exact, "/NESW /NSW /NW", "E S W"},
		{"a new key beats a quiet one", world.MS, exact, "N NE NE NE", "N E = N"},
		{"a click is kept for three ticks", world.MS, exact, "@ - - - -", "@ = = = -"},
		{"a key beats a click, which waits", world.MS, exact, "N@ -", "N @"},

		{"Lynx has no repeat delay", world.Lynx, exact, "E E E -", "E E E -"},
		{"Lynx makes diagonals", world.Lynx, exact, "NE SW ESW NESW", "NE SW SW NW"},
		{"opposite keys do not cancel", world.Lynx, exact, "NS EW", "N W"},
		{"a tap counts only with no key down", world.Lynx, exact, "/NE - N/E", "E - N"},
		{"Lynx has no mouse", world.Lynx, exact, "@", "-"},

		{"Steam passes opposites on", world.Steam, exact, "NS NS NS -", "NS NS NS -"},
		{"a Steam tap meets one decision frame", world.Steam, exact, "/E - - -", "E E E -"},
		{"a tool key acts once", world.Steam, exact, "d d! d d", "d d - -"},
		{"and repeats after a quarter second", world.Steam, exact, "c! " + strings.Repeat("c ", 14) + "c! c", "c " + strings.Repeat("- ", 14) + "c c"},
		{"the classic rules have no tools", world.Lynx, exact, "dcs", "-"},

		{"a tap waits for the move to end", world.Lynx, KeyOptions{}, "/E - -! -", "E E E -"},
		{"taps are played in order", world.Lynx, KeyOptions{}, "/N /E -! -! -", "N N N E -"},
		{"a tap goes before a later key", world.MS, KeyOptions{}, "/S E! E E", "S S = ="},
		{"a tap never overrules a held key", world.Lynx, KeyOptions{}, "N! N/E N! -", "N N N -"},
		{"a tap is dropped after a whole move", world.Lynx, KeyOptions{}, "/E - - - -", "E E E E -"},
		{"a tool tap waits too", world.Steam, KeyOptions{}, "/d - - - -! -", "d d d d d -"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			h := KeyReader{KeyOptions: tc.habits, Rules: tc.rules}
			var got []string
			for word := range strings.FieldsSeq(tc.keys) {
				held, tapped, _ := strings.Cut(word, "/")
				down, was := controls(held), h.down
				h.Feel(down|controls(tapped), down&^was|controls(tapped))
				h.Feel(down, 0)
				if strings.Contains(word, "@") {
					h.Click(world.Pos{})
				}
				in := h.Read()
				if got = append(got, describe(in)); strings.Contains(word, "!") {
					h.Took([]world.Event{{Kind: world.CommandTaken, Input: in}})
				}
			}
			if got := strings.Join(got, " "); got != tc.want {
				t.Errorf("keys %s\nread %s\nwant %s", tc.keys, got, tc.want)
			}
		})
	}
}
