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
	head, err := io.ReadAll(io.LimitReader(in, int64(len(magic))+1))
	if err != nil {
		return err
	}
	if len(head) <= len(magic) || string(head[:len(magic)]) != magic {
		return errors.New("not a Hindsight recording")
	}
	if found := head[len(magic)]; found < oldestVersion || found > version {
		return fmt.Errorf("the recording has format version %d, and this Hindsight reads versions %d to %d", found, oldestVersion, version)
	}
	var codec wire.Recording
	for offset := len(head); ; {
		block, err := readBlock(in)
		if err == nil {
			err = codec.Read(block, each)
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, wire.ErrMalformed):
			return fmt.Errorf("the recording is damaged at byte %d", offset)
		case err != nil:
			return err
		}
		offset += blockHeader + len(block)
	}
}

// readBlock returns the next block's records, or io.EOF after the last.
func readBlock(in io.Reader) ([]byte, error) {
	var head [blockHeader]byte
	if _, err := io.ReadFull(in, head[:]); errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, ErrCut
	} else if err != nil {
		return nil, err
	}
	size, sum := binary.BigEndian.Uint32(head[:]), binary.BigEndian.Uint32(head[4:])
	// Zeros have a valid checksum, but no block is empty.
	if size == 0 || size > maxBlock {
		return nil, wire.ErrMalformed
	}
	block, err := io.ReadAll(io.LimitReader(in, int64(size)))
	switch short := len(block) < int(size); {
	case err != nil:
		return nil, err
	case short && !holdsWholeBlock(block, sum):
		return nil, ErrCut
	case short || crc32.ChecksumIEEE(block) != sum:
		return nil, wire.ErrMalformed
	}
	return block, nil
}

// holdsWholeBlock tells a damaged length from a cut, since the checksum does not
// cover the length. After a cut, the rest of the file is only the start of a block.
// After damage, some start of it has the checksum, or it ends in a valid block.
func holdsWholeBlock(rest []byte, sum uint32) bool {
	var running uint32
	for i := range rest {
		running = crc32.Update(running, crc32.IEEETable, rest[i:i+1])
		if running == sum {
			return true
		}
	}
	for size := 1; size+blockHeader <= len(rest); size++ {
		if head := rest[len(rest)-size-blockHeader:]; binary.BigEndian.Uint32(head) == uint32(size) {
			return binary.BigEndian.Uint32(head[4:]) == crc32.ChecksumIEEE(head[blockHeader:])
		}
	}
	return false
}
