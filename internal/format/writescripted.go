package format

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/c2g"
	"marchingorder/internal/format/c2m"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// writeScripted writes a script and a folder of levels: the pack's own scripts if they
// still list just its levels, and otherwise one that plays the levels in turn.
func (w *packWriter) writeScripted(name string, zipped bool) error {
	files, err := w.encodeLevels(c2m.Write)
	if err != nil {
		return err
	}
	title, folder := cmp.Or(w.pack.Title, stem(name)), safeName(stem(name))
	if own, ok := w.ownScripts(files); ok {
		// A lone script at the top of a zip needs no other to start it.
		if first, _ := c2g.Title(w.pack.Scripts[0].Text); zipped && len(w.pack.Scripts) == 1 && first == title && KindByName(own[0].Name) == C2G {
			w.Files = own
			return nil
		}
		w.Files = []File{{Name: name, Data: c2g.Starter(title, path.Join(folder, own[0].Name))}}
		for _, f := range own {
			w.Files = append(w.Files, File{Name: path.Join(folder, f.Name), Data: f.Data})
		}
		return nil
	}
	var entries []c2g.Entry
	for i, level := range w.kept {
		file := fmt.Sprintf("%s/%03d - %s.c2m", folder, i+1, safeName(level.Title))
		entries, w.Files = append(entries, c2g.Entry{Level: level, Path: file}), append(w.Files, File{Name: file, Data: files[i]})
	}
	w.Files = slices.Insert(w.Files, 0, File{Name: name, Data: c2g.Write(title, entries)})
	return nil
}

// ownScripts gives the pack's scripts, and its encoded levels under the names that those use.
func (w *packWriter) ownScripts(levels [][]byte) (files []File, ok bool) {
	if len(w.pack.Scripts) == 0 {
		return nil, false
	}
	if _, listed, err := c2g.Bind(w.pack); err != nil || !slices.Equal(listed, w.kept) {
		return nil, false
	}
	for _, s := range w.pack.Scripts {
		files = append(files, File{Name: s.Path, Data: c2g.Encode(s.Text)})
	}
	for i, level := range w.kept {
		if !slices.ContainsFunc(w.kept[:i], func(l *world.Level) bool { return packdir.SameName(l.ScriptPath, level.ScriptPath) }) {
			files = append(files, File{Name: level.ScriptPath, Data: levels[i]})
		}
	}
	// A stranger's script may name any file, but only levels and scripts are written.
	return files, !slices.ContainsFunc(files, func(f File) bool {
		kind := KindByName(f.Name)
		return kind != C2G && kind != C2M || strings.Contains(f.Name, ":")
	})
}

// safeName keeps of a title only what any system allows in a file's name.
func safeName(title string) string {
	const longest = 48
	words := strings.FieldsFunc(title, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-' && r != '_'
	})
	name := strings.Join(words, " ")
	return cmp.Or(strings.TrimSpace(name[:min(len(name), longest)]), "Untitled")
}
