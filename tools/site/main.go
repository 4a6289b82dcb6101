// Command site builds the game as a static web site (docs/browser.md).
//
//	go run ./tools/site [-o DIR]             writes it to a folder
//	go run ./tools/site -serve [-addr ADDR]  serves it
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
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
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	run := func() error { return write(*dir) }
	if *serving {
		run = func() error { return serve(*address) }
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func build() (site.Site, error) {
	fmt.Println("Compiling the game to WebAssembly…")
	s, err := site.Build(context.Background(), "development")
	if err == nil {
		fmt.Printf("A first visit downloads %d bytes, of at most %d.\n", s.Download(), site.MaxBytes)
	}
	return s, err
}

func write(dir string) error {
	s, err := build()
	if err == nil {
		err = s.Write(dir)
	}
	if err == nil {
		fmt.Println("Wrote", dir)
	}
	return err
}

func serve(address string) error {
	// A port that is taken is better found before the wait than after it.
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w: choose another with -addr", err)
	}
	s, err := build()
	if err != nil {
		return err
	}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops)\n", listener.Addr())
	return (&http.Server{Handler: s, ReadHeaderTimeout: time.Minute}).Serve(listener)
}
