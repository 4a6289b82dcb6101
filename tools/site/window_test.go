//go:build browser && platforms && linux

package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"marchingorder/internal/testkit/desktest"
	"marchingorder/internal/testkit/pulsetest"
	"marchingorder/tools/internal/site"
)

//go:embed testdata/reporter.js
var reporter []byte

// A report is what testdata/reporter.js last said of the page.
type report struct {
	Load    float64 // differs at each load
	Browser string
	Errors  []string
	Corner  *image.Point // of the page on the display, once the mouse has been over it
	Labels  []label
	Page    string // the text outside the canvas
	Kept    bool   // for playing offline
}

// A window is the site in any browser's real window, worked with the display's
// keyboard and mouse. Unlike a player, it cannot stop the game's clock.
type window struct {
	*desktest.Display
	t       *testing.T
	speaker *pulsetest.Speaker
	home    string // the user's folder, empty at first
	address string
	down    atomic.Bool // the host serves none of the site
	plain   bool        // the host knows nothing of Brotli, and has only that packing
	latest  atomic.Pointer[report]
}

var windowSize = image.Pt(800, 600)

func newWindow(t *testing.T, plain bool) *window {
	files := maps.Clone(theSite(t))
	w := &window{t: t, plain: plain, home: t.TempDir(), Display: desktest.NewDisplay(t, windowSize.X, windowSize.Y), speaker: pulsetest.New(t)}
	w.latest.Store(&report{})
	files["index.html"] = bytes.Replace(files["index.html"], []byte("</head>"), []byte(`<script src="reporter.js"></script></head>`), 1)
	host := http.NewServeMux()
	host.HandleFunc("/", func(out http.ResponseWriter, r *http.Request) {
		if w.plain {
			r.Header.Del("Accept-Encoding")
		}
		if w.down.Load() || w.plain && strings.HasSuffix(r.URL.Path, string(site.Gzip)) {
			http.Error(out, "down", http.StatusServiceUnavailable)
		} else {
			files.ServeHTTP(out, r)
		}
	})
	host.HandleFunc("GET /reporter.js", func(out http.ResponseWriter, _ *http.Request) {
		out.Header().Set("Content-Type", "text/javascript")
		_, _ = out.Write(reporter) // a failure shows as no report
	})
	host.HandleFunc("POST /reporter.js", func(_ http.ResponseWriter, r *http.Request) {
		if next := new(report); json.NewDecoder(r.Body).Decode(next) == nil {
			w.latest.Store(next)
		}
	})
	server := httptest.NewServer(host)
	t.Cleanup(server.Close)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the page's last report: %+v", w.report())
		}
	})
	w.address = server.URL + "/"
	w.run("openbox") // a dialog needs a window manager to give it the keyboard
	return w
}

// run starts a program that has nothing of the real user's, and ends with all its children when the test does.
func (w *window) run(program string, args ...string) {
	w.t.Helper()
	cmd := exec.CommandContext(w.t.Context(), program, args...)
	cmd.Dir = w.home
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + w.home, "XDG_RUNTIME_DIR=" + w.home, "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1",
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	w.speaker.Connect(cmd)
	w.Launch(cmd)
}

// report ends the test if the page has had an error.
func (w *window) report() *report {
	r := w.latest.Load()
	if len(r.Errors) > 0 && !w.t.Failed() {
		w.t.Fatalf("the page has had errors: %q", r.Errors)
	}
	return r
}

func (w *window) shows(text string) bool {
	return slices.ContainsFunc(w.report().Labels, func(l label) bool { return strings.Contains(l.Text, text) })
}

func (w *window) expect(texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		w.Await(fmt.Sprintf("%q", text), func() bool { return w.shows(text) })
	}
}

// choose clicks a piece of text.
func (w *window) choose(text string) {
	w.t.Helper()
	nudge := 0
	w.Await("the mouse to be over the page", func() bool {
		nudge ^= 1
		w.PointAt(windowSize.Div(2).Add(image.Pt(nudge, 0)))
		return w.report().Corner != nil
	})
	w.Await(fmt.Sprintf("%q by itself", text), func() bool {
		r := w.report()
		i := slices.IndexFunc(r.Labels, func(l label) bool { return l.Text == text })
		if i >= 0 {
			w.PointAt(r.Corner.Add(image.Pt(int(r.Labels[i].X), int(r.Labels[i].Y))))
		}
		return i >= 0
	})
	w.Click()
}

func (w *window) reload() {
	w.t.Helper()
	before := w.report().Load
	w.Tap("F5")
	w.Await("a reload", func() bool { return w.report().Load != before })
}

// answer types a path into the system's file dialog, once that has been opened.
func (w *window) answer(title, path string) {
	w.t.Helper()
	open := func() bool {
		return slices.ContainsFunc(w.Titles(), func(t string) bool { return strings.HasPrefix(t, title) })
	}
	w.Await("the dialog "+title, open)
	w.Tap("ctrl+l", "ctrl+a")
	w.Type(path)
	w.Await("the dialog to close", func() bool {
		w.Tap("Return")
		return !open()
	})
}
