// Fights draws each encounter of a level or pack as the turtle plants it, and
// judges it under each ruleset, for every roll of its dice.
//
//	go run ./tools/fights [-lines] [-outcomes] [-leave X,Y=TILE] [-triggers] [-vary] LEVEL_OR_PACK...
//
// It exits with status 1 if any fight has a fault.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/format"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
	"marchingorder/tools/internal/levelfile"
)

type reporter struct {
	out                                io.Writer
	wants                              []fight.Want
	lines, outcomes, triggers, vary    bool
	judged, sound, ordered, thoughtful int
}

func main() {
	r := reporter{out: os.Stdout}
	flag.BoolVar(&r.lines, "lines", false, "draw the solver's line, round by round")
	flag.BoolVar(&r.triggers, "triggers", false, "judge from every trigger, on the map as drawn")
	flag.BoolVar(&r.vary, "vary", false, "suggest small changes to the first wave with which a fight meets every aim")
	flag.BoolVar(&r.outcomes, "outcomes", false, "list the different states in which a win can leave the map")
	flag.Func("leave", "also look for a win that leaves this, as in 4,7=floor; it may be given more than once", func(text string) error {
		want, err := fight.ParseWant(text)
		r.wants = append(r.wants, want)
		return err
	})
	flag.Parse()
	if flag.NArg() == 0 {
		fmt.Fprintln(os.Stderr, "usage: fights [-lines] [-outcomes] [-leave X,Y=TILE] [-triggers] [-vary] LEVEL_OR_PACK...")
		os.Exit(2)
	}
	for _, path := range flag.Args() {
		levels, err := open(path)
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(2)
		}
		for _, level := range levels {
			r.level(level)
		}
	}
	fmt.Fprintf(r.out, "%d judged: %d with faults; order matters in %d and greedy play loses in %d (aim for half or more)\n",
		r.judged, r.judged-r.sound, r.ordered, r.thoughtful)
	if r.sound < r.judged {
		os.Exit(1)
	}
}

func open(path string) ([]*world.Level, error) {
	if filepath.Ext(path) == ".toml" && filepath.Base(path) != "pack.toml" {
		level, _, err := levelfile.Open(path)
		return []*world.Level{level}, err
	}
	pack, err := format.OpenPackFile(path)
	if err != nil {
		return nil, err
	}
	return pack.Levels, nil
}

func (r *reporter) level(level *world.Level) {
	if level.Problem != nil {
		r.judged++
		fmt.Fprintln(r.out, level.Problem)
		return
	}
	for n, staging := range fight.Stage(level) {
		title := fmt.Sprintf("%s, encounter %d %q", level.Title, n+1, level.Encounters[n].Name)
		if !r.triggers {
			if len(staging.Drawn) > 0 {
				title += fmt.Sprintf(" (on the map as drawn: no solution reaches it under %v)", staging.Drawn)
			}
			r.encounter(title, staging.Setups)
			if r.vary && len(staging.Setups) > 0 {
				suggest(r.out, staging.Setups)
			}
			continue
		}
		for _, trigger := range level.Encounters[n].Triggers {
			for i := range staging.Setups {
				staging.Setups[i].Field = combat.SurveyLevel(level, trigger).As(level.Encounters[n].Field)
			}
			r.encounter(fmt.Sprint(title, " from ", trigger), staging.Setups)
		}
	}
}

func (r *reporter) encounter(title string, setups []combat.Setup) {
	fmt.Fprintln(r.out, "==", title)
	r.judged++
	judgement, err := fight.Judge(setups...)
	faults := judgement.Faults()
	if err != nil {
		faults = append(faults, err.Error())
	}
	for roll := range slices.Chunk(judgement, max(len(setups), 1)) {
		r.roll(roll)
	}
	for _, fault := range faults {
		fmt.Fprintln(r.out, "FAULT", fault)
	}
	fmt.Fprintf(r.out, "sound: %s   order matters: %s   greedy play always loses: %s\n\n",
		tally(len(faults) == 0, &r.sound), tally(judgement.OrderMatters(), &r.ordered), tally(judgement.NeedsThought(), &r.thoughtful))
}

func tally(holds bool, count *int) string {
	if !holds {
		return "no"
	}
	*count++
	return "yes"
}

