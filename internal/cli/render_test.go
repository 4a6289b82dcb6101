package cli

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRender(t *testing.T) {
	dir := t.TempDir()
	level, picture := filepath.Join(dir, "level.toml"), filepath.Join(dir, "level.png")
	for _, tc := range []struct {
		name, row string
		flags     []string
		want      image.Point
		complaint string
	}{
		{name: "usual", row: "@$X", flags: []string{"-o", picture}, want: image.Pt(144, 48)},
		{name: "chosen size", row: "@$X", flags: []string{"-o", picture, "--cell", "10", "--reveal"}, want: image.Pt(30, 10)},
		{name: "wide map", row: "@" + strings.Repeat(".", 199), flags: []string{"-o", picture}, want: image.Pt(4000, 20)},
		{name: "no output", row: "@$X", complaint: "-o FILE.png"},
		{name: "too large", row: "@$X", flags: []string{"-o", picture, "--cell", "9999999"}, complaint: "at most 2730"},
		{name: "no such level", row: "@$X", flags: []string{"-o", picture, "--level", "2"}, complaint: "no level 2"},
		{name: "bad tileset", row: "@$X", flags: []string{"-o", picture, "--tileset", level}, complaint: "level.toml: a tileset must be"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if err := os.WriteFile(level, []byte("map = '"+tc.row+"'"), 0o644); err != nil {
				t.Fatal(err)
			}
			var stderr strings.Builder
			status := Main(append([]string{"render", level}, tc.flags...), nil, io.Discard, &stderr, nil)
			if (status == statusBadInput) != (tc.complaint != "") || !strings.Contains(stderr.String(), tc.complaint) {
				t.Fatalf("exit status %d and %q, want %q", status, stderr.String(), tc.complaint)
			}
			if tc.complaint == "" {
				if got := pictureSize(t, picture); got != tc.want {
					t.Errorf("the picture is %v, want %v", got, tc.want)
				}
			}
		})
	}
}

func pictureSize(t *testing.T, path string) image.Point {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img.Bounds().Size()
}
