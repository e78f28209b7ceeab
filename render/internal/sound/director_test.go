package sound

import (
	"slices"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

func TestEveryKindOfEventMakesASound(t *testing.T) {
	b, pos := newBank(), physics.Vec{100, 0, 0}
	for kind := range rules.EventKinds {
		e := rules.Event{Kind: kind, Player: foe, Other: rules.Nobody, Pos: pos, End: pos, Normal: physics.Vec{0, 0, 1}}
		if peak := newStage(b).listen(moment, e).peak(); !(peak > 0.05) {
			t.Errorf("event kind %d peaks at %.3f", kind, peak)
		}
	}
}

func TestWeaponsAndFamiliesOfItemsSoundDifferent(t *testing.T) {
	var events []rules.Event
	for w := range rules.WeaponCount {
		events = append(events, shot(me, w, physics.Vec{}))
	}
	for kind := range maps.ItemKinds {
		if kind <= maps.Machinegun || kind >= maps.Cells {
			events = append(events, rules.Event{Kind: rules.EventPickup, Item: kind})
		}
	}
	b, heard := newBank(), []recording{}
	for _, e := range events {
		r := newStage(b).listen(moment, e)
		if r.peak() < 0.05 || slices.ContainsFunc(heard, func(o recording) bool { return slices.Equal(o, r) }) {
			t.Errorf("%+v has no sound of its own", e)
		}
		heard = append(heard, r)
	}
}

func TestOnlyHurtingAnotherBeeps(t *testing.T) {
	b := newBank()
	pain := func(victim, by rules.PlayerID) recording {
		return newStage(b).listen(moment, rules.Event{
			Kind: rules.EventPain, Player: victim, Other: by, Amount: 7, Pos: physics.Vec{earshot, 0, 0},
		})
	}
	wantSound(t, "a hit from afar", pain(foe, me))
	wantSilence(t, "another's hit", pain(foe, 2))
	if !slices.Equal(pain(me, me), pain(me, foe)) {
		t.Error("self-damage beeps")
	}
}

func TestEventsOutOfRangeDoNoHarm(t *testing.T) {
	s := newStage(newBank())
	wantSilence(t, "nonsense", s.listen(moment, shot(foe, 200, physics.Vec{}), rules.Event{Kind: rules.EventKinds}))
	wantSound(t, "nobody's shot", s.listen(moment, shot(rules.Nobody, rules.Lightning, physics.Vec{}),
		shot(127, rules.Lightning, physics.Vec{})))
}

// lasting returns the things that keep up a sound, each as a switch.
func lasting(t *testing.T) map[string]func(s *stage, on bool) {
	t.Helper()
	works, err := maps.Load("works")
	if err != nil {
		t.Fatal(err)
	}
	door := works.Movers[slices.IndexFunc(works.Movers, func(m maps.Mover) bool { return m.Kind == maps.Door })]
	amount := map[bool]float64{true: 1}
	return map[string]func(*stage, bool){
		"a door": func(s *stage, on bool) {
			s.Map.Movers, s.Movers = []maps.Mover{door}, []frame.Mover{{Pose: door.PoseAt(0), Moving: on}}
			s.Camera.Eye = door.Solid.Bounds().Max
		},
		"a rocket": func(s *stage, on bool) {
			s.Projectiles = []frame.Projectile{{ID: 9, Weapon: rules.Rocket, Pos: physics.Vec{200, 0, 0}}}[:int(amount[on])]
		},
		"a wind": func(s *stage, on bool) {
			s.Map.Triggers, s.Camera.Eye = []maps.Trigger{{Kind: maps.Wind}}, physics.Vec{1000 - 900*amount[on], 0, 0}
		},
		"a fall": func(s *stage, on bool) { s.Self.Vel = physics.Vec{0, 0, -1000 * amount[on]} },
	}
}

func TestALoopStopsWhenItsStateDoes(t *testing.T) {
	b := newBank()
	for name, set := range lasting(t) {
		for ending, end := range map[string]func(*stage){
			"it has stopped":     func(s *stage) { set(s, false); s.listen(2 * moment) },
			"the match is left":  func(s *stage) { s.Map = nil; s.listen(moment / 2) },
			"the frames stopped": func(s *stage) { record(s.mixer, 3*moment) },
		} {
			s := newStage(b)
			set(s, true)
			s.listen(1500 * time.Millisecond)
			wantSound(t, name, s.listen(moment))
			end(s)
			wantSilence(t, name+" after "+ending, record(s.mixer, moment))
		}
	}
}

func TestLeavingAMatchCutsOffItsSounds(t *testing.T) {
	s := newStage(newBank())
	s.listen(frameTime, shot(me, rules.Rail, physics.Vec{}))
	s.Map = nil
	s.listen(moment / 2)
	wantSilence(t, "the menu", s.listen(moment))
}

func TestTheBeamSoundsOnlyWhileShotsCome(t *testing.T) {
	s := newStage(newBank())
	for range 20 {
		s.listen(50*time.Millisecond, shot(foe, rules.Lightning, physics.Vec{100, 0, 0}))
	}
	wantSound(t, "the beam between shots", s.listen(50*time.Millisecond))
	s.listen(moment)
	wantSilence(t, "the beam", s.listen(moment))
}

func TestStepsFollowDrawnMotion(t *testing.T) {
	b, run := newBank(), physics.Vec{320, 0, 0}
	for name, c := range map[string]struct {
		body  frame.Player
		steps int
	}{
		"running":  {frame.Player{Vel: run, OnGround: true}, 6},
		"walking":  {frame.Player{Vel: run.Mul(0.5), OnGround: true}, 0},
		"ducked":   {frame.Player{Vel: run, OnGround: true, Ducked: true}, 0},
		"airborne": {frame.Player{Vel: run}, 0},
		"a corpse": {frame.Player{Vel: run, OnGround: true, Dead: true}, 0},
	} {
		s := newStage(b)
		c.body.ID = foe
		s.Players = []frame.Player{c.body}
		if got := s.listen(2100 * time.Millisecond).bursts(); got != c.steps {
			t.Errorf("%s: %d steps, want %d", name, got, c.steps)
		}
	}
}

func TestAMatchIsCountedInAndSoundedOut(t *testing.T) {
	s := newStage(newBank())
	wantSilence(t, "the warm-up", s.listen(moment))
	s.Match = rules.Status{Phase: rules.Countdown, Ends: s.ViewTime + 5000}
	if got := s.listen(5 * time.Second).bursts(); got != 3 {
		t.Errorf("%d beeps, want 3", got)
	}
	for _, phase := range []rules.Phase{rules.Playing, rules.Intermission} {
		s.Match = rules.Status{Phase: phase}
		if got := s.listen(3 * time.Second).bursts(); got != 1 {
			t.Errorf("%d sounds in phase %d, want 1", got, phase)
		}
	}
}
