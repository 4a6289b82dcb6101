package scene_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"marchingorder/internal/scene"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// states lists every state of a kind that should have a look of its own.
func states(k world.Kind) []world.Tile {
	var tiles []world.Tile
	mods := func(first, last uint16, dir world.Dir) {
		for mod := first; mod <= last; mod++ {
			tiles = append(tiles, world.Tile{Kind: k, Dir: dir, Mod: mod})
		}
	}
	switch form := k.Form(); {
	case k == world.FrameBlock:
		mods(0, 15, world.North)
	case k == world.IceBlock:
		mods(0, 0, world.North)
	case form == world.Facing || k == world.Block:
		for _, d := range world.Compass() {
			mods(0, 0, d)
		}
	case form == world.Corner:
		for _, d := range world.Compass() {
			tiles = append(tiles, world.Tile{Kind: k, Mod: uint16(d.Side() | d.Right().Side())})
		}
	case form == world.Walled:
		mods(1, 15, world.NoDir)
	case k == world.Floor:
		mods(0, 255, world.NoDir)
	case form == world.Wired || form == world.Arrows:
		mods(0, 15, world.NoDir)
	case k == world.Railroad:
		return railroads()
	case k == world.Letter:
		mods(28, 95, world.NoDir)
	case k == world.GateCounter:
		mods(0, 9, world.NoDir)
	case k == world.Picture:
		for code := range world.VoidCode {
			if t := code.Tile(); t.Kind == k && code != 0x3A && code != 0x3B { // those two are the exit
				tiles = append(tiles, t)
			}
		}
	case form == world.Numbered:
		mods(0, 3, world.NoDir)
	default:
		mods(0, 0, world.NoDir)
	}
	return tiles
}

func railroads() (tiles []world.Tile) {
	for tracks := range uint8(1 << world.NumTracks) {
		plain := world.Rails{Tracks: tracks}
		tiles = append(tiles, plain.Tile())
		for selected := range world.NumTracks {
			if plain.Has(selected) {
				tiles = append(tiles, world.Rails{Tracks: tracks, Points: true, Selected: selected}.Tile())
			}
		}
	}
	return tiles
}

func paintCell(look scene.Look, cell world.Cell) *image.RGBA {
	var sprites scene.List
	look.Cell(&sprites, cell, scene.Vec{})
	return scene.Paint(sprites, look.Tileset, scene.Whole(1, 1), 24)
}

func parseCell(t *testing.T, text string) world.Cell {
	t.Helper()
	cell, err := world.ParseCell(text)
	if err != nil {
		t.Fatal(err)
	}
	return cell
}

// Bare floor is among the tiles, so one with no sprite fails by looking like it.
func TestEveryTileInEveryStateHasALookOfItsOwn(t *testing.T) {
	seen := map[string]world.Tile{}
	for k := range world.NumKinds {
		for _, tile := range states(k) {
			pixels := string(paintCell(scene.Look{Reveal: true}, world.Stack(tile)).Pix)
			if twin, ok := seen[pixels]; ok {
				t.Errorf("%v looks like %v", tile, twin)
			}
			seen[pixels] = tile
		}
	}
}

func TestAnyDetailsCanBeDrawn(t *testing.T) {
	var sprites scene.List
	for k := range world.NumKinds {
		for _, mod := range []uint16{0, 1, 5, 27, 96, 255, 0x0F7F, 0xFFFF} {
			for dir := world.NoDir; dir <= world.West; dir++ {
				tile := world.Tile{Kind: k, Dir: dir, Mod: mod}
				sprites.Reset()
				if drawn := (scene.Look{Reveal: true}).Tile(&sprites, tile, scene.Vec{}); len(drawn) == 0 && k != world.ThinWall {
					t.Errorf("%#v has no sprite", tile)
				}
			}
		}
	}
}

// greyDifference gives the share of pixels whose brightness plainly differs.
func greyDifference(a, b *image.RGBA) float64 {
	differing := 0
	for i := 0; i < len(a.Pix); i += 4 {
		grey := func(p []uint8) int { return (3*int(p[i]) + 6*int(p[i+1]) + int(p[i+2])) / 10 }
		if d := grey(a.Pix) - grey(b.Pix); max(d, -d) > 40 {
			differing++
		}
	}
	return float64(differing) / float64(len(a.Pix)/4)
}

