package format

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/c2g"
	"marchingorder/internal/format/c2m"
	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// An Output is a pack or some replays in one format, not yet saved, so that its
// losses can be shown first.
type Output struct {
	// Files holds just the file asked for, unless that is a folder, a pack.toml
	// or a C2G script. Their names count from the folder that holds it.
	Files []File
	// Losses says in plain words what the format cannot hold.
	Losses loss.List
}

// A File is a name, with slashes, and its contents.
type File = packdir.File

// TextZip ends the name of a text pack that is written as one file.
const TextZip = leveltext.Extension + ".zip"

// WritePack encodes a pack in the format that name asks for:
//
//	.dat, .ccl          a DAT pack
//	.c2m                one C2M level
//	.c2g                a script, beside a folder of C2M levels
//	.zip                the same in a zip
//	.toml               one text level
//	pack.toml           a text pack, with its levels beside it
//	no extension        the same in a folder of that name
//	.toml.zip           the same in a zip
//
// A level that the format cannot hold at all is left out, as one of the losses;
// it is an error if that leaves none.
func WritePack(name string, pack *world.Pack) (Output, error) {
	var out Output
	if err := out.writePack(baseName(name), pack); err != nil {
		return Output{}, fault.In(name, err)
	}
	return out, nil
}

func (out *Output) writePack(name string, pack *world.Pack) error {
	out.Losses.AddIf(pack.Progression != nil, 0, "The script's logic is dropped: levels play in order, nothing carries over, and pages show fixed numbers")
	switch kind := KindByName(name); {
	case len(pack.Levels) == 0:
		return errors.New("the pack has no levels")
	case (kind == C2M || kind == TextLevel) && len(pack.Levels) > 1:
		whole := map[Kind]string{C2M: ".zip", TextLevel: TextZip + " or a folder"}[kind]
		return fault.Unsupportedf("it holds one level, and the pack has %d: choose one, or write to %s", len(pack.Levels), whole)
	case kind == DAT:
		return out.writeDAT(name, pack)
	case kind == C2M:
		return out.writeC2M(name, pack)
	case kind == C2G:
		return out.writeScripted(name, pack)
	case kind == TextLevel:
		data, err := leveltext.WriteLevel(pack.Levels[0])
		out.Files = []File{{Name: name, Data: data}}
		return err
	case kind == TextPack:
		return out.writeTextPack(".", pack)
	case path.Ext(name) == "", name == ".", name == "..":
		return out.writeTextPack(name, pack)
	case strings.HasSuffix(strings.ToLower(name), TextZip):
		return out.zip(name, out.writeTextPack(".", pack))
	case kind == Zip:
		return out.zip(name, out.writeScripted(safeName(stem(name))+".c2g", pack))
	}
	return fault.Unsupportedf("a pack can be written as .toml, %s, .dat, .ccl, .c2m, .c2g, .zip, or a folder with no extension", TextZip)
}

// zip replaces the files with a zip of them, unless making them failed.
func (out *Output) zip(name string, err error) error {
	if err != nil {
		return err
	}
	data, err := packdir.Zip(out.Files, "")
	out.Files = []File{{Name: name, Data: data}}
	return err
}

func (out *Output) writeTextPack(folder string, pack *world.Pack) error {
	files, err := leveltext.WritePack(pack)
	for _, f := range files {
		out.Files = append(out.Files, File{Name: path.Join(folder, f.Name), Data: f.Data})
	}
	return err
}

// encodeLevels gives the levels that a format can hold, each with its bytes.
func (out *Output) encodeLevels(pack *world.Pack, encode func(*world.Level, *loss.List) ([]byte, error)) (kept []*world.Level, encoded [][]byte, err error) {
	if err := limit.Check(len(pack.Levels), limit.Levels, "levels in a pack"); err != nil {
		return nil, nil, err
	}
	var firstRefusal error
	for _, level := range pack.Levels {
		data, err := []byte(nil), errors.New("is damaged or missing")
		if level.Problem == nil {
			data, err = encode(level, &out.Losses)
		}
		if err != nil {
			out.Losses.Add(level.Number, "A level is left out because it "+err.Error())
			firstRefusal = cmp.Or[error](firstRefusal, fault.Unsupportedf("it cannot hold level %d, which %w", level.Number, err))
			continue
		}
		kept, encoded = append(kept, level), append(encoded, data)
	}
	if len(kept) == 0 {
		return nil, nil, firstRefusal
	}
	return kept, encoded, nil
}

func (out *Output) writeDAT(name string, pack *world.Pack) error {
	if err := limit.Check(len(pack.Levels), dat.MaxLevels, "levels in a DAT pack"); err != nil {
		return err
	}
	levels, records, err := out.encodeLevels(pack, dat.WriteLevel)
	out.Files = []File{{Name: name, Data: dat.Join(pack.Rules, records)}}
	out.dropPages(levels)
	out.dropSettings(pack)
	out.Losses.AddIf(len(pack.Levels) > 1 && pack.Title != "" && pack.Title != stem(name), 0, "The pack takes its title from the file's name")
	return err
}

func (out *Output) writeC2M(name string, pack *world.Pack) error {
	levels, files, err := out.encodeLevels(pack, c2m.Write)
	if err == nil {
		out.Files = []File{{Name: name, Data: files[0]}}
		out.dropPages(levels)
	}
	return err
}

func (out *Output) writeScripted(name string, pack *world.Pack) error {
	levels, files, err := out.encodeLevels(pack, c2m.Write)
	var entries []c2g.Entry
	for i, level := range levels {
		file := fmt.Sprintf("%s/%03d - %s.c2m", safeName(stem(name)), i+1, safeName(level.Title))
		entries, out.Files = append(entries, c2g.Entry{Level: level, Path: file}), append(out.Files, File{Name: file, Data: files[i]})
	}
	script := c2g.Write(cmp.Or(pack.Title, stem(name)), entries, &out.Losses)
	out.Files = slices.Insert(out.Files, 0, File{Name: name, Data: script})
	out.dropSettings(pack)
	return err
}

func (out *Output) dropPages(levels []*world.Level) {
	for _, l := range levels {
		out.Losses.AddIf(len(l.Prologue)+len(l.Epilogue) > 0, l.Number, "Story pages are dropped")
	}
}

func (out *Output) dropSettings(pack *world.Pack) {
	out.Losses.AddIf(len(pack.Levels) > 1 && pack.Author+pack.Description != "", 0, "The pack's author and description are dropped")
	out.Losses.AddIf(pack.LastLevel != 0, 0, fmt.Sprintf("The pack no longer ends at level %d", pack.LastLevel))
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
