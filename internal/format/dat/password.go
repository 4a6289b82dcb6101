package dat

import (
	"slices"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

const passwordLength = 4

// Password gives the password that the level has in a DAT or a TWS file. That
// is its own if it has four characters. Tile World drops any other level, so
// otherwise one is made from what the level holds.
func Password(l *world.Level) string {
	if own, exact := textenc.ToWindows1252(l.Password); exact && len(own) == passwordLength && !endsEarly(own) {
		return l.Password
	}
	digest := l.Digest()
	password, n := make([]byte, passwordLength), uint32(0)
	for _, c := range []byte(digest) {
		n = 31*n + uint32(c)
	}
	for i := range password {
		password[i], n = 'A'+byte(n%26), n/26
	}
	return string(password)
}

// endsEarly reports whether a password holds a byte that is stored as the closing zero.
func endsEarly(password []byte) bool {
	return slices.Contains(password, passwordMask) || slices.Contains(password, 0)
}
