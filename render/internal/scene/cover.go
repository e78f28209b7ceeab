package scene

import (
	"math"
	"math/bits"
	"slices"
)

const (
	// maxCoverRows bounds the work: a taller picture is sampled more coarsely.
	maxCoverRows = 1080
	// seam is how far a wall covers beyond its edges, in samples, so that
	// rounding leaves no sample open between two walls. It is under bleed.
	seam = 1.0 / 512
)

// cover remembers which pixels nearer walls have filled, a bit for each.
type cover struct {
	step          float64 // pixels from one sample to the next
	width, height int     // in samples
	// open is in columns 64 samples wide, each from top to bottom.
	open  []uint64
	found []uint64 // in each column, by the scan at hand
	left  []span   // for each column, rows outside which none is open
	spans []span   // of the polygon at hand, for each row
}

// span is the samples of a row, or the rows of a column, from lo up to, but without, hi.
type span struct{ lo, hi int32 }

func (c *cover) reset(width, height int) {
	step := max(1, (height+maxCoverRows-1)/maxCoverRows)
	c.step, c.width, c.height = float64(step), width/step, height/step
	columns := c.width/64 + 1
	c.open = slices.Grow(c.open[:0], columns*c.height)[:columns*c.height]
	c.found = slices.Grow(c.found[:0], columns)[:columns]
	c.spans = slices.Grow(c.spans[:0], c.height)[:c.height]
	c.left = c.left[:0]
	for range columns {
		c.left = append(c.left, span{0, int32(c.height)})
	}
	for i := range c.open {
		c.open[i] = math.MaxUint64
	}
}

// firstFrom returns the first sample that lies at v or beyond, of n.
func firstFrom(v float64, n int) int {
	return max(0, min(n, int(v+(1<<20+0.5))-1<<20))
}

// samplesIn returns the samples from a to b, which are in pixels, and one more each way.
func (c *cover) samplesIn(a, b float64, n int) (lo, hi int) {
	limit := float64(n)
	return firstFrom(max(-1, min(limit, a/c.step-1)), n), firstFrom(max(-1, min(limit, b/c.step+1)), n)
}

// maskOf returns a bit for each sample of a column from lo up to, but without, hi.
func maskOf(column, lo, hi int) uint64 {
	const all = uint64(math.MaxUint64)
	return all << max(0, lo-column<<6) &^ (all << (hi - column<<6))
}

// anyOpen reports whether anything within r could still be seen.
func (c *cover) anyOpen(r rect) bool {
	lo, hi := c.samplesIn(r.x0, r.x1, c.width)
	top, bottom := c.samplesIn(r.y0, r.y1, c.height)
	for column := lo >> 6; column<<6 < hi; column++ {
		words, mask, left := c.open[column*c.height:], maskOf(column, lo, hi), c.rowsLeft(column)
		for y := max(top, int(left.lo)); y < min(bottom, int(left.hi)); y++ {
			if words[y]&mask != 0 {
				return true
			}
		}
	}
	return false
}

// openRows returns the rows between the first and the last open sample within r.
func (c *cover) openRows(r rect) (top, bottom int) {
	lo, hi := c.samplesIn(r.x0, r.x1, c.width)
	from, to := c.samplesIn(r.y0, r.y1, c.height)
	top, bottom = to, from
	for column := lo >> 6; column<<6 < hi; column++ {
		words, mask, left := c.open[column*c.height:], maskOf(column, lo, hi), c.rowsLeft(column)
		for y := max(from, int(left.lo)); y < min(top, int(left.hi)); y++ {
			if words[y]&mask != 0 {
				top = y
			}
		}
		for y := min(to, int(left.hi)); y > max(bottom, top, int(left.lo)); y-- {
			if words[y-1]&mask != 0 {
				bottom = y
			}
		}
	}
	return top, bottom
}

// rowsLeft returns the rows of a column between its first and last open sample.
func (c *cover) rowsLeft(column int) span {
	words, left := c.open[column*c.height:], &c.left[column]
	for left.lo < left.hi && words[left.lo] == 0 {
		left.lo++
	}
	for left.lo < left.hi && words[left.hi-1] == 0 {
		left.hi--
	}
	return *left
}

// openBounds returns a rectangle around all that is still open.
func (c *cover) openBounds() (rect, bool) {
	if !c.anyOpen(rect{0, 0, float64(c.width) * c.step, float64(c.height) * c.step}) {
		return rect{}, false
	}
	for y := range c.spans {
		c.spans[y] = span{0, int32(c.width)}
	}
	return c.scan(span{0, int32(c.height)}, false)
}

