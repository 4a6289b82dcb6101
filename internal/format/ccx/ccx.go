// Package ccx reads the authors and story pages that go with a DAT pack (Formats 3).
package ccx

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// Sniff reports whether text is XML with a level set in it.
func Sniff(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "<") && strings.Contains(text, "<levelset")
}

// olderEncoding matches the declaration of a file that is in Windows-1252, or the part of it that is Latin-1.
var olderEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["'](?i:iso-?8859-1|latin-?1|windows-1252|cp1252)`)

// decode reads XML, which is in UTF-8 unless it declares otherwise (Formats 3.1).
func decode(data []byte) (string, error) {
	if olderEncoding.Match(data) {
		return textenc.Windows(data), nil
	}
	return textenc.UTF8(data)
}

// Apply gives pack what its CCX file says, with pages as
// plain text. If the file is broken, what came before the break is kept.
func Apply(data []byte, pack *world.Pack) error {
	text, err := decode(data)
	if err != nil {
		return err
	}
	r := reader{xml: xml.NewDecoder(strings.NewReader(textenc.Text(text))), pack: pack, levels: map[int]attributes{}}
	r.xml.Strict, r.xml.Entity = false, xml.HTMLEntity
	r.xml.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }

	err = r.children("", r.readRoot)
	for i, level := range pack.Levels {
		own := r.levels[i+1]
		level.Author = cmp.Or(level.Author, own.get("author"), r.set.get("author"))
		level.MadeFor = madeFor(slices.Concat(own, r.set))
	}
	pack.Author, pack.Description = r.set.get("author"), r.set.get("description")

	line, _ := r.xml.InputPos()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return fault.Malformedf("%s", strings.Replace(syntax.Msg, "unexpected EOF", "the file ends too soon", 1)).AtLine(syntax.Line)
	} else if errors.Is(err, io.EOF) {
		return fault.Malformedf("the file ends before </levelset>").AtLine(line)
	} else if !errors.Is(err, errDone) {
		return fault.Malformedf("%w", err).AtLine(line)
	}
	return nil
}

var errDone = errors.New("the level set is closed")

type attributes []xml.Attr

// get gives the first attribute of that name, so that those appended are inherited.
func (a attributes) get(name string) string {
	for _, attr := range a {
		if strings.EqualFold(attr.Name.Local, name) {
			return strings.TrimSpace(textenc.Line(attr.Value))
		}
	}
	return ""
}

// known keeps only the attributes that are read, and each once, as every level looks through them.
func known(all attributes) attributes {
	var kept attributes
	for _, name := range [...]string{"author", "description", "format", "ms", "lynx", "pedantic"} {
		if value := all.get(name); value != "" {
			kept = append(kept, xml.Attr{Name: xml.Name{Local: name}, Value: strings.ToValidUTF8(value[:min(len(value), maxAttribute)], "")})
		}
	}
	return kept
}

// maxAttribute is far above any real name or description.
const maxAttribute = 1024

// madeFor lists the rulesets marked yes. If there are none, a no for one of the
// classic two means the other.
func madeFor(a attributes) []world.Ruleset {
	says := func(name, answer string) bool { return strings.EqualFold(a.get(name), answer) }
	var rules []world.Ruleset
	if says("ms", "yes") || says("lynx", "no") && !says("ms", "no") {
		rules = append(rules, world.MS)
	}
	if says("lynx", "yes") || says("ms", "no") && !says("lynx", "no") {
		rules = append(rules, world.Lynx)
	}
	if says("pedantic", "yes") {
		rules = append(rules, world.LynxOriginal)
	}
	return rules
}

type reader struct {
	xml    *xml.Decoder
	pack   *world.Pack
	set    attributes
	levels map[int]attributes
}

// children visits the elements up to the end of the one named parent. Those
// inside an element that visit does not read are visited too, so an unknown or
// unclosed one does no harm.
func (r *reader) children(parent string, visit func(name string, a attributes) error) error {
	for {
		token, err := r.xml.RawToken()
		switch t := token.(type) {
		case xml.StartElement:
			err = visit(strings.ToLower(t.Name.Local), t.Attr)
		case xml.EndElement:
			if strings.EqualFold(t.Name.Local, parent) {
				return nil
			}
		}
		if err != nil {
			return err
		}
	}
}

func (r *reader) readRoot(name string, a attributes) error {
	if name != "levelset" {
		return errors.New("the root element is not <levelset>")
	}
	r.set = known(a)
	return cmp.Or(r.children(name, r.readLevel), errDone)
}

func (r *reader) readLevel(name string, a attributes) error {
	if name != "level" {
		return nil
	}
	level := &world.Level{} // for one that the pack lacks
	if number, _ := strconv.Atoi(a.get("number")); number >= 1 && number <= len(r.pack.Levels) {
		level, r.levels[number] = r.pack.Levels[number-1], known(a)
	}
	unread := map[string]*[]string{"prologue": &level.Prologue, "epilogue": &level.Epilogue}
	return r.children(name, func(name string, _ attributes) (err error) {
		if pages := unread[name]; pages != nil {
			delete(unread, name)
			*pages, err = r.readPages(name)
		}
		return err
	})
}

func (r *reader) readPages(parent string) (pages []string, err error) {
	err = r.children(parent, func(name string, a attributes) error {
		if name != "page" {
			return nil
		}
		page, err := r.readPage(strings.EqualFold(cmp.Or(a.get("format"), r.set.get("format")), "html"))
		if page != "" {
			pages = append(pages, page)
		}
		return err
	})
	return pages, err
}

// readPage joins all the text up to the end of the page (Formats 3.5).
func (r *reader) readPage(isHTML bool) (string, error) {
	var text strings.Builder
	for {
		token, err := r.xml.RawToken()
		if err != nil {
			return "", err
		}
		switch t := token.(type) {
		case xml.CharData:
			text.Write(t)
		case xml.StartElement:
			if isHTML {
				text.WriteString("<" + t.Name.Local + ">")
			}
		case xml.EndElement:
			if !strings.EqualFold(t.Name.Local, "page") {
				continue
			}
			if isHTML {
				return plainText(text.String()), nil
			}
			return strings.TrimSpace(textenc.Text(text.String())), nil
		}
	}
}
