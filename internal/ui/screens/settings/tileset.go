package settings

import (
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/scene"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/filepicker"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

func (f *form) tileset() {
	row := f.row()
	if f.Button(row.Column(0, 2, widget.Gap), widget.Button{Label: "Load a tileset", Icon: widget.IconFolder}) {
		filepicker.Pick(f.Context, filepicker.Request{Title: "Load a tileset", Likely: IsTileset, Open: LoadTileset})
	}
	if f.Button(row.Column(1, 2, widget.Gap), widget.Button{Label: "Use our tiles", Icon: widget.IconRestart, Disabled: !f.edited.CustomTileset}) {
		f.edited.CustomTileset, f.changed = false, true
	}
	f.explain("A BMP or PNG in the layout of Tile World or of MS. Our own tiles stand in for any that it lacks.")
}

// IsTileset reports whether a file's name is that of a picture.
func IsTileset(name string) bool {
	return slices.Contains([]string{".bmp", ".png"}, strings.ToLower(path.Ext(name)))
}

// LoadTileset draws the game with the player's own tiles from now on.
func LoadTileset(c *screen.Context, file format.Input) error {
	data, err := file.Read()
	if err != nil {
		return err
	}
	tileset, err := scene.ReadTileset(file.Name, data)
	if err != nil {
		return err
	}
	c.Tileset = tileset
	c.Store.SetTileset(store.Upload{Name: file.Name, Data: data})
	c.ChangeSettings(func(s *store.Settings) { s.CustomTileset = true })
	c.Toast("Now drawing with " + file.Name)
	return nil
}
