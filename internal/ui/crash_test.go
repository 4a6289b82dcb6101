package ui

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

type faulty struct{}

func (faulty) Update(*screen.Context) { panic("a sprung spring") }
func (faulty) Save(*screen.Context)   { panic("and another") }

func TestAPanicSavesTheAttemptAndAReport(t *testing.T) {
	disk := new(backend.Memory)
	d := launchGame(t, store.New(disk, time.Now), Launch{Path: filepath.Join(toyFiles(t), "toys.dat"), Level: 3})
	d.Press(input.East)
	d.Push(faulty{})
	var g guard
	if err := g.run(d.Stack, func() { d.Wait(1) }); err != nil {
		t.Fatal(err)
	}
	d.Wait(1)
	d.Expect("Something went wrong", "a sprung spring")
	crashes, _ := disk.List("crashes")
	if len(crashes) != 1 {
		t.Fatalf("the reports are %q", crashes)
	}
	if report, _ := disk.Read(crashes[0]); !strings.Contains(string(report), "faulty.Update") || !strings.Contains(string(report), "moves") {
		t.Errorf("the report is %s", report)
	}
	d.Press(input.Confirm, input.Confirm)
	d.Expect("Drum", "Move to carry on")
	if d.Push(faulty{}); g.run(d.Stack, func() { d.Wait(1) }) == nil {
		t.Error("a second panic at once does not end the game")
	}
}

func TestAPanicSavesTheEditorsDraft(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{Path: filepath.Join(toyFiles(t), "toys.dat")})
	d.Press(input.Edit, input.SelectAll, input.Cut)
	if len(d.Store.Drafts()) != 0 {
		t.Fatal("the draft was saved before the panic, so this test shows nothing")
	}
	d.Push(faulty{})
	var g guard
	if err := g.run(d.Stack, func() { d.Wait(1) }); err != nil {
		t.Fatal(err)
	}
	drafts := d.Store.Drafts()
	if len(drafts) != 1 {
		t.Fatalf("there are %d drafts", len(drafts))
	}
	pack, err := format.ReadPack("draft"+format.TextZip, drafts[0].Data)
	if err != nil || len(pack.Levels) != 3 || len(pack.Levels[0].Find(world.Exit)) != 0 {
		t.Errorf("the draft does not have the last change: %v", err)
	}
}
