package demo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

func kept(t testing.TB, name string) []byte {
	b, err := os.ReadFile(filepath.Join("testdata", name+".hsdemo"))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// If this fails, the simulation or the format has changed, and users' recordings would no longer play.
func TestKeptRecordingsStillVerify(t *testing.T) {
	for _, name := range []string{"brawl", "course", "free", "gravity", "forces"} {
		checked, err := Verify(bytes.NewReader(kept(t, name)))
		if err != nil || checked.Steps < 1000 || name == "brawl" && checked.Verdicts == 0 {
			t.Errorf("%s: %+v, %v", name, checked, err)
		}
	}
}

func TestTheKeptRecordingsCoverBothVersionsAndForces(t *testing.T) {
	for name, want := range map[string]byte{"free": 1, "forces": 2} {
		file, forces := kept(t, name), 0
		err := read(bytes.NewReader(file), func(r *wire.Record) error {
			for i := range r.Warps {
				if move := &r.Warps[i].Tuning.Move; move.ExternalForce.Len() > 0 && move.ExternalTorque.Len() > 0 {
					forces++
				}
			}
			return nil
		})
		if err != nil || file[len(magic)] != want || (forces > 0) != (want == 2) {
			t.Errorf("%s: version %d, %d forces, error %v", name, file[len(magic)], forces, err)
		}
	}
}

// rewritten copies a recording, with sound checksums, after alter has seen each record.
func rewritten(t *testing.T, file []byte, alter func(*wire.Record)) []byte {
	var codec wire.Recording
	if err := read(bytes.NewReader(file), func(r *wire.Record) error { alter(r); codec.Write(r); return nil }); err != nil {
		t.Fatal(err)
	}
	return sealed(codec.Block())
}

func sealed(records []byte) []byte {
	b := binary.BigEndian.AppendUint32(append([]byte(magic), version), uint32(len(records)))
	return append(binary.BigEndian.AppendUint32(b, crc32.ChecksumIEEE(records)), records...)
}

func TestVerifyFindsAnAlteredCommandOrVerdict(t *testing.T) {
	for want, alter := range map[string]func(*wire.Record){
		"": func(*wire.Record) {},
		"state hash": func(r *wire.Record) {
			if r.Kind == wire.RecordStep && r.Command.ID == 200 {
				r.Command.Forward = 50
			}
		},
		"but 63 was recorded": func(r *wire.Record) {
			if r.Kind == wire.RecordVerdict {
				r.Verdict.Hits[0] = 63
			}
		},
	} {
		_, err := Verify(bytes.NewReader(rewritten(t, kept(t, "brawl"), alter)))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestCutOrDamagedRecordingPlaysUpToTheFaultWithAMessage(t *testing.T) {
	file := kept(t, "brawl")
	whole, _ := Load(bytes.NewReader(file))
	length := func(r *Demo) time.Duration { return NewPlayer(0, r).Status().Length }
	demo, err := Load(bytes.NewReader(file[:len(file)-3000]))
	if !errors.Is(err, ErrCut) || length(demo) < length(whole)/2 || length(demo) >= length(whole) {
		t.Errorf("a cut file gave %v", err)
	}
	damaged := slices.Clone(file)
	damaged[len(file)-3000] ^= 1
	demo, err = Load(bytes.NewReader(damaged))
	if demo == nil || err == nil {
		t.Errorf("a damaged file gave %v", err)
	}
	for text, want := range map[string]string{
		"": "not a Hindsight", "format = 1": "not a Hindsight", magic + "\x03": "version 3", magic + "\x00": "version 0",
		magic + "\x01": "no play", magic + "\x02": "no play",
	} {
		if demo, err := Load(strings.NewReader(text)); demo != nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestPlaybackPausesSeeksStepsAndFollows(t *testing.T) {
	demo, err := Load(bytes.NewReader(kept(t, "brawl")))
	if err != nil {
		t.Fatal(err)
	}
	p, now, fired := NewPlayer(0, demo), time.Duration(0), 0
	run := func(d time.Duration, in frame.Input) (f *frame.Frame) {
		for end := now + d; now < end; in.Tapped = 0 {
			now += 10 * time.Millisecond
			f = p.Frame(now, in)
			fired += len(slices.DeleteFunc(slices.Clone(f.Events), func(e rules.Event) bool { return e.Kind != rules.EventFire }))
		}
		return f
	}
	at := func(what string, f *frame.Frame, want time.Duration) {
		t.Helper()
		if f.Playback.At != want {
			t.Errorf("%s: at %v, want %v", what, f.Playback.At, want)
		}
	}
	at("playing", run(time.Second, frame.Input{}), time.Second)
	p.SetSpeed(2)
	at("at double speed", run(time.Second, frame.Input{}), 3*time.Second)
	p.TogglePause()
	eye := run(time.Second, frame.Input{}).Camera.Eye
	p.Seek(1600 * time.Millisecond)
	p.Step()
	first := p.Status().At
	p.Step()
	at("a frame on", run(time.Second, frame.Input{}), first+16*time.Millisecond)
	p.Seek(3 * time.Second)
	if f := run(time.Second, frame.Input{}); f.Camera.Eye != eye || !f.Self.Following || f.Self.ID != 0 || len(f.Scores) < 3 {
		t.Errorf("seeking back gave another picture: %+v", f.Self)
	}
	if f := run(time.Second, frame.Input{Tapped: frame.Attack}); f.Self.ID != 1 {
		t.Errorf("a click follows %d", f.Self.ID)
	}
	before := run(time.Second, frame.Input{Tapped: frame.Jump}).Camera.Eye
	if f := run(time.Second, frame.Input{Forward: 1}); f.Self.Following || f.Camera.Eye.Sub(before).Len() < 200 {
		t.Errorf("the free camera is at %v", f.Camera.Eye)
	}
	p.Seek(0)
	p.SeekShot(1)
	if !p.ToggleWhy() || run(time.Second, frame.Input{}).Moment == nil || !slices.Contains(p.Status().Shots, p.Status().At) {
		t.Error("the first shot is not explained")
	}
	p.Seek(0)
	p.TogglePause()
	fired = 0
	end, shots := run(p.Status().Length, frame.Input{}), len(p.Status().Shots)
	if !end.Playback.Paused || end.Moment != nil || fired < shots*8/10 || fired > shots*11/10 {
		t.Errorf("at the end: %+v, and %d of %d shots were heard", end.Playback.At, fired, shots)
	}
}

func TestAnEstimateOfHealthEndsOnceTheSnapshotsRuleItOut(t *testing.T) {
	for flags, want := range map[game.BodyFlags]vitals{game.Present: {45, 0, estimated}, game.Present | game.FullHealth: {}} {
		var a account
		a.see(&game.Body{Flags: game.Present | game.FullHealth}, 100, true)
		a.count(&rules.Event{Kind: rules.EventPain, Amount: 80}, 100) // under g_damage 0 the body stays at full health
		for now := rules.Millis(116); now < 2*doubtTime; now += 16 {
			a.see(&game.Body{Flags: flags}, now, true)
		}
		if a.vitals != want {
			t.Errorf("with the flags %b the vitals are %+v, want %+v", flags, a.vitals, want)
		}
	}
}

// FuzzRecords gives any records a sound checksum and a map, so that they reach the simulation and the playback.
func FuzzRecords(f *testing.F) {
	var codec wire.Recording
	taken := 0
	_ = read(bytes.NewReader(kept(f, "brawl")), func(r *wire.Record) error {
		taken++
		if r.Kind != wire.RecordLevel && taken < 300 {
			codec.Write(r)
		}
		return nil
	})
	f.Add(slices.Clone(codec.Block()))
	var level wire.Recording
	level.Write(&wire.Record{Kind: wire.RecordLevel, Name: "box", Source: []byte(
		"format = 1\nroom = [{ min = [0, 0, 0], max = [200, 200, 200] }]\nspawn = [{ at = [50, 50, 0] }]\n" +
			"lift = [{ min = [100, 100, 0], max = [200, 200, 8], move = [0, 0, 90] }]")})
	start := sealed(level.Block())
	f.Fuzz(func(t *testing.T, records []byte) {
		file := append(slices.Clone(start), sealed(records)[len(magic)+1:]...)
		_, _ = Verify(bytes.NewReader(file))
		demo, err := Load(bytes.NewReader(file))
		if demo == nil {
			if err == nil {
				t.Fatal("neither a recording nor a message")
			}
			return
		}
		p := NewPlayer(0, demo)
		for i := range time.Duration(6) {
			p.Frame(i*100*time.Millisecond, frame.Input{Tapped: frame.Buttons(i % 3)})
			p.SeekShot(1)
			p.ToggleWhy()
			p.Step()
		}
	})
}
