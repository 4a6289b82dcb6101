package world

// A Foe is a kind of monster in a fight.
type Foe uint8

// The nine classic monsters, in the order of their Kinds; the large ones; those
// that take aim; and the bosses.
const (
	FoeBug Foe = iota
	FoeFireball
	FoeBall
	FoeTank
	FoeGlider
	FoeTeeth
	FoeWalker
	FoeBlob
	FoeParamecium
	FoeEngine
	FoeJack
	FoeBear
	FoeSoldier
	FoeCannon
	FoeHorse
	FoeTop
	FoeNutcracker
	FoeDragon
	NumFoes
)

// FoeTraits are the behaviours that a monster is put together from.
type FoeTraits uint16

// The traits.
const (
	Wary      FoeTraits = 1 << iota // keeps out of harm's way
	Fireproof                       // neither fire nor flame hurts it
	Trailing                        // leaves flame where it has walked
	Scorching                       // leaves flame on the cells that it strikes
	Knocking                        // its blow pushes its victim back
	Armoured                        // in front
	Flying                          // over water
	Homing                          // breaks ties along the longer gap to the band
	Slow
	Splitting // in two, when a skill hurts it
	Mending
	Bursting // when beaten
	Hauling  // from afar, in place of a blow
	Sweeping // strikes all its neighbours
	Winded   // misses a turn after each aimed blow
)

// An AimShape is the pattern of cells that a monster marks at the end of a round,
// and strikes on its next turn.
type AimShape uint8

// The shapes.
const (
	NoAim     AimShape = iota // it strikes without warning, and only the band
	AimLine                   // every cell ahead within its reach, up to a wall or block
	AimLob                    // a cell from two to its reach away, over anything, and the four beside that
	AimCharge                 // it runs down a line, and strikes the first that it meets
	AimAround                 // every cell round it, corners included
)

// A Turn is so many quarter turns clockwise from the way that somebody faces.
type Turn uint8

const (
	ahead Turn = iota
	right
	back
	left
)

// A FoeRow is a monster's entry in the catalogue, and all that the fight engine knows of it.
type FoeRow struct {
	Name          string // in files; its sprites go by it too
	Mark          byte   // in drawings of a fight as text
	Label, Text   string // its trait, in a word and in a sentence
	Width, Height int
	HP, Damage    int
	Reach         int // in cells, from its edge
	Traits        FoeTraits
	Aim           AimShape
	// Turns breaks ties between walks, and between victims. With none, and not
	// Homing, the order is north, east, south, west.
	Turns []Turn
	// Calls is a boss's own wave, which comes every so many rounds while it lives.
	Calls *Call
}

// A Call is a boss's wave. Its script's forward is from the boss toward the band.
type Call struct {
	Every  int
	Roster []Foe
	Script string
}

