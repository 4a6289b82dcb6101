package scene

import (
	"slices"

	"marchingorder/internal/world"
)

// A Theme colours the floors and walls.
type Theme uint8

// The themes, one for each chapter of the campaign.
const (
	Nursery Theme = iota
	Garden
	Workshop
	Attic
	Ballroom
	Belfry
	NumThemes
)

// Walls stay much darker than floors, and clear of the blue walls' blue.
var themes = [NumThemes]struct{ floor, wall uint32 }{
	Nursery:  {0xf8e8c8, 0xa99ad6},
	Garden:   {0xf1eec8, 0x8cb59c},
	Workshop: {0xf8e6cc, 0xd68f88},
	Attic:    {0xf0e6d6, 0x74a4b8},
	Ballroom: {0xfce8dc, 0xbd8ab8},
	Belfry:   {0xebe2e6, 0x8482c4},
}

// ThemeFor gives each chapter of a pack a theme of its own. In a pack without
// chapters, the theme changes every few levels.
func ThemeFor(pack *world.Pack, level *world.Level) Theme {
	const levelsToATheme = 10
	if level.Chapter == "" {
		return Theme(max(level.Number-1, 0) / levelsToATheme % int(NumThemes))
	}
	var theme Theme
	for i := range max(slices.Index(pack.Levels, level), 0) {
		if pack.Levels[i].Chapter != pack.Levels[i+1].Chapter {
			theme = (theme + 1) % NumThemes
		}
	}
	return theme
}

// Floor gives the tint of the theme's floors.
func (t Theme) Floor() Tint { return RGB(themes[t%NumThemes].floor) }

// Wall gives the tint of the theme's walls.
func (t Theme) Wall() Tint { return RGB(themes[t%NumThemes].wall) }

// Tints for white art, from the atlas's palette.
const (
	ink       = 0x2a1e38
	white     = 0xffffff
	red       = 0xee4b4b
	orange    = 0xff9433
	gold      = 0xffc93c
	paleGold  = 0xfff09a
	green     = 0x52c957
	blue      = 0x3f8cf2
	paleBlue  = 0x8ac6ff
	purple    = 0x9b62e3
	pink      = 0xff7fb8
	soot      = 0x6a6078
	waterBlue = 0x3a9be8
)
