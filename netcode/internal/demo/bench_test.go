package demo_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/rig"
)

// liveHeap returns the megabytes that are in use.
func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// sampled calls sample before each read.
type sampled struct {
	io.Reader
	sample func()
}

func (s sampled) Read(p []byte) (int, error) {
	s.sample()
	return s.Reader.Read(p)
}

// BenchmarkLongRecording gives the figures of docs/recordings.md. Each peak is of the live heap, less the file itself.
func BenchmarkLongRecording(b *testing.B) {
	for _, length := range []time.Duration{2 * time.Minute, 20 * time.Minute} {
		file := recordBots(b, length)
		run := func(name string, work func(b *testing.B, sample func())) {
			b.Run(fmt.Sprintf("%s/%.0fmin", name, length.Minutes()), func(b *testing.B) {
				before, peak := liveHeap(), 0.0
				work(b, func() {
					b.StopTimer()
					peak = max(peak, liveHeap()-before)
					b.StartTimer()
				})
				b.ReportMetric(peak, "peak-MB")
			})
		}
		run("open", func(b *testing.B, sample func()) {
			for b.Loop() {
				p := player(b, demo.Open, file)
				p.Frame(0, frame.Input{})
				sample()
				p.Close()
			}
		})
		run("index", func(b *testing.B, sample func()) {
			for b.Loop() {
				p := player(b, demo.Load, file)
				sample()
				p.Close()
			}
		})
		run("seek", func(b *testing.B, sample func()) {
			p, to := player(b, demo.Load, file), time.Duration(0)
			for b.Loop() {
				to = (to + length*618/1000) % length
				p.Seek(to)
				p.Frame(0, frame.Input{})
				sample()
			}
		})
		run("play", func(b *testing.B, sample func()) {
			for b.Loop() {
				p := player(b, demo.Open, file)
				for now := time.Duration(0); !p.Frame(now, frame.Input{}).Playback.Paused; now += time.Second {
					if now%(7*time.Second) == 0 {
						sample()
					}
				}
				p.Close()
			}
		})
		run("verify", func(b *testing.B, sample func()) {
			for reads := 0; b.Loop(); {
				if _, err := demo.Verify(sampled{bytes.NewReader(file), func() {
					if reads++; reads%200 == 0 {
						sample()
					}
				}}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func player(b testing.TB, open func(io.Reader) (*demo.Demo, error), file []byte) *demo.Player {
	b.Helper()
	d, err := open(bytes.NewReader(file))
	must(b, err)
	return demo.NewPlayer(0, d)
}

// recordBots returns a server's recording of four bots.
func recordBots(b *testing.B, length time.Duration) []byte {
	b.Helper()
	var file bytes.Buffer
	r, recorder := botMatch(b, 4), demo.NewRecorder(&file)
	r.Server.Record(recorder)
	r.Run(length)
	must(b, recorder.Flush())
	return file.Bytes()
}

func botMatch(t testing.TB, bots int) *rig.Rig {
	t.Helper()
	m, err := maps.Load(maps.Default)
	must(t, err)
	vars := config.Defaults().Server
	vars.FragLimit, vars.TimeLimit = 0, 0
	r := rig.New(m, vars, 1)
	for range bots {
		must(t, r.Server.Bots.Add())
	}
	return r
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
