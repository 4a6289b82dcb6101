package script

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

func isTrue(s string) bool { return s != "" && s != "0" }

func truth(b bool) string {
	if b {
		return "1"
	}
	return ""
}

// number reads a leading sign and digits, wrapping round in 32 bits (T43).
func number(s string) (n int32) {
	digits, negative := strings.CutPrefix(s, "-")
	if !negative {
		digits = strings.TrimPrefix(s, "+")
	}
	for _, digit := range digits[:span(digits, isDigit)] {
		n = n*10 + digit - '0'
	}
	if negative {
		return -n
	}
	return n
}

// An operator binds tighter the higher its level (T45).
type operator struct {
	level int
	apply func(a, b string) (string, error)
}

const (
	tightestLevel   = 5
	longestOperator = len("==#")
)

var operators = map[string]operator{
	"||":  {0, func(a, b string) (string, error) { return truth(a != "" || b != ""), nil }},
	"&&":  {1, func(a, b string) (string, error) { return truth(a != "" && b != ""), nil }},
	"==":  {2, comparison(strings.Compare, equal)},
	"!=":  {2, comparison(strings.Compare, less|greater)},
	"==#": {2, comparison(compareNumbers, equal)},
	"!=#": {2, comparison(compareNumbers, less|greater)},
	"<":   {3, comparison(strings.Compare, less)},
	"<=":  {3, comparison(strings.Compare, less|equal)},
	">":   {3, comparison(strings.Compare, greater)},
	">=":  {3, comparison(strings.Compare, greater|equal)},
	"<#":  {3, comparison(compareNumbers, less)},
	"<=#": {3, comparison(compareNumbers, less|equal)},
	">#":  {3, comparison(compareNumbers, greater)},
	">=#": {3, comparison(compareNumbers, greater|equal)},
	"+":   {4, func(a, b string) (string, error) { return a + b, nil }},
	"+#":  {4, arithmetic(func(a, b int32) int32 { return a + b })},
	"-#":  {4, arithmetic(func(a, b int32) int32 { return a - b })},
	"*#":  {5, arithmetic(func(a, b int32) int32 { return a * b })},
	"/#":  {5, division(func(a, b int32) int32 { return a / b })},
	"%#":  {5, division(func(a, b int32) int32 { return a % b })},
}

// The ways in which two values can compare.
const (
	less = 1 << iota
	equal
	greater
)

func compareNumbers(a, b string) int { return cmp.Compare(number(a), number(b)) }

func comparison(compare func(a, b string) int, accepted int) func(a, b string) (string, error) {
	return func(a, b string) (string, error) { return truth(accepted&(1<<(compare(a, b)+1)) != 0), nil }
}

func arithmetic(f func(a, b int32) int32) func(a, b string) (string, error) {
	return func(a, b string) (string, error) { return strconv.Itoa(int(f(number(a), number(b)))), nil }
}

func division(f func(a, b int32) int32) func(a, b string) (string, error) {
	divide := arithmetic(f)
	return func(a, b string) (string, error) {
		if number(b) == 0 {
			return "", errors.New("division by 0")
		}
		return divide(a, b)
	}
}

type function struct {
	parameters int
	call       func(host Host, args []string) (string, error)
}

// functions is T46.
var functions = map[string]function{
	"$MonsterPlacement": {1, func(host Host, args []string) (string, error) {
		status, err := host.MonsterPlacement(args[0])
		if err != nil {
			return "", fmt.Errorf("in the turtle string, %w", err)
		}
		return status, nil
	}},
	"$GET_PARTY_FACING": {0, func(host Host, _ []string) (string, error) {
		return strconv.Itoa(host.PartyFacing()), nil
	}},
	"$LENGTH": {1, func(_ Host, args []string) (string, error) {
		return strconv.Itoa(utf8.RuneCountInString(args[0])), nil
	}},
	"$MIDDLE": {3, func(_ Host, args []string) (string, error) {
		s, first, count := args[0], int64(number(args[1])), int64(number(args[2]))
		return s[offsetOf(s, first):offsetOf(s, first+max(count, 0))], nil
	}},
	"$NOT": {1, func(_ Host, args []string) (string, error) { return truth(args[0] == ""), nil }},
}

// offsetOf gives the byte at which the nth character starts, cut to what there is.
func offsetOf(s string, n int64) int {
	for offset := range s {
		if n <= 0 {
			return offset
		}
		n--
	}
	return len(s)
}
