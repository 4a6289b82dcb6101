package format_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"marchingorder/internal/format"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// small makes a pack of tiny levels with the given titles, which are their passwords too.
func small(tb testing.TB, titles ...string) *world.Pack {
	pack := new(world.Pack)
	for i, title := range titles {
		l := worldtest.Level(tb, "@."+strings.Repeat("#", i), nil)
		l.Number, l.Title, l.Password = i+1, title, title
		pack.Levels = append(pack.Levels, l)
	}
	return pack
}

// encoded gives a small pack as the file that name asks for.
func encoded(tb testing.TB, name string, titles ...string) string {
	_, data := rewrite(tb, name, small(tb, titles...))
	return string(data)
}

type files map[string]string

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, data := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return fsys
}

func (f files) zip(tb testing.TB) string {
	var list []packdir.File
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(f))) {
		list = append(list, packdir.File{Name: name, Data: []byte(f[name])})
	}
	data, err := packdir.Zip(list, "")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func summary(pack *world.Pack) string {
	text := fmt.Sprintf("%s (%v):", pack.Title, pack.Rules)
	for _, l := range pack.Levels {
		if l.Problem != nil {
			text += fmt.Sprintf(" [%v]", l.Problem)
		} else {
			text += fmt.Sprintf(" %d %s", l.Number, strings.TrimSpace(l.Title+" "+l.Author))
		}
	}
	for _, w := range pack.Warnings {
		text += fmt.Sprintf(" !%v", w)
	}
	return text
}

func outcome(pack *world.Pack, err error) string {
	if err != nil {
		return err.Error()
	}
	return summary(pack)
}

type layout struct {
	name        string
	files       files
	entry, want string
}

func layouts(tb testing.TB) []layout {
	dat, a, b, text := encoded(tb, "x.dat", "A", "B"), encoded(tb, "x.c2m", "A"), encoded(tb, "x.c2m", "B"), encoded(tb, "x.toml", "T")
	const lynx, story = "file=pack.dat\r\nruleset=lynx", `<levelset><level number="2" author="Zoë"/></levelset>`
	return []layout{
		{"by content, not name", files{"x.c2m": dat}, "x.c2m", "x (ms): 1 A 2 B"},
		{"DAT with its CCX", files{"d/Pack.CCL": dat, "d/PACK.ccx": story}, "d/Pack.CCL", "Pack (ms): 1 A 2 B Zoë"},
		{"broken CCX", files{"p.dat": dat, "p.ccx": "<"}, "p.dat", "p (ms): 1 A 2 B !p.ccx: line 1: the file ends too soon"},
		{"DAC beside its pack", files{"p.dac": "\xEF\xBB\xBF" + lynx, "PACK.DAT": dat}, "p.dac", "PACK (lynx): 1 A 2 B"},
		{"DAC in sets", files{"sets/p.dac": lynx, "Data/pack.dat": dat, "Data/pack.ccx": story}, "sets/p.dac", "pack (lynx): 1 A 2 B Zoë"},
		{"zipped DAT", files{"z": files{"sets/p.dac": lynx, "data/pack.dat": dat, "read.me": ""}.zip(tb)}, "z", "pack (lynx): 1 A 2 B"},
		{"a DAC for each ruleset", files{"a.dac": lynx, "b.dac": "file=pack.dat\nruleset=ms", "pack.dat": dat}, ".", "pack (ms): 1 A 2 B"},
		{"lone C2M", files{"x": a}, "x", "A (steam): 1 A"},
		{"C2Ms in order of their paths", files{"p/a/x.c2m": b, "p/a.C2M": a, "p/z.c2m": "junk", "p/.b.c2m": ""}, "p",
			"p (steam): 1 A 2 B [p/z.c2m: level 3: not a C2M file: it does not start with CC2M]"},
		{"zipped script", files{"p.zip": files{
			`P\Levels\Caf` + "\x82.c2m": a, "P/b.c2m": b, "P/x.c2g": `map "b.c2m"`, "__MACOSX/a.c2g": `game "No"`,
			"P/Main.C2G": "game \"G\"\nmap \"levels\\CAF\xC9.C2M\"\nmap \"gone.c2m\"\nchain \"X.c2g\"", "P/deeper/y.c2g": `game "No"`,
		}.zip(tb)}, "p.zip", "G (steam): 1 A [p.zip/P/gone.c2m: level 2: there is no such file] 3 B"},
		{"script stays in its folder", files{"p/s.c2g": "map \"a.c2m\"\nmap \"../b.c2m\"", "p/a.c2m": a, "b.c2m": b}, "p/s.c2g",
			"s (steam): 1 A [s.c2g: level 2, line 2: the path ../b.c2m leaves the pack]"},
		{"a stray file", files{"s.c2g": `map "a.c2m"`, "a.c2m": a, "x.dat": "not a pack"}, ".", "Levels (steam): 1 A"},
		{"lone text level", files{"x.txt": text}, "x.txt", "T (): 1 T"},
		{"text pack", files{"p/Pack.TOML": "title = 'P'\nlevels = ['X', 'gone']", "p/x.toml": text}, "p",
			"P (): 1 T [gone.toml: level 2: there is no such file]"},
		{"pack file by another name", files{"p/old.txt": "levels = ['x']", "p/x.toml": text}, "p/old.txt", "p (): 1 T"},
		{"pack file that lists nothing", files{"pack.toml": "title = 'P'", "x.toml": text}, "pack.toml", "P (): 1 T"},
		{"text levels with no pack file", files{"p.zip": files{"mine/x.toml": text}.zip(tb)}, "p.zip", "mine (): 1 T"},
	}
}

