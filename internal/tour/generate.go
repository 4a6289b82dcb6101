package tour

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A brief is what a room is generated for. All its candidates share a theme, and at first a goal.
type brief struct {
	Options
	stop, door int
	band       Band
}

// theme gives the two families that furnish the room. The doors of one stop share none.
func (b brief) theme() [2]family {
	open := slices.DeleteFunc(shuffled(b.Seed.dice(themeStream, b.stop), families), func(f family) bool { return f.fromAct > ActOf(b.stop) })
	return [2]family(open[2*b.door:])
}

// goal keeps one door of each stop a plain rout.
func (b brief) goal() world.Goal {
	others := shuffled(b.Seed.dice(themeStream), []world.Goal{world.GoalHold, world.GoalReach, world.GoalGuard})
	switch {
	case IsBoss(b.stop):
		return world.GoalCaptain
	case b.door == 0 || b.stop == 0:
		return world.GoalRout
	}
	return others[(b.stop-ActOf(b.stop))%len(others)]
}

// A room's floor is three pieces wide, with a wall round it. The way in runs up its middle from
// the south, past the band's boots and over a pop-up wall; the way out is a socket in the north wall.
const (
	floorWidth = 3 * pieceSide
	aisle      = 1 + floorWidth/2
	floorTop   = 3
)

// candidate draws the nth room for a brief, with so many more monsters than is usual.
func (b brief) candidate(n, pressure int, goal world.Goal) *world.Level {
	d, theme := b.Seed.dice(roomStream, b.stop, b.door, n), b.theme()
	rows := 3
	if b.stop < 2 {
		rows = 2
	}
	bottom := floorTop + rows*pieceSide // the south wall
	level := world.NewLevel(floorWidth+2, bottom+len(b.band.Boots)+3)
	level.Number, level.Title = b.stop+1, fmt.Sprint("The ", theme[1].adjective, " ", theme[0].noun)
	level.Party, level.Skills, level.MadeFor = b.band.Members, b.band.Skills, []world.Ruleset{b.Rules}
	level.ChipsNeeded, level.Linked = 1, true
	for i := range level.Cells {
		level.Cells[i][0].Kind = world.Wall
	}
	trigger := world.Pos{X: aisle, Y: bottom - 2 - pieceSide*d.below(rows-1)}
	furnish(level, d, theme, rows, trigger)
	b.layWays(level, bottom)

	e := world.Encounter{Name: level.Title, Triggers: []world.Pos{trigger}, Field: world.LiveField, Goal: goal, Reward: world.Reward{Chips: 1}}
	switch goal {
	case world.GoalHold:
		e.Rounds = 5 + ActOf(b.stop)
	case world.GoalReach:
		e.Targets = []world.Pos{{X: 1 + d.below(2)*(floorWidth-1), Y: floorTop}}
	case world.GoalGuard:
		e.Targets = []world.Pos{{X: aisle - 1 + d.below(3), Y: trigger.Y - 1}}
	}
	for _, p := range e.Targets {
		*level.At(p) = world.Cell{}
	}
	e.Waves = b.waves(d, pressure, goal)
	level.Encounters = []world.Encounter{e}
	dropLooseWires(level)
	return level
}

// furnish leaves bare the pieces that the band walks in through, and fills the rest.
func furnish(level *world.Level, d dice, theme [2]family, rows int, trigger world.Pos) {
	var corners []world.Pos
	legend := pieceLegend()
	for y := floorTop; y < floorTop+rows*pieceSide; y += pieceSide {
		for x := 1; x <= floorWidth; x += pieceSide {
			if corner := (world.Pos{X: x, Y: y}); x == aisle-1 && y >= trigger.Y-1 {
				fillers[0].lay(level, legend, corner, 0)
			} else {
				corners = append(corners, corner)
			}
		}
	}
	for i, corner := range shuffled(d, corners) {
		from := fillers
		if machinery := 3 + rows/3*2; i < machinery {
			from = theme[i%2].pieces
		}
		pick(d, from).lay(level, legend, corner, d.below(4))
	}
}

func (b brief) layWays(level *world.Level, bottom int) {
	put := func(y int, tile world.Tile) { *level.At(world.Pos{X: aisle, Y: y}) = world.Stack(tile) }
	put(floorTop-2, world.Tile{Kind: world.Exit})
	put(floorTop-1, world.Tile{Kind: world.Socket})
	put(floorTop, world.Tile{})
	put(bottom, world.Tile{Kind: world.PopupWall})
	for i, boots := range b.band.Boots {
		put(bottom+1+i, world.Tile{Kind: boots})
	}
	put(level.Height-2, world.Tile{Kind: world.Player, Dir: world.North})
}

