// Package chromiumtest runs a headless Chromium for the tests that are behind
// the build tag "browser".
package chromiumtest

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
)

// patience bounds each step. It is long, since only a failure ever waits it out.
const patience = 2 * time.Minute

// A Tab is the one tab of a Chromium with an empty profile. Whatever goes wrong in it ends the test.
type Tab struct {
	testing.TB
	ctx context.Context

	mu      sync.Mutex
	console []chromedp.ConsoleMessage
}

// Open starts a Chromium, which lasts as long as the test.
func Open(tb testing.TB) *Tab {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, // WebGL is then drawn in software, the same on every machine
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"), // as for a player
		chromedp.StartTimeout(patience))
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	tb.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	tb.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("this test needs Chromium or Chrome on the PATH: %v", err)
	}
	tab, messages := &Tab{TB: tb, ctx: ctx}, chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			tab.mu.Lock()
			tab.console = append(tab.console, message)
			tab.mu.Unlock()
		}
	}()
	return tab
}

// Errors gives the errors that the console has shown since it was last called, and any panic.
func (t *Tab) Errors() (errors []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	panicked := false
	for _, m := range t.console {
		// Go prints a panic as it does anything else, a line at a time.
		panicked = panicked || strings.HasPrefix(m.Text, "panic: ") || strings.HasPrefix(m.Text, "fatal error: ")
		if panicked || m.Type == chromedp.ConsoleError || m.IsException() {
			errors = append(errors, m.Text+" "+m.URL)
		}
	}
	t.console = nil
	return errors
}

// Try runs an action, and leaves its failure to the caller.
func Try[T any](t *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Run runs an action, and gives its result.
func Run[T any](t *Tab, action chromedp.Action[T]) T {
	t.Helper()
	result, err := Try(t, action)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.Helper()
	return Run(t, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Eval gives the value of a JavaScript expression, or of the promise that it makes.
func Eval[T any](t *Tab, expression string) T {
	t.Helper()
	return Run(t, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Poll waits until done, and reports whether that came.
func Poll(done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Until waits for a JavaScript expression to be true, through any reloads of the page.
func (t *Tab) Until(expression string) {
	t.Helper()
	var err error
	if !Poll(func() (holds bool) {
		holds, err = Try(t, chromedp.Evaluate[bool](expression, chromedp.EvalAwaitPromise))
		return holds
	}) {
		t.Fatalf("gave up waiting for %s (%v)", expression, err)
	}
}

// Step makes an action of a piece of a test, such as the trigger of chromedp.WaitEvent.
func Step(do func()) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(context.Context, *chromedp.Target) error {
		do()
		return nil
	})
}
