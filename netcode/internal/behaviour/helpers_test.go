package behaviour

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

const (
	ms     = time.Millisecond
	second = time.Second
	// standing is the height of a player's origin on the floor.
	standing = 24.125
)

func ping(n time.Duration) rig.Link { return rig.Link{Ping: n * ms} }

func lossy(n time.Duration, loss float64) rig.Link {
	return rig.Link{Ping: n * ms, Jitter: 50 * ms, LossPercent: loss}
}

// stage is a rig with what a test needs to set a scene.
type stage struct {
	*rig.Rig
	t    *testing.T
	vars config.Vars
}

// harmless gives everyone a rail that does no damage.
const harmless = "g_instagib=1 g_damage=0 "

// hall is shared, since a map keeps the bots' graph, which is slow to build.
var hall = sync.OnceValues(func() (*maps.Map, error) { return maps.Load("testdata/hall.toml") })

// newStage starts a server in the hall. Settings are NAME=VALUE words, and preset=NAME.
func newStage(t *testing.T, settings string) *stage { return newStageOf(t, hall, settings) }

func newStageOn(t *testing.T, name, settings string) *stage {
	return newStageOf(t, func() (*maps.Map, error) { return maps.Load("testdata/" + name + ".toml") }, settings)
}

func newStageOf(t *testing.T, load func() (*maps.Map, error), settings string) *stage {
	t.Helper()
	m, err := load()
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{t: t, vars: config.Defaults()}
	s.vars.Server.Cheats, s.vars.Server.Warmup = true, 0
	s.vars = s.with(settings)
	s.Rig = rig.New(m, s.vars.Server, 1)
	return s
}

func (s *stage) with(settings string) config.Vars {
	s.t.Helper()
	vars := s.vars
	for word := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(word, "=")
		var err error
		if name == "preset" {
			err = vars.ApplyPreset(value)
		} else {
			err = vars.Set(name, value)
		}
		if err != nil {
			s.t.Fatal(err)
		}
	}
	return vars
}

// join adds a client at 125 frames/s, who stands at x, y and faces east.
func (s *stage) join(link rig.Link, x, y float64, settings ...string) *rig.Player {
	s.t.Helper()
	p := s.Join(s.with(strings.Join(settings, " ")).Client, link, 125, nil)
	if !s.RunUntil(20*second, s.Playing) {
		s.t.Fatalf("no join: %s", p.Frame.Status)
	}
	s.place(p, physics.Vec{x, y, standing}, 0)
	s.Run(link.Ping + second)
	return p
}

func (s *stage) place(p *rig.Player, at physics.Vec, yaw float64) {
	s.Server.Seat(p.ID()).Teleport(at, physics.AngleOf(yaw))
	s.RunUntil(10*second, func() bool { return physics.Distance(p.Frame.Self.Pos, at) < 20 })
}

// finish stops the pilots, lets everything arrive, and reports on some players.
func (s *stage) finish(players ...*rig.Player) meter.Report {
	for _, p := range s.Players {
		p.Pilot = nil
	}
	s.Run(6 * second)
	return s.Report(players...)
}

func hold(in frame.Input) rig.Pilot { return func(*frame.Frame) frame.Input { return in } }

func forward() rig.Pilot { return hold(frame.Input{Forward: 1}) }

// shuttle runs east and west, turning after each leg.
func shuttle(leg time.Duration) rig.Pilot {
	return func(f *frame.Frame) frame.Input { return frame.Input{Forward: float64(1 - f.Time/leg%2*2)} }
}

// pacer runs east and west, turning at this distance from X = 0.
func pacer(reach float64) rig.Pilot {
	way := 1.0
	return func(f *frame.Frame) frame.Input {
		if f.Self.Pos[0]*way > reach {
			way = -way
		}
		return frame.Input{Forward: way}
	}
}

// bouncer shuttles, jumps and ducks.
func bouncer(f *frame.Frame) frame.Input {
	in := shuttle(900 * ms)(f)
	in.Held = [...]frame.Buttons{frame.Jump, 0, 0, 0, frame.Duck, 0}[f.Time/(230*ms)%6]
	return in
}

