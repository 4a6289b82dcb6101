package data

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"marchingorder/internal/format"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/library"
	"marchingorder/internal/replays"
	"marchingorder/internal/store/tileworld"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/replayviewer"
)

// A set is a pack of Tile World's with its solutions, or solutions with no pack beside them.
type set struct {
	tileworld.Pack
	name, status string
	begun        bool
	checking     []*replays.Import
	wins, total  int
}

func newPage(found tileworld.Found) *page {
	p := &page{}
	for _, pack := range found.Packs {
		files := 0
		for _, s := range pack.Sets {
			files += len(s.Solutions)
		}
		status := [...]string{"A pack, with no solutions", "A pack, and a file of solutions", fmt.Sprintf("A pack, and %d files of solutions", files)}
		p.sets = append(p.sets, &set{Pack: pack, name: pack.Name(), status: status[min(files, 2)]})
	}
	for _, path := range found.Strays {
		stray := tileworld.Pack{Sets: []tileworld.Set{{Solutions: []string{path}}}}
		p.sets = append(p.sets, &set{Pack: stray, name: textenc.Line(filepath.Base(path)), status: "Solutions, for a pack in your library"})
	}
	return p
}

// begin puts the pack in the library, and starts to check its solutions. Each file of
// them is played on the pack as its own DAC file has it, and the first set's is kept.
func (s *set) begin(c *screen.Context) error {
	var failures []error
	for i, way := range slices.Backward(s.Sets) {
		if i == 0 || len(way.Solutions) > 0 {
			failures = append(failures, s.beginSet(c, way))
		}
	}
	return errors.Join(failures...)
}

func (s *set) beginSet(c *screen.Context, way tileworld.Set) (err error) {
	var pack *library.Pack
	if way.Path != "" {
		if pack, err = c.Library.Add(format.OnDisk(way.Path)); err != nil {
			return err
		}
		s.status, s.begun = "In your library", true
	}
	for _, path := range way.Solutions {
		in, failure := openSolutions(c, pack, path)
		if err = errors.Join(err, failure); failure == nil {
			s.checking, s.begun = append(s.checking, in), true
		}
	}
	return err
}

func openSolutions(c *screen.Context, pack *library.Pack, path string) (*replays.Import, error) {
	data, err := format.ReadFile(path)
	if err == nil && pack == nil {
		pack, err = replayviewer.PackFor(c, path, data)
	}
	if err != nil {
		return nil, err
	}
	return pack.Replays().Open(path, data)
}

// work checks a little more of the solutions, keeps those of a file that is done, and
// reports whether all are.
func (s *set) work() (done bool) {
	if len(s.checking) == 0 {
		return true
	}
	in := s.checking[0]
	if !in.Check() {
		s.status = fmt.Sprintf("Checking solutions: %d", s.total+in.Checked)
		return false
	}
	in.Keep()
	s.checking, s.wins, s.total = s.checking[1:], s.wins+in.Wins, s.total+len(in.Candidates)
	s.status = fmt.Sprintf("%d of %d solutions win, and are in your records", s.wins, s.total)
	return len(s.checking) == 0
}

func (p *page) drawTileWorld(c *screen.Context, r *paint.Rect) {
	c.Section(r, "From Tile World")
	if len(p.sets) == 0 {
		c.Note(r, "No Tile World was found here. Drop a pack on the window and then its .tws file, or open them from the title screen.", widget.Body)
		return
	}
	c.Note(r, "These were found on this computer. Each solution is played through before it counts, and Tile World's own files are left as they are.", widget.Body)
	for _, s := range p.sets {
		c.Slice(s.work)
		row := r.CutTop(66)
		r.CutTop(8)
		c.Well(row)
		row = row.InsetXY(14, 8)
		button := widget.Button{Label: "Import", Icon: widget.IconImport, IconOnly: c.Narrow(), Disabled: s.begun}
		if s.begun && len(s.checking) == 0 {
			button.Label, button.Icon = "Done", widget.IconCheck
		}
		if c.Button(row.CutRight(c.ButtonWidth(widget.Button{Label: "Import  ", Icon: button.Icon, IconOnly: button.IconOnly})), button) {
			if err := s.begin(c); err != nil {
				c.Fail("Not all of that can be imported", err)
			}
		}
		row.CutRight(widget.Gap)
		c.Text(s.name, row.CutTop(row.H*0.55), widget.Strong)
		c.FitText(s.status, row, widget.Small)
	}
}
