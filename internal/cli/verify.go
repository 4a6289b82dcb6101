package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/pflag"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/score"
	"marchingorder/internal/world"
)

func verifyCommand() command {
	return command{
		name: "verify", operands: "[PACK [REPLAYS]]", maxArgs: 2,
		summary: "Replays solutions with no window; with no PACK, those of the built-in packs.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			rules := rulesFlag(flags)
			number := levelFlag(flags, "verify level `N` alone")
			jobs := countFlag(flags, "jobs", "use `N` cores (default: all)")
			asJSON := flags.Bool("json", false, "print one JSON object a line")
			return func(c *console, args []string) error {
				// Nearly all that it allocates is the pack and its replays, which stay.
				defer debug.SetGCPercent(debug.SetGCPercent(400))
				cases, err := c.casesToVerify(args, *rules, *number)
				if err != nil {
					return err
				}
				return c.verify(cases, cmp.Or(*jobs, runtime.GOMAXPROCS(0)), *asJSON)
			}
		},
	}
}

// A verifyCase is one level under one ruleset.
type verifyCase struct {
	source *source
	level  *world.Level
	rules  world.Ruleset
}

// The outcomes of a case that was not played.
const (
	outcomeInvalid  = "invalid"
	outcomeNoReplay = "no-replay"
)

// A verdict is a line of --json. Scripts depend on its fields.
type verdict struct {
	Level       int    `json:"level"`
	Title       string `json:"title"`
	Rules       string `json:"rules"`
	Outcome     string `json:"outcome"`
	Ticks       int    `json:"ticks"`
	X           int    `json:"x"`
	Y           int    `json:"y"`
	ChipsLeft   int    `json:"chips_left"`
	Encounters  int    `json:"encounters"`
	SecondsLeft int    `json:"seconds_left"`
	Score       int    `json:"score"`

	problem error // why it is invalid
}

func (c *console) casesToVerify(args []string, asked world.Ruleset, number int) ([]verifyCase, error) {
	if len(args) == 0 {
		return builtInCases(asked, number)
	}
	s, err := c.openSource(args, format.SkipCCX)
	if err != nil {
		return nil, err
	}
	rules := s.rules(asked)
	if set := s.replays; set != nil && set.Rules != world.AnyRules && set.Rules.TicksPerSecond() != rules.TicksPerSecond() {
		return nil, fmt.Errorf("%s: its replays are for %s, and cannot be played under %s", args[1], set.Rules.Title(), rules.Title())
	}
	levels, err := s.levels(number)
	var cases []verifyCase
	for _, level := range levels {
		cases = append(cases, verifyCase{s, level, rules})
	}
	return cases, err
}

func builtInCases(asked world.Ruleset, number int) ([]verifyCase, error) {
	sources, err := builtInSources()
	if err != nil {
		return nil, err
	}
	var cases []verifyCase
	for _, s := range sources {
		levels, _ := s.levels(number) // one pack may lack a number that another has
		for _, level := range levels {
			for _, rules := range builtInRulesets(level, asked) {
				cases = append(cases, verifyCase{s, level, rules})
			}
		}
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf("the built-in packs have no level %d for that ruleset", number)
	}
	return cases, nil
}

// builtInRulesets gives those that a built-in level is made for, or the one asked for if it is.
func builtInRulesets(level *world.Level, asked world.Ruleset) []world.Ruleset {
	madeFor := slices.DeleteFunc(world.MainRulesets(), func(r world.Ruleset) bool {
		return len(level.MadeFor) > 0 && !slices.Contains(level.MadeFor, r)
	})
	switch {
	case asked == world.AnyRules:
		return madeFor
	case slices.Contains(madeFor, asked.Main()):
		return []world.Ruleset{asked}
	}
	return nil
}

func (vc verifyCase) play() verdict {
	v := verdict{Level: vc.level.Number, Title: vc.level.Title, Rules: vc.rules.String(), Outcome: outcomeInvalid}
	if v.problem = vc.level.Problem; v.problem != nil {
		return v
	}
	replay := vc.source.replay(vc.level, vc.rules)
	if replay == nil {
		v.Outcome = outcomeNoReplay
		return v
	}
	r, err := play.Verify(vc.level, replay)
	if err != nil {
		v.problem = vc.source.levelError(vc.level, err)
		return v
	}
	v.Outcome, v.Ticks, v.X, v.Y = r.Outcome.String(), r.Ticks, r.Player.X, r.Player.Y
	v.ChipsLeft, v.Encounters = r.ChipsLeft, r.FightsWon
	if r.Outcome == world.Won {
		v.SecondsLeft, v.Score = score.Left(vc.rules, r.Status).Counted(), r.Score(vc.level.Number)
	}
	return v
}

// playAll plays the cases on several goroutines, and hands over their verdicts in order.
func playAll(cases []verifyCase, jobs int, report func(i int, v verdict)) {
	if jobs == 1 {
		for i, vc := range cases {
			report(i, vc.play())
		}
		return
	}
	verdicts := make([]chan verdict, len(cases))
	for i := range verdicts {
		verdicts[i] = make(chan verdict, 1)
	}
	var taken atomic.Int64
	for range min(jobs, len(cases)) {
		go func() {
			for i := int(taken.Add(1)) - 1; i < len(cases); i = int(taken.Add(1)) - 1 {
				verdicts[i] <- cases[i].play()
			}
		}()
	}
	for i := range cases {
		report(i, <-verdicts[i])
	}
}

func (c *console) verify(cases []verifyCase, jobs int, asJSON bool) error {
	bar, out := c.progressBar(), bufio.NewWriterSize(c.stdout, 32<<10)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	counts := map[string]int{}
	damaged := false
	playAll(cases, jobs, func(i int, v verdict) {
		bar.clear()
		// Until the last flush, out keeps any error to itself.
		if v.problem != nil {
			_ = out.Flush()
			c.report(v.problem)
		}
		if asJSON {
			_ = encoder.Encode(v)
		} else {
			v.print(out)
		}
		if bar.watched() {
			_ = out.Flush()
			bar.show(i+1, len(cases), fmt.Sprintf("%d of %d", i+1, len(cases)))
		}
		counts[v.Outcome]++
		damaged = damaged || cases[i].level.Problem != nil
	})
	bar.clear()
	if !asJSON {
		fmt.Fprintln(out, tally(counts))
	}
	switch err := out.Flush(); {
	case err != nil:
		return err
	case damaged:
		return errReported
	case counts[world.Won.String()]+counts[outcomeNoReplay] < len(cases):
		return errNo
	}
	return nil
}

func (v verdict) print(out io.Writer) {
	line := fmt.Sprintf("%4d  %-32s  %-5s  %s", v.Level, oneLine(v.Title), v.Rules, v.Outcome)
	if v.Outcome != outcomeInvalid && v.Outcome != outcomeNoReplay {
		line += fmt.Sprintf(" after %d ticks", v.Ticks)
		if v.Outcome != world.Won.String() {
			line += fmt.Sprintf(", at %d,%d with %d chips left", v.X, v.Y, v.ChipsLeft)
		}
	}
	if v.Encounters > 0 {
		line += fmt.Sprintf("; fights won: %d", v.Encounters)
	}
	fmt.Fprintln(out, line)
}

func tally(counts map[string]int) string {
	parts := []string{fmt.Sprintf("%d won", counts[world.Won.String()])}
	for _, outcome := range []string{world.Lost.String(), world.Unfinished.String(), outcomeInvalid, outcomeNoReplay} {
		if counts[outcome] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[outcome], outcome))
		}
	}
	return strings.Join(parts, ", ")
}
