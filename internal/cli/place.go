package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"marchingorder/internal/format"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/turtle"
)

type placeOptions struct {
	mapFile, size, geometry     string
	from, facing, distance      string
	monsters, script, formation string
	party                       int
	outdoors, asJSON            bool
}

func placeCommand() command {
	return command{
		name: "place", operands: "[STRING...]", maxArgs: 1 << 20,
		summary: "Runs turtle strings or a placement script on a map, and draws the result as text.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			var o placeOptions
			flags.StringVar(&o.mapFile, "map", "", "read the map from `FILE`: . floor, # wall, ^ hazard, ~ spell, @ origin")
			flags.StringVar(&o.size, "size", "", "use open floor of `WxH` cells (default 17x17, or 41x41 for the default scripts)")
			flags.StringVar(&o.monsters, "monsters", "8", "the roster: a `LIST` of counts and footprints, such as 2x2,4")
			flags.StringVar(&o.from, "direction", "", "deal the monsters to this `LIST` of compass points, or to any (default: in front)")
			flags.IntVar(&o.party, "party", 1, "field `N` members; one alone stands on the origin")
			flags.StringVar(&o.facing, "facing", "north", "the `DIRECTION` that the party faces")
			flags.BoolVar(&o.outdoors, "outdoors", false, "stand the party in one rank")
			flags.StringVar(&o.geometry, "geometry", "square", "the `NAME` of the geometry: square or sheared")
			flags.StringVar(&o.script, "script", "", "run the script in `FILE` in place of strings")
			flags.StringVar(&o.formation, "formation", "", "run the formation `NAME`: "+strings.Join(turtle.LibraryNames(), ", "))
			flags.StringVar(&o.distance, "distance", "", "run the default script for `D`: close, near or far")
			flags.BoolVar(&o.asJSON, "json", false, "answer the cases on standard input, one JSON object a line")
			return func(c *console, args []string) error {
				if o.asJSON && len(args) == 0 {
					return c.answerCases()
				}
				return c.place(o, args)
			}
		},
	}
}

func (c *console) answerCases() error {
	lines, encoder := bufio.NewScanner(c.stdin), json.NewEncoder(c.stdout)
	lines.Buffer(nil, limit.TextBytes)
	var failed error
	for n := 1; lines.Scan(); n++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\uFEFF")))
		if len(line) == 0 {
			continue
		}
		if answer, err := answerCase(line); err != nil {
			c.report(fmt.Errorf("standard input: line %d: %w", n, err))
			failed = errReported
		} else if err := encoder.Encode(answer); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("standard input: %w (a line holds at most %d bytes)", err, limit.TextBytes)
	}
	return failed
}

func answerCase(line []byte) (turtle.Answer, error) {
	var one turtle.Case
	err := json.Unmarshal(line, &one)
	switch misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); {
	case err == nil:
		if err = checkNumbers(line); err == nil {
			return one.Answer()
		}
	case ok && misfit.Field == "":
		err = errors.New("a case must be a JSON object")
	case errors.As(err, new(*json.SyntaxError)):
		err = fmt.Errorf("it is not JSON: %w", err)
	case ok: // whose own message names Go's types
		err = fmt.Errorf("%q cannot hold the %s that it was given", misfit.Field, misfit.Value)
	}
	return turtle.Answer{}, err
}

// checkNumbers refuses a cell or a size that lacks a number, which decoding would make 0.
func checkNumbers(line []byte) error {
	var given struct {
		Origin                  []*int
		Party, Others, Monsters [][]*int
	}
	if err := json.Unmarshal(line, &given); err != nil {
		return err
	}
	origins := [][]*int{given.Origin}
	if given.Origin == nil && !bytes.Contains(line, []byte(`"origin"`)) {
		origins = nil // left out, it is 0,0
	}
	for _, field := range []struct {
		name  string
		lists [][]*int
		size  int
	}{{"origin", origins, 2}, {"party", given.Party, 2}, {"others", given.Others, 4}, {"monsters", given.Monsters, 2}} {
		for _, numbers := range field.lists {
			if len(numbers) != field.size || slices.Contains(numbers, nil) {
				return fmt.Errorf("%q needs %d whole numbers in each pair of brackets", field.name, field.size)
			}
		}
	}
	return nil
}

func (c *console) place(o placeOptions, calls []string) error {
	given := 0
	for _, source := range []string{o.script, o.formation, o.distance, strings.Repeat(".", len(calls))} {
		given += min(len(source), 1)
	}
	if given != 1 || o.asJSON {
		return errors.New("give turtle strings, or one of --script, --formation, --distance and --json")
	}
	e, err := o.encounter()
	if err != nil {
		return err
	}
	if len(calls) > 0 {
		return c.placeStrings(e, calls)
	}
	if err := o.chooseScripts(e); err != nil {
		return err
	}
	return c.placeScript(e)
}

