package sound

import (
	"math"
	"math/rand/v2"
)

// source is what a layer is made of.
type source uint8

const (
	sine   source = iota
	reed          // a sine bent by itself: hollow and bright
	metal         // a sine bent by an unrelated pitch: a bell or a clank
	rumble        // noise below the pitch
	hiss          // noise around the pitch
	ring          // noise in a narrow band at the pitch
)

// layer is one strand of a sound. Its pitch slides from one frequency to
// another, fast at first, while it dies away.
type layer struct {
	source   source
	gain     float64
	from, to float64 // Hz; a steady pitch leaves out to
	// In seconds: when it starts, how long it takes to rise, and how long to fall by 50 dB.
	// With no fall it holds.
	at, rise, fall float64
	flutter        float64 // Hz at which its loudness wavers
}

// recipe is a sound: its layers are added, pushed into saturation by drive, and
// scaled to reach peak.
type recipe struct {
	peak, drive float64
	layers      []layer
}

const (
	fallen   = 5.75        // 50 dB, as a natural logarithm
	edge     = Rate / 2000 // samples of the shortest rise, which keeps a start from clicking
	tail     = Rate / 200  // samples over which a clip fades to nothing
	loopSize = Rate        // one second, so that a whole number of Hz joins up
	seam     = Rate / 50   // samples of a loop's end that are blended into its start
)

func (r recipe) clip(id ID) Clip {
	size := loopSize + seam
	if !id.Loops() {
		size = 0
		for _, l := range r.layers {
			size = max(size, l.end())
		}
	}
	sum, noise := make([]float64, size), rand.NewPCG(uint64(id), 1)
	for _, l := range r.layers {
		if id.Loops() {
			l.addTo(sum, noise)
		} else {
			l.addTo(sum[int(l.at*Rate):l.end()], noise)
		}
	}
	saturate(sum, r.drive)
	if id.Loops() {
		return scaled(joined(sum), r.peak)
	}
	fadeOut(sum)
	return scaled(sum, r.peak)
}

func (l layer) end() int { return int((l.at + l.rise + l.fall) * Rate) }

func (l layer) addTo(out []float64, noise *rand.PCG) {
	if l.to == 0 {
		l.to = l.from
	}
	decay, slide := 1.0, 1.0
	if l.fall > 0 {
		decay, slide = math.Exp(-fallen/(l.fall*Rate)), math.Exp(-6/((l.rise+l.fall)*Rate))
	}
	osc := oscillator{noise: noise}
	level, offset, rise := l.gain, l.from-l.to, max(edge, l.rise*Rate)
	for i := range out {
		v := osc.next(l.source, (l.to+offset)/Rate) * level
		if t := float64(i); t < rise {
			v *= t / rise
		} else {
			level *= decay
		}
		if l.flutter > 0 {
			v *= 0.65 + 0.35*wave(l.flutter*float64(i)/Rate)
		}
		out[i] += v
		offset *= slide
	}
}

// oscillator holds a tone's phase, or the state of a noise's two-pole filter.
type oscillator struct {
	noise            *rand.PCG
	phase, low, band float64
}

// next returns one sample. Pitch is in cycles per sample, and for noise below 1/7.
func (o *oscillator) next(s source, pitch float64) float64 {
	o.phase += pitch
	switch s {
	case sine:
		return wave(o.phase)
	case reed:
		return wave(o.phase + 0.22*wave(2*o.phase))
	case metal:
		return wave(o.phase + 0.25*wave(2.76*o.phase))
	}
	damping := 1.0
	if s == ring {
		damping = 0.12
	}
	white, f := float64(int64(o.noise.Uint64()))/(1<<63), 2*math.Pi*pitch
	o.low += f * o.band
	// The scale makes noise of any pitch and width about as loud as a tone.
	o.band += f * (white*math.Sqrt(damping/f) - o.low - damping*o.band)
	if s == rumble {
		return o.low
	}
	return o.band
}

// wave is a sine of so many turns, to one part in a thousand, at a fraction of math.Sin's cost.
func wave(turns float64) float64 {
	x := 2 * (turns - math.Floor(turns+0.5))
	y := 4 * x * (1 - math.Abs(x))
	return y * (0.775 + 0.225*math.Abs(y))
}

// saturate squashes the peaks, and then takes out what is too low to hear.
func saturate(samples []float64, drive float64) {
	const lowest = 2 * math.Pi * 20 / Rate
	drift := 0.0
	for i, v := range samples {
		v /= 1 + drive*math.Abs(v)
		drift += (v - drift) * lowest
		samples[i] = v - drift
	}
}

func fadeOut(samples []float64) {
	for i := range tail {
		samples[len(samples)-1-i] *= float64(i) / tail
	}
}

func joined(samples []float64) []float64 {
	for i := range seam {
		t := float64(i) / seam
		samples[i] = samples[i]*t + samples[loopSize+i]*(1-t)
	}
	return samples[:loopSize]
}

func scaled(samples []float64, peak float64) Clip {
	most := 0.0
	for _, v := range samples {
		most = max(most, math.Abs(v))
	}
	clip := make(Clip, len(samples))
	for i, v := range samples {
		clip[i] = float32(v * peak / most)
	}
	return clip
}

// notes returns a tune: one layer for each pitch, gap seconds apart.
func notes(s source, gap, fall float64, pitches ...float64) []layer {
	layers := make([]layer, len(pitches))
	for i, pitch := range pitches {
		layers[i] = layer{source: s, gain: 1, from: pitch, at: gap * float64(i), rise: 0.003, fall: fall}
	}
	return layers
}
