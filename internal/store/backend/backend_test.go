package backend_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"marchingorder/internal/store/backend"
)

func set(data []byte) backend.Edit { return func([]byte) ([]byte, error) { return data, nil } }

func update(t *testing.T, b backend.Backend, key string, edit backend.Edit) {
	t.Helper()
	if err := b.Update(key, edit); err != nil {
		t.Error(err)
	}
}

func expect(t *testing.T, b backend.Backend, key string, want []byte) {
	t.Helper()
	if got, err := b.Read(key); err != nil || string(got) != string(want) || (got == nil) != (want == nil) {
		t.Errorf("%s holds %#v (error %v), want %#v", key, got, err, want)
	}
}

// checkContract takes two views of one empty place, as two copies of the game have.
func checkContract(t *testing.T, one, two backend.Backend) {
	expect(t, one, "a/file", nil)
	for key, data := range map[string][]byte{"a/file": {0, 255}, "a/empty": {}, "a/gone": {1}, "ab/file": {2}, "top": {3}} {
		update(t, one, key, set(data))
		expect(t, two, key, data)
	}
	update(t, one, "a/gone", set(nil))
	update(t, one, "a/never", set(nil))
	for folder, want := range map[string]string{"a": "[a/empty a/file]", ".": "[top]", "none": "[]"} {
		if keys, err := two.List(folder); err != nil || fmt.Sprint(keys) != want {
			t.Errorf("%s lists %v (error %v), want %s", folder, keys, err, want)
		}
	}

	refusal := errors.New("no")
	if err := one.Update("top", func([]byte) ([]byte, error) { return nil, refusal }); !errors.Is(err, refusal) {
		t.Errorf("a failed edit gives %v", err)
	}
	expect(t, two, "top", []byte{3})

	const each = 20
	var writers sync.WaitGroup
	for _, b := range []backend.Backend{one, two} {
		writers.Go(func() {
			for range each {
				update(t, b, "top", func(old []byte) ([]byte, error) { return []byte{old[0] + 1}, nil })
			}
		})
	}
	writers.Wait()
	expect(t, one, "top", []byte{3 + 2*each})
}

func TestMemory(t *testing.T) {
	m := new(backend.Memory)
	checkContract(t, m, m)
}
