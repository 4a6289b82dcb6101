package leveltext

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/packdir"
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
	pack, chapters, err := openPackFile(fsys)
	if err == nil {
		readMembers(fsys, pack, chapters)
		bindScripts(pack)
	}
	return pack, err
}

func readMembers(fsys fs.FS, pack *world.Pack, chapters []chapter) {
	var b budget
	for _, c := range chapters {
		for _, file := range c.files {
			from := inherited{number: len(pack.Levels) + 1, author: pack.Author, chapter: c.title, ability: pack.Ability}
			pack.Levels = append(pack.Levels, readMember(fsys, file, from, &b))
		}
		if len(c.files) > 0 {
			first, last := pack.Levels[len(pack.Levels)-len(c.files)], pack.Levels[len(pack.Levels)-1]
			first.Prologue, last.Epilogue = slices.Concat(c.prologue, first.Prologue), append(last.Epilogue, c.epilogue...)
		}
	}
}

// LevelFiles gives the path of each level of the pack at the top of fsys, in order.
func LevelFiles(fsys fs.FS) ([]string, error) {
	_, chapters, err := openPackFile(fsys)
	var files []string
	for _, c := range chapters {
		files = append(files, c.files...)
	}
	return files, err
}

func openPackFile(fsys fs.FS) (pack *world.Pack, chapters []chapter, err error) {
	data, err := readFile(fsys, PackFile)
	if err == nil {
		pack, chapters, err = readPackFile(fsys, data)
	}
	if err != nil {
		return nil, nil, fault.In(PackFile, err)
	}
	return pack, chapters, nil
}

func readPackFile(fsys fs.FS, data []byte) (*world.Pack, []chapter, error) {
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
		Scripts:      tomldoc.Each(root.Get("script"), readScript),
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

// unlistedLevels finds the levels of a pack that lists none, in the order of their
// paths. Those in a folder with a PackFile of its own belong to that.
func unlistedLevels(fsys fs.FS) ([]string, error) {
	names, err := packdir.New(fsys).Files(".")
	if err != nil {
		return nil, err
	}
	var files, otherPacks []string
	for _, name := range names {
		if folder := path.Dir(name); folder != "." && strings.EqualFold(path.Base(name), PackFile) {
			otherPacks = append(otherPacks, folder+"/")
		}
	}
	for _, name := range names {
		if !strings.EqualFold(path.Ext(name), Extension) || strings.EqualFold(name, PackFile) ||
			slices.ContainsFunc(otherPacks, func(folder string) bool { return strings.HasPrefix(name, folder) }) {
			continue
		}
		// At the top, a file that is nothing else is a damaged level.
		data, _ := readFile(fsys, name) // reading it as a level will say why not
		if content := Sniff(data); content == LevelContent || content != ReplayContent && path.Dir(name) == "." {
			files = append(files, name)
		}
	}
	return files, limit.Check(len(files), limit.Levels, "levels in a pack")
}

func readFile(fsys fs.FS, name string) ([]byte, error) {
	data, err := fs.ReadFile(fsys, name)
	if _, worded := errors.AsType[*fault.Error](err); worded {
		return nil, err
	}
	return data, packdir.Unreadable(err)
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
	problem, _ := errors.AsType[*fault.Error](fault.InLevel(file, l.Number, err))
	problem.Err = &unreadFile{name: file, data: data, cause: problem.Err}
	return &world.Level{
		Number:     l.Number,
		Title:      cmp.Or(l.Title, strings.TrimSuffix(path.Base(textenc.Line(file)), path.Ext(file))),
		Chapter:    from.chapter,
		ScriptPath: l.ScriptPath,
		Problem:    problem,
	}
}