// circler never stops or turns sharply.
func circler(*frame.Frame) frame.Input { return frame.Input{Forward: 1, Yaw: 0.5} }

func marksman(m *rig.Marksman) rig.Pilot {
	return func(f *frame.Frame) (in frame.Input) {
		m.Aim(f, &in)
		return in
	}
}

// turnTo returns the input that looks at a point.
func turnTo(f *frame.Frame, point physics.Vec) frame.Input {
	want := physics.AimAlong(f.Self.Body, point.Sub(f.Self.Eye))
	return frame.Input{Yaw: (want.Yaw - f.Self.Aim.Yaw).Degrees(), Pitch: (want.Pitch - f.Self.Aim.Pitch).Degrees()}
}

// tracker keeps the crosshair on the first other player, and fires when it is there.
func tracker(f *frame.Frame) frame.Input {
	if len(f.Players) == 0 {
		return frame.Input{}
	}
	in := turnTo(f, f.Players[0].Pos)
	if math.Abs(in.Yaw)+math.Abs(in.Pitch) < 1 {
		in.Held = frame.Attack
	}
	return in
}

// watch calls see with each frame of p, before p's pilot gets it.
func watch(p *rig.Player, see func(*frame.Frame)) {
	pilot := p.Pilot
	p.Pilot = func(f *frame.Frame) frame.Input {
		see(f)
		if pilot == nil {
			return frame.Input{}
		}
		return pilot(f)
	}
}

// once makes one input, and then none.
func once(in frame.Input) rig.Pilot {
	return func(*frame.Frame) (now frame.Input) {
		now, in = in, frame.Input{}
		return now
	}
}

func count(events []rules.Event, kind rules.EventKind) (n int) {
	for _, e := range events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// dump is one cg_debugDelag dump.
type dump struct {
	lines          []string
	client, server side
	levelTime      int
}

type side struct {
	label      string
	time, j, k int
	origin     physics.Vec
}

func dumps(t *testing.T, p *rig.Player) (all []dump) {
	t.Helper()
	parse := func(line string) (s side) {
		label, rest, _ := strings.Cut(line, ": ")
		s.label = label
		_, err := fmt.Sscanf(rest, "time: %d, j: %d, k: %d, origin: %f %f %f", &s.time, &s.j, &s.k, &s.origin[0], &s.origin[1], &s.origin[2])
		if err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		return s
	}
	for i, line := range p.Printed {
		var d dump
		if _, err := fmt.Sscanf(line, "level.time: %d,", &d.levelTime); err == nil {
			d.lines, d.client, d.server = p.Printed[i-4:i+1], parse(p.Printed[i-4]), parse(p.Printed[i-2])
			all = append(all, d)
		}
	}
	if len(all) == 0 {
		t.Fatal("no dump was printed")
	}
	return all
}

func printed(p *rig.Player, part string) (n int) {
	for _, line := range p.Printed {
		if strings.Contains(line, part) {
			n++
		}
	}
	return n
}

func within[T int | float64 | time.Duration | rules.Millis](t *testing.T, what string, got, low, high T) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s = %v, want %v to %v", what, got, low, high)
	}
}

func atLeast[T int | float64 | time.Duration | rules.Millis](t *testing.T, what string, got, low T) {
	t.Helper()
	if got < low {
		t.Errorf("%s = %v, want at least %v", what, got, low)
	}
}

// flawless checks the figures that must be zero on any link.
func flawless(t *testing.T, r meter.Report) {
	t.Helper()
	if r.ShotsDisagreed+r.ShotsUnmatched+r.ShotsVetoed+r.Corrections+r.Refused+
		r.CommandsLost+r.EventsLost+r.EventsDoubled+r.MalformedPackets != 0 ||
		r.FrozenMs != 0 {
		t.Errorf("not flawless: %+v", r)
	}
}
