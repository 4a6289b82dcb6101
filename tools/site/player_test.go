//go:build browser

package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	chrome "marchingorder/internal/testkit/chromiumtest"
	"marchingorder/tools/internal/site"
)

var built = sync.OnceValues(func() (site.Site, error) { return site.Build(context.Background(), "test") })

func theSite(t testing.TB) site.Site {
	t.Helper()
	s, err := built()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// A screen is the size of a window in CSS pixels.
type screen struct {
	width, height int64
	density       float64
	touch         bool
}

var (
	laptop = screen{800, 450, 1, false} // small, since every pixel is drawn in software
	phone  = screen{390, 844, 1, true}
)

// A player is someone at the site, with a browser of their own. Any error in its console fails the test.
type player struct {
	*chrome.Tab
	address string
	// handler is what the host serves, below a path of its own.
	handler atomic.Pointer[http.Handler]
	server  *httptest.Server
	screen  screen
}

// gate lets a test stop the game between two frames, so that a tap is short
// however slowly the machine sends its two halves.
const gate = `{
	// A reload must not wait for an answer because a write happens to be under way.
	BeforeUnloadEvent.prototype.preventDefault = () => {};
	const request = requestAnimationFrame;
	let limit = Infinity, held = [], arrived = () => {};
	const updates = () => marchingOrder.screen().updates;
	window.requestAnimationFrame = (frame) => request(() => {
		if (limit === Infinity || updates() < limit) return frame();
		held.push(frame);
		arrived();
	});
	// runFor plays at least so many updates, and then stops the game.
	window.runFor = (count) => new Promise((resolve) => {
		[limit, arrived] = [count === Infinity ? count : updates() + count, resolve];
		held.splice(0).forEach(requestAnimationFrame);
		if (count === Infinity) resolve();
	});
}`

// newPlayer starts a host and a browser. The scripts run before each page's own.
func newPlayer(t *testing.T, s screen, scripts ...string) *player {
	t.Helper()
	return newVisitor(t, theSite(t), s, append(scripts, gate)...)
}

// newVisitor is newPlayer at any host, with the game left to run by itself.
func newVisitor(t testing.TB, host http.Handler, s screen, scripts ...string) *player {
	t.Helper()
	const folder = "/games/marching-order"
	p := &player{}
	p.host(host)
	p.server = httptest.NewServer(http.StripPrefix(folder, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		(*p.handler.Load()).ServeHTTP(w, r)
	})))
	t.Cleanup(p.server.Close)
	p.Tab, p.address = chrome.Open(t), p.server.URL+folder+"/"
	t.Cleanup(func() {
		if errors := p.Errors(); len(errors) > 0 {
			t.Errorf("the console shows errors:\n%s", strings.Join(errors, "\n"))
		}
	})
	p.resize(s)
	for _, script := range scripts {
		chrome.Call(p.Tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return p
}

func (p *player) host(h http.Handler) { p.handler.Store(&h) }

func (p *player) resize(s screen) {
	p.screen = s
	chrome.Run(p.Tab, chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateScale(s.density),
		func(metrics *emulation.SetDeviceMetricsOverrideParams, touch *emulation.SetTouchEmulationEnabledParams) {
			metrics.Mobile, touch.Enabled = s.touch, s.touch
		}))
}

// visit opens the site at a link such as "#level=2", or "", and waits for the game.
func (p *player) visit(link string) {
	p.Helper()
	p.load(chromedp.Navigate(p.address + link))
}

func (p *player) reload() {
	p.Helper()
	p.load(chromedp.Reload())
}

func (p *player) load(action chromedp.Action[chromedp.Void]) {
	p.Helper()
	chrome.Run(p.Tab, action)
	p.Until(`"marchingOrder" in window`)
}

func (p *player) eval(expression string) any {
	p.Helper()
	return chrome.Eval[any](p.Tab, expression+" ?? false")
}

