package backend

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"sync"
	"syscall/js"
	"time"
)

const (
	usualDatabase = "marching-order"
	objectStore   = "files"
	// Some browsers never answer a request to open storage that they refuse.
	openPatience = 5 * time.Second
)

// Platform gives the IndexedDB database of a name, or for "" the usual one. Like
// the methods of what it gives, it waits for the browser, and so must not be
// called from inside a js.Func.
func Platform(name string) Backend {
	name = cmp.Or(name, usualDatabase)
	db, err := openDatabase(name)
	if err != nil {
		return Refused{fmt.Errorf("the browser refuses storage (%w)", err)}
	}
	return &browser{name: name, db: db}
}

// A browser is a Backend in IndexedDB, whose transactions keep tabs from coming
// between each other's reading and writing.
type browser struct {
	name    string
	persist sync.Once

	mu sync.Mutex
	db js.Value
}

// errClosed is what comes of using a connection that the browser has closed, as
// it does when a site's data is cleared, or a phone's tab has long been asleep.
var errClosed = errors.New("the browser has closed its storage")

func openDatabase(name string) (db js.Value, err error) {
	defer catch(&err)
	// Reflect.get, unlike Get, turns a getter's SecurityError into a panic that can be caught.
	factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB")
	if !factory.Truthy() {
		return db, errors.New("it has no IndexedDB")
	}
	request := factory.Call("open", name, 1)
	done := make(chan error, 1)
	defer on(request, "upgradeneeded", func() { request.Get("result").Call("createObjectStore", objectStore) })()
	defer on(request, "success", func() { done <- nil })()
	defer on(request, "error", func() { done <- describe(request.Get("error")) })()
	select {
	case err = <-done:
	case <-time.After(openPatience):
		err = errors.New("it does not answer")
	}
	if err != nil {
		return db, err
	}
	return request.Get("result"), nil
}

// transact makes a request, passes its result to then, and waits until the whole
// transaction is over. If then fails, nothing is changed.
func (b *browser) transact(mode string, ask func(files js.Value) js.Value, then func(files, result js.Value) error) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := transactOnce(b.db, mode, ask, then); !errors.Is(err, errClosed) {
		return err
	}
	b.db.Call("close")
	db, err := openDatabase(b.name)
	if err != nil {
		return err
	}
	b.db = db
	return transactOnce(db, mode, ask, then)
}

func transactOnce(db js.Value, mode string, ask func(files js.Value) js.Value, then func(files, result js.Value) error) (err error) {
	defer catch(&err)
	tx := db.Call("transaction", objectStore, mode)
	files := tx.Call("objectStore", objectStore)
	request := ask(files)
	var failure error
	done := make(chan error, 1)
	defer on(request, "success", func() {
		defer func() {
			if failure != nil {
				tx.Call("abort")
			}
		}()
		defer catch(&failure)
		failure = then(files, request.Get("result"))
	})()
	defer on(tx, "complete", func() { done <- nil })()
	defer on(tx, "abort", func() { done <- cmp.Or(failure, describe(tx.Get("error"))) })()
	return <-done
}

func get(key string) func(js.Value) js.Value {
	return func(files js.Value) js.Value { return files.Call("get", key) }
}

func (b *browser) Read(key string) (data []byte, err error) {
	err = b.transact("readonly", get(key), func(_, result js.Value) error {
		data = toBytes(result)
		return nil
	})
	return data, err
}

func (b *browser) List(folder string) (keys []string, err error) {
	allKeys := func(files js.Value) js.Value { return files.Call("getAllKeys") }
	err = b.transact("readonly", allKeys, func(_, result js.Value) error {
		for i := range result.Length() {
			if key := result.Index(i).String(); path.Dir(key) == folder {
				keys = append(keys, key)
			}
		}
		return nil
	})
	return keys, err
}

// askToPersist asks the browser not to clear the storage to make room. Firefox
// passes the question to the player, so it waits until there is something to keep.
func askToPersist() {
	if storage := js.Global().Get("navigator").Get("storage"); storage.Truthy() { // only over HTTPS
		storage.Call("persist")
	}
}

func (b *browser) Update(key string, edit Edit) error {
	b.persist.Do(askToPersist)
	return b.transact("readwrite", get(key), func(files, result js.Value) error {
		data, err := edit(toBytes(result))
		switch {
		case err != nil:
			return err
		case data == nil:
			files.Call("delete", key)
		default:
			array := js.Global().Get("Uint8Array").New(len(data))
			js.CopyBytesToJS(array, data)
			files.Call("put", array, key)
		}
		return nil
	})
}

func (*browser) Where(key string) string { return path.Join("the browser's storage", key) }

// toBytes gives nil for no value, and an empty file for one that is not ours.
func toBytes(value js.Value) []byte {
	if value.IsUndefined() {
		return nil
	}
	if !value.InstanceOf(js.Global().Get("Uint8Array")) {
		return []byte{}
	}
	data := make([]byte, value.Length())
	js.CopyBytesToGo(data, value)
	return data
}

// on listens for an event, and gives the function that stops listening.
func on(target js.Value, event string, handle func()) (stop func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	})
	target.Call("addEventListener", event, listener)
	return func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	}
}

// catch, deferred, turns a JavaScript exception into an error.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = describe(thrown.Value)
	default:
		panic(thrown)
	}
}

func describe(exception js.Value) error {
	if exception.Type() != js.TypeObject {
		return errors.New("the browser gave up")
	}
	switch exception.Get("name").String() {
	case "QuotaExceededError":
		return errors.New("the browser's storage is full")
	case "InvalidStateError", "UnknownError": // the second is Safari's
		return fmt.Errorf("%w (%s)", errClosed, exception.Get("message").String())
	}
	return errors.New(exception.Call("toString").String())
}
