package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"marchingorder/internal/testkit/corpus/tworld"
	"marchingorder/internal/world"
)

// raceTileWorld has the two programs take turns at verifying the public solutions.
func (l *lab) raceTileWorld(ctx context.Context) error {
	headless, err := l.build(ctx, "headless")
	if err != nil {
		return err
	}
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		replays := filepath.Join(l.corpus, "classic", "solutions", fmt.Sprintf("CCLP1-%v.tws", rules))
		peer, err := l.tileWorldCommand(l.pack(), replays)
		if err != nil {
			return err
		}
		times, err := alternate(ctx, peer, []string{headless, "verify", "--jobs", "1", l.pack(), replays})
		if err != nil {
			return err
		}
		// The machine's speed drifts, so each run is compared with the one next to it.
		var ratios []float64
		for round, theirs := range times[0] {
			ratios = append(ratios, theirs/times[1][round])
		}
		l.table.add("Verifying CCLP1, "+rules.Title(), "%.0f ms, %.1f times as fast as Tile World", median(times[1]), median(ratios))
	}
	return nil
}

func (l *lab) tileWorldCommand(pack, replays string) ([]string, error) {
	program, missing := tworld.Find()
	dat, noPack := os.ReadFile(pack)
	tws, noReplays := os.ReadFile(replays)
	if err := errors.Join(missing, noPack, noReplays); err != nil {
		return nil, err
	}
	args, err := tworld.Lay(filepath.Join(l.scratch, filepath.Base(replays)), dat, tws)
	return append([]string{program}, args...), err
}

// alternate runs the commands in turn, many times, and gives the CPU milliseconds
// of each one's runs, the kernel's share included. Every run must succeed.
func alternate(ctx context.Context, commands ...[]string) ([][]float64, error) {
	const rounds = 21
	samples := make([][]float64, len(commands))
	for range rounds {
		for i, command := range commands {
			cmd := exec.CommandContext(ctx, command[0], command[1:]...)
			if err := cmd.Run(); err != nil {
				return nil, fmt.Errorf("%s: %w", strings.Join(command, " "), err)
			}
			samples[i] = append(samples[i], 1000*(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()).Seconds())
		}
	}
	return samples, nil
}
