//go:build browser

package main

import (
	"archive/zip"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"

	"marchingorder/internal/store"
	chrome "marchingorder/internal/testkit/chromiumtest"
	"marchingorder/tools/internal/site"
)

// spies watch what the game does with the page.
const spies = `
	AudioContext = class extends AudioContext {
		constructor(options) { super(options); window.sound = this; }
		// Slow enough for a second gesture to come first.
		resume() { return super.resume().then(() => new Promise((resolve) => setTimeout(resolve, 1000))); }
	};
	addEventListener("keydown", (event) => { window.lastKey = event; }, true);`

// standInGamepad plugs in a pad, which a test works through window.gamepad.
const standInGamepad = `
	window.gamepad = {
		id: "test", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
		buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
	};
	navigator.getGamepads = () => [gamepad];`

// TestThePage has its parts share a browser, which takes a while to start.
func TestThePage(t *testing.T) {
	p := newPlayer(t, laptop, spies, standInGamepad)
	p.visit("#pack=campaign&level=2&rules=steam")
	p.expect(campaign(t).Levels[1].Title, "Steam", "Move to start")
	for _, part := range []struct {
		name string
		run  func(*testing.T, *player)
	}{
		{"sound starts at the first key", soundStarts},
		{"hiding the page saves and pauses", leavingPauses},
		{"with all saved, leaving is not questioned", leavingIsFree},
		{"the attempt survives a reload", attemptSurvives},
		{"the browser keeps its shortcuts", shortcutsWork},
		{"a gamepad rewinds", gamepadRewinds},
		{"zooming stays crisp", zoomIsCrisp},
		{"a dropped pack opens", dropOpens},
		{"an export downloads", exportDownloads},
		{"a bad link says so", badLinkIsExplained},
	} {
		outer := p.TB
		passed := t.Run(part.name, func(t *testing.T) {
			p.TB = t
			part.run(t, p)
		})
		if p.TB = outer; !passed {
			return
		}
	}
}

func soundStarts(t *testing.T, p *player) {
	p.Until(`"sound" in window`)
	if state := p.eval("sound.state"); state != "suspended" {
		t.Errorf("before any gesture the sound is %s", state)
	}
	p.press("ArrowUp", "ArrowUp")
	p.Until(`sound.state === "running"`)
}

func leavingPauses(_ *testing.T, p *player) {
	p.run(15)
	p.eval("(document.hasFocus = () => false, Object.defineProperty(document, 'hidden', { value: true, configurable: true }), 0)")
	p.eval(`document.dispatchEvent(new Event("visibilitychange"))`)
	p.awaitSaved("N:") // with the game standing still, as it does in a hidden tab
	p.expect("Paused")
}

// warnsOfLeaving is true if the browser would ask before it left the page.
const warnsOfLeaving = `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`

func leavingIsFree(_ *testing.T, p *player) { p.Until("!" + warnsOfLeaving) }

func attemptSurvives(_ *testing.T, p *player) {
	p.reload()
	p.expect("Move to carry on", "Steam")
}

func shortcutsWork(t *testing.T, p *player) {
	for key, games := range map[string]bool{"F5": false, "Ctrl+KeyR": false, "Ctrl+KeyL": false, "Ctrl+Equal": false, "Ctrl+KeyY": true, "Tab": true} {
		if p.press(key); p.eval("lastKey.defaultPrevented") != games {
			t.Errorf("%s: kept from the browser is %v", key, !games)
		}
	}
}

func gamepadRewinds(_ *testing.T, p *player) {
	const leftTrigger = 6
	p.eval(fmt.Sprintf("(gamepad.buttons[%d] = { pressed: true, value: 1 })", leftTrigger))
	p.expect("REWINDING", "LT")
	p.run(60)
	p.eval(fmt.Sprintf("(gamepad.buttons[%d] = { pressed: false, value: 0 })", leftTrigger))
	p.expect("Move to start")
}

func zoomIsCrisp(_ *testing.T, p *player) {
	defer p.resize(laptop)
	p.resize(screen{width: 643, height: 362, density: 1.25})
	p.await("a canvas of 804 by 453", func() bool {
		return p.eval(`(({ width, height }) => width + "x" + height)(document.querySelector("canvas"))`) == "804x453"
	})
	p.choose("Pause") // a click must land where it is aimed
	p.expect("Resume")
	p.run(12)
	p.shot("zoomed")
}

func dropOpens(t *testing.T, p *player) {
	files := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{datFile(t, "Dropped.dat")}, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDrop} {
		chrome.Call(p.Tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 100, Y: 100, Data: files})
	}
	p.expect("Dropped", "0 of 1 won")
}

func exportDownloads(t *testing.T, p *player) {
	dir := t.TempDir()
	chrome.Call(p.Tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir})
	p.press("Escape")
	p.choose("Your data")
	p.choose("Export everything")
	p.expect("Saved as " + store.ExportName)
	p.await("the download", func() bool {
		archive, err := zip.OpenReader(filepath.Join(dir, store.ExportName))
		return err == nil && len(archive.File) > 0 && archive.Close() == nil
	})
}

func badLinkIsExplained(_ *testing.T, p *player) {
	p.eval(`(location.hash = "pack=campaign&level=999")`)
	p.expect("That link cannot be opened", "999")
}

func TestBackGoesBackAScreen(t *testing.T) {
	p := newPlayer(t, laptop)
	// Each step waits for the screen, and for the history to have as many entries behind it.
	at := func(depth float64, text string) {
		t.Helper()
		p.expect(text)
		p.await(fmt.Sprint("depth ", depth), func() bool { return p.eval("history.state") == depth })
	}
	back := func() { p.eval("history.back()") }
	p.visit("#level=2")
	at(2, "Move to start")
	p.press("Escape")
	at(3, "Resume")
	back()
	at(2, "Move to start")
	p.reload()
	at(2, "Move to start")
	back()
	at(1, " won")
	if hash := p.eval("location.hash"); hash != "" {
		t.Errorf("the level select's address ends in %v", hash)
	}
	p.eval(`(location.hash = "level=3")`)
	at(2, campaign(t).Levels[2].Title)
	p.await("the link", func() bool { return p.eval("location.hash") == "#pack=campaign&level=3&rules=lynx" })
	back()
	at(1, " won")
	p.press("Escape") // the game's own way back leaves no entry behind
	at(0, "Open a file")
	back()
	p.Until(`location.href === "about:blank"`)
}

func TestAHostedPackOpensFromItsLink(t *testing.T) {
	packs, err := site.ReadPacks(filepath.Dir(datFile(t, "Borrowed.dat")))
	if err != nil {
		t.Fatal(err)
	}
	s, err := site.Build(t.Context(), "test", packs...)
	if err != nil {
		t.Fatal(err)
	}
	p := newVisitor(t, s, laptop, gate)
	p.visit("#pack=borrowed&level=1")
	p.expect(campaign(t).Levels[1].Title, "Move to start")
}

func TestItPlaysOnWhenStorageIsRefused(t *testing.T) {
	p := newPlayer(t, laptop, `Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("denied", "SecurityError"); } })`)
	p.visit("#level=2")
	p.expect("refuses storage", "Move to start")
	p.shot("no-storage")
	p.press("ArrowUp", "KeyU")
	p.expect("aided")
	if p.eval(warnsOfLeaving) != true {
		t.Error("the page can be left with no warning, though nothing is saved")
	}
}
