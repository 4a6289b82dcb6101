package script

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// echo is a host that notes each call and gives its string back.
type echo struct{ calls []string }

func (h *echo) PartyFacing() int { return 3 }

func (h *echo) MonsterPlacement(text string) (string, error) {
	if len(h.calls) < 100 {
		h.calls = append(h.calls, text)
	}
	return text, nil
}

// run gives a script's calls, joined by bars, or its error. "say" stands for $MonsterPlacement.
func run(source string) string {
	program, err := Compile(strings.ReplaceAll(source, "say", "$MonsterPlacement"))
	var host echo
	if err == nil {
		err = program.Run(&host)
	}
	if err != nil {
		return err.Error()
	}
	return strings.Join(host.calls, "|")
}

func checkScripts(t *testing.T, want map[string]string) {
	t.Helper()
	for source, want := range want {
		if got := run(source); got != want {
			t.Errorf("%.80s\ngives %q, want %q", source, got, want)
		}
	}
}

func checkExpressions(t *testing.T, want map[string]string) {
	t.Helper()
	for expression, value := range want {
		checkScripts(t, map[string]string{"say(" + expression + ");": value})
	}
}

func TestT43Values(t *testing.T) {
	checkExpressions(t, map[string]string{
		`007`: "007", `"a // b"`: "a // b", `1 <# 2`: "1", `2 <# 1`: "",
		`"-12x3" +# 0`: "-12", `"+5" +# "x"`: "5", `"-+5" +# 0`: "0", `4294967297 +# 0`: "1", `2147483647 +# 1`: "-2147483648",
	})
	checkScripts(t, map[string]string{`$IF ("") { say(1); } $IF (0) { say(2); } $IF (00) { say(3); }`: "3"})
}

func TestT44Statements(t *testing.T) {
	checkScripts(t, map[string]string{
		`$VAR a; say(a + "."); a = "x"; say(a); // say(a);`: ".|x",
		`$IF (0) { say(1); } $ELSE { say(2); }; say(3);`:    "2|3",
		`$WHILE (1) { $RETURN say(1); } say(2);`:            "1",
		`$RETURN; say(1);`:                                  "",
		`$VAR i; $WHILE (1) { i = i +# 1; $IF (i ==# 2) { $CONTINUE; } $IF (i ># 3) { $BREAK; } say(i); } say("end");`: "1|3|end",

		"\n  x = 1;":    `line 2, column 3: "x" has not been declared with $VAR`,
		`$BREAK;`:       "line 1, column 1: $BREAK is outside any loop",
		`$IF (1) { 1; `: `line 1, column 14: expected "}", but found the end of the script`,
		"\"é\" \"abc\n": "line 1, column 5: this string has no closing quote",
		`1 - 2;`:        `line 1, column 3: '-' has no meaning here`,
	})
}

func TestT44VariablesStartAfresh(t *testing.T) {
	program, err := Compile(`$VAR a; a = a + "x"; $MonsterPlacement(a);`)
	var host echo
	if err := errors.Join(err, program.Run(&host), program.Run(&host)); err != nil || host.calls[1] != "x" {
		t.Errorf("calls %q, error %v", host.calls, err)
	}
}

func TestT45Operators(t *testing.T) {
	checkExpressions(t, map[string]string{
		`0 || ""`: "1", `"" || ""`: "", `0 && 0`: "1", `1 && ""`: "", `1 || 1 && ""`: "1",
		`01 == 1`: "", `01 ==# 1`: "1", `01 != 1`: "1", `01 !=# 1`: "",
		`10 < 9`: "1", `10 <# 9`: "", `9 <= 9`: "1", `9 > 10`: "1", `9 >=# 10`: "", `1 == 1 < 2`: "1",
		`1 + 2 +# 3`: "15", `1 +# 2 *# 3`: "7", `(1 +# 2) *# 3`: "9", `9 -# 3 -# 2`: "4", `"-7" /# 2`: "-3", `"-7" %# 2`: "-1",
		`2147483648 /# "-1"`: "-2147483648",
	})
	checkScripts(t, map[string]string{
		`say(1) || say(2); say("") && say(4);`: "1|2||4",
		`1 /# "x";`:                            "line 1, column 3: division by 0",
		`1 %# 0;`:                              "line 1, column 3: division by 0",
	})
}

func TestT46Functions(t *testing.T) {
	checkExpressions(t, map[string]string{
		`$GET_PARTY_FACING()`: "3", `$LENGTH("héé")`: "3", `$NOT("")`: "1", `$NOT(0)`: "",
		`$MIDDLE("héllo", 1, 2)`: "él", `$MIDDLE("abc", 2, 9)`: "c", `$MIDDLE("abc", 7, 1)`: "",
		`$MIDDLE("abc", "-1", 2)`: "a", `$MIDDLE("abc", 1, "-1")`: "",
	})
	checkScripts(t, map[string]string{
		"\n $RANDOM(4);": "line 2, column 2: there is no function $RANDOM",
		`$LENGTH(1, 2);`: "line 1, column 1: $LENGTH takes 1 values, not 2",
	})
}

func TestT47Limits(t *testing.T) {
	nested := func(n int) string { return strings.Repeat("(", n) + "1" + strings.Repeat(")", n) + ";" }
	variables := func(n int) (source string) {
		for i := range n {
			source += fmt.Sprintf("$VAR v%d;\n", i)
		}
		return source
	}
	const big = "$VAR s; s = 1; $WHILE ($LENGTH(s) <# 65536) { s = s + s; }\n"
	checkScripts(t, map[string]string{
		strings.Repeat(" ", MaxSource):   "",
		strings.Repeat(" ", MaxSource+1): "line 1, column 1: the script is longer than 64 KB",
		nested(MaxNesting):               "",
		nested(MaxNesting + 1):           "line 1, column 65: brackets are nested more than 64 deep",
		variables(MaxVariables):          "",
		variables(MaxVariables + 1):      "line 257, column 6: there are more than 256 variables",
		big:                              "",
		big + "s + 1;":                   "line 2, column 3: a value is longer than 64 KB",
		"$WHILE (1) {}":                  "line 1, column 1: the script has run for more than 1000000 steps",

		big + "$VAR i; $WHILE (i <# 1000) { $NOT(s); i = i +# 1; }": "line 2, column 30: the script has run for more than 1000000 steps",
	})
}

func FuzzScript(f *testing.F) {
	f.Add(`$IF ($GET_PARTY_FACING() >=# 2) { $MonsterPlacement("17FbPV500E"); } $ELSE { $RETURN 1; };`)
	f.Add(`$VAR s; $WHILE ($LENGTH(s) <# 9) { s = s + $MIDDLE("abc", 1, 7 %# 3); $CONTINUE; } // done`)
	f.Fuzz(func(t *testing.T, source string) {
		program, err := Compile(source)
		if err == nil {
			err = program.Run(&echo{})
		}
		if placed, ok := errors.AsType[*Error](err); err != nil && (!ok || placed.Line < 1 || placed.Column < 1) {
			t.Fatalf("an error with no place: %v", err)
		}
	})
}
