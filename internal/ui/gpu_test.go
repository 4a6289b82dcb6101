package ui

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/ui/kit/paint"
)

// With this set, the tests run inside a window, and benchmarks of frames draw them too.
const inWindow = "MARCHING_ORDER_BENCH_DRAW"

func TestMain(m *testing.M) {
	if os.Getenv(inWindow) == "" {
		os.Exit(m.Run())
	}
	fmt.Fprintln(os.Stderr, ebiten.RunGame(testsAsGame{m}))
	os.Exit(1)
}

// testsAsGame runs the tests in its first update.
type testsAsGame struct{ m *testing.M }

func (g testsAsGame) Update() error {
	os.Exit(g.m.Run())
	return nil
}

func (testsAsGame) Draw(*ebiten.Image)         {}
func (testsAsGame) Layout(_, _ int) (int, int) { return 1, 1 }

// A drawer does the window's Draw on an image of its own. Outside a window it does nothing.
type drawer struct {
	renderer paint.Renderer
	screen   *ebiten.Image
	probe    *ebiten.Image // of one pixel
}

func newDrawer(width, height int) *drawer {
	if os.Getenv(inWindow) == "" {
		return &drawer{}
	}
	return &drawer{screen: ebiten.NewImage(width, height), probe: ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})}
}

func (d *drawer) draw(c *paint.Canvas) {
	if d.screen != nil {
		d.renderer.Draw(d.screen, c)
	}
}

// finish waits while the graphics driver does its share. Reading the screen itself
// would make megabytes of garbage, whose collection would be charged to the next frame.
func (d *drawer) finish() {
	if d.screen != nil {
		d.probe.DrawImage(d.screen, nil)
		d.probe.At(0, 0)
	}
}
