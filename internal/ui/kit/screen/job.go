package screen

import (
	"cmp"
	"time"

	"marchingorder/internal/ui/kit/widget"
)

// workShare is how much of an update goes to long work, all of it together.
const workShare = 11 * time.Millisecond

// Slice does long work for what is left of this update's share: it calls step,
// which should take a millisecond at most, until that reports that the work is
// done. It calls it at least once.
func (c *Context) Slice(step func() (done bool)) bool {
	s := c.stack
	start := s.Now().Add(-s.spent)
	for {
		done := step()
		if s.spent = s.Now().Sub(start); done || s.spent >= workShare {
			if !done {
				s.busy = true
				c.Stir()
			}
			return done
		}
	}
}

// Busy reports whether the last update left long work undone.
func (s *Stack) Busy() bool { return s.busy }

// A Job is long work that the player waits for, and can cancel.
type Job struct {
	Title string
	// Step does a millisecond's work at most, and reports whether all is done.
	Step func() (done bool)
	// Progress gives how much is done, from 0 to 1.
	Progress func() float32
	// Status, if not nil, gives a line to show over the bar.
	Status func() string
	// Done is called when the work is done, with the dialog closed.
	Done func(c *Context)
	// Cancelled, if not nil, is called in its place if the player stops the work.
	Cancelled func(c *Context)
	// StopLabel is for a job whose button should not read "Cancel".
	StopLabel string
}

// Do starts a job. One that fits in a slice is done before Do returns; for any
// other, a dialog shows its progress.
func (c *Context) Do(job Job) {
	if c.Slice(job.Step) {
		job.Done(c)
	} else {
		c.Push(&jobDialog{job: job})
	}
}

type jobDialog struct {
	Overlay
	job Job
}

func (d *jobDialog) Update(c *Context) {
	const barHeight, statusHeight = 36, 40
	height := barHeight + widget.Rows(1)
	if d.job.Status != nil {
		height += statusHeight
	}
	body, closed := c.Dialog(d.job.Title, 480, height)
	if d.job.Status != nil {
		c.FitText(d.job.Status(), body.CutTop(statusHeight).Move(0, -6), widget.Body)
	}
	c.Progress(body.CutTop(12), d.job.Progress(), widget.Brass)
	// A stray click beside the dialog must not throw the work away.
	closed = closed && c.Cue == widget.CueBack
	stop := widget.Button{Label: cmp.Or(d.job.StopLabel, "Cancel")}
	if c.Button(body.CutBottom(widget.RowHeight), stop) || closed {
		if c.Close(d); d.job.Cancelled != nil {
			d.job.Cancelled(c)
		}
	} else if !c.Covered && c.Slice(d.job.Step) {
		c.Close(d)
		d.job.Done(c)
	}
}
