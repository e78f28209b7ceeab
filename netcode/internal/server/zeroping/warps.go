package zeroping

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/resend"
	"hindsight/netcode/internal/timing"
)

// The warp handshake. The match makes a warp and leaves it on the player's seat. WarpSender
// repeats it to the client, whose next command acknowledges it, and game.Player.Step applies
// it before that command on both ends. If the deadline comes first, Step applies it anyway.

const (
	// A warp's deadline allows for so many tries that all are lost this rarely.
	warpRisk   = 0.001
	warpCopies = 16
	// It goes in every snapshot for longer than that, so that graceMargin is filled with tries too.
	sendRisk   = 0.00001
	sendCopies = 24
	// maxWarpsInFlight bounds the warps in one frame's datagrams.
	maxWarpsInFlight = 128
	// longestBurst is how many times longer a burst of loss may be than those that the jitter buffer covers.
	longestBurst = 4
	// graceMargin covers a slow frame on the client and the first losses on a clean link.
	graceMargin = 250 * time.Millisecond
)

// WarpSender repeats one player's warps until they are acknowledged. The zero WarpSender is ready for a new map.
type WarpSender struct {
	newest  game.WarpID
	repeats [maxWarpsInFlight]resend.Repeat
}

// Send calls send for those of a seat's waiting warps that are due again, on a link that loses this share of packets.
func (s *WarpSender) Send(now time.Duration, warps []game.Warp, loss float64, send func(*game.Warp)) {
	for i := range min(len(warps), maxWarpsInFlight) {
		w := &warps[i]
		repeat := &s.repeats[w.ID%maxWarpsInFlight]
		if w.ID.After(s.newest) {
			s.newest, *repeat = w.ID, resend.Repeat{}
		}
		if repeat.Due(now) {
			repeat.Sent(now, max(2, resend.Copies(loss, sendRisk, sendCopies)), loss)
			send(w)
		}
	}
}

// Link is what decides how long a warp and its acknowledgement can take.
type Link struct {
	RoundTrip time.Duration
	Loss      float64
	// Interval is the time between the client's snapshots.
	Interval rules.Millis
	// Arrivals measures the client's commands.
	Arrivals *timing.JitterBuffer
}

// Grace returns how much command time, up to limit, may pass before a new warp is forced on a player whose command
// clock reads clock. The commands that the server has are a round trip behind those that the client will be making
// when the warp arrives, and the warp may be lost several times on the way.
func Grace(now time.Duration, clock rules.Millis, link Link, limit rules.Millis) rules.Millis {
	if !link.Arrivals.Started() {
		return limit
	}
	usual := link.Arrivals.MeanLateness()
	overdue := max(0, now-usual-timing.Duration(clock))
	tries := time.Duration(resend.Copies(link.Loss, warpRisk, warpCopies)) * timing.Duration(link.Interval)
	// Bursts of loss show as commands that are far later than usual.
	bursts := longestBurst * (link.Arrivals.MinDelay() - usual)
	return min(limit, timing.Millis(overdue+link.RoundTrip+max(tries, bursts)+graceMargin))
}
