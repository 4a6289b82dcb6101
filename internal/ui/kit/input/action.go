// Package input turns keys, gamepad buttons, the mouse and fingers into actions
// and one pointer. Screens ask about actions; the tables here say what gives them.
package input

// An Action is something that the player can ask for. Its number is never
// stored; its name is.
type Action uint8

// The actions. A new one needs a line here and a row in the table below.
const (
	None Action = iota

	Up
	Down
	Left
	Right
	Confirm
	Back
	FocusNext
	FocusPrevious
	PageUp
	PageDown
	First
	Last
	NextTab
	PreviousTab
	Remove
	Open
	Parent
	Fullscreen

	North
	West
	South
	East
	Wait
	Drop
	Cycle
	Switch
	Pause
	Restart

	Rewind
	Undo
	Redo
	TickBack
	TickForward
	MoveBack
	MoveForward
	Slower
	Faster
	FastForward
	TurnBased

	NextLevel
	PreviousLevel
	Levels
	Password
	Rules
	Stepping
	RandomForce
	Inspector
	LookAround
	Compare
	Workbench
	Solution
	Replays
	ShowWay
	Tiles
	Ambush
	Settings

	March
	Aim
	NextMember
	TakeBack
	Advise
	Guide
	NextTurn
	PreviousTurn
	Follow
	LineUp

	Swap
	SecondNorth
	SecondWest
	SecondSouth
	SecondEast
	SecondDrop
	SecondCycle
	SecondSwitch

	TakeOver
	CompareReplay
	ExportReplay
	NextParting
	FollowWin

	NorthEast
	SouthEast
	SouthWest
	NorthWest
	Combine
	HalfWait
	TickWait
	ClickCell
	Erase
	EraseNext
	CursorBack
	CursorOn
	CursorUp
	CursorDown
	PlayRoute
	ToTrouble
	CopyNotated
	Branch
	NextVariation
	PreviousVariation
	Variations
	SaveState
	States
	Setup
	FindSeeds
	Shorten
	WorkbenchMenu

	EditUndo
	EditRedo
	Pencil
	LineTool
	BoxTool
	FillTool
	Eraser
	Picker
	Rotator
	Selector
	Connector
	Hand
	WireTool
	TrackTool
	NextTool
	PreviousTool
	TurnBrush
	FlipArea
	StackTiles
	ToolOption
	SelectAll
	Copy
	Cut
	Paste
	ZoomIn
	ZoomOut
	ZoomFit
	OtherSide
	EditPack
	SaveAs
	Share
	CheckLevel
	TryAgain
	TryHere
	TryMS
	TryLynx
	TrySteam
	TryOriginal

	Edit
	EndTrial

	NumActions
)

// A Group is a set of actions that are live at the same time, so that no two of
// them may share a key.
type Group uint8

// The groups. Players can remap the keys of InPlay, InFights and InSplit.
const (
	InMenus Group = iota
	InPlay
	InFights
	InSplit // on a split screen, where InPlay has whatever keys these leave it
	InReplays
	InWorkbench
	InEditor
)

type actionRow struct {
	name, title string
	group       Group
	keys        string // the default chords, with spaces between; prompts show the first
	pad         Buttons
}

