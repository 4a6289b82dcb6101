package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/uitest"
)

// A visit is the labels to choose on the way to a screen, and a text that it shows.
type visit struct {
	way   string
	shows string
}

// tour goes from the title to every screen. "Play" opens the first level.
var tour = []visit{
	{"Rules", "Original Lynx"},
	{"Guide", "What everything does"},
	{"Settings", "Quick taps"},
	{"Your data/Export everything", "Exported"},
	{"Packs", "Built in"},
	{"Packs/The Long Way to the Parade", "The Nursery Floor"},
	{"Packs/The Long Way to the Parade/Ambush", "Ambush mode"},
	{"Packs/The Long Way to the Parade/Replays", "Replays"},
	{"Play", "The parade is at dawn"},
	{"Play/Skip/Pause", "Resume"},
	{"Play/Skip/Pause/Settings", "Quick taps"},
	{"Play/Skip/Pause/Inspector", "Close the inspector"},
	{"Play/Skip/Pause/Compare", "Compare"},
	{"Play/Skip/Pause/Replays", "Replays"},
	{"Editor", "New pack"},
	{"Editor/Paste a code", "Done"},
	{"Editor/New pack", "Zoom in"},
	{"Editor/New pack/Menu/Save", "Save"},
	{"Editor/New pack/Menu/Share", "Share"},
	{"Editor/New pack/Menu/Levels", "Levels"},
}

// waysOut are the labels that lead back, best first.
var waysOut = []string{"Title screen", "Close the editor", "Close", "Back", "Skip", "Close the inspector", "Pause", "Menu"}

// takeTour goes to each screen with one device, whose prompts alone it must show, and back to the title.
func takeTour(t *testing.T, size image.Point, device input.Device) {
	for i, v := range tour {
		t.Run(v.way, func(t *testing.T) {
			d := launchGame(t, store.InMemory(), Launch{})
			d.Host.Page = "https://example.org/"
			d.Resize(size.X, size.Y)
			choose := d.ChooseByGamepad
			if device == input.Touch {
				choose = d.ChooseByTouch
				d.Swipe(paint.Pt(1, 1), paint.Pt(1, 1))
			} else {
				d.Pad(input.PadLookUp)
			}
			for label := range strings.SplitSeq(v.way, "/") {
				choose(label)
			}
			d.Expect(v.shows)
			d.Shot(fmt.Sprintf("tour-%dx%d-%02d", size.X, size.Y, i))
			if has(d, "Esc") || has(d, "Enter") || d.Shows("Ctrl+") || d.In.Device != device {
				t.Errorf("the keyboard's prompts are shown:\n%s", d.Read())
			}
			for tries := 0; len(d.Screens()) > 1; tries++ {
				way := slices.IndexFunc(waysOut, func(label string) bool { return has(d, label) })
				if way < 0 || tries > 8 {
					t.Fatalf("there is no way back from:\n%s", d.Read())
				}
				if d.Shows("Resume") && len(d.Screens()) > 1 {
					way = 0
				}
				choose(waysOut[way])
			}
		})
	}
}

func has(d *uitest.Driver, text string) bool {
	return slices.ContainsFunc(d.Labels(), func(l paint.Label) bool { return l.Text == text })
}

func TestEveryScreenByTouchUpright(t *testing.T)   { takeTour(t, image.Pt(390, 664), input.Touch) }
func TestEveryScreenByTouchOnItsSide(t *testing.T) { takeTour(t, image.Pt(750, 340), input.Touch) }
func TestEveryScreenByGamepad(t *testing.T)        { takeTour(t, image.Pt(1280, 720), input.Gamepad) }