type label struct {
	Text string  `json:"text"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

func (p *player) labels() []label {
	return chrome.Eval[[]label](p.Tab, "marchingOrder.screen().labels")
}

// read gives all the text on the screen, with a space between pieces.
func (p *player) read() string {
	var texts []string
	for _, l := range p.labels() {
		texts = append(texts, l.Text)
	}
	return strings.Join(texts, " ")
}

func (p *player) shows(text string) bool { return strings.Contains(p.read(), text) }

// await lets the game run until done. It then stands still, so that no time passes behind the test's back.
func (p *player) await(what string, done func() bool) {
	p.Helper()
	if !chrome.Poll(func() bool {
		p.run(3)
		return done()
	}) {
		p.shot("failure")
		p.Fatalf("gave up waiting for %s. The screen shows:\n%s", what, p.read())
	}
}

// expect waits until each of the texts has been on the screen.
func (p *player) expect(texts ...string) {
	p.Helper()
	for _, text := range texts {
		p.await(fmt.Sprintf("%q", text), func() bool { return p.shows(text) })
	}
}

// run plays at least so many updates, of which there are 60 to a second.
func (p *player) run(updates int) {
	p.Helper()
	chrome.Eval[chromedp.Void](p.Tab, fmt.Sprintf("runFor(%d)", updates))
}

// find waits for the topmost piece of text that reads text.
func (p *player) find(text string) (found label) {
	p.Helper()
	p.await(fmt.Sprintf("%q by itself", text), func() bool {
		for _, found = range slices.Backward(p.labels()) {
			if found.Text == text {
				return true
			}
		}
		return false
	})
	return found
}

// scrollTo steps through a list until it shows a text.
func (p *player) scrollTo(text string) {
	p.Helper()
	p.await(fmt.Sprintf("%q in the list", text), func() bool {
		p.press("ArrowDown")
		p.run(12) // for the list to glide there
		return p.shows(text)
	})
}

// choose taps or clicks a piece of text.
func (p *player) choose(text string) {
	p.Helper()
	p.chooseAt(p.find(text))
	p.run(3)
}

func (p *player) chooseAt(l label) {
	if p.screen.touch {
		chrome.Run(p.Tab, chromedp.TapXY(l.X, l.Y))
	} else {
		chrome.Run(p.Tab, chromedp.MouseClickXY(l.X, l.Y))
	}
}

// press taps keys in turn, each named by its code, such as "KeyM" or "Ctrl+KeyV".
func (p *player) press(keys ...string) {
	p.Helper()
	for _, key := range keys {
		p.run(0)
		p.strike(key)
		p.run(3)
	}
}

func (p *player) strike(key string) {
	const ctrlBit = 2
	code, withCtrl := strings.CutPrefix(key, "Ctrl+")
	event := input.DispatchKeyEventParams{Code: code, Key: code}
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		event.Key, event.WindowsVirtualKeyCode = strings.ToLower(letter), int64(letter[0])
	}
	events := []input.DispatchKeyEventParams{event}
	if withCtrl {
		event.Modifiers = ctrlBit
		events = []input.DispatchKeyEventParams{{Code: "ControlLeft", Key: "Control", Modifiers: ctrlBit}, event}
	}
	for _, e := range events {
		e.Type = input.DispatchKeyEventTypeKeyDown
		chrome.Call(p.Tab, input.DispatchKeyEvent, e)
	}
	for _, e := range slices.Backward(events) {
		e.Type = input.DispatchKeyEventTypeKeyUp
		chrome.Call(p.Tab, input.DispatchKeyEvent, e)
	}
}

// shot writes a picture of the page into the folder that MARCHING_ORDER_SHOTS names, if it names one.
func (p *player) shot(name string) {
	if dir := os.Getenv("MARCHING_ORDER_SHOTS"); dir != "" {
		picture := chrome.Run(p.Tab, chromedp.CaptureScreenshot())
		if err := os.WriteFile(filepath.Join(dir, "browser-"+name+".png"), picture, 0o644); err != nil {
			p.Error(err)
		}
	}
}
