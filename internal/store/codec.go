package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/world"
)

// Version is the version of the saved files that is written, and the newest that is read.
const Version = 1

// ErrNewer is the cause of a Problem with a file that a later game wrote.
var ErrNewer = errors.New("it was saved by a newer version of the game")

// A file is a line such as "version = 1 # checksum 1a2b3c4d", then TOML, then
// perhaps a zero byte and an attachment. The checksum is of all after its line.
const (
	versionPrefix  = "version = "
	checksumPrefix = " # checksum "
)

func checksum(body []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(body)) }

func (sh shelf[T]) encode(value any) ([]byte, error) {
	v, ok := sh.unbox(value)
	if !ok {
		return nil, nil
	}
	body, err := toml.Marshal(&v)
	if err != nil {
		return nil, err
	}
	body = bytes.ToValidUTF8(body, []byte("\uFFFD"))
	if sh.attachment != nil {
		body = append(append(body, 0), *sh.attachment(&v)...)
	}
	header := versionPrefix + strconv.Itoa(Version)
	if !sh.editable {
		header += checksumPrefix + checksum(body)
	}
	return append([]byte(header+"\n"), body...), nil
}

func (sh shelf[T]) decode(data []byte) (any, error) {
	if data == nil {
		return nil, nil
	}
	if sh.editable {
		file, err := sh.readByHand(data)
		if err != nil {
			return nil, err
		}
		return &file.value, nil
	}
	body, err := checkedBody(data)
	if err != nil {
		return nil, err
	}
	v, _ := sh.unbox(nil)
	if sh.attachment != nil {
		body, *sh.attachment(&v), _ = bytes.Cut(body, []byte{0})
	}
	if err := tomldoc.CheckSize(body); err != nil {
		return nil, err
	}
	if err := toml.Unmarshal(body, &v); err != nil {
		return nil, err
	}
	if err := checkRulesets(reflect.ValueOf(v)); err != nil {
		return nil, err
	}
	return &v, nil
}

// checkRulesets refuses a struct with a ruleset that does not exist. The decoder
// checks a name, but puts a number into the field as it is.
func checkRulesets(v reflect.Value) error {
	if v.Type() == reflect.TypeFor[world.Ruleset]() && v.Uint() > uint64(len(world.Rulesets())) {
		return fmt.Errorf("%d is not a ruleset", v.Uint())
	}
	if v.Kind() == reflect.Struct {
		for _, field := range v.Fields() {
			if err := checkRulesets(field); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkedBody(data []byte) ([]byte, error) {
	header, body, _ := bytes.Cut(data, []byte("\n"))
	number, sum, _ := strings.Cut(strings.TrimPrefix(string(header), versionPrefix), checksumPrefix)
	switch version, _ := strconv.Atoi(number); {
	case version > Version:
		return nil, ErrNewer
	case version < 1:
		return nil, errors.New("it does not start as a save does")
	case sum != checksum(body):
		return nil, errors.New("it is cut short or altered")
	}
	return body, nil
}

// A Recording is a replay that is saved in the game's own replay format.
type Recording struct{ world.Replay }

// MarshalText implements encoding.TextMarshaler. A replay with no ruleset is none.
func (r Recording) MarshalText() ([]byte, error) {
	if r.Rules == world.AnyRules {
		return []byte{}, nil
	}
	return leveltext.WriteReplays([]world.Replay{r.Replay})
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Recording) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	replays, err := leveltext.ReadReplays("its replay", text)
	if len(replays) > 0 {
		r.Replay = replays[0]
	}
	return err
}
