package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/edit"
	"marchingorder/internal/format/share"
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

// A shareDialog hands out the open level's code, and a link that holds it.
type shareDialog struct {
	screen.Overlay
	title, code string
	unproven    bool
	form        form.Form
}

func (s *Screen) openShare(c *screen.Context) {
	level := s.doc.Level()
	code, err := share.Encode(level)
	if err != nil {
		c.Fail("This level cannot be shared", err)
		return
	}
	won := slices.ContainsFunc(level.Solutions, func(r world.Replay) bool { return !edit.Stale(&r, s.digest()) })
	c.Push(&shareDialog{title: library.LevelTitle(level), code: code, unproven: !won})
}

func (d *shareDialog) Update(c *screen.Context) {
	f := &d.form
	body, closed := c.Dialog("Share "+d.title, 640, 340)
	foot := body.CutBottom(widget.RowHeight)
	body.CutBottom(widget.Gap)
	site := siteOf(c)
	for i, offer := range []struct{ what, text string }{{"link", site + "#level=" + d.code}, {"code", d.code}} {
		b := widget.Button{Label: "Copy the " + offer.what, Icon: iconCopy, Disabled: i == 0 && site == ""}
		b.Primary = i == 0 && site != "" || i == 1 && site == ""
		if b.Primary {
			c.DefaultFocus()
		}
		if c.Button(foot.Column(i, 2, widget.Gap), b) {
			c.Platform.Copy(offer.text)
			c.Toast("The " + offer.what + " is on the clipboard")
		}
	}
	f.Begin(c, body)
	f.Say("The whole level is in its code, without its solutions, so nothing is uploaded. A link opens it in a browser; a code can be pasted into any copy of the game.", widget.Cream)
	d.drawCode(c, site)
	if d.unproven {
		f.Say("The level has not been won as it now stands.", widget.Brass)
	}
	if c.Platform.Site() == "" {
		if typed, ok := f.Text("For a link: the game's address on the web", c.Settings.Site, 1); ok {
			setSite(c, typed)
		}
	}
	f.End()
	if closed {
		c.Pop()
	}
}

func (d *shareDialog) drawCode(c *screen.Context, site string) {
	const lines = 5
	r, text := d.form.Cut(lines*form.Note.LineHeight()+2*gap), d.code
	if site != "" {
		text = site + "#level=" + text
	}
	c.Well(r)
	r = r.Inset(gap)
	for line, n := "", 1; text != ""; n++ {
		if n == lines {
			line, text = text[:min(len(text), 200)], ""
		} else {
			line, text = c.WrapLine(text, r.W, form.Note)
		}
		c.Text(line, r.CutTop(form.Note.LineHeight()), form.Note.In(widget.Sky))
	}
	d.form.Label(fmt.Sprintf("%s characters", library.Thousands(len(d.code))))
}

// siteOf gives the address that links start with, or "" if the desktop has not been told one.
func siteOf(c *screen.Context) string {
	typed, _, _ := strings.Cut(c.Settings.Site, "#")
	return cmp.Or(c.Platform.Site(), typed)
}

func setSite(c *screen.Context, address string) {
	c.ChangeSettings(func(s *store.Settings) { s.Site = strings.TrimSpace(address) })
}
