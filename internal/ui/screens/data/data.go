// Package data is the screen on which the player takes all saved data out of
// the game, brings it back, and brings over what Tile World has.
package data

import (
	"fmt"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/store/tileworld"
	"marchingorder/internal/ui/kit/filepicker"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// Open opens the screen.
func Open(c *screen.Context) { c.Push(newPage(tileworld.Find())) }

type page struct {
	sets      []*set
	exporting chan exported // nil unless an export is being made
	scroll    widget.Scroll
}

type exported struct {
	archive []byte
	err     error
}

func (p *page) Update(c *screen.Context) {
	if len(p.exporting) > 0 {
		p.finishExport(c)
	}
	frame := c.Page("Your data", "")
	r := p.scroll.Begin(c.UI, frame.Body.Centered(760, frame.Body.H))
	c.Section(&r, "Everything in one file")
	c.Note(&r, "Your progress, replays, settings, packs and drafts: as a backup, or to take to another computer or browser. "+
		"An import adds to what is here, and keeps the better of any two records.", widget.Body)
	entries := []screen.Entry{
		screen.Item("Export everything", widget.IconExport, input.None, p.export),
		screen.Item("Import an export", widget.IconImport, input.Open, pick),
	}
	entries[0].Disabled = p.exporting != nil
	columns := 2
	if c.Narrow() {
		columns = 1
	}
	if pressed := c.Buttons(&r, columns, entries); pressed != nil {
		pressed.Do(c)
	}
	row := r.CutTop(24)
	c.Text("Kept in", row.CutLeft(c.TextWidth("Kept in ", widget.Small)+2), widget.Small)
	c.FitText(c.Store.Location(), row, widget.Small.In(widget.Cream))
	r.CutTop(widget.Gap)
	p.drawTileWorld(c, &r)
	p.scroll.End(c.UI, r)
	if frame.Back {
		c.Pop()
	}
}

// export reads every file, which must not hold up the frames.
func (p *page) export(c *screen.Context) {
	p.exporting = make(chan exported, 1)
	go func(saves *store.Store, done chan<- exported) {
		archive, err := saves.Export()
		done <- exported{archive, err}
	}(c.Store, p.exporting)
}

func (p *page) finishExport(c *screen.Context) {
	e, where := <-p.exporting, ""
	if p.exporting = nil; e.err == nil {
		where, e.err = c.Platform.SaveFile(store.ExportName, e.archive)
	}
	if e.err != nil {
		c.Fail("Your data cannot be exported", e.err)
		return
	}
	c.Push(&screen.Message{Title: "Exported", Text: "Saved as " + where})
}

// Save finishes what is under way, since the player is leaving.
func (p *page) Save(c *screen.Context) {
	if p.exporting != nil {
		p.finishExport(c)
	}
	for _, s := range p.sets {
		for !s.work() {
			continue
		}
	}
}

func pick(c *screen.Context) {
	filepicker.Pick(c, filepicker.Request{
		Title:  "Import an export",
		Likely: func(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".zip") },
		Open: func(c *screen.Context, file format.Input) error {
			archive, err := file.Read()
			if err != nil {
				return err
			}
			return Import(c, file.Name, archive)
		},
	})
}

// Import merges an export into the player's data, and says what came of it.
func Import(c *screen.Context, name string, archive []byte) error {
	n, err := c.Store.Import(name, archive)
	if err != nil {
		return err
	}
	c.ReadSettings()
	c.Library.Refresh()
	c.Push(&screen.Message{Title: "Imported", Text: fmt.Sprintf("%d saved files were merged with what was here.", n)})
	return nil
}
