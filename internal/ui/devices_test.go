package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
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
	{"Your data", "Export everything"},
	{"Packs", "Built in"},
	{"Packs/The Long Way to the Parade", "The Nursery Floor"},
	{"Packs/The Long Way to the Parade/Ambush", "Ambush mode"},
	{"Packs/The Long Way to the Parade/Rules: Lynx", "Original Lynx"},
	{"Packs/The Long Way to the Parade/Replays", "Replays"},
	{"Play", "The parade is at dawn"},
	{"Play/Skip/Pause", "Resume"},
	{"Play/Skip/Pause/Settings", "Quick taps"},
	{"Play/Skip/Pause/Inspector", "Close the inspector"},
	{"Play/Skip/Pause/Compare", "Compare"},
	{"Play/Skip/Pause/Workbench/Menu/Variations", "Rename"},
	{"Play/Skip/Pause/Replays", "Replays"},
	{"Play/Skip/Pause/Replays/Par", "Watch"},
	{"Play/Skip/Pause/Replays/Par/Watch", "Take over"},
	{"Editor", "New pack"},
	{"Editor/Paste a code", "Done"},
	{"Editor/New pack", "Zoom in"},
	{"Editor/New pack/Menu/Save", "Save"},
	{"Editor/New pack/Menu/Share", "Share"},
	{"Editor/New pack/Menu/Levels", "Levels"},
}

// waysBack gives ways toward the title. The first whose first label is on the screen is taken.
func waysBack(device input.Device) [][]string {
	fromEditor := []string{"Menu", "Close the editor"}
	if device == input.Touch {
		fromEditor = fromEditor[1:]
	}
	return [][]string{{"Close"}, {"Back"}, {"Skip"}, {"Pause", "Title screen"}, fromEditor}
}

// launchWith opens the game in a browser, and gives the way that the device chooses a label.
func launchWith(t *testing.T, size image.Point, device input.Device, launch Launch) (d *uitest.Driver, choose func(string)) {
	d = launchGame(t, store.InMemory(), launch)
	d.Host.Page = "https://example.org/"
	d.In.Device = device
	if d.Resize(size.X, size.Y); device == input.Touch {
		return d, d.ChooseByTouch
	}
	return d, d.ChooseByGamepad
}

// takeTour goes to each screen with one device, whose prompts alone it must show, and back to the title.
func takeTour(t *testing.T, size image.Point, device input.Device) {
	for i, v := range tour {
		t.Run(v.way, func(t *testing.T) {
			d, choose := launchWith(t, size, device, Launch{})
			for label := range strings.SplitSeq(v.way, "/") {
				choose(label)
			}
			d.Expect(v.shows)
			d.Shot(fmt.Sprintf("tour-%dx%d-%02d", size.X, size.Y, i))
			if has(d, "Esc") || has(d, "Enter") || d.Shows("Ctrl+") || d.In.Device != device {
				t.Errorf("the keyboard's prompts are shown:\n%s", d.Read())
			}
			for tries := 0; len(d.Screens()) > 1; tries++ {
				way := slices.IndexFunc(waysBack(device), func(labels []string) bool { return has(d, labels[0]) })
				if way < 0 || tries > 8 {
					t.Fatalf("there is no way back from:\n%s", d.Read())
				}
				for _, label := range waysBack(device)[way] {
					choose(label)
				}
			}
		})
	}
}

func TestAFightOfTheWholeBandByEitherDevice(t *testing.T) {
	fight := func(size image.Point, device input.Device) {
		d, choose := launchWith(t, size, device, Launch{Path: "view/fightview/testdata/courtyard.toml", Level: 1})
		if device == input.Touch {
			choose("East")
		} else {
			d.Pad(input.PadRight)
		}
		d.Wait(240)
		d.Shot(fmt.Sprintf("fight-%dx%d", size.X, size.Y))
		choose("Hold")
		choose("Undo")
		for _, label := range []string{"How fights work", "Close", "Pause", "Resume", "Hold", "Hold", "Hold", "Hold", "Play round"} {
			choose(label)
		}
		d.Wait(240)
		d.Expect("Round 2 of 30")
		choose("Undo")
		d.Expect("Round 1 of 30")
	}
	for _, size := range uitest.TouchScreens() {
		fight(size, input.Touch)
	}
	fight(image.Pt(1280, 720), input.Gamepad)
}

func TestACodeCanBePastedWithNoKeyboard(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	for _, label := range []string{"Editor", "Paste a code"} {
		d.ChooseByTouch(label)
	}
	d.Host.Clipboard = "copied since"
	d.ChooseByTouch("Paste")
	d.Expect("copied since")
}

func has(d *uitest.Driver, text string) bool {
	return slices.ContainsFunc(d.Labels(), func(l paint.Label) bool { return l.Text == text })
}

func TestEveryScreenByTouchUpright(t *testing.T) { takeTour(t, image.Pt(390, 664), input.Touch) }
func TestEveryScreenByTouchOnItsSide(t *testing.T) {
	if testing.Short() {
		t.Skip("the upright phone goes the same ways")
	}
	takeTour(t, image.Pt(750, 340), input.Touch)
}
func TestEveryScreenByGamepad(t *testing.T) { takeTour(t, image.Pt(1280, 720), input.Gamepad) }
