//go:build linux && !race

package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// capped runs the program in dir with a data segment of 1 GB, on a machine of many
// cores, and gives its exit status and what it said on standard error.
func capped(t *testing.T, dir, args string) (int, string) {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -d 1048576 && exec "$0" `+args, self)
	var complaint bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), asProgram+"=1", "GOMAXPROCS=16"), &complaint
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode(), complaint.String()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("the largest inputs take seconds")
	}
}

func TestEverySubcommandWorksUnderAMemoryCap(t *testing.T) {
	skipIfShort(t)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "full.dat"), datOf(t, dat.MaxLevels), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "wide.c2m"), widestC2M(t, 0), 0o666))
	for _, args := range []string{
		"verify", "verify full.dat", "check --level 1 full.dat", "convert wide.c2m wide.toml", "place FP",
		"solve --level 1 -o win.tws full.dat", "trace --level 1 full.dat win.tws", "render --cell 32 -o wide.png wide.c2m",
	} {
		if status, complaint := capped(t, dir, args); status != 0 {
			t.Errorf("game %s: exit status %d: %.300s", args, status, complaint)
		}
	}
}

func TestAFilePastALimitIsRefusedUnderAMemoryCap(t *testing.T) {
	skipIfShort(t)
	dir, wide := t.TempDir(), widestC2M(t, 0)
	must(t, os.WriteFile(filepath.Join(dir, "full.dat"), datOf(t, dat.MaxLevels), 0o666))
	tooWide := slices.Repeat([][]byte{wide}, limit.PackCells/(world.MaxSide*world.MaxSide)+1)
	longest := widestC2M(t, limit.ReplayEvents-2)
	for _, tc := range []struct {
		name  string
		data  []byte
		limit int
	}{
		{"huge.dat", make([]byte, limit.FileBytes+1), limit.FileBytes},
		{"long.dat", append(datOf(t, 1), make([]byte, limit.PackBytes)...), limit.PackBytes},
		{"many.dat", datOf(t, dat.MaxLevels+1), dat.MaxLevels},
		{"long.toml", []byte("version = 1\nmap = '@X'" + strings.Repeat("\n", limit.TextBytes)), limit.TextBytes},
		{"lists.toml", []byte("version = 1\nmap = '@X'\nhints = [" + strings.Repeat("'',", 200_000) + "]"), 200_000},
		{"fights.toml", []byte("version = 1\nmap = '@X'" + strings.Repeat("\n[[encounter]]\ntriggers = '@'\nmonsters = ['1 bug']", limit.Waves+1)), limit.Waves},
		{"bomb.zip", zipOf(t, 0, make([]byte, limit.PackBytes+1)), limit.PackBytes},
		{"files.zip", zipOf(t, 0, make([][]byte, limit.Files+1)...), limit.Files},
		{"cells.zip", zipOf(t, 0, tooWide...), limit.PackCells},
		{"moves.zip", zipOf(t, 0, longest, longest, longest), limit.ReplayInputs},
		{"everything.zip", zipOf(t, limit.FileBytes-1<<20, append([][]byte{longest, longest, append(wide, make([]byte, 8<<20)...)}, tooWide...)...), limit.PackCells},
		{"moves.tws", twsOf(limit.ReplayInputs + 3), limit.ReplayInputs},
	} {
		t.Run(tc.name, func(t *testing.T) {
			must(t, os.WriteFile(filepath.Join(dir, tc.name), tc.data, 0o666))
			args := "verify " + tc.name
			if format.KindByName(tc.name) == format.TWS {
				args = "verify full.dat " + tc.name
			}
			status, complaint := capped(t, dir, args)
			if want := fmt.Sprintf("past the limit of %d ", tc.limit); status != 2 || !strings.Contains(complaint, want) || !strings.Contains(complaint, tc.name) {
				t.Errorf("exit status %d, and %.300q; want 2, the file's name, and %q", status, complaint, want)
			}
		})
	}
}

func encode(t *testing.T, name string, level *world.Level) []byte {
	out, err := format.WritePack(name, format.PackOf(level))
	must(t, err)
	return out.Files[0].Data
}

// datOf gives a pack of one small level over and over.
func datOf(t *testing.T, levels int) []byte {
	const header = 6
	one := encode(t, "one.dat", worldtest.Level(t, "@.X", nil))
	data := binary.LittleEndian.AppendUint16(slices.Clone(one[:header-2]), uint16(levels))
	for n := range levels {
		binary.LittleEndian.PutUint16(one[header+2:], uint16(n+1))
		data = append(data, one[header:]...)
	}
	return data
}

// widestC2M gives a level with the largest map, and a replay of so many inputs.
func widestC2M(t *testing.T, inputs int) []byte {
	level := world.NewLevel(world.MaxSide, world.MaxSide)
	level.Dialect, level.Cells[0] = world.SequelDialect, world.Stack(world.Tile{Kind: world.Player, Dir: world.South})
	if inputs > 0 {
		replay := world.Replay{Rules: world.Steam, Steps: inputs}
		for n := range inputs {
			replay.Inputs = append(replay.Inputs, world.TimedInput{Step: int32(n), Input: world.Pressing(world.GoNorth << (n % 2))})
		}
		level.Solutions = []world.Replay{replay}
	}
	return encode(t, "wide.c2m", level)
}

// zipOf packs C2M files, with so many bytes of music that do not compress.
func zipOf(t *testing.T, music int, levels ...[]byte) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	add := func(name string, body []byte, method uint16) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		must(t, err)
		_, err = w.Write(body)
		must(t, err)
	}
	add("music.ogg", make([]byte, music), zip.Store)
	for n, level := range levels {
		method := zip.Deflate
		if len(level) == 0 {
			method = zip.Store // starting a compressor is slow
		}
		add(fmt.Sprintf("%05d.c2m", n), level, method)
	}
	must(t, archive.Close())
	return data.Bytes()
}

// twsOf gives an MS replay file with one record of about so many moves, three to a byte.
func twsOf(moves int) []byte {
	record := append([]byte("\x01\x00ABCD"), make([]byte, 10+moves/3)...)
	return append(binary.LittleEndian.AppendUint32([]byte("\x35\x33\x9B\x99\x02\x00\x00\x00"), uint32(len(record))), record...)
}
