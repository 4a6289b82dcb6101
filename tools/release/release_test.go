package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"time"
)

func TestBadRequestsAreRefusedBeforeAnyBuild(t *testing.T) {
	for _, version := range []string{"../1", "1 -X a=b", "-1", "<1>"} {
		if _, err := newRelease(t.Context(), version, t.TempDir()); err == nil {
			t.Errorf("version %q was taken", version)
		}
	}
	r := &release{dir: t.TempDir()}
	if err := r.make(t.Context(), []string{"linux-amd64", "amiga"}); err == nil || !strings.Contains(err.Error(), `"amiga" is not a platform`) {
		t.Errorf("got %v", err)
	}
}

func TestVersionNumbers(t *testing.T) {
	for version, want := range map[string][4]uint16{
		"1.2.3": {1, 2, 3}, "1.10": {1, 10}, "2.0.1-4-g12ab": {2, 0, 1}, "965a417": {}, "9650417": {}, "development": {},
	} {
		if got := (&release{version: version}).numbers(); got != want {
			t.Errorf("%s gives %v, want %v", version, got, want)
		}
	}
}

func TestTheMacBundle(t *testing.T) {
	files, err := (&release{version: "1.2.3-rc1"}).forMacOS([]byte("program"))
	if err != nil {
		t.Fatal(err)
	}
	data, err := zipped("top", files, time.Unix(1e9, 0))
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	const bundle = "top/Marching Order.app/Contents/"
	if info, err := fs.Stat(archive, bundle+"MacOS/marching-order"); err != nil || info.Mode() != 0o755 {
		t.Errorf("the program is %v, %v", info, err)
	}
	if info, _ := fs.ReadFile(archive, bundle+"Info.plist"); !bytes.Contains(info, []byte("<string>1.2.3</string>")) {
		t.Errorf("no version in:\n%s", info)
	}
	icon, err := fs.ReadFile(archive, bundle+"Resources/marching-order.icns")
	if err != nil || int(binary.BigEndian.Uint32(icon[4:])) != len(icon) {
		t.Fatalf("the icon's length is not its file's (%v)", err)
	}
	for rest := icon[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		if _, err := png.Decode(bytes.NewReader(rest[8:])); err != nil {
			t.Fatalf("%s: %v", rest[:4], err)
		}
	}
}
