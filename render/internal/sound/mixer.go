package sound

import (
	"encoding/binary"
	"math"
	"sync"
	"sync/atomic"

	clips "hindsight/assets/sound"
)

const (
	blockSize = 128 // stereo samples mixed at once: 2.7 ms
	pairBytes = 8   // a left and a right float32
	maxVoices = 32  // and as many again that are fading out
	inaudible = 0.001
	// loopLease ends the loops when frames stop coming: half a second, in blocks.
	loopLease = clips.Rate / 2 / blockSize
	knee      = 0.75 // the level above which the output is rounded off
)

type block [blockSize][2]float64

// bank holds every sound.
type bank [clips.IDs]clips.Clip

func newBank() *bank {
	var b bank
	for id := range clips.IDs {
		b[id] = id.Clip()
	}
	return &b
}

// script is what one frame asks of the mixer.
type script struct {
	ears    ears
	inMatch bool
	cues    []cue // the sounds that start, and every loop that should be playing
}

// mixer adds up voices. The window's goroutine directs it, and the device's reads it.
type mixer struct {
	bank  *bank
	reads atomic.Uint64

	mu     sync.Mutex
	ears   ears
	voices []voice
	volume float64
	level  float64 // the volume as it is applied: it glides, and dips in a din
	unread []byte
	bytes  [blockSize * pairBytes]byte
}

func newMixer(b *bank) *mixer { return &mixer{bank: b, voices: make([]voice, 0, 2*maxVoices)} }

func (m *mixer) follow(s *script, volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.ears, m.volume = s.ears, volume
	if len(m.voices) == 0 {
		m.level = volume
	}
	for i := range m.voices {
		v := &m.voices[i]
		v.lease = 0
		v.ending = v.ending || !s.inMatch && v.place.kind != inHead
	}
	for _, c := range s.cues {
		if !c.id.Loops() || !m.renew(c) {
			m.start(c)
		}
	}
}

func (m *mixer) renew(c cue) bool {
	for i := range m.voices {
		if v := &m.voices[i]; v.id == c.id && v.source == c.source && !v.ending {
			v.cue, v.lease = c, loopLease
			return true
		}
	}
	return false
}

func (m *mixer) start(c cue) {
	v := voice{cue: c, clip: m.bank[c.id], tone: m.ears.hear(c.place, c.gain), lease: loopLease}
	if v.tone.strength() < inaudible || !m.makeRoom(v.worth(&m.ears)) {
		return
	}
	if c.id.Loops() {
		// It fades in, from a point of its own, so that two alike do not sound as one.
		v.tone.left, v.tone.right = 0, 0
		v.cursor = float64(c.source * 7919 % uint32(len(v.clip)))
	}
	m.voices = append(m.voices, v)
}

// makeRoom ends the least voice if there are too many and it is worth less than a new one.
func (m *mixer) makeRoom(worth float64) bool {
	if len(m.voices) < maxVoices {
		return true
	}
	playing, least := 0, -1
	for i := range m.voices {
		if v := &m.voices[i]; !v.ending {
			playing++
			if w := v.worth(&m.ears); w < worth {
				least, worth = i, w
			}
		}
	}
	switch {
	case playing < maxVoices:
	case least < 0:
		return false
	case m.voices[least].cursor == 0: // nothing of it has been heard, so it needs no fade
		m.remove(least)
	case len(m.voices) < cap(m.voices):
		m.voices[least].ending = true
	}
	return len(m.voices) < cap(m.voices)
}

func (m *mixer) remove(i int) {
	last := len(m.voices) - 1
	m.voices[i] = m.voices[last]
	m.voices = m.voices[:last]
}

// Read gives the device little-endian float32 pairs. It gives one block at
// most, because whatever the device holds in advance is delay.
func (m *mixer) Read(p []byte) (int, error) {
	m.reads.Add(1)
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.unread) == 0 {
		var b block
		m.mix(&b)
		m.unread = m.bytes[:0]
		for _, pair := range &b {
			for _, v := range pair {
				m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(float32(v)))
			}
		}
	}
	n := copy(p, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

func (m *mixer) mix(out *block) {
	for i := len(m.voices) - 1; i >= 0; i-- {
		if !m.voices[i].addTo(out, &m.ears) {
			m.remove(i)
		}
	}
	m.limit(out)
}

// limit applies the volume. In a din it turns everything down at once and back
// up slowly, and it rounds off the peaks that come too fast for that.
func (m *mixer) limit(out *block) {
	const down, up = 1.0 / 8, 1.0 / (0.12 * clips.Rate) // of the way, for each sample
	peak := 0.0
	for _, pair := range out {
		peak = max(peak, math.Abs(pair[0]), math.Abs(pair[1]))
	}
	goal, rate := min(m.volume, 0.9/peak), up
	if goal < m.level {
		rate = down
	}
	for i := range out {
		m.level += (goal - m.level) * rate
		if m.level < 1e-9 && goal == 0 {
			m.level = 0
		}
		out[i] = [2]float64{softClip(out[i][0] * m.level), softClip(out[i][1] * m.level)}
	}
}

func softClip(v float64) float64 {
	over := math.Abs(v) - knee
	if over <= 0 {
		return v
	}
	const room = 0.99 - knee
	return math.Copysign(knee+room*over/(room+over), v)
}
