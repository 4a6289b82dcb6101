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

// leftAlone measures screens that nobody touches: while they still move, and then at rest.
func (l *lab) leftAlone(ctx context.Context) error {
	game, err := l.build(ctx, "game")
	if err != nil {
		return err
	}
	corridor := filepath.Join(l.root, "cmd", "game", "testdata", "corridor.toml")
	courtyard := filepath.Join(l.root, "internal", "ui", "view", "fightview", "testdata", "courtyard.toml")
	var first, resting float64
	for _, screen := range []struct {
		name       string
		args, keys []string
	}{
		{"the title", nil, []string{"Down"}},
		{"a paused level", []string{"--level", "1", corridor}, []string{"Down", "Escape"}},
		{"a fight", []string{"--level", "1", courtyard}, []string{"Right", "Shift_L", "Shift_L", "Shift_L", "Shift_L", "Shift_L"}}, // until its monsters are planted
		{"a level that waits for its first move", []string{"--level", "2", l.pack()}, []string{"i"}},
		{"the level select", []string{l.pack()}, []string{"Right"}},
		{"the editor", []string{l.pack()}, []string{"F2"}},
	} {
		err := l.onDisplay(ctx, append([]string{game}, screen.args...), func(d *display) error {
			if err := d.press(ctx, time.Second, screen.keys...); err != nil {
				return err
			}
			soon, early := d.share(4 * time.Second)
			later, late := d.share(10 * time.Second)
			fmt.Fprintf(os.Stderr, "%s: %.1f%%, and then %.1f%%\n", screen.name, 100*soon, 100*later)
			first, resting = max(first, soon), max(resting, later)
			return errors.Join(early, late)
		})
		if err != nil {
			return fmt.Errorf("%s: %w", screen.name, err)
		}
	}
	l.table.add("Left alone", "%.1f%% of a core, after five seconds of animation at %.0f%%", 100*resting, 100*first)
	return nil
}

// share waits, and gives the share of a core that the game has used meanwhile.
func (d *display) share(span time.Duration) (float64, error) {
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
