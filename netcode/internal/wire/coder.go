// Package wire has the messages between client and server, and their bits.
//
// Each message has one function that both writes and reads it, through a coder
// that runs one way or the other, so the two directions cannot drift apart.
// When writing, such a function must leave its message unchanged.
package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
	"slices"
)

// ErrMalformed is the fault of a message that cannot be read.
var ErrMalformed = errors.New("malformed message")

// coder writes or reads bits, lowest first. After a fault it reads zeros.
type coder struct {
	data    []byte
	pos     int // in bits
	reading bool
	failed  bool
}

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func (c *coder) reset(data []byte, reading bool) { *c = coder{data: data, reading: reading} }

func (c *coder) err() error {
	if c.failed {
		return ErrMalformed
	}
	return nil
}

// require marks a message malformed unless ok.
func (c *coder) require(ok bool) bool {
	c.failed = c.failed || !ok
	return ok
}

// rewind takes back what was written after pos.
func (c *coder) rewind(pos int) {
	c.pos, c.data = pos, c.data[:(pos+7)/8]
	if pos%8 != 0 {
		c.data[pos/8] &= 1<<(pos%8) - 1
	}
}

// bits writes the low n bits of v, or reads n bits. It returns them.
func (c *coder) bits(v uint64, n int) uint64 {
	if c.reading {
		return c.read(n)
	}
	v &= 1<<n - 1
	c.write(v, n)
	return v
}

// write stores a whole word whatever n is, since a loop over bytes is mispredicted. v must fit in n bits.
func (c *coder) write(v uint64, n int) {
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

// splice writes all that another coder has written.
func (c *coder) splice(from *coder) {
	whole := from.pos / 64
	for i := range whole {
		c.write(binary.LittleEndian.Uint64(from.data[8*i:]), 64)
	}
	for i := 8 * whole; i < len(from.data); i++ {
		c.write(uint64(from.data[i]), min(8, from.pos-8*i))
	}
}

func (c *coder) read(n int) uint64 {
	if c.failed || !c.require(c.pos+n <= 8*len(c.data)) {
		return 0
	}
	var v uint64
	for done := 0; done < n; {
		at := c.pos + done
		v |= uint64(c.data[at/8]>>(at%8)) << done
		done += 8 - at%8
	}
	c.pos += n
	return v & (1<<n - 1)
}

// when writes cond, or reads it, and returns it.
func (c *coder) when(cond bool) bool {
	if c.reading {
		return c.read(1) == 1
	}
	c.write(uint64(bit(cond)), 1)
	return cond
}

func (c *coder) flag(v *bool) bool {
	set(c, v, c.when(*v))
	return *v
}

// set stores what was read.
func set[T comparable](c *coder, to *T, v T) {
	if c.reading {
		*to = v
	}
}

// maxGolombBits bounds the numbers in Golomb codes, so that sums of them cannot overflow.
const maxGolombBits = 48

// golomb codes v in an exponential Golomb code: values below 2^order take
// order+1 bits, and each doubling takes two more.
func (c *coder) golomb(v uint64, order int) uint64 {
	zeros := bits.Len64(v>>order+1) - 1
	switch length := 2*zeros + order + 1; {
	case c.reading:
		for zeros = 0; c.read(1) == 0; zeros++ {
			if c.failed || !c.require(zeros+order < maxGolombBits) {
				return 0
			}
		}
	case length <= 64:
		c.write((v+1<<order-1<<(zeros+order))<<(zeros+1)|1<<zeros, length)
		return v
	default:
		c.bits(1<<zeros, zeros+1)
	}
	first := uint64(1)<<(zeros+order) - 1<<order
	return first + c.bits(v-first, zeros+order)
}

// fixed codes a number from 0 in n bits.
func fixed[T integer](c *coder, v *T, n int) { set(c, v, T(c.bits(uint64(*v), n))) }

// signed codes a number around 0 in n bits.
func signed[T integer](c *coder, v *T, n int) {
	set(c, v, T(int64(c.bits(uint64(*v), n))<<(64-n)>>(64-n)))
}

// enum codes a number below count.
func enum[T integer](c *coder, v *T, count T) {
	fixed(c, v, bits.Len64(uint64(count-1)))
	if !c.require(*v < count) {
		set(c, v, 0)
	}
}

// natural codes a number from 0 that is usually below 2^order.
func natural[T integer](c *coder, v *T, order int) { set(c, v, T(c.golomb(uint64(*v), order))) }

// delta codes a number that is usually within 2^order/2 of base. T must be
// signed, or the difference is widened first.
func delta[T integer](c *coder, v *T, base T, order int) {
	d := int64(*v - base)
	if zero := T(0); zero-1 > 0 {
		d = int64(*v) - int64(base)
	}
	u := c.golomb(uint64(d<<1^d>>63), order)
	set(c, v, base+T(int64(u>>1)^-int64(u&1)))
}

// near codes the low n bits of a counter. The reader takes the value nearest to its own guess.
func near[T integer](c *coder, v *T, guess T, n int) {
	off := int64(c.bits(uint64(*v), n)-uint64(guess)) << (64 - n) >> (64 - n)
	set(c, v, guess+T(off))
}

// maxReal is far beyond any real position or speed, and keeps arithmetic finite.
const maxReal = 1e9

// real codes a float exactly, in one bit if it is usual.
func (c *coder) real(v *float64, usual float64) {
	got := usual
	if c.when(math.Float64bits(*v) != math.Float64bits(usual)) {
		got = math.Float64frombits(c.bits(math.Float64bits(*v), 64))
	}
	if c.require(math.Abs(got) <= maxReal) {
		set(c, v, got)
	}
}
