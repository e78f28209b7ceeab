package wire

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"hindsight/netcode/internal/transport"
)

func TestStatusOfAFullServerFitsItsPacket(t *testing.T) {
	long := strings.Repeat("<", 32)
	b := Status{Name: long + long, Map: long, Players: 64, Names: slices.Repeat([]string{long}, 64)}.Bytes()
	if s, err := ParseStatus(b); err != nil || len(b) > transport.MaxStatus || s.Players != 64 || len(s.Names) == 0 {
		t.Errorf("%d bytes gave %+v, %v", len(b), s, err)
	}
}

func FuzzStatusAndMapPart(f *testing.F) {
	f.Add(Status{Name: "a\x1b", Names: []string{"b\n"}}.Bytes())
	f.Add(PackMapPart([]byte("format = 1")))
	f.Add(PackMapPart(bytes.Repeat([]byte{0}, 1<<20)))
	f.Fuzz(func(t *testing.T, b []byte) {
		if s, _ := ParseStatus(b); strings.ContainsAny(s.Name+s.Map+s.Mode+strings.Join(s.Names, ""), "\x1b\n\r\x00") {
			t.Errorf("control characters in %+v", s)
		}
		if source, _ := (MapPart{Packed: b}).Unpack(); len(source) > MapPartSize {
			t.Errorf("%d bytes were unpacked", len(source))
		}
	})
}