var actions = [NumActions]actionRow{
	Up:            {"up", "Up", InMenus, "ArrowUp W Numpad8", PadUp},
	Down:          {"down", "Down", InMenus, "ArrowDown S Numpad2", PadDown},
	Left:          {"left", "Left", InMenus, "ArrowLeft A Numpad4", PadLeft},
	Right:         {"right", "Right", InMenus, "ArrowRight D Numpad6", PadRight},
	Confirm:       {"confirm", "Choose", InMenus, "Enter Space NumpadEnter", PadA},
	Back:          {"back", "Back", InMenus, "Escape", PadB},
	FocusNext:     {"focus-next", "Next control", InMenus, "Tab", 0},
	FocusPrevious: {"focus-previous", "Previous control", InMenus, "Shift+Tab", 0},
	PageUp:        {"page-up", "Page up", InMenus, "PageUp", PadLT},
	PageDown:      {"page-down", "Page down", InMenus, "PageDown", PadRT},
	First:         {"first", "First", InMenus, "Home", 0},
	Last:          {"last", "Last", InMenus, "End", 0},
	NextTab:       {"next-tab", "Next tab", InMenus, "E", PadRB},
	PreviousTab:   {"previous-tab", "Previous tab", InMenus, "Q", PadLB},
	Remove:        {"remove", "Remove", InMenus, "Delete", PadX},
	Open:          {"open", "Open a file", InMenus, "O Ctrl+O", PadY},
	Parent:        {"parent", "Up a folder", InMenus, "Backspace", PadX},
	Fullscreen:    {"fullscreen", "Full screen", InMenus, "F11 Alt+Enter", 0},

	North:   {"north", "Go north", InPlay, "ArrowUp W Numpad8", PadUp},
	West:    {"west", "Go west", InPlay, "ArrowLeft A Numpad4", PadLeft},
	South:   {"south", "Go south", InPlay, "ArrowDown S Numpad2", PadDown},
	East:    {"east", "Go east", InPlay, "ArrowRight D Numpad6", PadRight},
	Wait:    {"wait", "Start, or wait a turn", InPlay, "Space Numpad5", PadA},
	Drop:    {"drop", "Drop a tool", InPlay, "Q", PadX},
	Cycle:   {"cycle", "Cycle tools", InPlay, "E", PadY},
	Switch:  {"switch", "Switch player", InPlay, "C", PadB},
	Pause:   {"pause", "Pause", InPlay, "Escape P", PadStart},
	Restart: {"restart", "Restart", InPlay, "R", PadSelect},

	Rewind:      {"rewind", "Rewind", InPlay, "Z", PadLT},
	Undo:        {"undo", "Undo a move", InPlay, "U Ctrl+Z", PadLB},
	Redo:        {"redo", "Redo a move", InPlay, "Y Ctrl+Y", PadRB},
	TickBack:    {"tick-back", "Step a tick back", InPlay, "Comma", PadLookLeft},
	TickForward: {"tick-forward", "Step a tick forward", InPlay, "Period", PadLookRight},
	MoveBack:    {"move-back", "Step a move back", InPlay, "Shift+Comma", 0},
	MoveForward: {"move-forward", "Step a move forward", InPlay, "Shift+Period", 0},
	Slower:      {"slower", "Slower", InPlay, "Minus", PadLookDown},
	Faster:      {"faster", "Faster", InPlay, "Equal", PadLookUp},
	FastForward: {"fast-forward", "Fast forward", InPlay, "X", PadRT},
	TurnBased:   {"turn-based", "Turn-based mode", InPlay, "T", PadL3},

	NextLevel:     {"next-level", "Next level", InPlay, "N", 0},
	PreviousLevel: {"previous-level", "Previous level", InPlay, "B", 0},
	Levels:        {"levels", "Level select", InPlay, "L", 0},
	Password:      {"password", "Enter a password", InPlay, "G", 0},
	Rules:         {"rules", "Ruleset menu", InPlay, "M", 0},
	Stepping:      {"stepping", "Odd or even step", InPlay, "O", 0},
	RandomForce:   {"random-force", "First random force floor", InPlay, "F", 0},
	Inspector:     {"inspector", "Inspector", InPlay, "I", PadR3},
	LookAround:    {"look-around", "Look around in the inspector", InPlay, "J", 0},
	Compare:       {"compare", "Compare rulesets", InPlay, "Shift+M", 0},
	Workbench:     {"workbench", "Workbench", InPlay, "Shift+T", 0},
	Replays:       {"replays", "Replays", InPlay, "Shift+V", 0},
	Solution:      {"solution", "Watch the solution", InPlay, "V", 0},
	Tiles:         {"tiles", "Guide to the tiles", InPlay, "F1", 0},
	Ambush:        {"ambush", "Ambush mode", InMenus, "B", 0},
	ShowWay:       {"show-way", "Show me a way", InPlay, "H", 0},
	Settings:      {"settings", "Settings", InPlay, "K", 0},

	March:      {"march", "Play the round", InFights, "Enter NumpadEnter", 0},
	Aim:        {"aim", "Aim the skill", InFights, "Q", PadX},
	NextMember: {"next-member", "Next member", InFights, "Tab E", PadY},
	TakeBack:   {"take-back", "Take an order back", InFights, "Backspace", PadB},
	Advise:     {"advise", "Hint", InFights, "H", PadL3},
	Guide:      {"guide", "How fights work", InFights, "Slash", PadLookUp},

	NextTurn:     {"next-turn", "Preview the next turn", InFights, "BracketRight", PadLookRight},
	PreviousTurn: {"previous-turn", "Preview the turn before", InFights, "BracketLeft", PadLookLeft},
	Follow:       {"follow", "Follow the next fighter", InFights, "Backslash", PadLookDown},
	LineUp:       {"line-up", "Choose the marching order and skills", InFights, "C", PadRB},

	Swap:         {"swap", "Swap players", InSplit, "Tab", PadR3},
	SecondNorth:  {"second-north", "Second: north", InSplit, "ArrowUp Numpad8", PadUp},
	SecondWest:   {"second-west", "Second: west", InSplit, "ArrowLeft Numpad4", PadLeft},
	SecondSouth:  {"second-south", "Second: south", InSplit, "ArrowDown Numpad2", PadDown},
	SecondEast:   {"second-east", "Second: east", InSplit, "ArrowRight Numpad6", PadRight},
	SecondDrop:   {"second-drop", "Second: drop", InSplit, "Semicolon Numpad7", PadX},
	SecondCycle:  {"second-cycle", "Second: cycle", InSplit, "Quote Numpad9", PadY},
	SecondSwitch: {"second-switch", "Second: switch", InSplit, "Slash Numpad3", PadB},

	TakeOver:      {"take-over", "Take over from here", InReplays, "T", PadY},
	CompareReplay: {"compare-replay", "Compare rulesets", InReplays, "C", PadX},
	ExportReplay:  {"export-replay", "Export or film", InReplays, "Ctrl+E", 0},
	FollowWin:     {"follow-win", "Follow under another ruleset", InReplays, "F", PadL3},
	NextParting:   {"next-parting", "Go to the next parting", InReplays, "Enter", PadR3},

	NorthEast:         {"north-east", "Go north-east", InWorkbench, "Numpad9", 0},
	SouthEast:         {"south-east", "Go south-east", InWorkbench, "Numpad3", 0},
	SouthWest:         {"south-west", "Go south-west", InWorkbench, "Numpad1", 0},
	NorthWest:         {"north-west", "Go north-west", InWorkbench, "Numpad7", 0},
	Combine:           {"combine", "Hold the next key", InWorkbench, "G", PadL3},
	HalfWait:          {"half-wait", "Wait half a move", InWorkbench, "H", 0},
	TickWait:          {"tick-wait", "Wait a tick", InWorkbench, "T", 0},
	ClickCell:         {"click-cell", "Click the cell", InWorkbench, "V", 0},
	Erase:             {"erase", "Erase the move before", InWorkbench, "Backspace", PadSelect},
	EraseNext:         {"erase-next", "Erase the next move", InWorkbench, "Delete", 0},
	CursorBack:        {"cursor-back", "Cursor back", InWorkbench, "Ctrl+ArrowLeft", 0},
	CursorOn:          {"cursor-on", "Cursor on", InWorkbench, "Ctrl+ArrowRight", 0},
	CursorUp:          {"cursor-up", "Cursor up", InWorkbench, "Ctrl+ArrowUp", 0},
	CursorDown:        {"cursor-down", "Cursor down", InWorkbench, "Ctrl+ArrowDown", 0},
	PlayRoute:         {"play-route", "Play from the cursor", InWorkbench, "Enter NumpadEnter", 0},
	ToTrouble:         {"to-trouble", "Go to the trouble", InWorkbench, "F", 0},
	CopyNotated:       {"copy-notated", "Copy for SuperCC", InWorkbench, "Ctrl+B", 0},
	Branch:            {"branch", "New variation", InWorkbench, "B", 0},
	NextVariation:     {"next-variation", "Next variation", InWorkbench, "N", 0},
	PreviousVariation: {"previous-variation", "Previous variation", InWorkbench, "Shift+N", 0},
	Variations:        {"variations", "Variations", InWorkbench, "L", 0},
	SaveState:         {"save-state", "Save a state", InWorkbench, "K", 0},
	States:            {"states", "Save states", InWorkbench, "Shift+K", 0},
	Setup:             {"setup", "Seed and setup", InWorkbench, "O", 0},
	FindSeeds:         {"find-seeds", "Find winning seeds", InWorkbench, "Shift+O", 0},
	Shorten:           {"shorten", "Shorten", InWorkbench, "Shift+F", 0},
	WorkbenchMenu:     {"workbench-menu", "Menu", InWorkbench, "M", PadStart},

	EditUndo:     {"edit-undo", "Undo", InEditor, "Ctrl+Z U", PadLT},
	EditRedo:     {"edit-redo", "Redo", InEditor, "Ctrl+Y Ctrl+Shift+Z Y", PadRT},
	Pencil:       {"pencil", "Pencil", InEditor, "Digit1", 0},
	LineTool:     {"line-tool", "Line", InEditor, "Digit2", 0},
	BoxTool:      {"box-tool", "Box", InEditor, "Digit3", 0},
	FillTool:     {"fill-tool", "Fill", InEditor, "Digit4", 0},
	Eraser:       {"eraser", "Eraser", InEditor, "Digit5", 0},
	Picker:       {"picker", "Pick", InEditor, "Digit6", 0},
	Rotator:      {"rotator", "Rotate", InEditor, "Digit7", 0},
	Selector:     {"selector", "Select", InEditor, "Digit8", 0},
	Connector:    {"connector", "Connect", InEditor, "Digit9", 0},
	Hand:         {"hand", "Pan", InEditor, "Digit0", 0},
	WireTool:     {"wire-tool", "Wire", InEditor, "I", 0},
	TrackTool:    {"track-tool", "Track", InEditor, "T", 0},
	NextTool:     {"next-tool", "Next tool", InEditor, "BracketRight", PadLookRight},
	PreviousTool: {"previous-tool", "Previous tool", InEditor, "BracketLeft", PadLookLeft},
	TurnBrush:    {"turn-brush", "Turn", InEditor, "R", PadR3},
	FlipArea:     {"flip-area", "Flip", InEditor, "F", 0},
	StackTiles:   {"stack-tiles", "Stack", InEditor, "B", 0},
	ToolOption:   {"tool-option", "The tool's option", InEditor, "G", PadL3},
	SelectAll:    {"select-all", "Select all", InEditor, "Ctrl+A", 0},
	Copy:         {"copy", "Copy", InEditor, "Ctrl+C", 0},
	Cut:          {"cut", "Cut", InEditor, "Ctrl+X", 0},
	Paste:        {"paste", "Paste", InEditor, "Ctrl+V", 0},
	ZoomIn:       {"zoom-in", "Zoom in", InEditor, "Equal NumpadAdd", PadLookUp},
	ZoomOut:      {"zoom-out", "Zoom out", InEditor, "Minus NumpadSubtract", PadLookDown},
	ZoomFit:      {"zoom-fit", "Show the whole map", InEditor, "Z", 0},
	OtherSide:    {"other-side", "Map or panel", InEditor, "Backquote", PadY},
	EditPack:     {"edit-pack", "Levels", InEditor, "L", PadSelect},
	SaveAs:       {"save-as", "Save", InEditor, "Ctrl+S", 0},
	Share:        {"share", "Share", InEditor, "H", 0},
	CheckLevel:   {"check-level", "Check", InEditor, "K", 0},
	TryAgain:     {"try-again", "Play", InEditor, "P", PadStart},
	TryHere:      {"try-here", "Play from the cursor", InEditor, "Shift+P", 0},
	TryMS:        {"try-ms", "Play under MS", InEditor, "F6", 0},
	TryLynx:      {"try-lynx", "Play under Lynx", InEditor, "F7", 0},
	TrySteam:     {"try-steam", "Play under Steam", InEditor, "F8", 0},
	TryOriginal:  {"try-original", "Play under Original Lynx", InEditor, "F9", 0},

	Edit:     {"edit", "Editor", InMenus, "F2", 0},
	EndTrial: {"end-trial", "Back to the editor", InMenus, "F6 F7 F8 F9", 0},
}

// tileWorldKeys is where Tile World's habits differ from the defaults.
var tileWorldKeys = map[Action]string{
	Pause:         "Backspace Escape",
	Restart:       "Ctrl+R",
	NextLevel:     "N Ctrl+N",
	PreviousLevel: "P Ctrl+P",
	Solution:      "Tab",
}

// String gives the name that settings are saved under.
func (a Action) String() string { return actions[a].name }

// Title gives the name shown to players.
func (a Action) Title() string { return actions[a].title }

// Actions lists the group's actions, in the order of the table.
func (g Group) Actions() []Action {
	var list []Action
	for a := None + 1; a < NumActions; a++ {
		if actions[a].group == g {
			list = append(list, a)
		}
	}
	return list
}
