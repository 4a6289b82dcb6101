package world

// A Legend says which cell each character of a drawn map stands for.
type Legend map[rune]Cell

// DefaultLegend gives a character to each classic tile. Monsters face north.
// It is part of the level format: a character never changes its meaning.
func DefaultLegend() Legend {
	const n, e, s, w = uint16(SideNorth), uint16(SideEast), uint16(SideSouth), uint16(SideWest)
	return Legend{
		'.': {},
		'#': {{Kind: Wall}},
		'@': {{Kind: Player, Dir: South}},
		'$': {{Kind: Chip}},
		'=': {{Kind: Socket}},
		'X': {{Kind: Exit}},
		'?': {{Kind: Hint}},
		'O': {{Kind: Block}},
		'~': {{Kind: Water}},
		'&': {{Kind: Fire}},
		'*': {{Kind: Bomb}},
		':': {{Kind: Dirt}},
		',': {{Kind: Gravel}},
		'_': {{Kind: Ice}},
		'/': {{Kind: IceCorner, Mod: n | w}},
		')': {{Kind: IceCorner, Mod: n | e}},
		'J': {{Kind: IceCorner, Mod: s | e}},
		'L': {{Kind: IceCorner, Mod: s | w}},
		'^': {{Kind: Force, Dir: North}},
		'>': {{Kind: Force, Dir: East}},
		'v': {{Kind: Force, Dir: South}},
		'<': {{Kind: Force, Dir: West}},
		'%': {{Kind: ForceRandom}},
		'r': {{Kind: KeyRed}},
		'b': {{Kind: KeyBlue}},
		'y': {{Kind: KeyYellow}},
		'g': {{Kind: KeyGreen}},
		'R': {{Kind: DoorRed}},
		'B': {{Kind: DoorBlue}},
		'Y': {{Kind: DoorYellow}},
		'G': {{Kind: DoorGreen}},
		'f': {{Kind: Flippers}},
		'h': {{Kind: FireBoots}},
		'k': {{Kind: Skates}},
		'm': {{Kind: SuctionBoots}},
		'T': {{Kind: Thief}},
		'P': {{Kind: PopupWall}},
		'W': {{Kind: BlueWallReal}},
		'w': {{Kind: BlueWallFake}},
		'I': {{Kind: InvisibleWall}},
		'i': {{Kind: AppearingWall}},
		't': {{Kind: ButtonGreen}},
		'D': {{Kind: ToggleWall}},
		'd': {{Kind: ToggleFloor}},
		'n': {{Kind: ButtonBlue}},
		'c': {{Kind: ButtonRed}},
		'C': {{Kind: CloneMachine}},
		'u': {{Kind: ButtonBrown}},
		'U': {{Kind: Trap}},
		'Z': {{Kind: Teleport}},
		'-': {{Kind: ThinWall, Mod: n}},
		']': {{Kind: ThinWall, Mod: e}},
		';': {{Kind: ThinWall, Mod: s}},
		'[': {{Kind: ThinWall, Mod: w}},
		'}': {{Kind: ThinWall, Mod: s | e}},
		'1': {{Kind: Bug, Dir: North}},
		'2': {{Kind: Fireball, Dir: North}},
		'3': {{Kind: Ball, Dir: North}},
		'4': {{Kind: Tank, Dir: North}},
		'5': {{Kind: Glider, Dir: North}},
		'6': {{Kind: Teeth, Dir: North}},
		'7': {{Kind: Walker, Dir: North}},
		'8': {{Kind: Blob, Dir: North}},
		'9': {{Kind: Paramecium, Dir: North}},
	}
}

// Draw gives the top of each cell of a running world as rows of text. A tile
// with no character of its own takes that of another of its kind, or else '!'.
func (l Legend) Draw(w World) []string {
	var list List
	w.List(&list)
	creatures := map[Pos]Tile{}
	for _, a := range append(list.Others, list.Entries...) {
		if a.Flags&(Unseen|Painted) == 0 {
			creatures[a.Pos] = a.Tile
		}
	}
	width, height := w.Size()
	rows := make([]string, height)
	for y := range rows {
		for x := range width {
			p := Pos{X: x, Y: y}
			top, ok := creatures[p]
			if !ok {
				top = w.Cell(p)[0]
			}
			rows[y] += string(l.closest(top))
		}
	}
	return rows
}

func (l Legend) closest(t Tile) rune {
	best, bestScore := '!', 0
	for char, cell := range l {
		if cell[0].Kind != t.Kind {
			continue
		}
		score := 1
		if cell[0] == t {
			score += 2
		}
		if cell.Depth() == 1 {
			score++
		}
		if score > bestScore || score == bestScore && char < best {
			best, bestScore = char, score
		}
	}
	return best
}
