package editor

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

type fileFormat int

const (
	asText fileFormat = iota
	asDAT
	asC2M
)

// A saveChoice is what is to be saved, and how.
type saveChoice struct {
	format   fileFormat
	oneLevel bool // of a pack that has more to it
	folder   string
	// The pack and a level taken from it have a name each, so that one is not saved over the other.
	packName, levelName string
}

// choiceFor gives the choice that saves the work where it came from.
func choiceFor(path string) saveChoice {
	choice := saveChoice{folder: filepath.Dir(path), packName: filepath.Base(path)}
	if _, folder := stampOf(path); !folder {
		for _, ext := range []string{format.TextZip, filepath.Ext(path)} {
			choice.packName = strings.TrimSuffix(choice.packName, ext)
		}
	}
	switch format.KindByName(path) {
	case format.DAT:
		choice.format = asDAT
	case format.C2M, format.C2G:
		choice.format = asC2M
	default:
	}
	return choice
}

// nextChoice gives the choice to offer, which is the last one as far as it still applies.
func (s *Screen) nextChoice(c *screen.Context) saveChoice {
	choice, level := s.saved, s.doc.Level()
	if choice.packName == "" {
		home, _ := os.UserHomeDir() // without one, the working folder serves
		choice.packName, choice.folder = platform.SafeName(packName(s.doc.Pack())), cmp.Or(c.Settings.LastFolder, home)
	}
	choice.oneLevel = choice.oneLevel && isPack(s.doc.Pack())
	choice.levelName = platform.SafeName(fmt.Sprintf("%d - %s", level.Number, library.LevelTitle(level)))
	return choice
}

// isPack reports whether there is more to a pack than one level.
func isPack(p *world.Pack) bool {
	return len(p.Levels) > 1 || p.Title+p.Description != "" || p.Author != "" && p.Author != p.Levels[0].Author
}

// A saving is a choice, for the editor's work as it stands.
type saving struct {
	saveChoice
	editor *Screen
}

func (v *saving) name() *string {
	if v.oneLevel {
		return &v.levelName
	}
	return &v.packName
}

func (v *saving) pack() *world.Pack {
	doc := v.editor.doc
	if !v.oneLevel {
		return doc.Pack()
	}
	level := *doc.Level()
	level.Number = 1
	return &world.Pack{Levels: []*world.Level{&level}, Rules: doc.Pack().Rules}
}

// extension gives none for a text pack on the desktop, which is a folder.
func (v *saving) extension(c *screen.Context) string {
	many := !v.oneLevel && isPack(v.editor.doc.Pack())
	switch {
	case v.format == asDAT:
		return ".dat"
	case v.format == asC2M && many:
		return ".zip"
	case v.format == asC2M:
		return ".c2m"
	case !many:
		return leveltext.Extension
	case c.Platform.Desktop():
		return ""
	}
	return format.TextZip
}

func (v *saving) fileName(c *screen.Context) string {
	ext := v.extension(c)
	name := platform.SafeName(strings.TrimSuffix(strings.TrimSpace(*v.name()), ext))
	if _, folder := stampOf(v.inFolder(name)); ext == "" && !folder || strings.EqualFold(name+ext, leveltext.PackFile) {
		name = strings.ReplaceAll(name+ext, ".", "-") // or it would be taken for another format
	}
	return name + ext
}

func (v *saving) inFolder(name string) string {
	folder := strings.TrimSpace(v.folder)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(folder, "~") {
		folder = home + folder[1:]
	}
	return format.OnDisk(filepath.Join(folder, name)).Path
}

// encode gives what would be written, and lost.
func (v *saving) encode(c *screen.Context) (format.Output, error) {
	if c.Platform.Desktop() {
		return format.WritePackAt(v.inFolder(v.fileName(c)), v.pack())
	}
	return format.WritePack(v.fileName(c), v.pack())
}

// An ownFile is one that the work was read from or saved to. The same work may
// replace it without asking, for as long as nothing else has changed it.
type ownFile struct {
	stamp  stamp
	level  string   // names the one level that it holds, if it is not the whole work
	beside []string // the other files that go with it
}

func (v *saving) fileOf(out format.Output) ownFile {
	var f ownFile
	var folder bool
	if f.stamp, folder = stampOf(out.Path); !folder {
		for _, file := range out.Files[1:] {
			f.beside = append(f.beside, file.Name)
		}
	}
	if level := v.editor.doc.Level(); v.oneLevel {
		f.level = fmt.Sprint(level.Number, " ", level.Title)
	}
	return f
}

func (v *saving) owns(out format.Output) bool {
	was, known := v.editor.own[out.Path]
	now := v.fileOf(out)
	return known && was.stamp.same(now.stamp) && was.level == now.level && slices.Equal(was.beside, now.beside)
}

// write saves the output and calls done, having asked first if it would replace what is not the work's own.
func (v *saving) write(c *screen.Context, out format.Output, replace bool, done func(*screen.Context)) {
	var err error
	name := out.Path
	if c.Platform.Desktop() {
		err = format.Save(out, format.SaveOptions{Replace: replace || v.owns(out)})
	} else {
		name, err = download(c, out)
	}
	switch {
	case errors.Is(err, format.ErrExists):
		c.Push(screen.Confirm("Replace it?", err.Error()+".", "Replace", func(c *screen.Context) { v.write(c, out, true, done) }))
	case err != nil:
		c.Fail("It could not be saved", err)
	default:
		if v.editor.saved = v.saveChoice; c.Platform.Desktop() {
			v.adopt(c, out)
		}
		c.Toast("Saved " + name)
		done(c)
	}
}

func download(c *screen.Context, out format.Output) (string, error) {
	file, err := out.OneFile()
	if err != nil {
		return "", err
	}
	return c.Platform.SaveFile(file.Name, file.Data)
}

// adopt makes a file that has been saved the work's own, and watches it if it is text.
func (v *saving) adopt(c *screen.Context, out format.Output) {
	s := v.editor
	s.own[out.Path] = v.fileOf(out)
	c.ChangeSettings(func(settings *store.Settings) { settings.LastFolder = filepath.Dir(out.Path) })
	switch {
	case v.format != asText:
	case !v.oneLevel:
		s.watch, s.filed, s.draft.Path = newWatch(out.Path), s.doc.Pack(), out.Path
		s.draft.write(c, s.doc.Pack(), s.doc.Index())
	case s.draft.Path == "" || s.watch.path == out.Path: // a file with the whole work comes first
		s.watch, s.filed = newWatch(out.Path), s.doc.Pack()
	}
}
