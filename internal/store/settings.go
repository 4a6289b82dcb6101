package store

import (
	"maps"
	"reflect"
	"slices"

	"marchingorder/internal/world"
)

// Settings are the player's choices. To add one, add a field with a key, and give
// it a value in DefaultSettings unless zero will do: saving, merging and export
// need nothing more, and older files read as its default.
type Settings struct {
	// Rules is the ruleset last chosen, or AnyRules to follow each pack.
	Rules world.Ruleset `toml:"rules"`
	// LastPack is the pack last played.
	LastPack world.Digest `toml:"last-pack"`
	// LastFolder is where a file was last picked.
	LastFolder string `toml:"last-folder,omitempty"`
	// Site is the address of the browser build, for links made on the desktop.
	Site   string `toml:"site,omitempty"`
	Ambush int    `toml:"ambush"` // the seed of ambush mode, or 0 if it is off

	Preset       Preset      `toml:"preset"`
	StrictRepeat bool        `toml:"strict-ms-repeat"` // MS repeats a held key as soon as boosting needs
	ForgetTaps   bool        `toml:"forget-taps"`      // a tap that ends in mid-move is lost
	OpenLevels   bool        `toml:"open-levels"`      // no level needs a password
	SmoothMS     bool        `toml:"smooth-ms"`        // MS moves glide, rather than jump a cell
	Touch        TouchScheme `toml:"touch"`

	// TurnBased and Speed are the pace of play. Speed is a power of two: 0 is normal.
	TurnBased bool `toml:"turn-based"`
	Speed     int  `toml:"speed"`

	// Ghost says whose replay runs beside the player.
	Ghost Ghost `toml:"ghost"`

	// The volumes run from 0 to MaxVolume.
	EffectsVolume int  `toml:"effects-volume"`
	MusicVolume   int  `toml:"music-volume"`
	Captions      bool `toml:"captions"`

	ReducedMotion bool `toml:"reduced-motion"`
	// ViewSize is the side of the view in cells, or 0 for what the level asks.
	ViewSize   int  `toml:"view-size"`
	FullScreen bool `toml:"full-screen"`
	// CustomTileset says to draw with what Store.Tileset holds.
	CustomTileset bool `toml:"custom-tileset"`

	// Keys gives, by name, the keys of each action that departs from the Preset.
	Keys map[string][]string `toml:"keys,omitempty"`
}

// MaxVolume is the loudest volume.
const MaxVolume = 100

// A Preset names a whole set of key bindings.
type Preset string

// The presets.
const (
	StandardKeys  Preset = "standard"
	TileWorldKeys Preset = "tile-world"
)

// A Ghost names a replay that each level may have.
type Ghost string

// The ghosts.
const (
	NoGhost        Ghost = ""
	BestGhost      Ghost = "best"
	ReferenceGhost Ghost = "reference"
	SolutionGhost  Ghost = "solution"
)

// A TouchScheme names a way of moving by touch.
type TouchScheme string

// The touch schemes.
const (
	TouchPad   TouchScheme = "pad"
	TouchSwipe TouchScheme = "swipe"
)

// DefaultSettings gives those of a new player.
func DefaultSettings() Settings {
	return Settings{Preset: StandardKeys, SmoothMS: true, Touch: TouchPad, EffectsVolume: 80, MusicVolume: 60}
}

const settingsName = "settings"

func settingsShelf() shelf[Settings] {
	return shelf[Settings]{
		folder: ".", only: settingsName, editable: true, blank: DefaultSettings,
		// An import fills in what the player has not chosen here.
		merge: func(mine, theirs Settings) Settings { return theirs.withChanges(DefaultSettings(), mine) },
	}
}

// Settings gives the settings. They are a copy, but for the slices in Keys.
func (s *Store) Settings() Settings {
	settings, _ := settingsShelf().get(s, settingsName)
	settings.Keys = maps.Clone(settings.Keys)
	// The file may have been edited by hand.
	settings.EffectsVolume = min(max(settings.EffectsVolume, 0), MaxVolume)
	settings.MusicVolume = min(max(settings.MusicVolume, 0), MaxVolume)
	settings.ViewSize = min(max(settings.ViewSize, 0), world.MaxSide)
	return settings
}

// ChangeSettings calls edit once, and saves only what it changes.
func (s *Store) ChangeSettings(edit func(*Settings)) {
	before, after := s.Settings(), s.Settings()
	edit(&after)
	if after.Keys = maps.Clone(after.Keys); !reflect.DeepEqual(before, after) {
		settingsShelf().update(s, settingsName, func(saved Settings) Settings { return saved.withChanges(before, after) })
	}
}

// withChanges gives s with each field, and each action's keys, that differs
// between before and after set as in after.
func (s Settings) withChanges(before, after Settings) Settings {
	keys := map[string][]string{}
	maps.Copy(keys, s.Keys)
	for action := range before.Keys {
		if _, kept := after.Keys[action]; !kept {
			delete(keys, action)
		}
	}
	for action, bound := range after.Keys {
		if was, ok := before.Keys[action]; !ok || !slices.Equal(was, bound) {
			keys[action] = bound
		}
	}
	result, was, now := reflect.ValueOf(&s).Elem(), reflect.ValueOf(before), reflect.ValueOf(after)
	for i := range result.NumField() {
		if !reflect.DeepEqual(was.Field(i).Interface(), now.Field(i).Interface()) {
			result.Field(i).Set(now.Field(i))
		}
	}
	if s.Keys = keys; len(keys) == 0 {
		s.Keys = nil
	}
	return s
}

// An Upload is a file that the player gave, kept as it came.
type Upload struct {
	Name string `toml:"name"` // to show, and to tell a reader; it is never used as a path
	Data []byte `toml:"-"`
}

func uploadData(u *Upload) *[]byte { return &u.Data }

const tilesetName = "tileset"

func tilesetShelf() shelf[Upload] {
	return shelf[Upload]{folder: ".", only: tilesetName, attachment: uploadData}
}

// Tileset gives the player's own tileset, if there is one. It reads it each time.
func (s *Store) Tileset() (Upload, bool) { return tilesetShelf().get(s, tilesetName) }

// SetTileset keeps a tileset in place of any other.
func (s *Store) SetTileset(tileset Upload) { tilesetShelf().put(s, tilesetName, tileset) }
