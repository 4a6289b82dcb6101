package script

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	symbol tokenKind = iota // punctuation, an operator, or a word that starts with $
	literal
	name
)

// endOfScript is the text of the symbol that follows the last token.
const endOfScript = "the end of the script"

type token struct {
	kind tokenKind
	text string // of a literal, without its quotes
	at   Place
}

func (t token) String() string {
	if t.kind == symbol && t.text == endOfScript {
		return t.text
	}
	return `"` + t.text + `"`
}

func scan(source string) ([]token, error) {
	var tokens []token
	at := Place{1, 1}
	for rest := source; rest != ""; {
		char, length := utf8.DecodeRuneInString(rest)
		switch {
		case char == '\n':
			at = Place{Line: at.Line + 1}
		case unicode.IsSpace(char):
		case char == '-' && at.Column == 1 && !strings.HasPrefix(rest, "-#"): // as Dungeon Craft stores each line but the first
		case strings.HasPrefix(rest, "//"):
			length = span(rest, func(r rune) bool { return r != '\n' })
		default:
			t, n, err := scanToken(rest, at)
			if err != nil {
				return nil, err
			}
			tokens, length = append(tokens, t), n
		}
		at.Column += utf8.RuneCountInString(rest[:length])
		rest = rest[length:]
	}
	return append(tokens, token{symbol, endOfScript, at}), nil
}

// scanToken gives the token that text starts with, and its length.
func scanToken(text string, at Place) (token, int, error) {
	char, _ := utf8.DecodeRuneInString(text)
	kind, length := symbol, 0
	switch {
	case char == '"':
		end := 1 + span(text[1:], func(r rune) bool { return r != '"' && r != '\n' })
		if !strings.HasPrefix(text[end:], `"`) {
			return token{}, 0, at.errorf("this string has no closing quote")
		}
		return token{literal, text[1:end], at}, end + 1, nil
	case isDigit(char):
		kind, length = literal, span(text, isDigit)
	case isWordChar(char):
		kind, length = name, span(text, isWordChar)
	case char == '$':
		length = 1 + span(text[1:], isWordChar)
	case strings.ContainsRune("(){};,=", char):
		length = 1
	}
	for n := length + 1; kind == symbol && n <= min(longestOperator, len(text)); n++ {
		if _, ok := operators[text[:n]]; ok {
			length = n
		}
	}
	if length == 0 {
		return token{}, 0, at.errorf("%q has no meaning here", char)
	}
	return token{kind, text[:length], at}, length, nil
}

// span gives the length of the start of text whose characters all pass a test.
func span(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isWordChar(r rune) bool {
	return isDigit(r) || r == '_' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}
