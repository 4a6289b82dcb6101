package combat

import "marchingorder/internal/world"

// A trait is what sets one kind of monster apart. Members have none.
type trait uint8

const (
	wary trait = iota + 1
	fiery
	knocking
	armoured
	gliding
	biting
	reaching
	splitting
	mending
	bursting
	hauling
	sweeping
)

// How far the two traits that act at a distance reach, in cells.
const (
	walkerReach = 2
	haulReach   = 4
)

// Quarter turns clockwise from the way that a monster faces.
const (
	ahead = iota
	right
	back
	left
)

type foeRule struct {
	hp    int8
	trait trait
	// turns breaks ties between walks, and between victims. Teeth and blobs,
	// whose classic choice does not depend on their facing, have none.
	turns [4]uint8
	label string
	text  string
}

var foeRules = [world.NumFoes]foeRule{
	world.FoeBug: {hp: 1, trait: wary, turns: [4]uint8{left, ahead, right, back},
		label: "Wary", text: "Never walks into fire, flame or a spell."},
	world.FoeFireball: {hp: 2, trait: fiery, turns: [4]uint8{ahead, right, left, back},
		label: "Fiery", text: "Leaves flame where it has walked. Fire does not hurt it."},
	world.FoeBall: {hp: 2, trait: knocking, turns: [4]uint8{ahead, back, right, left},
		label: "Bouncy", text: "Its blow knocks a member back a cell."},
	world.FoeTank: {hp: 2, trait: armoured, turns: [4]uint8{ahead, right, left, back},
		label: "Armoured", text: "Takes no damage from a shove or bolt in front."},
	world.FoeGlider: {hp: 2, trait: gliding, turns: [4]uint8{ahead, left, right, back},
		label: "Flying", text: "Crosses water."},
	world.FoeTeeth: {hp: 2, trait: biting,
		label: "Fierce", text: "Bites for 2."},
	world.FoeWalker: {hp: 2, trait: reaching, turns: [4]uint8{ahead, right, back, left},
		label: "Long-legged", text: "Kicks from two cells away, in a straight line."},
	world.FoeBlob: {hp: 2, trait: splitting,
		label: "Splitting", text: "Slow. Splits in two if it survives a shove or bolt."},
	world.FoeParamecium: {hp: 3, trait: mending, turns: [4]uint8{right, ahead, left, back},
		label: "Mending", text: "Heals 1 after each round in which it was not hurt."},
	world.FoeEngine: {hp: 3, trait: bursting, turns: [4]uint8{ahead, back, left, right},
		label: "Explosive", text: "Bursts when beaten: 1 damage to all next to it."},
	world.FoeJack: {hp: 3, trait: hauling, turns: [4]uint8{ahead, left, right, back},
		label: "Grabbing", text: "Hauls in a member up to four cells away, in a straight line."},
	world.FoeBear: {hp: 5, trait: sweeping, turns: [4]uint8{ahead, right, left, back},
		label: "Sweeping", text: "Strikes every member next to it at once."},
}

// FoeHP gives the hit points that a monster starts with.
func FoeHP(foe world.Foe) int { return foe.Row().HP }

// Trait names and explains what sets a kind of monster apart.
func Trait(foe world.Foe) (name, text string) { return foe.Row().Label, foe.Row().Text }

// Skill names and explains a member's skill.
func Skill(member world.Member) (name, text string) {
	skill := member.Row().First.Row()
	return skill.Title, skill.Text
}

// OrderOfPlay explains how a ruleset walks the list in a fight.
func OrderOfPlay(rules world.Ruleset) string {
	switch rules {
	case world.MS:
		return "The band goes first, then the monsters as planted. Each move ends before the next begins."
	case world.Steam:
		return "The list is walked backward. Each strikes or claims a cell in turn; then all move together."
	}
	return "The leader goes last. Each strikes or claims a cell in turn; then all move together."
}
