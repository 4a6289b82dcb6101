package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"marchingorder/internal/testkit/corpus/tworld"
	"marchingorder/internal/world"
	"marchingorder/tools/internal/gotool"
)

// raceTileWorld has the two programs take turns at verifying the public solutions.
// Ours runs both as it is released and as go build makes it.
func (l *lab) raceTileWorld(ctx context.Context) error {
	plain, err := l.build(ctx, "headless")
	if err != nil {
		return err
	}
	released := plain + "-released"
	program, err := gotool.BuildRelease(ctx, l.root, "./cmd/headless", gotool.Target{OS: runtime.GOOS, Arch: runtime.GOARCH}, "")
	if err == nil {
		err = os.WriteFile(released, program, 0o700)
	}
	if err != nil {
		return err
	}
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		replays := filepath.Join(l.corpus, "classic", "solutions", fmt.Sprintf("CCLP1-%v.tws", rules))
		peer, err := l.tileWorldCommand(l.pack(), replays)
		if err != nil {
			return err
		}
		verify := []string{"verify", "--jobs", "1", l.pack(), replays}
		times, err := alternate(ctx, peer, append([]string{released}, verify...), append([]string{plain}, verify...))
		if err != nil {
			return err
		}
		l.table.add("Verifying CCLP1, "+rules.Title(), "%.0f ms, %.1f times as fast as Tile World; from `go build`, %.1f times",
			median(times[1]), speedUp(times[0], times[1]), speedUp(times[0], times[2]))
	}
	return nil
}

// speedUp compares each run with the one next to it, since the machine's speed drifts.
func speedUp(theirs, ours []float64) float64 {
	var ratios []float64
	for round := range theirs {
		ratios = append(ratios, theirs[round]/ours[round])
	}
	return median(ratios)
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
