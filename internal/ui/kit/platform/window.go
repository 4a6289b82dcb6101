package platform

import (
	"io/fs"

	"marchingorder/internal/format"

	"github.com/hajimehoshi/ebiten/v2"
)

// window is what Ebitengine does alike on every platform.
type window struct{}

func (window) Fullscreen() bool { return ebiten.IsFullscreen() }

func (window) SetFullscreen(on bool) { ebiten.SetFullscreen(on) }

// dropped lists what was dropped on the window in this update.
func (window) dropped() []format.Input {
	root := ebiten.DroppedFiles()
	if root == nil {
		return nil
	}
	entries, _ := fs.ReadDir(root, ".") // whatever was listed before an error is still worth opening
	files := make([]format.Input, len(entries))
	for i, entry := range entries {
		files[i] = format.Input{FS: root, Name: entry.Name()}
		if onDisk, ok := entry.(ebiten.AbsPather); ok {
			files[i] = format.OnDisk(onDisk.AbsPath())
		}
	}
	return files
}