func TestTilesOfAFamilyDifferWithoutColour(t *testing.T) {
	for _, family := range [][]world.Kind{
		{world.KeyRed, world.KeyBlue, world.KeyYellow, world.KeyGreen},
		{world.DoorRed, world.DoorBlue, world.DoorYellow, world.DoorGreen},
		{world.ButtonGreen, world.ButtonBlue, world.ButtonRed, world.ButtonBrown, world.ButtonGrey, world.ButtonOrange, world.ButtonYellow, world.ButtonPink, world.ButtonBlack},
		{world.Teleport, world.TeleportRed, world.TeleportYellow, world.TeleportGreen},
		{world.Floor, world.Wall, world.Water, world.Fire, world.Ice, world.Dirt, world.Gravel, world.Slime},
		{world.ToggleWall, world.PurpleWall}, {world.ToggleFloor, world.PurpleFloor},
		{world.Chip, world.ToggleChip}, {world.Bomb, world.ToggleBomb}, {world.Thief, world.KeyThief},
	} {
		for i, a := range family {
			for _, b := range family[:i] {
				share := greyDifference(paintCell(scene.Look{}, world.Cell{{Kind: a}}), paintCell(scene.Look{}, world.Cell{{Kind: b}}))
				if share < 0.01 {
					t.Errorf("in grey, %v and %v differ in only %.1f%% of their pixels", a, b, 100*share)
				}
			}
		}
	}
}

func TestPlayKeepsSecretsThatRevealTells(t *testing.T) {
	for _, tc := range []struct{ secret, disguise string }{
		{"blue-wall-fake", "blue-wall-real"},
		{"green-wall-false", "green-wall-solid"},
		{"invisible-wall", "floor"},
		{"appearing-wall", "floor"},
		{"picture:32", "floor"},
		{"floor-mimic:N", "floor"},
		{"extra-chip", "chip"},
		{"block fire", "block"},
		{"block water", "block"},
		{"block key-red", "block"},
		{"block bomb", "block"},
		{"chip fire", "chip"},
		{"floor exit", "floor"},
		{"wall bomb", "wall"},
		{"canopy fire", "canopy"},
		{"canopy key-red", "canopy"},
		{"canopy teeth:S", "canopy"},
	} {
		picture := func(cell string, reveal bool) []uint8 {
			level := worldtest.Level(t, ".#~ &a~ ...", worldtest.Key{'a': cell})
			return scene.Look{Reveal: reveal, Time: 0.3}.Picture(level, 16).Pix
		}
		if !bytes.Equal(picture(tc.secret, false), picture(tc.disguise, false)) {
			t.Errorf("in play, %q can be told from %q", tc.secret, tc.disguise)
		}
		if bytes.Equal(picture(tc.secret, true), picture(tc.disguise, true)) {
			t.Errorf("revealed, %q still looks like %q", tc.secret, tc.disguise)
		}
	}
}

func TestHiddenWires(t *testing.T) {
	bare := scene.Look{}.Picture(world.NewLevel(3, 1), 16)
	level := worldtest.Level(t, "abc", worldtest.Key{'a': "floor:EW:W", 'b': "gate-not:E", 'c': "gate-counter:3"})
	level.Options.HideWires = true
	if !bytes.Equal(scene.Look{}.Picture(level, 16).Pix, bare.Pix) {
		t.Error("hidden wires can be seen")
	}
	if bytes.Equal(scene.Look{Reveal: true}.Picture(level, 16).Pix, bare.Pix) {
		t.Error("hidden wires are not revealed")
	}
}

// sampler has one of every kind, in a row.
func sampler() *world.Level {
	level := world.NewLevel(int(world.NumKinds), 1)
	for k := range world.NumKinds {
		level.Cells[k] = world.Stack(states(k)[0])
	}
	level.Encounters = []world.Encounter{{Triggers: []world.Pos{{}}}}
	return level
}

