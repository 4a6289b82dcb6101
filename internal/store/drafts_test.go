package store_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
)

// revise saves text as the successor of a draft, and waits for it to be written.
func revise(t *testing.T, s *store.Store, d store.Draft, text string) store.Draft {
	t.Helper()
	d.Data = []byte(text)
	d = s.SaveDraft(d)
	flush(t, s)
	return d
}

func draftOf(t *testing.T, s *store.Store, text string) store.Draft {
	t.Helper()
	drafts := s.Drafts()
	i := slices.IndexFunc(drafts, func(d store.Draft) bool { return string(d.Data) == text })
	if i < 0 {
		t.Fatalf("no draft holds %q", text)
	}
	return drafts[i]
}

func expectDrafts(t *testing.T, b backend.Backend, want string) {
	t.Helper()
	var texts []string
	for _, d := range open(t, b).Drafts() {
		texts = append(texts, string(d.Data))
	}
	slices.Sort(texts)
	same(t, "the drafts", want, strings.Join(texts, " "))
}

func TestADraftStaysOneAcrossSavesAndRestarts(t *testing.T) {
	b := new(backend.Memory)
	first := open(t, b)
	revise(t, first, revise(t, first, store.Draft{}, "a"), "b")
	second := open(t, b)
	d := draftOf(t, second, "b")
	for _, text := range strings.Split("cdefgh", "") { // faster than they are written
		d.Data = []byte(text)
		d = second.SaveDraft(d)
	}
	flush(t, second)
	expectDrafts(t, b, "h")
	second.RemoveDraft(d.ID)
	flush(t, second)
	expectDrafts(t, b, "")
}

func TestTwoTabsNeverOverwriteEachOthersDrafts(t *testing.T) {
	b := new(backend.Memory)
	first, second := open(t, b), open(t, b)
	mine := revise(t, first, store.Draft{}, "start")
	theirs := draftOf(t, second, "start")
	revise(t, first, mine, "first")
	revise(t, second, theirs, "second")
	expectDrafts(t, b, "first second")
	revise(t, second, draftOf(t, second, "first"), "first+")
	expectDrafts(t, b, "first+ second")
}

func TestAnImportedDraftIsEditedBesideItsSuccessor(t *testing.T) {
	b := new(backend.Memory)
	revise(t, open(t, b), store.Draft{}, "old")
	s := open(t, b)
	export, err := s.Export()
	if err != nil {
		t.Fatal(err)
	}
	revise(t, s, draftOf(t, s, "old"), "new")
	if _, err := s.Import("saves.zip", export); err != nil {
		t.Fatal(err)
	}
	revise(t, s, draftOf(t, s, "old"), "old+")
	expectDrafts(t, b, "new old+")
}

func TestADraftIsSavedOnlyOnceItIsWritten(t *testing.T) {
	b := new(flaky)
	s := open(t, b)
	same(t, "before any save", false, s.DraftSaved(store.Draft{}))
	d := revise(t, s, store.Draft{}, "a")
	same(t, "once written", true, s.DraftSaved(d))

	b.full.Store(true)
	var stale store.Draft
	for _, text := range []string{"b", "c"} {
		stale, d.Data = d, []byte(text)
		d = s.SaveDraft(d)
		same(t, "failed", true, errors.Is(s.Flush(), errFull))
		same(t, "on a full disk", false, s.DraftSaved(d))
	}
	expectDrafts(t, b, "a")

	b.full.Store(false)
	revise(t, s, stale, "b+")
	same(t, "once there is room", true, s.DraftSaved(d))
	expectDrafts(t, b, "b+ c")
}
