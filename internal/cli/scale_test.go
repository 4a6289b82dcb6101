package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/format/tws"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// BenchmarkVerify runs game verify, files and all, on a pack of the usual size,
// and on ones with ten times the levels or ten times the ticks.
func BenchmarkVerify(b *testing.B) {
	const usualLevels, usualMoves = 149, 300
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		for _, bc := range []struct {
			name          string
			levels, moves int
		}{
			{"usual", usualLevels, usualMoves},
			{"levels-x10", 10 * usualLevels, usualMoves},
			{"ticks-x10", usualLevels, 10 * usualMoves},
		} {
			b.Run(rules.String()+"/"+bc.name, func(b *testing.B) {
				args := append([]string{"verify", "--jobs", "1"}, writePacing(b, rules, bc.levels, bc.moves)...)
				cputest.Loop(b, func() {
					if status := Main(args, nil, io.Discard, os.Stderr, nil); status != 0 {
						b.Fatalf("exit status %d", status)
					}
				})
			})
		}
	}
}

// writePacing writes a pack, and replays in which Chip paces for so many moves before he leaves.
func writePacing(b *testing.B, rules world.Ruleset, levels, moves int) (paths []string) {
	room := worldtest.Level(b, "X@.#### #######"+strings.Repeat(" 1.2.3.5 .......", 4), nil)
	ways := [...]world.Controls{world.GoEast, world.GoWest}
	var inputs []world.TimedInput
	for n := range moves {
		inputs = append(inputs, world.TimedInput{Step: int32(4 * n), Input: world.Pressing(ways[n%2])})
	}
	inputs = append(inputs, world.TimedInput{Step: int32(4 * moves), Input: world.Pressing(world.GoWest)})

	pack := &world.Pack{Rules: rules}
	var replays []world.Replay
	for n := range levels {
		level := room.Clone()
		level.Number, level.Password = n+1, "PACE"
		pack.Levels = append(pack.Levels, level)
		replays = append(replays, format.Stamp(level, world.Replay{Rules: rules, Inputs: inputs, Steps: 4*moves + 4 + tws.Grace}))
	}
	dir := b.TempDir()
	save := func(name string, out format.Output, err error) {
		paths = append(paths, filepath.Join(dir, name))
		if err == nil {
			out.Path = filepath.Join(dir, name)
			err = format.Save(out, format.SaveOptions{Replace: true})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	out, err := format.WritePack("pack.dat", pack)
	save("pack.dat", out, err)
	out, err = format.WriteReplays("pack.tws", replays)
	save("pack.tws", out, err)
	return paths
}
