// Package levelfile opens one level file for the designers' tools.
package levelfile

import (
	"os"
	"path/filepath"

	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/world"
)

// Open reads a level, and gives the file's bytes too. A level with no
// CombatPlacement of its own gets that of the pack.toml beside it.
func Open(name string) (*world.Level, []byte, error) {
	data, err := format.ReadFile(name)
	if err != nil {
		return nil, nil, err
	}
	level, err := leveltext.ReadLevel(name, data)
	if err != nil {
		return nil, nil, err
	}
	if len(level.Ability) == 0 {
		// A level outside any pack has no ability to inherit.
		if pack, err := leveltext.ReadPack(os.DirFS(filepath.Dir(name))); err == nil {
			level.Ability = pack.Ability
		}
	}
	return level, data, nil
}
