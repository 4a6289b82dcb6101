//go:build browser

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"marchingorder/internal/format"
	chrome "marchingorder/internal/testkit/chromiumtest"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

func campaign(t *testing.T) *world.Pack {
	pack, err := format.OpenPack(levels.Files, levels.Folders()[0])
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// steps names each direction's key, and its place on the touch pad.
var steps = map[world.Controls]struct{ key, pad string }{
	world.GoNorth: {"ArrowUp", "North"}, world.GoWest: {"ArrowLeft", "West"},
	world.GoSouth: {"ArrowDown", "South"}, world.GoEast: {"ArrowRight", "East"},
}

// win wins a level by keys or, on a touch screen, by taps.
func (p *player) win(level *world.Level) {
	p.Helper()
	move := func(to world.Controls) { p.strike(steps[to].key) }
	if p.screen.touch {
		pad := map[world.Controls]label{}
		for to, step := range steps {
			pad[to] = p.find(step.pad)
		}
		move = func(to world.Controls) { p.chooseAt(pad[to]) }
	}
	p.follow(level, move, p.fight)
}

// follow walks the way of a level's Lynx solution, a move at a time. The level
// must have no monsters but those of its one fight.
func (p *player) follow(level *world.Level, move func(to world.Controls), fight func()) {
	p.Helper()
	const updatesInMove = 12
	// Few pixels make a long walk quick to draw.
	defer p.resize(p.screen)
	p.resize(screen{p.screen.width, p.screen.height, 0.5, p.screen.touch})
	p.run(3)
	fought := false
	for _, timed := range level.Solution(world.Lynx).Inputs {
		switch _, moves := steps[timed.Input.Controls]; {
		case timed.Input.Kind == world.Round && !fought:
			fight()
			fought = true
		case timed.Input.Kind == world.Press && moves:
			move(timed.Input.Controls)
			p.run(updatesInMove + 3)
		}
	}
	p.expect("Level complete!")
}

func (p *player) fight() {
	p.Helper()
	p.fightWith(func() { p.choose("Hint") }, func() { p.choose("Play round") })
}

// fightWith wins a fight by taking a hint in each round.
func (p *player) fightWith(askForHint, playRound func()) {
	p.Helper()
	for last := false; !last; {
		p.await("a hint", func() bool {
			if !p.shows("Hint:") && p.shows("Play round") {
				askForHint()
			}
			return p.shows("Hint:")
		})
		p.shot("fight")
		last = p.shows("a win in 1 round")
		playRound()
	}
	p.expect("Move to carry on")
}

func firstWithAFight(pack *world.Pack) *world.Level {
	return pack.Levels[slices.IndexFunc(pack.Levels, func(l *world.Level) bool { return len(l.Encounters) > 0 })]
}

// pick answers the file picker that the game opens.
func (p *player) pick(open func(), paths ...string) {
	p.Helper()
	chrome.Call(p.Tab, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	opened := chrome.Run(p.Tab, chromedp.WaitEvent(page.FileChooserOpened, func(page.EventFileChooserOpened) bool { return true }, chrome.Step(open)))
	chrome.Call(p.Tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, BackendNodeID: opened.BackendNodeID})
}

func writeFile(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// datFile makes a DAT of the campaign's second level.
func datFile(t *testing.T, name string) string {
	level := *campaign(t).Levels[1]
	level.Number = 1
	return datOf(t, name, format.PackOf(&level))
}

func datOf(t *testing.T, name string, pack *world.Pack) string {
	out, err := format.WritePack(name, pack)
	if err != nil {
		t.Fatal(err)
	}
	return writeFile(t, name, out.Files[0].Data)
}

// awaitSaved waits until some file in the browser's storage holds the text.
func (p *player) awaitSaved(text string) {
	p.Helper()
	p.Until(fmt.Sprintf(`new Promise((resolve) => {
		indexedDB.open("marching-order").onsuccess = ({ target: { result: db } }) => {
			db.transaction("files").objectStore("files").getAll().onsuccess = ({ target: { result: files } }) =>
				resolve(files.some((file) => new TextDecoder().decode(file).includes(%q)));
		};
	})`, text))
}

// colours counts those on the page, to tell a picture from a blank canvas.
func (p *player) colours() int {
	p.Helper()
	picture, err := png.Decode(bytes.NewReader(chrome.Run(p.Tab, chromedp.CaptureScreenshot())))
	if err != nil {
		p.Fatal(err)
	}
	return coloursIn(picture, picture.Bounds())
}

func coloursIn(picture image.Image, area image.Rectangle) int {
	seen := map[color.Color]bool{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			seen[picture.At(x, y)] = true
		}
	}
	return len(seen)
}

func TestAFirstVisitWithKeys(t *testing.T) {
	pack, p := campaign(t), newPlayer(t, laptop)
	p.visit("")
	t.Logf("from download to title: %.0f ms", p.eval(`performance.measure("start", "downloaded", "ready").duration`))
	p.expect("Play", "Open a file")
	p.run(12)
	p.shot("title")
	if colours := p.colours(); colours < 200 {
		t.Errorf("the title is drawn in only %d colours", colours)
	}
	p.press("Enter")
	p.expect("Skip")
	p.press("Escape")
	p.expect("Move to start")
	p.win(pack.Levels[0])
	p.expect("First win under Lynx")
	p.shot("won")

	p.press("Enter")
	p.expect(pack.Levels[1].Title)
	p.press("KeyM")
	p.expect("Original Lynx")
	p.press("ArrowUp", "Enter")
	p.await("the address to name the level", func() bool { return p.eval("location.hash") == "#pack=campaign&level=2&rules=ms" })

	p.press("Escape")
	p.choose("Title screen")
	p.expect("Rules: MS")
	p.pick(func() { p.press("KeyO") }, datFile(t, "Borrowed.dat"))
	p.expect("Borrowed", "0 of 1 won")

	// The reload is with no host, as on a train.
	p.awaitSaved("Borrowed")
	p.Until(offlineReady)
	p.server.Close()
	p.reload()
	p.expect("Continue", "2. "+pack.Levels[1].Title, "Rules: MS")
	p.choose("Packs")
	p.expect("1 of ")
	p.scrollTo("Borrowed")
	p.shot("packs")
}

func TestALevelAndAFightOnAPhone(t *testing.T) {
	pack, p := campaign(t), newPlayer(t, phone)
	level := firstWithAFight(pack)
	p.visit("")
	p.choose("Packs")
	p.choose(pack.Title)
	p.run(20)
	p.shot("phone-levels")
	p.choose(level.Title)
	p.expect("Move to start")
	p.run(12)
	p.shot("phone-level")
	p.win(level)
	p.run(12)
	p.shot("phone-won")
}
