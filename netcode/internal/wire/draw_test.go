package wire

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/physics"
)

// TestMain fixes rapid's seed. The command line may still override it.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func in[T bitpack.Integer](t *rapid.T, low, high int64) T {
	return T(rapid.Int64Range(low, high).Draw(t, "n"))
}

// whole draws from all of T's range.
func whole[T bitpack.Integer](t *rapid.T) T { return T(rapid.Int64().Draw(t, "bits")) }

func coin(t *rapid.T) bool { return rapid.Bool().Draw(t, "coin") }

func drawVec(t *rapid.T) physics.Vec {
	x := rapid.OneOf(rapid.Float64Range(-bitpack.MaxReal, bitpack.MaxReal), rapid.Just(math.Copysign(0, -1)))
	return physics.Vec{x.Draw(t, "x"), x.Draw(t, "y"), x.Draw(t, "z")}
}

func drawAim(t *rapid.T) physics.Aim {
	return physics.Aim{Yaw: whole[physics.Angle](t), Pitch: whole[physics.Angle](t)}
}

func drawWeapon(t *rapid.T) rules.Weapon { return in[rules.Weapon](t, 0, int64(rules.WeaponCount)-1) }

func drawView(t *rapid.T, g Guess) game.View {
	from := g.Snapshot - in[game.SnapshotID](t, 0, 1000)
	return game.View{From: from, To: from + in[game.SnapshotID](t, 0, 40), At: g.Time + in[rules.Millis](t, -6000, 250)}
}

// drawCommand changes some parts of the command before, as play does.
func drawCommand(t *rapid.T, last game.Command, g Guess) game.Command {
	c := game.Command{ID: last.ID + in[rules.CommandID](t, 1, 30), Msec: last.Msec, Forward: last.Forward, Aim: last.Aim, View: last.View}
	if coin(t) {
		c.Msec, c.Attack = whole[uint8](t), coin(t)
		c.Forward, c.Right, c.Up = in[int8](t, -127, 127), in[int8](t, -127, 127), in[int8](t, -127, 127)
	}
	if coin(t) {
		c.Aim = drawAim(t)
	}
	if coin(t) {
		c.View = drawView(t, g)
	}
	if c.Selects = coin(t); c.Selects {
		c.Select = drawWeapon(t)
	}
	if c.Acks = coin(t); c.Acks {
		c.Warp = whole[game.WarpID](t)
	}
	if c.Sighted = coin(t); c.Sighted {
		c.Sight = game.Sight{View: drawView(t, g), Aim: drawAim(t), Eye: [3]int16{whole[int16](t), whole[int16](t), whole[int16](t)}}
	}
	return c
}

// drawGuess puts the counters near where their low bits wrap.
func drawGuess(t *rapid.T) Guess {
	at := func() int64 { return in[int64](t, 1, 1000)<<20 + in[int64](t, -50, 50) }
	return Guess{Command: rules.CommandID(at()), Snapshot: game.SnapshotID(at()), Time: rules.Millis(at())}
}

func drawBody(t *rapid.T, tilts bool) game.Body {
	b := game.Body{
		Flags: in[game.BodyFlags](t, 0, 1<<game.BodyFlagBits-1) | game.Present, Weapon: drawWeapon(t),
		Life: whole[game.Life](t), Teleports: whole[uint8](t), Aim: [2]int16{in[int16](t, -256, 255), in[int16](t, -256, 255)},
	}
	for i := range b.Pos {
		b.Pos[i], b.Vel[i] = in[int32](t, -game.MaxCoordinate, game.MaxCoordinate), in[int16](t, -game.MaxVelocity, game.MaxVelocity)
	}
	if tilts && coin(t) {
		b.Tilt = [4]int16{in[int16](t, -1024, 1024), in[int16](t, -1024, 1024), in[int16](t, -1024, 1024), in[int16](t, -2048, 0)}
	}
	return b
}

// drawSnapshot follows base: each body is the same, a little moved, gone or wholly new.
func drawSnapshot(t *rapid.T, base *game.Snapshot, bodies int, tilts bool) *game.Snapshot {
	s := &game.Snapshot{
		ID:      base.ID + in[game.SnapshotID](t, 1, 511),
		Time:    base.Time + in[rules.Millis](t, 1, 50000),
		Gravity: in[int16](t, 0, 10000),
	}
	for i := range bodies {
		b := base.Body(rules.PlayerID(i))
		switch in[int](t, 0, 4) {
		case 0, 1:
			b = drawBody(t, tilts)
		case 2:
			b.Pos[in[int](t, 0, 2)] /= 2
		case 3:
			b = game.Body{}
		}
		s.Bodies = append(s.Bodies, b)
	}
	return s
}

