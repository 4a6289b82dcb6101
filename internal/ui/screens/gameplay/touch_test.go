package gameplay_test

import (
	"fmt"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/world"
)

const yard = `
	#############
	#...........#
	#...........#
	#.@.........#
	#...........#
	#.........$X#
	#############`

var yardStart = world.Pos{X: 2, Y: 3}

// byTouch opens a level on a phone, for a player who has touched its corner.
func byTouch(t *testing.T, rules world.Ruleset, picture string) *sitting {
	t.Helper()
	pack := packOf(t, picture)
	if pack.Rules = rules; rules == world.Steam {
		pack.Levels[0].Dialect = world.SequelDialect
	}
	s := open(t, store.InMemory(), pack)
	s.Resize(390, 844)
	s.Swipe(paint.Pt(1, 1), paint.Pt(1, 1))
	return s
}

// touch puts fingers at points, lifts the others, and waits.
func (s *sitting) touch(updates int, points ...paint.Point) {
	s.Devices.Fingers = nil
	for i, p := range points {
		s.Devices.Fingers = append(s.Devices.Fingers, input.Finger{ID: i, Pos: p.Mul(s.Scale())})
	}
	s.Wait(updates)
}

func (s *sitting) at(label string) paint.Point { return s.Find(label).Center() }

func (s *sitting) moved() world.Pos {
	s.touch(20)
	at := s.play.Game().Status().Player
	return world.Pos{X: at.X - yardStart.X, Y: at.Y - yardStart.Y}
}

func TestATapOrAFlickGoesOneCell(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		for _, updates := range []int{1, 4, 8} {
			s := byTouch(t, rules, yard)
			s.touch(updates, s.at("East"))
			if got := s.moved(); got != (world.Pos{X: 1}) {
				t.Errorf("%v: a tap of %d updates on the pad went %v", rules, updates, got)
			}
		}
		for _, updates := range []int{1, 8, 15} {
			s := byTouch(t, rules, yard)
			from := s.at("Move to start")
			s.touch(1, from)
			s.touch(updates, from.Add(paint.Pt(40, 9)))
			if got := s.moved(); got != (world.Pos{X: 1}) {
				t.Errorf("%v: a swipe of %d updates went %v", rules, updates, got)
			}
		}
	}
}

func TestAThumbTurnsWithoutLifting(t *testing.T) {
	s := byTouch(t, world.Lynx, yard)
	s.touch(30, s.at("East"))
	s.touch(30, s.at("Wait"))
	s.touch(30, s.at("North").Add(paint.Pt(0, -90)))
	if got := s.moved(); got != (world.Pos{X: 3, Y: -2}) {
		t.Errorf("sliding over the pad, with a rest in its middle, went %v", got)
	}

	s = byTouch(t, world.Lynx, yard)
	s.ChangeSettings(func(settings *store.Settings) { settings.Touch = store.TouchSwipe })
	s.Wait(1)
	from := s.at("Swipe and hold")
	s.touch(1, from)
	s.touch(45, from.Add(paint.Pt(70, 0)))
	s.Shot("touch-swipe")
	s.touch(30, from.Add(paint.Pt(70, -25)))
	if got := s.moved(); got != (world.Pos{X: 4, Y: -2}) {
		t.Errorf("swiping east and then north went %v", got)
	}
}

func TestATapWaits(t *testing.T) {
	for scheme, label := range map[store.TouchScheme]string{store.TouchPad: "Wait", store.TouchSwipe: "Tap to wait"} {
		s := byTouch(t, world.Lynx, yard)
		s.ChangeSettings(func(settings *store.Settings) { settings.Touch = scheme })
		s.Wait(1)
		s.Tap(label)
		if got := s.moved(); got != (world.Pos{}) || s.play.Game().Steps() == 0 {
			t.Errorf("%s: went %v in %d steps, want the level to start with no move", scheme, got, s.play.Game().Steps())
		}
	}
}

func TestASecondFingerWorksTheButtons(t *testing.T) {
	s := byTouch(t, world.Lynx, yard)
	east := s.at("East")
	s.touch(40, east)
	s.touch(200, east, s.at("Rewind"))
	if steps := s.play.Game().Steps(); steps != 0 {
		t.Errorf("rewinding with a thumb on the pad left %d steps", steps)
	}

	s = byTouch(t, world.Steam, "@H.....XM")
	s.touch(20, s.at("East"))
	s.touch(20, s.at("East"), s.at("Drop"))
	if status := s.play.Game().Status(); status.Inventory.Tools[0] != world.Floor || status.Player.X < 3 {
		t.Errorf("after dropping on the move: at %v with %v", status.Player, status.Inventory.Tools)
	}
	s.touch(20)
	s.Tap("Switch")
	if s.Wait(12); s.play.Game().Status().Player.X != 8 {
		t.Error("Switch did not switch")
	}
}

func TestTheControlsFitEveryScreen(t *testing.T) {
	const fingertip = 40 // points
	for _, size := range uitest.TouchScreens() {
		for rules, picture := range map[world.Ruleset]string{world.Lynx: yard, world.Steam: "M@HF....X"} {
			s := byTouch(t, rules, picture)
			s.Resize(size.X, size.Y)
			s.Shot(fmt.Sprintf("touch-%v-%dx%d", rules, size.X, size.Y))
			labels := []string{"North", "West", "South", "East", "Pause", "Rewind"}
			if rules == world.Steam {
				labels = append(labels, "Drop", "Cycle", "Switch")
			}
			for i, label := range labels {
				r := s.Find(label)
				if r.Intersect(s.Bounds()).W < r.W-1 || r.Bottom() > s.Bounds().H || i < 4 && r.H*s.Scale() < fingertip {
					t.Errorf("%v, %v: %s is at %v", size, rules, label, r)
				}
			}
		}
	}
}
