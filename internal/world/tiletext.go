package world

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// String writes a tile as level files do: its name, then its details after
// colons, as in "ball:E", "thin-wall:ES" and "railroad:NE+EW:EW:S".
func (t Tile) String() string {
	words := []string{t.Kind.String()}
	switch t.Kind.Form() {
	case Facing, MayFace:
		words = append(words, t.Dir.String())
	case FacingArrows:
		words = append(words, t.Dir.String(), t.Sides().String())
	case Arrows, Walled, Corner:
		words = append(words, t.Sides().String())
	case Wired:
		words = append(words, t.Wires().String(), t.Tunnels().String())
	case Tracked:
		words = append(words, t.Rails().words()...)
	case Numbered:
		words = append(words, strconv.Itoa(int(t.Mod)))
	case Plain:
	}
	for words[len(words)-1] == "-" {
		words = words[:len(words)-1]
	}
	return strings.Join(words, ":")
}

func (r Rails) words() []string {
	var tracks []string
	for t := range NumTracks {
		if r.Has(t) {
			tracks = append(tracks, t.String())
		}
	}
	words := []string{"-", "-", "-"}
	if len(tracks) > 0 {
		words[0] = strings.Join(tracks, "+")
	}
	if r.Points {
		words[1] = r.Selected.String()
	}
	if r.Entry != North {
		words[2] = r.Entry.String()
	}
	return words
}

// ParseKind finds a kind by its name, in any capitals.
func ParseKind(name string) (Kind, error) {
	for k := range NumKinds {
		if strings.EqualFold(name, k.String()) {
			return k, nil
		}
	}
	return 0, fmt.Errorf("there is no tile called %q", name)
}

// ParseTile reads what Tile.String writes.
func ParseTile(text string) (Tile, error) {
	words := strings.Split(text, ":")
	kind, err := ParseKind(words[0])
	if err != nil {
		return Tile{}, err
	}
	details := [...]string{"-", "-", "-"}
	if len(words)-1 > kind.maxDetails() {
		return Tile{}, fmt.Errorf("%q has more details than %s takes", text, kind)
	}
	copy(details[:], words[1:])
	t, err := parseDetails(kind, details)
	if err != nil {
		return Tile{}, fmt.Errorf("%q: %w", text, err)
	}
	return t, nil
}

func (k Kind) maxDetails() int {
	switch form := k.Form(); {
	case form == Plain:
		return 0
	case form == Tracked:
		return 3
	case form == FacingArrows, k == Floor:
		return 2
	}
	return 1
}

func parseDetails(kind Kind, details [3]string) (Tile, error) {
	t := Tile{Kind: kind}
	var err error
	switch form := kind.Form(); form {
	case Facing, MayFace, FacingArrows:
		if details[0] != "-" {
			t.Dir, err = ParseDir(details[0])
		} else if form != MayFace {
			err = fmt.Errorf("say which way it faces, as in %s:E", kind)
		}
		arrows, arrowsErr := ParseSides(details[1])
		t.Mod, err = uint16(arrows), errors.Join(err, arrowsErr)
	case Arrows, Walled, Corner, Wired:
		t.Mod, err = parseSideMasks(form, details)
	case Tracked:
		return parseRails(details)
	case Numbered:
		t.Mod, err = parseNumber(kind, details[0])
	case Plain:
	}
	return t, err
}

func parseSideMasks(form Form, details [3]string) (uint16, error) {
	sides, err := ParseSides(details[0])
	if err != nil {
		return 0, err
	}
	if form == Walled && sides == 0 {
		return 0, errors.New("say which sides are walled, as in thin-wall:N")
	}
	if form == Corner && sides.Right().Right() != AllSides&^sides {
		return 0, errors.New("name two adjoining sides, such as NW")
	}
	tunnels, err := ParseSides(details[1])
	return uint16(sides) | uint16(tunnels)<<4, err
}

func parseNumber(kind Kind, text string) (uint16, error) {
	n, err := strconv.ParseUint(text, 10, 8)
	switch {
	case err != nil:
		return 0, errors.New("it needs a number from 0 to 255")
	case kind == GateCounter && n > 9:
		return 0, errors.New("a counter shows 0 to 9")
	case (kind == CustomFloor || kind == CustomWall) && n > 3:
		return 0, errors.New("the styles are 0 to 3")
	case kind == Picture && Code(n).Tile().Kind != Picture:
		return 0, fmt.Errorf("code %d is %s, not a picture", n, Code(n).Tile())
	}
	return uint16(n), nil
}

func parseRails(details [3]string) (Tile, error) {
	var rails Rails
	var err error
	if details[0] != "-" {
		for name := range strings.SplitSeq(details[0], "+") {
			track, err := parseTrack(name)
			if err != nil {
				return Tile{}, err
			}
			rails.Tracks |= 1 << track
		}
	}
	if rails.Points = details[1] != "-"; rails.Points {
		if rails.Selected, err = parseTrack(details[1]); err != nil {
			return Tile{}, err
		}
	}
	if details[2] != "-" {
		rails.Entry, err = ParseDir(details[2])
	}
	return rails.Tile(), err
}

func parseTrack(name string) (Track, error) {
	ends, err := ParseSides(name)
	for t := range NumTracks {
		if err == nil && t.Ends() == ends {
			return t, nil
		}
	}
	return 0, fmt.Errorf("%q is not a track: use NE, SE, SW, NW, EW or NS", name)
}

// String writes the stack top first, with spaces between the tiles.
func (c Cell) String() string {
	var words []string
	for _, t := range c.Tiles() {
		words = append(words, t.String())
	}
	return strings.Join(words, " ")
}

// ParseCell reads what Cell.String writes.
func ParseCell(text string) (Cell, error) {
	var c Cell
	words := strings.Fields(text)
	if len(words) == 0 || len(words) > len(c) {
		return c, fmt.Errorf("a cell holds 1 to %d tiles, not %d", len(c), len(words))
	}
	for i, word := range words {
		var err error
		if c[i], err = ParseTile(word); err != nil {
			return Cell{}, err
		}
	}
	return c, nil
}
