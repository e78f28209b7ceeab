package sound

import (
	"encoding/binary"
	"io"
	"math"
	"testing"
	"time"

	clips "hindsight/assets/sound"
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

const (
	me, foe   rules.PlayerID = 0, 1
	frameTime                = 10 * time.Millisecond
)

// stage plays frames through a director and a mixer. The listener starts at the
// origin, looking along X with Y on the left.
type stage struct {
	frame.Frame
	director director
	mixer    *mixer
}

func newStage(b *bank) *stage {
	return &stage{director: director{hitBeep: config.FallingBeep}, mixer: newMixer(b), Frame: frame.Frame{
		Map: &maps.Map{}, Self: frame.Self{ID: me}, Camera: frame.Camera{Orient: physics.Quat{W: 1}},
	}}
}

// listen plays frames for a while, the first of them with the events.
func (s *stage) listen(length time.Duration, events ...rules.Event) recording {
	var r recording
	for s.Events = events; length > 0; length, s.Events = length-frameTime, nil {
		s.Time, s.ViewTime = s.Time+frameTime, s.ViewTime+rules.Millis(frameTime.Milliseconds())
		s.mixer.follow(s.director.direct(&s.Frame), 1)
		r = append(r, record(s.mixer, frameTime)...)
	}
	return r
}

type recording [][2]float64

func record(from io.Reader, length time.Duration) recording {
	r := make(recording, length*clips.Rate/time.Second)
	raw := make([]byte, len(r)*pairBytes)
	if _, err := io.ReadFull(from, raw); err != nil {
		panic(err)
	}
	for i := range 2 * len(r) {
		r[i/2][i%2] = float64(math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:])))
	}
	return r
}

// ears returns each ear's root mean square.
func (r recording) ears() (left, right float64) {
	for _, pair := range r {
		left, right = left+pair[0]*pair[0], right+pair[1]*pair[1]
	}
	return math.Sqrt(left / float64(len(r))), math.Sqrt(right / float64(len(r)))
}

func (r recording) loudness() float64 { return math.Hypot(r.ears()) }

func (r recording) peak() (peak float64) {
	for _, pair := range r {
		peak = max(peak, math.Abs(pair[0]), math.Abs(pair[1]))
	}
	return peak
}

// slope is the change from each sample to the next: treble, and clicks.
func (r recording) slope() recording {
	slope := make(recording, len(r)-1)
	for i := range slope {
		slope[i] = [2]float64{r[i+1][0] - r[i][0], r[i+1][1] - r[i][1]}
	}
	return slope
}

// bursts counts the sounds that have 20 ms of silence before them.
func (r recording) bursts() (count int) {
	const gap = clips.Rate / 50
	last := -gap
	for i, pair := range r {
		if pair != [2]float64{} {
			if i-last >= gap {
				count++
			}
			last = i
		}
	}
	return count
}

func shot(by rules.PlayerID, w rules.Weapon, pos physics.Vec) rules.Event {
	return rules.Event{Kind: rules.EventFire, Player: by, Other: rules.Nobody, Weapon: w, Pos: pos}
}

func wantSound(t *testing.T, what string, r recording) {
	t.Helper()
	if !(r.peak() > 0.02) {
		t.Errorf("%s peaks at %.4f, want a sound", what, r.peak())
	}
}

func wantSilence(t *testing.T, what string, r recording) {
	t.Helper()
	if r.peak() != 0 {
		t.Errorf("%s peaks at %.4f, want silence", what, r.peak())
	}
}
