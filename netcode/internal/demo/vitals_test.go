package demo_test

import (
	"bytes"
	"os"
	"strconv"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/timing"
)

// truth is a living player's vitals on the server.
type truth struct {
	game.Vitals
	id rules.PlayerID
	at time.Duration
}

func recordTruths(t *testing.T, length time.Duration) (onServer, onClient []byte, truths []truth) {
	t.Helper()
	onServer, onClient = recordMatch(t, length, func(r *rig.Rig) {
		for _, row := range r.Server.Players() {
			if seat := r.Server.Seat(row.ID); seat != nil && seat.Alive() {
				truths = append(truths, truth{seat.Vitals, row.ID, r.Now})
			}
		}
	})
	return onServer, onClient, truths
}

// fit counts the truths, those of them for which playback shows vitals, and those for which these are right to a point.
type fit struct{ all, shown, right, estimated int }

func fitOf(file []byte, truths []truth, only func(rules.PlayerID) bool) (n fit) {
	p := demo.WholePlayer(file)
	p.TogglePause()
	start := timing.Duration(p.Frame(0, frame.Input{}).ViewTime)
	for _, want := range truths {
		if p.Seek(want.at - start); !only(want.id) || p.Follow(strconv.Itoa(int(want.id))) != nil {
			continue
		}
		f := p.Frame(0, frame.Input{})
		if n.all++; f.Self.Health == 0 {
			continue
		}
		n.shown++
		if max(f.Self.Health-want.Health, want.Health-f.Self.Health, f.Self.Armour-want.Armour, want.Armour-f.Self.Armour) <= 1 {
			n.right++
		}
		if f.Playback.Estimated {
			n.estimated++
		}
	}
	return n
}

func everyone(rules.PlayerID) bool { return true }

func TestPlaybackShowsHealthAndArmourAsTheServerHadThem(t *testing.T) {
	const client = 2
	onServer, onClient, truths := recordTruths(t, 40*time.Second)
	own, others := func(id rules.PlayerID) bool { return id == client }, func(id rules.PlayerID) bool { return id != client }
	for _, c := range []struct {
		name         string
		file         []byte
		whose        func(rules.PlayerID) bool
		shown, right int // the least, in percent
		estimated    bool
	}{
		{"a server's", onServer, everyone, 97, 98, false},
		{"a client's own", onClient, own, 90, 90, false},
		{"a client's of the others", onClient, others, 60, 90, true},
		{"a server's of version 1", demo.WithoutVitals(t, onServer), everyone, 90, 97, true},
		{"a client's own of version 1", demo.WithoutVitals(t, onClient), own, 90, 90, true},
	} {
		n := fitOf(c.file, truths, c.whose)
		t.Logf("%s: %+v", c.name, n)
		if n.all < 300 || 100*n.shown < c.shown*n.all || 100*n.right < c.right*n.shown || (n.estimated > n.shown/2) != c.estimated {
			t.Errorf("%s: %+v", c.name, n)
		}
	}
}

func TestARecordingBegunInMidMatchHasHealthInTheSecondsBeforeThat(t *testing.T) {
	var file bytes.Buffer
	r, recorder := botMatch(t, 1), demo.NewRecorder(&file)
	r.Join(config.Defaults().Client, rig.Link{}, 30, nil)
	r.Run(7 * time.Second)
	want := r.Server.Seat(1).Health
	r.Run(4 * time.Second)
	r.Server.Record(recorder)
	r.Run(time.Second)
	must(t, recorder.Flush())
	p := player(t, demo.Load, file.Bytes())
	p.Seek(7*time.Second - timing.Duration(p.Frame(0, frame.Input{}).ViewTime))
	must(t, p.Follow("1"))
	if f := p.Frame(0, frame.Input{}); f.Self.Health != want || want == r.Server.Seat(1).Health || f.Playback.Estimated {
		t.Errorf("the health is %d, want %d", f.Self.Health, want)
	}
}

func TestARecordingOfTheFirstReleaseShowsHealth(t *testing.T) {
	file, err := os.ReadFile("testdata/brawl.hsdemo")
	must(t, err)
	p, seen := player(t, demo.Load, file), map[int]bool{}
	for now := time.Duration(0); !p.Status().Paused; now += 100 * time.Millisecond {
		if f := p.Frame(now, frame.Input{}); f.Playback.Estimated {
			seen[f.Self.Health] = true
		}
	}
	if !seen[125] || len(seen) < 4 {
		t.Errorf("the health was %v", seen)
	}
}
