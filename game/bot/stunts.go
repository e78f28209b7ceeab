package bot

import (
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// stunt is a strafe jump or a rocket jump that is under way. Only the best bots do them.
type stunt struct {
	kind  stuntKind
	hop   nav.Hop
	item  physics.Vec // of a rocket jump
	left  bool        // the ground
	until time.Duration
	tryAt time.Duration // the earliest for the next rehearsal
}

type stuntKind uint8

const (
	noStunt stuntKind = iota
	hopping
	bracing // coming to rest, and aiming at the floor
	soaring
)

// perform returns the wish of the present stunt, if there is one.
func (b *Brain) perform(f *frame.Frame) (nav.Wish, bool) {
	st, s := &b.stunt, &b.body
	landed := st.left && !nav.Airborne(s)
	if st.kind != noStunt && (landed || b.now > st.until || st.kind == bracing && b.fighting()) {
		chained := st.kind == hopping
		*st, b.legs.stage = stunt{}, lost
		if chained && landed && b.errand.goal != nil {
			b.startHop(f, b.graph.Locate(s.Pos))
		}
	} else if l := &b.legs; st.kind == noStunt && l.stage == travelling && l.trip.Kind == nav.Walk && b.now >= b.footwork.until &&
		b.due(&st.tryAt, 150*time.Millisecond) && b.errand.goal != nil {
		b.startHop(f, l.trip.To)
	}
	st.left = st.left || st.kind != noStunt && nav.Airborne(s)
	switch st.kind {
	case hopping:
		b.legs.gaze = physics.MulAdd(s.Pos, 2, st.hop.Mark.Sub(s.Pos))
		return st.hop.Steer(s, &b.params, b.dt), true
	case soaring:
		b.legs.gaze = st.item
		return nav.Wish{Dir: b.graph.Glide(s, nav.Over(st.item, s.Up()), &b.params)}, true
	}
	return nav.Wish{}, st.kind == bracing
}

// startHop strafe-jumps on from a node, if the way is fit for it. In a fight only an urgent errand is worth so plain a path.
func (b *Brain) startHop(f *frame.Frame, at nav.NodeID) {
	s := &b.body
	if at == nav.None || s.Flags&physics.OnGround == 0 || s.WaterLevel > 0 || f.Self.Riding != 0 || b.legs.detour != nil ||
		b.fighting() && !b.errand.urgent || physics.Length(s.Vel) < 0.9*b.params.RunSpeed {
		return
	}
	if b.plan(f, at); b.errand.goal == nil || b.stunt.kind != noStunt {
		return
	}
	if hop, ok := b.graph.PlanHop(s, &b.params, at, b.errand.goal); ok {
		b.stunt = stunt{kind: hopping, hop: hop, until: b.now + 1300*time.Millisecond}
	}
}

const (
	// rocketJumpTime is about how long one takes, with the bracing, in seconds.
	rocketJumpTime = 2.6
	// rocketJumpCost is its damage, which an item must be worth twice over, nearly.
	rocketJumpCost = 50
)

// mayRocketJump tells whether an item is worth a rocket jump, and one from here would get it.
func (b *Brain) mayRocketJump(f *frame.Frame, goal int) bool {
	const lowest, highest, furthest = 60, 300, 420 // u
	self, s := &f.Self, &b.body
	if !b.skill.stunts || goal >= len(f.Map.Items) || !self.Owned.Has(rules.Rocket) || self.Ammo[rules.Rocket] == 0 || self.Quad > 0 ||
		self.Health < 70 || self.Health+self.Armour < 100 || b.aware() || s.Flags&physics.OnGround == 0 || s.WaterLevel > 0 || self.Riding != 0 {
		return false
	}
	item := &f.Map.Items[goal]
	way := item.Pos.Sub(s.Pos)
	height := physics.Dot(way, s.Up())
	if height < lowest || height > highest || physics.Length(nav.Level(s, way)) > furthest ||
		need(self, item.Kind) < 1.5*rocketJumpCost || b.items[goal].back > b.now {
		return false
	}
	const coasting = 0.13 // s of its speed that the bot takes to stop
	rest := *s
	rest.Pos = f.Trace(s.Pos, physics.MulAdd(s.Pos, coasting, s.Vel), s.Hull(), physics.MaskPlayer).End
	return b.footing(physics.Vec{}, 0) <= nav.Wall && b.graph.RocketJump(&rest, &b.params, item.Pos)
}

// brace aims at the floor, and then jumps and fires together.
func (b *Brain) brace(f *frame.Frame, in *frame.Input) {
	const steep, still = -86, 10 // degrees; u/s
	st := &b.stunt
	in.Select, in.Selects = rules.Rocket, f.Self.Next != rules.Rocket
	b.turn(f, physics.MulAdd(physics.Normalize(nav.Level(&b.body, st.item.Sub(b.body.Pos))), -100, b.body.Up()), in)
	if f.Self.Weapon != rules.Rocket || !f.Self.Ready || f.Self.Aim.Pitch.Degrees() > steep || physics.Length(b.body.Vel) > still {
		return
	}
	if !b.graph.RocketJump(&b.body, &b.params, st.item) {
		st.until = 0
		return
	}
	in.Tapped |= frame.Jump | frame.Attack
	st.kind, st.until = soaring, b.now+3*time.Second
}
