// Package route times a designer's route for a ruleset. A route says where to go
// and leaves out when: the waits that keep the player alive differ from ruleset
// to ruleset, and are found by a search over the real engines.
package route

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"marchingorder/internal/world"
)

type verb uint8

const (
	move verb = iota // press, and get somewhere
	tap              // press, whatever comes of it
	wait             // for the length of a move
	walk             // to a cell, by any way that pushes no block
)

// An action is one thing that a route does.
type action struct {
	verb     verb
	controls world.Controls
	goal     world.Pos
	word     string // as written, for errors
	line     int
	last     bool       // of its route
	fight    *fightPlan // for the fight that it begins, if the route says anything of that
}

// A Route is a series of moves and waits.
type Route []action

const maxActions = 100_000

// Parse reads a route. Its words are in docs/routes.md.
func Parse(text string) (Route, error) {
	var route Route
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		for _, word := range strings.Fields(line) {
			if isFightWord(word) {
				if err := route.addFightWord(word); err != nil {
					return nil, fmt.Errorf("route line %d: cannot use %q: %w", i+1, word, err)
				}
				continue
			}
			for rest := word; rest != ""; {
				a, count, after, ok := parseAction(rest)
				if !ok || count > maxActions-len(route) {
					return nil, fmt.Errorf("route line %d: cannot read %q: use the likes of 3E, N!, (NE), 2., @4,7, drop, cycle, switch", i+1, word)
				}
				a.word, a.line, rest = word, i+1, after
				for range count {
					route = append(route, a)
				}
			}
		}
	}
	return route, nil
}

// parseAction reads the action that text starts with.
func parseAction(text string) (a action, count int, rest string, ok bool) {
	if cell, isWalk := strings.CutPrefix(text, "@"); isWalk {
		xText, yText, _ := strings.Cut(cell, ",")
		x, xErr := strconv.Atoi(xText)
		y, yErr := strconv.Atoi(yText)
		return action{verb: walk, goal: world.Pos{X: x, Y: y}}, 1, "", xErr == nil && yErr == nil
	}
	rest, count = strings.TrimLeftFunc(text, unicode.IsDigit), 1
	if digits := text[:len(text)-len(rest)]; digits != "" {
		var err error
		if count, err = strconv.Atoi(digits); err != nil || rest == "" {
			return a, 0, "", false
		}
	}
	if control, isTool := map[string]world.Controls{"drop": world.Drop, "cycle": world.Cycle, "switch": world.Switch}[rest]; isTool {
		return action{verb: tap, controls: control}, count, "", true
	}
	letters, rest := rest[:1], rest[1:]
	switch letters {
	case ".":
		return action{verb: wait}, count, rest, true
	case "(":
		letters, rest, _ = strings.Cut(rest, ")")
	}
	sides, err := world.ParseSides(letters)
	a.controls = world.Controls(sides)
	if after, bumps := strings.CutPrefix(rest, "!"); bumps {
		a.verb, rest = tap, after
	}
	return a, count, rest, err == nil && sides != 0
}

// For gives the text of a level's route for a ruleset: its own, or the common one.
func For(level *world.Level, rules world.Ruleset) (text string, ok bool) {
	if text, ok = level.Routes[rules]; !ok {
		text, ok = level.Routes[world.AnyRules]
	}
	return text, ok
}
