package fog

import "math/bits"

// The test of sight. A target is hidden if one occluder meets every line from the box of the eyes to the target's box.
// That is a proof, so no gap between sample rays can make it wrong. A target that only two occluders together would hide counts as seen.

// occluder returns one that hides a target from all the eyes in a box, or nil.
func (w *Walls) occluder(eyes, target *box) *box {
	// To meet the lines between the boxes' low sides, it must begin below one of them. The same goes for the high sides.
	var sets [6][]uint64
	for i := range w.origin {
		sets[2*i] = w.begun[i][w.bin(i, max(eyes[0][i], target[0][i]))*w.words:]
		sets[2*i+1] = w.unended[i][w.bin(i, min(eyes[1][i], target[1][i]))*w.words:]
	}
	for n := range w.words {
		for set := sets[0][n] & sets[1][n] & sets[2][n] & sets[3][n] & sets[4][n] & sets[5][n]; set != 0; set &= set - 1 {
			if o := &w.boxes[64*n+bits.TrailingZeros64(set)]; o.blocks(eyes, target) {
				return o
			}
		}
	}
	return nil
}

// blocks tells whether an occluder meets every line from one box to another. A line meets it if, along each axis, the
// line has come between its two sides before leaving them along another. The lines that come last and leave first join corners.
func (o *box) blocks(eyes, target *box) bool {
	in, out := [3]float32{}, [3]float32{1, 1, 1} // as shares of a line's length
	for i := range in {
		lo, hi := o[0][i], o[1][i]
		eyeLo, eyeHi, targetLo, targetHi := eyes[0][i], eyes[1][i], target[0][i], target[1][i]
		switch {
		case eyeLo < lo && targetLo < lo, eyeHi > hi && targetHi > hi:
			return false
		case eyeLo < lo:
			in[i] = (lo - eyeLo) / (targetLo - eyeLo)
		case targetLo < lo:
			out[i] = (lo - eyeLo) / (targetLo - eyeLo)
		}
		if eyeHi > hi {
			in[i] = max(in[i], (hi-eyeHi)/(targetHi-eyeHi))
		} else if targetHi > hi {
			out[i] = min(out[i], (hi-eyeHi)/(targetHi-eyeHi))
		}
	}
	return in[0] <= out[1] && in[0] <= out[2] && in[1] <= out[0] && in[1] <= out[2] && in[2] <= out[0] && in[2] <= out[1]
}
