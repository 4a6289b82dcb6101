package packdir

import (
	"cmp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// fold gives all the spellings of a name one form. Windows ignores capitals, and
// macOS writes an accent apart from its letter.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// SameName reports whether two names would find the same file.
func SameName(a, b string) bool { return fold(a) == fold(b) }

// Compare orders paths as people do: in any capitals, with 2 before 10.
func Compare(a, b string) int {
	return cmp.Or(strings.Compare(sortKey(a), sortKey(b)), strings.Compare(a, b))
}

// sortKey pads each number to one width.
func sortKey(name string) string {
	const width = 12
	var key strings.Builder
	for name = fold(name); name != ""; {
		digits := len(name) - len(strings.TrimLeft(name, "0123456789"))
		if digits > 0 {
			key.WriteString(strings.Repeat("0", max(width-digits, 0)))
		}
		key.WriteString(name[:max(digits, 1)])
		name = name[max(digits, 1):]
	}
	return key.String()
}