// roll reports the verdicts on one roll of the dice.
func (r *reporter) roll(verdicts []fight.Verdict) {
	fmt.Fprintln(r.out, verdicts[0].Setup.Roll)
	r.sideBySide(verdicts[0].Start.Picture().Rows(), turnOrders(verdicts))
	var notes []string
	for _, v := range verdicts {
		solved := "no win found"
		if v.Line != nil {
			solved = fmt.Sprintf("%2d rounds, %2d HP left", len(v.Line), v.End.Tally().PartyHP)
		}
		fmt.Fprintf(r.out, "  %-6v %s | still %s | random %d/%d | greedy %s | line fails under %v\n", v.Setup.Rules,
			solved, wins(v.StillWins), v.RandomWins, fight.RandomTrials, wins(v.GreedyWins), v.FailsUnder)
		if v.Line != nil && !v.Hinted {
			notes = append(notes, fmt.Sprintf("too hard for a hint under %v", v.Setup.Rules))
		}
		for _, planting := range v.Plantings {
			notes = append(notes, planting.Problems()...)
		}
		r.line(v.Start, v.Line)
		r.otherWins(v.Start)
	}
	slices.Sort(notes)
	for _, note := range slices.Compact(notes) {
		fmt.Fprintln(r.out, "  note:", note)
	}
}

func wins(won bool) string {
	if won {
		return "wins "
	}
	return "loses"
}

func turnOrders(verdicts []fight.Verdict) (rows []string) {
	for _, v := range verdicts {
		var names []string
		for _, id := range v.Start.TurnOrder() {
			names = append(names, v.Start.Fighter(id).String())
		}
		rows = append(rows, fmt.Sprintf("%v: %s", v.Setup.Rules, strings.Join(names, " ")))
	}
	return rows
}

// otherWins reports the wins that the flags ask for, besides the shortest.
func (r *reporter) otherWins(start *combat.Fight) {
	if len(r.wants) > 0 {
		line, found := fight.Solve(start, fight.ThoroughNodes, r.wants...)
		fmt.Fprintf(r.out, "    a win that leaves %v: %s\n", r.wants, map[bool]string{true: fmt.Sprint(len(line), " rounds"), false: "none found"}[found])
		r.line(start, line)
	}
	if r.outcomes {
		for _, o := range fight.Outcomes(start, fight.ThoroughNodes/2) {
			fmt.Fprintf(r.out, "    in %2d rounds: %s\n", len(o.Line), describe(o.End.Changes()))
		}
	}
}

// describe puts changes in the words of -leave.
func describe(c world.Changes) string {
	words := []string{fight.Want{Pos: c.Leader.To, Kind: world.Player}.String()}
	for _, t := range c.Tiles {
		words = append(words, fight.Want{Pos: t.Pos, Kind: t.To}.String())
	}
	for _, b := range c.Blocks {
		words = append(words, fight.Want{Pos: b.To, Kind: world.Block}.String())
	}
	for _, n := range c.Joined {
		words = append(words, fight.Want{Pos: n.Pos, Kind: n.Tile.Kind}.String())
	}
	if c.Toggled {
		words = append(words, "toggled")
	}
	if c.TanksTurned {
		words = append(words, "tanks turned")
	}
	return strings.Join(words, " ")
}

// line prints a line as a route would have it, and with -lines draws the field after each round.
func (r *reporter) line(start *combat.Fight, line fight.Line) {
	if line == nil {
		return
	}
	fmt.Fprintf(r.out, "    %v\n    leaves %s\n", line, describe(line.From(start).Changes()))
	if !r.lines {
		return
	}
	f := start.Clone()
	for _, orders := range line {
		f.Play(orders, nil)
		notes := []string{fmt.Sprint("round ", f.Rounds())}
		for id, order := range orders[:f.PartySize()] {
			notes = append(notes, fmt.Sprintf("%v: %s, %d HP", f.Fighter(id), deed(f, id, order), f.Fighter(id).HP))
		}
		var monsters []string
		for _, id := range f.TurnOrder() {
			if a := f.Fighter(id); a.IsMonster() {
				monsters = append(monsters, fmt.Sprintf("%v %d", a, a.HP))
			}
		}
		r.sideBySide(f.Picture().Rows(), append(notes, strings.Join(monsters, ", ")))
	}
}

func deed(f *combat.Fight, member int, order world.Order) string {
	switch skill, _ := f.SkillFor(member, order.Act); {
	case order.Act == world.Hold:
		return "hold"
	case order.Act == world.Move:
		return "step " + order.Dir.Name()
	case skill.Row().Targeting == world.AtPair:
		return fmt.Sprintf("%v %v and %v", skill, f.Fighter(int(order.Pair[0])), f.Fighter(int(order.Pair[1])))
	default:
		return fmt.Sprint(skill, " ", order.Dir.Name())
	}
}

func (r *reporter) sideBySide(left, right []string) {
	at := func(rows []string, i int) string {
		if i < len(rows) {
			return rows[i]
		}
		return ""
	}
	for i := range max(len(left), len(right)) {
		fmt.Fprintln(r.out, strings.TrimRight(fmt.Sprintf("    %-*s   %s", len(left[0]), at(left, i), at(right, i)), " "))
	}
	fmt.Fprintln(r.out)
}
