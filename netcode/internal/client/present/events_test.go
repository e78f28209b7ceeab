package present_test

import (
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/present"
	"hindsight/netcode/internal/wire"
)

func TestARemoteEventWaitsForTheViewUnlessItIsUrgent(t *testing.T) {
	for _, tc := range []struct {
		kind  rules.EventKind
		early bool
		want  rules.Millis
	}{
		{rules.EventJump, true, 100}, {rules.EventPain, false, 0}, {rules.EventExplosion, true, 0}, {rules.EventExplosion, false, 100},
	} {
		var q present.Events
		vars := defaults()
		vars.EarlyTransition = tc.early
		q.AddRemote(100, rules.Event{Kind: tc.kind})
		for _, at := range []rules.Millis{0, 99, 100, 101} {
			f := &frame.Frame{ViewTime: at}
			q.PlayRemote(f, vars)
			if played := len(f.Events) == 1; played != (at == tc.want) {
				t.Errorf("%+v: %d events at %d ms", tc, len(f.Events), at)
			}
		}
	}
}

func TestAnOwnEventWaitsForTheServerOnlyWithoutPrediction(t *testing.T) {
	var q present.Events
	play := func(unpredicted bool, acked rules.CommandID) int {
		var f frame.Frame
		q.PlayOwn(&f, unpredicted, acked)
		return len(f.Events)
	}
	q.AddOwn(rules.Event{Command: 5})
	equal(t, "predicted", play(false, 0), 1)
	q.AddOwn(rules.Event{Command: 6})
	equal(t, "unpredicted, before the acknowledgement", play(true, 5), 0)
	equal(t, "unpredicted, after it", play(true, 6), 1)
}

// playedWith has predicted 100 commands, of which command 50 gave an event of this kind.
func playedWith(kind rules.EventKind) *present.Played {
	p := present.NewPlayed()
	for id := rules.CommandID(1); id <= 100; id++ {
		var events []rules.Event
		if id == 50 {
			events = []rules.Event{{Kind: kind}}
		}
		p.Predicted(events)
	}
	return p
}

func TestTwoCorrectionsMoveAnEventNoFurtherThanOne(t *testing.T) {
	for last, plays := range map[rules.CommandID]bool{75: false, 76: true} {
		p := playedWith(rules.EventLand)
		p.Replayed(50, nil)
		p.Replayed(65, []rules.Event{{Kind: rules.EventLand}})
		equal(t, "kinds to play after the first", p.Missed(65), 0)
		equal(t, "whether a later echo plays", p.Echoed(&rules.Event{Kind: rules.EventLand, Command: last}), plays)
	}
}

func TestAReplayPlaysOnlyWhatThePredictionMissed(t *testing.T) {
	land, jump := []rules.Event{{Kind: rules.EventLand}}, []rules.Event{{Kind: rules.EventJump}}
	plays := func(id rules.CommandID, events, at50 []rules.Event) bool {
		p := playedWith(rules.EventLand)
		p.Replayed(50, at50)
		return p.Replayed(id, events) && p.Missed(id) != 0
	}
	equal(t, "the same landing", plays(50, land, land), false)
	equal(t, "the landing, a little sooner", plays(45, land, nil), false)
	equal(t, "a second landing, while the first stands", plays(55, land, land), true)
	equal(t, "an earlier landing, while the first stands", plays(45, land, land), true)
	equal(t, "a landing long before", plays(50-wire.EventShift-1, land, nil), true)
	equal(t, "a jump", plays(50, jump, jump), true)
}

func TestAnEchoPlaysOnlyWhatThePredictionMissed(t *testing.T) {
	echo := func(p *present.Played, kind rules.EventKind, id rules.CommandID) bool {
		return p.Echoed(&rules.Event{Kind: kind, Command: id})
	}
	p := playedWith(rules.EventLand)
	equal(t, "the landing, a little later", echo(p, rules.EventLand, 55), false)
	equal(t, "a second landing", echo(p, rules.EventLand, 60), true)

	p = playedWith(rules.EventFire)
	equal(t, "a shot in another command", echo(p, rules.EventFire, 51), true)
	equal(t, "its trail", echo(p, rules.EventTrail, 51), true)
	p.Trim(90)
	equal(t, "the predicted shot, after an outage", echo(p, rules.EventFire, 50), false)
	equal(t, "its trail", echo(p, rules.EventTrail, 50), false)
}
