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

// headerSize is that of the magic and the version.
const headerSize = len(magic) + 1

// readHeader returns the file's header, if it is that of a recording which this release can read.
func readHeader(in io.Reader) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(in, int64(headerSize)))
	if err != nil {
		return nil, err
	}
	if len(head) < headerSize || string(head[:len(magic)]) != magic {
		return nil, errors.New("not a Hindsight recording")
	}
	if found := head[len(magic)]; found < oldestVersion || found > version {
		return nil, fmt.Errorf("the recording has format version %d, and this Hindsight reads versions %d to %d", found, oldestVersion, version)
	}
	return head, nil
}

// read calls each with every record, up to the first fault.
func read(in io.Reader, each func(*wire.Record) error) error {
	_, err := readHeader(in)
	for b := (blocks{in: in, mark: firstBlock()}); err == nil; {
		err = b.next(each)
	}
	return faultOf(err)
}

// faultOf returns why reading has stopped, or nil if that is the end of the file.
func faultOf(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// mark is a place between two blocks. Each record is coded against those before it, so the place includes the decoder's state.
type mark struct {
	offset int64
	codec  *wire.Recording
}

func firstBlock() mark { return mark{offset: int64(headerSize), codec: new(wire.Recording)} }

func (m mark) clone() mark { return mark{offset: m.offset, codec: m.codec.Clone()} }

// blocks reads a recording on from a mark.
type blocks struct {
	mark
	in io.Reader
}

// next calls each with the records of one block. After the last it returns io.EOF.
func (b *blocks) next(each func(*wire.Record) error) error {
	block, err := readBlock(b.in)
	if err == nil {
		err = b.codec.Read(block, each)
	}
	if errors.Is(err, wire.ErrMalformed) {
		return fmt.Errorf("the recording is damaged at byte %d", b.offset)
	}
	if err == nil {
		b.offset += int64(blockHeader + len(block))
	}
	return err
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
