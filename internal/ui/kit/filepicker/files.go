// Package filepicker lets the player pick a file: with the page's own picker in a
// browser, and with a screen of the game's on the desktop.
package filepicker

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// A Request says what is to be picked.
type Request struct {
	Title string
	// Likely tells the names worth listing. The player can ask to see the rest.
	Likely func(name string) bool
	// Folders allows a folder to be picked.
	Folders bool
	// Open uses the file. If it fails, the error is shown and the player may pick again.
	Open func(c *screen.Context, file format.Input) error
}

// Pick asks the player for a file.
func Pick(c *screen.Context, request Request) {
	if c.Platform.PickFile(func(file format.Input) { request.open(c, file) }) {
		return
	}
	b := &browser{Request: request}
	working, _ := os.Getwd() // if there is none, the next will do
	home, _ := os.UserHomeDir()
	for _, dir := range []string{c.Settings.LastFolder, working, home, string(filepath.Separator)} {
		if dir != "" && b.list(dir) == nil {
			break
		}
	}
	c.Push(b)
}

func (r Request) open(c *screen.Context, file format.Input) bool {
	err := r.Open(c, file)
	if err != nil {
		c.Fail("That file cannot be opened", err)
	}
	return err == nil
}

type entry struct {
	name, size string
	folder     bool
}

type browser struct {
	Request
	dir     string
	entries []entry
	all     bool // list files that are not Likely
	grid    widget.Grid
}

// list changes folder, or fails and changes nothing.
func (b *browser) list(dir string) error {
	found, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	b.entries = nil
	for _, f := range found {
		if strings.HasPrefix(f.Name(), ".") && !b.all {
			continue
		}
		switch info, err := os.Stat(filepath.Join(dir, f.Name())); {
		case err != nil: // a link to nowhere
		case info.IsDir():
			b.entries = append(b.entries, entry{name: f.Name(), folder: true})
		case info.Mode().IsRegular() && (b.all || b.Likely(f.Name())):
			b.entries = append(b.entries, entry{name: f.Name(), size: fmt.Sprintf("%d KB", (info.Size()+1023)/1024)})
		}
	}
	slices.SortFunc(b.entries, func(x, y entry) int {
		return cmp.Or(cmp.Compare(x.rank(), y.rank()), cmp.Compare(strings.ToLower(x.name), strings.ToLower(y.name)))
	})
	// Going up leaves the cursor on the folder just left.
	came := slices.IndexFunc(b.entries, func(e entry) bool { return filepath.Join(dir, e.name) == b.dir })
	b.dir, b.grid = dir, widget.Grid{Cursor: max(came, 0)}
	return nil
}

func (e entry) rank() int {
	if e.folder {
		return 0
	}
	return 1
}

func (b *browser) enter(c *screen.Context, path string) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		c.Warn(fmt.Errorf("there is nothing at %s", path))
	case err == nil && !info.IsDir():
		b.choose(c, path)
	default:
		c.Warn(b.list(path))
	}
}

func (b *browser) choose(c *screen.Context, path string) {
	c.ChangeSettings(func(s *store.Settings) { s.LastFolder = filepath.Dir(path) })
	if b.open(c, format.OnDisk(path)) {
		c.Close(b)
	}
}

func (b *browser) typed(c *screen.Context, path string) {
	path = strings.Trim(path, ` "'`)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~") {
		path = home + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.dir, path)
	}
	b.enter(c, filepath.Clean(path))
}

func (b *browser) Update(c *screen.Context) {
	page := c.Page(b.Title, b.dir)
	body := page.Body.Centered(900, page.Body.H)
	tools, foot := widget.Next(&body), body.CutBottom(widget.RowHeight)
	body.CutBottom(widget.Gap + 4)
	body.CutTop(4)
	chosen := b.grid.Show(c.UI, body, widget.Cells{Count: len(b.entries), Height: 46, Gap: 6}, func(i int, r paint.Rect, state widget.Response) {
		e, face := b.entries[i], c.Card(r, state).InsetXY(14, 0)
		icon, color := widget.IconFile, widget.Cream
		if e.folder {
			icon, color = widget.IconFolder, widget.Brass
		}
		c.Icon(icon, face.CutLeft(22), color)
		c.Text(e.size, face.CutRight(90), widget.Small.Righted())
		c.Text(e.name, face.InsetXY(12, 0), widget.Body)
	})
	if len(b.entries) == 0 {
		c.Text("Nothing here that the game can open", body, widget.Body.In(widget.Muted).Centered())
	}
	if chosen >= 0 {
		b.enter(c, filepath.Join(b.dir, b.entries[chosen].name))
	}
	b.drawTools(c, tools)
	if b.Folders {
		if c.Button(foot.CutRight(min(240, foot.W/2)), widget.Button{Label: "Open this folder"}) {
			b.choose(c, b.dir)
		}
		foot.CutRight(widget.Gap)
	}
	if c.Toggle(foot.CutLeft(min(240, foot.W)), "All files", &b.all) {
		c.Warn(b.list(b.dir))
	}
	if page.Back {
		c.Pop()
	}
}

func (b *browser) drawTools(c *screen.Context, r paint.Rect) {
	press := func(i int, button widget.Button) bool {
		button.IconOnly = c.Narrow()
		return c.Button(r.Column(i, 3, widget.Gap), button)
	}
	if parent := filepath.Dir(b.dir); press(0, widget.Button{Label: "Up a folder", Icon: widget.IconUp, Key: input.Parent, Disabled: parent == b.dir}) {
		b.enter(c, parent)
	}
	if press(1, widget.Button{Label: "Home", Icon: widget.IconHome}) {
		b.typed(c, "~")
	}
	if press(2, widget.Button{Label: "Type a path", Icon: widget.IconPencil, Key: input.Open}) {
		c.Push(screen.Ask("Path", widget.Field{Placeholder: "A file or a folder", Limit: 4096}, b.typed))
	}
}
