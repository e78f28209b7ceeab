package host

import (
	"crypto/sha256"
	"errors"
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/demofile"
	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/player"
)

const pitSource = `format = 1
room = [{ min = [-250, -250, 0], max = [250, 250, 200] }]
spawn = [{ at = [150, 150, 0], turn = 4 }]`

func pit(t *testing.T) *maps.Map {
	t.Helper()
	m, err := maps.Parse("pit", []byte(pitSource))
	must(t, err)
	return m
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playUntil runs the player's frames until done, for a minute at most.
func playUntil(t *testing.T, p *player.Player, what string, done func(*frame.Frame) bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(p.Frame(frame.Input{})); time.Sleep(8 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never %s: %v", what, p.Err())
		}
	}
}

func TestBothDriversPlayAMatchWithNoSocketFileOrRealClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link, kept := newPipe(), &serverMemory{key: transport.Key{1}}
		keys, cache, demos := keyMemory{}, mapMemory{}, demoMemory{}
		vars := config.Defaults()
		vars.Server.Instagib, vars.Server.Damage, vars.Server.Warmup = true, false, 0
		d, err := start(Options{
			Map: pit(t), Bots: 1, Seed: 1, Vars: vars.Server,
			Listen: func() (packetio.Socket, error) { return link, nil }, Storage: Storage{Key: kept, Bans: kept, Demos: demos},
		}, newTimerAlarm)
		must(t, err)
		defer d.Close()
		p := player.New(player.Options{
			Vars: &vars.Client, Console: config.NewConsole(&vars, nil), Seed: 1, Autopilot: true, Measure: true,
			Network: link, Storage: &player.Storage{Keys: keys, Maps: cache, Demos: demos},
		})
		defer p.Close()

		must(t, p.Connect("pit.invalid"))
		must(t, errors.Join(d.Record("server"), p.Record("client")))
		playUntil(t, p, "played 15 s", func(f *frame.Frame) bool { return f.Map != nil && f.Time > 15*time.Second })
		if r := p.Report(); r.Shots < 3 || r.ShotsDisagreed+r.Corrections+r.CommandsLost+r.MalformedPackets != 0 {
			t.Errorf("the client reports %+v", r)
		}
		if !slices.Equal(keys["pit.invalid"], []player.PublicKey{kept.key.Public()}) {
			t.Errorf("the client knows the keys %v", keys)
		}
		if cache.Load(sha256.Sum256([]byte(pitSource))) == nil {
			t.Error("the client has not kept the map")
		}

		ban := lobby.Ban{Address: netip.MustParsePrefix("192.0.2.0/24")}
		if kicked, err := d.Bans.Change(BanChange{Ban: ban}); len(kicked) != 1 || err != nil || !slices.Equal(kept.bans, []lobby.Ban{ban}) {
			t.Errorf("the ban kicked %v, and %v is stored: %v", kicked, kept.bans, err)
		}
		playUntil(t, p, "heard of the ban", func(*frame.Frame) bool { return p.Err() != nil })

		must(t, errors.Join(d.StopRecording(), p.StopRecording()))
		for _, name := range []string{"server", "client"} {
			_, err := demofile.Verify(demos, name)
			must(t, err)
			must(t, p.Play(name))
			playUntil(t, p, "showed the "+name+"'s demo", func(f *frame.Frame) bool { return f.Map != nil })
		}
	})
}
