package template

import (
	"io"
	"strings"
	"testing"
	standard "text/template"

	"pgregory.net/rapid"

	"marchingorder/internal/testkit/proptest"
)

type fields struct{ A, B, C int }

func drawText(t *rapid.T, depth int) string {
	text := rapid.StringMatching(`[a-z \n]{0,3}`).Draw(t, "text")
	if depth == 0 {
		return text
	}
	test := rapid.StringMatching(`if eq \.[ABC] \.[ABC]`)
	for range rapid.IntRange(0, 2).Draw(t, "choices") {
		text += "{{" + test.Draw(t, "if") + "}}" + drawText(t, depth-1)
		for range rapid.IntRange(0, 2).Draw(t, "branches") {
			text += "{{else " + test.Draw(t, "else if") + "}}" + drawText(t, depth-1)
		}
		if rapid.Bool().Draw(t, "else") {
			text += "{{else}}" + drawText(t, depth-1)
		}
		text += "{{end}}" + drawText(t, 0)
	}
	return text
}

func TestItWritesWhatTheStandardPackageDoes(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		bit := rapid.IntRange(0, 1)
		text, data := drawText(t, 3), fields{bit.Draw(t, "A"), bit.Draw(t, "B"), bit.Draw(t, "C")}
		var got, want strings.Builder
		if err := standard.Must(standard.New("").Parse(text)).Execute(&want, data); err != nil {
			t.Fatal(err)
		}
		if err := Must(New("").Parse(text)).Execute(&got, data); err != nil || got.String() != want.String() {
			t.Fatalf("%q gives %q, %v; want %q", text, &got, err, &want)
		}
	})
}

func TestOtherActionsAreErrors(t *testing.T) {
	for _, text := range []string{"{{.A}}", "{{end}}", "{{else}}", "{{if ne .A .B}}{{end}}", "{{if eq .A .Z}}{{end}}", "{{range .A}}{{end}}"} {
		if Must(New("").Parse(text)).Execute(io.Discard, fields{}) == nil {
			t.Errorf("%s was taken", text)
		}
	}
}
