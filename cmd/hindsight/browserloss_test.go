//go:build browser

package main

import (
	"fmt"
	"net/netip"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"hindsight/netcode"
)

// outcome is what one client met behind a relay.
type outcome struct {
	netcode.Report
	truePing float64 // the median of the server's figure, read each second
}

// playBehind has the autopilot play against bots in a page and in the program, side by side through one relay.
// The page draws few pixels, since a frame's length is part of the true ping, and here the CPU does the drawing.
func playBehind(t testing.TB, r relay, seconds int) (page, native outcome) {
	t.Helper()
	server, address := serve(t, "--web", anyPort, "--bots", "2", "--set", "g_instagib=1", "--set", "g_warmup=0", "--set", "fraglimit=0")
	site := server.expect(`invite link: http://(\S+)/`)[1]
	game, link := r.carryUDP(t, netip.MustParseAddrPort(address)), "http://"+r.carryTCP(t, netip.MustParseAddrPort(site)).String()

	b := openBrowser(t, smallBrowser)
	b.visit(link)
	b.send("r_scale 0.25; r_quality low")
	b.await(`Object.values(localStorage).some((text) => text.includes("r_scale"))`)
	b.navigate(link + "/?measure=1&autopilot=1&name=Page")
	b.expect("playing on ")
	path := filepath.Join(t.TempDir(), "report.json")
	guest := join(t, game.String(), "--autopilot", "--name", "Native", "--report", path)
	if r.joined != nil {
		r.joined.Store(true)
	}

	var pings [2][]float64
	for range seconds {
		time.Sleep(time.Second)
		server.send("status")
		for i, name := range []string{"Page", "Native"} {
			pings[i] = append(pings[i], number(t, server.expect(` *\d+ +-?\d+ +(\d+) +\d+% ` + name + ".*")[1]))
		}
	}
	status := b.status()
	if status.OnTCP {
		t.Error("the page is on a WebSocket, which this relay loses nothing of")
	}
	guest.send("quit")
	guest.exits(0)
	median := func(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }
	return outcome{status.Report, median(pings[0])}, outcome{readReport(t, path), median(pings[1])}
}

func (r relay) String() string { return fmt.Sprintf("%v,%.0f%%", r.ping, 100*r.loss) }

func TestBrowserLosesNothingBehindABadLink(t *testing.T) {
	for _, loss := range []float64{0.05, 0.2} {
		r := relay{ping: 200 * time.Millisecond, loss: loss}
		t.Run(r.String(), func(t *testing.T) {
			page, native := playBehind(t, r, 30)
			t.Logf("true ping %v ms at %v frames/s; the program's is %v ms", page.truePing, page.FPS, native.truePing)
			if page.Shots == page.ShotsVoid || page.ShotsDisagreed+page.Corrections+page.CommandsLost != 0 {
				t.Errorf("%+v", page)
			}
		})
	}
}

func BenchmarkBrowserBehindABadLink(b *testing.B) {
	for _, r := range []relay{
		{ping: 200 * time.Millisecond, loss: 0.05}, {ping: 200 * time.Millisecond, loss: 0.2},
		// With this loss from the start, the browser's own handshakes take so long that the page turns to a WebSocket.
		{ping: time.Second, loss: 0.55, joined: new(atomic.Bool)},
	} {
		b.Run(r.String(), func(b *testing.B) {
			page, native := playBehind(b, r, 60)
			byUnit := map[string]float64{"page-frames/s": page.FPS}
			for who, o := range map[string]outcome{"page-": page, "program-": native} {
				byUnit[who+"true-ping-ms"], byUnit[who+"view-delay-ms"], byUnit[who+"join-ms"] = o.truePing, o.ViewDelayMs, o.JoinMs
				byUnit[who+"shots"], byUnit[who+"disagreed"] = float64(o.Shots), float64(o.ShotsDisagreed)
				byUnit[who+"corrections"], byUnit[who+"commands-lost"] = float64(o.Corrections), float64(o.CommandsLost)
				byUnit[who+"frozen-ms"] = o.FrozenMs
			}
			figures(b, byUnit)
		})
	}
}
