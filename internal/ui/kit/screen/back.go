package screen

import "marchingorder/internal/ui/kit/input"

// GoBack closes so many screens, but never the first, as a browser's Back does.
// A dialog by itself is cancelled instead, since closing it may mean something.
func (s *Stack) GoBack(screens int) {
	top := len(s.layers) - 1
	switch {
	case screens < 1 || top < 1:
	case screens == 1 && s.layers[top].isOverlay():
		s.live.Inject(input.Back)
	default:
		s.PopTo(s.layers[max(top-screens, 0)].screen)
	}
}
