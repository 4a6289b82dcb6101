package ui

import (
	"bytes"
	"image/gif"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

func TestAWinGoesOutAsARouteAndComesBack(t *testing.T) {
	dir := t.TempDir()
	path, _ := rinkFile(t, dir)
	for rules, button := range map[world.Ruleset]string{world.Lynx: "Export for SuperCC (.json)", world.Steam: "Export for NotCC (.route)"} {
		name, data := exportFirst(winRink(t, path, rules), button)
		d := launchGame(t, store.InMemory(), Launch{Path: path, Level: 1})
		d.Press(input.Levels)
		drop(d, name, data)
		d.Finish()
		d.Expect("1 of 1 win")

		file := filepath.Join(dir, name)
		if err := os.WriteFile(file, data, 0o644); err != nil {
			t.Fatal(err)
		}
		d = launchGame(t, store.InMemory(), Launch{Path: path, Replays: file, Level: 1, Rules: rules})
		d.Finish()
		d.Expect("Take over from here")
	}
}

func TestARouteThatNamesNoLevelAsksForOne(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"1.toml": "title = 'Far'\nmap = '@...X'", "2.toml": "title = 'Near'\nmap = '@.X'", "other.json": "{}"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	d := launchGame(t, store.InMemory(), Launch{Path: dir, Level: 1})
	d.Press(input.Levels)
	drop(d, "walk.json", []byte(`{"Moves":"RR"}`))
	d.Finish()
	d.Expect("The route wins")
	d.Press(input.Confirm)
	d.Finish()
	d.Expect("2. Near")
	d.Expect("1 of 1 win")
}

func TestTheViewerFilmsAPartOfAReplay(t *testing.T) {
	path, _ := rinkFile(t, t.TempDir())
	d := winRink(t, path, world.Lynx)
	d.Press(input.Confirm, input.Confirm)
	d.Finish()
	d.Wait(70)
	d.Press(input.ExportReplay, input.Confirm)
	d.Click("The whole map")
	d.Click("To here")
	d.Click("Film 0:02.00")
	d.Finish()
	d.Expect("Saved as")
	name := slices.Collect(maps.Keys(d.Host.Saved))[0]
	film, err := gif.DecodeAll(bytes.NewReader(d.Host.Saved[name]))
	if err != nil || name != "rink-1-lynx.gif" || film.Config.Width != 512 {
		t.Fatalf("%s: %v", name, err)
	}
	length := 0
	for _, delay := range film.Delay {
		length += delay
	}
	if held := 270; length != 200+held {
		t.Errorf("it lasts %d hundredths of a second", length)
	}
}
