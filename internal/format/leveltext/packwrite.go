package leveltext

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/world"
)

// A PackWriter writes one version of a pack after another, and reuses the text of
// each level that it wrote last time. So those levels must not be changed in place.
type PackWriter struct{ last map[*world.Level]writtenLevel }

type writtenLevel struct {
	from inherited
	data []byte
	cost budget
}

func (w *PackWriter) level(l *world.Level, from inherited, b *budget) (writtenLevel, error) {
	text, known := w.last[l]
	var err error
	if !known || !reflect.DeepEqual(text.from, from) {
		text = writtenLevel{from: from}
		text.data, err = writeLevel(l, from, &text.cost)
	}
	return text, cmp.Or(err, b.spendBytes(len(text.data)), b.spendCells(text.cost.cells), b.spendInputs(text.cost.inputs))
}

// Write gives a pack as the files of one folder, PackFile first.
func (w *PackWriter) Write(pack *world.Pack) ([]File, error) {
	levels, err := w.levelFiles(pack)
	if err != nil {
		return nil, err
	}
	return withPackFile(writePackFile(pack, fillChapters(chaptersOf(pack), levels)), levels), nil
}

// levelFiles gives a file for each level. That of a missing level has no Data.
func (w *PackWriter) levelFiles(pack *world.Pack) ([]File, error) {
	written := map[*world.Level]writtenLevel{}
	files := make([]File, len(pack.Levels))
	taken := map[string]bool{PackFile: true}
	var b budget
	for i, l := range pack.Levels {
		text, err := w.level(l, inheritedAt(pack, i), &b)
		if err != nil {
			return nil, fmt.Errorf("level %d: %w", l.Number, err)
		}
		name := fileName(i+1, l.Title)
		if unread, ok := errors.AsType[*unreadFile](l.Problem); ok {
			name = unread.name
		}
		name = freeName(name, func(name string) bool { return taken[strings.ToLower(name)] })
		written[l], files[i], taken[strings.ToLower(name)] = text, File{name, text.data}, true
	}
	w.last = written
	return files, nil
}

func inheritedAt(pack *world.Pack, place int) inherited {
	return inherited{number: place + 1, author: pack.Author, chapter: pack.Levels[place].Chapter, ability: pack.Ability}
}

// chaptersOf gives the pack's chapters, with an empty name for each level's file.
func chaptersOf(pack *world.Pack) []chapter {
	chapters := []chapter{{}}
	for _, l := range pack.Levels {
		if l.Chapter != chapters[len(chapters)-1].title {
			chapters = append(chapters, chapter{title: l.Chapter})
		}
		c := &chapters[len(chapters)-1]
		c.files = append(c.files, "")
	}
	return chapters
}

func fillChapters(chapters []chapter, levels []File) []chapter {
	for _, c := range chapters {
		for i := range c.files {
			c.files[i], levels = levels[0].Name, levels[1:]
		}
	}
	return chapters
}

func withPackFile(data []byte, levels []File) []File {
	return slices.Insert(slices.DeleteFunc(levels, func(f File) bool { return f.Data == nil }), 0, File{PackFile, data})
}

func writePackFile(pack *world.Pack, chapters []chapter) []byte {
	w := newWriter()
	w.Text("title", pack.Title)
	w.Text("author", pack.Author)
	w.Text("description", pack.Description)
	w.Text("rules", pack.Rules.String())
	w.Bool("passwords", pack.UsePasswords)
	w.Int("last-level", pack.LastLevel)
	if len(chapters[0].files) > 0 || len(chapters) == 1 {
		w.Raw("levels", tomldoc.QuoteList(chapters[0].files))
	}
	for _, c := range chapters[1:] {
		w.Heading("[[chapter]]")
		w.Text("title", c.title)
		w.List("prologue", c.prologue)
		w.List("epilogue", c.epilogue)
		w.List("levels", c.files)
	}
	if len(pack.Ability) > 0 {
		writeAbility(w, pack.Ability)
	}
	writeScripts(w, pack.Scripts)
	return w.Bytes()
}

// fileName keeps only a title's plain letters and digits, so it is safe anywhere.
func fileName(place int, title string) string {
	const longest = 48
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name := strings.Join(append([]string{fmt.Sprintf("%03d", place)}, words...), "-")
	return name[:min(len(name), longest)] + Extension
}
