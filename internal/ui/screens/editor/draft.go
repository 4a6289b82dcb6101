package editor

import (
	"cmp"
	"errors"
	"fmt"

	"marchingorder/internal/edit"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// draftDelay is how many updates a change waits to be saved.
const draftDelay = 45

// A draft keeps the work in the store, as a zipped text pack. Nothing is kept
// until something has been changed.
type draft struct {
	store.Draft
	saved  *world.Pack // as last written, or as opened
	waited int
	failed bool
	writer leveltext.PackWriter
}

func (d *draft) autosave(c *screen.Context, doc *edit.Document) {
	if d.saved == doc.Pack() {
		return
	}
	// A large pack takes a frame or two to zip, which would be felt in mid-stroke.
	if d.waited++; d.waited >= draftDelay && !c.In.Pointer.Down {
		d.save(c, doc)
	}
}

func (d *draft) save(c *screen.Context, doc *edit.Document) {
	if d.saved != doc.Pack() || d.ID != "" && d.Level != doc.Index() {
		d.write(c, doc)
	}
}

func (d *draft) write(c *screen.Context, doc *edit.Document) {
	d.saved, d.waited = doc.Pack(), 0
	data, err := d.encode(doc.Pack())
	if err != nil && !d.failed {
		c.Warn(fmt.Errorf("the draft cannot be kept: %w", err))
	}
	if d.failed = err != nil; !d.failed {
		d.Title, d.Level, d.Data = packName(doc.Pack()), doc.Index(), data
		d.Draft = c.Store.SaveDraft(d.Draft)
	}
}

func (d *draft) encode(pack *world.Pack) ([]byte, error) {
	texts, err := d.writer.Write(pack)
	if err != nil {
		return nil, err
	}
	files := make([]packdir.File, len(texts))
	for i, f := range texts {
		files[i] = packdir.File{Name: f.Name, Data: f.Data}
	}
	return packdir.Zip(files, "")
}

// state tells the designer whether the work is safe.
func (d *draft) state(doc *edit.Document) string {
	switch {
	case d.failed:
		return "The draft is not being kept"
	case d.saved != doc.Pack():
		return "Saving the draft…"
	case d.ID != "":
		return "Draft saved"
	}
	return ""
}

// readDraft does without format.ReadPack, which would supply a title and a ruleset that the pack may not have.
func readDraft(d store.Draft) (*world.Pack, error) {
	files, _, err := packdir.Unzip(d.Data)
	if err != nil {
		return nil, err
	}
	pack, err := leveltext.ReadPack(files)
	if err == nil && len(pack.Levels) == 0 {
		return nil, errors.New("it has no levels")
	}
	return pack, err
}

// packName gives a pack's title, for which that of its first level may stand in.
func packName(pack *world.Pack) string { return cmp.Or(pack.Title, pack.Levels[0].Title, "Untitled") }
