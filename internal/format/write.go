package format

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/c2m"
	"marchingorder/internal/format/ccx"
	"marchingorder/internal/format/dac"
	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// TextZip ends the name of a text pack that is written as one file.
const TextZip = leveltext.Extension + ".zip"

// WritePack encodes a pack in the format that name asks for:
//
//	.dat, .ccl          a DAT pack, with a CCX and a DAC file if it needs them
//	.c2m                one C2M level
//	.c2g                a script, beside a folder of C2M levels
//	.zip                the same in a zip
//	.toml               one text level
//	pack.toml           a text pack, with its levels beside it
//	no extension        the same in a folder of that name
//	.toml.zip           the same in a zip
//
// It finds the losses by opening what it wrote, and comparing. A level that the
// format cannot hold at all is left out, as one of them; it is an error if that
// leaves none. For a file on the disk, use WritePackAt.
func WritePack(name string, pack *world.Pack) (Output, error) { return writePack(name, pack, nil) }

// A packWriter makes the Output of one pack.
type packWriter struct {
	Output
	pack  *world.Pack
	there *packdir.Dir   // what is already in the folder that holds Path
	kept  []*world.Level // those that the format can hold
	entry string         // the file to open it by, if not the first
}

func writePack(name string, pack *world.Pack, there fs.FS) (Output, error) {
	w := packWriter{Output: Output{Path: name}, pack: pack, there: packdir.New(there), kept: pack.Levels}
	if err := w.write(baseName(name)); err != nil {
		return Output{}, fault.In(name, err)
	}
	if err := w.findLosses(there); err != nil {
		return Output{}, fault.In(name, fmt.Errorf("it would not open again: %w", err))
	}
	return w.Output, nil
}

func (w *packWriter) findLosses(there fs.FS) error {
	entry := cmp.Or(w.entry, w.Files[0].Name)
	again, err := (&source{dir: packdir.New(there, w.Files...), entry: entry}).openTitled()
	if err != nil {
		return err
	}
	if len(again.Levels) != len(w.kept) {
		return fmt.Errorf("it would have %d levels, and not %d", len(again.Levels), len(w.kept))
	}
	written := *w.pack
	written.Levels = w.kept
	w.Losses.Compare(&written, again)
	return nil
}

func (w *packWriter) write(name string) error {
	switch kind, levels := KindByName(name), w.pack.Levels; {
	case len(levels) == 0:
		return errors.New("the pack has no levels")
	case (kind == C2M || kind == TextLevel) && len(levels) > 1:
		whole := map[Kind]string{C2M: ".zip", TextLevel: TextZip + " or a folder"}[kind]
		return fault.Unsupportedf("it holds one level, and the pack has %d: choose one, or write to %s", len(levels), whole)
	case kind == DAT:
		return w.writeDAT(name)
	case kind == C2M:
		return w.writeC2M(name)
	case kind == C2G:
		return w.writeScripted(name, false)
	case kind == TextLevel:
		return w.writeTextLevel(name)
	case kind == TextPack:
		return w.writeTextPack(".", w.there)
	case path.Ext(name) == "", name == ".", name == "..", w.there.IsFolder(name):
		return w.writeTextPack(name, w.there)
	case strings.HasSuffix(strings.ToLower(name), TextZip):
		return w.zip(name, w.writeTextPack(".", w.zipThere(name)))
	case kind == Zip:
		return w.zip(name, w.writeScripted(safeName(stem(name))+".c2g", true))
	}
	return fault.Unsupportedf("a pack can be written as .toml, %s, .dat, .ccl, .c2m, .c2g, .zip, or a folder with no extension", TextZip)
}

// zip replaces the files with a zip of them, unless making them failed.
func (w *packWriter) zip(name string, err error) error {
	if err != nil {
		return err
	}
	data, err := packdir.Zip(w.Files, "")
	w.Files = []File{{Name: name, Data: data}}
	return err
}

// zipThere gives the files of the zip that is to be replaced, if there is one.
func (w *packWriter) zipThere(name string) *packdir.Dir {
	data, _ := w.there.ReadFile(name) // no file is no zip
	if dir, _, err := packdir.Unzip(data); err == nil {
		return dir
	}
	return packdir.New(nil)
}

