package game

import (
	"github.com/go-gl/mathgl/mgl64"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Player is the predicted state: all that follows from one player's own user commands and warps. The client and the
// server each keep one, and the two must be equal. It is a plain comparable value.
type Player struct {
	physics.State
	Tuning Tuning
	Gun    Gun
	// Missiles are copies of the player's own projectiles, simulated in each step. Damage and knockback from one's own
	// blast come from these, so a rocket jump does not wait for the server.
	Missiles [maxOwnMissiles]Missile
	Anchor   Anchor
	Ride     Ride
	Taken    [maxTaken]Taken
	Exposure Exposure
	Quad     rules.Millis // how long it will last

	Clock     rules.Millis // the sum of the lengths of the commands run
	Warp      WarpID       // the last one applied
	Life      Life
	Teleports uint8         // counts every teleport and spawn, and wraps
	Faced     uint8         // counts the times that the game turned the view, and wraps
	Facing    physics.Angle // the yaw that the last of those turns gave
}

// Life counts a player's spawns, and wraps.
type Life uint8

// NewPlayer returns the state that both ends start from: nowhere, and waiting for the first spawn's warp.
func NewPlayer() Player {
	return Player{
		State:  physics.State{Body: mgl64.QuatIdent(), Mode: physics.Frozen},
		Tuning: DefaultTuning(),
	}
}

// Unborn tells whether p is still waiting for the first spawn.
func (p *Player) Unborn() bool {
	// Teleports wraps, but whoever has spawned has a weapon or a place.
	return p.Teleports == 0 && p.Mode == physics.Frozen && p.Gun.Owned == 0 && p.Pos == physics.Vec{}
}

// Dead tells whether the warp of the player's death has been applied.
func (p *Player) Dead() bool { return p.Mode == physics.Dead || p.Mode == physics.Gib }

// arrive puts p somewhere else, upright and at rest.
func (p *Player) arrive(pos physics.Vec, facing physics.Angle, scene *Scene) {
	p.Pos, p.Vel, p.Spin, p.Drift, p.Ride = pos, physics.Vec{}, physics.Vec{}, physics.Vec{}, Ride{}
	p.Body, p.Flags = physics.Arc(physics.Vec{0, 0, 1}, scene.Map.PullAt(pos).Up), p.Flags&^(physics.Free|physics.Tumbling)
	p.Teleports++
	p.face(facing)
}

func (p *Player) face(yaw physics.Angle) {
	p.Facing = yaw
	p.Faced++
}

// Tuning holds the server's settings that change a step. It travels as a warp,
// so both ends switch to new values before the same command.
type Tuning struct {
	Move        physics.Params
	FixedStep   uint8 // ms; 0 if each command carries its own length
	WalkThrough bool
	// AwaitItems turns off the prediction of pickups.
	AwaitItems bool
	// Unpredicted has the client draw its player from the snapshots.
	Unpredicted bool
	// LateLaunch tells that the match launches the player's projectiles later than the steps launch their copies.
	// The copies then pass through players, since only the match can tell whom a projectile strikes.
	LateLaunch bool
	// Truce keeps the player from firing, and the quad from running out: in a pause, and before a round.
	Truce bool
}

// DefaultTuning is the tuning of a server with default settings.
func DefaultTuning() Tuning {
	vars := config.Defaults()
	return tuningOf(&vars.Server)
}

func tuningOf(v *config.Server) Tuning {
	t := Tuning{Move: physics.DefaultParams(), WalkThrough: v.PlayersWalkThruPlayers}
	t.Move.RunSpeed, t.Move.Gravity, t.Move.Knockback = v.Speed, v.Gravity, v.Knockback
	if v.PmoveFixed {
		t.FixedStep = uint8(v.PmoveMsec)
	}
	return t
}

// StepLength returns how long a command that asks for msec really lasts.
func (t *Tuning) StepLength(msec uint8) rules.Millis {
	if t.FixedStep != 0 {
		return rules.Millis(t.FixedStep)
	}
	return rules.Millis(max(1, min(msec, MaxStep)))
}

// Self returns what the HUD shows of player id.
func (p *Player) Self(id rules.PlayerID, aim physics.Aim, v Vitals) frame.Self {
	free := p.Flags&physics.Free != 0
	if free {
		aim = physics.Aim{Yaw: aim.Yaw - p.Turned.Yaw, Pitch: aim.Pitch - p.Turned.Pitch}
	}
	vel := p.Vel
	if p.Mode == physics.Frozen {
		vel = physics.Vec{}
	}
	return frame.Self{
		Free: free, Params: p.Tuning.Move,
		ID: id, Pos: p.Pos, Vel: vel, Eye: p.Eye(), Body: p.Body, Aim: aim, Health: v.Health, Armour: v.Armour,
		Quad: p.Quad, Owned: p.Gun.Owned, Ammo: p.Gun.Ammo, Next: p.Gun.Next, WaterLevel: p.WaterLevel, WaterType: p.WaterType,
		Riding: int(p.Ride.Mover), Team: v.Team, Spectating: p.Mode == physics.Spectator, Pointed: rules.Nobody,
		Weapon: p.Gun.Weapon, Ready: p.Gun.ready() && !p.Tuning.Truce, OnGround: p.Flags&physics.OnGround != 0, Dead: p.Dead(),
	}
}
