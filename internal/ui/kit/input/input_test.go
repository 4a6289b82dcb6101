package input_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

func TestNoTwoActionsOfAGroupShareAKey(t *testing.T) {
	for name, keymap := range map[string]input.Keymap{"standard": input.DefaultKeys(), "Tile World": input.TileWorldKeys()} {
		for _, group := range []input.Group{input.InMenus, input.InPlay, input.InFights, input.InSplit, input.InEditor} {
			owners := map[input.Chord]input.Action{}
			for _, a := range group.Actions() {
				if len(keymap[a]) == 0 && group == input.InPlay {
					t.Errorf("%s: %v has no key", name, a)
				}
				for _, chord := range keymap[a] {
					if other, taken := owners[chord]; taken {
						t.Errorf("%s: %v gives both %v and %v", name, chord, other, a)
					}
					owners[chord] = a
				}
			}
		}
	}
}

func TestModifiers(t *testing.T) {
	for chord, want := range map[string]input.Action{
		"Z": input.Rewind, "Ctrl+Z": input.Undo, "Comma": input.TickBack, "Shift+Comma": input.MoveBack,
		"Shift+W": input.North, "Alt+W": input.None,
	} {
		var devices uitest.Devices
		in := input.NewState(&devices)
		parsed, err := input.ParseChord(chord)
		if err != nil {
			t.Fatal(err)
		}
		devices.Down(parsed)
		in.Update(1)
		for _, a := range input.InPlay.Actions() {
			if in.Pressed(a) != (a == want) {
				t.Errorf("%s gives %v: %v", chord, a, in.Pressed(a))
			}
		}
	}
}

func TestRemappingSurvivesSaving(t *testing.T) {
	keys := input.TileWorldKeys()
	if loser := keys.Bind(input.Rewind, input.Chord{Key: ebiten.KeyQ}); loser != input.Drop {
		t.Errorf("Q was taken from %v, want drop", loser)
	}
	changes := keys.Changes(input.TileWorldKeys())
	if diff := cmp.Diff(map[string][]string{"rewind": {"Q", "Z"}, "drop": {}}, changes); diff != "" {
		t.Error(diff)
	}
	changes["north"], changes["of-a-later-version"] = []string{"ArrowUp", "W", "Hyper+W", "Numpad8"}, []string{"A"}
	loaded := input.TileWorldKeys()
	if loaded.Apply(changes); len(loaded.Changes(keys)) > 0 {
		t.Errorf("loading gives other keys for %v", loaded.Changes(keys))
	}
}

func TestRepeat(t *testing.T) {
	devices := uitest.Devices{Reading: input.Reading{Pad: input.PadDown}}
	in := input.NewState(&devices)
	var repeats []int
	for update := range 32 {
		if in.Update(1); in.Repeated(input.Down) {
			repeats = append(repeats, update)
		}
	}
	if want := []int{0, 23, 27, 31}; !slices.Equal(repeats, want) {
		t.Errorf("repeats at %v, want %v", repeats, want)
	}
}

func TestPromptsFollowTheDevice(t *testing.T) {
	var devices uitest.Devices
	in := input.NewState(&devices)
	for _, tc := range []struct {
		reading input.Reading
		want    string
	}{
		{input.Reading{}, "Z"},
		{input.Reading{Pad: input.PadA}, "LT"},
		{input.Reading{Fingers: []input.Finger{{}}}, ""},
		{input.Reading{Mouse: paint.Pt(5, 5)}, ""}, // browsers move the mouse to where a finger was
		{input.Reading{Click: [3]bool{true}}, "Z"},
	} {
		devices.Reading = tc.reading
		if in.Update(1); in.Prompt(input.Rewind) != tc.want {
			t.Errorf("after %+v the prompt is %q, want %q", tc.reading, in.Prompt(input.Rewind), tc.want)
		}
	}
}

func TestAPinchIsNoClick(t *testing.T) {
	var devices uitest.Devices
	in := input.NewState(&devices)
	zoom := float32(1)
	for _, xs := range [][]float32{{100}, {100, 200}, {50, 250}, {50}, {}} {
		devices.Fingers = nil
		for id, x := range xs {
			devices.Fingers = append(devices.Fingers, input.Finger{ID: id, Pos: paint.Pt(x, 0)})
		}
		if in.Update(2); in.Pointer.Clicked() {
			t.Errorf("fingers at %v make a click", xs)
		}
		zoom *= in.Pointer.Pinch
	}
	if zoom != 2 {
		t.Errorf("zoom is %v, want 2", zoom)
	}
}