func (o placeOptions) encounter() (*turtle.Encounter, error) {
	e := &turtle.Encounter{}
	var errs [5]error
	e.Field.Map, e.Field.Origin, errs[0] = o.readMap()
	e.Field.Geometry, errs[1] = turtle.ParseGeometry(o.geometry)
	e.Facing, errs[2] = turtle.ParseDirection(o.facing)
	e.From, errs[3] = parseApproach(o.from)
	e.Monsters, errs[4] = parseRoster(o.monsters)
	for _, err := range errs {
		if err != nil {
			return nil, err
		}
	}
	if o.party < 1 || o.party > turtle.MaxCombatants {
		return nil, fmt.Errorf("--party takes 1 to %d", turtle.MaxCombatants)
	}
	e.Field.Party = []turtle.Pos{e.Field.Origin}
	if o.party > 1 {
		formation := turtle.Formation{Members: o.party, Facing: e.Facing, Outdoors: o.outdoors}
		e.Field.Party = formation.Arrange(e.Field.Map, e.Field.Geometry, e.Field.Origin)
	}
	return e, nil
}

func (o placeOptions) chooseScripts(e *turtle.Encounter) (err error) {
	var s turtle.Script
	switch {
	case o.distance != "":
		e.Scripts = turtle.Ability{}.Scripts()
		e.Distance, err = turtle.ParseDistance(o.distance)
		return err
	case o.formation != "":
		s, err = turtle.Library(o.formation)
	default:
		s.Name = o.script
		s.Source, err = readText(o.script)
	}
	e.Scripts = turtle.Always(s)
	return err
}

func readText(name string) (string, error) {
	data, err := format.ReadFile(name)
	if err != nil {
		return "", err
	}
	text, err := textenc.UTF8(data)
	return text, fault.In(name, err)
}

// readMap gives the map and the origin, which is its middle unless it is drawn.
func (o placeOptions) readMap() (turtle.Map, turtle.Pos, error) {
	rows, err := o.mapRows()
	if err != nil {
		return turtle.Map{}, turtle.Pos{}, err
	}
	var drawn []turtle.Pos
	for y, row := range rows {
		if x := strings.IndexByte(row, '@'); x >= 0 && drawn == nil {
			drawn, rows[y] = []turtle.Pos{{X: x, Y: y}}, strings.Replace(row, "@", ".", 1)
		}
	}
	m, err := turtle.ParseMap(rows)
	if err != nil {
		err = fmt.Errorf("%s: %w", o.mapFile, err)
	}
	return m, append(drawn, turtle.Pos{X: m.W / 2, Y: m.H / 2})[0], err
}

func (o placeOptions) mapRows() ([]string, error) {
	if o.mapFile != "" {
		text, err := readText(o.mapFile)
		return strings.Fields(text), err
	}
	size, ok := parseSize(o.size)
	switch {
	case o.size == "" && o.distance != "":
		size = turtle.Size{W: 41, H: 41}
	case o.size == "":
		size = turtle.Size{W: 17, H: 17}
	case !ok || max(size.W, size.H) > turtle.MaxMapSide:
		return nil, fmt.Errorf("--size %q is not from 1x1 to %dx%[2]d", o.size, turtle.MaxMapSide)
	}
	return strings.Fields(strings.Repeat(strings.Repeat(".", size.W)+"\n", size.H)), nil
}

func parseSize(text string) (turtle.Size, bool) {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	w, wErr := strconv.Atoi(width)
	h, hErr := strconv.Atoi(height)
	return turtle.Size{W: w, H: h}, wErr == nil && hErr == nil && w > 0 && h > 0
}

func parseRoster(text string) ([]turtle.Size, error) {
	var roster []turtle.Size
	for item := range strings.SplitSeq(text, ",") {
		if size, ok := parseSize(item); ok {
			roster = append(roster, size)
			continue
		}
		n, err := strconv.Atoi(item)
		if err != nil || n < 0 || n > turtle.MaxCombatants {
			return nil, fmt.Errorf("--monsters: %q is neither a count up to %d nor a footprint such as 2x2", item, turtle.MaxCombatants)
		}
		for range n {
			roster = append(roster, turtle.Size{W: 1, H: 1})
		}
	}
	return roster, nil
}

func parseApproach(text string) (turtle.Approach, error) {
	if strings.EqualFold(text, "any") {
		return turtle.Any, nil
	}
	approach := turtle.InFront
	for _, name := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' }) {
		d, err := turtle.ParseDirection(name)
		if err != nil {
			return 0, err
		}
		approach |= turtle.From(d)
	}
	return approach, nil
}
