package world

// An EventKind is something that happened in a tick.
type EventKind uint8

// The events. Each engine reports them when its rulebook's list of sounds says.
const (
	// CommandTaken is an input that the rules accepted, in the form that a
	// solution records (MS 10.5, Lynx 8.2). Under Steam it holds the controls
	// that were read and acted on (Steam 12.3, 22.3).
	CommandTaken EventKind = iota
	ChipTaken
	ItemTaken
	ItemDropped
	DoorOpened
	SocketOpened
	TileCleared
	WallRaised
	WallRevealed // an invisible wall was bumped
	Robbed
	Teleported
	Transformed
	Bumped
	BlockPushed
	ButtonPressed
	TrapEntered
	Splashed
	Exploded
	SteppedOnWater
	SteppedOnFire
	Gripped // a step on ice or a force floor, in the right boots
	SlidOnIce
	SlidOnForce
	PlayerSwitched
	TimeLow
	TimeUp
	Died
	Exited

	// A fight on screen reports these as it acts its rounds out.

	FightBegan
	TurtleCrawled
	MonsterPlanted
	BlowStruck
	BoltShot
	SpellCast
	BlowParried
	MemberHurt
	MonsterHurt
	FighterFell
	FightWon
	AimTaken
	MusketFired
	CannonFired
	HorseCharged
	TopWhirled
	FireBreathed
	TurnsCued
	MonsterHushed
	GustBlown
	FighterTossed
	MedalWon
	ListJoined

	NumEventKinds
)

// An Event tells sound and effects what happened. It never affects play.
type Event struct {
	Kind  EventKind
	What  Kind // the item, door, button or creature concerned
	Pos   Pos
	Input Input // for CommandTaken
}
