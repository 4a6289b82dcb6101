package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/ui/kit/paint"
)

// A Device is a way of playing, which decides the prompts that are shown.
type Device uint8

// The devices. The mouse belongs to Keyboard.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

// Key repeat, in updates.
const (
	repeatDelay = 20
	repeatEvery = 4
)

func repeats(age int) bool { return age == 1 || age > repeatDelay && age%repeatEvery == 0 }

type keyState struct {
	age   int  // updates for which it has been down; 0 is up
	mods  Mods // as they were when it went down
	typed bool // it went down in a text field, and gives no action
}

// A State is what the player is doing in this update.
type State struct {
	Pointer   Pointer
	Fingers   []Finger // all of them, in canvas units
	Chars     []rune   // text typed in this update
	Mods      Mods
	Device    Device // the one last used
	Unfocused bool   // the window has lost the keyboard
	Untouched int    // updates since any device was last used

	source  Source
	keymap  Keymap
	prompts [NumActions]string
	keys    [ebiten.KeyMax + 1]keyState
	pad     Buttons
	mouse   paint.Point
	begun   bool

	lastFingers []Finger

	age      [NumActions]int
	taken    [NumActions]bool
	hidden   [NumActions]bool
	injected [NumActions]bool
	typing   bool

	halved      bool
	halfPrompts [NumActions]string
}

// NewState reads from source, with the default keys.
func NewState(source Source) *State { return &State{source: source, keymap: DefaultKeys()} }

// Keymap gives the keys in force.
func (s *State) Keymap() Keymap { return s.keymap }

// Binds reports whether any action has the chord.
func (s *State) Binds(c Chord) bool { return s.keymap.binds(c) }

// SetKeymap changes the keys.
func (s *State) SetKeymap(m Keymap) {
	s.keymap, s.prompts, s.halfPrompts = m, [NumActions]string{}, [NumActions]string{}
}

// Update takes a new reading. Scale is the number of pixels to a canvas unit.
func (s *State) Update(scale float32) {
	r := s.source.Read()
	s.Chars, s.Unfocused = r.Chars, r.Unfocused
	pad := r.Pad | r.SecondPad
	moused := r.Mouse != s.mouse || r.Click != [3]bool{} || r.Wheel != paint.Point{}
	if s.Untouched++; moused || len(r.Keys)+len(r.Struck)+len(r.Chars)+len(r.Fingers) > 0 || pad != 0 || slices.Contains(s.injected[:], true) {
		s.Untouched = 0
	}
	s.readKeys(r)
	s.readPointer(r, scale)
	if pad&^s.pad != 0 {
		s.Device, s.Pointer.Hovers = Gamepad, false
	}
	for a := None + 1; a < NumActions; a++ {
		held, struck := s.onKeys(a)
		held = held || s.injected[a] || s.buttonsFor(a, r)&actions[a].pad != 0
		switch {
		case !held:
			s.age[a] = 0
		case struck:
			s.age[a] = 1
		default:
			s.age[a]++
		}
	}
	s.pad, s.typing, s.halved = pad, false, false
	clear(s.taken[:])
	clear(s.hidden[:])
	clear(s.injected[:])
}

func (s *State) readKeys(r *Reading) {
	s.Mods = 0
	for _, k := range r.Keys {
		s.Mods |= modOf(k)
	}
	for k := range s.keys {
		if key := &s.keys[k]; key.age > 0 && slices.Contains(r.Keys, Key(k)) {
			key.age++
		} else {
			key.age = 0
		}
	}
	for _, k := range r.Struck {
		mods := s.Mods &^ modOf(k)
		if !s.keymap.binds(Chord{k, mods}) {
			mods &^= Shift // a stray Shift must not stop the player walking
		}
		s.keys[k] = keyState{age: 1, mods: mods, typed: s.typing && !leavesField(Chord{k, mods})}
		s.Device = Keyboard
	}
}

// leavesField reports whether a text field has no use for a chord, so that it gives its action as usual.
func leavesField(c Chord) bool {
	k := c.Key
	if c.Mods&^Shift == Ctrl && k >= ebiten.KeyA && k <= ebiten.KeyZ {
		return k != ebiten.KeyA && k != ebiten.KeyC && k != ebiten.KeyV && k != ebiten.KeyX
	}
	switch k {
	case ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		return true
	}
	return k >= ebiten.KeyF1 && k <= ebiten.KeyF12
}

func (s *State) onKeys(a Action) (held, struck bool) {
	for _, c := range s.keymap[a] {
		if key := s.keys[c.Key]; key.age > 0 && key.mods == c.Mods && !key.typed && (!s.halved || !s.keymap.yields(a, c)) {
			held, struck = true, struck || key.age == 1
		}
	}
	return held, struck
}

