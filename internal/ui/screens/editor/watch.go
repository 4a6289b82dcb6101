package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"marchingorder/internal/edit"
	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

const watchEvery = 30 // updates

// A watch reloads a text level, or a folder of them, when another program
// changes it. A reload is an edit like any other, so it can be undone.
type watch struct {
	path  string // empty if nothing is watched
	title string // of the level, if the file holds just one
	seen  stamp
}

// A stamp changes whenever a file does.
type stamp struct {
	latest time.Time
	bytes  int64
}

func (s stamp) same(other stamp) bool { return s.bytes == other.bytes && s.latest.Equal(other.latest) }

// watchable gives the path to watch for a file that was opened or saved, or "" if it is not text.
func watchable(path string) string {
	if filepath.Base(path) == leveltext.PackFile {
		return filepath.Dir(path)
	}
	if _, err := os.Stat(filepath.Join(path, leveltext.PackFile)); path != "" && (err == nil || format.KindByName(path) == format.TextLevel) {
		return path
	}
	return ""
}

func newWatch(path string) watch {
	w := watch{path: watchable(path)}
	w.seen, _ = stampOf(w.path)
	if data, err := format.ReadFile(w.path); err == nil {
		if level, err := leveltext.ReadLevel(w.path, data); err == nil {
			w.title = level.Title
		}
	}
	return w
}

// stampOf also reports whether the path is a folder.
func stampOf(path string) (s stamp, folder bool) {
	info, err := os.Stat(path)
	if err != nil {
		return s, false
	}
	if !info.IsDir() {
		return stamp{info.ModTime(), info.Size()}, false
	}
	levels, _ := leveltext.LevelFiles(os.DirFS(path)) // a broken pack file is reported when it is reloaded
	for _, name := range append(levels, leveltext.PackFile) {
		if info, err := os.Stat(filepath.Join(path, name)); err == nil {
			if s.bytes += info.Size(); info.ModTime().After(s.latest) {
				s.latest = info.ModTime()
			}
		}
	}
	return s, true
}

// reload takes in the watched file if it has changed. Undo does not outlast the
// editor, so work that the file never had is first left in a draft of its own.
func (s *Screen) reload(c *screen.Context) {
	w, doc := &s.watch, s.doc
	// A dialog over the editor is about the level as it was.
	if w.path == "" || c.Covered || c.Ticks%watchEvery != 0 && !c.Resting() {
		return
	}
	now, folder := stampOf(w.path)
	// Some editors save by removing the file or emptying it, and then writing it.
	if now.bytes == 0 || now.same(w.seen) {
		return
	}
	w.seen = now
	pack, err := format.OpenPackFile(w.path)
	if err != nil {
		c.Warn(fmt.Errorf("not reloaded: %w", err))
		return
	}
	before, index, name := doc.Pack(), doc.Index(), "Reload "+filepath.Base(w.path)
	if folder {
		doc.Replace(name, pack)
	} else {
		w.reloadLevel(doc, name, pack.Levels[0])
	}
	own := s.own[w.path]
	own.stamp = now
	s.own[w.path] = own
	if doc.Pack() == before {
		return
	}
	news := "Reloaded " + filepath.Base(w.path) + ", which changed on the disk"
	if before != s.filed {
		s.draft.setAside(c, before, index)
		news += ". Your own changes are kept as another draft"
	}
	s.filed = doc.Pack()
	c.Toast(news)
}

// reloadLevel finds the file's level by its title, since it may have been moved
// within the pack. If there is none, the file comes in as a new level.
func (w *watch) reloadLevel(doc *edit.Document, name string, level *world.Level) {
	levels := doc.Pack().Levels
	at := slices.IndexFunc(levels, func(l *world.Level) bool { return l.Title == w.title })
	if len(levels) == 1 || doc.Level().Title == w.title {
		at = doc.Index()
	}
	if w.title = level.Title; at < 0 {
		doc.Insert(name, level)
		return
	}
	doc.Open(at)
	if len(levels) > 1 {
		level.Number = doc.Level().Number
	}
	doc.Edit(name, func(l *world.Level) { *l = *level })
}
