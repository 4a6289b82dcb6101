package ccx

import (
	"bytes"
	"encoding/xml"
	"slices"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

type levelSetElement struct {
	XMLName     xml.Name       `xml:"levelset"`
	Description string         `xml:"description,attr,omitempty"`
	Author      string         `xml:"author,attr,omitempty"`
	Levels      []levelElement `xml:"level"`
}

type levelElement struct {
	Number   int           `xml:"number,attr"`
	MS       string        `xml:"ms,attr,omitempty"`
	Lynx     string        `xml:"lynx,attr,omitempty"`
	Pedantic string        `xml:"pedantic,attr,omitempty"`
	Prologue *pagesElement `xml:"prologue"`
	Epilogue *pagesElement `xml:"epilogue"`
}

type pagesElement struct {
	Pages []string `xml:"page"`
}

// Write gives the CCX file of a pack. It is needed if it says anything that the
// pack's DAT file does not.
func Write(pack *world.Pack) (data []byte, needed bool) {
	set := levelSetElement{Description: textenc.Line(pack.Description), Author: pack.Author}
	for i, l := range pack.Levels {
		e := levelElement{Number: i + 1, Prologue: pagesOf(l.Prologue), Epilogue: pagesOf(l.Epilogue)}
		if slices.ContainsFunc(l.MadeFor, func(r world.Ruleset) bool { return r != world.Steam }) {
			answers := map[bool]string{true: "yes", false: "no"}
			e.MS, e.Lynx = answers[slices.Contains(l.MadeFor, world.MS)], answers[slices.Contains(l.MadeFor, world.Lynx)]
			if slices.Contains(l.MadeFor, world.LynxOriginal) {
				e.Pedantic = "yes"
			}
		}
		if e != (levelElement{Number: i + 1}) {
			set.Levels = append(set.Levels, e)
		}
	}
	data, _ = xml.MarshalIndent(set, "", "  ") // strings and numbers cannot fail
	ownAuthor := pack.Author != "" && (len(pack.Levels) > 1 || pack.Author != pack.Levels[0].Author)
	return append(data, '\n'), len(set.Levels) > 0 || set.Description != "" || ownAuthor
}

func pagesOf(pages []string) *pagesElement {
	if len(pages) == 0 {
		return nil
	}
	return &pagesElement{pages}
}

// Describes reports whether a CCX file says of the pack just what Write would.
func Describes(data []byte, pack *world.Pack) bool {
	read := &world.Pack{}
	for _, l := range pack.Levels {
		read.Levels = append(read.Levels, &world.Level{Author: l.Author})
	}
	if Apply(data, read) != nil {
		return false
	}
	said, _ := Write(read)
	wanted, _ := Write(pack)
	return bytes.Equal(said, wanted)
}
