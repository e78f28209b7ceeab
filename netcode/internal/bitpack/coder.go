// Package bitpack writes and reads values that take a few bits each.
//
// A Coder runs in one direction. Each message has one function that passes its
// fields to a Coder by pointer, and that function both writes and reads it, so the
// two directions cannot drift apart. When writing, it must leave the message unchanged.
package bitpack

import (
	"encoding/binary"
	"errors"
	"slices"
)

// ErrMalformed is the fault of a message that cannot be read.
var ErrMalformed = errors.New("malformed message")

// Coder writes or reads bits, lowest first. After a fault it reads zeros.
type Coder struct {
	data    []byte
	pos     int // in bits
	reading bool
	failed  bool
}

// Writer returns a Coder that appends to b. The zero Coder is a writer too.
func Writer(b []byte) Coder { return Coder{data: b, pos: 8 * len(b)} }

// Reader returns a Coder that reads b.
func Reader(b []byte) Coder { return Coder{data: b, reading: true} }

// Reset empties a writer, and keeps its memory.
func (c *Coder) Reset() { *c = Coder{data: c.data[:0]} }

// Reading tells the direction.
func (c *Coder) Reading() bool { return c.reading }

// Failed tells whether the message has turned out to be malformed.
func (c *Coder) Failed() bool { return c.failed }

// Pos returns how many bits have been written or read.
func (c *Coder) Pos() int { return c.pos }

// Bytes returns what a writer has written, or all of a reader's input.
func (c *Coder) Bytes() []byte { return c.data }

// Err returns ErrMalformed if the Coder has failed.
func (c *Coder) Err() error {
	if c.failed {
		return ErrMalformed
	}
	return nil
}

// Require marks a message malformed unless ok.
func (c *Coder) Require(ok bool) bool {
	c.failed = c.failed || !ok
	return ok
}

// Rewind takes back what was written after pos.
func (c *Coder) Rewind(pos int) {
	c.pos, c.data = pos, c.data[:(pos+7)/8]
	if pos%8 != 0 {
		c.data[pos/8] &= 1<<(pos%8) - 1
	}
}

// bits writes the low n bits of v, or reads n bits. It returns them.
func (c *Coder) bits(v uint64, n int) uint64 {
	if c.reading {
		return c.read(n)
	}
	v &= 1<<n - 1
	c.write(v, n)
	return v
}

// write stores a whole word whatever n is, since a loop over bytes is mispredicted. v must fit in n bits.
func (c *Coder) write(v uint64, n int) {
	const word = 9 // bytes that 64 bits can span
	at, used := c.pos>>3, c.pos&7
	if cap(c.data) < at+word {
		c.data = slices.Grow(c.data, word)
	}
	to := c.data[at : at+word]
	binary.LittleEndian.PutUint64(to, uint64(to[0])&(1<<used-1)|v<<used)
	to[8] = byte(v >> 56 >> (8 - used))
	c.pos += n
	c.data = c.data[:(c.pos+7)>>3]
}

// one writes a bit that is set.
func (c *Coder) one() {
	if used := c.pos & 7; used == 0 {
		c.data = append(c.data, 1)
	} else {
		c.data[c.pos>>3] |= 1 << used
	}
	c.pos++
}

// Splice writes all that another coder has written.
func (c *Coder) Splice(from *Coder) {
	from.data = slices.Grow(from.data, 8) // so that the last word can be loaded whole
	for at := 0; at < from.pos; at += 64 {
		c.bits(binary.LittleEndian.Uint64(from.data[at/8:at/8+8]), min(64, from.pos-at))
	}
}

func (c *Coder) read(n int) uint64 {
	if c.failed || !c.Require(c.pos+n <= 8*len(c.data)) {
		return 0
	}
	if n > peekBits {
		return c.read(peekBits) | c.read(n-peekBits)<<peekBits
	}
	v := c.peek()
	c.pos += n
	return v & (1<<n - 1)
}

// peekBits is how many bits peek is sure to return.
const peekBits = 56

// peek returns a reader's next bits, and zeros past the end.
func (c *Coder) peek() uint64 {
	rest := c.data[c.pos>>3:]
	if len(rest) >= 8 {
		return binary.LittleEndian.Uint64(rest) >> (c.pos & 7)
	}
	var v uint64
	for i, b := range rest {
		v |= uint64(b) << (8 * i)
	}
	return v >> (c.pos & 7)
}

// When writes cond, or reads it, and returns it. It guards an optional part of a message.
func (c *Coder) When(cond bool) bool {
	if c.reading {
		return c.read(1) == 1
	}
	var bit uint64
	if cond {
		bit = 1
	}
	c.write(bit, 1)
	return cond
}

// Flag codes v in one bit, and returns it.
func (c *Coder) Flag(v *bool) bool {
	Set(c, v, c.When(*v))
	return *v
}

// Set stores v when reading, and does nothing when writing.
func Set[T comparable](c *Coder, to *T, v T) {
	if c.reading {
		*to = v
	}
}
