package fight

import (
	"fmt"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A Want is something that a win must leave on the map: the player, a block or
// a classic monster on a cell, or a tile there with none of those on it.
type Want struct {
	Pos  world.Pos
	Kind world.Kind
}

func (w Want) String() string { return fmt.Sprint(w.Pos, "=", w.Kind) }

// ParseWant reads what Want.String writes, such as "4,7=floor".
func ParseWant(text string) (Want, error) {
	var w Want
	place, name, _ := strings.Cut(text, "=")
	if _, err := fmt.Sscanf(place, "%d,%d", &w.Pos.X, &w.Pos.Y); err != nil {
		return w, fmt.Errorf("%q is not a cell and what to leave there, as 4,7=floor is", text)
	}
	for w.Kind = range world.NumKinds {
		if strings.EqualFold(name, w.Kind.String()) && (w.standsThere() || w.Kind == world.Wall || combat.LiveGround(w.Kind) != combat.Wall) {
			return w, nil
		}
	}
	return w, fmt.Errorf("a fight cannot leave %q: use a tile such as floor or dirt, or block, player, or one of the nine monsters", name)
}

func (w Want) standsThere() bool {
	return w.Kind == world.Player || w.Kind == world.Block || w.Kind.IsClassicMonster()
}

// A wish is a Want with the distances that steer a search toward it.
type wish struct {
	Want
	steps *combat.Steps
}

// gap is 0 if the want is met, and else grows with the steps that the nearest who could meet it has to go.
func (w wish) gap(f *combat.Fight) int {
	ground, gap := f.GroundAt(w.Pos), combat.Beyond
	met := !w.standsThere() && ground == combat.LiveGround(w.Kind)
	for id := range f.Fighters() {
		a := f.Fighter(id)
		if met && a.Covers(w.Pos) && f.Stays(id) {
			return 1
		}
		if a.HP > 0 && w.servedBy(a, f.Leader(), ground) {
			gap = min(gap, w.steps.From(a.Pos))
		}
	}
	switch {
	case met:
		return 0
	case w.standsThere():
		return gap
	case ground == combat.Water && w.Kind == world.Floor:
		return gap + 10 // it has to be dirt first
	}
	return gap + 1
}

func (w wish) servedBy(a combat.Fighter, leader int, ground combat.Ground) bool {
	kind, classic := a.Foe.Kind()
	switch {
	case w.Kind == world.Player:
		return a.ID == leader
	case w.Kind.IsClassicMonster():
		return a.IsMonster() && classic && kind == w.Kind
	case w.Kind == world.Block, ground == combat.Water:
		return a.IsBlock
	case ground == combat.Bomb:
		return a.IsBlock || a.IsMonster()
	}
	return a.IsMember && ground != combat.GateOpen && ground != combat.GateShut // a gate is worked from elsewhere
}
