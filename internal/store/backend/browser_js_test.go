package backend_test

import (
	"fmt"
	"strings"
	"syscall/js"
	"testing"

	"marchingorder/internal/store/backend"
)

// These run in a browser, which TestInChromium starts.

func needBrowser(t *testing.T) {
	if !js.Global().Get("indexedDB").Truthy() {
		t.Skip("no IndexedDB here")
	}
}

// replace swaps a property for the rest of the test.
func replace(t *testing.T, object, property, descriptor string) {
	restore := js.Global().Call("eval", fmt.Sprintf(`(() => {
		const was = Object.getOwnPropertyDescriptor(%[1]s, %[2]q);
		Object.defineProperty(%[1]s, %[2]q, %[3]s);
		return () => Object.defineProperty(%[1]s, %[2]q, was);
	})()`, object, property, descriptor))
	t.Cleanup(func() { restore.Invoke() })
}

func expectFailure(t *testing.T, b backend.Backend, says string) {
	t.Helper()
	if err := b.Update("file", set([]byte{9})); !strings.Contains(fmt.Sprint(err), says) {
		t.Errorf("error %v does not say %q", err, says)
	}
}

func TestIndexedDB(t *testing.T) {
	needBrowser(t)
	checkContract(t, backend.Platform(t.Name()), backend.Platform(t.Name()))
}

func TestFullStorage(t *testing.T) {
	needBrowser(t)
	b := backend.Platform(t.Name())
	update(t, b, "file", set([]byte{1}))
	replace(t, "IDBObjectStore.prototype", "put", `{value() { throw new DOMException("", "QuotaExceededError") }}`)
	expectFailure(t, b, "storage is full")
	expect(t, b, "file", []byte{1})
}

func TestAClosedConnectionIsOpenedAgain(t *testing.T) {
	needBrowser(t)
	replace(t, "IDBDatabase.prototype", "transaction", `(({transaction}) => ({value(...args) {
		globalThis.connection = this;
		return transaction.apply(this, args);
	}}))(IDBDatabase.prototype)`)
	b := backend.Platform(t.Name())
	for n := range byte(3) {
		update(t, b, "file", set([]byte{n}))
		js.Global().Get("connection").Call("close")
		expect(t, b, "file", []byte{n})
		js.Global().Get("connection").Call("close")
	}
}

func TestTheFirstWriteAsksForPersistentStorage(t *testing.T) {
	needBrowser(t)
	js.Global().Set("asked", 0)
	replace(t, "StorageManager.prototype", "persist", `{async value() { globalThis.asked++ }}`)
	b := backend.Platform(t.Name())
	expect(t, b, "file", nil)
	before := js.Global().Get("asked").Int()
	update(t, b, "file", set([]byte{1}))
	update(t, b, "file", set([]byte{2}))
	if after := js.Global().Get("asked").Int(); before != 0 || after != 1 {
		t.Errorf("asked %d times before writing and %d after, want 0 and 1", before, after)
	}
}

func TestRefusedStorage(t *testing.T) {
	needBrowser(t)
	replace(t, "globalThis", "indexedDB", `{get() { throw new DOMException("denied", "SecurityError") }}`)
	b := backend.Platform(t.Name())
	expectFailure(t, b, "refuses storage (SecurityError: denied)")
	expect(t, b, "file", nil)
}
