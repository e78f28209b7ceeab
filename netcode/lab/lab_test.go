package lab

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode"
	"hindsight/physics"
)

const ms = time.Millisecond

// defaultMap is loaded once, so that the tests share the bots' graph.
var defaultMap = sync.OnceValues(func() (*maps.Map, error) { return maps.Load(maps.Default) })

// options returns a run of a scenario with four clients. Settings are NAME=VALUE, or preset=NAME.
func options(t testing.TB, scenario string, link Link, length time.Duration, settings ...string) Options {
	t.Helper()
	o := Options{Vars: config.Defaults(), Clients: 4, FPS: 60, Length: length, Link: link, Seed: 1}
	for _, s := range Scenarios() {
		if s.Name == scenario {
			o.Scenario = s
		}
	}
	o.Scenario.Prepare(&o.Vars)
	var err error
	if o.Scenario.Map == maps.Default {
		o.Map, err = defaultMap()
	} else {
		o.Map, err = maps.Load(o.Scenario.Map)
	}
	for _, setting := range settings {
		if name, value, _ := strings.Cut(setting, "="); name == "preset" {
			err = errors.Join(err, o.Vars.ApplyPreset(value))
		} else {
			err = errors.Join(err, o.Vars.Set(name, value))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func mustRun(t testing.TB, o Options) netcode.Report {
	t.Helper()
	r, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	r.ServerCPUMsPerS, r.ServerFrameP99Ms = 0, 0
	return r
}

func TestSameSeedGivesTheSameReport(t *testing.T) {
	t.Parallel()
	for i, s := range Scenarios() {
		o := options(t, s.Name, Link{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 20}, 4*time.Second)
		first := mustRun(t, o)
		if again := mustRun(t, o); !reflect.DeepEqual(first, again) {
			t.Errorf("%s: two runs differ:\n%+v\n%+v", s.Name, first, again)
		}
		o.Seed++
		if i == 0 && mustRun(t, o).StateHash == first.StateHash {
			t.Errorf("%s: another seed gave the same hash", s.Name)
		}
	}
}

type tracedShot struct {
	Type      string
	Eye, Dir  physics.Vec
	Reach     float64
	By        rules.PlayerID
	Amount    int
	ServerHit int `json:"server_hit"`
	Drawn     []struct {
		ID         int
		Mins, Maxs physics.Vec
	}
}

// first returns whom the ray meets first if every box is grown by margin, or -1.
func (s *tracedShot) first(margin float64) int {
	hit, nearest := -1, s.Reach
	for _, box := range s.Drawn {
		enter, leave := 0.0, math.Inf(1)
		for i := range 3 {
			a, b := (box.Mins[i]-margin-s.Eye[i])/s.Dir[i], (box.Maxs[i]+margin-s.Eye[i])/s.Dir[i]
			enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
		}
		if enter <= leave && enter < nearest {
			hit, nearest = box.ID, enter
		}
	}
	return hit
}

func TestTraceBearsOutTheReport(t *testing.T) {
	for _, preset := range []string{"hindsight", "quake3"} {
		var trace bytes.Buffer
		o := options(t, "duel", Link{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5}, 45*time.Second, "preset="+preset)
		o.Trace = &trace
		r := mustRun(t, o)
		var shots, seen, disagreed, grazing, frames int
		var damage [rules.MaxPlayers]int
		for lines := bufio.NewScanner(&trace); lines.Scan(); {
			var s tracedShot
			if err := json.Unmarshal(lines.Bytes(), &s); err != nil {
				t.Fatal(err)
			}
			count := func(n *int, yes bool) {
				if yes {
					*n++
				}
			}
			damage[s.By] += s.Amount
			count(&frames, s.Type == "frame")
			if s.Type == "shot" {
				shots++
				count(&seen, s.first(0) >= 0)
				count(&disagreed, s.first(0) != s.ServerHit)
				count(&grazing, s.first(2) != s.first(-2))
			}
		}
		if shots != r.Shots || seen != r.ShotsSeenHit || disagreed != r.ShotsDisagreed || frames < 4*60*45 {
			t.Errorf("%s: the trace has %d frames and %d shots, %d seen to hit and %d disagreed; the report says %+v",
				preset, frames, shots, seen, disagreed, r)
		}
		for _, p := range r.Players {
			if p.Damage != damage[p.ID] || p.Damage == 0 {
				t.Errorf("%s: player %d dealt %d by the trace, and %d by the report", preset, p.ID, damage[p.ID], p.Damage)
			}
		}
		if share := percent(grazing, shots); share < 40 || share > 75 || (disagreed > shots/10) != (preset == "quake3") {
			t.Errorf("%s: of %d shots, %.0f%% were within 2 u of an edge and %d disagreed", preset, shots, share, disagreed)
		}
	}
}

func TestComparisonHasEveryPresetOnEveryLink(t *testing.T) {
	o := options(t, "duel", Link{}, time.Second)
	o.Clients, o.FPS = 2, 20
	done := 0.0
	o.Progress = func(share float64) { done = share }
	results, err := Compare(t.Context(), o)
	var table, chart bytes.Buffer
	err = errors.Join(err, results.WriteTable(&table), results.WriteSVG(&chart))
	if err != nil {
		t.Fatal(err)
	}
	want := len(ladder()) * len(comparedPresets())
	if rows := strings.Count(table.String(), "%\n") / 2; rows != want || done != 1 {
		t.Errorf("%d rows and progress %g, want %d and 1:\n%s", rows, done, want, table.String())
	}
	if bars := strings.Count(chart.String(), "<rect"); bars < 5*want {
		t.Errorf("the chart has %d bars", bars)
	}
	for _, text := range []string{table.String(), chart.String()} {
		if !strings.Contains(text, "Every preset has g_maxDelagPing 3000") {
			t.Errorf("the method is missing from:\n%s", text)
		}
	}
	for decoder := xml.NewDecoder(&chart); err == nil; {
		_, err = decoder.Token()
	}
	if !errors.Is(err, io.EOF) {
		t.Errorf("the chart is not XML: %v", err)
	}
}

func TestAComparisonGivesEveryPresetTheSameCapAndEnoughShots(t *testing.T) {
	t.Parallel()
	o := options(t, "duel", Link{}, 15*time.Second)
	o.Clients, o.MinShots = 2, 30
	for limit, want := range map[int][2]float64{3000: {0, 15}, 800: {25, 100}} {
		r := Result{Preset: "unlagged", link: ladder()[5], MaxDelagPing: limit}
		var err error
		r.Report, err = r.run(t.Context(), o)
		if err != nil || r.Shots < 30 || r.Shots > 45 || r.wrong() < want[0] || r.wrong() > want[1] {
			t.Errorf("with a cap of %d: %.0f%% of %d shots disagreed, want %v; error %v", limit, r.wrong(), r.Shots, want, err)
		}
	}
}

func TestRunEndsWithAReason(t *testing.T) {
	_, err := Run(t.Context(), options(t, "duel", Link{LossPercent: 100}, time.Second))
	if err == nil || !strings.Contains(err.Error(), "no answer") {
		t.Errorf("on a dead link: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Run(ctx, options(t, "duel", Link{}, time.Hour)); !errors.Is(err, context.Canceled) {
		t.Errorf("after an interrupt: %v", err)
	}
}

func BenchmarkMinuteOfDuel(b *testing.B) {
	o := options(b, "duel", Link{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5}, time.Minute)
	o.Clients, o.FPS = 2, 144
	for b.Loop() {
		mustRun(b, o)
	}
}
