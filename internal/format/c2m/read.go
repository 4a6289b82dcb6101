// Package c2m reads and writes C2M levels, with their replays (C2M 1 to 7).
package c2m

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// The tags of the sections that play reads (C2M 1.1).
const (
	tagVersion      = "CC2M"
	tagTitle        = "TITL"
	tagAuthor       = "AUTH"
	tagHint         = "CLUE"
	tagNotes        = "NOTE"
	tagOptions      = "OPTN"
	tagMap          = "MAP "
	tagPackedMap    = "PACK"
	tagReplay       = "REPL"
	tagPackedReplay = "PRPL"
	tagEnd          = "END "
)

// The offsets of the options (C2M 2.1).
const (
	optionView       = 2
	optionHideMap    = 4
	optionForbidEdit = 5
	optionChecksum   = 6
	optionHideWires  = 22
	optionCC1Boots   = 23
	optionBlobs      = 24
	optionsSize      = 25
)

// views and blobModes are in the order of the format's numbers.
var (
	views     = [...]world.View{world.View10, world.View9, world.ViewSplit}
	blobModes = [...]world.BlobMode{world.BlobsDeterministic, world.BlobsFourPatterns, world.BlobsExtraRandom}
)

// Sniff reports whether data starts as a C2M file does.
func Sniff(data []byte) bool { return bytes.HasPrefix(data, []byte(tagVersion)) }

type section struct {
	tag    string
	body   []byte
	offset int
}

// Read decodes a level. Its replay, counted in frames, becomes its solution. A
// damaged replay does not spoil the level: it is left out, and warning says why.
func Read(data []byte) (level *world.Level, warning, err error) {
	sections, err := splitSections(data)
	if err != nil {
		return nil, nil, err
	}
	level = &world.Level{Number: 1, Dialect: world.SequelDialect, ChipsNeeded: world.CountChips, MadeFor: []world.Ruleset{world.Steam}}
	var grid, replay, options, notes section
	for _, s := range sections {
		switch s.tag {
		case tagVersion:
		case tagTitle:
			level.Title = textenc.Line(textenc.ZeroEnded(s.body))
		case tagAuthor:
			level.Author = textenc.Line(textenc.ZeroEnded(s.body))
		case tagHint:
			level.Hint = textenc.Text(textenc.ZeroEnded(s.body))
		case tagNotes:
			notes = s
		case tagOptions:
			options = s
		case tagMap, tagPackedMap:
			grid = s
		case tagReplay, tagPackedReplay:
			replay = s
		default:
			if isSpareTag(s.tag) {
				level.Sections = append(level.Sections, world.Section{Tag: s.tag, Body: append([]byte(nil), s.body...)})
			}
		}
	}
	if grid.tag == "" {
		return nil, nil, fault.Malformedf("the level has no map")
	}
	decodeOptions(options.body, level)
	decodeNotes(textenc.Text(textenc.ZeroEnded(notes.body)), level)
	if err := grid.decode(level, decodeMap); err != nil {
		return nil, nil, err
	}
	decodeLinks(level)
	return level, replay.decode(level, decodeReplay), nil
}

func splitSections(data []byte) ([]section, error) {
	const headerSize = 8
	if !Sniff(data) {
		return nil, fault.Malformedf("not a C2M file: it does not start with %s", tagVersion)
	}
	var sections []section
	for at := 0; at < len(data) && !bytes.HasPrefix(data[at:], []byte(tagEnd)); {
		rest := data[at:]
		if len(rest) < headerSize {
			return nil, fault.Malformedf("the file ends inside a section's header").AtOffset(at)
		}
		tag, size := string(rest[:4]), binary.LittleEndian.Uint32(rest[4:])
		if size > uint32(len(rest)-headerSize) {
			return nil, fault.Malformedf("the section %q runs past the end of the file", tag).AtOffset(at)
		}
		sections = append(sections, section{tag, rest[headerSize : headerSize+size], at})
		if err := cmp.Or(limit.Check(len(sections), limit.Sections, "sections in a C2M file"), checkText(tag, int(size))); err != nil {
			return nil, err
		}
		at += headerSize + int(size)
	}
	return sections, nil
}

func checkText(tag string, size int) error {
	if tag != tagTitle && tag != tagAuthor && tag != tagHint && tag != tagNotes {
		return nil
	}
	return limit.Check(size, limit.SectionText, "bytes of text in a C2M section")
}

// isSpareTag reports whether a section with this tag is one to keep unread (C2M 7.5).
func isSpareTag(tag string) bool {
	known := []string{
		tagVersion, tagTitle, tagAuthor, tagHint, tagNotes, tagOptions,
		tagMap, tagPackedMap, tagReplay, tagPackedReplay, tagEnd,
	}
	printable := !strings.ContainsFunc(tag, func(r rune) bool { return r < ' ' || r > '~' })
	return len(tag) == 4 && printable && !slices.Contains(known, tag)
}

// decode hands the section's body, unpacked if need be, to a decoder, and places its error.
func (s section) decode(l *world.Level, decoder func([]byte, *world.Level) *fault.Error) error {
	body, err := s.body, (*fault.Error)(nil)
	if s.tag == tagPackedMap || s.tag == tagPackedReplay {
		body, err = unpack(body)
	}
	if err == nil {
		err = decoder(body, l)
	}
	if err != nil {
		return err.AtOffset(s.offset)
	}
	return nil
}

func decodeOptions(body []byte, l *world.Level) {
	o := [optionsSize]byte{optionBlobs: 1}
	if len(body) >= 2 {
		copy(o[:], body)
	}
	l.Seconds = int(binary.LittleEndian.Uint16(o[:]))
	l.Options = world.SteamOptions{
		View:       views[0],
		Blobs:      blobModes[min(int(o[optionBlobs]), len(blobModes)-1)],
		CC1Boots:   o[optionCC1Boots] != 0,
		HideWires:  o[optionHideWires] != 0,
		HideMap:    o[optionHideMap] != 0,
		ForbidEdit: o[optionForbidEdit] != 0,
	}
	if view := int(o[optionView]); view < len(views) {
		l.Options.View = views[view]
	}
}
