package wire

import (
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/bitpack"
	"hindsight/netcode/internal/delta"
	"hindsight/physics"
)

// ReliableEvent is resent in datagrams until it is acknowledged. Events are unordered, so a lost
// one delays no other. Kind says which field holds it.
type ReliableEvent struct {
	Kind EventKind
	Time rules.Millis // the view time at which it happens
	// Echo marks an event that the receiver's own command caused; it comes with that command's ID. It needs FeatureEchoes.
	Echo bool

	shared *sharedEvent

	Event   rules.Event
	Flight  game.Flight
	Score   frame.Score // without the name
	Verdict Verdict

	HitReport HitReport
}

// EventShift is how many commands a player's own event may move in a correction and still be the same one.
const EventShift = 25

// EventID numbers the reliable events to one client on one map, from 1, and wraps.
type EventID uint16

// After tells whether n is later than other.
func (n EventID) After(other EventID) bool { return int16(n-other) > 0 }

// EventKind says what a reliable event holds.
type EventKind uint8

// The kinds of reliable event.
const (
	KindGame EventKind = iota
	KindFlight
	KindScore
	KindVerdict
	eventKinds
	// KindHitReport is no value on the wire, where it has a part of its own, and is not recorded.
	KindHitReport
)

// Verdict is the server's authoritative result for a hitscan shot.
type Verdict struct {
	Command rules.CommandID
	Weapon  rules.Weapon
	// Void tells that the shooter had died, so that it was not cast.
	Void bool
	Hits game.Verdict
	// Seed is the low bits of the spread's seed, for cg_debugAttack.
	Seed uint16

	// AsNamed tells that it was tested in the very view that it named.
	AsNamed bool

	Impact   Impact
	Impacted bool
	Dump     Dump
	Dumped   bool
}

// VerdictOf returns the verdict on the shot that a command fired. That of a projectile is Void, since no ray was cast.
func VerdictOf(c *game.Command, out *game.Outcome) Verdict {
	v := Verdict{Command: c.ID, Weapon: out.Shot.Weapon, Void: out.Judged == nil || !out.Shot.Weapon.Hitscan()}
	if !v.Void {
		v.Hits, v.AsNamed = out.Hits, out.Judged.View == c.ShotView() && !out.Judged.Mixed
	}
	return v
}

// Dump is the server's half of cg_debugDelag: where it had the target.
type Dump struct {
	Target               rules.PlayerID
	Rewound              bool
	At, FromTime, ToTime rules.Millis
	Frac                 float64
	Pos, From, To        physics.Vec
	LevelTime, RealTime  rules.Millis
}

// eventChain codes reliable events, each leaving out what it shares with the one before it.
type eventChain struct {
	id   EventID
	time rules.Millis
	spot
	begun bool
	// near, if set, is the datagram's snapshot, from which times and places are counted.
	near *game.Snapshot
}

// follow notes that a snapshot comes before the events. One with trends shows that the client has FeatureTrends.
func (ch *eventChain) follow(s *game.Snapshot, from delta.Basis) {
	if from.Earlier != nil {
		ch.near = s
	}
}

// place codes a point that is usually close to a player.
func (ch *eventChain) place(c *bitpack.Coder, v *physics.Vec, by rules.PlayerID) {
	if ch.near == nil || by < 0 || int(by) >= len(ch.near.Bodies) {
		codePlace(c, v)
		return
	}
	codePlaceNear(c, v, ch.near.Bodies[by].Pos)
}

// spot is whose a game event is, and where.
type spot struct {
	player rules.PlayerID
	pos    physics.Vec
}

// head codes an event's ID and time.
func (ch *eventChain) head(c *bitpack.Coder, id *EventID, n *ReliableEvent, guess Guess) {
	if ch.begun {
		gap := *id - ch.id - 1
		bitpack.Natural(c, &gap, 0)
		bitpack.Set(c, id, ch.id+1+gap)
		bitpack.Delta(c, &n.Time, ch.time, 0)
	} else {
		bitpack.Fixed(c, id, 16)
		if ch.near != nil {
			bitpack.Delta(c, &n.Time, ch.near.Time, 0)
		} else {
			bitpack.Near(c, &n.Time, guess.Time, 18)
		}
	}
	ch.id, ch.time, ch.begun = *id, n.Time, true
}

func (ch *eventChain) hitReport(c *bitpack.Coder, id *EventID, n *ReliableEvent, guess Guess) {
	ch.head(c, id, n, guess)
	bitpack.Set(c, &n.Kind, KindHitReport)
	codeHitReport(c, &n.HitReport, guess)
}

