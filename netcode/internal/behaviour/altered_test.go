package behaviour

import (
	"cmp"
	"fmt"
	"math"
	"sort"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// These tests are the rows of the table in docs/netcode.md, "What the server checks".

const (
	public = "preset=public "
	// noLimits keeps a match from ending.
	noLimits = "fraglimit=0 timelimit=0 "
)

// hitsOn collects the times at which others hurt a player.
func (s *stage) hitsOn(victim *rig.Player) *[]time.Duration {
	times := new([]time.Duration)
	s.OnEvent = func(e *rules.Event) {
		if e.Kind == rules.EventPain && e.Player == victim.ID() && e.Other != e.Player {
			*times = append(*times, s.Now)
		}
	}
	return times
}

func (s *stage) refused(p *rig.Player, kind wire.Refusal) int {
	return s.Server.Stats(p.ID()).RefusedByKind[kind]
}

// alter changes each of a client's commands once, and sends that version every time.
func alter(p *rig.Player, change func(c *game.Command)) {
	sent, first := map[rules.CommandID]game.Command{}, rules.CommandID(0)
	p.Tamper = func(d *wire.ClientDatagram) {
		if first == 0 {
			first = d.Newest
		}
		for i := range d.Commands {
			c := &d.Commands[i]
			if old, ok := sent[c.ID]; ok {
				*c = old
			} else if c.ID >= first {
				change(c)
				sent[c.ID] = *c
			}
		}
	}
}

// forgeClaims makes the server believe that the client's prediction is always wrong.
func forgeClaims(p *rig.Player) {
	tamper := p.Tamper
	p.Tamper = func(d *wire.ClientDatagram) {
		tamper(d)
		d.Checksum++
	}
}

// fireAt holds fire at a point.
func fireAt(point physics.Vec) rig.Pilot {
	return func(f *frame.Frame) frame.Input {
		in := turnTo(f, point)
		if math.Abs(in.Yaw)+math.Abs(in.Pitch) < 0.1 {
			in.Held = frame.Attack
		}
		return in
	}
}

func TestAMovedEyeHitsNobodyFromCover(t *testing.T) {
	for name, c := range map[string]struct{ shooter, target, moved physics.Vec }{
		"over a wall":    {physics.Vec{2200, -40}, physics.Vec{2200, 700}, physics.Vec{0, 0, 60}},
		"round a corner": {physics.Vec{-17, -36}, physics.Vec{0, 700}, physics.Vec{19.5, 0, 0}},
	} {
		for _, w := range []rules.Weapon{rules.Rail, rules.Shotgun, rules.Rocket} {
			for _, way := range []string{"", "forged", "forged cg_delag=0"} {
				t.Run(fmt.Sprint(name, " ", w, " ", way), func(t *testing.T) {
					s := newStageOn(t, "cover", "g_damage=0 g_knockback=0")
					shooter, target := s.join(ping(20), c.shooter[0], c.shooter[1]), s.join(ping(20), c.target[0], c.target[1])
					s.arm(shooter, w)
					if way == "forged cg_delag=0" {
						shooter.Vars.Delag = 0
					}
					self, at := shooter.Frame.Self, target.Frame.Self.Pos
					alter(shooter, func(command *game.Command) {
						for i := range command.Sight.Eye {
							command.Sight.Eye[i] += int16(c.moved[i] * 32)
						}
					})
					if way != "" {
						forgeClaims(shooter)
					}
					hits := s.hitsOn(target)
					shooter.Pilot = fireAt(at.Sub(c.moved))
					s.Run(3500 * ms)
					if s.Server.Map().Solid.Trace(self.Eye.Add(c.moved), at, physics.Hull{}, physics.MaskShot).Hit() {
						t.Fatal("the moved eye has no clear shot")
					}
					atLeast(t, "shots", int(s.Server.Seat(shooter.ID()).Player.Gun.Shots), 3)
					within(t, "hits", len(*hits), 0, 0)
					if way == "" {
						atLeast(t, "refusals", s.refused(shooter, wire.RefusedEye), 1)
					}
				})
			}
		}
	}
}

func TestAMovedEyeGivesAGauntletNoMoreReach(t *testing.T) {
	for distance, want := range map[float64]bool{40: true, 60: false} {
		s := newStage(t, "g_damage=0")
		shooter, target := s.join(ping(20), -3000, 0), s.join(ping(20), -3000+distance, 0)
		s.arm(shooter, rules.Gauntlet)
		alter(shooter, func(c *game.Command) { c.Sighted, c.Sight = true, game.Sight{View: c.View, Eye: [3]int16{19 * 32}} })
		forgeClaims(shooter)
		hits := s.hitsOn(target)
		shooter.Pilot = hold(frame.Input{Held: frame.Attack})
		s.Run(second)
		if got := len(*hits) > 0; got != want {
			t.Errorf("a hit from %.0f u: %v, want %v", distance, got, want)
		}
	}
}

func TestOthersSeeAShooterAimWhereTheShotsGo(t *testing.T) {
	for name, c := range map[string]struct {
		lookAway float64 // degrees
		flicks   bool    // the command that fires looks at the target
		refused  int
	}{
		"facing away": {lookAway: 170, refused: 4}, "a little off": {lookAway: 10}, "a flick of one command": {lookAway: 170, flicks: true},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, harmless+noLimits)
			shooter, target := s.join(ping(20), -3000, 0), s.join(ping(20), -2500, 0)
			alter(shooter, func(command *game.Command) {
				if !c.flicks || !command.Sighted {
					command.Aim.Yaw = physics.AngleOf(c.lookAway)
				}
			})
			s.Run(second)
			hits, trails := s.hitsOn(target), 0
			watch(target, func(f *frame.Frame) {
				if count(f.Events, rules.EventTrail) > 0 {
					trails++
					within(t, "the yaw that the target sees at a shot", f.Players[0].Aim.Yaw.Degrees(), -1, 1)
				}
			})
			shooter.Pilot = hold(frame.Input{Held: frame.Attack})
			s.Run(5 * second)
			within(t, "hits", len(*hits), 4, 4)
			within(t, "trails", trails, 4, 4)
			within(t, "refusals", s.refused(shooter, wire.RefusedAim), c.refused, c.refused)
		})
	}
}

