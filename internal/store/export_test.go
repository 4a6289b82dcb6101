package store_test

import (
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/format/packdir"
	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
)

// versionOneExport holds what fill saved under version 1. It is a zip of the very
// files of a data folder, so it is the fixture of both. It never changes.
func versionOneExport(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/v1.zip")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func unzip(tb testing.TB, data []byte) map[string][]byte {
	tb.Helper()
	dir, _, err := packdir.Unzip(data)
	if err != nil {
		tb.Fatal(err)
	}
	names, _ := dir.Files(".")
	all := map[string][]byte{}
	for _, name := range names {
		all[name], _ = dir.ReadFile(name)
	}
	return all
}

func exportOf(t *testing.T, all map[string][]byte) []byte {
	t.Helper()
	var files []packdir.File
	for name, data := range all {
		files = append(files, packdir.File{Name: name, Data: data})
	}
	data, err := packdir.Zip(files, "Marching Order saves")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func importInto(t *testing.T, s *store.Store, data []byte) {
	t.Helper()
	if _, err := s.Import("saves.zip", data); err != nil || !store.IsExport(data) {
		t.Fatalf("not an export: %v", err)
	}
	flush(t, s)
}

func TestVersionOneOpensAndImports(t *testing.T) {
	b := new(backend.Memory)
	for key, data := range unzip(t, versionOneExport(t)) {
		put(t, b, key, data)
	}
	same(t, "as a data folder", filled(), contents(open(t, b)))
	s := store.InMemory()
	importInto(t, s, versionOneExport(t))
	same(t, "as an export", filled(), contents(s))
}

func TestWhatCannotBeSavedCanStillBeExported(t *testing.T) {
	from := open(t, backend.Refused{Reason: errFull})
	fill(from)
	data, err := from.Export()
	if err != nil {
		t.Fatal(err)
	}
	to := store.InMemory()
	importInto(t, to, data)
	importInto(t, to, data)
	same(t, "imported twice", filled(), contents(to))
}

func TestImportKeepsTheBetterOfEach(t *testing.T) {
	s := store.InMemory()
	s.ChangeSettings(func(c *store.Settings) { c.MusicVolume, c.Keys = 33, map[string][]string{"rewind": {"X"}} })
	s.Finish(win(levelOne, 150, 1420, false), none)
	s.Finish(win(levelOne, 900, 10, true), none)
	importInto(t, s, versionOneExport(t))
	c, wins := s.Settings(), s.Wins(lynx.Key(levelOne))
	same(t, "settings", []any{33, store.TileWorldKeys, map[string][]string{"rewind": {"X"}, "pause": {}}}, []any{c.MusicVolume, c.Preset, c.Keys})
	same(t, "wins", []int{150, 100}, []int{wins[0].Ticks, wins[1].Ticks})
	same(t, "password", "DRUM", s.Record(lynx, levelTwo, 1).Password)
	same(t, "recent", 4, len(s.Recent()))
}

func TestABadImportChangesNothing(t *testing.T) {
	with := func(key, text string) []byte {
		all := unzip(t, versionOneExport(t))
		all[key] = []byte(text)
		return exportOf(t, all)
	}
	pack, _ := packdir.Zip([]packdir.File{{Name: "pack.toml"}}, "")
	for says, data := range map[string][]byte{
		"it is not an export":             pack,
		"not an export of Marching":       []byte("hello"),
		"zip":                             versionOneExport(t)[:900],
		"crashes/later.toml: it was save": with("crashes/later.toml", "version = 2"),
		"wins/broken.toml: it is cut":     with("wins/broken.toml", "version = 1 # checksum 0\n"),
		"wins/empty.toml: it is empty":    with("wins/empty.toml", ""),
	} {
		s := store.InMemory()
		if _, err := s.Import("saves.zip", data); !strings.HasPrefix(fmt.Sprint(err), "saves.zip: ") || !strings.Contains(err.Error(), says) {
			t.Errorf("error %v does not say %q", err, says)
		}
		same(t, "contents", contents(store.InMemory()), contents(s))
	}
}

func TestImportWritesOnlyItsOwnKindsOfFile(t *testing.T) {
	settings := unzip(t, versionOneExport(t))["settings.toml"]
	s := store.InMemory()
	n, err := s.Import("", exportOf(t, map[string][]byte{"other.toml": settings, "crashes/a/settings.toml": settings, "crashes/con.toml": settings}))
	same(t, "files and error", []any{0, nil}, []any{n, err})
}

func FuzzImport(f *testing.F) {
	f.Add(versionOneExport(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := store.InMemory()
		if _, err := s.Import("", data); err == nil {
			flush(t, s)
		}
	})
}

// FuzzFile gives each file a true checksum, so that mutations reach the decoder.
func FuzzFile(f *testing.F) {
	sound := unzip(f, versionOneExport(f))
	keys := slices.Sorted(maps.Keys(sound))
	for i, key := range keys {
		_, body, _ := strings.Cut(string(sound[key]), "\n")
		f.Add(uint8(i), []byte(body))
	}
	f.Fuzz(func(t *testing.T, which uint8, body []byte) {
		b := new(backend.Memory)
		put(t, b, keys[int(which)%len(keys)], fmt.Appendf(nil, "version = 1 # checksum %08x\n%s", crc32.ChecksumIEEE(body), body))
		s := open(t, b)
		contents(s)
		fill(s)
		flush(t, s)
		again := open(t, b)
		contents(again)
		flush(t, again)
		same(t, "problems after saving over it", []error{}, again.Problems())
	})
}

func TestAnImportedWinOutlastsABetterOneAndAnExport(t *testing.T) {
	s := store.InMemory()
	s.ImportWin(win(levelOne, 400, 900, false))
	s.ImportWin(win(levelOne, 800, 800, false))
	s.Finish(win(levelOne, 200, 1400, false), none)
	archive, err := s.Export()
	elsewhere := store.InMemory()
	if err == nil {
		_, err = elsewhere.Import("saves.zip", archive)
	}
	if err != nil {
		t.Fatal(err)
	}
	imported, _ := elsewhere.Imported(lynx.Key(levelOne))
	same(t, "ticks", []int{400, 200}, []int{imported.Ticks, elsewhere.Wins(lynx.Key(levelOne))[0].Ticks})
}
