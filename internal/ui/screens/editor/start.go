package editor

import (
	"cmp"
	"errors"
	"fmt"

	"marchingorder/internal/format"
	"marchingorder/internal/format/share"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/filepicker"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A startPage offers the drafts, and the ways to begin a new one.
type startPage struct {
	drafts   []draftCard
	grid     widget.Grid
	pictures board.Pictures
	dropZone
}

// A draftCard is unpacked when it first comes into view.
type draftCard struct {
	store.Draft
	pack *world.Pack
	err  error
}

func (d *draftCard) unpack() {
	if d.pack == nil && d.err == nil {
		d.pack, d.err = readDraft(d.Draft)
	}
}

// Open shows the editor's first page.
func Open(c *screen.Context) { c.Push(&startPage{}) }

func (p *startPage) Update(c *screen.Context) {
	if p.shown = c.Ticks; c.Arrived {
		p.drafts = nil
		for _, d := range c.Store.Drafts() {
			p.drafts = append(p.drafts, draftCard{Draft: d})
		}
	}
	frame := c.Page("Editor", "Make levels and fights, for any ruleset")
	body := frame.Body
	entries := []screen.Entry{
		{Button: widget.Button{Label: "New pack", Icon: widget.IconPlus, Primary: true}, Do: func(c *screen.Context) { OpenCopy(c, &world.Pack{}, 0) }},
		screen.Item("Open a file", widget.IconFolder, input.Open, pickFile),
		screen.Item("Paste a code", iconPaste, input.Paste, askForCode),
	}
	columns := len(entries)
	if c.Narrow() {
		columns = 1
	}
	if pressed := c.Buttons(&body, columns, entries); pressed != nil {
		pressed.Do(c)
	}
	c.Section(&body, "Drafts")
	if len(p.drafts) > 0 {
		p.drawDrafts(c, body)
	} else {
		c.Paragraph("Your work is kept here as you go.\nTo start from a pack that you have, open it and choose Edit a copy.", body.Centered(body.W, 80), widget.Body.In(widget.Muted).Centered())
	}
	if frame.Back {
		c.Pop()
	}
}

func (p *startPage) drawDrafts(c *screen.Context, r paint.Rect) {
	unpacked, doomed := false, -1
	chosen := p.grid.Show(c.UI, r, widget.Cells{Count: len(p.drafts), Width: 220, Height: 66, Aspect: 0.7, Gap: widget.Gap + 4}, func(i int, r paint.Rect, state widget.Response) {
		d, face := &p.drafts[i], c.Card(r, state).Inset(10)
		if !unpacked && d.pack == nil && d.err == nil { // one in an update, so that the page never stalls
			d.unpack()
			unpacked = true
		}
		caption := face.CutBottom(46).Move(0, 4)
		if c.Button(caption.CutRight(42).InsetXY(0, 3), widget.Button{Label: "Delete the draft", Icon: widget.IconTrash, IconOnly: true, NoFocus: true}) || state.Focused && c.In.Take(input.Remove) {
			doomed = i
		}
		c.Well(face)
		note := d.Saved.Local().Format("2 Jan 15:04")
		if d.pack != nil {
			p.pictures.Draw(c, d.pack, d.pack.Levels[paint.Clamp(d.Level, 0, len(d.pack.Levels)-1)], face.Inset(4))
			if n := len(d.pack.Levels); n > 1 {
				note += fmt.Sprintf("  ·  %d levels", n)
			}
		}
		c.FitText(d.Title, caption.CutTop(24), widget.Strong.Sized(17))
		c.Text(note, caption, form.Note)
	})
	if doomed >= 0 {
		d := p.drafts[doomed]
		c.Push(screen.Confirm("Delete this draft?", d.Title+" will be gone for good. Files that were saved from it stay.", "Delete", func(c *screen.Context) { c.Store.RemoveDraft(d.ID) }))
	} else if chosen >= 0 {
		resume(c, &p.drafts[chosen])
	}
}

func resume(c *screen.Context, d *draftCard) {
	if d.unpack(); d.err != nil {
		c.Fail("That draft cannot be opened", d.err)
		return
	}
	s := OpenCopy(c, d.pack, d.Level)
	s.draft.Draft = d.Draft
	if s.follow(d.Path); s.watch.seen.latest.After(d.Saved) {
		delete(s.own, s.watch.path)
		s.watch.seen = stamp{} // the file has changed since, so it is reloaded
	}
}

// follow ties the work to the file at a path, if there is one.
func (s *Screen) follow(path string) {
	if path == "" {
		return
	}
	s.watch = newWatch(path)
	s.draft.Path, s.saved = s.watch.path, choiceFor(cmp.Or(s.watch.path, path))
	if s.watch.path != "" {
		s.own[s.watch.path] = ownFile{stamp: s.watch.seen}
	}
}

func pickFile(c *screen.Context) { pickPack(c, "Open in the editor", openFile) }

func pickPack(c *screen.Context, title string, open func(*screen.Context, format.Input) error) {
	filepicker.Pick(c, filepicker.Request{
		Title: title, Folders: true, Open: open,
		Likely: func(name string) bool { return format.KindByName(name).IsPack() },
	})
}

// readPack hands on the pack that a file holds, having asked which if it holds several.
func readPack(c *screen.Context, file format.Input, use func(*screen.Context, format.Input, *world.Pack) error) error {
	pack, err := file.Open()
	if several, ok := errors.AsType[*format.SeveralPacksError](err); ok {
		var entries []screen.Entry
		for _, choice := range several.Packs {
			entries = append(entries, screen.Item(choice.Name, widget.IconFolder, input.None, func(c *screen.Context) {
				file.Choice = choice.Name
				if err := readPack(c, file, use); err != nil {
					c.Fail("That pack cannot be opened", err)
				}
			}))
		}
		c.Push(&menu{title: "Which pack?", entries: entries})
		return nil
	} else if err != nil {
		return err
	}
	for _, warning := range pack.Warnings {
		c.Warn(warning)
	}
	return use(c, file, pack)
}

func openFile(c *screen.Context, file format.Input) error { return readPack(c, file, openRead) }

func openRead(c *screen.Context, file format.Input, pack *world.Pack) error {
	if len(pack.Levels) == 1 && format.KindByName(file.Name) == format.DAT {
		pack.Lone = true // a DAT has no title but its name
	}
	s := OpenCopy(c, pack, 0)
	if file.Choice == "" { // or the path is that of several packs
		s.follow(file.Path)
	}
	s.filed = s.doc.Pack()
	return nil
}

// A dropZone opens in the editor the files that are dropped while its screen shows.
type dropZone struct{ shown int }

// Catch opens a dropped file over whatever is being edited, which is there to come back to.
func (z *dropZone) Catch(c *screen.Context, file format.Input) bool {
	if z.shown < c.Ticks-1 {
		return false
	}
	if err := openFile(c, file); err != nil {
		c.Fail("That file cannot be opened", err)
	}
	return true
}

func askForCode(c *screen.Context) {
	c.Platform.Paste(func(text string) {
		if share.Contains(text) {
			openCode(c, text)
		} else {
			c.Push(screen.Ask("A level's code or link", widget.Field{Placeholder: "Paste it here", Limit: share.MaxCodeLength}, openCode))
		}
	})
}

func openCode(c *screen.Context, text string) {
	level, err := share.Decode(text)
	if err != nil {
		c.Fail("That code cannot be opened", err)
		return
	}
	OpenCopy(c, format.PackOf(level), 0)
}
