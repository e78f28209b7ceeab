package sound

import (
	"math"
	"testing"
	"time"

	clips "hindsight/assets/sound"
	"hindsight/game/rules"
	"hindsight/physics"
)

const moment = 200 * time.Millisecond

func TestAShotOnTheLeftIsLouderOnTheLeft(t *testing.T) {
	b, x, z := newBank(), physics.Vec{1, 0, 0}, physics.Vec{0, 0, 1}
	for name, c := range map[string]struct {
		orient physics.Quat
		left   physics.Vec
	}{
		"upright":     {physics.Quat{W: 1}, physics.Vec{0, 300, 0}},
		"turned left": {physics.AxisAngle(z, math.Pi/2), physics.Vec{-300, 0, 0}},
		"on one side": {physics.AxisAngle(x, math.Pi/2), physics.Vec{0, 0, 300}},
		"rolled over": {physics.AxisAngle(x, math.Pi), physics.Vec{0, -300, 0}},
	} {
		for _, side := range []float64{1, -1} {
			s := newStage(b)
			s.Camera.Eye, s.Camera.Orient = physics.Vec{900, -700, 500}, c.orient
			left, right := s.listen(moment, shot(foe, rules.Rail, physics.MulAdd(s.Camera.Eye, side, c.left))).ears()
			if !(math.Pow(left/right, side) > 3) {
				t.Errorf("%s, a shot on side %v (1 is left): %.3f on the left, %.3f on the right", name, side, left, right)
			}
		}
	}
}

func TestFartherIsQuieter(t *testing.T) {
	b, before := newBank(), math.Inf(1)
	for _, distance := range []float64{100, 400, 1000, 3000} {
		r := newStage(b).listen(moment, shot(foe, rules.Shotgun, physics.Vec{distance, 0, 0}))
		if now := r.loudness(); now <= 0 || now > 0.8*before {
			t.Errorf("%.4f at %v u, and %.4f nearer", now, distance, before)
		}
		before = r.loudness()
	}
	for _, distance := range []float64{earshot, math.Inf(1), math.NaN()} {
		wantSilence(t, "a shot out of earshot", newStage(b).listen(moment, shot(foe, rules.Rail, physics.Vec{distance, 0, 0})))
	}
}

func TestOwnSoundsAreCentred(t *testing.T) {
	left, right := newStage(newBank()).listen(moment, shot(me, rules.Rail, physics.Vec{0, 300, 0})).ears()
	if left == 0 || math.Abs(left-right) > 1e-6 {
		t.Errorf("%.4f on the left, %.4f on the right", left, right)
	}
}

func TestWaterAndTheBackOfTheHeadTakeOutTreble(t *testing.T) {
	b := newBank()
	treble := func(ahead float64, water uint8) float64 {
		s := newStage(b)
		s.Self.WaterLevel = water
		r := s.listen(moment, shot(foe, rules.Machinegun, physics.Vec{ahead, 0, 0}))
		return r.slope().loudness() / r.loudness()
	}
	if dry, behind, wet := treble(150, 2), treble(-150, 0), treble(150, 3); !(behind < 0.8*dry && wet < 0.3*dry) {
		t.Errorf("treble is %.3f ahead, %.3f behind and %.3f under water", dry, behind, wet)
	}
}

func crowd() []rules.Event {
	var events []rules.Event
	for i := range rules.MaxPlayers {
		pos := physics.Vec{float64(i%4*100 - 150), float64(i/4%4*100 - 150), float64(i/16*100 - 150)}
		events = append(events, shot(rules.PlayerID(i), rules.Weapon(i)%rules.WeaponCount, pos),
			rules.Event{Kind: rules.EventExplosion, Weapon: rules.Rocket, Pos: pos})
	}
	return events
}

func TestACrowdDoesNotClip(t *testing.T) {
	s := newStage(newBank())
	var r recording
	for range 30 {
		r = append(r, s.listen(2*frameTime, crowd()...)...)
		if n := len(s.mixer.voices); n > 2*maxVoices {
			t.Fatalf("%d voices", n)
		}
	}
	// A mix that was merely squashed into range would be nearly as loud as its peak.
	if left, _ := r.ears(); !(r.peak() < 1 && left > 0.1 && left < 0.45) {
		t.Errorf("peak %.3f, root mean square %.3f", r.peak(), left)
	}
}

// flat has a steady level for every sound, in which any click stands out.
func flat() *bank {
	var b bank
	for id := range b {
		b[id] = make(clips.Clip, clips.Rate)
		for i := range b[id] {
			b[id][i] = 0.01
		}
	}
	return &b
}

func TestANewSoundTakesTheQuietestVoiceWithoutAClick(t *testing.T) {
	m, s := newMixer(flat()), script{inMatch: true, ears: ears{orient: physics.Quat{W: 1}}}
	for i := range maxVoices {
		s.cues = append(s.cues, cue{id: clips.MoverLoop, place: place{kind: onBody}, gain: 1, pitch: 1, source: uint32(i)})
	}
	s.cues[5].gain = 0.5
	m.follow(&s, 1)
	r := record(m, moment)
	before := r[len(r)-1][0]
	s.cues = append(s.cues, cue{id: clips.WindLoop, place: place{kind: onBody}, gain: 2, pitch: 1})
	m.follow(&s, 1)
	r = append(r, record(m, moment)...)
	if got, want := r[len(r)-1][0]/before, (maxVoices+1)/(maxVoices-0.5); math.Abs(got-want) > 0.001 {
		t.Errorf("the level rose by %.4f, want %.4f", got, want)
	}
	if step := r[len(r)/2-1:].slope().peak(); step > 1e-4 {
		t.Errorf("a step of %.5f", step)
	}
}

func TestTheVolumeScalesTheOutput(t *testing.T) {
	b := flat()
	for _, volume := range []float64{0, 0.25, 1} {
		m := newMixer(b)
		m.follow(&script{cues: []cue{{id: clips.Click, place: place{kind: inHead}, gain: math.Sqrt2, pitch: 1}}}, volume)
		if got := record(m, moment).peak(); math.Abs(got-0.01*volume) > 1e-6 {
			t.Errorf("volume %v gives %v", volume, got)
		}
	}
}

func BenchmarkASecondOfACrowd(b *testing.B) {
	s, events := newStage(newBank()), crowd()
	for b.Loop() {
		for range 10 {
			s.listen(time.Second/10, events...)
		}
	}
}
