// Package world is the vocabulary that every other package shares: directions,
// tiles, levels, encounters, packs, input, replays, events, the monster list,
// and the interface of a running world. It holds no rules of play.
package world
