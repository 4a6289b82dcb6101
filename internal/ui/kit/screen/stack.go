package screen

import (
	"cmp"
	"image"
	"slices"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/widget"
)

// fadeUpdates is how long a screen takes to appear.
const fadeUpdates = 10

// A Stack runs the screens. It needs no window: each Update leaves a frame on the canvas.
type Stack struct {
	Context
	// OnDrop is given the dropped files that no screen catches.
	OnDrop func(c *Context, file format.Input)
	// Above, if not nil, draws over every screen.
	Above func(c *Context)
	// Now is the clock by which long work is cut into slices.
	Now func() time.Time

	spent       time.Duration // on long work, in this update
	busy        bool          // some of it was left undone
	rest        rest
	layers      []*layer
	moves       []move
	live, muted *input.State
	toasts      toasts
	unfocused   bool
	arrived     bool
	done        bool
}

type layer struct {
	screen Screen
	focus  widget.Focus
	age    int
}

func (l *layer) isOverlay() bool {
	_, ok := l.screen.(interface{ overlay() })
	return ok
}

type move struct {
	pop   bool
	popTo Screen
	close Screen
	push  Screen
}

// NewStack makes a silent stack with no screens. Push the first before Update.
func NewStack(source input.Source, host platform.Platform, saves *store.Store) *Stack {
	s := &Stack{Now: time.Now, live: input.NewState(source), muted: new(input.State)}
	ui := &widget.UI{Canvas: paint.NewCanvas(), In: s.live, Clipboard: host}
	s.Context = Context{UI: ui, Platform: host, Sound: Silence{}, Store: saves, Library: library.New(saves), stack: s}
	s.ReadSettings()
	return s
}

// Done reports whether the game is over: it was quit, or the last screen has closed.
func (s *Stack) Done() bool { return s.done }

// Screens lists the open screens, from the bottom.
func (s *Stack) Screens() []Screen {
	screens := make([]Screen, len(s.layers))
	for i, l := range s.layers {
		screens[i] = l.screen
	}
	return screens
}

// zoom gives the size of a canvas unit in a window's own points. Layouts are
// made for 1280 by 720, grow with a larger window, and shrink only on a phone.
func zoom(width, height float32) float32 {
	if width < height {
		return max(min(width/720, height/1280), min(1, width/390, max(height/720, 0.85)))
	}
	return max(min(width/1280, height/720), min(1, height/500))
}

// Update runs one sixtieth of a second, for a window of that size in pixels
// with density pixels to a point.
func (s *Stack) Update(width, height int, density float32) {
	scale := density * zoom(float32(width)/density, float32(height)/density)
	s.live.Update(scale)
	s.spent, s.busy = 0, false
	if s.serveWindow(); s.skips(image.Pt(width, height), density) {
		return
	}
	s.Canvas.Begin(width, height, scale)
	s.Pass(s.rest.pace())
	if s.applyMoves(); s.done {
		return
	}
	first := len(s.layers) - 1
	for first > 0 && s.layers[first].isOverlay() {
		first--
	}
	for depth, l := range s.layers[first:] {
		s.run(l, depth)
	}
	if s.Above != nil {
		s.Above(&s.Context)
	}
	s.toasts.draw(s.UI)
	if s.Keyboard != nil {
		s.Push(&keyboard{field: s.Keyboard, title: cmp.Or(s.Keyboard.Title, s.Keyboard.Placeholder)})
		s.Keyboard = nil
	}
	if s.Cue != widget.NoCue {
		s.Sound.Cue(s.Cue)
		s.Cue = widget.NoCue
	}
	s.applyMoves()
}

func (s *Stack) serveWindow() {
	if s.live.Take(input.Fullscreen) {
		s.SetFullscreen(!s.Platform.Fullscreen())
	}
	if s.live.Unfocused && !s.unfocused {
		s.Save() // a browser tab may never run again
	} else if s.unfocused && !s.live.Unfocused {
		s.Store.Refresh()
	}
	for _, problem := range s.Store.Problems() {
		s.Warn(problem)
	}
	if s.unfocused != s.live.Unfocused {
		s.unfocused = s.live.Unfocused
		s.Stir()
	}
	for _, file := range library.InOrder(s.Platform.Poll()) {
		if s.Stir(); !s.catch(file) && s.OnDrop != nil {
			s.OnDrop(&s.Context, file)
		}
	}
}

func (s *Stack) catch(file format.Input) bool {
	for _, l := range slices.Backward(s.layers) {
		if catcher, ok := l.screen.(Catcher); ok && catcher.Catch(&s.Context, file) {
			return true
		}
	}
	return false
}

func (s *Stack) run(l *layer, depth int) {
	s.Covered = l != s.layers[len(s.layers)-1]
	s.Arrived = s.arrived && !s.Covered
	if s.Covered {
		s.muted.Mute(s.live)
		s.In = s.muted
	} else {
		s.In, s.arrived = s.live, false
	}
	l.age++
	shown := paint.Ease(float32(l.age) / fadeUpdates)
	if s.Calm {
		shown = 1
	}
	if l.isOverlay() {
		s.Fill(s.Bounds(), widget.Night.Alpha(0.62*shown/float32(max(1, depth*depth))))
		s.Opacity, s.Shift = shown, paint.Pt(0, s.Snap(18*(1-shown)))
	}
	s.Begin(&l.focus)
	l.screen.Update(&s.Context)
	s.End()
	s.Opacity, s.Shift = 1, paint.Point{}
	if !l.isOverlay() {
		s.Fill(s.Bounds(), widget.Night.Alpha(1-shown))
	}
}

func (s *Stack) applyMoves() {
	if len(s.moves) == 0 {
		return
	}
	for len(s.moves) > 0 {
		m := s.moves[0]
		s.moves = s.moves[1:]
		switch {
		case m.push != nil:
			s.layers = append(s.layers, &layer{screen: m.push})
		case m.pop:
			s.keep(len(s.layers) - 1)
		case m.close != nil:
			if i := slices.Index(s.Screens(), m.close); i >= 0 {
				above := slices.Clone(s.layers[i+1:])
				s.layers = s.layers[:i+1]
				s.keep(i)
				s.layers = append(s.layers, above...)
			}
		default:
			if i := slices.Index(s.Screens(), m.popTo); i >= 0 {
				s.keep(i + 1)
			}
		}
	}
	s.Stir()
	s.arrived, s.done = true, s.done || len(s.layers) == 0
	s.live.Disown()
}

// keep closes all but the lowest n screens.
func (s *Stack) keep(n int) {
	for len(s.layers) > max(n, 0) {
		last := len(s.layers) - 1
		top := s.layers[last]
		s.layers = slices.Delete(s.layers, last, last+1)
		if saver, ok := top.screen.(Saver); ok {
			saver.Save(&s.Context)
		}
		if last > 0 && !top.isOverlay() {
			s.layers[last-1].age = 0
		}
	}
}

// Save has every open screen save its work.
func (s *Stack) Save() {
	for _, l := range slices.Backward(s.layers) {
		if saver, ok := l.screen.(Saver); ok {
			saver.Save(&s.Context)
		}
	}
}

// Restart drops every screen without asking it anything, and opens first. It is for after a panic.
func (s *Stack) Restart(first Screen) {
	s.layers, s.moves, s.In, s.Covered = nil, nil, s.live, false
	s.Push(first)
}