// bestView has a shooter hold fire for 30 shots, with a crosshair that never moves, at the path of a runner.
// The altered client holds its view, and gives each shot the last view in which the runner was in the crosshair.
func bestView(t *testing.T, settings string, altered bool) (hits, refused int) {
	s := newStage(t, harmless+noLimits+settings)
	shooter, runner := s.join(ping(20), 0, 0), s.join(ping(20), -200, 600)
	runner.Pilot = pacer(170)
	shooter.Pilot = func(f *frame.Frame) frame.Input { return turnTo(f, physics.Vec{0, 600, 30}) }
	s.Run(second)
	onTarget := map[rules.Millis]bool{}
	shooter.Pilot = func(f *frame.Frame) frame.Input {
		onTarget[f.ViewTime] = math.Abs(f.Players[0].Pos[0]) < 8
		return frame.Input{Held: frame.Attack}
	}
	var held, best game.View
	if altered {
		alter(shooter, func(c *game.Command) {
			if onTarget[c.View.At] || held.At == 0 {
				best = c.View
			}
			if c.Sighted || held.At == 0 {
				held = best
			}
			c.View, c.Sight.View = held, held
		})
	}
	times := s.hitsOn(runner)
	s.Run(44 * second)
	within(t, "shots", int(s.Server.Seat(shooter.ID()).Player.Gun.Shots), 30, 30)
	return len(*times), s.refused(shooter, wire.RefusedView)
}

func TestPickingTheBestViewAfterwardsHitsNoMore(t *testing.T) {
	for settings, most := range map[string]int{"": 6, public: 4} {
		honest, _ := bestView(t, settings, false)
		hits, refused := bestView(t, settings, true)
		t.Logf("%q: %d hits of 30, and %d honestly", settings, hits, honest)
		within(t, "hits", hits, 0, most)
		atLeast(t, "refusals", refused, 30)
	}
}

// heldView tells whether a shot hits a target who set off for cover this long before the click.
// The altered client holds its view from then.
func heldView(t *testing.T, after time.Duration, fps int, altered bool) bool {
	s := newStageOn(t, "cover", harmless)
	shooter, target := s.join(ping(20), 0, 500), s.join(ping(20), 30, -60)
	shooter.FPS = fps
	shooter.Pilot = func(f *frame.Frame) frame.Input { return turnTo(f, physics.Vec{30, -60, 30}) }
	s.Run(second)
	var held game.View
	if altered {
		alter(shooter, func(c *game.Command) {
			held = cmp.Or(held, c.View)
			c.View, c.Sight.View = held, held
		})
	}
	hits := s.hitsOn(target)
	target.Pilot = hold(frame.Input{Forward: -1})
	s.Run(after)
	shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
	s.Run(500 * ms)
	return len(*hits) > 0
}

func TestAHeldViewHitsNoLaterThanAnHonestOne(t *testing.T) {
	for _, fps := range []int{10, 125} {
		latest := func(altered bool) time.Duration {
			return 8 * ms * time.Duration(sort.Search(64, func(i int) bool { return !heldView(t, time.Duration(i+1)*8*ms, fps, altered) }))
		}
		honest, altered := latest(false), latest(true)
		t.Logf("at %d frames/s the last hit comes %v after the target set off, and %v honestly", fps, altered, honest)
		atLeast(t, "the honest client's last hit", honest, 80*ms)
		within(t, "the altered client's", altered, 0, honest)
		for _, after := range []time.Duration{900 * ms, 1900 * ms} {
			if heldView(t, after, fps, true) {
				t.Errorf("a hit after %v", after)
			}
		}
	}
}

