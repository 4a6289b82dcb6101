package ui

import (
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
)

func TestGoingBackClosesOneScreenAndKeepsTheAttempt(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{Level: 2})
	d.Hold(20, input.Up)
	d.Press(input.Pause)
	d.Expect("Resume")
	for want := len(d.Screens()) - 1; want >= 0; want-- {
		d.GoBack(1)
		if d.Wait(2); len(d.Screens()) != max(want, 1) {
			t.Fatalf("%d screens are open, want %d", len(d.Screens()), max(want, 1))
		}
	}
	d.Press(input.Confirm)
	d.Expect("Move to carry on")

	d.Press(input.Pause)
	d.GoBack(10)
	if d.Wait(2); len(d.Screens()) != 1 || d.Done() {
		t.Errorf("going far back leaves %d screens, want the title", len(d.Screens()))
	}
}
