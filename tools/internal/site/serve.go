package site

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".webmanifest": "application/manifest+json", ".png": "image/png", ".gz": "application/gzip",
	".br": "application/wasm", ".bin": "application/octet-stream",
}

// ServeHTTP serves the site as a good host would: compressed, and cached for as long as is safe.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, found := s[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	switch accepted := r.Header.Get("Accept-Encoding"); {
	case path.Ext(name) == string(Brotli) && strings.Contains(accepted, "br"):
		header.Set("Content-Encoding", "br")
	case !isPacked(name) && strings.Contains(accepted, "gzip"):
		header.Set("Content-Encoding", "gzip")
		data = gzipped(data)
	}
	if versioned.MatchString(name) {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	} else {
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", strconv.Quote(digest(data)))
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
