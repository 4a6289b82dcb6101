// Package steam plays the ruleset of Chip's Challenge 2. The numbers in its
// comments are those of docs/rules/steam.md (1 to 26), steam-elements.md (30 to
// 44) and steam-wires.md (50 to 56).
//
// To read it, start with the frame in game.go, an actor's turn in turn.go and
// the probe in probe.go. What each tile does is a row of the table in terrain.go
// or items.go.
//
// The rules have every actor, source and device take a turn in every frame. The
// engine leaves out turns in which nothing can happen; schedule.go and power.go
// say which those are. Giving anything a turn too many is always harmless.
package steam
