package replayviewer

import (
	"fmt"
	"path"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/library"
	"marchingorder/internal/replays"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// PackFor finds the pack that a file of replays is for, among those that the
// player has. Of two that fit as well, it takes the one last played.
func PackFor(c *screen.Context, name string, data []byte) (*library.Pack, error) {
	set, err := format.ReadReplays(name, data, nil)
	if err != nil {
		return nil, err
	}
	ids := append([]world.Digest{c.Settings.LastPack}, library.BuiltIn()...)
	for _, p := range c.Store.Library() {
		ids = append(ids, p.Digest)
	}
	if set.Route != nil {
		return packForRoute(c, name, ids, set.Route.For)
	}
	var best *library.Pack
	most := 0
	for _, id := range ids {
		if pack, err := c.Library.Peek(id); err == nil {
			if fit := replays.Fit(set.Replays, pack.Pack); fit > most {
				best, most = pack, fit
			}
		}
		if most == len(set.Replays) {
			break
		}
	}
	if best == nil {
		return nil, fmt.Errorf("%s: none of its replays is for a pack in the library: open the pack first", textenc.Line(name))
	}
	return c.Library.Pack(best.ID)
}

// OpenFile opens a file of replays for the theatre's pack.
func (t Theatre) OpenFile(c *screen.Context, file format.Input) error {
	data, err := file.Read()
	if err == nil {
		_, err = t.OpenData(c, file.Name, data)
	}
	return err
}

// OpenData shows what a file of replays holds, to be watched or added to the records.
// A route has to be played first, and so gives no Import.
func (t Theatre) OpenData(c *screen.Context, name string, data []byte) (*replays.Import, error) {
	if format.Sniff(data) == format.Route {
		return nil, t.OpenRoute(c, name, data, 0, nil)
	}
	in, err := t.Pack.Replays().Open(name, data)
	if err != nil {
		return nil, err
	}
	name = textenc.Line(path.Base(name))
	if len(in.Candidates) == 0 {
		return nil, fmt.Errorf("%s: none of its replays is for %s", name, t.Pack.Title)
	}
	c.Push(&fileList{theatre: t, name: name, in: in})
	return in, nil
}

// fileList lists a file's replays as they are checked.
type fileList struct {
	theatre        Theatre
	name           string
	in             *replays.Import
	rows           []row
	summary        string
	kept, referred bool // its wins have been added to the records, and to the references
	grid           widget.Grid
}

func (f *fileList) check(c *screen.Context) {
	c.Slice(f.in.Check)
	for _, found := range f.in.Candidates[len(f.rows):f.in.Checked] {
		r := f.theatre.rowOf(found.Level, found.Attempt, fmt.Sprintf("%d. %s", found.Level.Number, library.LevelTitle(found.Level)))
		if !found.Won {
			r.icon, r.color, r.detail = widget.IconWarning, widget.Alarm, "It does not win, and so will not be added"
		}
		if found.Err != nil {
			r.detail = found.Err.Error()
		}
		f.rows = append(f.rows, r)
	}
	f.summary = fmt.Sprintf("%d of %d win  ·  %s", f.in.Wins, len(f.in.Candidates), f.theatre.Pack.Title)
}

func (f *fileList) Update(c *screen.Context) {
	if !f.in.Done() {
		f.check(c)
	}
	page := c.BeginPage(f.name, f.summary)
	body := page.Body.Centered(820, page.Body.H)
	columns := 2
	if c.Narrow() {
		columns = 1
	}
	foot := body.CutBottom(widget.Rows(2 / columns))
	body.CutBottom(widget.Gap + 6)
	chosen := f.grid.Show(c.UI, body, rowCells(len(f.rows)), func(i int, r paint.Rect, state widget.Response) { f.rows[i].draw(c, c.Card(r, state)) })
	if chosen >= 0 {
		f.theatre.Watch(c, f.in.Candidates[chosen].Level, f.in.Candidates[chosen].Replay.Replay, f.name)
	}
	if !f.in.Done() {
		c.Progress(foot.Centered(400, 12), float32(f.in.Checked)/float32(len(f.in.Candidates)), widget.Brass)
	} else if pressed := c.Buttons(&foot, columns, f.waysToKeep()); pressed != nil {
		pressed.Do(c)
	}
	if len(f.in.Warnings) > 0 && c.HeaderButton(&page, widget.Button{Label: "What was left out", Icon: widget.IconWarning}) {
		c.Push(&screen.Message{Title: "What was left out", Text: listOf(f.in.Warnings)})
	}
	c.PageTitle(&page)
	if page.Back {
		c.Pop()
	}
}

// waysToKeep gives a button for the player's own solutions, and one for someone else's.
func (f *fileList) waysToKeep() []screen.Entry {
	own := screen.Item("Add the wins to my records", widget.IconImport, input.Open, func(*screen.Context) {
		f.in.Keep()
		f.kept = true
	})
	others := screen.Item("Keep as a reference", widget.IconBook, input.None, func(c *screen.Context) {
		f.in.KeepAsReferences()
		f.referred = true
		c.Toast("Scores, in the level select, compares your times with these. The pause menu can run one beside you as a ghost.")
	})
	if own.Disabled = f.kept || f.in.Wins == 0; f.kept {
		own.Label, own.Icon = "Added to your records", widget.IconCheck
	}
	if others.Disabled = f.referred || f.in.Wins == 0; f.referred {
		others.Label, others.Icon = "Kept as a reference", widget.IconCheck
	}
	return []screen.Entry{own, others}
}

func listOf(warnings []error) string {
	const mostShown = 20
	var lines []string
	for _, w := range warnings[:min(len(warnings), mostShown)] {
		lines = append(lines, w.Error())
	}
	if more := len(warnings) - mostShown; more > 0 {
		lines = append(lines, fmt.Sprintf("… and %d more.", more))
	}
	return strings.Join(lines, "\n")
}
