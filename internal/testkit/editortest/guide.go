package editortest

import (
	"path/filepath"

	"marchingorder/internal/format"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// The steps here are those of the guide in docs/editor.md, whose pictures are their shots.

// Title is that of the guide's level.
const Title = "The Doorkeepers"

// A Leg is part of the way through the guide's level.
type Leg struct {
	Dir   world.Dir
	Cells int
}

// Route gives the way to the fight, which pushes the block onto the button, and from there to the exit.
// That goes by the north wall, since a live fight may leave the leader anywhere in the room.
func Route() (toFight, toExit []Leg) {
	return []Leg{{world.North, 2}, {world.East, 1}, {world.South, 2}, {world.East, 6}}, []Leg{{world.North, 10}, {world.South, 5}, {world.East, 9}}
}

func at(x, y int) world.Pos { return world.Pos{X: x, Y: y} }

// DrawLevel starts at the editor's first page, and makes a level with a trap and an encounter.
func (d Designer) DrawLevel() {
	d.Click("New pack")
	d.Click("Line")
	d.Stroke(at(5, 1), at(5, 11))
	d.Stroke(at(13, 1), at(13, 11))
	d.Click("Pencil")
	d.Put("Block", at(3, 4))
	d.Put("Red door", at(13, 6))
	d.Put("Brown", at(4, 4))
	d.Put("Trap", at(5, 6), at(1, 5))
	d.Click("Connect")
	d.Stroke(at(4, 4), at(5, 5), at(5, 6))
	d.Picture("editor-map")

	d.Click("Fights")
	d.Stroke(at(9, 6))
	d.ClickTimes("More", 2)
	d.Click("Reward")
	d.Click("Red key")
	d.Click("Band")
	d.Click("Nobody")
	d.Click("Waves")
	d.Choose("Turtle lab")
	d.Click("String")
	d.Enter("Turtle string", "w2Fbu2LEo2REE")
	d.Expect("North 3 of 3 placed")
	d.Picture("editor-lab")
	d.Press(input.Back)
	d.Picture("editor-fight")

	d.Click("Level")
	d.Enter("Title", Title)
}

// Win plays the level under Lynx, taking the hints in the fight, and comes back to check it.
func (d Designer) Win() {
	toFight, toExit := Route()
	d.Key("F7")
	d.walk(toFight)
	for last := false; !last; {
		for i := 0; i < 100 && !d.Shows("Hint:"); i++ {
			d.Press(input.Advise)
			d.Wait(10)
		}
		d.Expect("Hint:")
		last = d.Shows("a win in 1 round")
		d.Press(input.March)
	}
	d.Until("Move to carry on")
	d.walk(toExit)
	d.Until("Level complete!")
	d.Click("Done")
	d.Click("Check")
	d.Until("No problems found")
	d.Expect("Lynx Won in")
}

func (d Designer) walk(legs []Leg) {
	for _, leg := range legs {
		for range leg.Cells {
			d.Press([...]input.Action{input.None, input.North, input.East, input.South, input.West}[leg.Dir])
			d.Wait(16)
		}
	}
}

// SaveAndReopen saves the level as text, closes the editor, and drops the file on the window.
func (d Designer) SaveAndReopen() {
	dir := d.T.TempDir()
	d.Key("Ctrl+S")
	d.Enter("Folder", dir)
	d.Click("DAT")
	d.Expect("Encounters are dropped")
	d.Click("Text")
	d.Expect("Nothing is lost")
	d.Click("Save " + Title + ".toml")
	d.Click("Close the editor")
	d.Host.Dropped = []format.Input{format.OnDisk(filepath.Join(dir, Title+".toml"))}
	d.Wait(2)
	d.Expect("1. " + Title)
}

// Link gives the level's link, for the game at that address.
func (d Designer) Link(site string) string {
	d.Wait(600) // for the toasts over the header to go
	d.Click("Share")
	d.Enter("For a link: the game's address on the web", site)
	d.Picture("editor-share")
	d.Click("Copy the link")
	return d.Host.Clipboard
}
