package c2g

import (
	"strings"

	"marchingorder/internal/format/textenc"
)

type tokenKind uint8

const (
	number    tokenKind = iota // constants and idle words too
	variable                   // value says which
	operator                   // text says which
	directive                  // text says which
	quoted
	label
	comment
	random
)

type token struct {
	kind  tokenKind
	value int32
	text  string
}

// The variables (C2G 11.1). Bookmarks store them in this order.
const (
	varLevel = iota
	varFlags
	varEnter
	varExit
	varGender
	varKeys
	varTools
	varTimeLeft
	varScore
	varLine
	varSpeed
	varReg1
	varReg2
	varReg3
	varReg4
	varMenu
	varResult
	numVariables
)

// The constants that change play (C2G 11.2).
const (
	flagContinue  = 1
	flagReplay    = 2
	flagSilent    = 4
	flagKeepTools = 16
	flagKeepTime  = 32
	flagNoBonus   = 64
	male          = 22
	female        = 86
)

// words holds all that the language knows, longest first where one starts another (C2G 9.1).
var words = [...]token{
	{operator, 0, "=="}, {operator, 0, "!="}, {operator, 0, "<="}, {operator, 0, ">="}, {operator, 0, "&&"},
	{operator, 0, "||"}, {operator, 0, "="}, {operator, 0, "<"}, {operator, 0, ">"}, {operator, 0, "+"},
	{operator, 0, "-"}, {operator, 0, "*"}, {operator, 0, "/"}, {operator, 0, "%"}, {operator, 0, "&"},
	{operator, 0, "|"}, {operator, 0, "^"},

	{directive, 0, "game"}, {directive, 0, "map"}, {directive, 0, "script"}, {directive, 0, "music"}, {directive, 0, "do"},
	{directive, 0, "goto"}, {directive, 0, "chdir"}, {directive, 0, "chain"}, {directive, 0, "edit"},

	{variable, varLevel, "level"}, {variable, varFlags, "flags"}, {variable, varEnter, "enter"},
	{variable, varExit, "exit"}, {variable, varGender, "gender"}, {variable, varKeys, "keys"},
	{variable, varTools, "tools"}, {variable, varTimeLeft, "tleft"}, {variable, varScore, "score"},
	{variable, varLine, "line"}, {variable, varSpeed, "speed"}, {variable, varReg1, "reg1"},
	{variable, varReg2, "reg2"}, {variable, varReg3, "reg3"}, {variable, varReg4, "reg4"},
	{variable, varMenu, "menu"}, {variable, varResult, "result"},

	{number, flagContinue, "continue"}, {number, flagReplay, "replay"}, {number, flagSilent, "silent"}, {number, flagKeepTools, "ktools"},
	{number, flagKeepTime, "ktime"}, {number, flagNoBonus, "no_bonus"}, {number, male, "male"},
	{number, female, "female"}, {number, 2, "cc2h"}, {number, 2, "cc2m"}, {number, 2, "cc2s"}, {random, 0, "rand"},

	{number, 0, "art"}, {number, 0, "bonus"}, {number, 0, "chips"}, {number, 0, "dlc"}, {number, 0, "end"},
	{number, 0, "main"}, {number, 0, "no_l_doors"}, {number, 0, "screen"}, {number, 0, "start"}, {number, 0, "wav"},
}

// tokenize splits a line. There are no syntax errors: what fits no token is skipped.
func tokenize(line string) []token {
	var tokens []token
	for line != "" {
		t, size := firstToken(line)
		if size > 0 {
			tokens = append(tokens, t)
		}
		line = line[max(size, 1):]
	}
	return tokens
}

// firstToken gives the token that line starts with, and its length or 0.
func firstToken(line string) (t token, size int) {
	switch c := line[0]; {
	case c == '"':
		text, rest, _ := strings.Cut(line[1:], `"`)
		return token{kind: quoted, text: text}, len(line) - len(rest)
	case c == ';', strings.HasPrefix(line, "//"):
		return token{kind: comment}, len(line)
	case c == '#':
		name, _, _ := strings.Cut(line, " ")
		return token{kind: label, text: strings.ToLower(name)}, len(name)
	case isDigit(c):
		for ; size < len(line) && isDigit(line[size]); size++ {
			t.value = 10*t.value + int32(line[size]-'0')
		}
		return t, size
	}
	const lowerCase = 0x20
	for i := range words {
		word := words[i].text
		if word[0]|lowerCase == line[0]|lowerCase && strings.EqualFold(line[:min(len(line), len(word))], word) {
			return words[i], len(word)
		}
	}
	return token{}, 0
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// A script is one file, split into tokens.
type script struct {
	path, text string
	lines      [][]token
	labels     map[string]int // the first line that begins with each
}

func parse(path, text string) *script {
	s := &script{path: path, text: text, labels: map[string]int{}}
	for line := range strings.SplitSeq(textenc.Text(text), "\n") {
		tokens := tokenize(line)
		if len(tokens) > 0 && tokens[0].kind == label {
			if _, taken := s.labels[tokens[0].text]; !taken {
				s.labels[tokens[0].text] = len(s.lines)
			}
		}
		s.lines = append(s.lines, tokens)
	}
	return s
}

// argument gives the text of the token after the i'th, if it is of the given kind.
func argument(tokens []token, i int, kind tokenKind) (string, bool) {
	if i+1 < len(tokens) && tokens[i+1].kind == kind {
		return tokens[i+1].text, true
	}
	return "", false
}

// Title gives the name of the pack that a script starts, if it can start one (C2G 8.2).
func Title(text string) (string, bool) {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	for _, t := range tokenize(textenc.Line(line)) {
		if t.kind == directive && t.text != "game" {
			break // its string would be a path
		}
		if t.kind == quoted {
			return t.text, strings.Count(line, `"`) >= 2
		}
	}
	return "", false
}

// Sniff reports whether a line of text starts by naming a game, a level or another script.
func Sniff(text string) bool {
	for line := range strings.Lines(text) {
		word, _, ok := strings.Cut(line, `"`)
		if word = strings.ToLower(strings.TrimSpace(word)); ok && (word == "game" || word == "map" || word == "chain") {
			return true
		}
	}
	return false
}