func (w *packWriter) writeTextLevel(name string) error {
	level := w.pack.Levels[0]
	if level.Problem != nil {
		return level.Problem
	}
	data, err := leveltext.RewriteLevel(w.there, name, level, &w.Losses)
	w.Files = []File{{Name: name, Data: data}}
	return err
}

func (w *packWriter) writeTextPack(folder string, there *packdir.Dir) error {
	files, err := leveltext.RewritePack(there.Sub(folder), w.pack, func(old *world.Pack) { completeTextPack(old, folder) }, &w.Losses)
	for _, f := range files {
		w.Files = append(w.Files, File{Name: path.Join(folder, f.Name), Data: f.Data})
	}
	return err
}

// encodeLevels gives the bytes of each level that a format can hold.
func (w *packWriter) encodeLevels(encode func(*world.Level) ([]byte, error)) (encoded [][]byte, err error) {
	if err := limit.Check(len(w.pack.Levels), limit.Levels, "levels in a pack"); err != nil {
		return nil, err
	}
	var firstRefusal error
	w.kept = nil
	for _, level := range w.pack.Levels {
		data, err := []byte(nil), errors.New("is damaged or missing")
		if level.Problem == nil {
			data, err = encode(level)
		}
		if err != nil {
			w.Losses.Add(level.Number, "A level is left out because it "+err.Error())
			firstRefusal = cmp.Or[error](firstRefusal, fault.Unsupportedf("it cannot hold level %d, which %w", level.Number, err))
			continue
		}
		w.kept, encoded = append(w.kept, level), append(encoded, data)
	}
	if len(w.kept) == 0 {
		return nil, firstRefusal
	}
	return encoded, nil
}

func (w *packWriter) writeDAT(name string) error {
	if err := limit.Check(len(w.pack.Levels), dat.MaxLevels, "levels in a DAT pack"); err != nil {
		return err
	}
	records, err := w.encodeLevels(dat.WriteLevel)
	if err != nil {
		return err
	}
	rules := w.pack.Rules
	if rules == world.Steam && !slices.ContainsFunc(w.kept, dat.HasIceBlocks) {
		rules = world.MS // Tile World refuses a file that is marked for PGChip
	}
	w.Files = []File{{Name: name, Data: dat.Join(rules, records)}}
	w.writeCCX(stem(name) + ".ccx")
	w.writeDAC(stem(name)+".dac", name)
	return nil
}

// writeCCX adds the pack's CCX file, if it needs one or if one that is there would be taken for it.
func (w *packWriter) writeCCX(name string) {
	pack := *w.pack
	pack.Levels = w.kept
	data, needed := ccx.Write(&pack)
	if found, ok := w.there.Find(name); ok {
		name, needed = found, true
		// One that says the same stays, with the styles that the game does not read.
		if old, err := w.there.ReadFile(name); err == nil && ccx.Describes(old, &pack) {
			data = old
		}
	}
	if needed {
		w.Files = append(w.Files, File{Name: name, Data: data})
	}
}

// writeDAC adds a DAC file, if the pack has settings that a DAT file lacks.
func (w *packWriter) writeDAC(name, datName string) {
	if len(w.kept) == 1 || w.pack.UsePasswords && w.pack.LastLevel == 0 {
		return
	}
	settings := dac.Settings{File: datName, UsePasswords: w.pack.UsePasswords, LastLevel: w.pack.LastLevel}
	data, ok := dac.Write(settings)
	if !ok {
		return
	}
	if old, err := (&source{dir: w.there}).readDAC(name); err == nil && old.Rules == w.pack.Rules {
		if old.Rules = world.AnyRules; old == settings {
			data, _ = w.there.ReadFile(name) // it has just been read
		}
	}
	w.Files, w.entry = append(w.Files, File{Name: name, Data: data}), name
	w.Losses.Add(0, "A DAT file has no setting for passwords or a last level: open "+name+" to have them")
}

func (w *packWriter) writeC2M(name string) error {
	files, err := w.encodeLevels(c2m.Write)
	if err == nil {
		w.Files = []File{{Name: name, Data: files[0]}}
	}
	return err
}
