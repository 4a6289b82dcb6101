package editor

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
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

func TestACopyKeepsThePacksTitleUnlessItWasBorrowed(t *testing.T) {
	level := worldtest.Level(t, "@X", nil)
	level.Title = "Twin"
	for name, want := range map[string]string{"twin.zip": "Twin", "twin.toml": "", "twin.c2m": ""} {
		out, err := format.WritePack(name, &world.Pack{Title: "Twin", Levels: []*world.Level{level}})
		if err != nil {
			t.Fatal(err)
		}
		d := arrive(t, store.InMemory())
		added, err := d.Library.Add(format.Input{FS: fstest.MapFS{name: {Data: out.Files[0].Data}}, Name: name})
		if err != nil {
			t.Fatal(err)
		}
		d.Library.Refresh() // so that the library's own copy is read
		pack, err := d.Library.Pack(added.ID)
		if err != nil {
			t.Fatal(err)
		}
		if got := OpenCopy(&d.Context, pack.Pack, 0).doc.Pack().Title; got != want {
			t.Errorf("a copy of %s is titled %q, want %q", name, got, want)
		}
	}
}

func TestADraftOfTheFirstVersionOpensWholeAndGoesOn(t *testing.T) {
	data, err := os.ReadFile("testdata/draft-v1.bin")
	if err != nil {
		t.Fatal(err)
	}
	b := new(backend.Memory)
	if err := b.Update("drafts/20260102-120000-000-35594114.bin", func([]byte) ([]byte, error) { return data, nil }); err != nil {
		t.Fatal(err)
	}
	want := []string{"Wires e822748c1f73a9229e14dd83 0", "The Tea Party 85dddbe3e8e634dd8223328c 3", "Crackers 6dfe05dce3999075d4cdae3b 3", "damaged"}
	for range 2 { // the second time, as this version has saved it
		d := arrive(t, store.New(b, time.Now))
		d.Click("Sketches")
		d.Expect("2. The Tea Party")
		var got []string
		for _, l := range d.editor().doc.Pack().Levels {
			if l.Problem != nil {
				got = append(got, "damaged")
			} else {
				got = append(got, fmt.Sprint(l.Title, " ", l.Digest(), " ", len(l.Solutions)))
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the levels are %q, want %q", got, want)
		}
		d.editor().doc.EditPack("sign", func(p *world.Pack) { p.Description += "more" })
		if d.settle(); len(d.Store.Drafts()) != 1 {
			t.Errorf("there are %d drafts", len(d.Store.Drafts()))
		}
	}
}
