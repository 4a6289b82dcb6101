package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/testkit/worldtest"
)

func dat(t *testing.T, drawn string) string {
	out, err := format.WritePack("a.dat", format.PackOf(worldtest.Level(t, drawn, nil)))
	if err != nil {
		t.Fatal(err)
	}
	return string(out.Files[0].Data)
}

func readFolder(t *testing.T, files map[string]string) ([]Pack, error) {
	dir := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return ReadPacks(dir)
}

func TestHostedPacksAreListedOnceAndFetchedLater(t *testing.T) {
	packs, err := readFolder(t, map[string]string{
		"Toys.dat": dat(t, "@X"), "Toys-Lynx.dac": "file=Toys.dat\nruleset=lynx\n", "R&D.dat": dat(t, "@.X"), "notes.txt": "", "._Toys.dat": "",
	})
	if err != nil || len(packs) != 2 || packs[0].Name != "r&d" || packs[1].Name != "toys" {
		t.Fatalf("got %v, %v", packs, err)
	}
	s, err := Assemble(nil, nil, packs...)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(s["index.html"], []byte(`data-pack="r&amp;d"`)) {
		t.Errorf("the page does not list r&d:\n%s", s["index.html"])
	}
	for _, p := range packs {
		if opened, err := format.ReadPack(p.File, s[p.Address()]); err != nil || opened.Digest() != p.Digest {
			t.Errorf("%s arrives as another pack (%v)", p.Name, err)
		}
		if bytes.Contains(s["worker.js"], []byte(p.Address())) {
			t.Errorf("a first visit would download %s", p.Name)
		}
	}
}

func TestAFolderOfPacksIsRefusedWithItsFault(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"there is no pack":  {"notes.txt": ""},
		"junk.dat":          {"junk.dat": "junk", "toys.dat": dat(t, "@X")},
		`called "campaign"`: {"Campaign.dat": dat(t, "@X")},
		`called "toys"`:     {"toys.ccl": dat(t, "@X"), "toys.dat": dat(t, "@.X")},
	} {
		if _, err := readFolder(t, files); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
