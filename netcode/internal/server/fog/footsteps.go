package fog

import "hindsight/game/rules"

// These are as on the client: the u between two steps, and the speed in u/s below which they are silent.
const stride, sneaking = 104, 180

// Footsteps moves the runners of the frame on by its length, and calls step for each foot that comes down.
// A client makes these sounds itself for the players that it draws, so they are only for those from whom the runner is withheld.
func (f *Fog) Footsteps(length rules.Millis, step func(rules.Event)) {
	for i := range f.present.Players {
		p := &f.present.Players[i]
		run := &f.footsteps[p.ID]
		if speed := p.Vel.Len(); speed > sneaking && p.OnGround && !p.Dead && !p.Ducked {
			*run += speed * length.Seconds()
		}
		if *run >= stride {
			*run -= stride
			step(rules.Event{Kind: rules.EventFootstep, Player: p.ID, Other: rules.Nobody, Pos: p.Pos})
		}
	}
}
