package editor

import (
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/editortest"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// A designer can also look inside the editor.
type designer struct{ editortest.Designer }

func at(x, y int) world.Pos { return world.Pos{X: x, Y: y} }

// arrive opens the editor's first page.
func arrive(t *testing.T, saves *store.Store) designer {
	t.Helper()
	return designer{editortest.Designer{Driver: uitest.WithStore(t, saves, &startPage{}), T: t}}
}

func newPack(t *testing.T) designer {
	t.Helper()
	d := arrive(t, store.InMemory())
	d.Click("New pack")
	return d
}

// editing opens a drawn level.
func editing(t *testing.T, picture string) designer {
	t.Helper()
	d := arrive(t, store.InMemory())
	OpenCopy(&d.Context, &world.Pack{Levels: []*world.Level{worldtest.Level(t, picture, nil)}}, 0)
	d.Wait(2)
	return d
}

func (d designer) editor() *Screen {
	d.T.Helper()
	screens := d.Screens()
	for i := len(screens) - 1; i >= 0; i-- {
		if s, ok := screens[i].(*Screen); ok {
			return s
		}
	}
	d.T.Fatalf("the editor is not open; the screen shows:\n%s", d.Read())
	return nil
}

func (d designer) level() *world.Level { return d.editor().doc.Level() }

func (d designer) expectCell(p world.Pos, want string) {
	d.T.Helper()
	if got := d.level().At(p).String(); got != want {
		d.T.Fatalf("the cell at %v is %q, want %q", p, got, want)
	}
}
