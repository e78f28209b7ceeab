package demo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"hindsight/netcode/internal/wire"
)

func TestFaultyFilesDoNotVerify(t *testing.T) {
	for name, want := range map[string]string{"length-bit": "damaged at byte", "header-only": "nothing to check"} {
		if _, err := Verify(bytes.NewReader(kept(t, "faulty/"+name))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

// firstBlocks returns the first few blocks of a recording, and where each block starts.
func firstBlocks(t *testing.T) (file []byte, starts []int) {
	file = kept(t, "brawl")
	at := len(magic) + 1
	for range 5 {
		starts = append(starts, at)
		at += blockHeader + int(binary.BigEndian.Uint32(file[at:]))
	}
	return file[:at], starts
}

func scan(file []byte) error {
	return read(bytes.NewReader(file), func(*wire.Record) error { return nil })
}

func TestDamageToABlocksHeaderIsNeverTakenForACut(t *testing.T) {
	file, starts := firstBlocks(t)
	check := func(what string, start int, alter func(head []byte)) {
		damaged := slices.Clone(file)
		alter(damaged[start:])
		if err := scan(damaged); err == nil || errors.Is(err, ErrCut) {
			t.Errorf("%s at byte %d gave %v", what, start, err)
		}
	}
	for i, start := range starts {
		for bit := range 8 * blockHeader {
			check("a flipped bit", start, func(head []byte) { head[bit/8] ^= 1 << (bit % 8) })
		}
		check("zeros to the end", start, func(rest []byte) { clear(rest) })
		if i < len(starts)-1 {
			check("a wrong length and checksum", start, func(head []byte) { head[1], head[4] = 9, ^head[4] })
		}
	}
}

func TestACutAnywhereIsNeverTakenForDamage(t *testing.T) {
	file, starts := firstBlocks(t)
	for size := starts[3] + 1; size < len(file); size++ {
		if err := scan(file[:size]); !errors.Is(err, ErrCut) && !slices.Contains(starts, size) {
			t.Fatalf("a cut at byte %d gave %v", size, err)
		}
	}
}

func TestAReadErrorIsNotTakenForACut(t *testing.T) {
	failing := iotest.TimeoutReader(bytes.NewReader(kept(t, "brawl")))
	if _, err := Verify(failing); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}
