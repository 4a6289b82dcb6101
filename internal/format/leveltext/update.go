package leveltext

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/world"
)

// RewriteLevel is WriteLevel for a file of fsys that may be there already. If that
// holds the same level, its bytes are kept.
func RewriteLevel(fsys fs.FS, name string, l *world.Level, losses *loss.List) ([]byte, error) {
	from := inheritedBeside(fsys, name)
	data, err := writeLevel(l, from, new(budget))
	if err != nil {
		return nil, err
	}
	old, _ := readFile(fsys, name) // no file holds no level
	if was, err := readLevel(old, from, new(budget)); err == nil {
		if again, err := writeLevel(was, from, new(budget)); err == nil && bytes.Equal(again, data) {
			return old, nil
		}
		losses.AddComments(l.Number, was.OtherComments)
	}
	return data, nil
}

// RewritePack is WritePack for a folder that may hold a pack already, most often an
// older version of this one. Levels keep their files' names. A file whose level has
// not changed keeps its bytes, and so does one that cannot be read. The old pack
// goes through complete, as it did when it was opened.
func RewritePack(fsys fs.FS, pack *world.Pack, complete func(*world.Pack), losses *loss.List) ([]File, error) {
	old, err := readOldPack(fsys)
	if err != nil {
		return nil, err
	}
	complete(old.pack)
	next := *pack
	chapters := old.takeChapterPages(&next)
	levels, err := new(PackWriter).levelFiles(&next)
	if err != nil {
		return nil, err
	}
	old.match(&next, levels, losses)
	taken := map[string]bool{}
	for _, f := range levels {
		taken[f.Name] = true
	}
	for i, f := range levels {
		if _, ok := old.matched[i]; !ok && old.has(f.Name) {
			levels[i].Name = freeName(f.Name, func(name string) bool { return taken[name] || old.has(name) })
			taken[levels[i].Name] = true
		}
	}
	return withPackFile(old.packFile(pack, fillChapters(chapters, levels), losses), levels), nil
}

// An oldPack is what a folder holds before it is written to.
type oldPack struct {
	fsys     fs.FS
	pack     *world.Pack
	chapters []chapter
	files    []string    // of its levels
	matched  map[int]int // for the place of a new level, that of the old one whose file it has
	claimed  map[int]bool
}

func readOldPack(fsys fs.FS) (*oldPack, error) {
	old := &oldPack{fsys: fsys, pack: &world.Pack{}, matched: map[int]int{}, claimed: map[int]bool{}}
	data, err := readFile(fsys, PackFile)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err = fs.ReadDir(fsys, "."); err != nil {
			return old, nil //nolint:nilerr // There is no such folder yet.
		}
	}
	if err == nil {
		old.pack, old.chapters, err = readPackFile(fsys, data)
	}
	if err != nil {
		return nil, fmt.Errorf("the pack that is there cannot be read, and so is left as it is: %w", fault.In(PackFile, err))
	}
	readMembers(fsys, old.pack, old.chapters)
	for _, c := range old.chapters {
		old.files = append(old.files, c.files...)
	}
	return old, nil
}

func (old *oldPack) has(name string) bool {
	_, err := fs.Stat(old.fsys, name)
	return err == nil
}

// takeChapterPages gives the pack's chapters, and moves back to each the pages that
// reading the old pack had moved to its first and last levels.
func (old *oldPack) takeChapterPages(pack *world.Pack) []chapter {
	pack.Levels = slices.Clone(pack.Levels)
	chapters, rest := chaptersOf(pack), pack.Levels
	for i := range chapters {
		c := &chapters[i]
		levels := rest[:len(c.files)]
		rest = rest[len(levels):]
		was := slices.IndexFunc(old.chapters, func(o chapter) bool { return o.title == c.title && len(o.prologue)+len(o.epilogue) > 0 })
		if i == 0 || was < 0 {
			continue
		}
		if pages, first := old.chapters[was].prologue, *levels[0]; len(pages) <= len(first.Prologue) && slices.Equal(first.Prologue[:len(pages)], pages) {
			c.prologue, first.Prologue, levels[0] = pages, first.Prologue[len(pages):], &first
		}
		pages, last := old.chapters[was].epilogue, *levels[len(levels)-1]
		if own := len(last.Epilogue) - len(pages); own >= 0 && slices.Equal(last.Epilogue[own:], pages) {
			c.epilogue, last.Epilogue, levels[len(levels)-1] = pages, last.Epilogue[:own], &last
		}
	}
	return chapters
}

