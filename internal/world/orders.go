package world

import (
	"fmt"
	"strconv"
	"strings"
)

// An Act is what an order tells a member to do.
type Act uint8

// The acts. A member carries one skill through a fight: whichever it uses first.
const (
	Hold Act = iota
	Move
	Skill
	SecondSkill
)

// IsSkill reports whether the act is either of a member's skills.
func (a Act) IsSkill() bool { return a == Skill || a == SecondSkill }

// An Order is one member's part in a round. The zero Order holds.
type Order struct {
	Act Act
	Dir Dir
	// Pair has the IDs of the two fighters, for a skill that is aimed AtPair.
	Pair [2]uint8
	// Place, in the first round only, is the member's new place in the marching
	// order, from 1. Those with none fill the other places, in their old order.
	Place uint8
}

// Orders has an order for each member, as the party is listed when the fight begins.
type Orders [MaxParty]Order

// String writes a round as in "[N,*E,.]" (docs/formats/replays.md).
func (o Orders) String() string {
	given := o[:]
	for len(given) > 1 && given[len(given)-1] == (Order{}) {
		given = given[:len(given)-1]
	}
	words := make([]string, len(given))
	for i, order := range given {
		words[i] = order.String()
	}
	return "[" + strings.Join(words, ",") + "]"
}

var actMarks = [...]string{Hold: ".", Move: "", Skill: "*", SecondSkill: "**"}

func (o Order) String() string {
	word := actMarks[o.Act]
	if o.Place != 0 {
		word = fmt.Sprintf("%d>%s", o.Place, word)
	}
	switch {
	case o.Pair != [2]uint8{}:
		word += fmt.Sprintf("%d/%d", o.Pair[0], o.Pair[1])
	case o.Dir != NoDir || o.Act == Move:
		word += o.Dir.String()
	}
	return word
}

// ParseOrders reads what Orders.String writes.
func ParseOrders(text string) (orders Orders, ok bool) {
	text, opened := strings.CutPrefix(text, "[")
	text, closed := strings.CutSuffix(text, "]")
	for i, word := range strings.SplitN(text, ",", len(orders)) {
		if orders[i], ok = parseOrder(word); !ok {
			return Orders{}, false
		}
	}
	return orders, opened && closed
}

func parseOrder(word string) (order Order, ok bool) {
	if place, rest, placed := strings.Cut(word, ">"); placed {
		if order.Place, ok = parseByte(place); !ok || order.Place < 1 || order.Place > MaxParty {
			return order, false
		}
		word = rest
	}
	for _, order.Act = range []Act{SecondSkill, Skill, Hold, Move} {
		if word, ok = strings.CutPrefix(word, actMarks[order.Act]); ok {
			break
		}
	}
	if first, second, paired := strings.Cut(word, "/"); paired {
		a, okA := parseByte(first)
		b, okB := parseByte(second)
		order.Pair = [2]uint8{a, b}
		return order, okA && okB && order.Act.IsSkill()
	}
	if word == "" && order.Act != Move || word == "-" {
		return order, true
	}
	dir, err := ParseDir(word)
	order.Dir = dir
	return order, err == nil
}

func parseByte(text string) (uint8, bool) {
	n, err := strconv.ParseUint(text, 10, 8)
	return uint8(n), err == nil
}
