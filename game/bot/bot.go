// Package bot plays the game. A bot sees only the frames that a player would, and acts only through a player's input,
// on the server and on a client alike.
//
// A frame passes through senses.go (whom it sees and hears), errand.go and duty.go (where it wants to be), legs.go, machines.go,
// footwork.go and stunts.go (how it moves), and weapons.go and aim.go (how it shoots).
package bot

import (
	"math"
	"math/rand/v2"
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Brain is one bot.
type Brain struct {
	atlas  *Atlas
	skill  ability
	random *rand.Rand

	graph  *nav.Graph
	now    time.Duration
	dt     float64       // s since the frame before
	body   physics.State // the bot's own, as far as the frame tells, and levelled
	params physics.Params
	view   *frame.Frame // only during Think
	items  []itemMemory // for each of the graph's goals, and then for the bot's duty
	life
}

// life is what a bot forgets when it dies.
type life struct {
	senses   senses
	errand   errand
	legs     legs
	footwork footwork
	hands    hands
	raid     raid
	stunt    stunt
}

// New returns a bot whose choices follow from seed. A skill out of range counts as the nearest.
func New(atlas *Atlas, skill Skill, seed uint64) *Brain {
	return &Brain{atlas: atlas, skill: skill.ability(), random: rand.New(rand.NewPCG(seed, 2))}
}

// Name returns the name of the nth bot.
func Name(n int) string {
	names := [...]string{
		"Jitter", "Latch", "Parity", "Quartz", "Relay", "Skew", "Tick", "Vector",
		"Baud", "Cache", "Delta", "Echo", "Flux", "Gate", "Nonce", "Octet",
	}
	return names[n%len(names)]
}

// Think returns the input that answers a frame. Its Forward and Right are
// relative to the frame's aim, not to the aim after its turn, except in a strafe jump.
func (b *Brain) Think(f *frame.Frame) frame.Input {
	passed := f.Time - b.now
	b.dt, b.now = min(passed.Seconds(), 0.1), f.Time
	if f.Map == nil || f.Self.Spectating || f.Match.Phase == rules.Intermission {
		b.life = life{}
		return frame.Input{}
	}
	if graph := b.atlas.graphFor(f); graph != b.graph {
		b.graph, b.life, b.items = graph, life{}, make([]itemMemory, len(graph.Goals)+1)
		for i := range b.items {
			b.items[i].visited = b.now
		}
	}
	if f.Agenda.Paused {
		for i := range b.items {
			b.items[i].back += passed
		}
		return frame.Input{}
	}
	if f.Self.Dead {
		b.life = life{}
		return respawn(f)
	}
	b.view, b.params = f, paramsOf(&f.Self)
	b.feel(&f.Self)
	b.sense(f)
	wish := b.move(f)
	in := keysFor(wish, &b.body, f.Self.Aim)
	if b.stunt.kind == bracing {
		b.brace(f, &in)
		return in
	}
	b.chooseWeapon(f, &in)
	b.aim(f, &in)
	if b.stunt.kind == hopping { // a push that is off by this frame's turn would gain nothing
		turned := keysFor(wish, &b.body, physics.Aim{Yaw: f.Self.Aim.Yaw + physics.AngleOf(in.Yaw)})
		in.Forward, in.Right = turned.Forward, turned.Right
	}
	return in
}

func (b *Brain) feel(self *frame.Self) {
	const leap = 100 // u in one frame, beyond what the bot's speed explains
	if physics.Distance(physics.MulAdd(b.body.Pos, b.dt, b.body.Vel), self.Pos) > leap && b.legs.trip.Kind != nav.Teleport {
		b.legs, b.stunt = legs{}, stunt{}
	}
	b.body = bodyOf(b.view)
}

func bodyOf(f *frame.Frame) physics.State {
	self := &f.Self
	s := physics.State{Pos: self.Pos, Vel: self.Vel, Body: self.Body, WaterLevel: self.WaterLevel, WaterType: self.WaterType}
	if self.Free {
		s.Flags = physics.Free
	} else if self.OnGround {
		s.Flags = physics.OnGround
	}
	s.Body = nav.Levelled(&s, f.Map.PullAt(s.Pos))
	return s
}

// respawn clicks on and off, since a player who spawns with the button down can neither jump nor fire.
func respawn(f *frame.Frame) (in frame.Input) {
	if f.Time/(200*time.Millisecond)%2 == 0 {
		in.Held = frame.Attack
	}
	return in
}

// keysFor turns a wish into input. The larger axis alone sets a player's speed.
func keysFor(wish nav.Wish, body *physics.State, aim physics.Aim) (in frame.Input) {
	if nav.Flying(body) {
		return thrustKeys(nav.Thrust(body.Body, wish.Dir))
	}
	forward, right, _ := physics.Aim{Yaw: aim.Yaw}.Axes(body.Body)
	f, r := physics.Dot(wish.Dir, forward), physics.Dot(wish.Dir, right)
	if larger := max(math.Abs(f), math.Abs(r)); larger > 0 {
		scale := min(1, physics.Length(wish.Dir)) / larger
		in.Forward, in.Right = f*scale, r*scale
	}
	switch {
	case wish.Rise < 0:
		in.Held = frame.Duck
	case wish.Rise > 0 && body.WaterLevel >= 2:
		in.Held = frame.Jump
	case wish.Rise > 0:
		in.Tapped = frame.Jump
	}
	return in
}

// thrustKeys rounds the thrust up or down, which is all or nothing.
func thrustKeys(thrust physics.Vec) frame.Input {
	in := frame.Input{Forward: thrust[0], Right: thrust[1]}
	if thrust[2] > 0.5 {
		in.Held = frame.Jump
	} else if thrust[2] < -0.5 {
		in.Held = frame.Duck
	}
	return in
}

// due tells whether a deadline has come, and then sets it about a period ahead.
// The spread keeps the bots of a server from all working in one frame.
func (b *Brain) due(deadline *time.Duration, period time.Duration) bool {
	if b.now < *deadline {
		return false
	}
	*deadline = b.now + b.between(period*3/4, period*5/4)
	return true
}

func (b *Brain) between(least, most time.Duration) time.Duration {
	return least + time.Duration(b.random.Int64N(int64(most-least)+1))
}

func (b *Brain) chance(p float64) bool { return b.random.Float64() < p }

// scatter returns a vector whose parts each lie around 0, with this standard deviation.
func (b *Brain) scatter(deviation float64) (v physics.Vec) {
	for i := range v {
		v[i] = float64(b.random.IntN(1001)+b.random.IntN(1001)+b.random.IntN(1001)-1500) / 500
	}
	return physics.Scale(v, deviation)
}

func inSight(f *frame.Frame, p physics.Vec) bool {
	// Walls hide most things, and then no mover need be tried.
	if f.Map.Solid.Trace(f.Self.Eye, p, physics.Hull{}, physics.MaskShot).Hit() {
		return false
	}
	return len(f.Movers) == 0 || !f.Trace(f.Self.Eye, p, physics.Hull{}, physics.MaskShot).Hit()
}
