package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// hear appends the sound of a happening, if it has one.
func hear(events []world.Event, h combat.Happening, picture *combat.Picture) []world.Event {
	const shortestStep = 3 // moments; any faster, and the turtle would buzz
	kind, heard := sounds[h.Kind]
	if !heard || h.Kind == combat.Crawled && h.Length < shortestStep {
		return events
	}
	if kind == world.MonsterHurt && picture.Fighters[h.Who].IsMember {
		kind = world.MemberHurt
	}
	return append(events, world.Event{Kind: kind, Pos: h.To})
}

var sounds = map[combat.HappeningKind]world.EventKind{
	combat.Crawled: world.TurtleCrawled, combat.Planted: world.MonsterPlanted, combat.Split: world.MonsterPlanted,
	combat.Struck: world.BlowStruck, combat.Shoved: world.BlowStruck, combat.Hauled: world.BlowStruck,
	combat.Shot: world.BoltShot, combat.Cast: world.SpellCast, combat.Parried: world.BlowParried,
	combat.Hurt: world.MonsterHurt, combat.Fell: world.FighterFell,
	combat.Bumped: world.Bumped, combat.Pushed: world.BlockPushed, combat.Swapped: world.Teleported,
	combat.Slid: world.SlidOnIce, combat.Drowned: world.Splashed, combat.Burst: world.Exploded,
	combat.Toggled: world.ButtonPressed,
}
