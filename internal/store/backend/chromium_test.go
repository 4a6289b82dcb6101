//go:build browser && !js

package backend_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const testPage = `<script src="wasm_exec.js"></script><script>
let output = "";
console.log = line => { output += line + "\n" };
const go = new Go();
go.argv.push("-test.v");
WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject)
	.then(program => go.run(program.instance)).catch(console.log).then(() => { window.result = output });
</script>`

// TestInChromium compiles this package's tests to WebAssembly, and runs them
// against a real IndexedDB.
func TestInChromium(t *testing.T) {
	server := httptest.NewServer(http.FileServer(http.Dir(buildSite(t))))
	defer server.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox)...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	if err := chromedp.Do(ctx, chromedp.Navigate(server.URL)); err != nil {
		t.Fatal(err)
	}
	output, err := chromedp.Run(ctx, chromedp.Poll[string]("window.result"))
	if err != nil || !strings.HasSuffix(output, "\nPASS\n") || !strings.Contains(output, "--- PASS: TestIndexedDB") {
		t.Errorf("error %v, output:\n%s", err, output)
	}
}

func buildSite(t *testing.T) string {
	dir := t.TempDir()
	goTool := func(args ...string) string {
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
		out, err := cmd.Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(string(out))
	}
	goTool("test", "-c", "-o", filepath.Join(dir, "test.wasm"))
	err := os.CopyFS(dir, os.DirFS(filepath.Join(goTool("env", "GOROOT"), "lib", "wasm")))
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "index.html"), []byte(testPage), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}
