//go:build browser

package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	chrome "marchingorder/internal/testkit/chromiumtest"
	"marchingorder/tools/internal/site"
)

const offlineReady = `navigator.serviceWorker.controller?.state === "activated"`

func TestTheDownloadIsWithinItsLimit(t *testing.T) {
	for packing, limit := range map[site.Packing]int{site.Brotli: site.MaxBytes, site.Gzip: site.MaxGzipBytes} {
		size := theSite(t).Download(packing)
		t.Logf("a first visit downloads %d bytes, with %s", size, packing)
		if size > limit {
			t.Errorf("that is over the limit of %d: see docs/browser.md", limit)
		}
	}
}

func TestAHostThatSendsBrotliIsNeverAskedForGzip(t *testing.T) {
	toy := toySite(t, "toy")
	p := newVisitor(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, string(site.Gzip)) {
			t.Errorf("%s was asked for", r.URL.Path)
		}
		toy.ServeHTTP(w, r)
	}), laptop)
	p.visit("")
	p.Until(offlineReady)
}

// toySite has the real page, loader and worker around a program that only gives its version.
func toySite(t *testing.T, version string) site.Site {
	const runtime = `class Go {
		importObject = {};
		run() {
			window.marchingOrder = %q;
			dispatchEvent(new Event("marching-order-ready"));
			return new Promise(() => {});
		}
	}`
	// A module of one custom section, long enough to arrive in parts.
	program := []byte("\x00asm\x01\x00\x00\x00\x00\x80\x80\x04\x00")
	for i := uint32(1); len(program) < 12+1<<16; i = i*1103515245 + 12345 {
		program = append(program, byte(i>>24))
	}
	s, err := site.Assemble(program, fmt.Appendf(nil, runtime, version))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// withProgram is a host that has no Brotli, and answers for the gzipped program in its own way.
func withProgram(s site.Site, answer func(w http.ResponseWriter, program []byte)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Set("Accept-Encoding", "gzip"); strings.HasSuffix(r.URL.Path, string(site.Gzip)) {
			answer(w, s[strings.TrimPrefix(r.URL.Path, "/")])
		} else {
			s.ServeHTTP(w, r)
		}
	}
}

func (p *player) expectOnPage(text string) {
	p.Helper()
	p.Until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func TestANewVersionIsPickedUpAndKeptForOffline(t *testing.T) {
	folder := t.TempDir()
	p := newVisitor(t, http.FileServer(http.Dir(folder)), laptop) // a host that knows nothing of the site
	if err := toySite(t, "old").Write(folder); err != nil {
		t.Fatal(err)
	}
	p.visit("")
	p.Until(offlineReady)
	p.host(http.NotFoundHandler())
	if p.reload(); p.eval("marchingOrder") != "old" {
		t.Error("the gzipped program was not kept")
	}
	first := p.eval("caches.keys().then(String)")

	p.host(toySite(t, "new"))
	if p.reload(); p.eval("marchingOrder") != "new" {
		t.Error("the next visit has the old version")
	}
	p.Until(fmt.Sprintf("caches.keys().then((names) => names.length === 1 && names[0] !== %q)", first))

	p.host(http.NotFoundHandler())
	if p.reload(); p.eval("marchingOrder") != "new" {
		t.Error("with the host broken, the old version has come back")
	}
	p.server.Close()
	if p.visit("index.html?from=elsewhere#level=2"); p.eval("marchingOrder") != "new" {
		t.Error("offline, the old version has come back")
	}
}

func TestTheLoader(t *testing.T) {
	toy := toySite(t, "toy")
	p := newVisitor(t, withProgram(toy, func(w http.ResponseWriter, program []byte) {
		_, _ = w.Write(program[:len(program)/2]) // the browser's complaint shows any failure
	}), phone)
	chrome.Run(p.Tab, chromedp.Navigate(p.address))
	p.expectOnPage("could not be downloaded")
	p.shot("cut-short")

	// This host stalls half way, and has the browser do the unzipping.
	carryOn := make(chan struct{})
	p.host(withProgram(toy, func(w http.ResponseWriter, program []byte) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(program[:len(program)/2])
		w.(http.Flusher).Flush()
		select {
		case <-carryOn:
		case <-t.Context().Done():
		}
		_, _ = w.Write(program[len(program)/2:])
	}))
	chrome.Run(p.Tab, chromedp.Click(chromedp.CSS("button")))
	p.Until(`Math.abs(document.querySelector("progress").position - 0.5) < 0.1`)
	p.shot("loading")
	close(carryOn)
	p.Until(`window.marchingOrder === "toy" && document.getElementById("loader").hidden`)

	for _, lack := range []struct{ name, script string }{
		{"WebGL 2", "HTMLCanvasElement.prototype.getContext = () => null"},
		{"WebAssembly", "delete window.WebAssembly"},
	} {
		chrome.Call(p.Tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: lack.script})
		chrome.Run(p.Tab, chromedp.Reload())
		p.expectOnPage("The game needs " + lack.name)
	}
}
