package touring

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"marchingorder/internal/tour"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

func fragment(o tour.Options) string {
	return fmt.Sprintf("tour=%d&grade=%d&rules=%v", o.Seed, o.Grade+1, o.Rules)
}

// Fragment gives what follows the "#" in a link to the Tour that a screen shows, or "" if it shows none.
func Fragment(s screen.Screen) string {
	if r, ok := s.(*road); ok {
		return r.fragment
	}
	return ""
}

// ParseLink reads a link, or just what follows its "#", and reports whether it is to a Tour.
func ParseLink(link string) (o tour.Options, isTour bool, err error) {
	fields, _ := url.ParseQuery(strings.TrimSpace(link[strings.LastIndex(link, "#")+1:])) // what can be read of it is followed
	if !fields.Has("tour") {
		return o, false, nil
	}
	if o.Seed, err = tour.ParseSeed(fields.Get("tour")); err != nil {
		return o, true, err
	}
	grade, err := strconv.Atoi(cmp.Or(fields.Get("grade"), "1"))
	if err != nil || grade < 1 || grade > int(tour.NumGrades) {
		return o, true, fmt.Errorf("a Tour's grade is from 1 to %d, not %.40q", tour.NumGrades, fields.Get("grade"))
	}
	err = o.Rules.UnmarshalText([]byte(fields.Get("rules")))
	o.Grade, o.Rules = tour.Grade(grade-1), cmp.Or(o.Rules, world.Lynx).Main()
	return o, true, err
}

// Follow goes to a Tour that a link names. A run of it that is under way goes on,
// as it must after a reload; otherwise the Tour is offered.
func Follow(c *screen.Context, o tour.Options) {
	l := newLobby(c)
	c.Home()
	c.Push(l)
	if run, ok := unfinished(c.Store, o); ok {
		resume(c, run)
	} else {
		l.invited = &o
	}
}

// share copies a link. Where the game's address is not known, the rest can still be typed as a seed.
func share(c *screen.Context, o tour.Options) {
	site := cmp.Or(c.Platform.Site(), c.Settings.Site)
	c.Platform.Copy(site + "#" + fragment(o))
	if site == "" {
		c.Toast("Copied. A friend can paste it into Type a seed")
	} else {
		c.Toast("The link to this Tour is on the clipboard")
	}
}
