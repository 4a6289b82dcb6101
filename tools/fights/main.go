// Fights draws each encounter of a level or pack as the turtle plants it, and
// judges it under each ruleset, for every roll of its dice.
//
//	go run ./tools/fights [-lines] [-triggers] [-vary] LEVEL_OR_PACK...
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
	lines, triggers, vary              bool
	judged, sound, ordered, thoughtful int
}

func main() {
	r := reporter{out: os.Stdout}
	flag.BoolVar(&r.lines, "lines", false, "draw the solver's line, round by round")
	flag.BoolVar(&r.triggers, "triggers", false, "judge from every trigger, on the map as drawn")
	flag.BoolVar(&r.vary, "vary", false, "suggest small changes to the first wave with which a fight meets every aim")
	flag.Parse()
	if flag.NArg() == 0 {
		fmt.Fprintln(os.Stderr, "usage: fights [-lines] [-triggers] [-vary] LEVEL_OR_PACK...")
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
				staging.Setups[i].Field = combat.SurveyLevel(level, trigger)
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
		if r.lines {
			r.line(v)
		}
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

// line draws the field after each round of the solver's line.
func (r *reporter) line(v fight.Verdict) {
	f := v.Start.Clone()
	for _, orders := range v.Line {
		f.Play(orders, nil)
		notes := []string{fmt.Sprint("round ", f.Rounds())}
		for id, order := range orders[:f.PartySize()] {
			member, act := f.Fighter(id), "hold"
			if skill, _ := combat.Skill(member.Member); order.Act != world.Hold {
				act = [...]string{world.Move: "step", world.Skill: strings.ToLower(skill)}[order.Act] + " " + order.Dir.Name()
			}
			notes = append(notes, fmt.Sprintf("%v: %s, %d HP", member, act, member.HP))
		}
		r.sideBySide(f.Picture().Rows(), notes)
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
