package platform

import (
	"errors"
	"fmt"
	"strconv"
	"syscall/js"

	"marchingorder/internal/ui/kit/page"
	"marchingorder/internal/world"
)

// HostedPacks gives the packs that tools/site has listed in the page.
func HostedPacks() []HostedPack {
	links := js.Global().Get("document").Call("querySelectorAll", "link[data-pack]")
	packs := make([]HostedPack, links.Length())
	for i := range packs {
		link := links.Index(i)
		data := func(key string) string { return link.Get("dataset").Get(key).String() }
		levels, _ := strconv.Atoi(data("levels")) // it is only shown
		packs[i] = HostedPack{
			Name: data("pack"), File: data("file"), Title: data("title"), Levels: levels, Digest: world.Digest(data("digest")),
			Fetch: func() ([]byte, error) { return fetch(link.Get("href").String()) },
		}
	}
	return packs
}

func fetch(address string) ([]byte, error) {
	errOffline := errors.New("the site cannot be reached: check your connection")
	response, ok := page.Await(js.Global().Call("fetch", address))
	if !ok {
		return nil, errOffline
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("the site answered %d: reload the page, and try again", response.Get("status").Int())
	}
	buffer, ok := page.Await(response.Call("arrayBuffer"))
	if !ok {
		return nil, errOffline
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}
