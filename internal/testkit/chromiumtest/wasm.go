package chromiumtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const testPage = `<script src="wasm_exec.js"></script><script>
let output = "";
console.log = line => { output += line + "\n" };
const go = new Go();
go.argv.push(...%s);
WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject)
	.then(program => go.run(program.instance)).catch(console.log).then(() => { window.result = output });
</script>`

// RunAsWasm compiles the tests of the package in the working directory to
// WebAssembly, runs those that match a pattern in Chromium, and gives what they
// print. They must pass. They have no files but those that they embed.
func RunAsWasm(tb testing.TB, pattern string) string {
	tb.Helper()
	dir := tb.TempDir()
	goTool := func(args ...string) string {
		cmd := exec.CommandContext(tb.Context(), "go", args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
		out, err := cmd.Output()
		if err != nil {
			tb.Fatal(err)
		}
		return strings.TrimSpace(string(out))
	}
	goTool("test", "-c", "-o", filepath.Join(dir, "test.wasm"))
	args, err := json.Marshal([]string{"-test.v", "-test.run=" + pattern})
	if err == nil {
		err = os.CopyFS(dir, os.DirFS(filepath.Join(goTool("env", "GOROOT"), "lib", "wasm")))
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "index.html"), fmt.Appendf(nil, testPage, args), 0o600)
	}
	if err != nil {
		tb.Fatal(err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	tb.Cleanup(server.Close)

	tab := Open(tb)
	Run(tab, chromedp.Navigate(server.URL))
	tab.Until(`"result" in window`)
	output := Eval[string](tab, "result")
	if !strings.HasSuffix(output, "\nPASS\n") || !strings.Contains(output, "--- PASS: ") {
		tb.Fatalf("as WebAssembly:\n%s", output)
	}
	return output
}