// dropLooseWires takes away a button or a machine whose other end has been cleared to make way.
func dropLooseWires(level *world.Level) {
	loose := func(link world.Link) bool {
		button, target := level.At(link.Button), level.At(link.Target)
		if *button != (world.Cell{}) && *target != (world.Cell{}) {
			return false
		}
		*button, *target = world.Cell{}, world.Cell{}
		return true
	}
	level.Traps, level.Cloners = slices.DeleteFunc(level.Traps, loose), slices.DeleteFunc(level.Cloners, loose)
}

// A cast is who may be met in an act.
type cast struct {
	brawlers, marksmen []world.Foe
	boss               world.Foe
}

// BossOf gives the boss of the act that a stop is in.
func BossOf(stop int) world.Foe { return casts[ActOf(stop)].boss }

var casts = [Acts]cast{
	{
		brawlers: []world.Foe{world.FoeBug, world.FoeBall, world.FoeFireball, world.FoeGlider, world.FoeTank, world.FoeTeeth},
		marksmen: []world.Foe{world.FoeSoldier, world.FoeHorse}, boss: world.FoeBear,
	},
	{
		brawlers: []world.Foe{world.FoeBall, world.FoeFireball, world.FoeGlider, world.FoeTank, world.FoeTeeth, world.FoeWalker, world.FoeBlob, world.FoeEngine},
		marksmen: []world.Foe{world.FoeSoldier, world.FoeHorse, world.FoeCannon}, boss: world.FoeNutcracker,
	},
	{
		brawlers: []world.Foe{world.FoeBall, world.FoeGlider, world.FoeTank, world.FoeTeeth, world.FoeWalker, world.FoeParamecium, world.FoeJack, world.FoeEngine},
		marksmen: []world.Foe{world.FoeSoldier, world.FoeHorse, world.FoeCannon, world.FoeTop}, boss: world.FoeDragon,
	},
}

// usualMonsters is how many a band of two meets at each stop, a boss included.
var usualMonsters = [Stops]int{3, 4, 5, 4, 5, 2, 5, 5, 2}

// waves picks two kinds of brawler and one of marksman, so that a room has a character.
// Those that a crowd has no room for come later.
func (b brief) waves(d dice, pressure int, goal world.Goal) []world.Wave {
	c := casts[ActOf(b.stop)]
	kinds := []world.Foe{pick(d, c.brawlers), pick(d, c.marksmen), pick(d, c.brawlers)}
	total := max(usualMonsters[b.stop]+(len(b.band.Members)-1)/2+b.Grade.extraMonsters()+pressure, 1)
	first := min(total, combat.Crowd-1)
	if goal == world.GoalHold {
		total += 2
	}
	roster := make([]world.Foe, min(total, first+combat.Crowd/2))
	for i := range roster {
		roster[i] = kinds[i%len(kinds)]
	}
	if IsBoss(b.stop) {
		roster[0] = c.boss
	}
	sides := []world.Sides{world.SideNorth, world.SideNorth, world.SideEast | world.SideWest, world.SideNorth | world.SideEast, world.SideNorth | world.SideWest}
	waves := []world.Wave{{BeforeRound: 1, Troops: troops(roster[:first]), From: pick(d, sides), Script: anyScript(d)}}
	if later := roster[first:]; len(later) > 0 {
		waves = append(waves, world.Wave{BeforeRound: 3 + d.below(2), Troops: troops(later), From: pick(d, sides), Script: anyScript(d)})
	}
	return waves
}

func troops(roster []world.Foe) (all []world.Troop) {
	for _, foe := range roster {
		all = append(all, world.Troop{Foe: foe, Number: world.Dice{Plus: 1}})
	}
	return all
}

//go:embed scripts/*.gpdl
var scripts embed.FS

// anyScript gives a script's source, since a saved room must not depend on what a later library holds.
func anyScript(d dice) string {
	names, _ := fs.Glob(scripts, "scripts/*.gpdl") // the pattern is well formed
	source, _ := scripts.ReadFile(pick(d, names))  // and what it has found is there
	return string(source)
}