func (ch *eventChain) next(c *bitpack.Coder, id *EventID, n *ReliableEvent, guess Guess) {
	ch.head(c, id, n, guess)
	if n.shared != nil {
		n.shared.splice(c, ch, n)
	} else {
		ch.body(c, n, guess)
	}
}

func (ch *eventChain) body(c *bitpack.Coder, n *ReliableEvent, guess Guess) {
	bitpack.Enum(c, &n.Kind, eventKinds)
	switch n.Kind {
	case KindGame:
		ch.event(c, &n.Event)
	case KindFlight:
		bitpack.Set(c, &n.Flight.Time, n.Time)
		codeFlight(c, &n.Flight)
	case KindScore:
		codeScore(c, &n.Score)
	case KindVerdict:
		codeVerdict(c, &n.Verdict, guess)
	}
}

// echo codes an event with its command.
func (ch *eventChain) echo(c *bitpack.Coder, id *EventID, n *ReliableEvent, guess Guess) {
	ch.next(c, id, n, guess)
	c.Require(n.Kind == KindGame)
	bitpack.Near(c, &n.Event.Command, guess.Command, 16)
	bitpack.Set(c, &n.Echo, true)
}

func (ch *eventChain) event(c *bitpack.Coder, e *rules.Event) {
	bitpack.Enum(c, &e.Kind, rules.EventKinds)
	if c.When(e.Player != ch.player || e.Pos != ch.pos) {
		codeAnybody(c, &e.Player)
		ch.place(c, &e.Pos, e.Player)
		ch.player, ch.pos = e.Player, e.Pos
	}
	bitpack.Set(c, &e.Player, ch.player)
	bitpack.Set(c, &e.Pos, ch.pos)
	codeAnybody(c, &e.Other)
	bitpack.Enum(c, &e.Weapon, rules.WeaponCount)
	switch e.Kind {
	case rules.EventFire:
	case rules.EventFlagTaken, rules.EventFlagDropped, rules.EventFlagReturned, rules.EventCapture:
		bitpack.Fixed(c, &e.Amount, 2)
		c.Require(e.Amount == int(rules.Red) || e.Amount == int(rules.Blue))
	case rules.EventPickup:
		bitpack.Enum(c, &e.Item, maps.ItemKinds)
	case rules.EventTeleport:
		codePlace(c, &e.End)
	case rules.EventTrail:
		ch.place(c, &e.End, e.Other)
		codeNormal(c, &e.Normal)
	case rules.EventExplosion:
		bitpack.Fixed(c, &e.Shot, 16)
		codeNormal(c, &e.Normal)
	default:
		bitpack.Natural(c, &e.Amount, 3)
		bitpack.Enum(c, &e.Cause, rules.Causes)
	}
}

func codeFlight(c *bitpack.Coder, f *game.Flight) {
	codePlayer(c, &f.Owner)
	if !c.Flag(&f.Live) {
		bitpack.Fixed(c, &f.Shot, 16)
		return
	}
	codeMissile(c, &f.Missile)
	codeCoarseVec(c, &f.Pos, game.PosGrid, 18)
	codeCoarseVec(c, &f.Vel, speedGrid, speedBits)
}

func codeScore(c *bitpack.Coder, s *frame.Score) {
	codePlayer(c, &s.ID)
	bitpack.Delta(c, &s.Frags, 0, 4)
	bitpack.Natural(c, &s.Deaths, 3)
	bitpack.Natural(c, &s.Ping, 6)
	bitpack.Natural(c, &s.LossPercent, 0)
	bitpack.Natural(c, &s.Accuracy, 5)
	bitpack.Natural(c, &s.Queue, 0)
	bitpack.Enum(c, &s.Team, rules.Teams)
}

func codeVerdict(c *bitpack.Coder, v *Verdict, guess Guess) {
	bitpack.Near(c, &v.Command, guess.Command, 16)
	bitpack.Enum(c, &v.Weapon, rules.WeaponCount)
	if c.Flag(&v.Void) {
		return
	}
	bitpack.Natural(c, &v.Seed, 0)
	for i := range v.Weapon.Spec().Rays {
		codeAnybody(c, &v.Hits[i])
	}
	c.Flag(&v.AsNamed)
	if c.Flag(&v.Impacted) {
		codeImpact(c, &v.Impact)
	}
	if d := &v.Dump; c.Flag(&v.Dumped) {
		codePlayer(c, &d.Target)
		c.Flag(&d.Rewound)
		for _, t := range [...]*rules.Millis{&d.At, &d.FromTime, &d.ToTime, &d.LevelTime, &d.RealTime} {
			bitpack.Delta(c, t, 0, 20)
		}
		c.Real(&d.Frac, 0)
		codeExactVec(c, &d.Pos)
		codeExactVec(c, &d.From)
		codeExactVec(c, &d.To)
	}
}
