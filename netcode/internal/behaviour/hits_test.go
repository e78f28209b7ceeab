package behaviour

import (
	"testing"

	"hindsight/game/frame"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
)

func TestAHitIsFollowedToItsDamageAndTheShooterHearsIfItCameTooLate(t *testing.T) {
	kill := func(s *stage, p *rig.Player) { s.Server.Match().Suicide(s.Server.Seat(p.ID())) }
	killShooter := func(s *stage) { kill(s, s.Players[0]) }
	killTarget := func(s *stage) { kill(s, s.Players[1]) }
	makeGod := func(s *stage) { s.Server.Seat(s.Players[1].ID()).God = true }
	for name, tc := range map[string]struct {
		settings  string
		aside     float64      // how far the target stands off the line of fire
		meanwhile func(*stage) // while the shot is on its way
		oldClient bool
		want      meter.Counts
		tooLate   int
	}{
		"a hit":                 {want: meter.Counts{Damage: 7, HitsSeen: 1, HitsHurt: 1}},
		"a kill":                {settings: "g_instagib=1", want: meter.Counts{Damage: 800, HitsSeen: 1, HitsHurt: 1}},
		"a harmless hit":        {settings: "g_damage=0", want: meter.Counts{Damage: 7, HitsSeen: 1, HitsHurt: 1}},
		"a bullet in teams":     {settings: "g_gametype=team", want: meter.Counts{Damage: 5, HitsSeen: 1, HitsHurt: 1}},
		"no health was lost":    {meanwhile: makeGod, want: meter.Counts{Damage: 7, HitsSeen: 1, HitsLost: 1}},
		"the target died":       {meanwhile: killTarget, want: meter.Counts{HitsSeen: 1, HitsOnDead: 1}, tooLate: 1},
		"the shooter died":      {meanwhile: killShooter, want: meter.Counts{HitsSeen: 1, HitsFromDead: 1}, tooLate: 1},
		"a miss from the dead":  {aside: 100, meanwhile: killShooter},
		"a miss by the dead":    {aside: 100, meanwhile: killTarget},
		"an old client":         {meanwhile: killTarget, oldClient: true, want: meter.Counts{HitsSeen: 1, HitsOnDead: 1}},
		"a corpse did not fire": {settings: "cl_movement_ex=0", meanwhile: killShooter, want: meter.Counts{HitsSeen: 1, HitsFromDead: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, tc.settings)
			s.Rewrite = func(m *wire.Message) {
				if m.Settings != nil && tc.oldClient {
					m.Settings.Features &^= wire.FeatureHitReports
				}
			}
			shooter := s.join(ping(300), 0, 0)
			s.join(ping(20), 100, tc.aside)
			shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
			tooLate := 0
			watch(shooter, func(f *frame.Frame) {
				if f.TooLate {
					tooLate++
				}
			})
			s.Run(50 * ms)
			if tc.meanwhile != nil {
				tc.meanwhile(s)
			}
			s.Run(second)
			if got := s.finish(shooter).Counts; got != tc.want || tooLate != tc.tooLate {
				t.Errorf("got %+v and %d frames of too late, want %+v and %d", got, tooLate, tc.want, tc.tooLate)
			}
		})
	}
}
