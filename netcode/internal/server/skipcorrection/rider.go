package skipcorrection

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// Movers run in the present and a lagged player in the past, so a rider's true
// place is behind the lift. A rider is therefore published relative to the mover,
// through jumps too, and the offset that this makes fades after stepping off.

// riding is a sample's place on its mover.
type riding struct {
	mover uint8 // from 1
	local physics.Vec
	stood rules.Millis // the player's clock when last standing on it
}

const (
	// maxHop is how long a player can be in the air and still count as riding.
	maxHop rules.Millis = 1200
	// How long the offset takes to fade on boarding, and on leaving.
	boardTime rules.Millis = 100
	leaveTime rules.Millis = 400
)

func ridingAfter(last *sample, p *game.Player, scene *game.Scene) riding {
	r := riding{mover: p.Ride.Mover, stood: p.Clock}
	airborne := p.Flags&physics.OnGround == 0 && p.WaterLevel < 2
	if airborne && last != nil && last.teleports == p.Teleports && p.Clock-last.riding.stood < maxHop {
		r = last.riding
	}
	if r.mover != 0 {
		r.local = scene.Movers[r.mover-1].Pose.ToLocal(p.Pos)
	}
	return r
}

// rider eases a player's published place between the world's frame and a mover's.
type rider struct {
	mover     uint8
	teleports uint8
	lead      physics.Vec // the last published place less the true one
	offset    physics.Vec
	left      rules.Millis // until the offset is gone
}

func (r *rider) place(now *sample, snapshot *game.Snapshot, m *maps.Map, dt rules.Millis) physics.Vec {
	pos := now.state.Pos
	if now.riding.mover != 0 {
		pos = snapshot.MoverPose(m, int(now.riding.mover)-1).ToWorld(now.riding.local)
	}
	switch {
	case now.teleports != r.teleports:
		r.left = 0
	case now.riding.mover != r.mover:
		r.offset, r.left = now.state.Pos.Add(r.lead).Sub(pos), leaveTime
		if now.riding.mover != 0 {
			r.left = boardTime
		}
	}
	r.mover, r.teleports = now.riding.mover, now.teleports
	if r.left > dt {
		r.offset = physics.Scale(r.offset, float64(r.left-dt)/float64(r.left))
		pos = pos.Add(r.offset)
	}
	r.left, r.lead = max(0, r.left-dt), pos.Sub(now.state.Pos)
	return pos
}
