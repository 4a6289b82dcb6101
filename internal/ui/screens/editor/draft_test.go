package editor

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/ui/kit/input"
)

// A disk refuses to write while it is full.
type disk struct {
	backend.Memory
	full atomic.Bool
}

func (d *disk) Update(key string, edit backend.Edit) error {
	if d.full.Load() {
		return errors.New("no space left")
	}
	return d.Memory.Update(key, edit)
}

// settle lets the draft be sent, and the store try to write it.
func (d designer) settle() {
	d.Devices.Mouse.Y = -1 // off the map, so that the status line shows
	d.Wait(draftDelay + 1)
	_ = d.Store.Flush() // what is tested is what the editor makes of a failure
	d.Wait(1)
}

func TestDraftSavedIsSaidOnlyWhenItIs(t *testing.T) {
	b := new(disk)
	d := arrive(t, store.New(b, time.Now))
	d.Click("New pack")
	d.Put("Water", at(3, 3))
	d.settle()
	d.Expect("Draft saved")

	b.full.Store(true)
	d.Put("Fire", at(3, 3))
	if d.settle(); d.Shows("Draft saved") {
		t.Error("the disk is full, and the draft is said to be saved")
	}
	d.Wait(draftRetry)
	d.Resize(390, 844)
	d.Expect("Draft not saved")
	d.Wait(600)
	d.Picture("draft-not-saved")

	b.full.Store(false)
	d.Resize(1280, 720)
	d.Wait(draftRetry)
	d.settle()
	d.Expect("Draft saved")
	again := arrive(t, store.New(b, time.Now))
	again.Click("Untitled")
	if again.expectCell(at(3, 3), "fire"); len(again.Store.Drafts()) != 1 {
		t.Errorf("there are %d drafts", len(again.Store.Drafts()))
	}
}

func TestAPackKeepsATitleThatItsOnlyLevelShares(t *testing.T) {
	d := newPack(t)
	d.Press(input.EditPack)
	d.Enter("Pack title", "Untitled")
	d.Press(input.Back)
	d.Click("Close the editor")
	d.Click("Untitled")
	if got := d.editor().doc.Pack().Title; got != "Untitled" {
		t.Errorf("the pack came back titled %q", got)
	}
}