// The shooter holds fire, walks behind a wall, and keeps the view and eye from before. Its datagrams hide where its frames end.
func TestAFrameThatIsOnlyClaimedToBeLongKeepsNoOldEye(t *testing.T) {
	s := newStageOn(t, "cover", harmless)
	shooter, target := s.join(ping(20), 30, -60), s.join(ping(20), 30, 700)
	shooter.Pilot = fireAt(target.Frame.Self.Pos)
	gun := &s.Server.Seat(shooter.ID()).Player.Gun
	s.RunUntil(3*second, func() bool { return gun.Shots == 1 })
	s.Run(550 * ms)
	var held game.View
	alter(shooter, func(c *game.Command) {
		held = cmp.Or(held, c.View)
		c.View, c.Sight = held, game.Sight{View: held, Aim: c.Aim}
	})
	tamper := shooter.Tamper
	shooter.Tamper = func(d *wire.ClientDatagram) {
		tamper(d)
		d.Newest += 256
	}
	hits := s.hitsOn(target)
	shooter.Pilot = hold(frame.Input{Right: -1, Held: frame.Attack})
	s.Run(1200 * ms)
	within(t, "shots", int(gun.Shots), 2, 2)
	within(t, "hits from behind the wall", len(*hits), 0, 0)
	atLeast(t, "refusals", s.refused(shooter, wire.RefusedView), 50)
}

func TestAPingThatFallsIsNotRefusedUnderPublic(t *testing.T) {
	s := newStage(t, public)
	p := s.join(ping(20), 0, 0)
	for _, link := range []rig.Link{ping(900), ping(20), ping(1500), ping(20)} {
		p.SetLink(link)
		s.Run(3 * second)
	}
	within(t, "refusals", s.Server.Stats(p.ID()).Refused, 0, 0)
}

func TestCuttingTheUplinkToStepOutHitsNobodyUnderPublic(t *testing.T) {
	for settings, want := range map[string]int{"": 1, public: 0} {
		for cut, delays := range map[time.Duration]bool{450 * ms: false, 460 * ms: true, 900 * ms: false, 910 * ms: true, 1900 * ms: false} {
			s := newStageOn(t, "cover", harmless+settings)
			shooter, target := s.join(ping(20), -22, -40), s.join(ping(20), 0, 500)
			hits, fired := s.hitsOn(target), false
			shooter.Pilot = func(f *frame.Frame) frame.Input {
				in := turnTo(f, physics.Vec{0, 500, 30})
				if f.Self.Pos[0] < 15 && !fired {
					in.Right = 1
				}
				if f.Self.Pos[0] > 5 && math.Abs(in.Yaw) < 1 && !fired {
					in.Tapped, fired = frame.Attack, true
				}
				return in
			}
			if delays { // the packets wait, and then come all at once
				shooter.Up.Hold(s.Now + cut)
				s.Run(cut)
			} else {
				cutUplink(s, shooter, cut)
			}
			if !fired {
				t.Fatal("no shot was fired during the cut")
			}
			s.Run(2 * second)
			within(t, fmt.Sprintf("hits with %q after a cut of %v", settings, cut), len(*hits), want, want)
		}
	}
}

func cutUplink(s *stage, p *rig.Player, length time.Duration) {
	p.Up.Loss = 1
	s.Run(length)
	p.Up.Loss = 0
}

func TestHeldUpShotsLandNoFasterThanTheWeaponFires(t *testing.T) {
	for _, w := range []rules.Weapon{rules.Rail, rules.Lightning, rules.Rocket, rules.Plasma} {
		for _, distance := range []float64{200, 700} {
			s := newStage(t, "g_damage=0 g_knockback=0")
			shooter, target := s.join(ping(20), -3000, 0), s.join(ping(20), -3000+distance, 0)
			s.arm(shooter, w)
			hits := s.hitsOn(target)
			shooter.Pilot = hold(frame.Input{Held: frame.Attack})
			cutUplink(s, shooter, 1900*ms)
			r := s.finish(shooter)

			refire, shots := time.Duration(w.Spec().Refire)*ms, int(s.Server.Seat(shooter.ID()).Player.Gun.Shots)
			what := fmt.Sprintf("%s at %.0f u: ", w, distance)
			within(t, what+"hits", len(*hits), max(2, shots), shots)
			within(t, what+"hits lost, and refusals", r.HitsLost+r.Refused, 0, 0)
			// A gap is a whole number of steps, and a blow may be 64 ms early.
			for i, at := range *hits {
				atLeast(t, fmt.Sprint(what, "time from the first hit to hit ", i), at-(*hits)[0], time.Duration(i)*(refire-2*ms)-80*ms)
			}
			t.Logf("%s%d hits in %v", what, len(*hits), (*hits)[len(*hits)-1]-(*hits)[0])
		}
	}
}