// show returns a rectangle around the open pixels of a convex polygon, if it
// has any. An opaque polygon then covers them.
func (c *cover) show(points []point, opaque bool) (rect, bool) {
	bounds := boundsOfPoints(points)
	top, bottom := c.openRows(bounds)
	if top >= bottom {
		return rect{}, false
	}
	if c.step == 1 {
		return c.scan(c.trace(points, bounds, span{int32(top), int32(bottom)}, seam), opaque)
	}
	// Between coarse samples lie pixels that the polygon may fill alone.
	open, ok := c.scan(c.trace(points, bounds, span{int32(top), int32(bottom)}, 1), false)
	if ok && opaque {
		c.scan(c.trace(points, bounds, span{int32(top), int32(bottom)}, seam), true)
	}
	return open, ok
}

// rowsOf returns those of some rows that lie between two heights, which are in samples.
func (c *cover) rowsOf(rows span, from, to float64) span {
	return span{max(rows.lo, int32(firstFrom(from, c.height))), min(rows.hi, int32(firstFrom(to, c.height)))}
}

// trace sets the spans of the polygon grown by margin samples, within some rows, and returns those that it has.
func (c *cover) trace(points []point, bounds rect, rows span, margin float64) span {
	scale := 1 / c.step
	rows = c.rowsOf(rows, bounds.y0*scale-margin, bounds.y1*scale+margin)
	whole := span{int32(firstFrom(bounds.x0*scale-margin, c.width)), int32(firstFrom(bounds.x1*scale+margin, c.width))}
	for y := rows.lo; y < rows.hi; y++ {
		c.spans[y] = whole
	}
	clockwise := area(points) > 0
	from := points[len(points)-1]
	for _, to := range points {
		c.narrow(rows, point{from.x * scale, from.y * scale}, point{to.x * scale, to.y * scale}, clockwise == (to.y > from.y), margin)
		from = to
	}
	return rows
}

// narrow pulls in the right or left ends of the spans that an edge passes. It steps along the edge in fixed point.
func (c *cover) narrow(rows span, a, b point, right bool, margin float64) {
	const fraction = 32 // bits
	if b.y < a.y {
		a, b = b, a
	}
	if rows = c.rowsOf(rows, a.y-margin, b.y+margin); rows.lo >= rows.hi || b.y-a.y < seam {
		return
	}
	slope := (b.x - a.x) / (b.y - a.y)
	first, slack := a.x+slope*(float64(rows.lo)+0.5-a.y)+0.5, margin*(1+math.Abs(slope))
	spans, step := c.spans[rows.lo:rows.hi], int64(slope*(1<<fraction))
	if right {
		for y, x := 0, int64((first+slack)*(1<<fraction)); y < len(spans); y, x = y+1, x+step {
			spans[y].hi = min(spans[y].hi, int32(x>>fraction))
		}
		return
	}
	for y, x := 0, int64((first-slack)*(1<<fraction)); y < len(spans); y, x = y+1, x+step {
		spans[y].lo = max(spans[y].lo, int32(x>>fraction))
	}
}

// scan returns a rectangle around the open samples of the spans, and closes
// them if asked to.
func (c *cover) scan(rows span, closing bool) (rect, bool) {
	var closes uint64
	if closing {
		closes = math.MaxUint64
	}
	clear(c.found)
	open, found, height, y0, y1 := c.open, c.found, c.height, c.height, 0
	for y := int(rows.lo); y < int(rows.hi); y++ {
		lo, hi := int(c.spans[y].lo), int(c.spans[y].hi)
		if lo >= hi {
			continue
		}
		var inRow uint64
		column, mask := lo>>6, uint64(math.MaxUint64)<<(lo&63)
		for ; column < hi>>6; column, mask = column+1, math.MaxUint64 {
			word := &open[column*height+y]
			found[column], inRow, *word = found[column]|*word&mask, inRow|*word&mask, *word&^(mask&closes)
		}
		mask &= 1<<(hi&63) - 1
		word := &open[column*height+y]
		found[column], inRow, *word = found[column]|*word&mask, inRow|*word&mask, *word&^(mask&closes)
		if inRow != 0 {
			y0, y1 = min(y0, y), y+1
		}
	}
	x0, x1 := c.width, 0
	for column, bitsFound := range found {
		if bitsFound != 0 {
			x0, x1 = min(x0, column<<6+bits.TrailingZeros64(bitsFound)), column<<6+bits.Len64(bitsFound)
		}
	}
	return rect{float64(x0-1) * c.step, float64(y0-1) * c.step, float64(x1+1) * c.step, float64(y1+1) * c.step}, y0 < y1
}
