package format

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"marchingorder/internal/format/c2g"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

// A Choice is one of the packs in a folder or zip.
type Choice struct {
	// Name is its path there. Levels that nothing orders are "*.c2m" or "*.toml".
	Name string
	// About says what it is, as in "a DAT pack" or "3 C2M levels".
	About string
}

// A SeveralPacksError says that a folder or zip holds more than one pack. To open
// one of them, put its name in Input.Choice, or after the path and a slash.
type SeveralPacksError struct {
	Packs []Choice
	label string // of the folder or zip
}

func (e *SeveralPacksError) Error() string {
	const mostNamed = 8
	var names []string
	for _, c := range e.Packs[:min(len(e.Packs), mostNamed)] {
		names = append(names, c.Name)
	}
	if more := len(e.Packs) - mostNamed; more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	last := len(names) - 1
	return fmt.Sprintf("it holds %d packs, %s and %s: open one of them, as in %s",
		len(e.Packs), strings.Join(names[:last], ", "), names[last], path.Join(e.label, names[0]))
}

// A found is a pack that a survey has come upon.
type found struct {
	Choice
	open func(*source) (*world.Pack, error)
}

// A survey finds every pack in a folder, by the extensions of its files and their first bytes.
type survey struct {
	// It reads through a source of its own, so that a bundle gets only what the chosen pack reads.
	*source
	folder string
	files  map[Kind][]string // those that no pack has claimed yet
	packs  []found
	left   []string // files that hold levels, and that opening a pack would pass over
}

// openFolder opens the one pack in a folder, or the one that was chosen.
func (s *source) openFolder(folder string) (*world.Pack, error) {
	v, err := s.survey(folder)
	manifest, ruled := s.dir.Find(path.Join(folder, leveltext.PackFile))
	if err != nil && !ruled {
		return nil, err
	}
	chosen := slices.IndexFunc(v.packs, func(f found) bool { return packdir.SameName(f.Name, s.choice) })
	var pack *world.Pack
	switch {
	case chosen >= 0:
		return v.packs[chosen].open(s)
	case s.choice != "":
		return s.openFile(path.Join(folder, s.choice))
	case ruled: // it says what the folder is, whatever has been put beside it
		pack, err = s.openFile(manifest)
		for _, other := range v.packs {
			if path.Join(folder, other.Name) != manifest {
				v.left = append(v.left, other.Name)
			}
		}
	case len(v.packs) == 0:
		return v.openDamaged(s)
	case len(v.packs) == 1, s.firstBundle:
		pack, err = v.packs[0].open(s)
	default:
		return nil, &fault.Error{Kind: fault.Unsupported, Err: v.several()}
	}
	if err == nil && len(v.left) > 0 && !s.firstBundle {
		pack.Warnings = append(pack.Warnings, fault.In(s.label(folder), leftOut(v.left)))
	}
	return pack, err
}

func leftOut(names []string) error {
	if len(names) > 1 {
		return fault.Unsupportedf("%s and %d more are no part of the pack, and have to be opened on their own", names[0], len(names)-1)
	}
	return fault.Unsupportedf("%s is no part of the pack, and has to be opened on its own", names[0])
}

func (v *survey) several() error {
	e := &SeveralPacksError{label: v.label(v.folder)}
	for _, f := range v.packs {
		e.Packs = append(e.Packs, f.Choice)
	}
	slices.SortFunc(e.Packs, func(a, b Choice) int { return packdir.Compare(a.Name, b.Name) })
	return e
}

// openDamaged opens what looks most like a pack where there is none, for its reader to say why.
func (v *survey) openDamaged(s *source) (*world.Pack, error) {
	for _, kind := range []Kind{C2G, C2M, DAT, TextLevel, Zip} {
		if names := v.files[kind]; len(names) > 0 && kind == Zip && !s.zipped {
			return nil, fault.Errorf(fault.Missing, "it holds no levels but those in zips, such as %s: open one of them", v.relative(names[0]))
		} else if len(names) > 0 {
			return s.openFile(names[0])
		}
	}
	return nil, fault.Errorf(fault.Missing, "it holds no levels: no pack.toml, and no DAT, C2G, C2M or TOML file")
}

func (s *source) survey(folder string) (*survey, error) {
	scout := *s
	scout.dir = s.dir.Fork()
	v := &survey{source: &scout, folder: folder, files: map[Kind][]string{}}
	names, err := s.dir.Files(folder)
	if err != nil {
		return v, err
	}
	if s.firstBundle {
		slices.Sort(names) // as its levels were numbered when it was saved
	}
	for _, name := range names {
		v.files[KindByName(name)] = append(v.files[KindByName(name)], name)
	}
	v.findTextPacks()
	v.findScripts()
	v.findC2Ms()
	v.findDATs()
	v.findTextLevels()
	for _, name := range v.files[Zip] {
		v.left = append(v.left, v.relative(name))
	}
	return v, nil
}

