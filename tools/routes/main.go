// Command routes times the routes of level files for each ruleset, and writes
// the replays into the files as their solutions (docs/routes.md).
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/play"
	"marchingorder/internal/solve/route"
	"marchingorder/internal/world"
	"marchingorder/tools/internal/levelfile"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: routes LEVEL.toml...")
		os.Exit(2)
	}
	status := 0
	for _, name := range os.Args[1:] {
		if err := timeFile(name); err != nil {
			fmt.Println(err)
			status = 1
		}
	}
	os.Exit(status)
}

func timeFile(name string) error {
	level, data, err := levelfile.Open(name)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %q, %dx%d\n", name, level.Title, level.Width, level.Height)
	rulesets := level.MadeFor
	if len(rulesets) == 0 {
		rulesets = world.MainRulesets()
	}
	var solutions []world.Replay
	for _, rules := range rulesets {
		if replay, err := timeLevel(level, rules); err == nil {
			solutions = append(solutions, replay)
		} else {
			fmt.Printf("  %s: %v\n", rules, err)
			drawIfStuck(err)
		}
	}
	if data, err = leveltext.ReplaceSolutions(name, data, solutions); err != nil {
		return err
	}
	if err := os.WriteFile(name, data, 0o644); err != nil {
		return err
	}
	if len(solutions) < len(rulesets) {
		return fmt.Errorf("%s: not won under every ruleset", name)
	}
	return nil
}

func timeLevel(level *world.Level, rules world.Ruleset) (world.Replay, error) {
	text, ok := route.For(level, rules)
	if !ok {
		return world.Replay{}, errors.New("there is no route")
	}
	r, err := route.Parse(text)
	if err != nil {
		return world.Replay{}, err
	}
	replay, err := r.Time(level, rules, world.Setup{})
	if err != nil {
		return replay, err
	}
	attempt, err := play.Resume(level, &replay)
	if err != nil {
		return replay, err
	}
	seconds := attempt.Status().Elapsed / rules.TicksPerSecond()
	fmt.Printf("  %s: won in %d moves and %d seconds, with %d fights", rules, attempt.Moves(), seconds, attempt.FightsWon())
	if level.OrderMatters {
		fmt.Printf("; this route fails under %v", r.FailsUnder(level, rules, route.Thorough))
		if rules.Traits().WrittenList {
			fmt.Printf("; fails with the list reordered: %v", r.FailsReordered(level, route.Thorough))
		}
	}
	fmt.Println()
	return replay, nil
}

func drawIfStuck(err error) {
	stuck, ok := errors.AsType[*route.StuckError](err)
	if !ok {
		return
	}
	rows := world.DefaultLegend().Draw(stuck.Run.World())
	fmt.Printf("       %s\n", strings.Repeat("0123456789", 26)[:len(rows[0])])
	for y, row := range rows {
		fmt.Printf("   %3d %s\n", y, row)
	}
	inventory := stuck.Run.Status().Inventory
	fmt.Printf("       keys (red, blue, yellow, green) %v, tools %v\n", inventory.Keys, inventory.Tools)
}