func TestOpenPack(t *testing.T) {
	for _, tc := range layouts(t) {
		t.Run(tc.name, func(t *testing.T) {
			pack, bundle, err := (format.Input{FS: tc.files.fs(), Name: tc.entry}).Bundle()
			if err != nil || summary(pack) != tc.want {
				t.Fatalf("got %v, want %s", outcome(pack, err), tc.want)
			}
			again, next, err := (format.Input{FS: files{"any name": string(bundle)}.fs(), Name: "any name"}).Bundle()
			if err != nil || summary(again) != tc.want || !bytes.Equal(next, bundle) {
				t.Fatalf("from its bundle: got %v", outcome(again, err))
			}
			sameLevels(t, pack, again)
			dir := filepath.Join(t.TempDir(), "Levels")
			if err := os.CopyFS(dir, tc.files.fs()); err != nil {
				t.Fatal(err)
			}
			if onDisk, err := format.OpenPackFile(filepath.Join(dir, tc.entry)); err != nil || onDisk.Digest() != pack.Digest() {
				t.Errorf("on disk: got %v", outcome(onDisk, err))
			}
		})
	}
}

func TestSeveralPacksAreListedAndEachOpens(t *testing.T) {
	dat, a, text := encoded(t, "x.dat", "D"), encoded(t, "x.c2m", "A"), encoded(t, "x.toml", "T")
	fsys := files{"all.zip": files{
		"p10.dat": dat, "p2.dat": dat, "loose/1.c2m": a, "loose/2.c2m": a, "s/s.c2g": `map "a.c2m"`, "s/a.c2m": a,
		"t/pack.toml": "version = 1", "t/x.toml": text, "y.toml": text, "wins.toml": "[[replay]]",
	}.zip(t)}.fs()
	_, err := format.OpenPack(fsys, "all.zip")
	several, ok := errors.AsType[*format.SeveralPacksError](err)
	if !ok {
		t.Fatal(err)
	}
	var got []string
	for _, choice := range several.Packs {
		pack, bundle, err := format.Input{FS: fsys, Name: "all.zip", Choice: choice.Name}.Bundle()
		if again := outcome(format.ReadPack("any", bundle)); again != outcome(pack, err) {
			t.Errorf("the bundle of %s opens as %s", choice.Name, again)
		}
		got = append(got, fmt.Sprint(choice, " ", outcome(pack, err)))
	}
	want := []string{
		"{*.c2m 2 C2M levels} all (steam): 1 A 2 A", "{p2.dat a DAT pack} p2 (ms): 1 D", "{p10.dat a DAT pack} p10 (ms): 1 D",
		"{s/s.c2g a Steam pack} all (steam): 1 A", "{t/pack.toml a text pack} t (): 1 T", "{y.toml a text level} all (): 1 T",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLevelsBesideAPackAreMentioned(t *testing.T) {
	a := encoded(t, "x.c2m", "A")
	for _, f := range []files{
		{"s.c2g": `map "a.c2m"`, "a.c2m": a, "extra.c2m": a},
		{"pack.toml": "version = 1", "x.toml": encoded(t, "x.toml", "T"), "extra.c2m": a},
	} {
		if got := outcome(format.OpenPack(f.fs(), ".")); !strings.Contains(got, "extra.c2m is no part of the pack") {
			t.Errorf("got %s", got)
		}
	}
}

// The bundles of version 1 were made when encodings were guessed, and 10 came before 2.
func TestBundlesOfVersion1KeepTheirMeaning(t *testing.T) {
	a, b := encoded(t, "x.c2m", "A"), encoded(t, "x.c2m", "B")
	for want, f := range map[string]files{
		"Levels (): 1 Zoë":        {"x.toml": "title = 'Zo\xEB'\nmap = '@'"},
		"Levels (steam): 1 A 2 B": {"10.c2m": a, "2.c2m": b},
		"Zoë (steam): 1 A":        {"a.c2g": "game \"Zoë\"\nmap \"é.c2m\"", "é.c2m": a, "other.c2g": "game \"No\"\nmap \"b.c2m\""},
	} {
		var list []packdir.File
		for name, data := range f {
			list = append(list, packdir.File{Name: name, Data: []byte(data)})
		}
		bundle, _ := packdir.Zip(list, `Marching Order bundle 1 "." ""`)
		if got := outcome(format.ReadPack("x", bundle)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBundleOfVersion1(t *testing.T) {
	pack, err := format.OpenPackFile("testdata/bundle-1.zip")
	if err != nil || summary(pack) != "pack (lynx): 1 A 2 B Zoë" {
		t.Errorf("got %v", outcome(pack, err))
	}
}

// claiming makes a zip of empty entries that each state the given unpacked size.
func claiming(tb testing.TB, entries int, size uint64, flags uint16) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := range entries {
		if _, err := w.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i, ".c2m"), UncompressedSize64: size, Flags: flags}); err != nil {
			tb.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	return data.String()
}

func TestOpenPackRefuses(t *testing.T) {
	dat := encoded(t, "x.dat", "A")
	vast := small(t, "A")
	vast.Levels[0] = worldtest.Level(t, "@"+strings.Repeat(strings.Repeat(".", 255)+" ", 255)[1:], nil)
	_, vastC2M := rewrite(t, "x.c2m", vast)
	newer, _ := packdir.Zip(nil, "Marching Order bundle 3")
	for _, tc := range []struct {
		data, want string
		kind       fault.Kind
	}{
		{"", "x: the file is empty", fault.Malformed},
		{"\x89PNG", "x: not a pack or a level", fault.Malformed},
		{"\x35\x33\x9B\x99", "x: it is a file of Tile World replays, not a pack", fault.Unsupported},
		{dat[:20], "x: level 1, offset 0x14: the file ends inside the level", fault.Malformed},
		{"file=gone.dat", "x: its pack gone.dat is neither beside it nor in ../data", fault.Missing},
		{"file=a\nfoo=1", "x: line 2: unknown setting", fault.Malformed},
		{`game "Empty"`, "x: it has no levels", fault.Malformed},
		{"game \"G\"\n#a\ngoto #a", "x: line 3: past the limit of 1000000 lines", fault.TooBig},
		{"game \"G\"" + strings.Repeat(" ", limit.TextBytes), "x: past the limit of 4194304 bytes", fault.TooBig},
		{files{"a.dat": dat}.zip(t)[:40], "x: the zip is damaged", fault.Malformed},
		{files{"read.me": ""}.zip(t), "x: it holds no levels", fault.Missing},
		{files{"a.dat": dat, "b.dat": dat}.zip(t), "x: it holds 2 packs", fault.Unsupported},
		{files{"pack.toml": files{"a.dat": dat}.zip(t)}.zip(t), "x/pack.toml: a zip inside a zip", fault.Unsupported},
		{files{"a.c2m": string(vastC2M), "a.c2g": strings.Repeat("map \"a.c2m\"\n", 200)}.zip(t), "x: past the limit of 3145728 cells", fault.TooBig},
		{claiming(t, 1, 1<<63, 0), "x: past the limit of 134217728 bytes unpacked", fault.TooBig},
		{claiming(t, 3, 60<<20, 0), "x: past the limit of 134217728 bytes unpacked", fault.TooBig},
		{claiming(t, limit.Files+1, 0, 0), "x: past the limit of 20000 files", fault.TooBig},
		{claiming(t, 1, 0, 1), "x: the zip is locked with a password", fault.Unsupported},
		{string(newer), "x: it is a saved pack of version 3", fault.Unsupported},
	} {
		if _, err := format.ReadPack("x", []byte(tc.data)); !errors.Is(err, tc.kind) || !strings.HasPrefix(err.Error(), tc.want) {
			t.Errorf("got %v, want %q and %v", err, tc.want, tc.kind)
		}
	}
}

func TestHugeFileIsRefusedUnread(t *testing.T) {
	name := filepath.Join(t.TempDir(), "huge.dat")
	if err := errors.Join(os.WriteFile(name, nil, 0o666), os.Truncate(name, limit.FileBytes+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := format.OpenPackFile(name); !errors.Is(err, fault.TooBig) {
		t.Errorf("got %v", err)
	}
}

func TestPipeInAPackIsNotOpened(t *testing.T) {
	fsys := files{"a.c2m": encoded(t, "x.c2m", "A")}.fs()
	fsys["b.c2m"] = &fstest.MapFile{Mode: os.ModeNamedPipe}
	if pack, err := format.OpenPack(fsys, "."); err != nil || !strings.Contains(summary(pack), "not an ordinary file") {
		t.Errorf("got %v", outcome(pack, err))
	}
}

func FuzzReadPack(f *testing.F) {
	for _, tc := range layouts(f) {
		f.Add([]byte(tc.files[tc.entry]))
		f.Add([]byte(tc.files.zip(f)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		pack, bundle, err := (format.Input{FS: files{"x": string(data)}.fs(), Name: "x"}).Bundle()
		if err != nil {
			if _, ok := errors.AsType[*fault.Error](err); !ok {
				t.Errorf("%v names no file", err)
			}
			return
		}
		if again, err := format.ReadPack("y", bundle); err != nil || again.Digest() != pack.Digest() {
			t.Errorf("its bundle opens differently (%v)", err)
		}
		for _, name := range []string{"x.dat", "x.zip", "x.toml.zip"} {
			if out, err := format.WritePack(name, pack); err == nil {
				if _, err := format.ReadPack(name, out.Files[0].Data); err != nil {
					t.Errorf("what was written does not open: %v", err)
				}
			}
		}
	})
}

// FuzzZip changes what is in a zip, which changing its bytes seldom does without spoiling a checksum.
func FuzzZip(f *testing.F) {
	f.Add("P/a.c2g", `map "..\b.c2m"`, "B.c2m", "a/b")
	f.Add("sets/a.dac", "file=b", "data/b", "../c.dat")
	f.Add("a/pack.toml", "levels = ['b']", "a/b.toml", "a")
	level := encoded(f, "x.c2m", "A")
	f.Fuzz(func(t *testing.T, first, text, second, third string) {
		data, err := packdir.Zip([]packdir.File{{Name: first, Data: []byte(text)}, {Name: second, Data: []byte(level)}, {Name: third}}, "")
		if err != nil {
			return
		}
		if pack, bundle, err := (format.Input{FS: files{"x": string(data)}.fs(), Name: "x"}).Bundle(); err == nil {
			if again, err := format.ReadPack("y", bundle); err != nil || again.Digest() != pack.Digest() {
				t.Errorf("its bundle opens differently (%v)", err)
			}
		}
	})
}
