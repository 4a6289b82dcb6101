package workbench

import (
	"fmt"

	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/routeedit"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// Times, in updates.
const (
	saveDelay = 20  // that an edit waits to be saved
	saveRetry = 120 // after which what the store has not written is called unsaved, and sent again
)

// A saver keeps the routes in the store, and their wins in the records. Nothing is
// kept until something has been edited.
type saver struct {
	pack     *library.Pack
	revision store.Draft
	merged   []string // the IDs of other revisions, all of whose routes the next one will have
	edits    int      // the editor's count, when it was last sent
	edited   bool
	waited   int // since the first edit that has not been sent
	pending  int // how long the store has had something that it has not written
	failed   bool
	filed    int // the ticks of the best win that has been recorded, or 0
}

// load reads every revision for the level. One that cannot be read is left alone.
func (v *saver) load(c *screen.Context, pack *library.Pack, editor *routeedit.Editor) {
	v.pack = pack
	v.revision = store.Draft{Title: library.LevelTitle(editor.Level()), Path: store.WorkbenchPath(editor.Level().Digest(), editor.Rules())}
	for _, revision := range pack.Saves().Workbenches(v.revision.Path) {
		switch err := editor.Load(revision.Data); {
		case err != nil:
			c.Warn(fmt.Errorf("some of this level's routes cannot be read, and are left as they are: %w", err))
		case v.revision.ID == "":
			v.revision = revision
		default:
			v.merged = append(v.merged, revision.ID)
		}
	}
}

func (v *saver) update(c *screen.Context, editor *routeedit.Editor) {
	saves := v.pack.Saves()
	if v.pending++; v.revision.ID == "" || saves.WorkbenchSaved(v.revision) {
		v.pending = 0
	} else if v.pending%saveRetry == 0 {
		v.revision = saves.SaveWorkbench(v.revision)
	}
	if v.edited && v.pending == 0 && !v.failed {
		for _, id := range v.merged {
			saves.RemoveWorkbench(id)
		}
		v.merged = nil
	}
	if v.edits == editor.Edits() {
		v.fileWin(editor)
	} else if v.waited++; v.waited >= saveDelay {
		v.save(c, editor)
	}
}

func (v *saver) save(c *screen.Context, editor *routeedit.Editor) {
	if v.edits != editor.Edits() {
		v.edits, v.edited, v.waited = editor.Edits(), true, 0
		data, err := editor.Encode()
		if v.failed = err != nil; v.failed {
			c.Warn(fmt.Errorf("the routes cannot be saved: %w", err))
			return
		}
		v.revision.Data = data
		v.revision = v.pack.Saves().SaveWorkbench(v.revision)
	}
	v.fileWin(editor)
}

// fileWin records the route being edited, if it is the best win yet.
func (v *saver) fileWin(editor *routeedit.Editor) {
	if played := editor.Played(); v.edited && played != nil && played.Outcome() == world.Won {
		if ticks := played.Status().Ticks; v.filed == 0 || ticks < v.filed {
			v.filed = ticks
			attempts.FileWin(v.pack, played, attempts.Workbench)
		}
	}
}

// atRisk reports whether there is work that could not be saved.
func (v *saver) atRisk() bool { return v.failed || v.pending >= saveRetry }

// state says whether the work is safe. Only the store can say that it is.
func (v *saver) state(editor *routeedit.Editor) string {
	switch {
	case v.atRisk():
		return "Not saved"
	case v.edits != editor.Edits() || v.edited && !v.pack.Saves().WorkbenchSaved(v.revision):
		return "Saving…"
	case v.edited:
		return "Saved"
	}
	return ""
}
