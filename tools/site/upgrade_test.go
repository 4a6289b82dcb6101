//go:build browser && platforms

package main

import (
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"testing"
)

// firstRelease is the commit of the first site that kept players' saves.
const firstRelease = "fcad4ae"

// firstSite builds that commit's site with that commit's own tool.
func firstSite(t *testing.T) http.Handler {
	source := t.TempDir()
	run := func(dir, program string, args ...string) {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, out)
		}
	}
	run("../..", "git", "archive", "-o", filepath.Join(source, "source.tar"), firstRelease)
	run(source, "tar", "xf", "source.tar")
	run(source, "go", "run", "-trimpath", "./tools/site", "-o", "web")
	return http.FileServer(http.Dir(filepath.Join(source, "web")))
}

func TestUpgradingFromTheFirstSiteKeepsTheSaves(t *testing.T) {
	const onlyInTheNew = "Tour"
	pack, next := campaign(t), theSite(t)
	p := newVisitor(t, firstSite(t), laptop, gate)

	// A draft, a pack, a win, a setting and an attempt under way.
	p.visit("")
	if p.expect("Open a file"); p.shows(onlyInTheNew) {
		t.Fatal("the first site cannot be told from the new")
	}
	p.choose("Editor")
	p.choose("New pack")
	p.choose("Chip")
	p.press("ArrowUp", "Enter")
	p.expect("8,5   chip")
	p.press("KeyP", "F6") // the draft is saved before play
	p.awaitSaved("Untitled")
	p.reload()
	p.expect("Open a file")
	p.pick(func() { p.press("KeyO") }, datFile(t, "Borrowed.dat"))
	p.expect("Borrowed", "0 of 1 won")
	p.eval(`(location.hash = "level=1&rules=lynx")`)
	p.await("the first level", func() bool {
		if p.shows("Skip") {
			p.press("Escape")
		}
		return p.shows("Move to start")
	})
	p.win(pack.Levels[0])
	p.press("Enter")
	p.expect(pack.Levels[1].Title)
	p.press("KeyM")
	p.expect("Original Lynx")
	p.press("ArrowUp", "Enter")
	p.expect("Move to start")
	p.press("ArrowLeft", "Escape")
	p.choose("Title screen")
	p.expect("Rules: MS")
	p.awaitSaved("W:")
	p.Until(offlineReady)
	oldCache := p.eval("caches.keys().then(String)")

	p.host(next)
	p.reload()
	p.expect(onlyInTheNew)
	p.Until(fmt.Sprintf("caches.keys().then((names) => names.length === 1 && names[0] !== %q)", oldCache))
	// The browser may first update the worker at its old address, which names no packing.
	p.Until(offlineReady + ` && navigator.serviceWorker.controller.scriptURL.endsWith("?br")`)
	p.server.Close()
	p.reload()
	p.expect(onlyInTheNew, "2. "+pack.Levels[1].Title, "Rules: MS")
	p.choose("Continue")
	p.expect("Move to carry on")
	p.press("Escape")
	p.choose("Title screen")
	p.choose("Packs")
	p.expect("1 of ")
	p.shot("upgraded")
	p.scrollTo("Borrowed")
	p.press("Escape")
	p.choose("Editor")
	p.choose("Untitled")
	p.press("ArrowUp")
	p.expect("8,5   chip")
}
