package menus

import (
	"fmt"
	"slices"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

const iconDownload paint.Icon = "line 12 4 12 15; line 7 10 12 15 17 10; line 5 20 19 20"

// OpenHosted passes one of the site's packs to then, after downloading it into
// the library if it is not there yet.
func OpenHosted(c *screen.Context, hosted platform.HostedPack, then func(*screen.Context, *library.Pack)) {
	if inLibrary(c, hosted) {
		if pack, err := c.Library.Pack(hosted.Digest); err == nil {
			then(c, pack)
			return
		}
	}
	d := &download{hosted: hosted, then: then, done: make(chan struct{})}
	d.Message = screen.Message{Title: hosted.Title, Text: "Downloading…", Entries: []screen.Entry{screen.Item("Cancel", widget.IconClose, input.None, nil)}}
	go func() {
		defer close(d.done)
		d.data, d.err = hosted.Fetch()
	}()
	c.Push(d)
}

func inLibrary(c *screen.Context, hosted platform.HostedPack) bool {
	return slices.ContainsFunc(c.Store.Library(), func(p store.LibraryPack) bool { return p.Digest == hosted.Digest })
}

// hostedCards gives a card for each of the site's packs that the player has yet to open.
func hostedCards(c *screen.Context) (cards []packCard) {
	for _, hosted := range c.Hosted {
		if !inLibrary(c, hosted) {
			byline := fmt.Sprintf("%d levels", hosted.Levels)
			if hosted.Levels == 1 {
				byline = "One level"
			}
			cards = append(cards, packCard{hosted: &hosted, title: hosted.Title, byline: byline})
		}
	}
	return cards
}

// A download is the dialog that shows until a pack has arrived.
type download struct {
	screen.Message
	hosted platform.HostedPack
	then   func(*screen.Context, *library.Pack)

	done chan struct{} // closed once data and err are set
	data []byte
	err  error
}

func (d *download) Update(c *screen.Context) {
	select {
	case <-d.done:
		c.Close(d)
		if pack, err := d.keep(c); err != nil {
			c.Fail(d.hosted.Title+" cannot be downloaded", err)
		} else {
			d.then(c, pack)
		}
	default:
		d.Message.Update(c)
	}
}

func (d *download) keep(c *screen.Context) (*library.Pack, error) {
	if d.err != nil {
		return nil, d.err
	}
	pack, err := format.ReadPack(d.hosted.File, d.data)
	if err != nil {
		return nil, err
	}
	return c.Library.Keep(pack, store.Upload{Name: d.hosted.File, Data: d.data}), nil
}
