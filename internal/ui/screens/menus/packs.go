package menus

import (
	"cmp"
	"fmt"
	"slices"

	"marchingorder/internal/library"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// OpenPacks opens the list of packs.
func OpenPacks(c *screen.Context) { c.Push(&packList{}) }

type packList struct {
	cards    []packCard
	own      int // the first card of the player's own packs
	groups   []widget.Group
	grid     widget.Grid
	pictures board.Pictures
	read     int // the update in which a pack was last read
}

// A packCard is filled in when it first comes into view, since that reads the pack.
type packCard struct {
	id               world.Digest
	hosted           *platform.HostedPack // if it has yet to be downloaded
	title            string
	err              error
	level            *world.Level // to picture; nil until the card is filled in
	theme            scene.Theme
	byline, progress string
	done             float32
}

func (l *packList) refresh(c *screen.Context) {
	first := l.cards == nil
	l.cards = nil
	for _, id := range library.BuiltIn() {
		l.cards = append(l.cards, packCard{id: id})
	}
	l.groups = []widget.Group{{Title: "Built in"}}
	if hosted := hostedCards(c); len(hosted) > 0 {
		l.groups = append(l.groups, widget.Group{First: len(l.cards), Title: "From this site"})
		l.cards = append(l.cards, hosted...)
	}
	l.own = len(l.cards)
	l.groups = append(l.groups, widget.Group{First: l.own, Title: "Your packs"})
	for _, p := range c.Store.Library() {
		l.cards = append(l.cards, packCard{id: p.Digest, title: p.Title})
	}
	if first {
		l.grid.Cursor = slices.IndexFunc(l.cards, func(card packCard) bool { return card.hosted == nil && card.id == c.Settings.LastPack })
	}
}

func (card *packCard) fill(c *screen.Context) {
	pack, err := c.Library.Peek(card.id)
	if card.err = err; err != nil {
		card.byline = "Cannot be opened"
		return
	}
	won := 0
	for _, level := range pack.Levels {
		if pack.Standing(level).Won() {
			won++
		}
	}
	card.level, _ = pack.Current()
	card.theme = scene.ThemeFor(pack.Pack, card.level)
	card.title, card.byline = cmp.Or(pack.Title, "Untitled"), cmp.Or(pack.Description, pack.Author, "Made for "+cmp.Or(pack.Rules, world.MS).Title())
	card.progress, card.done = fmt.Sprintf("%d of %d won", won, len(pack.Levels)), float32(won)/float32(len(pack.Levels))
	if _, score := pack.Totals(pack.Ruleset()); score > 0 {
		card.progress += "  ·  " + library.Thousands(score)
	}
}

func (l *packList) Update(c *screen.Context) {
	if c.Arrived || l.cards == nil {
		l.refresh(c)
	}
	page := c.BeginPage("Packs", "")
	cells := widget.Cells{Count: len(l.cards) + 1, Width: 480, Height: 90, Aspect: 0.19, Gap: 14, Groups: l.groups}
	switch chosen := l.grid.Show(c.UI, page.Body, cells, func(i int, r paint.Rect, state widget.Response) {
		if i == len(l.cards) {
			drawInvitation(c, r, state)
		} else {
			l.drawCard(c, &l.cards[i], c.Card(r, state))
		}
	}); {
	case chosen == len(l.cards):
		PickPack(c)
	case chosen >= 0:
		l.open(c, &l.cards[chosen])
	}
	if c.HeaderButton(&page, widget.Button{Label: "Open a file", Icon: widget.IconFolder, Key: input.Open}) {
		PickPack(c)
	}
	if len(l.cards) > l.own && c.HeaderButton(&page, widget.Button{Label: "Remove", Icon: widget.IconTrash, Key: input.Remove}) {
		l.offerRemoval(c)
	}
	c.PageTitle(&page)
	if page.Back {
		c.Pop()
	}
}

func (l *packList) open(c *screen.Context, card *packCard) {
	if card.hosted != nil {
		OpenHosted(c, *card.hosted, OpenLevels)
	} else if pack, err := c.Library.Pack(card.id); err != nil {
		c.Fail("That pack cannot be opened", err)
	} else {
		OpenLevels(c, pack)
	}
}

// offerRemoval asks about the pack under the cursor or, since a finger has no cursor, which pack.
func (l *packList) offerRemoval(c *screen.Context) {
	const kept = "Its records are kept, for when you open it again."
	remove := func(card packCard) func(*screen.Context) {
		return func(c *screen.Context) { c.Library.Remove(card.id) }
	}
	if i := l.grid.Cursor; c.In.Held(input.Remove) && i >= l.own && i < len(l.cards) {
		c.Push(screen.Confirm("Remove "+l.cards[i].title+"?", kept, "Remove", remove(l.cards[i])))
		return
	}
	menu := &screen.Message{Title: "Remove which pack?", Text: kept}
	for _, card := range l.cards[l.own:] {
		menu.Entries = append(menu.Entries, screen.Item(card.title, widget.IconTrash, input.None, remove(card)))
	}
	c.Push(menu)
}

func (l *packList) drawCard(c *screen.Context, card *packCard, face paint.Rect) {
	if card.hosted == nil && card.level == nil && card.err == nil && l.read != c.Ticks {
		l.read = c.Ticks
		card.fill(c)
	}
	face = face.Inset(10)
	picture := face.CutLeft(face.H)
	c.Well(picture)
	if card.hosted != nil {
		c.Icon(iconDownload, picture.Centered(picture.W/2, picture.H/2), widget.Brass)
	}
	face = face.InsetXY(8, 2).Move(5, 0)
	c.FitText(card.title, face.CutTop(36), widget.Heading.Sized(26))
	if card.level != nil {
		l.pictures.DrawIn(c, card.level, card.theme, picture.Inset(5))
		c.Progress(face.CutBottom(8), card.done, widget.Brass)
		c.FitText(card.progress, face.CutBottom(30), widget.Small.In(widget.Cream))
	}
	const pitch = 21
	text := card.byline
	for line := ""; face.H >= 2*pitch && text != ""; {
		line, text = c.WrapLine(text, face.W, widget.Small)
		c.Text(line, face.CutTop(pitch), widget.Small)
	}
	c.Excerpt(text, face.CutTop(pitch), widget.Small)
}

func drawInvitation(c *screen.Context, r paint.Rect, state widget.Response) {
	face := c.Block(r, widget.Floor.Mix(widget.Wood, 0.4), state).Inset(14)
	c.Icon(widget.IconPlus, face.CutLeft(face.H*0.6).Centered(44, 44), widget.Brass)
	const note = "Or drop one on the window: DAT, DAC, C2M, C2G, a zip or a folder."
	face = face.Centered(face.W, 34+c.ParagraphHeight(note, face.W, widget.Small))
	c.Text("Open a pack", face.CutTop(34), widget.Heading.Sized(23))
	c.Paragraph(note, face, widget.Small)
}
