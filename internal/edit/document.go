// Package edit changes levels and packs, with unlimited undo.
//
// A Document never changes a pack or a level that it has handed out: each edit
// makes new ones. So they can be played, checked and cached by pointer. The
// functions that take a level change it in place, and are for use inside Edit.
package edit

import (
	"reflect"
	"slices"

	"marchingorder/internal/world"
)

// A Document is a pack being edited, one of whose levels is open.
type Document struct {
	pack         *world.Pack
	open         int
	past, future []version
	typing       string // the name of the edit that the next Amend may join
}

// A version is the pack on the far side of one edit.
type version struct {
	name string
	pack *world.Pack
	open int
	// If thin, the open level has no Cells. They are those that it has on the
	// near side, but for patch; so a long history of a large map stays small.
	thin  bool
	patch []patchedCell
	// wins were kept on the near side since this version was undone. Redo brings them along.
	wins []Win
}

type patchedCell struct {
	index int
	cell  world.Cell
}

// New starts on a copy of a pack, which keeps its Scripts, though not the Progression
// through its old levels. An empty pack is given a level.
func New(pack *world.Pack) *Document {
	return &Document{pack: editable(pack)}
}

func editable(pack *world.Pack) *world.Pack {
	p := shallowCopy(pack)
	p.Progression, p.Warnings = nil, nil
	if len(p.Levels) == 0 {
		p.Levels = []*world.Level{Room(p)}
	}
	return p
}

func shallowCopy(pack *world.Pack) *world.Pack {
	p := *pack
	p.Levels = slices.Clone(p.Levels)
	return &p
}

// Pack gives the pack as it stands. The caller must not change it.
func (d *Document) Pack() *world.Pack { return d.pack }

// Level gives the open level as it stands. The caller must not change it.
func (d *Document) Level() *world.Level { return d.pack.Levels[d.open] }

// Index gives the place of the open level in the pack.
func (d *Document) Index() int { return d.open }

// Open turns to the level at that place, or the nearest. It is not an edit.
func (d *Document) Open(index int) {
	if index = max(0, min(index, len(d.pack.Levels)-1)); index != d.open {
		d.open, d.typing = index, ""
	}
}

// Edit changes a copy of the open level, as one step with that name. An edit
// that changes nothing is forgotten.
func (d *Document) Edit(name string, change func(*world.Level)) {
	d.EditPack(name, func(p *world.Pack) { p.Levels[d.open] = changed(d.Level(), change) })
}

func changed(old *world.Level, change func(*world.Level)) *world.Level {
	l := old.Clone()
	if change(l); sameLevel(l, old) {
		return old
	}
	dateSolutions(l, old)
	return l
}

// sameLevel compares the cells by themselves, since reflection is slow over so many.
func sameLevel(a, b *world.Level) bool {
	x, y := *a, *b
	x.Cells, y.Cells = nil, nil
	return slices.Equal(a.Cells, b.Cells) && reflect.DeepEqual(&x, &y)
}

// EditPack changes a copy of the pack. The copy shares its levels, so change may
// replace them but not alter them; and it must leave at least one.
func (d *Document) EditPack(name string, change func(*world.Pack)) {
	p := shallowCopy(d.pack)
	if change(p); reflect.DeepEqual(p, d.pack) {
		return
	}
	d.past, d.future, d.typing = append(d.past, d.leaveFor(p, name)), nil, ""
	d.pack, d.open = p, min(d.open, len(p.Levels)-1)
}

// Amend makes some edits, and joins them to those of the last Amend if that had
// the same name and nothing has come between. So a typed word is undone whole.
func (d *Document) Amend(name string, edits func()) {
	start, steps := len(d.past), len(d.past)
	if d.typing != "" && d.typing == name {
		start--
	}
	if edits(); len(d.past) == steps {
		return
	}
	pack, open := d.pack, d.open
	for len(d.past) > start {
		d.Undo()
	}
	d.past, d.future = append(d.past, d.leaveFor(pack, name)), nil
	d.pack, d.open, d.typing = pack, open, name
}

// Seal keeps the next Amend apart from the last.
func (d *Document) Seal() { d.typing = "" }

// Undo takes back the latest edit, and opens the level that it was made in.
func (d *Document) Undo() { d.travel(&d.past, &d.future) }

// Redo makes again the latest edit that was undone.
func (d *Document) Redo() {
	if len(d.future) == 0 {
		return
	}
	before, wins := d.pack, d.future[len(d.future)-1].wins
	d.travel(&d.future, &d.past)
	for _, w := range wins {
		if w.Level = successor(before, w.Level, d.pack); w.Level >= 0 {
			d.pack = shallowCopy(d.pack)
			d.pack.Levels[w.Level] = w.keptIn(d.pack.Levels[w.Level])
			d.passOn(w)
		}
	}
}

// UndoName names the edit that Undo would take back, or is empty if there is none.
func (d *Document) UndoName() string { return latestName(d.past) }

// RedoName names the edit that Redo would make, or is empty if there is none.
func (d *Document) RedoName() string { return latestName(d.future) }

func latestName(versions []version) string {
	if len(versions) == 0 {
		return ""
	}
	return versions[len(versions)-1].name
}

func (d *Document) travel(from, to *[]version) {
	if len(*from) == 0 {
		return
	}
	v := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	pack := v.restore(d.pack)
	if v.thin {
		d.open = v.open
	}
	*to = append(*to, d.leaveFor(pack, v.name))
	d.pack, d.open, d.typing = pack, v.open, ""
}

// leaveFor gives the version to come back to from next.
func (d *Document) leaveFor(next *world.Pack, name string) version {
	v, level := version{name: name, pack: d.pack, open: d.open}, *d.Level()
	if len(next.Levels) != len(d.pack.Levels) {
		return v
	}
	near := next.Levels[d.open]
	if slices.Contains(d.pack.Levels, near) || len(near.Cells) != len(level.Cells) {
		return v
	}
	for i, cell := range level.Cells {
		if cell != near.Cells[i] {
			v.patch = append(v.patch, patchedCell{i, cell})
		}
	}
	level.Cells = nil
	v.pack, v.thin = shallowCopy(d.pack), true
	v.pack.Levels[d.open] = &level
	return v
}

func (v version) restore(near *world.Pack) *world.Pack {
	if !v.thin {
		return v.pack
	}
	level := v.pack.Levels[v.open]
	level.Cells = slices.Clone(near.Levels[v.open].Cells)
	for _, p := range v.patch {
		level.Cells[p.index] = p.cell
	}
	return v.pack
}
