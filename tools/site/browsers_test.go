//go:build browser && platforms && linux

package main

import (
	_ "embed"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

//go:embed testdata/firefox.js
var firefoxPreferences string

// Firefox unpacks Brotli for the page, so it needs no help from the host.
func TestInFirefox(t *testing.T) {
	w := newWindow(t, true)
	preferences := fmt.Appendf(nil, "%suser_pref(\"browser.download.dir\", %q);\n", firefoxPreferences, w.home)
	profile := filepath.Dir(writeFile(t, "user.js", preferences))
	w.run("firefox-esr", "--no-remote", "--profile", profile, w.address)
	w.playThrough("File Upload")
}

// MiniBrowser is the browser that comes with WebKitGTK.
func TestInWebKit(t *testing.T) {
	programs, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.?/MiniBrowser") // the pattern is sound
	if len(programs) == 0 {
		t.Fatal("this test needs Debian's webkit2gtk-driver")
	}
	w := newWindow(t, false)
	w.run(programs[0], fmt.Sprintf("--geometry=%dx%d", windowSize.X, windowSize.Y), w.address)
	w.playThrough("Select File")
}

// playThrough is a first visit. It takes the title of the browser's dialog for opening a file.
func (w *window) playThrough(openDialog string) {
	t := w.t
	corridor, err := format.OpenPackFile("../../cmd/game/testdata/corridor.toml")
	if err != nil {
		t.Fatal(err)
	}
	dat := datOf(t, "Borrowed.dat", corridor)
	borrowed, err := format.OpenPackFile(dat)
	if err != nil {
		t.Fatal(err)
	}

	w.expect("Play", "Open a file")
	t.Log(w.report().Browser)
	logo := image.Rect(0, windowSize.Y/3, windowSize.X/4, windowSize.Y*2/3) // clear of the toolbars, and of the loader's picture
	w.Await("the title to be drawn", func() bool { return coloursIn(w.Picture(), logo) > 1000 })
	w.Shot("title")

	w.choose("Open a file")
	w.answer(openDialog, dat)
	w.expect("Borrowed", "0 of 1 won")
	w.choose("Corridor")
	w.expect("Move to start")
	w.Tap("Down")
	w.HoldUntil("Right", "a win", func() bool { return w.shows("Level complete!") })
	w.Shot("won")
	if peak := w.speaker.First(time.Second).Peak(); peak < 0.01 {
		t.Errorf("the sound peaks at %v", peak)
	}

	w.Await("the site to be kept for offline", func() bool { return w.report().Kept })
	w.down.Store(true)
	w.reload()
	w.expect("Continue", "Borrowed")

	w.choose("Your data")
	w.choose("Export everything")
	saves := store.InMemory()
	w.Await("the download", func() bool {
		data, err := os.ReadFile(filepath.Join(w.home, store.ExportName))
		if err == nil {
			_, err = saves.Import(store.ExportName, data)
		}
		return err == nil
	})
	level := borrowed.Levels[0]
	wins := saves.Wins(store.Slot{Rules: world.MS}.Key(level.Digest()))
	if len(wins) != 1 {
		t.Fatalf("the download holds %d wins of the level", len(wins))
	}
	if result, err := play.Verify(level, &wins[0].Replay.Replay); err != nil || result.Outcome != world.Won {
		t.Errorf("the browser's win replays here as %+v, %v", result, err)
	}
}
