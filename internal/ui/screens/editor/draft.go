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

// Times, in updates.
const (
	draftDelay = 45  // that a change waits to be saved
	draftRetry = 120 // after which a draft that the store has not written is called unsaved, and sent again
)

// A draft keeps the work in the store, as a zipped text pack. Nothing is kept
// until something has been changed.
type draft struct {
	store.Draft
	sent    *world.Pack // as last given to the store, or as opened
	waited  int         // since the first change that has not been sent
	pending int         // how long the store has had something that it has not written
	failed  bool        // it could not be encoded
	writer  leveltext.PackWriter
}

func (d *draft) autosave(c *screen.Context, doc *edit.Document) {
	if d.pending++; d.ID == "" || c.Store.DraftSaved(d.Draft) {
		d.pending = 0
	} else if d.pending%draftRetry == 0 {
		d.Draft = c.Store.SaveDraft(d.Draft)
	}
	if d.sent == doc.Pack() {
		return
	}
	// A large pack takes a frame or two to zip, which would be felt in mid-stroke.
	if d.waited++; d.waited >= draftDelay && !c.In.Pointer.Down {
		d.write(c, doc.Pack(), doc.Index())
	}
}

func (d *draft) save(c *screen.Context, doc *edit.Document) {
	if d.sent != doc.Pack() || d.ID != "" && d.Level != doc.Index() {
		d.write(c, doc.Pack(), doc.Index())
	}
}

func (d *draft) write(c *screen.Context, pack *world.Pack, index int) {
	d.sent, d.waited = pack, 0
	data, err := d.encode(pack)
	if err != nil && !d.failed {
		c.Warn(fmt.Errorf("the draft cannot be kept: %w", err))
	}
	if d.failed = err != nil; !d.failed {
		d.Title, d.Level, d.Data = packName(pack), index, data
		d.Draft = c.Store.SaveDraft(d.Draft)
	}
}

// setAside leaves a version of the work among the drafts, so that the next save starts another.
func (d *draft) setAside(c *screen.Context, pack *world.Pack, index int) {
	d.write(c, pack, index)
	d.Draft = store.Draft{Path: d.Path}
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

// atRisk reports whether there is work that could not be saved.
func (d *draft) atRisk() bool { return d.failed || d.pending >= draftRetry }

// state tells the designer whether the work is safe. Only the store can say that it is.
func (d *draft) state(c *screen.Context, doc *edit.Document) string {
	switch {
	case d.atRisk():
		return "Draft not saved"
	case d.sent == doc.Pack() && d.ID == "":
		return ""
	case d.sent == doc.Pack() && c.Store.DraftSaved(d.Draft):
		return "Draft saved"
	}
	return "Saving the draft…"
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
