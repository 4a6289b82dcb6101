package main

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"runtime"
	"testing"
)

func TestCommittedAtlasIsUpToDate(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors fuse multiplies and adds, and so round a few edges differently")
	}
	atlas, index, err := build(allArt())
	if err != nil {
		t.Fatal(err)
	}
	committed, err := png.Decode(bytes.NewReader(readAsset(t, "atlas.png")))
	if err != nil {
		t.Fatal(err)
	}
	committedIndex := bytes.ReplaceAll(readAsset(t, "index.go"), []byte("\r"), nil)
	if !bytes.Equal(committedIndex, index) || !bytes.Equal(committed.(*image.Paletted).Pix, atlas.Pix) {
		t.Error("the art has changed: run go generate ./assets")
	}
}

func TestCommittedSceneryIsUpToDate(t *testing.T) {
	if testing.Short() || runtime.GOARCH != "amd64" {
		t.Skip("painting it is slow, and other processors round a few edges differently")
	}
	for _, b := range allScenery() {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			committed, err := png.Decode(bytes.NewReader(readAsset(t, "scenery/"+b.name+".png")))
			if err != nil || !bytes.Equal(committed.(*image.Paletted).Pix, b.paint().Pix) {
				t.Errorf("the art has changed: run go generate ./assets (%v)", err)
			}
		})
	}
}

func readAsset(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../assets/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestShapesMeasureDistance(t *testing.T) {
	tile := area("M10 10L30 10 30 30 10 30")
	for _, tc := range []struct {
		name       string
		shape      shape
		x, y, want float64
	}{
		{"inside a path", tile, 20, 13, -3},
		{"beyond its corner", tile, 33, 34, 5},
		{"beside a line", line(4, "M0 0L10 0"), 5, 7, 5},
		{"on a curve", line(2, "M0 0Q10 20 20 0"), 10, 10, -1},
		{"by a rounded corner", box(0, 0, 20, 20, 5), 21, 23, 5},
		{"mirrored", tile.pair(), 80, 20, -10},
		{"turned clockwise", tile.turn(90), 80, 20, -10},
		{"scaled", circle(50, 50, 10).place(0, 0, 2), 25, 0, 5},
		{"cut out", tile.without(circle(20, 20, 4)), 20, 20, 4},
	} {
		if got := tc.shape.distance(tc.x, tc.y); math.Abs(got-tc.want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", tc.name, got, tc.want)
		}
	}
}
