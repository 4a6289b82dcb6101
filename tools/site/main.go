// Command site builds the game as a static web site (docs/browser.md).
//
//	go run ./tools/site [-o DIR]             writes it to a folder
//	go run ./tools/site -serve [-addr ADDR]  serves it
//
// With -packs DIR, the site offers the packs in that folder too.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/url"
	"os"
	"time"

	"marchingorder/tools/internal/site"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("site: ")
	dir := flag.String("o", "dist/web", "the `folder` to write")
	serving := flag.Bool("serve", false, "serve the site, and write nothing")
	address := flag.String("addr", "localhost:8080", "the `address` to serve at")
	packs := flag.String("packs", "", "a `folder` of packs to offer on the Packs screen")
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	run := func() error { return write(*dir, *packs) }
	if *serving {
		run = func() error { return serve(*address, *packs) }
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func build(packsDir string) (_ site.Site, err error) {
	var packs []site.Pack
	if packsDir != "" {
		if packs, err = site.ReadPacks(packsDir); err != nil {
			return nil, err
		}
	}
	for _, p := range packs {
		fmt.Printf("Offering %s at #pack=%s\n", p.File, url.QueryEscape(p.Name))
	}
	fmt.Println("Compiling the game to WebAssembly…")
	s, err := site.Build(context.Background(), "development", packs...)
	if err == nil {
		fmt.Printf("A first visit downloads %d bytes, or %d from a host that does not send Brotli (see docs/browser.md).\n",
			s.Download(site.Brotli), s.Download(site.Gzip))
	}
	return s, err
}

func write(dir, packsDir string) error {
	s, err := build(packsDir)
	if err == nil {
		err = s.Write(dir)
	}
	if err == nil {
		fmt.Println("Wrote", dir)
	}
	return err
}

func serve(address, packsDir string) error {
	// A port that is taken is better found before the wait than after it.
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w: choose another with -addr", err)
	}
	s, err := build(packsDir)
	if err != nil {
		return err
	}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops)\n", listener.Addr())
	return (&http.Server{Handler: s, ReadHeaderTimeout: time.Minute}).Serve(listener)
}
