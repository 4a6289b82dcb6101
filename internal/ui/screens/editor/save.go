package editor

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

type fileFormat int

const (
	asText fileFormat = iota
	asDAT
	asC2M
)

var formatNotes = [...]string{
	asText: "This game's own format, which can be edited by hand.",
	asDAT:  "For Tile World and the first game.",
	asC2M:  "For the sequel, and Lexy's Labyrinth.",
}

// A saveChoice is what is to be saved, and how. It is remembered for next time.
type saveChoice struct {
	format       fileFormat
	oneLevel     bool
	name, folder string
}

// A saveDialog says what a format cannot hold before anything is written.
type saveDialog struct {
	screen.Overlay
	saveChoice
	editor *Screen
	form   form.Form

	judged string // the format and scope that losses and err are for
	losses loss.List
	err    error
}

func (s *Screen) openSave(c *screen.Context) {
	d := &saveDialog{editor: s, saveChoice: s.saved.choice}
	if d.name == "" {
		home, _ := os.UserHomeDir() // without one, the working folder serves
		d.name, d.folder = platform.SafeName(packName(s.doc.Pack())), cmp.Or(c.Settings.LastFolder, home)
	}
	c.Push(d)
}

// savedAs remembers the file that the work came from or went to.
type savedAs struct {
	choice saveChoice
	path   string // which may be written over without asking
}

func savedAt(path string) savedAs {
	choice := saveChoice{folder: filepath.Dir(path), name: filepath.Base(path)}
	for _, ext := range []string{format.TextZip, filepath.Ext(path)} {
		choice.name = strings.TrimSuffix(choice.name, ext)
	}
	switch format.KindByName(path) {
	case format.DAT:
		choice.format = asDAT
	case format.C2M, format.C2G:
		choice.format = asC2M
	default:
	}
	return savedAs{choice: choice, path: watchable(path)}
}

// isPack reports whether there is more to a pack than one level.
func isPack(p *world.Pack) bool {
	return len(p.Levels) > 1 || p.Title+p.Description != "" || p.Author != "" && p.Author != p.Levels[0].Author
}

func (d *saveDialog) pack() *world.Pack {
	doc := d.editor.doc
	if !d.oneLevel || !isPack(doc.Pack()) {
		return doc.Pack()
	}
	level := *doc.Level()
	level.Number = 1
	return &world.Pack{Levels: []*world.Level{&level}, Rules: doc.Pack().Rules}
}

// extension gives none for a text pack on the desktop, which is a folder.
func (d *saveDialog) extension(c *screen.Context) string {
	many := isPack(d.pack())
	switch {
	case d.format == asDAT:
		return ".dat"
	case d.format == asC2M && many:
		return ".zip"
	case d.format == asC2M:
		return ".c2m"
	case !many:
		return leveltext.Extension
	case c.Platform.Desktop():
		return ""
	}
	return format.TextZip
}

func (d *saveDialog) fileName(c *screen.Context) string {
	ext := d.extension(c)
	name := platform.SafeName(strings.TrimSuffix(strings.TrimSpace(d.name), ext))
	if ext == "" || strings.EqualFold(name+ext, leveltext.PackFile) {
		name = strings.ReplaceAll(name+ext, ".", "-") // or it would be taken for another format
	}
	return name + ext
}

// judge writes the pack, but not to disk, whenever the format or the scope changes.
func (d *saveDialog) judge(c *screen.Context) {
	if key := fmt.Sprint(d.format, d.oneLevel); key != d.judged {
		var out format.Output
		out, d.err = format.WritePack(d.fileName(c), d.pack())
		d.judged, d.losses = key, out.Losses
	}
}

func (d *saveDialog) Update(c *screen.Context) {
	f := &d.form
	body, closed := c.Dialog("Save", 640, 520)
	foot := body.CutBottom(widget.RowHeight)
	body.CutBottom(widget.Gap)
	d.judge(c)
	c.DefaultFocus()
	if c.Button(foot, widget.Button{Label: "Save " + d.fileName(c), Icon: widget.IconImport, Key: input.SaveAs, Primary: true, Disabled: d.err != nil}) {
		d.confirm(c)
	}
	f.Begin(c, body)
	if n, ok := f.Pick(int(d.format), "Text", "DAT", "C2M"); ok {
		d.format = fileFormat(n)
	}
	f.Say(formatNotes[d.format], widget.Muted)
	if isPack(d.editor.doc.Pack()) && f.Toggle("Just this level", d.oneLevel) {
		d.oneLevel = !d.oneLevel
	}
	d.name, _ = f.Text("Name", d.name, 1)
	if c.Platform.Desktop() {
		d.folder, _ = f.Text("Folder", d.folder, 1)
	}
	d.drawLosses(c)
	f.End()
	if closed {
		c.Pop()
	}
}

func (d *saveDialog) drawLosses(c *screen.Context) {
	f := &d.form
	f.Section("What it cannot hold")
	if d.err != nil {
		f.Say(d.err.Error(), widget.Alarm)
	} else if len(d.losses) == 0 {
		f.Say("Nothing is lost.", widget.Mint)
	}
	for _, lost := range d.losses {
		text := lost.String()
		if len(d.pack().Levels) == 1 {
			text = lost.Text
		}
		if f.Card(widget.IconWarning, widget.Brass, text) && len(lost.Levels) > 0 {
			c.Pop()
			d.jumpTo(c, lost)
		}
	}
}

func (d *saveDialog) jumpTo(c *screen.Context, lost loss.Loss) {
	s, number := d.editor, lost.Levels[0]
	if len(d.pack().Levels) > 1 {
		s.doc.Open(slices.Index(s.doc.Pack().Levels, s.doc.Pack().Level(number)))
	}
	var cells []world.Pos
	for _, cell := range lost.Cells {
		if cell.Level == number {
			cells = append(cells, cell.Pos)
		}
	}
	s.canvas.jumpTo(c, cells...)
}

// confirm saves, having asked first if that would replace a file that is not the work's own.
func (d *saveDialog) confirm(c *screen.Context) {
	if !c.Platform.Desktop() {
		d.save(c, d.fileName(c))
		return
	}
	path := format.OnDisk(filepath.Join(expandHome(strings.TrimSpace(d.folder)), d.fileName(c))).Path
	if _, err := os.Stat(path); err == nil && path != d.editor.saved.path {
		c.Push(screen.Confirm("Replace it?", path+" is already there.", "Replace", func(c *screen.Context) { d.save(c, path) }))
		return
	}
	d.save(c, path)
}

func expandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~") {
		return home + path[1:]
	}
	return path
}

func (d *saveDialog) save(c *screen.Context, path string) {
	out, err := format.WritePack(path, d.pack())
	switch {
	case err != nil:
	case c.Platform.Desktop():
		err = out.Save(path)
	default:
		path, err = c.Platform.SaveFile(path, out.Files[0].Data)
	}
	if err != nil {
		c.Fail("It could not be saved", err)
		return
	}
	s := d.editor
	s.saved = savedAs{d.saveChoice, path}
	if c.Platform.Desktop() {
		c.ChangeSettings(func(settings *store.Settings) { settings.LastFolder = filepath.Dir(path) })
		if d.format == asText {
			s.watch = newWatch(path)
		}
		if d.format == asText && d.pack() == s.doc.Pack() {
			s.draft.Path = path
			s.draft.write(c, s.doc)
		}
	}
	c.Toast("Saved " + path)
	c.Close(d)
}
