package leveltext

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"marchingorder/internal/format/c2g"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/world"
)

func readScript(v *tomldoc.Value) world.ScriptFile {
	t := v.Table()
	return world.ScriptFile{Path: tomldoc.Parsed(t.Require("path"), parseScriptPath), Text: t.Require("text").Text()}
}

// parseScriptPath takes only a path that is safe to write to.
func parseScriptPath(text string) (string, error) {
	if !fs.ValidPath(text) || text == "." || strings.ContainsAny(text, `\:`) {
		return "", fmt.Errorf("%.80q is not a path inside the pack, with / between its folders", text)
	}
	return text, nil
}

func writeScripts(w *tomldoc.Writer, scripts []world.ScriptFile) {
	for _, s := range scripts {
		w.Heading("[[script]]")
		w.Text("path", s.Path)
		w.Raw("text", tomldoc.Quote(s.Text))
	}
}

// bindScripts lets a pack's scripts lead through it. If they cannot, its levels play in order.
func bindScripts(pack *world.Pack) {
	if len(pack.Scripts) == 0 {
		return
	}
	progression, listed, err := c2g.Bind(pack)
	if err != nil {
		pack.Warnings = append(pack.Warnings, fault.In(PackFile, fmt.Errorf("its script cannot be run: %w", err)))
		return
	}
	pack.Progression = progression
	if i := slices.IndexFunc(pack.Levels, func(l *world.Level) bool { return !slices.Contains(listed, l) }); i >= 0 {
		unnamed := fault.Errorf(fault.Missing, "no script names it, so it can only be picked from the list")
		pack.Warnings = append(pack.Warnings, fault.InLevel(PackFile, pack.Levels[i].Number, unnamed))
	}
}
