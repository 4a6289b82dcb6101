package conformance

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"testing"

	"marchingorder/internal/world"
)

// traces gives a function that finds the recorded trace of a level, or "".
// It is nil for a suite that has none.
func (s *suite) traces(t *testing.T, dir fs.FS) func(level int) string {
	if !s.traced {
		return nil
	}
	if s.rules == world.Steam {
		return func(level int) string { return unzip(t, dir, s.steamTraceName(level)) }
	}
	byLevel := map[int]string{}
	text := unzip(t, dir, "traces/"+strings.TrimSuffix(s.replays, ".tws")+".txt.gz")
	for text != "" {
		end := strings.Index(text, "\nlevel ") + 1
		if end == 0 {
			end = len(text)
		}
		var level int
		if _, err := fmt.Sscanf(text[:min(end, 20)], "level %d", &level); err != nil {
			t.Fatal(err)
		}
		byLevel[level], text = text[:end], text[end:]
	}
	return func(level int) string { return byLevel[level] }
}

func (s *suite) steamTraceName(level int) string {
	name := path.Base(s.pack)
	if zip, ok := strings.CutSuffix(name, ".zip"); ok {
		return fmt.Sprintf("traces/%s/%04d.txt.gz", zip, level)
	}
	var number int
	_, _ = fmt.Sscanf(name, "%d", &number) // a name with no number has no trace
	return fmt.Sprintf("traces/cc2lp1/%03d.txt.gz", number)
}

func unzip(t *testing.T, dir fs.FS, name string) string {
	data, err := fs.ReadFile(dir, name)
	if errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	var r io.Reader
	if err == nil {
		r, err = gzip.NewReader(bytes.NewReader(data))
	}
	var text strings.Builder
	if err == nil {
		_, err = io.Copy(&text, r)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return text.String()
}

// compareTraces shows the first block in which two traces differ.
func compareTraces(got, want string) error {
	if head, rest, ok := strings.Cut(want, "\nskip "); ok {
		// The skipped ticks are those of a solution, whose own trace covers them.
		number, _, _ := strings.Cut(rest, "\n")
		last, err := strconv.Atoi(number)
		if err != nil {
			return err
		}
		got, want = withoutTicksTo(got, last), withoutTicksTo(head+"\n"+rest[len(number)+1:], last)
	}
	if got == want {
		return nil
	}
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	block := max(strings.LastIndex(want[:same], "\nt "), strings.LastIndex(want[:same], "\nframe ")) + 1
	line := strings.LastIndex(want[:same], "\n") + 1
	return fmt.Errorf("the trace differs after %q\n--- got\n%s--- want\n%s",
		firstLines(want[block:line], 1), firstLines(got[line:], 6), firstLines(want[line:], 6))
}

// withoutTicksTo drops a classic trace's blocks for ticks 0 to last.
func withoutTicksTo(trace string, last int) string {
	var kept strings.Builder
	keep := true
	for line := range strings.Lines(trace) {
		if number, ok := strings.CutPrefix(line, "t "); ok {
			tick, _ := strconv.Atoi(strings.TrimSpace(number))
			keep = tick > last
		}
		if keep || strings.HasPrefix(line, "end ") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func firstLines(text string, n int) string {
	lines := strings.SplitAfterN(text, "\n", n+1)
	return strings.Join(lines[:min(n, len(lines))], "")
}
