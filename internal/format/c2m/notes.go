package c2m

import (
	"fmt"
	"strconv"
	"strings"

	"marchingorder/internal/world"
)

// The markers of the notes (C2M 5.2, 5.4).
const (
	markHint    = "[CLUE]"
	markJetLife = "[JETLIFE]"
	markScript  = "[COM]"
)

// decodeNotes takes the hints and the jet life out of the notes, and leaves the
// rest as the level's Notes.
func decodeNotes(text string, l *world.Level) {
	_, l.Options.JetLife = cutJetLife(text)
	var remarks strings.Builder
	for found := true; found; {
		var before string
		before, text, found = strings.Cut(text, markHint)
		remarks.WriteString(before)
		_, text, _ = strings.Cut(text, "\n")
		if end := nextMarker(text); end >= 0 {
			l.Hints, text = append(l.Hints, strings.TrimSuffix(text[:end], "\n")), text[end:]
		}
	}
	notes, _ := cutJetLife(remarks.String())
	l.Notes = defuse(notes)
}

// nextMarker finds the first marker in text, or gives -1. Other words in brackets are only words.
func nextMarker(text string) int {
	for at := range len(text) {
		if rest := text[at:]; rest[0] == '[' && (strings.HasPrefix(rest, markHint) || strings.HasPrefix(rest, markJetLife) || strings.HasPrefix(rest, markScript)) {
			return at
		}
	}
	return -1
}

// cutJetLife removes every jet life marker with its number, and gives the last number.
func cutJetLife(text string) (rest string, interval int) {
	parts := strings.Split(text, markJetLife)
	for i := 1; i < len(parts); i++ {
		number := strings.TrimLeft(parts[i], " \n")
		parts[i] = strings.TrimLeft(strings.TrimPrefix(number, "-"), "0123456789")
		n, _ := strconv.ParseInt(number[:len(number)-len(parts[i])], 10, 32) // with no number, 0
		interval = int(n)
	}
	return strings.Join(parts, ""), interval
}

// defuse keeps remarks from being read as markers that change play.
func defuse(remarks string) string {
	return strings.TrimSpace(strings.NewReplacer(markHint, "(CLUE)", markJetLife, "(JETLIFE)").Replace(remarks))
}

// encodeNotes joins the remarks, the jet life and the hints, with any script last.
func encodeNotes(l *world.Level) string {
	remarks, script, scripted := strings.Cut(defuse(l.Notes), markScript)
	var text strings.Builder
	if l.Options.JetLife != 0 {
		// It goes first, since any marker after the hints would close one more.
		fmt.Fprintf(&text, "%s%d\n", markJetLife, l.Options.JetLife)
	}
	text.WriteString(remarks)
	if len(l.Hints) > 0 && remarks != "" && !scripted {
		text.WriteString("\n")
	}
	for _, hint := range l.Hints {
		hint = strings.NewReplacer(markHint, "(CLUE)", markJetLife, "(JETLIFE)", markScript, "(COM)").Replace(hint) // which would end it
		text.WriteString(markHint + "\n" + hint + "\n")
	}
	if scripted {
		text.WriteString(markScript + script)
	} else if len(l.Hints) > 0 {
		text.WriteString(markHint + "\n")
	}
	return text.String()
}
