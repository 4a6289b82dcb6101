package fault_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"marchingorder/internal/format/fault"
)

func TestError(t *testing.T) {
	for _, tc := range []struct {
		err  error
		want string
		kind fault.Kind
	}{
		{fault.InLevel("keep.dat", 7, fault.Malformedf("cut short").AtOffset(0x1a2c)), "keep.dat: level 7, offset 0x1a2c: cut short", fault.Malformed},
		{fault.In("outer", fault.In("a.dac", fault.Unsupportedf("no").AtLine(2))), "a.dac: line 2: no", fault.Unsupported},
		{fault.In("a\x1b\n.dat", io.EOF), "a .dat: EOF", fault.Malformed},
		{fault.In("a.zip", fmt.Errorf("it is %w", fault.Errorf(fault.TooBig, "huge"))), "a.zip: it is huge", fault.TooBig},
	} {
		if tc.err.Error() != tc.want || !errors.Is(tc.err, tc.kind) || errors.Is(tc.err, fault.Missing) {
			t.Errorf("got %q, want %q and %v", tc.err, tc.want, tc.kind)
		}
	}
	if err := fault.In("a.dat", nil); err != nil {
		t.Errorf("no error became %v", err)
	}
}
