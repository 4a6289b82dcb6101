package platform

import (
	"strings"
	"syscall/js"
)

// New gives the page.
func New() Platform { return &browser{} }

type browser struct {
	window
	copied string
}

func (b *browser) Poll() []File { return b.dropped() }

func (*browser) Desktop() bool { return false }

func (*browser) PickFile(func(File)) bool { return false }

// SaveFile downloads the file.
func (*browser) SaveFile(name string, data []byte) (string, error) {
	page := js.Global()
	bytes := page.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	link := page.Get("document").Call("createElement", "a")
	link.Set("href", page.Get("URL").Call("createObjectURL", page.Get("Blob").New([]any{bytes})))
	link.Set("download", SafeName(name))
	link.Call("click")
	return "your downloads", nil
}

func (b *browser) Copy(text string) { b.copied = text }

func (b *browser) Paste(receive func(string)) { receive(b.copied) }

func (*browser) Site() string {
	site, _, _ := strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	return site
}
