package combat

import "marchingorder/internal/world"

// DraftedFrom gives the cell of the puzzle that a monster was in when a live fight
// took it in. It is not ok for any other fighter.
func (f *Fight) DraftedFrom(id int) (from world.Pos, ok bool) {
	n := id - f.prey - len(f.field.blocks)
	if n < 0 || n >= len(f.field.drafts) {
		return world.Pos{}, false
	}
	return f.field.pos(f.field.drafts[n].at), true
}
