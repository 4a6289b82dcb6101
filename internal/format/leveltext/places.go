package leveltext

import (
	"fmt"
	"strconv"
	"strings"

	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/world"
)

// offMapMark follows a place that is off the map on purpose, as those of a DAT
// level may be. Without it, such a place is taken for a mistake.
const offMapMark = "!"

// maxPlaces bounds all the lists of one level together, since one character can
// name every cell of the map.
const maxPlaces = 2 * world.MaxSide * world.MaxSide

// places reads "x,y", or a character that stands for all the cells drawn with it.
func (d *drawing) places(text string) ([]world.Pos, error) {
	text = strings.TrimSpace(text)
	var found []world.Pos
	if char := characters(text); len(char) == 1 {
		if found = d.cells[char[0]]; found == nil {
			return nil, fmt.Errorf("there is no %q on the map", text)
		}
	} else {
		p, err := d.coordinates(text)
		if err != nil {
			return nil, err
		}
		found = []world.Pos{p}
	}
	d.named += len(found)
	if err := limit.Check(d.named, maxPlaces, "places named in a level"); err != nil {
		return nil, err
	}
	if err := d.budget.spendCells(len(found)); err != nil {
		return nil, err
	}
	return found, nil
}

func (d *drawing) coordinates(text string) (world.Pos, error) {
	numbers, meant := strings.CutSuffix(text, offMapMark)
	x, y, ok := parsePair(numbers, 32)
	p, l := world.Pos{X: x, Y: y}, d.level
	switch {
	case !ok:
		return p, fmt.Errorf(`%.40q is not a place: write "x,y", or one of the map's characters`, text)
	case !meant && !l.Contains(p):
		return p, fmt.Errorf(`%v is off the map, which runs from 0,0 to %d,%d (if that is meant, write "%v%s")`,
			p, l.Width-1, l.Height-1, p, offMapMark)
	}
	return p, nil
}

// parsePair reads "x,y", whose numbers fit in so many bits.
func parsePair(text string, bits int) (x, y int, ok bool) {
	first, second, _ := strings.Cut(text, ",")
	a, errX := strconv.ParseInt(strings.TrimSpace(first), 10, bits)
	b, errY := strconv.ParseInt(strings.TrimSpace(second), 10, bits)
	return int(a), int(b), errX == nil && errY == nil
}

// links reads "button -> target". The button may be a character drawn many times.
func (d *drawing) links(text string) ([]world.Link, error) {
	from, to, ok := strings.Cut(text, "->")
	if !ok {
		return nil, fmt.Errorf(`%.40q is not a link: write the button's place and the target's, as in "1,2 -> 3,4"`, text)
	}
	buttons, err := d.places(from)
	if err != nil {
		return nil, err
	}
	targets, err := d.places(to)
	if err != nil {
		return nil, err
	}
	if len(targets) > 1 {
		return nil, fmt.Errorf("a button has one target, but %q is on the map %d times", strings.TrimSpace(to), len(targets))
	}
	links := make([]world.Link, len(buttons))
	for i, button := range buttons {
		links[i] = world.Link{Button: button, Target: targets[0]}
	}
	return links, nil
}

// readAll joins what each item of a list stands for.
func readAll[T any](list *tomldoc.Value, parse func(string) ([]T, error)) []T {
	var all []T
	for _, item := range list.List() {
		all = append(all, tomldoc.Parsed(item, parse)...)
	}
	return all
}

// readLists reads the monster list and the wiring.
func (d *drawing) readLists(root *tomldoc.Table) {
	l := d.level
	monsters, traps, cloners := root.Get("monsters"), root.Get("traps"), root.Get("cloners")
	l.Monsters, l.Listed = readAll(monsters, d.places), monsters != nil
	if l.Linked = traps != nil || cloners != nil; l.Linked {
		l.Traps, l.Cloners = l.ReadingOrderWiring()
	}
	l.Jets = readAll(root.Get("jets"), d.links)
	if traps != nil {
		l.Traps = readAll(traps, d.links)
	}
	if cloners != nil {
		l.Cloners = readAll(cloners, d.links)
	}
}

func writeLists(w *tomldoc.Writer, l *world.Level) {
	if l.Listed {
		w.Raw("monsters", tomldoc.QuoteList(placeNames(l, l.Monsters...)))
	}
	w.List("jets", linkNames(l, l.Jets))
	if l.Linked {
		w.Raw("traps", tomldoc.QuoteList(linkNames(l, l.Traps)))
		w.Raw("cloners", tomldoc.QuoteList(linkNames(l, l.Cloners)))
	}
}

func placeNames(l *world.Level, places ...world.Pos) []string {
	texts := names(places)
	for i, p := range places {
		if !l.Contains(p) {
			texts[i] += offMapMark
		}
	}
	return texts
}

func linkNames(l *world.Level, links []world.Link) []string {
	texts := make([]string, len(links))
	for i, link := range links {
		texts[i] = strings.Join(placeNames(l, link.Button, link.Target), " -> ")
	}
	return texts
}
