package sound

import clips "hindsight/assets/sound"

// cue asks for a sound.
type cue struct {
	id          clips.ID
	place       place
	gain, pitch float64
	// source tells apart the loops of one sound, from frame to frame.
	source uint32
}

// voice is a sound that is playing.
type voice struct {
	cue
	clip   clips.Clip
	cursor float64 // in samples
	tone   tone    // as it was at the end of the last block
	filter [2]float64
	// lease is the number of blocks for which a loop plays on unless a frame asks for it again.
	lease  int
	ending bool
}

// glide is how far a voice's tone moves to its goal in one block. A voice
// that is ended is gone in about 50 ms, and a turn of the head does not crackle.
const glide = 0.3

// addTo mixes the voice's next block in, and tells whether there is more to come.
func (v *voice) addTo(out *block, e *ears) bool {
	if v.id.Loops() {
		v.lease--
		v.ending = v.ending || v.lease < 0
	}
	goal := e.hear(v.place, v.gain)
	if v.ending {
		goal.left, goal.right = 0, 0
	}
	const step = glide / blockSize
	t := v.tone
	d := tone{(goal.left - t.left) * step, (goal.right - t.right) * step, (goal.bright - t.bright) * step}
	for i := range out {
		sample, more := v.next()
		if !more {
			return false
		}
		t = tone{t.left + d.left, t.right + d.right, t.bright + d.bright}
		v.filter[0] += (sample - v.filter[0]) * t.bright
		v.filter[1] += (v.filter[0] - v.filter[1]) * t.bright
		out[i][0] += v.filter[1] * t.left
		out[i][1] += v.filter[1] * t.right
	}
	v.tone = t
	return !v.ending || t.strength() > inaudible
}

func (v *voice) next() (sample float64, more bool) {
	i := int(v.cursor)
	after := i + 1
	if after >= len(v.clip) {
		if !v.id.Loops() {
			return 0, false
		}
		after = 0
	}
	sample = float64(v.clip[i]) + float64(v.clip[after]-v.clip[i])*(v.cursor-float64(i))
	v.cursor += v.pitch
	if size := float64(len(v.clip)); v.cursor >= size && v.id.Loops() {
		v.cursor -= size
	}
	return sample, true
}

// worth ranks voices when there are too many. A sound has spent most of its
// loudness early on, and signals go last.
func (v *voice) worth(e *ears) float64 {
	worth := e.hear(v.place, v.gain).strength()
	if !v.id.Loops() {
		worth *= 1 - v.cursor/float64(len(v.clip))
	}
	if v.place.kind == inHead {
		worth++
	}
	return worth
}
