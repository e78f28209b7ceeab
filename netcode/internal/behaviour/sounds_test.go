package behaviour

import (
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/rig"
)

// listen has one player jump and shoot for 20 s. It returns how many of those shots the server ran, and what a listener got.
func listen(t *testing.T, settings string, link rig.Link) (shots int, heard []rules.Event, r meter.Report) {
	s := newStage(t, "g_damage=0 "+settings)
	listener, noisy := s.join(link, 0, 300), s.join(ping(20), 0, 0)
	s.Run(2 * second)
	noisy.Pilot = func(f *frame.Frame) frame.Input {
		in := bouncer(f)
		in.Held |= frame.Attack
		return in
	}
	s.OnEvent = func(e *rules.Event) { shots += count([]rules.Event{*e}, rules.EventFire) }
	watch(listener, func(f *frame.Frame) { heard = append(heard, f.Events...) })
	s.Run(20 * second)
	noisy.Pilot = nil
	s.Run(5 * second)
	r = s.finish(listener)
	if err := listener.Client.Err(); err != nil {
		t.Fatal(err)
	}
	t.Logf("%q at %v%% loss: %d of %d shots heard, %d events lost",
		settings, link.LossPercent, count(heard, rules.EventFire), shots, r.EventsLost)
	atLeast(t, "shots", shots, 100)
	return shots, heard, r
}

func TestSoundsAreLostWithTheirPacketsOnlyIfTheyAreNotReliable(t *testing.T) {
	const off = "sv_clmovement_soundreliable=0"
	shots, heard, r := listen(t, "", lossy(200, 30))
	within(t, "on: shots heard", count(heard, rules.EventFire), shots, shots)
	flawless(t, r)

	shots, heard, r = listen(t, off, lossy(200, 30))
	within(t, "off: shots heard", count(heard, rules.EventFire), shots*55/100, shots*85/100)
	within(t, "off: trails drawn", count(heard, rules.EventTrail), shots, shots)
	atLeast(t, "off: events lost", r.EventsLost, shots-count(heard, rules.EventFire))
	r.EventsLost = 0
	flawless(t, r)

	// Jitter reorders packets, and that alone must lose nothing.
	_, _, r = listen(t, off, lossy(200, 0))
	flawless(t, r)
}