func (s *State) readPointer(r *Reading, scale float32) {
	s.trackFingers(r.Fingers, scale)
	clicked := r.Click != [3]bool{} || r.Wheel != paint.Point{}
	moved := s.begun && r.Mouse != s.mouse
	s.mouse, s.begun = r.Mouse, true
	switch {
	case len(r.Fingers) > 0:
		s.Device = Touch
	case clicked || moved && s.Device != Touch:
		s.Device, s.Pointer.Hovers = Keyboard, true
	}
	if s.Device == Touch {
		s.Pointer.readFingers(s.Fingers)
	} else {
		s.Pointer.readMouse(r, scale)
	}
}

func (s *State) trackFingers(touching []Finger, scale float32) {
	s.Fingers, s.lastFingers = s.lastFingers[:0], s.Fingers
	for _, f := range touching {
		f.Pos = f.Pos.Mul(1 / scale)
		f.Origin = f.Pos
		for _, last := range s.lastFingers {
			if last.ID == f.ID {
				f.Origin, f.Dragged = last.Origin, last.Dragged || f.Pos.Sub(last.Origin).Len() > dragSlop
			}
		}
		s.Fingers = append(s.Fingers, f)
	}
}

// Touching reports whether any finger has landed on r, and is still there.
func (s *State) Touching(r paint.Rect) bool {
	return slices.ContainsFunc(s.Fingers, func(f Finger) bool { return r.Contains(f.Origin) && r.Contains(f.Pos) })
}

// Disown is Pointer.Disown, for every finger too.
func (s *State) Disown() {
	s.Pointer.Disown()
	for i := range s.Fingers {
		s.Fingers[i].Origin, s.Fingers[i].Dragged = s.Pointer.Origin, true
	}
}

// Held reports whether the action's key or button is down. A tap shorter than
// an update is held for one.
func (s *State) Held(a Action) bool { return s.age[a] > 0 && !s.hidden[a] }

// Pressed reports whether the action began in this update, and nobody has taken it.
func (s *State) Pressed(a Action) bool { return s.age[a] == 1 && !s.taken[a] }

// Repeated is Pressed, and again at intervals while the action is held.
func (s *State) Repeated(a Action) bool { return repeats(s.age[a]) && !s.taken[a] }

// Take is Pressed, and hides the press from whoever asks next in this update.
func (s *State) Take(a Action) bool { return s.take(a, s.Pressed(a)) }

// TakeRepeated is Repeated, and hides the press likewise.
func (s *State) TakeRepeated(a Action) bool { return s.take(a, s.Repeated(a)) }

func (s *State) take(a Action, given bool) bool {
	s.taken[a] = s.taken[a] || given
	return given
}

// Prefer gives a group the keys and buttons that it shares with another, for
// this update: the other's actions are neither pressed nor held by them.
func (s *State) Prefer(group, over Group) {
	for a := None + 1; a < NumActions; a++ {
		if actions[a].group == group {
			s.PreferAction(a, over)
		}
	}
}

// PreferAction is Prefer for one action.
func (s *State) PreferAction(a Action, over Group) {
	for b := None + 1; b < NumActions && s.age[a] > 0; b++ {
		if b != a && actions[b].group == over && s.share(a, b) {
			s.taken[b], s.hidden[b] = true, true
		}
	}
}

// share reports whether one key or button that is down gives both actions.
func (s *State) share(a, b Action) bool {
	return s.pad&actions[a].pad&actions[b].pad != 0 || slices.ContainsFunc(s.keymap[a], func(c Chord) bool {
		return s.keys[c.Key].age > 0 && s.keys[c.Key].mods == c.Mods && slices.Contains(s.keymap[b], c)
	})
}

// Inject holds an action down for the next update, as an on-screen button does.
func (s *State) Inject(a Action) { s.injected[a] = true }

// Typing says that a text field has the keyboard, so that in the next update
// the keys that edit text give no actions.
func (s *State) Typing() { s.typing = true }

// KeyRepeated is Repeated for one key. It is for text fields; screens ask about actions.
func (s *State) KeyRepeated(k Key) bool { return repeats(s.keys[k].age) }

// Struck gives a chord that went down in this update, for remapping.
func (s *State) Struck() (Chord, bool) {
	for k, key := range s.keys {
		if key.age == 1 && modOf(Key(k)) == 0 {
			return Chord{Key(k), s.Mods}, true
		}
	}
	return Chord{}, false
}

// Mute makes s a state in which nothing is pressed, but whose prompts are those
// of live. Covered screens are given one.
func (s *State) Mute(live *State) {
	*s = State{source: live.source, keymap: live.keymap, Device: live.Device, Pointer: Pointer{Pinch: 1}, prompts: live.prompts, halfPrompts: live.halfPrompts}
}
