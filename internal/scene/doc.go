// Package scene turns levels and running worlds into lists of sprites, and can
// paint such a list to an image. It needs no window.
//
// A Look draws what stands still: a tile, a cell, a level. A Stage follows a
// world from tick to tick, and adds movement and effects. Both append to a List,
// and allocate nothing once it has room. Distances are in cells.
package scene
