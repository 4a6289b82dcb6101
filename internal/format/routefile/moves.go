package routefile

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/world"
)

// A Move is one token of a route: what is held down for TicksPerToken, or a click.
type Move struct {
	Controls world.Controls
	Click    bool
	Cell     world.Pos // that is clicked, from the corner of the view
}

// TicksPerToken gives how long each Move lasts.
func TicksPerToken(rules world.Ruleset) int {
	if traits := rules.Traits(); !traits.InstantMoves {
		return traits.TicksPerDecision
	}
	return 2
}

func tokensPerWalk(rules world.Ruleset) int { return rules.TicksPerMove() / TicksPerToken(rules) }

const (
	viewSide  = 9
	lastClick = 0xFF // the character of the view's first cell; the others count down
	wait      = '-'
)

// viewCorner gives the first cell of the view round the player.
func viewCorner(player world.Pos) world.Pos {
	edge := func(n int) int { return min(max(n-viewSide/2, 0), world.ClassicSide-viewSide) }
	return world.Pos{X: edge(player.X), Y: edge(player.Y)}
}

// Input gives the move as it is played, with the player where he is when it starts.
func (m Move) Input(player world.Pos) world.Input {
	if !m.Click {
		return world.Pressing(m.Controls)
	}
	corner := viewCorner(player)
	return world.Input{Kind: world.ClickAt, X: int8(corner.X + m.Cell.X), Y: int8(corner.Y + m.Cell.Y)}
}

// ClickOn gives the move that clicks a cell of the map, if the player can see it.
func ClickOn(cell, player world.Pos) (Move, bool) {
	corner := viewCorner(player)
	x, y := cell.X-corner.X, cell.Y-corner.Y
	return Move{Click: true, Cell: world.Pos{X: x, Y: y}}, min(x, y) >= 0 && max(x, y) < viewSide
}

// A capital stands for a move with the waits that finish it.
var directions = [...]struct {
	small, capital rune
	controls       world.Controls
}{
	{'u', 'U', world.GoNorth}, {'r', 'R', world.GoEast}, {'d', 'D', world.GoSouth}, {'l', 'L', world.GoWest},
	{'↗', '⇗', world.GoNorth | world.GoEast}, {'↘', '⇘', world.GoSouth | world.GoEast},
	{'↙', '⇙', world.GoSouth | world.GoWest}, {'↖', '⇖', world.GoNorth | world.GoWest},
}

// actions go before a direction or a wait, in the same token.
var actions = [...]struct {
	letter  rune
	control world.Controls
}{{'p', world.Drop}, {'c', world.Cycle}, {'s', world.Switch}}

// ParseMoves reads the notation of SuperCC and NotCC, as their files hold it or as
// people paste it: with capitals, spaces and line breaks.
func ParseMoves(text string, rules world.Ruleset) ([]Move, error) {
	var moves []Move
	var acting world.Controls
	place := 0
	for _, char := range norm.NFC.String(text) {
		place++
		if unicode.IsSpace(char) || unicode.Is(unicode.Variation_Selector, char) {
			continue
		}
		if control := actionOf(char); control != 0 && rules.Traits().Sequel {
			acting |= control
			continue
		}
		move, tokens := parseMove(char, rules)
		if tokens == 0 {
			return nil, fault.Malformedf("character %d of the moves, %q, is not a move under %s", place, char, rules.Title())
		}
		move.Controls, acting = move.Controls|acting, 0
		moves = append(append(moves, move), make([]Move, tokens-1)...)
		if err := limit.Check(len(moves), limit.RouteMoves, "moves in a route"); err != nil {
			return nil, err
		}
	}
	if acting != 0 {
		return nil, fault.Malformedf("the moves end in an action, which needs a direction or %q after it", wait)
	}
	return moves, nil
}

func actionOf(char rune) world.Controls {
	for _, a := range actions {
		if a.letter == char {
			return a.control
		}
	}
	return 0
}

// parseMove gives the move and the number of tokens that a character stands for, which is 0 if it is none.
func parseMove(char rune, rules world.Ruleset) (move Move, tokens int) {
	for _, d := range directions {
		switch char {
		case d.small:
			return Move{Controls: d.controls}, 1
		case d.capital:
			return Move{Controls: d.controls}, tokensPerWalk(rules)
		}
	}
	if n := int(lastClick - char); n >= 0 && n < viewSide*viewSide && rules.Traits().Clicks {
		return Move{Click: true, Cell: world.Pos{X: n % viewSide, Y: n / viewSide}}, 1
	}
	if char == wait {
		return Move{}, 1
	}
	return Move{}, 0
}

// FormatMoves gives moves as the files hold them, a token each.
func FormatMoves(moves []Move) string { return formatMoves(moves, 0) }

// ShowMoves gives moves as SuperCC shows them, with a capital for a move and its waits.
func ShowMoves(moves []Move, rules world.Ruleset) string {
	if rules.Traits().Sequel { // NotCC has no capitals
		return FormatMoves(moves)
	}
	return formatMoves(moves, tokensPerWalk(rules)-1)
}

func formatMoves(moves []Move, waits int) string {
	var text strings.Builder
	for len(moves) > 0 {
		m := moves[0]
		moves = moves[1:]
		for _, a := range actions {
			if m.Controls&a.control != 0 {
				text.WriteRune(a.letter)
			}
		}
		small, capital := charactersOf(m)
		if capital != 0 && waits > 0 && len(moves) >= waits && !slices.ContainsFunc(moves[:waits], func(m Move) bool { return m != Move{} }) {
			small, moves = capital, moves[waits:]
		}
		text.WriteRune(small)
	}
	return text.String()
}

// charactersOf takes north and west from opposite keys, as the classic rules do.
func charactersOf(m Move) (small, capital rune) {
	if m.Click {
		return lastClick - rune(m.Cell.Y*viewSide+m.Cell.X), 0
	}
	held := world.Controls(m.Controls.Sides())
	if held&world.GoNorth != 0 {
		held &^= world.GoSouth
	}
	if held&world.GoWest != 0 {
		held &^= world.GoEast
	}
	for _, d := range directions {
		if d.controls == held {
			return d.small, d.capital
		}
	}
	return wait, 0
}
