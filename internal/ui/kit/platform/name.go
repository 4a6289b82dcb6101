package platform

import (
	"cmp"
	"strings"
	"unicode"
)

// SafeName turns a title from a pack into a file name that is no path.
func SafeName(name string) string {
	const longest = 60
	safe := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(".-_ ", r) {
			return r
		}
		return '-'
	}, name))
	// The end is kept because it holds the extension.
	return cmp.Or(strings.Trim(string(safe[max(0, len(safe)-longest):]), ". -"), "file")
}
