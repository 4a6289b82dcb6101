package assets

import (
	"image"
	"testing"
)

// The browser downloads the atlas, and phones must hold it in one texture with a player's tileset.
func TestAtlasIsWithinBudget(t *testing.T) {
	if len(atlasPNG) > 450_000 {
		t.Errorf("atlas.png has %d bytes", len(atlasPNG))
	}
	if size := Atlas().Rect.Size(); size.X > 2048 || size.Y > 2048 {
		t.Errorf("the atlas is %v", size)
	}
}

func TestFramesLieApartInTheAtlas(t *testing.T) {
	var taken []image.Rectangle
	for art := None + 1; art < NumArts; art++ {
		for i := range art.Frames() {
			f := art.Frame(i)
			r := image.Rect(int(f.X), int(f.Y), int(f.X+f.Width), int(f.Y+f.Height))
			if !r.In(Atlas().Rect) {
				t.Errorf("frame %d of art %d is outside the atlas", i, art)
			}
			for _, other := range taken {
				if !r.Empty() && r.Inset(-2).Overlaps(other) {
					t.Errorf("frame %d of art %d, at %v, touches %v", i, art, r, other)
				}
			}
			taken = append(taken, r)
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	for b.Loop() {
		decode(atlasPNG)
	}
}
