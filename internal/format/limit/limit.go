// Package limit names the bounds on what a file may hold (docs/limits.md). They
// are well above what real packs need, and keep a hostile one quick to refuse.
//
// Together they keep the heap under 200 MB, which is all that is sure to be left
// where the address space is capped at 1 GB. A cell takes 24 bytes, an input 16.
package limit

import "marchingorder/internal/format/fault"

// The limits.
const (
	FileBytes     = 64 << 20   // of any one file, a zip included
	TextBytes     = 4 << 20    // of a text file: a level, a script, story pages
	UnpackedBytes = 128 << 20  // of all the files of a zip, read or not
	PackBytes     = 16 << 20   // of all that is read of one pack
	Files         = 20_000     // in one zip or folder
	FolderDepth   = 16         // of the folders searched for a pack
	Levels        = 10_000     // in a pack
	PackCells     = 3 << 20    // in all the maps of a pack
	ReplayInputs  = 2 << 20    // in all the replays of a file or a pack
	RouteMoves    = 1 << 20    // in a route file
	Waves         = 100        // in all the fights of a level, which one tick could have to plant
	Records       = 100_000    // in a TWS file
	Sections      = 1000       // in a C2M file
	SectionText   = 256 << 10  // bytes of a C2M file's title, author, hint or notes
	ReplayEvents  = 1 << 20    // in a C2M file's replay
	ScriptLines   = 1_000_000  // run by a C2G script without reaching a level (C2G 10.5)
	ScriptWork    = 20_000_000 // tokens and characters handled in listing a pack, or in reaching one level
)

// Check gives nil if n is at most limit, and otherwise an error that names the
// limit. The unit is a plural, such as "levels in a pack".
func Check(n, limit int, unit string) error {
	if n <= limit {
		return nil
	}
	return fault.Errorf(fault.TooBig, "past the limit of %d %s", limit, unit)
}
