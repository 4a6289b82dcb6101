package ms

import (
	"fmt"
	"slices"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// MaxListed is the most entries that a level's monster list may start with (4.2).
const MaxListed = 128

// A layout is what never changes in a game. Its copies share it.
type layout struct {
	level     *world.ClassicLevel
	limit     int // in ticks; 0 is untimed
	calmUntil int // the first tick on which the clock has anything to say
	stepping  int

	traps, cloners wirings // the first of each button, by button
	allTraps       wirings // by target
	links          []world.Link

	// No tile ever moves to another square, so these are all the places where a
	// search of the map can find one. They are in reading order.
	teleports, toggleWalls, buttons []classic.Square

	anyRester bool // there is a teeth or a blob
}

// New sets a level up for play (4), or says why MS cannot play it.
func New(level *world.Level, setup world.Setup) (*Game, error) {
	l, err := level.Classic()
	if err != nil {
		return nil, err
	}
	if len(l.Monsters) > MaxListed {
		return nil, fmt.Errorf("starts with %d monsters on its list, and the most is %d", len(l.Monsters), MaxListed)
	}
	g := new(Game)
	g.layout = &layout{
		level:    l,
		limit:    l.Seconds * ticksPerSecond,
		stepping: int(setup.Stepping),
		traps:    wiringsOf(l.Traps).firstOfEachButton(),
		allTraps: wiringsOf(l.Traps).byTarget(),
		cloners:  wiringsOf(l.Cloners).firstOfEachButton(),
	}
	g.calmUntil = world.MaxSteps
	if g.limit > 0 {
		g.calmUntil = min(g.limit-timeLowTicks, world.MaxSteps)
	}
	g.links = g.cloners.appendLinks(g.allTraps.appendLinks(nil))
	g.random = world.NewRandom(setup.Seed)
	g.chip.ChipsNeeded = int16(l.Chips)
	g.layTiles()
	g.listMonsters()
	g.placeChip()
	g.openStartingTraps()
	return g, nil
}

// layTiles fills the map (4.1).
func (g *Game) layTiles() {
	level, squares := g.level, g.board.squares()
	for pos := range squares {
		upper, lower := loadedCodes[level.Upper[pos]], loadedCodes[level.Lower[pos]]
		if squares[pos] = stack(upper, lower); isSought[upper] || isSought[lower] {
			g.survey(classic.Square(pos))
		}
	}
}

// survey marks a square's lower tile if it is inert (4.1), and notes what the rules will look for.
func (g *Game) survey(pos classic.Square) {
	s := g.at(pos)
	switch s.lowerCode() {
	case teleport, toggleClosed, toggleOpen:
		if !s.upperCode().is(monsterTiles) && s.upperCode().kind() != world.Swimmer {
			s.markLower(inert)
		}
	}
	g.note(pos, s.upperCode())
	g.note(pos, s.lowerCode())
}

// isSought marks the tiles that note takes an interest in.
var isSought = func() (table [256]bool) {
	for c := range void {
		table[c] = c == teleport || c == toggleClosed || c == toggleOpen || c.is(buttons) || rests(c.kind())
	}
	return table
}()

// note records a tile that the rules will look for.
func (l *layout) note(pos classic.Square, c code) {
	var places *[]classic.Square
	switch {
	case c == teleport:
		places = &l.teleports
	case c == toggleClosed, c == toggleOpen:
		places = &l.toggleWalls
	case c.is(buttons):
		places = &l.buttons
	default:
		l.anyRester = l.anyRester || rests(c.kind())
		return
	}
	if n := len(*places); n == 0 || (*places)[n-1] != pos {
		*places = append(*places, pos)
	}
}

// listMonsters makes the monster list from the level's own (4.2).
func (g *Game) listMonsters() {
	g.monsters = slices.Grow(g.monsters, len(g.level.Monsters))
	for _, p := range g.level.Monsters {
		pos := classic.SquareAt(p)
		if s := g.at(pos); pos.OnMap() && s.upperCode().is(chipTiles|monsterTiles) && s.lowerCode() != cloneMachine {
			g.addMonster(monsterFrom(s.upperCode(), pos))
		}
	}
}

// placeChip puts Chip at his start, without painting him.
func (g *Game) placeChip() {
	pos, facing := g.chipsStart()
	g.chip.creature = creature{pos: pos, code: walkingChip, kind: world.Player, class: chipClass, facing: facing}
}

// chipsStart is 4.3.
func (g *Game) chipsStart() (classic.Square, world.Dir) {
	var named [classic.NumSquares]bool
	for _, p := range g.level.Monsters {
		if pos := classic.SquareAt(p); pos.OnMap() {
			named[pos] = true
		}
	}
	for pos, s := range slices.Backward(g.board.squares()[:]) {
		if s.upperCode().northward() == walkingChip && !named[pos] {
			return classic.Square(pos), s.upperCode().dir()
		}
	}
	for n := len(g.monsters) - 1; n >= 0; n-- {
		pos := g.monsters[n].pos
		if lower := g.at(pos).lower(); lower.kind() == world.Player {
			return pos, lower.dir()
		}
	}
	return 0, world.South // the Non-Existence Glitch
}

// openStartingTraps is 4.4. Freeing is the same in any order.
func (g *Game) openStartingTraps() {
	for _, w := range g.allTraps {
		if w.target == g.chip.pos || w.target.OnMap() && g.at(w.target).upperCode() == plainBlock || g.isHeld(w.button) {
			g.openTrap(w.button)
		}
	}
}
