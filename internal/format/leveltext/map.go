package leveltext

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/world"
)

// A drawing is a level's map as its file draws it.
type drawing struct {
	level  *world.Level
	cells  map[rune][]world.Pos // where each character stands, in reading order
	named  int                  // how many places its lists have named
	waves  int                  // how many its encounters have had
	budget *budget
}

func dialectNames() []string { return []string{"classic", "sequel"} }

// readMap fills in the level's size, cells and dialect.
func readMap(root *tomldoc.Table, l *world.Level, b *budget) *drawing {
	d := &drawing{level: l, budget: b, cells: map[rune][]world.Pos{}}
	rows := root.Require("map")
	legend := readLegend(root.Get("legend").Table())
	if root.Failed() {
		return d
	}
	for line, row := range rows.Lines() {
		if err := d.addRow(characters(strings.TrimSpace(row)), legend); err != nil {
			rows.Fail(err.AtLine(line))
			return d
		}
	}
	if l.Height == 0 {
		rows.Failf("there are no rows")
	}
	rows.Fail(b.spendCells(len(l.Cells)))
	l.Dialect = likelyDialect(l)
	if v := root.Get("dialect"); v != nil {
		l.Dialect = world.Dialect(v.Choice(dialectNames()...))
	}
	return d
}

// characters drops the invisible marks that editors put after emoji.
func characters(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return unicode.Is(unicode.Variation_Selector, r) })
}

func (d *drawing) addRow(row []rune, legend world.Legend) *fault.Error {
	l := d.level
	switch {
	case len(row) == 0:
		return nil
	case len(row) > world.MaxSide || l.Height == world.MaxSide:
		return fault.Errorf(fault.TooBig, "past the limit of %d cells along a side", world.MaxSide)
	case l.Height == 0:
		l.Width = len(row)
	}
	for x, char := range row {
		p := world.Pos{X: x, Y: l.Height}
		cell, ok := legend[char]
		if unicode.IsSpace(char) {
			return fault.Malformedf(`there is a space at %v: floor is "."`, p)
		} else if !ok {
			return fault.Malformedf("%q at %v is not in the legend", string(char), p)
		}
		l.Cells, d.cells[char] = append(l.Cells, cell), append(d.cells[char], p)
	}
	if len(row) != l.Width {
		return fault.Malformedf("this row is %d cells wide, but the first is %d", len(row), l.Width)
	}
	l.Height++
	return nil
}

func readLegend(t *tomldoc.Table) world.Legend {
	legend := world.DefaultLegend()
	for _, v := range t.All() {
		key := characters(v.Key())
		if len(key) != 1 || unicode.IsSpace(key[0]) {
			v.Failf("a key of [legend] is one character, and not a space; other keys go above the first heading in brackets")
			break
		}
		legend[key[0]] = tomldoc.Parsed(v, parseCell)
	}
	return legend
}

// parseCell is world.ParseCell, with a suggestion for a mistyped tile.
func parseCell(text string) (world.Cell, error) {
	cell, err := world.ParseCell(text)
	if err == nil {
		return cell, nil
	}
	for word := range strings.FieldsSeq(text) {
		name, _, _ := strings.Cut(word, ":")
		if _, err := parseKind(name); err != nil {
			return cell, err
		}
	}
	return cell, err
}

func parseKind(name string) (world.Kind, error) {
	kind, err := world.ParseKind(name)
	if err != nil {
		return 0, fault.Malformedf("there is no tile called %.40q%s", name, tomldoc.Suggest(name, namesBelow(world.NumKinds)))
	}
	return kind, nil
}

// likelyDialect is the dialect of a level that names none: classic, unless it
// has a tile or a stack that only the sequel knows.
func likelyDialect(l *world.Level) world.Dialect {
	for _, cell := range l.All() {
		for depth, tile := range cell.Tiles() {
			if code, ok := tile.Code(); depth >= 2 || !ok || code.Tile() != tile {
				return world.SequelDialect
			}
		}
	}
	return world.ClassicDialect
}

func writeMap(w *tomldoc.Writer, l *world.Level) {
	chars, added := chooseCharacters(l.Cells)
	rows := make([]string, l.Height)
	for y := range rows {
		row := make([]rune, l.Width)
		for x := range row {
			row[x] = chars[*l.At(world.Pos{X: x, Y: y})]
		}
		rows[y] = string(row)
	}
	if l.Dialect != likelyDialect(l) {
		w.Text("dialect", dialectNames()[l.Dialect])
	}
	w.Gap()
	w.Raw("map", "'''\n"+strings.Join(rows, "\n")+"\n'''")
	w.Table("legend")
	for _, cell := range added {
		w.Text(string(chars[cell]), cell.String())
	}
}

// chooseCharacters gives each cell a character, and lists those that the default
// legend lacks. Such a cell borrows the character of its top tile's kind if the
// level has no other use for it, so that a lone player is always "@".
func chooseCharacters(cells []world.Cell) (chars map[world.Cell]rune, added []world.Cell) {
	legend := world.DefaultLegend()
	standard := map[world.Cell]rune{}
	for char, cell := range legend {
		standard[cell] = char
	}
	chars = map[world.Cell]rune{}
	for _, cell := range cells {
		if _, seen := chars[cell]; seen {
			continue
		}
		char, ok := standard[cell]
		chars[cell] = char
		delete(legend, char)
		if !ok {
			added = append(added, cell)
		}
	}
	unused, spares := slices.Sorted(maps.Keys(legend)), 0
	for _, cell := range added {
		i := slices.IndexFunc(unused, func(char rune) bool {
			like := legend[char][0]
			return like == cell[0] || like.Kind == cell[0].Kind && like.Kind.Layer() == world.CreatureLayer
		})
		if i >= 0 {
			chars[cell] = unused[i]
			unused = slices.Delete(unused, i, i+1)
		} else {
			chars[cell] = spareCharacter(spares)
			spares++
		}
	}
	return chars, added
}

// spareCharacter gives the nth of the characters that the default legend lacks.
// Those that keep a map's columns straight come first, and there are enough for
// every cell of the biggest map to differ.
func spareCharacter(n int) rune {
	const ascii = "aejlopqsxzAEFHKMNQSV0!+({|"
	if n < len(ascii) {
		return rune(ascii[n])
	}
	n -= len(ascii)
	for _, block := range [...]struct{ first, last rune }{
		{'à', 'ö'}, {'ø', 'ÿ'}, {'À', 'Ö'}, {'Ø', 'Þ'}, {'α', 'ω'}, {'Ā', 'ž'}, {'А', 'я'}, {'─', '▟'},
		{0x4E00, 0x9FFF}, {0xAC00, 0xD7A3}, // ideographs and Hangul
	} {
		if size := int(block.last-block.first) + 1; n >= size {
			n -= size
		} else {
			return block.first + rune(n)
		}
	}
	return 0x20000 + rune(n) // the rarer ideographs
}
