package netcode

import (
	"testing"
	"time"

	"hindsight/game/frame"
)

func TestEqualizePingDelaysAListenServersOwnPlayer(t *testing.T) {
	t.Parallel()
	host := publicHost(t, "127.0.0.1:0", "", "g_equalizePing", "60")
	owner, guest := newVisitor(t, t.TempDir()), newVisitor(t, t.TempDir())
	vars := host.Vars()
	host.Self = owner.ID
	owner.expect("connect "+host.Addr().String(), "playing")
	host.Sync(&vars)
	guest.expect("net_ping 200; connect "+host.Addr().String(), "playing")
	// A busy machine can make the ping high for a moment, so it must stay in range.
	for deadline, steady := time.Now().Add(30*time.Second), 0; steady < 50; time.Sleep(20 * time.Millisecond) {
		guest.Frame(frame.Input{})
		ping := owner.Frame(frame.Input{}).Link.Stats.RoundTrip
		steady++
		if ping < 55 || ping > 100 {
			steady = 0
		}
		if time.Now().After(deadline) {
			t.Fatalf("the host's ping is %d ms", ping)
		}
	}
}
