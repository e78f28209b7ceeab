package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// Outcome is what one step did besides changing the player. Step reuses it.
type Outcome struct {
	Events  []rules.Event
	Aim     physics.Aim // the aim that the step used
	Stepped float64     // the height of a stair step taken
	Harm    []Harm      // from the player's own blasts and the world; only the server deducts it

	Pickups []Pickup // at most one
	arrived bool     // the player teleported or spawned, which kills whoever stands there

	Shot  Shot
	Fired bool
	// Aimed tells that the step read the command's Sight. A gauntlet does so without firing.
	Aimed bool
	// EyeRefused tells that the shot claimed an eye that no honest client could have drawn from.
	EyeRefused bool

	// Judged is the scene in which Match.Execute tested the shot. It is nil for a void shot:
	// the shooter had died or, with WeaponRefused, fired from a pickup that the match did not grant.
	Judged        *Scene
	WeaponRefused bool
	// Hits is whom the rays of a hitscan shot met there.
	Hits Verdict
	// Held tells that Match.Hold has taken their damage.
	Held bool

	happened rules.Counts

	switches       []int // that the player touched, in Map.Triggers
	blocked        int   // the mover that the player blocks, from 1
	blockedOpening bool

	player  rules.PlayerID
	command rules.CommandID
	world   stepWorld
}

// Harm is damage that follows from a player's own commands.
type Harm struct {
	Cause  rules.Cause
	Weapon rules.Weapon
	Amount int
}

func (o *Outcome) emit(e rules.Event) {
	e.Player, e.Other, e.Command = o.player, rules.Nobody, o.command
	o.Events = append(o.Events, e)
}

// Step runs one user command of player id, in the scene that the command's view names. It is deterministic: the client
// predicts with it, and the server repeats it. Warps must be in order, and may begin with some that were applied
// before.
func (p *Player) Step(id rules.PlayerID, c *Command, warps []Warp, scene *Scene, out *Outcome) {
	*out = Outcome{
		Events: out.Events[:0], Harm: out.Harm[:0], Pickups: out.Pickups[:0], switches: out.switches[:0],
		player: id, command: c.ID, world: out.world,
	}
	lastView := p.Anchor.At
	p.Anchor = p.anchorFor(c.View)
	faced := p.Faced
	p.applyWarps(c, warps, scene, out)
	out.Aim = c.Aim
	if p.Faced != faced {
		out.Aim = physics.Aim{Yaw: p.Facing} // the client made the command before it learned that its view was turned
	}
	msec := p.Tuning.StepLength(c.Msec)
	p.Clock += msec
	if !c.Attack {
		p.Flags &^= physics.Respawned
	}
	if !p.Tuning.Truce {
		p.Quad = max(0, p.Quad-msec)
	}

	before := p.State
	p.followMovers(lastView, scene, out)
	p.move(c, msec, scene, out)
	p.noteRide(scene, out)
	p.touchTriggers(before.Pos, msec, scene, out)
	p.flyMissiles(msec, scene, out)
	if p.Mode == physics.Normal {
		p.feelLiquid(before.WaterLevel, msec, out)
		p.touchItems(scene, out)
	}
	if p.Mode == physics.Normal || p.Mode == physics.Noclip {
		p.useGun(c, msec, scene, out)
	}
}

// Impact speeds from which a landing is heard, in u/s.
const (
	softLanding = 100
	hardLanding = 264.6
)

func (p *Player) move(c *Command, msec rules.Millis, scene *Scene, out *Outcome) {
	in := physics.Input{
		Forward: c.Forward,
		Right:   c.Right,
		Up:      c.Up,
		Roll:    c.Roll,
		Aim:     out.Aim,
		Pull:    scene.Map.PullAt(p.Pos),
		Msec:    int(msec),
	}
	out.world.prepare(scene, p, out.player, msec)
	moved := physics.Move(&p.State, in, &p.Tuning.Move, &out.world)
	out.Stepped = moved.Stepped
	if moved.Levelled {
		out.Aim = physics.Aim{}
		p.face(0)
	}
	if out.world.bumped {
		out.happened[rules.Bumps]++
	}
	if p.Mode != physics.Normal {
		return
	}
	if moved.Jumped {
		out.emit(rules.Event{Kind: rules.EventJump, Pos: p.Pos})
	}
	if moved.Landed && moved.ImpactSpeed >= softLanding {
		p.land(moved, out)
	}
}

func (p *Player) land(moved physics.Outcome, out *Outcome) {
	kind := rules.EventFootstep
	if moved.ImpactSpeed > hardLanding {
		kind = rules.EventLand
	}
	out.emit(rules.Event{Kind: kind, Pos: p.Pos, Amount: int(moved.ImpactSpeed)})
	damage := physics.FallDamage(moved.ImpactSpeed, p.Flags&physics.Ducked != 0, p.WaterLevel)
	if damage > 0 && moved.GroundSurface&physics.Harmless == 0 {
		out.Harm = append(out.Harm, Harm{Cause: rules.CauseFall, Amount: damage})
	}
}
