//go:build browser || js

package conformance

import (
	"fmt"
	"hash/fnv"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

const hashMark = "hash "

// hashes sums up every step of each solution of the built-in levels, a line for each.
func hashes(t *testing.T) (lines []string) {
	fights := 0
	for _, folder := range levels.Folders() {
		pack, err := format.OpenPack(levels.Files, folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, level := range pack.Levels {
			for _, replay := range level.Solutions {
				sum, result := hashSteps(t, level, &replay)
				lines = append(lines, fmt.Sprintf("%s%s %d %v: %v %016x", hashMark, folder, level.Number, replay.Rules, result.Outcome, sum))
				fights += result.FightsWon
			}
		}
	}
	if fights == 0 {
		t.Fatal("no fight was played")
	}
	return lines
}

func hashSteps(t *testing.T, level *world.Level, replay *world.Replay) (uint64, play.Result) {
	run, err := play.Start(level, replay.Rules, replay.Setup)
	if err != nil {
		t.Fatal(err)
	}
	sum := fnv.New64a()
	for tape := play.NewTape(replay); tape.More() && run.Outcome() == world.Unfinished; {
		events := run.Step(tape.Next())
		fmt.Fprintln(sum, events, run.Hash())
	}
	fmt.Fprintln(sum, run.Result())
	return sum.Sum64(), run.Result()
}
