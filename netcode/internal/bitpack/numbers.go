package bitpack

import (
	"math"
	"math/bits"
)

// Integer is any whole number that can be coded.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// maxGolombBits bounds the numbers in Golomb codes, so that sums of them cannot overflow.
const maxGolombBits = 48

// golomb codes v in an exponential Golomb code: values below 2^order take
// order+1 bits, and each doubling takes two more.
func (c *Coder) golomb(v uint64, order int) uint64 {
	if v == 0 && order == 0 && !c.reading { // by far the commonest
		c.one()
		return 0
	}
	zeros := bits.Len64(v>>order+1) - 1
	switch length := 2*zeros + order + 1; {
	case c.reading:
		zeros = bits.TrailingZeros64(c.peek())
		if !c.Require(zeros+order < maxGolombBits) || c.read(zeros+1) == 0 {
			return 0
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

// Fixed codes a number from 0 in n bits.
func Fixed[T Integer](c *Coder, v *T, n int) { Set(c, v, T(c.bits(uint64(*v), n))) }

// Signed codes a number around 0 in n bits.
func Signed[T Integer](c *Coder, v *T, n int) {
	Set(c, v, T(int64(c.bits(uint64(*v), n))<<(64-n)>>(64-n)))
}

// Enum codes a number below count.
func Enum[T Integer](c *Coder, v *T, count T) {
	Fixed(c, v, bits.Len64(uint64(count-1)))
	if !c.Require(*v < count) {
		Set(c, v, 0)
	}
}

// Natural codes a number from 0 that is usually below 2^order.
func Natural[T Integer](c *Coder, v *T, order int) { Set(c, v, T(c.golomb(uint64(*v), order))) }

// Delta codes a number that is usually within 2^order/2 of base. T must be
// signed, or the difference is widened first.
func Delta[T Integer](c *Coder, v *T, base T, order int) {
	d := int64(*v - base)
	if zero := T(0); zero-1 > 0 {
		d = int64(*v) - int64(base)
	}
	u := c.golomb(uint64(d<<1^d>>63), order)
	Set(c, v, base+T(int64(u>>1)^-int64(u&1)))
}

// riceLimit is the quotient from which a Rice code goes on as a Golomb code, so that a wide miss stays short.
const riceLimit = 3

// Miss codes how far a good guess was off, in a Rice code: each 2^order values take one bit more. That is
// shorter than Delta for near misses.
func Miss(c *Coder, miss *int64, order int) {
	u := uint64(*miss<<1 ^ *miss>>63)
	q := int(min(u>>order, riceLimit))
	if c.reading {
		for q = 0; q < riceLimit && c.read(1) == 0; q++ {
		}
	} else {
		c.bits(1<<q, min(q+1, riceLimit))
	}
	if first := uint64(q) << order; q < riceLimit {
		u = first + c.bits(u-first, order)
	} else {
		u = first + c.golomb(u-first, order+2)
	}
	Set(c, miss, int64(u>>1)^-int64(u&1))
}

// Near codes the low n bits of a counter. The reader takes the value nearest to its own guess.
func Near[T Integer](c *Coder, v *T, guess T, n int) {
	off := int64(c.bits(uint64(*v), n)-uint64(guess)) << (64 - n) >> (64 - n)
	Set(c, v, guess+T(off))
}

// MaxReal is far beyond any real position or speed, and keeps arithmetic finite.
const MaxReal = 1e9

// Real codes a float exactly, in one bit if it is usual.
func (c *Coder) Real(v *float64, usual float64) {
	got := usual
	if c.When(math.Float64bits(*v) != math.Float64bits(usual)) {
		got = math.Float64frombits(c.bits(math.Float64bits(*v), 64))
	}
	if c.Require(math.Abs(got) <= MaxReal) {
		Set(c, v, got)
	}
}
