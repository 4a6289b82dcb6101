package ccx_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"marchingorder/internal/format/ccx"
	"marchingorder/internal/world"
)

const example = `<?xml version="1.0" encoding="ISO-8859-1"?>
<levelset description="Small Steps" author="A. Maker" ms="yes" lynx="yes" format="html">
  <style>p { color: red }</style>
  <level number="1" author="B. Guest" lynx="no" colour="red">
    <prologue>
      <page><![CDATA[<p>The door swings <i>open</i>.</p>]]></page>
      <page format="plain" align="center">Good &lt;luck&gt;.
Really.</page>
    </prologue>
    <prologue><page>Ignored.</page></prologue>
    <epilogue><page>That was the easy one.</page></epilogue>
  </level>
  <level number="3" author="Overruled" pedantic="yes"/>
  <level number="4" author="Nobody"><prologue><page>Lost.</page></prologue></level>
  <level author="Nobody"/>
</levelset>`

func threeLevels() *world.Pack { return &world.Pack{Levels: []*world.Level{{}, {}, {Author: "Own"}}} }

func TestApply(t *testing.T) {
	pack := threeLevels()
	if err := ccx.Apply([]byte(example), pack); err != nil || pack.Author != "A. Maker" || pack.Description != "Small Steps" || !ccx.Sniff(example) {
		t.Fatalf("%v, by %q: %q", err, pack.Author, pack.Description)
	}
	for i, want := range []string{
		`B. Guest [ms] ["The door swings open." "Good <luck>.\nReally."] ["That was the easy one."]`,
		`A. Maker [ms lynx] [] []`,
		`Own [ms lynx lynx-original] [] []`,
	} {
		l := pack.Levels[i]
		if got := fmt.Sprintf("%s %v %q %q", l.Author, l.MadeFor, l.Prologue, l.Epilogue); got != want {
			t.Errorf("level %d:\n got %s\nwant %s", i+1, got, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	for data, want := range map[string]string{
		"<levelset author='Zo\xC3\xAB'/>":                                        "Zoë",
		"<?xml version='1.0' encoding='ISO-8859-1'?><levelset author='Zo\xEB'/>": "Zoë",
		"\n<levelset author='Zo\xEB'/>":                                          "line 2: this is not UTF-8",
	} {
		pack := threeLevels()
		if err := ccx.Apply([]byte(data), pack); pack.Author != want && !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: got %q (%v)", data, pack.Author, err)
		}
	}
}

func TestCompatibility(t *testing.T) {
	for attributes, want := range map[string]string{
		``: "[]", `ms="maybe"`: "[]", `MS="Yes"`: "[ms]", `lynx="no"`: "[ms]", `ms="no"`: "[lynx]", `ms="no" lynx="no"`: "[]",
	} {
		pack := threeLevels()
		if err := ccx.Apply([]byte("<levelset "+attributes+"/>"), pack); err != nil || fmt.Sprintf("%v", pack.Levels[0].MadeFor) != want {
			t.Errorf("%s: got %v (%v), want %s", attributes, pack.Levels[0].MadeFor, err, want)
		}
	}
}

func TestHTMLPages(t *testing.T) {
	for page, want := range map[string]string{
		"<![CDATA[<P>one\n  two</P>\n<p>three<br/>four]]>":           "one two\n\nthree\nfour",
		"<![CDATA[a&nbsp;b &#8212; &#x41;&#147; &amp; R&D &odd;]]>":  "a b — A“ & R&D &odd;",
		"<![CDATA[1 < 2 <3 <!-- no --><img src='a.png'>x&#27;[2J]]>": "1 < 2 <3 x[2J",
		"<![CDATA[<style>p{}</style><script>run()</script>safe]]>":   "safe",
		"<![CDATA[<ul><li>a</li><li>b</li></ul>]]>":                  "a\nb",
		"<p>real <i>elements</i></p><p>too&hellip;<br></p>":          "real elements\n\ntoo…",
	} {
		pack := threeLevels()
		err := ccx.Apply([]byte(`<levelset format="html"><level number="1"><prologue><page>`+page+`</page></prologue></level></levelset>`), pack)
		if got := pack.Levels[0].Prologue; err != nil || !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q (%v), want %q", page, got, err, want)
		}
	}
}

func TestBrokenFileKeepsItsStart(t *testing.T) {
	const start = "<levelset>\n<level number='1' author='Kept'/>\n"
	for text, want := range map[string]string{
		start:         "line 3: the file ends before </levelset>",
		start + "<<":  "line 3: expected element name after <",
		"\n<html/>":   "line 2: the root element is not <levelset>",
		"plain words": "line 1: the file ends before </levelset>",
	} {
		pack := threeLevels()
		err := ccx.Apply([]byte(text), pack)
		if kept := pack.Levels[0].Author == "Kept"; fmt.Sprint(err) != want || kept != strings.HasPrefix(text, start) {
			t.Errorf("%q: got %v and author %q, want %q", text, err, pack.Levels[0].Author, want)
		}
	}
}

func FuzzApply(f *testing.F) {
	f.Add(example)
	f.Fuzz(func(t *testing.T, text string) {
		pack := threeLevels()
		_ = ccx.Apply([]byte(text), pack) // even a broken file may leave text
		for _, l := range pack.Levels {
			shown := strings.Join(slices.Concat(l.Prologue, l.Epilogue, []string{l.Author, pack.Description}), "")
			if strings.ContainsFunc(shown, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
				t.Errorf("control codes in %q", shown)
			}
		}
	})
}
