package desktest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
)

// screenshot needs ImageMagick.
func (d *Display) screenshot() []byte {
	d.t.Helper()
	file, err := d.output("import", "-silent", "-window", "root", "png:-")
	if err != nil {
		d.t.Fatalf("ImageMagick's import: %v", err)
	}
	return file
}

// Picture gives what the display shows.
func (d *Display) Picture() image.Image {
	d.t.Helper()
	picture, err := png.Decode(bytes.NewReader(d.screenshot()))
	if err != nil {
		d.t.Fatal(err)
	}
	return picture
}

// Shot writes a picture of the display into the folder that MARCHING_ORDER_SHOTS names, if it names one.
func (d *Display) Shot(name string) {
	d.t.Helper()
	if dir := os.Getenv("MARCHING_ORDER_SHOTS"); dir != "" {
		name = strings.ReplaceAll(d.t.Name(), "/", "-") + "-" + name + ".png"
		if err := os.WriteFile(filepath.Join(dir, name), d.screenshot(), 0o644); err != nil {
			d.t.Error(err)
		}
	}
}
