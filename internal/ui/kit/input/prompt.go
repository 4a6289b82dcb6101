package input

import (
	"math/bits"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

var padNames = [...]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3",
	"↑", "↓", "←", "→", "R↑", "R↓", "R←", "R→",
}

var keyNames = map[Key]string{
	ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓", ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→",
	ebiten.KeyEscape: "Esc", ebiten.KeyDelete: "Del", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn",
	ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeySlash: "/",
	ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
}

// Prompt names the action's key or button on the device last used. It is empty
// for touch, and for an action that the device does not have.
func (s *State) Prompt(a Action) string {
	switch {
	case s.Device == Gamepad && actions[a].pad != 0:
		return padNames[bits.TrailingZeros32(uint32(actions[a].pad))]
	case s.Device != Keyboard || len(s.keymap[a]) == 0:
		return ""
	case s.prompts[a] == "":
		s.prompts[a] = s.ChordName(s.keymap[a][0])
	}
	return s.prompts[a]
}

// ChordName gives a chord as it is printed on the player's keyboard.
func (s *State) ChordName(c Chord) string {
	name := c.Key.String()
	if pad, ok := strings.CutPrefix(name, "Numpad"); ok {
		name = "Pad " + pad
	} else if printed := strings.TrimSpace(s.source.KeyName(c.Key)); printed != "" {
		name = strings.ToUpper(printed)
	} else if short, ok := keyNames[c.Key]; ok {
		name = short
	}
	return c.Mods.prefix() + strings.TrimPrefix(name, "Digit")
}
