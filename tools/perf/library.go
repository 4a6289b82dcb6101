package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
)

const libraryPacks = 50

// bigLibrary scrolls through the Packs screen, and gives the most memory that the game has had.
func (l *lab) bigLibrary(ctx context.Context) error {
	game, err := l.build(ctx, "game")
	if err != nil {
		return err
	}
	saves := filepath.Join(l.scratch, "library")
	if err := l.fillLibrary(saves); err != nil {
		return err
	}
	return l.onDisplay(ctx, []string{game, "--data-dir", saves}, func(d *display) error {
		const columns = 2
		keys := append([]string{"l"}, slices.Repeat([]string{"Down"}, libraryPacks/columns+2)...)
		if err := d.press(ctx, time.Second, keys...); err != nil {
			return err
		}
		peak, err := d.peakMemory()
		if err == nil {
			l.table.add(fmt.Sprintf("Scrolling through a library of %d packs", libraryPacks), "%.0f MB at the most", peak/million)
		}
		return err
	})
}

// fillLibrary makes saves whose packs are the corpus's in turn, each with a first level of its own.
func (l *lab) fillLibrary(dir string) error {
	sources, _ := filepath.Glob(filepath.Join(l.corpus, "classic", "packs", "*.dat")) // the pattern is sound
	sources = append(sources, filepath.Join(l.corpus, "steam", "cc2lp1"))
	saves := store.Open(dir, time.Now)
	for n := range libraryPacks {
		pack, err := format.OpenPackFile(sources[n%len(sources)])
		if err != nil {
			return err
		}
		pack.Title, pack.Levels[0].Seconds = fmt.Sprint("Pack ", n+1), 100+n
		name := pack.Title + ".dat"
		if pack.Rules.Traits().Sequel {
			name = pack.Title + ".zip"
		}
		out, err := format.WritePack(name, pack)
		if err != nil {
			return err
		}
		saves.AddPack(pack, store.Upload{Name: name, Data: out.Files[0].Data}, "")
	}
	return saves.Flush()
}

// peakMemory gives the most bytes that the game has had resident.
func (d *display) peakMemory() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", d.game.Process.Pid))
	if err != nil {
		return 0, err
	}
	var kibibytes float64
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(line, &kibibytes)
	return 1024 * kibibytes, err
}
