package leveltext

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// PackFile is the name of the file that makes a folder a pack.
const PackFile = "pack" + Extension

// A File is one of a pack's files. Its name is safe to use as a path.
type File struct {
	Name string
	Data []byte
}

// A chapter is a run of levels. Those outside any chapter make one with no title.
type chapter struct {
	title              string
	prologue, epilogue []string
	files              []string
}

// ReadPack reads the pack whose PackFile is at the top of fsys. A level that is
// missing or damaged keeps its place, with a Problem.
func ReadPack(fsys fs.FS) (*world.Pack, error) {
	pack, chapters, err := readPackFile(fsys)
	if err != nil {
		return nil, fault.In(PackFile, err)
	}
	var b budget
	for _, c := range chapters {
		for _, file := range c.files {
			from := inherited{number: len(pack.Levels) + 1, author: pack.Author, chapter: c.title, ability: pack.Ability}
			pack.Levels = append(pack.Levels, readMember(fsys, file, from, &b))
		}
		if len(c.files) > 0 {
			first, last := pack.Levels[len(pack.Levels)-len(c.files)], pack.Levels[len(pack.Levels)-1]
			first.Prologue, last.Epilogue = append(c.prologue, first.Prologue...), append(last.Epilogue, c.epilogue...)
		}
	}
	return pack, nil
}

// LevelFiles gives the path of each level of the pack at the top of fsys, in order.
func LevelFiles(fsys fs.FS) ([]string, error) {
	_, chapters, err := readPackFile(fsys)
	var files []string
	for _, c := range chapters {
		files = append(files, c.files...)
	}
	return files, fault.In(PackFile, err)
}

func readPackFile(fsys fs.FS) (*world.Pack, []chapter, error) {
	data, err := readFile(fsys, PackFile)
	if err != nil {
		return nil, nil, err
	}
	root, err := parse(data)
	if err != nil {
		return nil, nil, err
	}
	pack := &world.Pack{
		Title:        readLine(root.Get("title")),
		Author:       readLine(root.Get("author")),
		Description:  readProse(root.Get("description")),
		Rules:        readRuleset(root.Get("rules")),
		UsePasswords: root.Get("passwords").Bool(),
		LastLevel:    root.Get("last-level").Int(0, maxNumber),
		Ability:      readAbility(root.Get(abilityKey)),
	}
	chapters := readChapters(root)
	if err := root.Err(); err != nil {
		return nil, nil, err
	}
	if root.Get("levels") == nil && root.Get("chapter") == nil {
		chapters[0].files, err = unlistedLevels(fsys)
	}
	return pack, chapters, err
}

func readChapters(root *tomldoc.Table) []chapter {
	count := 0
	readPath := func(v *tomldoc.Value) string {
		count++
		v.Fail(limit.Check(count, limit.Levels, "levels in a pack"))
		return tomldoc.Parsed(v, parsePath)
	}
	chapters := []chapter{{files: tomldoc.Each(root.Get("levels"), readPath)}}
	for _, v := range root.Get("chapter").List() {
		t := v.Table()
		chapters = append(chapters, chapter{
			title:    readLine(t.Get("title")),
			prologue: tomldoc.Each(t.Get("prologue"), readProse),
			epilogue: tomldoc.Each(t.Get("epilogue"), readProse),
			files:    tomldoc.Each(t.Require("levels"), readPath),
		})
	}
	return chapters
}

// parsePath takes a Windows path too, and supplies a missing extension.
func parsePath(text string) (string, error) {
	file := path.Clean(strings.ReplaceAll(text, `\`, "/"))
	if !fs.ValidPath(file) || file == "." || strings.Contains(file, ":") {
		return "", fmt.Errorf("%.80q is not a file inside the pack", text)
	}
	if path.Ext(file) == "" {
		file += Extension
	}
	return file, nil
}

// unlistedLevels finds the levels of a pack that lists none, in the order of their names.
func unlistedLevels(fsys fs.FS) ([]string, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, err
	}
	var files []string
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if entry.IsDir() || path.Ext(name) != Extension || name == PackFile || name[0] == '.' {
			continue
		}
		if data, err := readFile(fsys, entry.Name()); err != nil || Sniff(data) != ReplayContent {
			files = append(files, entry.Name())
		}
	}
	slices.SortStableFunc(files, func(a, b string) int { return strings.Compare(sortKey(a), sortKey(b)) })
	return files, limit.Check(len(files), limit.Levels, "levels in a pack")
}

// sortKey pads the first number in a name, so that 9 comes before 10.
func sortKey(name string) string {
	const digits, width = "0123456789", 10
	name = strings.ToLower(name)
	start := strings.IndexAny(name, digits)
	if start < 0 {
		return name
	}
	length := len(name) - start - len(strings.TrimLeft(name[start:], digits))
	return name[:start] + strings.Repeat("0", max(width-length, 0)) + name[start:]
}

func readFile(fsys fs.FS, name string) ([]byte, error) {
	data, err := fs.ReadFile(fsys, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault.Errorf(fault.Missing, "there is no such file")
	}
	return data, err
}

// readMember reads one level of a pack, or gives its placeholder.
func readMember(fsys fs.FS, file string, from inherited, b *budget) *world.Level {
	l := &world.Level{Number: from.number}
	err := b.spendBytes(0)
	var data []byte
	if err == nil {
		data, err = readFile(fsys, file)
	}
	if err = cmp.Or(err, b.spendBytes(len(data))); err == nil {
		l, err = readLevel(data, from, b)
	}
	if err == nil {
		return l
	}
	return &world.Level{
		Number:  l.Number,
		Title:   cmp.Or(l.Title, strings.TrimSuffix(path.Base(textenc.Line(file)), path.Ext(file))),
		Chapter: from.chapter,
		Problem: fault.InLevel(file, l.Number, err),
	}
}

// WritePack gives a pack as the files of one folder, PackFile first.
func WritePack(pack *world.Pack) ([]File, error) { return new(PackWriter).Write(pack) }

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

// Write is WritePack.
func (w *PackWriter) Write(pack *world.Pack) ([]File, error) {
	written := map[*world.Level]writtenLevel{}
	files := []File{{Name: PackFile}}
	chapters := []chapter{{}}
	var b budget
	for i, l := range pack.Levels {
		text, err := w.level(l, inherited{number: i + 1, author: pack.Author, chapter: l.Chapter, ability: pack.Ability}, &b)
		if err != nil {
			return nil, fmt.Errorf("level %d: %w", l.Number, err)
		}
		written[l] = text
		if l.Chapter != chapters[len(chapters)-1].title {
			chapters = append(chapters, chapter{title: l.Chapter})
		}
		name, c := fileName(i+1, l.Title), &chapters[len(chapters)-1]
		files, c.files = append(files, File{name, text.data}), append(c.files, name)
	}
	files[0].Data, w.last = writePackFile(pack, chapters), written
	return files, nil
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
		w.List("levels", c.files)
	}
	if len(pack.Ability) > 0 {
		writeAbility(w, pack.Ability)
	}
	return w.Bytes()
}

// fileName keeps only a title's plain letters and digits, so it is safe anywhere.
func fileName(place int, title string) string {
	const longest = 48
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name := strings.Join(append([]string{fmt.Sprintf("%03d", place)}, words...), "-")
	return name[:min(len(name), longest)] + Extension
}
