package input

import "slices"

// Halve says that two people share the devices, so that in the next update the keys
// and buttons of InSplit give none of the actions of InPlay.
func (s *State) Halve() { s.halved = true }

// isSecond reports whether an action is the second person's own, which of the gamepads only the second gives.
func isSecond(a Action) bool { return actions[a].group == InSplit && a != Swap }

// splitButtons has the buttons of the second person's actions.
var splitButtons = func() (buttons Buttons) {
	for _, a := range InSplit.Actions() {
		buttons |= actions[a].pad
	}
	return buttons
}()

// buttonsFor gives those of a reading's buttons that may give an action.
func (s *State) buttonsFor(a Action, r *Reading) Buttons {
	switch {
	case isSecond(a):
		return r.SecondPad
	case s.halved && actions[a].group == InPlay:
		return r.Pad&^actions[Swap].pad | r.SecondPad&^splitButtons
	}
	return r.Pad | r.SecondPad
}

// yields reports whether an action loses one of its chords while two people share the keyboard.
func (m *Keymap) yields(a Action, c Chord) bool {
	if actions[a].group != InPlay {
		return false
	}
	for other := range m {
		if actions[other].group == InSplit && slices.Contains(m[other], c) {
			return true
		}
	}
	return false
}

// HalfPrompt is Prompt, for while two people share the devices.
func (s *State) HalfPrompt(a Action) string {
	if s.Device != Keyboard {
		return s.Prompt(a)
	}
	if s.halfPrompts[a] == "" {
		if i := slices.IndexFunc(s.keymap[a], func(c Chord) bool { return !s.keymap.yields(a, c) }); i >= 0 {
			s.halfPrompts[a] = s.ChordName(s.keymap[a][i])
		}
	}
	return s.halfPrompts[a]
}
