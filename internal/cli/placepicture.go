package cli

import (
	"fmt"
	"io"
	"strconv"

	"marchingorder/internal/turtle"
)

// placeStrings makes the same calls in a run for each direction that is dealt to.
// Unlike a script's monsters, theirs are shown even where they are walled off.
func (c *console) placeStrings(e *turtle.Encounter, calls []string) error {
	field, report := e.Field, ""
	var placed []turtle.Placed
	var turtles []turtle.Pos
	for direction := range turtle.NumDirections {
		dealt, sizes := e.Dealt(direction)
		if len(dealt) == 0 && direction != e.From.Cycle(e.Facing)[0] {
			continue
		}
		run, err := turtle.NewRun(field, direction, sizes)
		if err != nil {
			return err
		}
		for i, call := range calls {
			status, err := run.Call(call)
			if err != nil {
				return fmt.Errorf("string %d: %w", i+1, err)
			}
			report += fmt.Sprintf("%v: %q gives status %q\n", direction, call, status)
		}
		report += fmt.Sprintf("%v: the turtle ends at %v\n", direction, run.Turtle)
		turtles = append(turtles, run.Turtle)
		for i, anchor := range run.Placements {
			body := turtle.Body{Pos: anchor, Size: sizes[i]}
			field.Others = append(field.Others, body)
			placed = append(placed, turtle.Placed{Monster: dealt[i], Direction: direction, Body: body})
		}
	}
	drawPlacement(c.stdout, e, placed, turtles)
	fmt.Fprint(c.stdout, report)
	return nil
}

func (c *console) placeScript(e *turtle.Encounter) error {
	result, err := e.Place()
	if err != nil {
		return err
	}
	drawPlacement(c.stdout, e, result.Monsters, nil)
	if len(result.WalledOff) > 0 {
		fmt.Fprintf(c.stdout, "%d dropped, being walled off from the party\n", len(result.WalledOff))
	}
	if result.Distance != e.Distance {
		fmt.Fprintf(c.stdout, "closed in from %v to %v\n", e.Distance, result.Distance)
	}
	if len(result.Errors) > 0 {
		return result.Errors[0]
	}
	return nil
}

// drawPlacement numbers the monsters in the order planted.
func drawPlacement(out io.Writer, e *turtle.Encounter, placed []turtle.Placed, turtles []turtle.Pos) {
	labels := map[turtle.Pos]string{e.Field.Origin: "+"}
	for _, p := range turtles {
		labels[p] = "T"
	}
	for _, p := range e.Field.Party {
		labels[p] = "@"
	}
	for i, m := range placed {
		for p := range m.Cells {
			labels[p] = strconv.Itoa(i + 1)
		}
	}
	width := 1 + len(strconv.Itoa(len(placed)))
	for y := range e.Field.Map.H {
		var row []byte
		for x := range e.Field.Map.W {
			p := turtle.Pos{X: x, Y: y}
			label, ok := labels[p]
			if !ok {
				label = string(e.Field.Map.At(p))
			}
			row = fmt.Appendf(row, "%*s", width, label)
		}
		fmt.Fprintf(out, "%s\n", row)
	}
	fmt.Fprintf(out, "\n%d of %d placed (@ party, + origin, T turtle)\n", len(placed), len(e.Monsters))
	for i, m := range placed {
		fmt.Fprintf(out, "%*d at %v, %v\n", width, i+1, m.Pos, m.Direction)
	}
}