func (v *survey) relative(name string) string { return strings.TrimPrefix(name, v.folder+"/") }

func (v *survey) add(name, about string, open func(*source) (*world.Pack, error)) {
	v.packs = append(v.packs, found{Choice{v.relative(name), about}, open})
}

// claim takes the files of a kind that belong to a pack, and gives them.
func (v *survey) claim(kind Kind, belongs func(name string) bool) (claimed []string) {
	v.files[kind] = slices.DeleteFunc(v.files[kind], func(name string) bool {
		if !belongs(name) {
			return false
		}
		claimed = append(claimed, name)
		return true
	})
	return claimed
}

func under(folder string) func(name string) bool {
	return func(name string) bool { return folder == "." || strings.HasPrefix(name, folder+"/") }
}

// is reports whether a file begins as those of a kind do.
func (v *survey) is(kind Kind) func(name string) bool {
	return func(name string) bool { return Sniff(v.dir.Head(name)) == kind }
}

func (v *survey) findTextPacks() {
	for _, name := range v.files[TextPack] {
		v.claim(TextLevel, under(path.Dir(name)))
		v.add(name, TextPack.String(), func(s *source) (*world.Pack, error) { return s.openFile(name) })
	}
}

// findScripts counts a script as a pack if it names a level that no other does. Those
// with a title go first, and of them the one with the shortest path (C2G 12.2).
func (v *survey) findScripts() {
	scripts := slices.SortedFunc(slices.Values(v.files[C2G]), shorterPath)
	titled := map[string]int{}
	for _, name := range scripts {
		text, _ := v.readScript(name) // one that cannot be read has no title
		if _, ok := c2g.Title(text); ok {
			titled[name] = 1
		}
	}
	slices.SortStableFunc(scripts, func(a, b string) int { return titled[b] - titled[a] })
	v.files[C2G] = scripts
	names := &scriptNames{source: v.source, root: v.folder, named: map[string]bool{}}
	var folders []string
	for _, name := range scripts {
		if names.named[name] {
			continue
		}
		names.levels = 0
		err := c2g.List(&world.Pack{}, names, v.relative(name))
		if names.levels > 0 || err != nil && titled[name] > 0 {
			folders = append(folders, path.Dir(name))
			v.add(name, "a Steam pack", func(s *source) (*world.Pack, error) { return s.openScript(v.folder, name) })
		}
		if err != nil && titled[name] > 0 {
			break // it may have run to its limit on work, and so may every other
		}
	}
	v.claim(C2M, func(name string) bool { return names.named[name] })
	for _, folder := range folders {
		for _, name := range v.claim(C2M, under(folder)) {
			v.left = append(v.left, v.relative(name))
		}
	}
}

func shorterPath(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// scriptNames is a c2g.Files that only notes which files are named.
type scriptNames struct {
	source *source
	root   string
	named  map[string]bool
	levels int // that are there, and were not named before
}

func (n *scriptNames) note(name string) (fresh bool) {
	name, there := n.source.dir.Find(path.Join(n.root, name))
	fresh = there && !n.named[name]
	n.named[name] = true
	return fresh
}

func (n *scriptNames) Label(name string) string { return name }

func (n *scriptNames) Script(name string) (string, error) {
	n.note(name)
	return n.source.readScript(path.Join(n.root, name))
}

func (n *scriptNames) Level(name string, number int) (*world.Level, error) {
	if n.note(name) {
		n.levels++
	}
	return &world.Level{Number: number}, nil
}

func (v *survey) findC2Ms() {
	if names := v.files[C2M]; slices.ContainsFunc(names, v.is(C2M)) {
		v.addLoose(names, "C2M", func(s *source) (*world.Pack, error) { return s.openC2Ms(names) })
	}
}

func (v *survey) findDATs() {
	for _, name := range v.claim(DAT, v.is(DAT)) {
		v.add(name, DAT.String(), func(s *source) (*world.Pack, error) { return s.openListedDAT(name, v.files[DAC]) })
	}
}

func (v *survey) findTextLevels() {
	if names := v.claim(TextLevel, v.is(TextLevel)); len(names) > 0 {
		folder := path.Dir(names[0])
		for _, name := range names {
			for !under(folder)(name) {
				folder = path.Dir(folder)
			}
		}
		v.addLoose(names, "text", func(s *source) (*world.Pack, error) { return s.openTextPack(folder, nil) })
	}
}

func (v *survey) addLoose(names []string, kind string, open func(*source) (*world.Pack, error)) {
	if len(names) == 1 {
		v.add(names[0], "a "+kind+" level", open)
		return
	}
	v.add("*"+strings.ToLower(path.Ext(names[0])), fmt.Sprintf("%d %s levels", len(names), kind), open)
}
