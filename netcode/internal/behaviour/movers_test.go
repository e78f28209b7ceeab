package behaviour

import (
	"fmt"
	"math"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// The movers of the yard, by their place in the file.
const (
	yardDoor = iota
	yardBridge
	yardPress
	yardCrusher
	yardLift = iota + 3
	yardTrain
	yardPiston
	yardRotator
)

func yard(t *testing.T, settings string) *stage { return newStageOn(t, "yard", settings) }

// board puts a player on a mover as that player's client draws it, at a point given at phase 0.
func (s *stage) board(p *rig.Player, mover int, at physics.Vec) {
	s.t.Helper()
	for range 40 {
		s.Server.Seat(p.ID()).Teleport(p.Frame.Movers[mover].Pose.ToWorld(at), 0)
		if s.RunUntil(2500*ms, func() bool { return p.Frame.Self.Riding == mover+1 }) {
			return
		}
	}
	s.t.Fatalf("the player never stood on mover %d", mover)
}

func TestRiderIsSteadyOnItsOwnScreenAndStandsOnTheMoverOnOthers(t *testing.T) {
	for mover, at := range map[int]physics.Vec{yardLift: {264, 500, 33}, yardTrain: {228, 1028, 60}, yardRotator: {440, 1700, 41}} {
		for _, fps := range []int{30, 144} {
			t.Run(fmt.Sprint(mover, fps), func(t *testing.T) {
				s := yard(t, "")
				rider, watcher := s.join(lossy(1000, 55), -500, 0), s.join(lossy(200, 20), -500, 500)
				rider.FPS = fps
				s.board(rider, mover, at)
				s.Run(1400 * ms)
				spot := rider.Frame.Movers[mover].Pose.ToLocal(rider.Frame.Self.Eye)
				moving := 0
				watch(rider, func(f *frame.Frame) {
					if off := physics.Distance(f.Movers[mover].Pose.ToLocal(f.Self.Eye), spot); off > 0.06 {
						t.Fatalf("the rider's eye moved %.2f u on the mover", off)
					}
				})
				watch(watcher, func(f *frame.Frame) {
					if off := physics.Distance(f.Movers[mover].Pose.ToLocal(f.Players[0].Pos), spot.Sub(physics.Vec{0, 0, 26})); off > 0.3 {
						t.Fatalf("the rider is drawn %.2f u from the right place on the mover", off)
					}
					if f.Movers[mover].Moving {
						moving++
					}
				})
				s.Run(8 * second)
				atLeast(t, "frames in motion", moving, 100)
				flawless(t, s.finish(rider))
			})
		}
	}
}

func TestRiderWhoJumpsStaysOverTheMoverOnOthersScreens(t *testing.T) {
	s := yard(t, "")
	rider, watcher := s.join(ping(1000), -500, 0), s.join(ping(20), -500, 500)
	s.board(rider, yardRotator, physics.Vec{440, 1700, 41})
	s.Run(2 * second)
	rider.Pilot = func(f *frame.Frame) frame.Input { return frame.Input{Held: bouncer(f).Held & frame.Jump} }
	local := func(f *frame.Frame) physics.Vec { return f.Movers[yardRotator].Pose.ToLocal(f.Players[0].Pos) }
	last, top := local(watcher.Frame), 0.0
	watch(watcher, func(f *frame.Frame) {
		// The floor turns 60 degrees in the player's lag, so a change of reference frame would throw the player 140 u.
		within(t, "the rider's stride over the floor", physics.Distance(local(f), last), 0, 4)
		last, top = local(f), max(top, local(f)[2])
	})
	s.Run(6 * second)
	atLeast(t, "the rider's highest point", top, 80)
}

func TestRotatingFloorTurnsTheView(t *testing.T) {
	s := yard(t, "")
	p := s.join(ping(100), -500, 0)
	s.board(p, yardRotator, physics.Vec{440, 1700, 41})
	s.Run(second)
	yaw := p.Frame.Self.Aim.Yaw
	s.Run(second)
	within(t, "turn in a second", (p.Frame.Self.Aim.Yaw - yaw).Degrees(), 59, 61)
}

func TestDoorOpensInTimeForAPlayerWhoRunsAtIt(t *testing.T) {
	for _, link := range []rig.Link{ping(0), lossy(300, 5), lossy(1000, 55)} {
		s := yard(t, "")
		p := s.join(link, -200, 0)
		p.Pilot = forward()
		s.Run(500 * ms)
		watch(p, func(f *frame.Frame) {
			if f.Self.Vel[0] < 319 {
				t.Fatalf("%v: the player was slowed at X = %.0f", link, f.Self.Pos[0])
			}
		})
		s.Run(4 * second)
		flawless(t, s.finish())
		if p.Frame.Movers[yardDoor].Phase != 0 {
			t.Error("the door did not shut behind the player")
		}
	}
}

func TestDoorsSoundStopsThoughItsSnapshotsAreLost(t *testing.T) {
	s := yard(t, "")
	p := s.join(ping(50), 500, 0)
	p.Pilot = forward()
	if !s.RunUntil(second, func() bool { return p.Frame.Movers[yardDoor].Moving }) {
		t.Fatal("the door never moved")
	}
	p.Down.Loss = 1
	s.Run(second)
	if p.Frame.Movers[yardDoor].Moving {
		t.Error("it still moves, and so still sounds")
	}
}

func TestButtonLowersADrawbridgeThatCanBeCrossed(t *testing.T) {
	s := yard(t, "")
	p := s.join(lossy(600, 20), 0, 3000)
	p.Pilot = forward()
	s.Run(3 * second)
	s.place(p, physics.Vec{200, 3050, standing}, 0)
	rode := false
	watch(p, func(f *frame.Frame) { rode = rode || f.Self.Riding == yardBridge+1 })
	s.Run(3 * second)
	if !rode || p.Frame.Self.Pos[0] < 700 {
		t.Errorf("the player is at %v, and stood on the bridge: %v", p.Frame.Self.Pos, rode)
	}
	flawless(t, s.finish())
}

func TestMoverPushesAPlayerInItsWay(t *testing.T) {
	s := yard(t, "")
	p := s.join(lossy(600, 20), -500, 0)
	s.RunUntil(10*second, func() bool { return p.Frame.Movers[yardPiston].Pose.Shift[0] < 2 })
	s.place(p, physics.Vec{1750, 1350, standing}, 0)
	s.Run(6 * second)
	within(t, "where it left the player", p.Frame.Self.Pos[0], 1946, 1949)
	atLeast(t, "health", p.Frame.Self.Health, 100)
	flawless(t, s.finish())
}

func TestBlockedMoverHurtsAndTurnsBackUnlessItCrushes(t *testing.T) {
	for _, n := range []time.Duration{20, 1000} {
		for mover, y := range map[int]float64{yardPress: 3800, yardCrusher: 4200} {
			s := yard(t, "")
			p := s.join(ping(n), -500, 0)
			crushes, deepest := 0, int64(0)
			s.OnEvent = func(e *rules.Event) {
				if e.Kind == rules.EventPain && e.Cause == rules.CauseCrush {
					crushes++
				}
			}
			s.place(p, physics.Vec{300, y, standing}, 0)
			watch(p, func(f *frame.Frame) { deepest = max(deepest, f.Movers[mover].Phase) })
			s.Run(4 * second)
			atLeast(t, "blows", crushes, 1)
			if dead := p.Frame.Self.Dead; dead != (mover == yardCrusher) || n == 20 && (deepest < 700) != (mover == yardPress) {
				t.Errorf("mover %d at %d ms: dead %v, and it came to phase %d", mover, n, dead, deepest)
			}
			flawless(t, s.finish())
		}
	}
}

func TestMoversAreRewoundForShots(t *testing.T) {
	disagreed := func(settings string) int {
		s := yard(t, "g_damage=0 "+settings)
		shooter := s.join(lossy(600, 20), 1700, 1000)
		s.join(ping(20), 1700, 1700)
		s.arm(shooter, rules.Machinegun)
		shooter.Pilot = tracker
		s.Run(9 * second)
		r := s.finish(shooter)
		within(t, "shots that the ram let by", r.ShotsSeenHit, 50, r.Shots-3)
		return r.ShotsDisagreed
	}
	within(t, "disagreements", disagreed(""), 0, 0)
	atLeast(t, "disagreements with g_delagMovers 0", disagreed("g_delagMovers=0"), 3)
}

func TestPlayersMeetBlocksButNotFakeWallsOrCorpses(t *testing.T) {
	for _, mode := range []string{"", "cl_movement_ex=0 "} {
		for settings, corrected := range map[string]bool{"": false, "cl_movement_collide_models=0": true} {
			s := yard(t, mode+settings)
			p, dead := s.join(ping(300), 0, 3500), s.join(ping(20), 150, 3500)
			dead.Client.Kill()
			if err := s.Server.Match().AddBlock(game.Block{Min: [3]int16{500, 3400, 0}, Max: [3]int16{600, 3600, 100}}); err != nil {
				t.Fatal(err)
			}
			s.Run(second)
			before := s.Report(p).Corrections
			p.Pilot = forward()
			s.Run(3 * second)
			r := s.finish(p)
			within(t, mode+settings+": where the player stops", p.Frame.Self.Pos[0], 484.8, 485)
			if (r.Corrections > before) != corrected {
				t.Errorf("%s%s: %d corrections", mode, settings, r.Corrections-before)
			}
		}
	}
}

func TestWindFallsAndWaterGiveTheSamePathOnAnyLink(t *testing.T) {
	for name, start := range map[string]physics.Vec{"wind": {100, 2100, standing}, "water": {250, 2500, standing}} {
		run := func(link rig.Link) (path []physics.State, harm int) {
			s := yard(t, "")
			p := s.join(link, -500, 0)
			s.place(p, start, 0)
			s.Run(4 * second)
			steps := 0
			p.Pilot = func(*frame.Frame) frame.Input { // at 125 frames/s, a frame is a step
				steps++
				if name == "water" {
					return frame.Input{Forward: 1, Held: frame.Jump}
				}
				return frame.Input{Forward: math.Max(0, math.Copysign(1, float64((steps-70)*(steps-330))))}
			}
			s.OnRan = func(_ rules.PlayerID, c *game.Command, truth *game.Player) {
				if (len(path) > 0 || c.Forward != 0) && len(path) < 900 {
					path = append(path, truth.State)
				}
			}
			s.OnEvent = func(e *rules.Event) {
				if e.Kind == rules.EventPain {
					harm += e.Amount
				}
			}
			s.Run(10 * second)
			flawless(t, s.finish())
			return path, harm
		}
		local, localHarm := run(ping(0))
		far, farHarm := run(lossy(1000, 55))
		top, climbed := 0.0, false
		for i := range local {
			if local[i] != far[i] {
				t.Fatalf("%s: step %d is %+v locally and %+v at 1000 ms", name, i, local[i], far[i])
			}
			top, climbed = max(top, local[i].Pos[2]), climbed || local[i].TimerKind == physics.TimerWaterJump
		}
		if len(local) < 900 || localHarm != farHarm || name == "wind" && (top < 400 || localHarm != 10) || name == "water" && !climbed {
			t.Errorf("%s: %d steps up to %.0f u, climbed out %v, damage %d and %d", name, len(local), top, climbed, localHarm, farHarm)
		}
	}
}