// match finds the old file of each level: by what it holds, or else by its title or its map.
func (old *oldPack) match(pack *world.Pack, written []File, losses *loss.List) {
	if len(old.files) == 0 {
		return
	}
	byTitle, byDigest := map[string][]int{}, map[world.Digest][]int{}
	for j, l := range old.pack.Levels {
		if l.Problem == nil {
			byTitle[l.Title], byDigest[l.Digest()] = append(byTitle[l.Title], j), append(byDigest[l.Digest()], j)
		}
	}
	for i, l := range pack.Levels {
		candidates := byDigest[l.Digest()]
		if l.Problem != nil {
			candidates = old.fileNamedBy(l.Problem)
		}
		for _, j := range candidates {
			if old.claimed[j] || l.Problem == nil && old.pack.Levels[j].Title != l.Title {
				continue
			}
			data, _ := readFile(old.fsys, old.files[j]) // one that is missing stays so
			if l.Problem != nil || writes(data, inheritedAt(pack, i), written[i].Data) {
				old.matched[i], old.claimed[j], written[i] = j, true, File{old.files[j], data}
				break
			}
		}
	}
	for i, l := range pack.Levels {
		if _, done := old.matched[i]; done || l.Problem != nil {
			continue
		}
		candidates := slices.Concat(byTitle[l.Title], byDigest[l.Digest()])
		if n := slices.IndexFunc(candidates, func(j int) bool { return !old.claimed[j] }); n >= 0 {
			j := candidates[n]
			was := old.pack.Levels[j]
			old.matched[i], old.claimed[j], written[i].Name = j, true, old.files[j]
			if l.Comment == "" {
				written[i].Data = withComment(was.Comment, written[i].Data)
			}
			losses.AddComments(l.Number, was.OtherComments)
		}
	}
}

// fileNamedBy finds the old file that a level's problem is about.
func (old *oldPack) fileNamedBy(problem error) []int {
	if j := slices.IndexFunc(old.files, func(file string) bool { return strings.HasPrefix(problem.Error(), file+": ") }); j >= 0 {
		return []int{j}
	}
	return nil
}

// writes reports whether a file holds the level that has been written as want.
func writes(data []byte, from inherited, want []byte) bool {
	l, err := readLevel(data, from, new(budget))
	if err != nil {
		return false
	}
	again, err := writeLevel(l, from, new(budget))
	// A level that comes from elsewhere has no comment, and the file may keep its own.
	return err == nil && (bytes.Equal(again, want) || bytes.Equal(again, withComment(l.Comment, want)))
}

// packFile gives the old pack file, if it says the same, and otherwise a new one with its opening comment.
func (old *oldPack) packFile(pack *world.Pack, chapters []chapter, losses *loss.List) []byte {
	data := writePackFile(pack, chapters)
	was, err := readFile(old.fsys, PackFile)
	if err != nil {
		return data
	}
	if bytes.Equal(data, writePackFile(old.pack, old.chapters)) {
		return was
	}
	root, _ := parse(was) // it has been read once already
	opening, others := readComments(root)
	losses.AddComments(0, others)
	return withComment(opening, data)
}

// freeName numbers a file's name until it is not taken.
func freeName(name string, taken func(string) bool) string {
	free, ext := name, path.Ext(name)
	for n := 2; taken(free); n++ {
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext)
	}
	return free
}
