package demo

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// ErrCut tells that a recording ends in the middle of a block, as it does after a crash. All before that is good.
var ErrCut = errors.New("the recording is cut short")

// maxBlock is room for the largest map and more.
const maxBlock = 2 * limits.MapSize

// read calls each with every record, up to the first fault.
func read(in io.Reader, each func(*wire.Record) error) error {
	var head [blockHeader]byte
	if _, err := io.ReadFull(in, head[:len(magic)+1]); err != nil || string(head[:len(magic)]) != magic {
		return errors.New("not a Hindsight recording")
	}
	if found := head[len(magic)]; found != version {
		return fmt.Errorf("the recording has format version %d, and this Hindsight reads version %d", found, version)
	}
	var codec wire.Recording
	for offset := len(magic) + 1; ; {
		if _, err := io.ReadFull(in, head[:]); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return ErrCut
		}
		size := int(binary.BigEndian.Uint32(head[:]))
		if size < 0 || size > maxBlock {
			return fmt.Errorf("the recording is damaged at byte %d", offset)
		}
		block, err := io.ReadAll(io.LimitReader(in, int64(size)))
		if err != nil || len(block) < size {
			return ErrCut
		}
		if err = wire.ErrMalformed; crc32.ChecksumIEEE(block) == binary.BigEndian.Uint32(head[4:]) {
			err = codec.Read(block, each)
		}
		if errors.Is(err, wire.ErrMalformed) {
			return fmt.Errorf("the recording is damaged at byte %d", offset)
		} else if err != nil {
			return err
		}
		offset += blockHeader + size
	}
}
