// Package format opens packs and replays by their content, and writes them by
// their extension. Each of its subpackages knows one format.
package format

import (
	"path"
	"strings"

	"marchingorder/internal/format/c2g"
	"marchingorder/internal/format/c2m"
	"marchingorder/internal/format/ccx"
	"marchingorder/internal/format/dac"
	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/format/tws"
)

// A Kind is a sort of file.
type Kind uint8

// The kinds of file.
const (
	Unknown Kind = iota
	DAT
	DAC
	CCX
	TWS
	C2M
	C2G
	Zip
	TextLevel
	TextPack // a pack.toml
	TextReplays
	Route // SuperCC's or NotCC's
)

// String says what a file of this kind is, as in "a DAT pack".
func (k Kind) String() string {
	return [...]string{
		Unknown: "not a kind of file that the game knows", DAT: "a DAT pack", DAC: "a pack's DAC settings",
		CCX: "a pack's CCX story pages", TWS: "a file of Tile World replays", C2M: "a C2M level", C2G: "a C2G script",
		Zip: "a zip file", TextLevel: "a text level", TextPack: "a text pack", TextReplays: "a file of text replays",
		Route: "a route",
	}[k]
}

// IsPack reports whether a file of this kind can be opened as a pack.
func (k Kind) IsPack() bool { return k != Unknown && k != CCX && !k.IsReplays() }

// IsReplays reports whether a file of this kind can be read as replays.
func (k Kind) IsReplays() bool { return k == TWS || k == TextReplays || k == Route }

// Sniff tells a file's kind from its content.
func Sniff(data []byte) Kind {
	switch {
	case dat.Sniff(data):
		return DAT
	case tws.Sniff(data):
		return TWS
	case c2m.Sniff(data):
		return C2M
	case packdir.SniffZip(data):
		return Zip
	}
	const enough = 64 << 10
	text := textenc.Windows(data[:min(len(data), enough)])
	switch {
	case dac.Sniff(text):
		return DAC
	case ccx.Sniff(text):
		return CCX
	case routefile.Sniff(text):
		return Route
	}
	switch leveltext.Sniff(data[:min(len(data), limit.TextBytes)]) {
	case leveltext.LevelContent:
		return TextLevel
	case leveltext.PackContent:
		return TextPack
	case leveltext.ReplayContent:
		return TextReplays
	}
	if c2g.Sniff(text) { // last, since a level's notes may hold a script
		return C2G
	}
	return Unknown
}

// KindByName tells what kind a file claims to be, from its name alone.
func KindByName(name string) Kind {
	name = strings.ToLower(baseName(name))
	if name == leveltext.PackFile {
		return TextPack
	}
	switch path.Ext(name) {
	case ".dat", ".ccl":
		return DAT
	case ".dac":
		return DAC
	case ".ccx":
		return CCX
	case ".tws":
		return TWS
	case ".c2m":
		return C2M
	case ".c2g":
		return C2G
	case ".zip":
		return Zip
	case ".json", ".route":
		return Route
	case leveltext.Extension:
		return TextLevel
	}
	return Unknown
}

// kindOf trusts a file's content. Where that says nothing it goes by the name,
// so that the reader the user expects can say what is wrong.
func kindOf(name string, data []byte) Kind {
	kind, claimed := Sniff(data), KindByName(name)
	// A pack.toml that lists no levels looks like a level that has lost its map.
	if kind == Unknown || kind == TextLevel && claimed == TextPack {
		return claimed
	}
	return kind
}

// baseName gives the last part of a path from any system, as clean text.
func baseName(name string) string {
	return textenc.Line(path.Base(strings.ReplaceAll(name, `\`, "/")))
}

// stem gives a file's name without its folder and its extension.
func stem(name string) string {
	base := baseName(name)
	return strings.TrimSuffix(base, path.Ext(base))
}
