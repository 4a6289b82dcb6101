package world

import "time"

// Traits are what differs between rulesets, as far as code outside the engines
// needs to know. Such code asks for a trait, and not for a ruleset by name.
type Traits struct {
	// Sequel has the second game's tiles, tools, large maps and several players,
	// and keeps its replays in C2M files. The others keep theirs in TWS files.
	Sequel bool
	// Pictures shows and plays the DAT codes that are only pictures (MS 2.1).
	Pictures bool
	// WallsGiveWay says that a glitch can take the player through a wall (Lynx 18.7, 18.9).
	WallsGiveWay bool

	WrittenList   bool // the list is the level's own, and not the map in reading order
	ListForward   bool // it is walked from front to back
	PlayerOffList bool // the player is not on it
	PlayerSwapped bool // the player changes places with its first entry (Lynx 4.2)
	SlipList      bool // sliders take their turns from a second list (MS 3.6)

	// InstantMoves says that a move is over as it starts. Nothing is then ever
	// between cells, claims one, or lingers as a splash or a blast.
	InstantMoves bool

	Clicks    bool // a click on a cell walks there (MS 10.3)
	Diagonals bool // two directions can be held at once
	// HeldControls says that controls stay down until released, where the
	// classic rules use a command up.
	HeldControls bool
	// TicksPerDecision is how often controls are read: on the last tick of so many (Steam 12.1).
	TicksPerDecision int

	Steppings int // how many values of Setup.Stepping play differently; 0 if it is not read
	// RandomForceTurns says that random force floors take the directions in turn,
	// starting from Setup.RandomForce.
	RandomForceTurns bool
	// RandomForceLags says that Setup.RandomForce is the direction before the
	// first, and so what the last attempt left behind (Lynx 14.3).
	RandomForceLags bool

	// Corrections counts the releases that have changed how the rules play. A win
	// from before the latest may no longer replay.
	Corrections int
}

// A rulesetRow is all that is known of a ruleset outside its engine.
type rulesetRow struct {
	name, title    string
	main           Ruleset
	ticksPerSecond int
	second         time.Duration
	traits         Traits
}

var rulesets = [...]rulesetRow{
	AnyRules: {ticksPerSecond: 20, second: time.Second},
	MS: {
		name: "ms", title: "MS", main: MS, ticksPerSecond: 20, second: 1100 * time.Millisecond,
		traits: Traits{
			Pictures:    true,
			WrittenList: true, ListForward: true, PlayerOffList: true, SlipList: true,
			InstantMoves: true, Clicks: true, TicksPerDecision: 1,
			Steppings: 2, RandomForceLags: true,
		},
	},
	Lynx: {
		name: "lynx", title: "Lynx", main: Lynx, ticksPerSecond: 20, second: time.Second,
		traits: Traits{
			PlayerSwapped: true, Diagonals: true, TicksPerDecision: 1,
			Steppings: 8, RandomForceTurns: true, RandomForceLags: true,
		},
	},
	LynxOriginal: {
		name: "lynx-original", title: "Original Lynx", main: Lynx, ticksPerSecond: 20, second: time.Second,
		traits: Traits{
			WallsGiveWay:  true,
			PlayerSwapped: true, Diagonals: true, TicksPerDecision: 1,
			Steppings: 8, RandomForceTurns: true, RandomForceLags: true,
		},
	},
	Steam: {
		name: "steam", title: "Steam", main: Steam, ticksPerSecond: 60, second: time.Second,
		traits: Traits{
			Sequel:    true,
			Diagonals: true, HeldControls: true, TicksPerDecision: 3,
			RandomForceTurns: true,
			Corrections:      1,
		},
	},
}

// Traits gives what sets the ruleset apart.
func (r Ruleset) Traits() Traits { return rulesets[r].traits }
