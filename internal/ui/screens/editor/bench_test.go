package editor

import (
	"testing"

	"marchingorder/internal/edit"
	"marchingorder/internal/format"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/world"
)

func benchPacks(b *testing.B, run func(*testing.B, *uitest.Driver, *Screen)) {
	for _, name := range []string{"classic/packs/CCLP1.dat", "steam/cc2lp1/CC2LP1.c2g", "largest"} {
		b.Run(name, func(b *testing.B) {
			pack := &world.Pack{Levels: []*world.Level{world.NewLevel(world.MaxSide, world.MaxSide)}}
			if name != "largest" {
				var err error
				if pack, err = format.OpenPackFile(corpus.Path(b, name)); err != nil {
					b.Fatal(err)
				}
			}
			s := newScreen(pack)
			s.doc.Open(20)
			run(b, uitest.New(b, s), s)
		})
	}
}

// BenchmarkUpdate measures one update with the whole map in view.
func BenchmarkUpdate(b *testing.B) {
	benchPacks(b, func(b *testing.B, d *uitest.Driver, _ *Screen) {
		for b.Loop() {
			d.Wait(1)
		}
	})
}

// BenchmarkDraft measures an edit, and the encoding of the draft that follows it.
func BenchmarkDraft(b *testing.B) {
	benchPacks(b, func(b *testing.B, d *uitest.Driver, s *Screen) {
		s.draft.write(&d.Context, s.doc.Pack(), 0)
		for i := 0; b.Loop(); i++ {
			s.doc.Edit("draw", func(l *world.Level) {
				edit.Brush{Tile: world.Tile{Kind: world.Wall + world.Kind(i%2)}}.Paint(l, []world.Pos{{}})
			})
			if _, err := s.draft.encode(s.doc.Pack()); err != nil {
				b.Fatal(err)
			}
		}
	})
}
