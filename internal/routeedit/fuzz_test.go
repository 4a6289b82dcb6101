package routeedit

import (
	"bytes"
	"testing"

	"marchingorder/internal/world"
)

func FuzzLoad(f *testing.F) {
	const picture = "@._.e.. ..O.b.X"
	e := open(f, picture, world.Lynx)
	e.walk(f, "ES")
	e.SaveState("corner")
	e.Branch()
	e.walk(f, "EEN")
	sound, err := e.Encode()
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sound)
	f.Fuzz(func(t *testing.T, data []byte) {
		e := open(t, picture, world.Lynx)
		if e.Load(data) != nil {
			return
		}
		e.Settle()
		e.Examine()
		e.Tree()
		for i := range e.States() {
			e.LoadState(i)
		}
		written, err := e.Encode()
		again := open(t, picture, world.Lynx)
		if err == nil {
			err = again.Load(written)
		}
		if rewritten, _ := again.Encode(); err != nil || !bytes.Equal(written, rewritten) {
			t.Fatalf("it was saved as\n%s\nand after a reload (%v) as\n%s", written, err, rewritten)
		}
	})
}