func drawGun(t *rapid.T) game.Gun {
	g := game.Gun{
		Weapon: drawWeapon(t), Next: drawWeapon(t), Phase: in[game.GunPhase](t, 0, int64(game.GunPhases)-1),
		Wait: whole[int16](t), Owned: whole[rules.WeaponSet](t), Shots: whole[uint16](t), Seed: whole[uint32](t),
	}
	for i := range g.Ammo {
		g.Ammo[i] = in[int16](t, rules.Endless, 200)
	}
	return g
}

// drawOptionalVec has no negative zeros, since a vector of those is not sent.
func drawOptionalVec(t *rapid.T) physics.Vec { return drawVec(t).Add(physics.Vec{}) }

func drawTuning(t *rapid.T) game.Tuning {
	tuning := game.Tuning{Move: physics.DefaultParams(), FixedStep: in[uint8](t, 0, game.MaxStep), WalkThrough: coin(t)}
	for _, param := range tuning.Move.List() {
		if coin(t) {
			*param.Value = rapid.Float64Range(0.001, 10000).Draw(t, "parameter")
		}
	}
	if coin(t) {
		tuning.Move.ExternalForce, tuning.Move.ExternalTorque = drawOptionalVec(t), drawOptionalVec(t)
	}
	return tuning
}

func drawPlayer(t *rapid.T) game.Player {
	p := game.Player{
		State: physics.State{
			Pos: drawVec(t), Vel: drawVec(t), Body: physics.Quat{W: drawVec(t)[0], V: drawVec(t)},
			Mode: in[physics.Mode](t, 0, 4), Flags: whole[physics.Flags](t), Timer: whole[int16](t), TimerKind: in[physics.TimerKind](t, 0, 3),
			Ground: whole[physics.Entity](t), WaterLevel: in[uint8](t, 0, 3), WaterType: in[physics.Contents](t, 0, 255),
		},
		Tuning: drawTuning(t), Gun: drawGun(t),
		Anchor: game.Anchor{At: in[rules.Millis](t, 0, 1<<40), Eye: drawVec(t), Slack: drawVec(t)[0]},
		Clock:  in[rules.Millis](t, 0, 1<<40), Warp: whole[game.WarpID](t), Life: whole[game.Life](t),
		Teleports: whole[uint8](t), Facing: whole[physics.Angle](t),
	}
	if coin(t) {
		p.Drift = drawOptionalVec(t)
	}
	for i := range p.Missiles {
		if coin(t) {
			p.Missiles[i] = game.Missile{
				Live:    true,
				Resting: coin(t),
				Weapon:  rules.Grenade,
				Shot:    whole[uint16](t),
				Age:     in[rules.Millis](t, 0, 15000),
				Pos:     drawVec(t),
				Vel:     drawVec(t),
			}
		}
	}
	return p
}

func drawWarp(t *rapid.T) game.Warp {
	w := game.Warp{ID: whole[game.WarpID](t), Kind: in[game.WarpKind](t, 0, int64(game.WarpKinds)-1), Deadline: in[rules.Millis](t, 0, 1<<40)}
	switch w.Kind {
	case game.WarpKnock:
		w.Points, w.Impulse = whole[uint8](t), [3]int16{whole[int16](t), whole[int16](t), whole[int16](t)}
	case game.WarpSpawn:
		w.Pos, w.Facing, w.Life, w.Gun = drawVec(t), whole[physics.Angle](t), whole[game.Life](t), drawGun(t)
	case game.WarpTune:
		w.Tuning = drawTuning(t)
	}
	return w
}

// held is a client's baselines.
type held []*game.Snapshot

func (h held) Get(id game.SnapshotID) *game.Snapshot {
	if i := slices.IndexFunc(h, func(s *game.Snapshot) bool { return s.ID == id }); i >= 0 {
		return h[i]
	}
	return nil
}

const testLevel Level = 7

// pack returns the datagrams of one frame.
func pack(executed rules.CommandID, write func(*Packer)) (datagrams [][]byte) {
	var p Packer
	p.Begin(testLevel, executed, func(b []byte) { datagrams = append(datagrams, slices.Clone(b)) })
	write(&p)
	p.Flush()
	return datagrams
}

// deliver packs what must fit one datagram, and reads it back.
func deliver(t rapid.TB, baselines held, g Guess, write func(*Packer)) *ServerDatagram {
	t.Helper()
	datagrams, d := pack(g.Command-3, write), &ServerDatagram{}
	if err := d.Parse(datagrams[0], baselines, g); err != nil || len(datagrams) != 1 || d.Level != testLevel || d.Executed != g.Command-3 {
		t.Fatalf("%d datagrams, level %d, executed %d, error %v", len(datagrams), d.Level, d.Executed, err)
	}
	return d
}