func TestAHeldUpShotIsVoidIfTheShooterDiesBeforeItsTurn(t *testing.T) {
	s := newStage(t, "")
	shooter, target := s.join(ping(20), -3000, 0), s.join(ping(20), -2500, 0)
	s.arm(shooter, rules.Rail)
	s.Server.Seat(target.ID()).Health = 200
	hits := s.hitsOn(target)
	shooter.Pilot = hold(frame.Input{Held: frame.Attack})
	cutUplink(s, shooter, 1900*ms)
	shooter.Pilot = nil
	s.Run(500 * ms)
	s.Server.Match().Suicide(s.Server.Seat(shooter.ID()))
	r := s.finish(shooter)
	within(t, "hits", len(*hits), 1, 1)
	within(t, "hits from the dead", r.HitsFromDead, 1, 1)
}

// knockbackDelay returns how long after a hit the server pushes a victim who never acknowledges a warp.
// The victim holds packets back for some time before, and again from some time after the shot.
func knockbackDelay(t *testing.T, settings string, bunch, cutAfter time.Duration) time.Duration {
	s := newStage(t, settings)
	victim, shooter := s.join(ping(20), -3000, 0), s.join(ping(20), -3300, 0)
	s.arm(shooter, rules.Rail)
	seat := s.Server.Seat(victim.ID())
	seat.God = true
	alter(victim, func(c *game.Command) { c.Acks, c.Warp = false, 0 })
	for range 3 {
		cutUplink(s, victim, bunch)
		s.Run(400 * ms)
	}
	hits, fired := s.hitsOn(victim), s.Now
	shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
	s.RunUntil(6*second, func() bool {
		if s.Now-fired > cutAfter {
			victim.Up.Loss = 1
		}
		return seat.Player.Vel[0] > 1
	})
	if len(*hits) != 1 {
		t.Fatalf("%d hits, want 1", len(*hits))
	}
	return s.Now - (*hits)[0]
}

func TestKnockbackCannotBePutOffForLongUnderPublic(t *testing.T) {
	var worst time.Duration
	for _, bunch := range []time.Duration{250 * ms, 800 * ms} {
		for _, cutAfter := range []time.Duration{0, 150 * ms, 290 * ms, time.Hour} {
			worst = max(worst, knockbackDelay(t, public, bunch, cutAfter))
		}
	}
	t.Logf("at worst %v", worst)
	within(t, "the delay under public", worst, 0, 400*ms)
	atLeast(t, "the delay with no limits", knockbackDelay(t, "", 800*ms, 290*ms), second)
}

func TestARefusedWeaponDoesNoDamage(t *testing.T) {
	for name, c := range map[string]struct {
		contested, altered bool
		hits, refusals     int
	}{
		"granted":                    {hits: 1},
		"fired before the news came": {contested: true},
		"the news is ignored":        {contested: true, altered: true, refusals: 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStageOn(t, "cover", "g_damage=0")
			shooter, rival := s.join(ping(700), 2900, -1500), s.join(ping(20), 3100, -1500)
			hits, seat := s.hitsOn(rival), s.Server.Seat(shooter.ID())
			if c.altered {
				for range 8 { // bunched packets lengthen the time that it gets to acknowledge a warp
					cutUplink(s, shooter, 800*ms)
					s.Run(100 * ms)
				}
				late := s.Now + 2200*ms
				alter(shooter, func(command *game.Command) { command.Acks, command.Warp, command.Attack = false, 0, s.Now > late })
			}
			if c.contested {
				rival.Pilot = func(f *frame.Frame) frame.Input {
					if f.Self.Owned.Has(rules.Rail) {
						return frame.Input{Forward: (3100 - f.Self.Pos[0]) / 30}
					}
					return frame.Input{Forward: -1}
				}
			}
			shooter.Pilot = func(f *frame.Frame) frame.Input {
				in := frame.Input{Select: rules.Rail, Selects: true, Forward: (2960 - f.Self.Pos[0]) / 10}
				if f.Self.Weapon == rules.Rail && f.Self.Ready {
					in.Held = frame.Attack
				}
				return in
			}
			if !s.RunUntil(4*second, func() bool { return seat.Player.Gun.Shots > 0 }) || seat.Player.Gun.Weapon != rules.Rail {
				t.Fatal("no rail was fired")
			}
			s.Run(100 * ms)
			within(t, "hits", len(*hits), c.hits, c.hits)
			within(t, "refusals", s.refused(shooter, wire.RefusedWeapon), c.refusals, c.refusals)
		})
	}
}
