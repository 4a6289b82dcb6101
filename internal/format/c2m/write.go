package c2m

import (
	"crypto/md5"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// Write encodes a level with its Steam solution (C2M 7), or as much as the file
// can hold. An error completes "the level ...", and means that there is no file.
func Write(l *world.Level) ([]byte, error) {
	s, err := l.Steam()
	if err != nil {
		return nil, err
	}
	if s.Seconds > math.MaxUint16 {
		return nil, errors.New("has a time limit above 65535")
	}
	grid, err := encodeMap(s, l.Dialect)
	if err != nil {
		return nil, err
	}
	var replay []byte
	if r := l.Solution(world.Steam); r != nil && holds(r) {
		replay = encodeReplay(r)
	}

	var data []byte
	for _, t := range [...]struct{ tag, text string }{
		{tagVersion, "7"}, {tagTitle, l.Title}, {tagHint, l.Hint}, {tagAuthor, l.Author}, {tagNotes, encodeNotes(l)},
	} {
		if t.text != "" {
			text, _ := textenc.ToWindows1252(strings.ReplaceAll(textenc.Text(t.text), "\n", "\r\n"))
			data = appendSection(data, t.tag, append(text, 0))
		}
	}
	data = appendSection(data, tagOptions, encodeOptions(s, replay))
	data = appendPacked(data, tagPackedMap, tagMap, grid)
	if replay != nil {
		data = appendPacked(data, tagPackedReplay, tagReplay, replay)
	}
	for _, spare := range withLinks(l, s) {
		if isSpareTag(spare.Tag) {
			data = appendSection(data, spare.Tag, spare.Body)
		}
	}
	data = appendSection(data, tagEnd, nil)
	if _, err := splitSections(data); err != nil {
		return nil, fmt.Errorf("is %w", err)
	}
	return data, nil
}

func appendSection(data []byte, tag string, body []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(append(data, tag...), uint32(len(body))), body...)
}

func appendPacked(data []byte, packedTag, plainTag string, body []byte) []byte {
	if len(body) > maxPackable {
		return appendSection(data, plainTag, body)
	}
	return appendSection(data, packedTag, pack(body))
}

// encodeOptions never says that the replay was seen to win, which only playing it could tell.
func encodeOptions(s *world.SteamLevel, replay []byte) []byte {
	flag := func(on bool) byte {
		if on {
			return 1
		}
		return 0
	}
	o := [optionsSize]byte{
		optionView:       byte(slices.Index(views[:], s.Options.View)),
		optionHideMap:    flag(s.Options.HideMap),
		optionForbidEdit: flag(s.Options.ForbidEdit),
		optionHideWires:  flag(s.Options.HideWires),
		optionCC1Boots:   flag(s.Options.CC1Boots),
		optionBlobs:      byte(slices.Index(blobModes[:], s.Options.Blobs)),
	}
	binary.LittleEndian.PutUint16(o[:], uint16(s.Seconds))
	if replay != nil {
		sum := md5.Sum(replay)
		copy(o[optionChecksum:], sum[:])
	}
	return o[:]
}

func encodeMap(s *world.SteamLevel, dialect world.Dialect) ([]byte, error) {
	data := []byte{byte(s.Width), byte(s.Height)}
	for i, layers := range s.Cells {
		if ground := &layers[world.TerrainLayer]; ground.Kind == world.CloneMachine && dialect == world.ClassicDialect {
			ground.Mod = uint16(layers[world.CreatureLayer].Dir.Side())
		}
		for _, layer := range [...]world.Layer{world.ItemLayer, world.SignLayer, world.ThinWallLayer, world.CreatureLayer, world.TerrainLayer} {
			tile, ok := layers[layer], true
			if layer == world.ThinWallLayer {
				data = appendCover(data, layers)
			} else if tile != (world.Tile{}) || layer == world.TerrainLayer {
				data, ok = appendTile(data, tile)
			}
			if !ok {
				return nil, fmt.Errorf("uses %v at %v, which a C2M file has no code for", tile, world.Pos{X: i % s.Width, Y: i / s.Width})
			}
		}
	}
	return data, nil
}

func appendCover(data []byte, layers world.Layers) []byte {
	mask := byte(layers[world.ThinWallLayer].Sides())
	if layers[world.CanopyLayer].Kind == world.Canopy {
		mask |= canopyBit
	}
	if mask == 0 {
		return data
	}
	return append(data, codeCover, mask)
}

func appendTile(data []byte, t world.Tile) ([]byte, bool) {
	code, modifier, ok := codeOf(t)
	switch {
	case modifier > math.MaxUint8:
		data = binary.LittleEndian.AppendUint16(append(data, codeModifier16), modifier)
	case modifier > 0:
		data = append(data, codeModifier8, byte(modifier))
	}
	data = append(data, code)
	if t.Kind.Layer() == world.CreatureLayer {
		data = append(data, encodeDirection(t.Dir))
	}
	if t.Kind == world.FrameBlock {
		data = append(data, byte(t.Sides()))
	}
	return data, ok
}

func codeOf(t world.Tile) (code byte, modifier uint16, ok bool) {
	for _, g := range gates {
		if g.kind == t.Kind {
			return codeGate, uint16(g.first) + uint16(encodeDirection(t.Dir)), true
		}
	}
	bare := world.Tile{Kind: t.Kind}
	switch {
	case t.Kind == world.GateCounter:
		return codeGate, firstCounterGate + t.Mod, true
	case t.Kind == world.CloneMachine:
		return codeCloner, t.Mod, true
	case t.Kind == world.Force, t.Kind.Form() == world.Corner:
		bare = t
	case t.Kind.Layer() == world.TerrainLayer:
		modifier = t.Mod
	}
	i := slices.Index(codeTiles[codeFloor:], bare)
	return byte(codeFloor + i), modifier, i >= 0
}
