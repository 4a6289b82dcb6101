package store

import (
	"slices"
	"time"

	"marchingorder/internal/world"
)

// workbenchShelf holds the workbench's routes, in revisions as drafts are. A
// revision's Path says which level and ruleset it is for.
func workbenchShelf() shelf[Draft] {
	sh := draftShelf()
	sh.folder = "workbench"
	return sh
}

// WorkbenchPath gives the Path of the revisions for a level and a ruleset.
func WorkbenchPath(level world.Digest, rules world.Ruleset) string {
	return string(level) + "/" + rules.String()
}

// SaveWorkbench is SaveDraft for the workbench.
func (s *Store) SaveWorkbench(d Draft) Draft { return s.saveRevision(workbenchShelf(), d) }

// WorkbenchSaved is DraftSaved for the workbench.
func (s *Store) WorkbenchSaved(d Draft) bool { return s.revisionSaved(workbenchShelf(), d) }

// Workbenches gives the revisions with a Path, the latest saved first. There are
// several if two copies of the game have worked on one level.
func (s *Store) Workbenches(path string) []Draft {
	all := slices.DeleteFunc(workbenchShelf().all(s), func(d Draft) bool { return d.Path != path })
	return newestFirst(all, func(d Draft) time.Time { return d.Saved })
}

// RemoveWorkbench is RemoveDraft for the workbench.
func (s *Store) RemoveWorkbench(id string) { workbenchShelf().remove(s, plainName(id)) }