var foes = [NumFoes]FoeRow{
	FoeBug: {Name: "bug", Mark: '1', Width: 1, Height: 1, HP: 1, Damage: 1, Reach: 1,
		Traits: Wary, Turns: []Turn{left, ahead, right, back},
		Label: "Wary", Text: "Never walks into fire, flame, a spell or a bomb."},
	FoeFireball: {Name: "fireball", Mark: '2', Width: 1, Height: 1, HP: 2, Damage: 1, Reach: 1,
		Traits: Trailing | Fireproof, Turns: []Turn{ahead, right, left, back},
		Label: "Fiery", Text: "Leaves flame where it has walked. Fire does not hurt it."},
	FoeBall: {Name: "ball", Mark: '3', Width: 1, Height: 1, HP: 2, Damage: 1, Reach: 1,
		Traits: Knocking, Turns: []Turn{ahead, back, right, left},
		Label: "Bouncy", Text: "Its blow knocks a member back a cell."},
	FoeTank: {Name: "tank", Mark: '4', Width: 1, Height: 1, HP: 2, Damage: 1, Reach: 1,
		Traits: Armoured, Turns: []Turn{ahead, right, left, back},
		Label: "Armoured", Text: "Takes no damage from a shove or bolt in front."},
	FoeGlider: {Name: "glider", Mark: '5', Width: 1, Height: 1, HP: 2, Damage: 1, Reach: 1,
		Traits: Flying, Turns: []Turn{ahead, left, right, back},
		Label: "Flying", Text: "Crosses water."},
	FoeTeeth: {Name: "teeth", Mark: '6', Width: 1, Height: 1, HP: 2, Damage: 2, Reach: 1,
		Traits: Homing,
		Label:  "Fierce", Text: "Bites for 2."},
	FoeWalker: {Name: "walker", Mark: '7', Width: 1, Height: 1, HP: 2, Damage: 1, Reach: 2,
		Turns: []Turn{ahead, right, back, left},
		Label: "Long-legged", Text: "Kicks from two cells away, in a straight line."},
	FoeBlob: {Name: "blob", Mark: '8', Width: 1, Height: 1, HP: 2, Damage: 1, Reach: 1,
		Traits: Slow | Splitting,
		Label:  "Splitting", Text: "Slow. Splits in two if it survives a shove or bolt."},
	FoeParamecium: {Name: "paramecium", Mark: '9', Width: 1, Height: 1, HP: 3, Damage: 1, Reach: 1,
		Traits: Mending, Turns: []Turn{right, ahead, left, back},
		Label: "Mending", Text: "Heals 1 after each round in which it was not hurt."},
	FoeEngine: {Name: "engine", Mark: 'E', Width: 2, Height: 1, HP: 3, Damage: 1, Reach: 1,
		Traits: Bursting, Turns: []Turn{ahead, back, left, right},
		Label: "Explosive", Text: "Bursts when beaten: 1 damage to all next to it."},
	FoeJack: {Name: "jack", Mark: 'J', Width: 1, Height: 2, HP: 3, Damage: 1, Reach: 4,
		Traits: Hauling, Turns: []Turn{ahead, left, right, back},
		Label: "Grabbing", Text: "Hauls in a member up to four cells away, in a straight line."},
	FoeBear: {Name: "bear", Mark: 'B', Width: 2, Height: 2, HP: 5, Damage: 1, Reach: 1,
		Traits: Sweeping, Turns: []Turn{ahead, right, left, back},
		Label: "Sweeping", Text: "Strikes every member next to it at once."},
	FoeSoldier: {Name: "soldier", Mark: 'S', Width: 1, Height: 1, HP: 2, Damage: 1, Reach: 5,
		Aim: AimLine, Turns: []Turn{ahead, right, left, back},
		Label: "Marksman", Text: "Aims down a line of five cells, then hits everybody on it."},
	FoeCannon: {Name: "cannon", Mark: 'K', Width: 1, Height: 1, HP: 2, Damage: 1, Reach: 6,
		Aim: AimLob, Turns: []Turn{ahead, left, right, back},
		Label: "Lobbing", Text: "Aims over anything at a far cell and the four beside it. Sets off bombs."},
	FoeHorse: {Name: "horse", Mark: 'H', Width: 1, Height: 1, HP: 3, Damage: 2, Reach: 5,
		Aim: AimCharge, Traits: Knocking, Turns: []Turn{ahead, right, left, back},
		Label: "Charging", Text: "Aims, then charges blindly: 2 damage and a push to the first in its way."},
	FoeTop: {Name: "top", Mark: 'T', Width: 1, Height: 1, HP: 3, Damage: 1, Reach: 1,
		Aim: AimAround, Turns: []Turn{right, ahead, left, back},
		Label: "Whirling", Text: "Winds up, then hits everybody on the eight cells round it."},
	FoeNutcracker: {Name: "nutcracker", Mark: 'N', Width: 1, Height: 2, HP: 7, Damage: 2, Reach: 7,
		Aim: AimLine, Traits: Winded, Turns: []Turn{ahead, right, left, back},
		Calls: &Call{Every: 3, Roster: []Foe{FoeSoldier}, Script: behindTheBand},
		Label: "Commanding", Text: "Aims down long lines, for 2, then rests. Every third round, posts a soldier behind the band."},
	FoeDragon: {Name: "dragon", Mark: 'W', Width: 2, Height: 2, HP: 8, Damage: 1, Reach: 3,
		Aim: AimLine, Traits: Scorching | Fireproof | Winded, Turns: []Turn{ahead, left, right, back},
		Calls: &Call{Every: 4, Roster: []Foe{FoeFireball, FoeFireball}, Script: onBothFlanks},
		Label: "Fire-breathing", Text: "Aims, sets six cells alight, then rests. Every fourth round, hatches fireballs on the band's flanks."},
}

const behindTheBand = `// As far beyond the band as there is a clear shot at the leader, from two to four cells.
$VAR gap;
gap = 0;
$WHILE (gap <# 4) {
    $IF ($MonsterPlacement("o" + (gap +# 1) + "F?") == "w") { $BREAK; }
    gap = gap +# 1;
}
$IF (gap >=# 2) { $MonsterPlacement("o" + gap + "FP"); }
$MonsterPlacement("o3RP" + "o3LP" + "o2FV9E" + "oV9E");
`

const onBothFlanks = `// Beyond each end of the band, however it has spread out, and clear of its spells.
$IF ($MonsterPlacement("op3L?") == "n") { $MonsterPlacement("P"); }
$IF ($MonsterPlacement("os3R?") == "n") { $MonsterPlacement("P"); }
$MonsterPlacement("op2LP" + "os2RP" + "ow2FV9E" + "oV9E");
`

// Row gives the monster's entry in the catalogue, which the caller must not change.
func (f Foe) Row() *FoeRow { return &foes[f] }

// Kind gives the puzzle monster that the foe is, if it is one of the classic nine.
func (f Foe) Kind() (Kind, bool) { return Bug + Kind(f), f <= FoeParamecium }

// Size gives the foe's footprint in cells.
func (f Foe) Size() (width, height int) { return foes[f].Width, foes[f].Height }

func (f Foe) String() string { return foes[f].Name }
