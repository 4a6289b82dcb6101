package screen_test

import (
	"testing"

	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
)

// counting is a job of so many steps.
type counting struct {
	steps, of int
	ending    string
}

func startCounting(t *testing.T, steps int) (*uitest.Driver, *counting) {
	d, n := uitest.New(t, &screen.Message{Title: "Beneath"}), &counting{of: steps}
	d.Do(screen.Job{
		Title:     "Counting",
		Step:      func() bool { n.steps++; return n.steps == n.of },
		Progress:  func() float32 { return float32(n.steps) / float32(n.of) },
		Status:    func() string { return "So far, so good" },
		Done:      func(*screen.Context) { n.ending += "done" },
		Cancelled: func(*screen.Context) { n.ending += "cancelled" },
	})
	return d, n
}

func TestAShortJobShowsNoDialog(t *testing.T) {
	d, n := startCounting(t, 5)
	if d.Wait(1); n.ending != "done" || d.Shows("Counting") {
		t.Errorf("it ended %q, and the screen shows %s", n.ending, d.Read())
	}
}

func TestALongJobIsDoneInSlices(t *testing.T) {
	d, n := startCounting(t, 20_000)
	d.ClickAt(paint.Pt(5, 5))
	d.Expect("Counting", "So far, so good", "Cancel")
	if d.ExpectLegible("job"); n.ending != "" {
		t.Fatalf("it ended %q after %d steps", n.ending, n.steps)
	}
	if d.Finish(); n.ending != "done" || n.steps != n.of || d.Shows("Counting") {
		t.Errorf("it ended %q after %d steps", n.ending, n.steps)
	}
}

func TestACancelledJobStops(t *testing.T) {
	for _, key := range []input.Action{input.Back, input.Confirm} {
		d, n := startCounting(t, 20_000)
		d.Wait(1)
		d.Press(key)
		steps := n.steps
		if d.Wait(5); n.ending != "cancelled" || n.steps != steps || len(d.Screens()) != 1 {
			t.Errorf("%v: it ended %q, and went from %d steps to %d", key, n.ending, steps, n.steps)
		}
	}
}
