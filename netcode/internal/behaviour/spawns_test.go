package behaviour

import (
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func TestSharingASpawnPointAtTheStartScoresNothing(t *testing.T) {
	s := newStageOn(t, "one-spawn", "")
	for _, n := range []time.Duration{0, 200, 400} {
		s.Join(s.vars.Client, ping(n), 125, nil)
	}
	for _, start := range []func(){func() {}, s.Server.Match().Restart, func() { s.Server.Lobby.Maps.Change(s.Known) }} {
		start()
		s.Run(5 * second)
		for _, row := range s.Players[0].Frame.Scores {
			if row.Frags != 0 || row.Deaths != 0 || !s.Server.Seat(row.ID).Alive() {
				t.Fatalf("at %v: %+v", s.Now, row)
			}
		}
		within(t, "players", len(s.Players[0].Frame.Scores), 3, 3)
		atLeast(t, "distance between two", physics.Distance(s.Players[0].Frame.Self.Pos, s.Players[1].Frame.Self.Pos), 30)
	}
}

func TestARespawnStillTelefrags(t *testing.T) {
	s := newStageOn(t, "one-spawn", "")
	camper, other := s.join(rig.Link{}, 0, 0), s.join(rig.Link{}, 200, 0)
	s.place(camper, physics.Vec{0, 0, standing}, 0)
	other.Client.Kill()
	s.Run(2 * second)
	other.Pilot = once(frame.Input{Tapped: frame.Attack})
	s.Run(second)
	within(t, "the camper's deaths", s.Server.Seat(camper.ID()).Deaths, 1, 1)
}
