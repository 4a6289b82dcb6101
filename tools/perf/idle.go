package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// leftAlone measures screens that nobody touches: their first seconds, and then their rest.
func (l *lab) leftAlone(ctx context.Context) error {
	game, err := l.build(ctx, "game")
	if err != nil {
		return err
	}
	const untilRest = 45 * time.Second // with a margin, since drawing in software slows the game's clock
	corridor := filepath.Join(l.root, "cmd", "game", "testdata", "corridor.toml")
	courtyard := filepath.Join(l.root, "internal", "ui", "view", "fightview", "testdata", "courtyard.toml")
	var first, resting float64
	for _, screen := range []struct {
		name       string
		args, keys []string
	}{
		{"the title", nil, nil},
		{"a paused level", []string{"--level", "1", corridor}, []string{"Down", "Escape"}},
		{"a fight", []string{"--level", "1", courtyard}, []string{"Right"}},
		{"the editor", []string{l.pack()}, []string{"F2"}},
	} {
		err := l.onDisplay(ctx, append([]string{game}, screen.args...), func(d *display) error {
			if err := d.press(ctx, time.Second, screen.keys...); err != nil {
				return err
			}
			soon, early := d.shareAfter(5 * time.Second)
			later, late := d.shareAfter(untilRest)
			fmt.Fprintf(os.Stderr, "%s: %.1f%%, and then %.1f%%\n", screen.name, 100*soon, 100*later)
			first, resting = max(first, soon), max(resting, later)
			return errors.Join(early, late)
		})
		if err != nil {
			return fmt.Errorf("%s: %w", screen.name, err)
		}
	}
	l.table.add("Left alone", "%.0f%% of a core at first, %.0f%% at rest", 100*first, 100*resting)
	return nil
}

// shareAfter waits, and then gives the share of a core that the game uses.
func (d *display) shareAfter(wait time.Duration) (float64, error) {
	const span = 5 * time.Second
	time.Sleep(wait)
	before, early := d.cpuTime()
	time.Sleep(span)
	after, late := d.cpuTime()
	return (after - before).Seconds() / span.Seconds(), errors.Join(early, late)
}

// cpuTime gives what the game's threads have used so far, but for those of
// Mesa's that stand in for a graphics card.
func (d *display) cpuTime() (total time.Duration, err error) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", d.game.Process.Pid)) // the pattern is sound
	if len(threads) < 2 {
		return 0, errors.New("the game ended")
	}
	for _, thread := range threads {
		name, noName := os.ReadFile(filepath.Join(thread, "comm"))
		stats, noStats := os.ReadFile(filepath.Join(thread, "schedstat"))
		if noName != nil || noStats != nil || strings.HasPrefix(string(name), "llvmpipe") {
			continue // a thread may end at any time
		}
		var used int64
		if _, err := fmt.Sscan(string(stats), &used); err != nil {
			return 0, err
		}
		total += time.Duration(used)
	}
	return total, nil
}
