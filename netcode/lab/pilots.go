package lab

import (
	"math"
	"math/rand/v2"
	"time"

	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// duellist roams as a bot does until it sees someone, and then dodges and shoots.
func duellist(atlas *bot.Atlas, seed uint64) rig.Pilot {
	brain, marksman, feet := bot.New(atlas, bot.Average, seed), rig.NewMarksman(seed), newDodger(seed)
	return func(f *frame.Frame) frame.Input {
		in := brain.Think(f)
		if !f.Self.Dead && marksman.Aim(f, &in) {
			feet.dodge(f, &in)
		}
		return in
	}
}

// brawler plays as a bot does, but aims hitscan weapons at edges, and tries each weapon that it has.
func brawler(atlas *bot.Atlas, seed uint64) rig.Pilot {
	brain, marksman, random := bot.New(atlas, bot.Average, seed), rig.NewMarksman(seed), rand.New(rand.NewPCG(seed, 5))
	var chosen rules.Weapon
	var until time.Duration
	return func(f *frame.Frame) frame.Input {
		in := brain.Think(f)
		if f.Self.Dead {
			return in
		}
		for f.Time >= until || !f.Self.Owned.Has(chosen) || f.Self.Ammo[chosen] == 0 {
			chosen, until = rules.Weapon(random.IntN(int(rules.WeaponCount))), f.Time+3*time.Second
			if chosen == rules.Gauntlet && random.IntN(4) > 0 {
				until = 0
			}
			if f.Self.Owned == 0 {
				return in
			}
		}
		in.Select, in.Selects = chosen, chosen != f.Self.Next
		if w := f.Self.Weapon; w.Hitscan() && w != rules.Gauntlet {
			marksman.Aim(f, &in)
		}
		return in
	}
}

// dodger changes direction a few times a second, and jumps and ducks.
type dodger struct {
	random *rand.Rand
	until  time.Duration
	move   frame.Input
}

func newDodger(seed uint64) *dodger { return &dodger{random: rand.New(rand.NewPCG(seed, 4))} }

func (d *dodger) dodge(f *frame.Frame, in *frame.Input) {
	in.Tapped &^= frame.Jump
	if f.Time >= d.until {
		d.until = f.Time + time.Duration(250+d.random.IntN(700))*time.Millisecond
		d.move = frame.Input{Right: float64(2*d.random.IntN(2) - 1), Forward: float64(d.random.IntN(3) - 1)}
		switch d.random.IntN(6) {
		case 0, 1:
			in.Tapped |= frame.Jump
		case 2:
			d.move.Held = frame.Duck
		}
	}
	in.Forward, in.Right, in.Held = d.move.Forward, d.move.Right, d.move.Held
}

// jostler runs at the nearest player in sight, and now and then backs off or jumps on that player.
func jostler(atlas *bot.Atlas, seed uint64) rig.Pilot {
	brain, feet := bot.New(atlas, bot.Average, seed), newDodger(seed)
	return func(f *frame.Frame) frame.Input {
		in, nearest := brain.Think(f), math.Inf(1)
		if f.Self.Dead {
			return in
		}
		in.Held, in.Tapped = in.Held&^frame.Attack, in.Tapped&^frame.Attack
		for _, other := range f.Players {
			to := other.Pos.Sub(f.Self.Pos)
			dist := physics.Length(to)
			if dist < nearest && math.Abs(to[2]) < 64 && !f.Trace(f.Self.Pos, other.Pos, physics.Hull{}, physics.MaskPlayer).Hit() {
				nearest, in.Yaw = dist, (physics.AimAlong(f.Self.Body, to).Yaw - f.Self.Aim.Yaw).Degrees()
			}
		}
		if !math.IsInf(nearest, 1) {
			feet.dodge(f, &in)
			if in.Forward >= 0 {
				in.Forward, in.Right = 1, 0
			}
		}
		return in
	}
}

// runner goes round the map as a bot does, and makes a rocket jump every few seconds.
func runner(atlas *bot.Atlas, seed uint64) rig.Pilot {
	const interval = 12 * time.Second
	brain, next := bot.New(atlas, bot.Average, seed), time.Duration(seed%8)*time.Second
	return func(f *frame.Frame) frame.Input {
		alone := *f
		alone.Players, alone.Projectiles, alone.Events = nil, nil, nil
		in := brain.Think(&alone)
		if f.Self.Dead {
			return in
		}
		in.Held, in.Tapped = in.Held&^frame.Attack, in.Tapped&^frame.Attack
		in.Select, in.Selects = rules.Rocket, f.Self.Next != rules.Rocket
		if f.Time >= next && f.Self.OnGround && f.Self.Ready && f.Self.Weapon == rules.Rocket {
			in.Pitch = -180
			if f.Self.Aim.Pitch.Degrees() < -80 {
				in.Tapped, next = frame.Attack|frame.Jump, f.Time+interval
			}
		}
		return in
	}
}

// flyer is a duellist who also rolls, one way or the other, for a third of the time.
func flyer(atlas *bot.Atlas, seed uint64) rig.Pilot {
	duel := duellist(atlas, seed)
	return func(f *frame.Frame) frame.Input {
		in := duel(f)
		in.Held |= [...]frame.Buttons{frame.RollCW, 0, 0, frame.RollCCW, 0, 0}[(uint64(f.Time/(700*time.Millisecond))+seed)%6]
		return in
	}
}
