package store

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/textenc"
)

// A handEdited is a file that a person may have changed in a text editor. Each
// key is read by itself, so that one mistake costs one key.
type handEdited[T any] struct {
	value    T
	unknown  map[string]any // the keys that mean nothing to this game
	comments []string       // whole lines
	mistakes []error
}

func (sh shelf[T]) readByHand(data []byte) (file handEdited[T], err error) {
	text, err := textenc.UTF8(data)
	if err != nil {
		text = textenc.Windows(data) // as version 1 allowed; the next change converts the file
	}
	if err := tomldoc.CheckSize([]byte(text)); err != nil {
		return file, err
	}
	var keys map[string]any
	if err := toml.Unmarshal([]byte(text), &keys); err != nil {
		return file, withLine(err)
	}
	if version, _ := keys["version"].(int64); version > Version {
		return file, ErrNewer
	}
	delete(keys, "version")
	file.value, _ = sh.unbox(nil)
	file.unknown = map[string]any{}
	// A key spelt with underscores sorts after the game's own spelling, and so overrules it.
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		file.set(key, keys[key])
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			file.comments = append(file.comments, line)
		}
	}
	return file, nil
}

func withLine(err error) error {
	var syntax *toml.DecodeError
	if !errors.As(err, &syntax) {
		return err
	}
	line, _ := syntax.Position()
	return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(err.Error(), "toml: "))
}

func (file *handEdited[T]) set(key string, value any) {
	alone, err := toml.Marshal(map[string]any{strings.ReplaceAll(key, "_", "-"): value})
	changed := file.value
	if err == nil {
		err = toml.NewDecoder(strings.NewReader(string(alone))).DisallowUnknownFields().Decode(&changed)
	}
	if err == nil {
		err = checkRulesets(reflect.ValueOf(changed))
	}
	var unknown *toml.StrictMissingError
	switch {
	case errors.As(err, &unknown):
		file.unknown[key] = value
		file.mistakes = append(file.mistakes, fmt.Errorf("there is no setting called %.40q, so that line does nothing", key))
	case err != nil:
		file.mistakes = append(file.mistakes, fmt.Errorf("%.40s cannot be %.40q, so it has its default", key, fmt.Sprint(value)))
	default:
		file.value = changed
	}
}

// mistakes lists what a person got wrong in a file that is otherwise sound.
func (sh shelf[T]) mistakes(data []byte) []error {
	if !sh.editable {
		return nil
	}
	file, _ := sh.readByHand(data)
	return file.mistakes
}

// encodeOver is encode, keeping the comments and the unknown keys of the file that it replaces.
func (sh shelf[T]) encodeOver(old []byte, value any) ([]byte, error) {
	data, err := sh.encode(value)
	if !sh.editable || data == nil {
		return data, err
	}
	was, _ := sh.readByHand(old)
	if len(was.unknown) > 0 {
		if err := toml.Unmarshal(data, &was.unknown); err != nil {
			return nil, err
		}
		data, err = toml.Marshal(was.unknown)
	}
	return []byte(strings.Join(append(was.comments, string(data)), "\n")), err
}
