package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"marchingorder/internal/format"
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

// solver counts the levels of CCLP1 that solve wins, on all cores.
func (l *lab) solver(ctx context.Context) error {
	const patience = "10s"
	headless, err := l.build(ctx, "headless")
	if err != nil {
		return err
	}
	pack, err := format.OpenPackFile(l.pack())
	if err != nil {
		return err
	}
	won, used := 0, time.Duration(0)
	for _, level := range pack.Levels {
		number := strconv.Itoa(level.Number)
		cmd := exec.CommandContext(ctx, headless, "solve", "--rules", "ms", "--level", number, "--time", patience, l.pack())
		out, err := cmd.CombinedOutput()
		switch {
		case err == nil:
			won++
		case cmd.ProcessState.ExitCode() == 1: // which means no
			used += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		default:
			return fmt.Errorf("level %s: %w: %s", number, err, out)
		}
		fmt.Fprintf(os.Stderr, "%d won so far; %s", won, out)
	}
	l.table.add("`solve --time "+patience+"` on each level of CCLP1, MS", "%d of %d won; each of the rest had %.1f s of CPU on average",
		won, len(pack.Levels), used.Seconds()/float64(max(len(pack.Levels)-won, 1)))
	return nil
}
