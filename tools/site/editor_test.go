//go:build browser

package main

import (
	"strings"
	"testing"

	"marchingorder/internal/testkit/editortest"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/screens/editor"
)

func TestALevelFromTheEditorIsWonFromItsLink(t *testing.T) {
	d, p := editortest.Designer{Driver: uitest.New(t, nil), T: t}, newPlayer(t, laptop)
	editor.Open(&d.Context)
	d.Wait(1)
	d.DrawLevel()
	d.Win()
	d.SaveAndReopen()
	link, ours := strings.CutPrefix(d.Link(p.address), p.address)
	if !ours {
		t.Fatalf("the link %q leads elsewhere", link)
	}

	walk := func(legs []editortest.Leg) {
		for _, leg := range legs {
			for range leg.Cells {
				p.strike([...]string{"", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}[leg.Dir])
				p.run(15)
			}
		}
	}
	toFight, toExit := editortest.Route()
	p.visit(link)
	p.expect(editortest.Title, "Move to start")
	p.run(0)
	walk(toFight)
	p.fight()
	p.run(0)
	walk(toExit)
	p.expect("Level complete!")
}

func TestADraftSurvivesAReload(t *testing.T) {
	p := newPlayer(t, laptop)
	p.visit("")
	p.choose("Editor")
	p.choose("New pack")
	p.choose("Chip")
	p.press("ArrowUp", "Enter")
	p.expect("8,5   chip")
	p.shot("editor")
	p.press("KeyP", "F6") // the draft is saved before play
	p.expect("Pencil")
	p.awaitSaved("Untitled")
	p.reload()
	p.choose("Editor")
	p.choose("Untitled")
	p.press("ArrowUp")
	p.expect("8,5   chip")
	p.press("KeyH")
	p.expect(p.address[:20], "Copy the link")
}
