package demo_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/rig"
)

// recordMatch records two bots and a client on a bad link, on both ends. The map starts again half way.
// each is called ten times a second.
func recordMatch(t *testing.T, length time.Duration, each func(*rig.Rig)) (onServer, onClient []byte) {
	t.Helper()
	var files [2]bytes.Buffer
	recorders := [...]*demo.Recorder{demo.NewRecorder(&files[0]), demo.NewRecorder(&files[1])}
	r, link := botMatch(t, 2), rig.Link{Ping: 300 * time.Millisecond, Jitter: 40 * time.Millisecond, LossPercent: 10}
	r.Server.Record(recorders[0])
	r.Join(config.Defaults().Client, link, 30, bot.New(new(bot.Atlas), bot.Average, 1).Think).Client.Record(recorders[1])
	for r.Now < length {
		r.Run(100 * time.Millisecond)
		if each(r); r.Now == length/2 {
			r.Server.Lobby.Maps.Change(r.Known)
		}
	}
	must(t, errors.Join(recorders[0].Flush(), recorders[1].Flush()))
	return files[0].Bytes(), files[1].Bytes()
}

// picture strips a frame of what differs between two players of one file.
func picture(f *frame.Frame) frame.Frame {
	p := *f
	p.Map, p.Playback, p.Moment = nil, nil, nil
	// An empty list may be nil or not.
	p.Events, p.Projectiles = append(p.Events[:0:0], p.Events...), append(p.Projectiles[:0:0], p.Projectiles...)
	if f.Moment != nil {
		p.Moment = new(*f.Moment)
		for i := range p.Moment.Panes {
			p.Moment.Panes[i].Map = nil
		}
	}
	return p
}

func TestALongRecordingPlaysFromAStretchInMemoryAsIfItWereHeldWhole(t *testing.T) {
	const length = (demo.MaxCheckpoints + 22) * time.Second
	onServer, onClient := recordMatch(t, length, func(*rig.Rig) {})
	for name, file := range map[string][]byte{"server": onServer, "client": onClient} {
		p, whole := player(t, demo.Load, file), demo.WholePlayer(file)
		if got, want := p.Status(), whole.Status(); got.Length != want.Length || !slices.Equal(got.Shots, want.Shots) || len(want.Shots) < 50 {
			t.Fatalf("%s: %v with %d shots, want %v with %d", name, got.Length, len(got.Shots), want.Length, len(want.Shots))
		}
		early := player(t, demo.Open, slices.Clone(file)) // its index has only begun
		early.Seek(length / 3)
		early.SeekShot(1)
		if at := early.Status().At; at < length/3 || !slices.Contains(whole.Status().Shots, at) || early.Status().Length != p.Status().Length {
			t.Errorf("%s: a seek to a shot, right after opening, ends at %v of %v", name, at, early.Status().Length)
		}
		early.Close()

		var now time.Duration
		both := func(step time.Duration, do func(*demo.Player)) {
			t.Helper()
			now += step
			do(p)
			do(whole)
			if got, want := picture(p.Frame(now, frame.Input{})), picture(whole.Frame(now, frame.Input{})); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: at %v the frame is\n%+v\nwant\n%+v", name, p.Status().At, got, want)
			}
			const most = 40 * 63 // of 150 s
			if snapshots, checkpoints := p.Held(); snapshots > most || checkpoints > demo.MaxCheckpoints {
				t.Fatalf("%s: at %v it holds %d snapshots and %d checkpoints", name, p.Status().At, snapshots, checkpoints)
			}
		}
		for range length / time.Second {
			both(time.Second, func(*demo.Player) {})
		}
		for i := range time.Duration(12) {
			both(0, func(p *demo.Player) { p.Seek(i * 92717 * time.Millisecond % length); _ = p.Follow("") })
			both(0, func(p *demo.Player) { p.ToggleWhy() })
			both(0, (*demo.Player).Step)
			both(0, func(p *demo.Player) { p.SeekShot(int(i%2*2 - 1)) })
		}

		p.Seek(0)
		shown, release := p.Frame(now, frame.Input{}).ViewTime, p.HoldIndex()
		p.Seek(length / 2)
		if f := p.Frame(now, frame.Input{}); !f.Playback.Seeking || f.ViewTime != shown || f.Map == nil {
			t.Errorf("%s: a seek ahead of the index gives %+v", name, f.Playback)
		}
		release()
		if f := p.Frame(now, frame.Input{}); f.Playback.Seeking || f.ViewTime == shown {
			t.Errorf("%s: the seek does not end with the index", name)
		}

		clear(file)
		for _, to := range []time.Duration{0, length - time.Second} {
			p.Seek(to)
			if f := p.Frame(now, frame.Input{}); !strings.Contains(f.Playback.Fault, "has changed") || !f.Playback.Paused {
				t.Errorf("%s: after the file was overwritten, the fault is %q", name, f.Playback.Fault)
			}
		}
	}
}

func TestARecordingPlaysFromAPipe(t *testing.T) {
	file, err := os.ReadFile("testdata/brawl.hsdemo")
	must(t, err)
	d, err := demo.Load(io.MultiReader(bytes.NewReader(file)))
	must(t, err)
	summary, err := demo.Summarise(t.Context(), bytes.NewReader(file))
	if got := demo.NewPlayer(0, d).Status().Length; err != nil || got == 0 || got.Milliseconds() != int64(summary.Length()) {
		t.Errorf("it lasts %v, and the summary is %+v, %v", got, summary, err)
	}
}
