package zeroping_test

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server/zeroping"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

func TestAForcedWarpIsAMispredictionWhateverWasClaimed(t *testing.T) {
	v := zeroping.NewVerifier(0, new(wire.Stats))
	v.Claim(&wire.ClientDatagram{Newest: 2, Checksum: 7}, 0)
	for id := rules.CommandID(1); id <= 2; id++ {
		if !v.Mispredicted(&game.Command{ID: id}, zeroping.Result{Checksum: 7, WarpForced: true}) {
			t.Errorf("command %d passed", id)
		}
	}
}

func TestAVetoStaysOpenWhenItsCountWraps(t *testing.T) {
	v := zeroping.NewVerifier(0, new(wire.Stats))
	for n := range 600 {
		v.Veto()
		if _, open := v.LastVeto(); !open {
			t.Fatalf("veto %d is not open", n+1)
		}
	}
}

func TestOnlyAWrongPredictionEchoesThePlayersEvents(t *testing.T) {
	for claimed, want := range map[wire.Checksum]int{7: 0, 8: 1} {
		v := zeroping.NewVerifier(3, new(wire.Stats))
		v.Claim(&wire.ClientDatagram{Newest: 1, Checksum: claimed}, 0)
		events := []rules.Event{{Kind: rules.EventJump, Player: 3, Command: 1}, {Kind: rules.EventPain, Player: 4}}
		v.Mispredicted(&game.Command{ID: 1}, zeroping.Result{Checksum: 7, Events: events})
		if got := v.Echoes(); len(got) != want {
			t.Errorf("claimed %d for 7: echoed %+v", claimed, got)
		}
	}
}

func TestLossBuysAWarpMoreCopiesAndMoreGrace(t *testing.T) {
	var arrivals timing.JitterBuffer
	arrivals.Arrive(0, 0)
	measure := func(loss float64) (copies int, grace rules.Millis) {
		var sender zeroping.WarpSender
		for frame := range time.Duration(8) {
			sender.Send(frame*16*time.Millisecond, []game.Warp{{ID: 1}}, loss, func(*game.Warp) { copies++ })
		}
		link := zeroping.Link{RoundTrip: 100 * time.Millisecond, Loss: loss, Interval: 16, Arrivals: &arrivals}
		return copies, zeroping.Grace(0, 0, link, 500)
	}
	cleanCopies, cleanGrace := measure(0)
	lossyCopies, lossyGrace := measure(0.5)
	if cleanCopies < 2 || cleanCopies > 4 || lossyCopies != 8 {
		t.Errorf("%d copies in 8 frames on a clean link, and %d on a lossy one", cleanCopies, lossyCopies)
	}
	if cleanGrace <= 100 || cleanGrace >= 400 || lossyGrace != 500 {
		t.Errorf("a grace of %d on a clean link, and %d on a lossy one with a limit of 500", cleanGrace, lossyGrace)
	}
}
