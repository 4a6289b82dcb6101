package cli

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"marchingorder/internal/solve"
	"marchingorder/internal/solve/audit"
	"marchingorder/internal/world"
)

type auditOptions struct {
	searchFlags
	level         *int
	output        *string
	force, asJSON *bool
}

func auditCommand() command {
	return command{
		name: "audit", operands: "PACK [REPLAYS...]", minArgs: 1, maxArgs: math.MaxInt,
		summary: "Finds which levels can be won under MS, Lynx and Steam.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			o := auditOptions{
				level:       levelFlag(flags, "audit level `N` alone"),
				output:      flags.StringP("output", "o", "", "write the wins to ms.toml, lynx.toml and steam.toml in `DIR`"),
				force:       forceFlag(flags),
				asJSON:      flags.Bool("json", false, "print one JSON object a line"),
				searchFlags: declareSearchFlags(flags, 2*time.Second, " for each level and ruleset"),
			}
			return func(c *console, args []string) error { return c.audit(args, o) }
		},
	}
}

// An auditLine is a line of --json. Scripts depend on its fields.
type auditLine struct {
	Level  int          `json:"level"`
	Title  string       `json:"title"`
	Rules  string       `json:"rules"`
	Result audit.Result `json:"result"`
	Ticks  int          `json:"ticks"`
}

// proofsFile names the file of one ruleset's wins.
func (o auditOptions) proofsFile(rules world.Ruleset) string {
	return filepath.Join(*o.output, rules.String()+".toml")
}

func (c *console) audit(args []string, o auditOptions) error {
	s, err := c.openSource(args[:1])
	if err != nil {
		return err
	}
	levels, err := s.levels(*o.level)
	if err != nil {
		return err
	}
	given := map[*world.Level][]world.Replay{}
	for _, name := range args[1:] {
		set, err := c.readReplays(name, s.pack)
		if err != nil {
			return err
		}
		for level, replays := range set.ByLevel {
			given[level] = append(given[level], replays...)
		}
	}
	for _, rules := range world.MainRulesets() {
		if *o.output != "" {
			err = errors.Join(err, c.checkReplayOutput(o.proofsFile(rules), s.pack, rules, *o.force))
		}
		if err != nil {
			return err
		}
	}
	proofs, allWon, err := c.auditLevels(levels, given, o)
	for _, rules := range world.MainRulesets() {
		if *o.output != "" && len(proofs[rules]) > 0 {
			err = errors.Join(err, c.saveReplays(o.proofsFile(rules), s.pack, proofs[rules], *o.force))
		}
	}
	if err == nil && !allWon {
		return errNo
	}
	return err
}

// auditLevels prints each level's results as they come, and gives the wins, and
// whether each level has one under every ruleset that it is made for.
func (c *console) auditLevels(levels []*world.Level, given map[*world.Level][]world.Replay, o auditOptions) (proofs map[world.Ruleset][]take, allWon bool, err error) {
	v, limits := c.startLongWork(), o.limits()
	defer v.end()
	proofs, allWon = map[world.Ruleset][]take{}, true
	var headings, totals []string
	for _, rules := range world.MainRulesets() {
		headings = append(headings, rules.Title())
	}
	c.printAuditRow(o, "", "", headings)
	for i := 0; i < len(levels) && !v.interrupted() && err == nil; i++ {
		level := levels[i]
		cells := auditLevel(v, level, given[level], limits, *o.time, func(label string) { v.show(i, len(levels), label) })
		v.clear()
		var results []string
		for _, cell := range cells {
			if cell.Win != nil {
				proofs[cell.Rules] = append(proofs[cell.Rules], take{level, *cell.Win})
			}
			allWon = allWon && (cell.Win != nil || !slices.Contains(level.Intended(), cell.Rules))
			results = append(results, string(cell.Result))
			if *o.asJSON && cell.Result != "" {
				err = printJSON(c.stdout, auditLine{level.Number, level.Title, cell.Rules.String(), cell.Result, cell.Played})
			}
		}
		c.printAuditRow(o, fmt.Sprint(level.Number), level.Title, results)
	}
	for _, rules := range world.MainRulesets() {
		totals = append(totals, fmt.Sprint(len(proofs[rules])))
	}
	c.printAuditRow(o, "", fmt.Sprintf("Wins, of %d", len(levels)), totals)
	return proofs, allWon && !v.interrupted(), err
}

func auditLevel(v *longWork, level *world.Level, given []world.Replay, limits solve.Limits, each time.Duration, show func(label string)) []audit.Cell {
	a := audit.NewLevel(level, given, limits)
	for started := time.Now(); !a.Advance() && !v.interrupted(); {
		switch cell := a.Searching(); {
		case cell == nil:
			started = time.Now()
		case time.Since(started) >= each:
			a.GiveUp()
			started = time.Now()
		case v.due():
			show(fmt.Sprintf("level %d under %s", level.Number, cell.Rules.Title()))
		}
	}
	return a.Cells
}

func (c *console) printAuditRow(o auditOptions, number, title string, cells []string) {
	if !*o.asJSON {
		fmt.Fprintf(c.stdout, "%4s  %-32s  %-10s  %-10s  %s\n", number, oneLine(title), cells[0], cells[1], cells[2])
	}
}