func TestReducedMotionStandsStill(t *testing.T) {
	level := sampler()
	at := func(time float64, still bool) (sprites scene.List) {
		scene.Look{Time: time, Still: still}.Level(&sprites, level, scene.Whole(level.Width, 1))
		return sprites
	}
	if !slices.Equal(at(0, true), at(1.37, true)) {
		t.Error("something moves")
	}
	if slices.Equal(at(0, false), at(1.37, false)) {
		t.Error("nothing moves even without reduced motion")
	}
}

func TestPicturesHaveNoSeams(t *testing.T) {
	level := worldtest.Level(t, "###~~& #.#~_& ##>v_: ,,^<::", nil)
	for _, cellPixels := range []int{1, 3, 7, 40, 75, 115} {
		img := scene.Look{Time: 0.7}.Picture(level, cellPixels)
		if want := image.Pt(6*cellPixels, 4*cellPixels); img.Rect.Size() != want {
			t.Errorf("the picture is %v, want %v", img.Rect.Size(), want)
		}
		for i := 3; i < len(img.Pix); i += 4 {
			if img.Pix[i] < 250 {
				t.Fatalf("at %d pixels a cell, there is a gap at %d,%d", cellPixels, i%img.Stride/4, i/img.Stride)
			}
		}
	}
}

func TestOnlyWhatIsInViewIsListed(t *testing.T) {
	level := world.NewLevel(world.MaxSide, world.MaxSide)
	for view, want := range map[scene.Rect]int{
		{Min: scene.Vec{X: 50.5, Y: 50.5}, Max: scene.Vec{X: 59.5, Y: 59.5}}: 100,
		{Min: scene.Vec{X: -9, Y: -9}, Max: scene.Vec{X: 1.5, Y: 1.5}}:       4,
		{Min: scene.Vec{X: 300, Y: 0}, Max: scene.Vec{X: 309, Y: 9}}:         0,
	} {
		var sprites scene.List
		scene.Look{}.Level(&sprites, level, view)
		if len(sprites) != want {
			t.Errorf("%v has %d sprites, want %d", view, len(sprites), want)
		}
	}
}

func TestFightersAllLookDifferent(t *testing.T) {
	seen := map[string]string{}
	check := func(name string, sprites scene.List) {
		pixels := string(scene.Paint(sprites, nil, scene.Whole(2, 2), 16).Pix)
		if twin, ok := seen[pixels]; ok {
			t.Errorf("%s looks like %s", name, twin)
		}
		seen[pixels] = name
	}
	check("nothing", nil)
	var look scene.Look
	for foe := range world.NumFoes {
		check(foe.String(), look.Foe(new(scene.List), foe, world.East, scene.Vec{}))
	}
	for _, d := range world.Compass() {
		check("turtle "+d.Name(), look.Turtle(new(scene.List), d, scene.Vec{}))
		for member := range world.NumMembers {
			for _, pose := range []scene.Pose{scene.Standing, scene.Walking, scene.Pushing, scene.Sliding, scene.Swimming} {
				check(member.String()+" "+d.Name(), look.Member(new(scene.List), member, d, pose, scene.Vec{}))
			}
		}
	}
}

func TestEachChapterHasItsOwnTheme(t *testing.T) {
	pack := &world.Pack{}
	for _, chapter := range []string{"One", "One", "Two", "Three", "Three"} {
		pack.Levels = append(pack.Levels, &world.Level{Chapter: chapter})
	}
	for i, want := range []scene.Theme{0, 0, 1, 2, 2} {
		if got := scene.ThemeFor(pack, pack.Levels[i]); got != want {
			t.Errorf("level %d has theme %d, want %d", i+1, got, want)
		}
	}
}

func BenchmarkThumbnail(b *testing.B) {
	level, kinds := world.NewLevel(32, 32), sampler().Cells
	for i := range level.Cells {
		level.Cells[i] = kinds[i/3%int(world.Teleport)]
	}
	for b.Loop() {
		scene.Look{}.Picture(level, 6)
	}
}
