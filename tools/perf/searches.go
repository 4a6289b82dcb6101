package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"marchingorder/internal/world"
)

const levelsInAPack = 149

// A record has the fields of the subcommands' JSON that are measured.
type record struct {
	Level  int    `json:"level"`
	Rules  string `json:"rules"`
	Result string `json:"result"`
	Ticks  int    `json:"ticks"`
	Before int    `json:"ticks_before"`
	After  int    `json:"ticks_after"`
}

// ask runs a subcommand, and reports whether its answer was yes.
func ask(ctx context.Context, program string, args ...string) (out []byte, yes bool, err error) {
	out, err = exec.CommandContext(ctx, program, args...).Output()
	exit, failed := errors.AsType[*exec.ExitError](err)
	if failed && exit.ExitCode() != 1 {
		return nil, false, fmt.Errorf("%v: %w: %s", args, err, exit.Stderr)
	} else if failed {
		return out, false, nil
	}
	return out, err == nil, err
}

func askForRecords(ctx context.Context, program string, args ...string) (records []record, err error) {
	out, _, err := ask(ctx, program, args...)
	for lines := json.NewDecoder(bytes.NewReader(out)); err == nil && lines.More(); {
		records = append(records, record{})
		err = lines.Decode(&records[len(records)-1])
	}
	return records, err
}

func (l *lab) classic(folder, name string) string {
	return filepath.Join(l.corpus, "classic", folder, name)
}

// sample gives the numbers of the levels that the searches are measured on.
func (l *lab) sample() (levels []string) {
	for n := l.every; n <= levelsInAPack; n += l.every {
		levels = append(levels, strconv.Itoa(n))
	}
	return levels
}

func (l *lab) audit(ctx context.Context) error {
	headless, err := l.build(ctx, "headless")
	for _, pack := range []string{"CCLP1", "CCLP3"} {
		var cells []record
		if err == nil {
			cells, err = askForRecords(ctx, headless, "audit", "--time", "2s", "--json", l.classic("packs", pack+".dat"), l.classic("solutions", pack+"-ms.tws"))
		}
		if err != nil {
			return err
		}
		won := map[string]int{}
		for _, c := range cells {
			if c.Result == "adapted" || c.Result == "solved" {
				won[c.Rules]++
			}
		}
		l.table.add("`audit --time 2s` of "+pack+", from its MS solutions", "%d won under Lynx, %d under Steam", won["lynx"], won["steam"])
	}
	return nil
}

// shorten improves a level's win under Lynx.
func (l *lab) shorten(ctx context.Context, headless, level, replays string) (record, error) {
	out := filepath.Join(l.scratch, "shortened.toml")
	records, err := askForRecords(ctx, headless, "improve", "--time", "5s", "--level", level, "--json", "--force", "-o", out, l.pack(), replays)
	for _, r := range records {
		if strconv.Itoa(r.Level) == level {
			fmt.Fprintf(os.Stderr, "level %s: %d ticks, from %d\n", level, r.After, r.Before)
			return r, err
		}
	}
	return record{}, errors.Join(err, fmt.Errorf("improve says nothing of level %s", level))
}

func (l *lab) improve(ctx context.Context) error {
	headless, err := l.build(ctx, "headless")
	if err != nil {
		return err
	}
	shortened, saved := 0, 0
	for _, level := range l.sample() {
		r, err := l.shorten(ctx, headless, level, l.classic("solutions", "CCLP1-lynx.tws"))
		if err != nil {
			return err
		}
		shortened, saved = shortened+min(r.Before-r.After, 1), saved+r.Before-r.After
	}
	l.table.add("`improve --time 5s` on CCLP1's public Lynx solutions", "%d of %d shortened, by %d s in all", shortened, len(l.sample()), saved/world.Lynx.TicksPerSecond())
	return nil
}

// solveAll gives the levels of the sample that a program wins, and writes the wins to a file each.
func (l *lab) solveAll(ctx context.Context, program, pack string, rules world.Ruleset) (won []string, err error) {
	for _, level := range l.sample() {
		out, yes, err := ask(ctx, program, "solve", "--rules", rules.String(), "--level", level, "--time", "10s", "-o", l.winFile(program, pack, rules, level), pack)
		if err != nil {
			return nil, err
		} else if yes {
			won = append(won, level)
		}
		fmt.Fprintf(os.Stderr, "%d won so far; %s", len(won), out)
	}
	return won, nil
}

func (l *lab) winFile(program, pack string, rules world.Ruleset, level string) string {
	return filepath.Join(l.scratch, fmt.Sprint(filepath.Base(program), "-", filepath.Base(pack), "-", rules, "-", level, ".toml"))
}

// solver gives the group that counts the solver's wins under a ruleset.
func solver(rules world.Ruleset) func(*lab, context.Context) error {
	return func(l *lab, ctx context.Context) error {
		headless, err := l.build(ctx, "headless")
		if err != nil {
			return err
		}
		won, err := l.solveAll(ctx, headless, l.pack(), rules)
		if err != nil {
			return err
		}
		l.table.add("`solve --time 10s` on CCLP1, "+rules.Title(), "%d of %d won", len(won), len(l.sample()))
		if rules != world.Lynx {
			return nil
		}
		return l.improveOwn(ctx, headless, won)
	}
}

// improveOwn shortens every other one of the solver's wins.
func (l *lab) improveOwn(ctx context.Context, headless string, won []string) error {
	var ratios []float64
	for i := 0; i < len(won); i += 2 {
		public, err := askForRecords(ctx, headless, "verify", "--json", "--level", won[i], l.pack(), l.classic("solutions", "CCLP1-lynx.tws"))
		if err != nil {
			return err
		}
		own, err := l.shorten(ctx, headless, won[i], l.winFile(headless, l.pack(), world.Lynx, won[i]))
		if err != nil {
			return err
		}
		ratios = append(ratios, float64(own.After)/float64(public[0].Ticks))
	}
	if len(ratios) > 0 {
		l.table.add("`improve --time 5s` on the solver's wins under Lynx", "%.1f%% longer than the public route, at the median of %d", 100*(median(ratios)-1), len(ratios))
	}
	return nil
}

// laterPack counts the wins on a harder pack, and those of another build of the game if one is given.
func (l *lab) laterPack(ctx context.Context) error {
	headless, err := l.build(ctx, "headless")
	for _, program := range []string{headless, l.beside} {
		var won []string
		if err == nil && program != "" {
			won, err = l.solveAll(ctx, program, l.classic("packs", "CCLXP2.dat"), world.Lynx)
			l.table.add("`solve --time 10s` on CCLXP2, Lynx, by "+filepath.Base(program), "%d of %d won", len(won), len(l.sample()))
		}
	}
	return err
}

func (l *lab) hints(ctx context.Context) error {
	r := &reader{lab: l, allCores: true}
	r.run(ctx, "./internal/solve/way", "./internal/solve/seeds", "-p", "1", "-bench", ".")
	r.add("A hint within 1 s, 20 moves off a known route", "%.0f of CCLP1's %d levels; %.0f of them by a rewind",
		r.figure("ways-on")+r.figure("rewinds"), levelsInAPack, r.figure("rewinds"))
	r.add("`seeds` on a one-minute route among blobs, MS", "%.0f seeds a second", r.figure("seeds/s"))
	return r.err
}
