package platform

import (
	"path"
	"strings"
	"syscall/js"
	"testing/fstest"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/ui/kit/page"
)

// New gives the page.
func New() Platform {
	b := &browser{picker: element("input")}
	b.picker.Set("type", "file")
	b.picker.Set("multiple", true)
	b.picker.Set("hidden", true)
	body().Call("append", b.picker)
	page.On("change", func(js.Value) { go b.readPicked() })
	page.On("paste", func(event js.Value) {
		b.copied, b.pasted = event.Get("clipboardData").Call("getData", "text").String(), time.Now()
	})
	page.On("drop", refuseUnreadable)
	for _, event := range []string{"pointerup", "keyup"} {
		page.On(event, b.gesture)
	}
	return b
}

type browser struct {
	window
	done    []func() // to be called from Poll
	picker  js.Value
	picked  func(format.Input)
	awaited bool      // the picker is to open at the next gesture
	copied  string    // serves where the browser keeps its clipboard to itself
	pasted  time.Time // when the player last pasted with the browser's own keys
}

func body() js.Value { return js.Global().Get("document").Get("body") }

func element(tag string) js.Value { return js.Global().Get("document").Call("createElement", tag) }

func (b *browser) Poll() []format.Input {
	done := b.done
	b.done = nil
	for _, call := range done {
		call()
	}
	return b.dropped()
}

// refuseUnreadable keeps from Ebitengine a drop that is not of files on a disk,
// such as a picture from another page, which would make it panic.
func refuseUnreadable(drop js.Value) {
	items := drop.Get("dataTransfer").Get("items")
	for i := range items.Length() {
		if item := items.Index(i); item.Get("kind").String() == "file" && item.Call("webkitGetAsEntry").IsNull() {
			drop.Call("preventDefault")
			drop.Call("stopPropagation")
		}
	}
}

func (*browser) Desktop() bool { return false }

func (b *browser) PickFile(picked func(format.Input)) bool {
	b.picked = picked
	b.picker.Set("value", "") // so that the same file can be picked twice
	b.awaited = !showPicker(b.picker)
	return true
}

// showPicker reports false where the browser opens a picker only from inside a gesture's own event.
func showPicker(picker js.Value) (shown bool) {
	defer func() { _ = recover() }() // it refuses by throwing
	picker.Call("showPicker")
	return true
}

// gesture opens a picker that the browser had refused.
func (b *browser) gesture(js.Value) {
	if b.awaited {
		b.awaited = false
		b.picker.Call("click")
	}
}

// readPicked hands over what was picked. Several files, such as a DAT and its
// CCX, become one folder.
func (b *browser) readPicked() {
	page.Focus()
	list, picked := js.Global().Get("Array").Call("from", b.picker.Get("files")), b.picked
	if list.Length() == 0 {
		return
	}
	name, folder := list.Index(0).Get("name").String(), ""
	if list.Length() > 1 {
		folder = SafeName(strings.TrimSuffix(name, path.Ext(name)))
		name = folder
	}
	files, room := fstest.MapFS{}, limit.UnpackedBytes
	for i := range list.Length() {
		// One byte too many is enough for a reader to say that a file is too big.
		file := list.Index(i)
		if buffer, ok := page.Await(file.Call("slice", 0, max(0, min(room, limit.FileBytes)+1)).Call("arrayBuffer")); ok {
			data := make([]byte, buffer.Get("byteLength").Int())
			room -= js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
			files[path.Join(folder, file.Get("name").String())] = &fstest.MapFile{Data: data}
		}
	}
	b.done = append(b.done, func() { picked(format.Input{FS: files, Name: name}) })
}

// SaveFile downloads the file.
func (*browser) SaveFile(name string, data []byte) (string, error) {
	global := js.Global()
	bytes := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	// With no type, some browsers add ".txt" to the name.
	address := global.Get("URL").Call("createObjectURL", global.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"}))
	link := element("a")
	link.Set("href", address)
	name = SafeName(name)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { global.Get("URL").Call("revokeObjectURL", address) })
	return name, nil
}

// clipboard is undefined on a page that is served over plain HTTP.
func clipboard() js.Value { return js.Global().Get("navigator").Get("clipboard") }

func (b *browser) Copy(text string) {
	b.copied = text
	go func() {
		if clipboard().Truthy() {
			if _, ok := page.Await(clipboard().Call("writeText", text)); ok {
				return
			}
		}
		copyBySelection(text)
	}()
}

func copyBySelection(text string) {
	area := element("textarea")
	area.Set("value", text)
	body().Call("append", area)
	area.Call("select")
	js.Global().Get("document").Call("execCommand", "copy")
	area.Call("remove")
	page.Focus()
}

// Paste asks the browser, which may ask the player, only if they have not just pressed its keys for pasting.
func (b *browser) Paste(receive func(string)) {
	text, fresh := b.copied, time.Since(b.pasted) < 2*time.Second
	go func() {
		if !fresh && clipboard().Truthy() && clipboard().Get("readText").Truthy() {
			if read, ok := page.Await(clipboard().Call("readText")); ok {
				text = read.String()
			}
		}
		b.done = append(b.done, func() { receive(text) })
	}()
}

func (*browser) Site() string {
	site, _ := page.Address()
	return site
}

// SetFullscreen does nothing where a page may not fill the display, as on an iPhone.
func (b *browser) SetFullscreen(on bool) {
	if js.Global().Get("document").Get("fullscreenEnabled").Truthy() {
		b.window.SetFullscreen(on)
	}
}
