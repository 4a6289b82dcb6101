package combat

import (
	"fmt"
	"slices"

	"marchingorder/internal/world"
)

// Marks for a drawing in text, besides those of the grounds and the monsters.
const (
	memberMarks = "LAMGC"
	blockMark   = 'O'
	boxMark     = 'V'
	spellMark   = '*'
	flameMark   = '+'
	aimMark     = '!'
	targetMark  = 'X'
	forceMarks  = "%^>v<" // by direction
)

// Rows draws the part of the field that is in play, as text.
func (p *Picture) Rows() []string {
	first, last := p.Field.Bounds()
	var rows []string
	for y := first.Y; y <= last.Y; y++ {
		var row []byte
		for x := first.X; x <= last.X; x++ {
			row = append(row, p.mark(world.Pos{X: x, Y: y}))
		}
		rows = append(rows, string(row))
	}
	return rows
}

func (p *Picture) mark(pos world.Pos) byte {
	a, occupied := p.At(pos)
	switch ground := p.Ground(pos); {
	case occupied:
		return a.mark()
	case p.Spells[pos] > 0:
		return spellMark
	case p.Flames[pos] > 0:
		return flameMark
	case slices.Contains(p.Targets, pos):
		return targetMark
	case ground == Floor && p.Marked(pos):
		return aimMark
	case ground == Force:
		c, _ := p.Field.cell(pos)
		return forceMarks[p.Field.tile[c].Dir]
	default:
		return groundRules[ground].mark
	}
}

// Marked reports whether any monster has taken aim at pos.
func (p *Picture) Marked(pos world.Pos) bool {
	return slices.ContainsFunc(p.Fighters, func(a Fighter) bool { return slices.Contains(p.Aims[a.ID], pos) })
}

func (a Fighter) mark() byte {
	switch {
	case a.IsMember:
		return memberMarks[a.Member]
	case a.IsBlock:
		return blockMark
	case a.IsBox:
		return boxMark
	}
	return a.Foe.Row().Mark
}

// Problems puts into words what a designer would want to know of a planting.
func (p Planting) Problems() []string {
	var problems []string
	say := func(format string, args ...any) {
		problems = append(problems, fmt.Sprintf("wave %d: ", p.Wave+1)+fmt.Sprintf(format, args...))
	}
	for _, err := range p.Errors {
		say("%v", err)
	}
	if p.Planted == 0 {
		say("nobody is planted")
	} else if p.Used != p.Asked {
		say("there is no room at %v, so the turtle closes in to %v", p.Asked, p.Used)
	}
	if len(p.Unplaced) > 0 {
		say("dropped for want of room: %v", Roll{p.Unplaced})
	}
	if len(p.WalledOff) > 0 {
		say("dropped, being out of the party's reach: %v", Roll{p.WalledOff})
	}
	return problems
}

// Rehearse plants every wave in turn around the party as it forms up, each on an
// empty field, and so finds what is wrong with an encounter without fighting it.
// It also gives the members who find no room and sit the fight out.
func Rehearse(setup Setup) (plantings []Planting, sittingOut []world.Member) {
	mustered := muster(setup)
	var timeline Timeline
	for n := range mustered.waves {
		f := mustered.Clone()
		f.nextWave = n
		f.record(&timeline)
		f.plantWave()
		plantings = append(plantings, timeline.Plantings...)
	}
	for id := range mustered.party {
		if a := mustered.Fighter(id); a.SitsOut {
			sittingOut = append(sittingOut, a.Member)
		}
	}
	return plantings, sittingOut
}
