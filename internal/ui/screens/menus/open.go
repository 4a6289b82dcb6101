package menus

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/filepicker"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/data"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/ui/screens/settings"
)

// PickPack asks the player for a file, and opens it.
func PickPack(c *screen.Context) {
	filepicker.Pick(c, filepicker.Request{
		Title: "Open a pack", Folders: true, Open: openFile,
		Likely: func(name string) bool { return format.KindByName(name).IsPack() || format.KindByName(name).IsReplays() },
	})
}

// Drop opens a file that was dropped on the window.
func Drop(c *screen.Context, file format.Input) {
	if err := openFile(c, file); err != nil {
		c.Fail("That file cannot be opened", err)
	}
}

func openFile(c *screen.Context, file format.Input) error {
	if settings.IsTileset(file.Name) {
		return settings.LoadTileset(c, file)
	}
	// What cannot be read whole, such as a folder, may still be a pack.
	switch contents, _ := file.Read(); {
	case store.IsExport(contents):
		return data.Import(c, file.Name, contents)
	case format.Sniff(contents).IsReplays() || format.KindByName(file.Name).IsReplays():
		return openReplays(c, file.Name, contents)
	}
	return AddPack(c, file, func(c *screen.Context, pack *library.Pack) error {
		c.Home()
		OpenLevels(c, pack)
		openReplaysBeside(c, pack, file)
		ReportDamage(c, pack)
		return nil
	})
}

// AddPack puts a file or folder in the library, and calls then. If it holds several
// packs, it first asks which.
func AddPack(c *screen.Context, file format.Input, then func(*screen.Context, *library.Pack) error) error {
	pack, err := c.Library.Add(file)
	if err == nil {
		return then(c, pack)
	}
	several, ok := errors.AsType[*format.SeveralPacksError](err)
	if !ok || file.Choice != "" {
		return err
	}
	menu := &screen.Message{Title: "Which pack?", Text: fmt.Sprintf("%s holds %d packs.", textenc.Line(path.Base(file.Name)), len(several.Packs))}
	for _, choice := range several.Packs {
		menu.Entries = append(menu.Entries, screen.Item(textenc.Line(choice.Name)+": "+choice.About, widget.IconBox, input.None, func(c *screen.Context) {
			file.Choice = choice.Name
			if err := AddPack(c, file, then); err != nil {
				c.Fail("That pack cannot be opened", err)
			}
		}))
	}
	c.Push(menu)
	return nil
}

// openReplaysBeside opens the files of replays that were picked along with a pack.
func openReplaysBeside(c *screen.Context, pack *library.Pack, folder format.Input) {
	entries, _ := fs.ReadDir(folder.FS, folder.Name) // a file has none
	for _, entry := range entries {
		file := format.Input{FS: folder.FS, Name: path.Join(folder.Name, entry.Name())}
		// A folder may hold a route for each level, and JSON of other kinds, so those wait to be asked for.
		if kind := format.KindByName(file.Name); kind.IsReplays() && kind != format.Route {
			c.Warn(gameplay.Theatre(pack).OpenFile(c, file))
		}
	}
}

func openReplays(c *screen.Context, name string, contents []byte) error {
	pack, err := replayviewer.PackFor(c, name, contents)
	if err == nil {
		_, err = gameplay.Theatre(pack).OpenData(c, name, contents)
	}
	return err
}

// ReportDamage lists what is wrong with a pack that has just been opened, if anything is.
func ReportDamage(c *screen.Context, pack *library.Pack) {
	const mostShown = 20
	var faults []string
	for _, level := range pack.Levels {
		if level.Problem != nil {
			faults = append(faults, level.Problem.Error())
		}
	}
	for _, warning := range pack.Warnings {
		faults = append(faults, warning.Error())
	}
	if len(faults) > mostShown {
		faults = append(faults[:mostShown], fmt.Sprintf("… and %d more.", len(faults)-mostShown))
	}
	if len(faults) > 0 {
		c.Push(&screen.Message{Title: "Part of this pack is damaged", Text: "The rest of it can be played.\n\n" + strings.Join(faults, "\n")})
	}
}
