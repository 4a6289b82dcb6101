package cli

import (
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/replays"
	"marchingorder/internal/score"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

func scoresCommand() command {
	return command{
		name: "scores", operands: "PACK [REPLAYS]", minArgs: 1, maxArgs: 2,
		summary: "Prints scoreboard lines and totals, from REPLAYS or else from your saved wins.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			rules := rulesFlag(flags)
			number := levelFlag(flags, "score level `N` alone")
			asJSON := flags.Bool("json", false, "print one JSON object a line")
			return func(c *console, args []string) error { return c.scores(args, *rules, *number, *asJSON) }
		},
	}
}

// A scoreLine is a line of --json. Scripts depend on its fields.
type scoreLine struct {
	Level       int    `json:"level"`
	Title       string `json:"title"`
	Rules       string `json:"rules"`
	Timed       bool   `json:"timed"`
	SecondsLeft int    `json:"seconds_left"`
	Score       int    `json:"score"`
	Aided       bool   `json:"aided"`
}

func (c *console) scores(args []string, asked world.Ruleset, number int, asJSON bool) error {
	s, err := c.openSource(args, format.SkipCCX)
	if err != nil {
		return err
	}
	levels, err := s.levels(number)
	if err != nil {
		return err
	}
	rules := s.rules(asked)
	var table score.Table
	if s.replays != nil {
		table = s.replayedScores(levels, rules)
	} else {
		table = c.savedScores(s.pack, levels, rules)
	}
	if !asJSON {
		seconds, points := table.Totals()
		_, err := fmt.Fprintf(c.stdout, "%s%d of %d won under %s; seconds left: %d; score: %d\n", table.Lines(), len(table), len(levels), rules.Title(), seconds, points)
		return err
	}
	for _, e := range table {
		if err := printJSON(c.stdout, scoreLine{e.Number, e.Title, rules.String(), e.Time.Timed, e.Time.Counted(), e.Score, e.Aided}); err != nil {
			return err
		}
	}
	return nil
}

func (s *source) replayedScores(levels []*world.Level, rules world.Ruleset) (table score.Table) {
	for _, level := range levels {
		replay := s.replay(level, rules)
		if replay == nil || level.Problem != nil {
			continue
		}
		if result, err := play.Verify(level, replay); err == nil && result.Outcome == world.Won {
			table = append(table, score.EntryOf(level, replay, result.Status))
		}
	}
	return table
}

// savedScores gives what the window's table of scores does.
func (c *console) savedScores(pack *world.Pack, levels []*world.Level, rules world.Ruleset) score.Table {
	saves := store.Open(c.dataDir, time.Now)
	rows := replays.Shelf{Saves: saves, Pack: &world.Pack{Levels: levels}, ID: pack.Digest()}.Scores(rules, true)
	c.warn(saves.Location(), saves.Problems())
	return replays.Table(rows)
}
