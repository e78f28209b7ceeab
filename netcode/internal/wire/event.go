package wire

import (
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// ReliableEvent is news that must arrive, but may not wait for news before it. It is
// repeated in datagrams until acknowledged. Kind says which field holds it.
type ReliableEvent struct {
	Kind EventKind
	Time rules.Millis // the view time at which it happens
	// Echo marks an event of the receiver's own, which comes with its command. It needs FeatureEchoes.
	Echo bool

	Event   rules.Event
	Flight  game.Flight
	Score   frame.Score // without the name
	Verdict Verdict
}

// EventShift is how many commands a player's own event may move in a correction and still be the same one.
const EventShift = 25

// EventID numbers the notices to one client on one map, from 1, and wraps.
type EventID uint16

// After tells whether n is later than other.
func (n EventID) After(other EventID) bool { return int16(n-other) > 0 }

// EventKind says what a notice holds.
type EventKind uint8

// The kinds of notice.
const (
	KindGame EventKind = iota
	KindFlight
	KindScore
	KindVerdict
	eventKinds
)

// Verdict is what the server made of a hitscan shot.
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

// Dump is the server's half of cg_debugDelag: where it had the target.
type Dump struct {
	Target               rules.PlayerID
	Rewound              bool
	At, FromTime, ToTime rules.Millis
	Frac                 float64
	Pos, From, To        physics.Vec
	LevelTime, RealTime  rules.Millis
}

// eventChain codes notices, each leaving out what it shares with the one before it.
type eventChain struct {
	id     EventID
	time   rules.Millis
	player rules.PlayerID
	pos    physics.Vec
	begun  bool
}

func (ch *eventChain) next(c *coder, id *EventID, n *ReliableEvent, guess Guess) {
	if ch.begun {
		gap := *id - ch.id - 1
		natural(c, &gap, 0)
		set(c, id, ch.id+1+gap)
		delta(c, &n.Time, ch.time, 0)
	} else {
		fixed(c, id, 16)
		near(c, &n.Time, guess.Time, 18)
	}
	ch.id, ch.time, ch.begun = *id, n.Time, true
	enum(c, &n.Kind, eventKinds)
	switch n.Kind {
	case KindGame:
		ch.event(c, &n.Event)
	case KindFlight:
		set(c, &n.Flight.Time, n.Time)
		c.flight(&n.Flight)
	case KindScore:
		c.score(&n.Score)
	case KindVerdict:
		c.verdict(&n.Verdict, guess)
	}
}

// echo codes an event with its command.
func (ch *eventChain) echo(c *coder, id *EventID, n *ReliableEvent, guess Guess) {
	ch.next(c, id, n, guess)
	c.require(n.Kind == KindGame)
	near(c, &n.Event.Command, guess.Command, 16)
	set(c, &n.Echo, true)
}

func (ch *eventChain) event(c *coder, e *rules.Event) {
	enum(c, &e.Kind, rules.EventKinds)
	if c.when(e.Player != ch.player || e.Pos != ch.pos) {
		c.anybody(&e.Player)
		c.place(&e.Pos)
		ch.player, ch.pos = e.Player, e.Pos
	}
	set(c, &e.Player, ch.player)
	set(c, &e.Pos, ch.pos)
	c.anybody(&e.Other)
	enum(c, &e.Weapon, rules.WeaponCount)
	switch e.Kind {
	case rules.EventFire:
	case rules.EventPickup:
		enum(c, &e.Item, maps.ItemKinds)
	case rules.EventTeleport:
		c.place(&e.End)
	case rules.EventTrail:
		c.place(&e.End)
		c.normal(&e.Normal)
	case rules.EventExplosion:
		fixed(c, &e.Shot, 16)
		c.normal(&e.Normal)
	default:
		natural(c, &e.Amount, 3)
		enum(c, &e.Cause, rules.Causes)
	}
}

func (c *coder) flight(f *game.Flight) {
	c.player(&f.Owner)
	if !c.flag(&f.Live) {
		fixed(c, &f.Shot, 16)
		return
	}
	c.missile(&f.Missile)
	c.coarseVec(&f.Pos, game.PosGrid, 18)
	c.coarseVec(&f.Vel, speedGrid, speedBits)
}

func (c *coder) score(s *frame.Score) {
	c.player(&s.ID)
	delta(c, &s.Frags, 0, 4)
	natural(c, &s.Deaths, 3)
	natural(c, &s.Ping, 6)
	natural(c, &s.LossPercent, 0)
	natural(c, &s.Accuracy, 5)
	natural(c, &s.Queue, 0)
	enum(c, &s.Team, rules.Teams)
}

func (c *coder) verdict(v *Verdict, guess Guess) {
	near(c, &v.Command, guess.Command, 16)
	enum(c, &v.Weapon, rules.WeaponCount)
	if c.flag(&v.Void) {
		return
	}
	natural(c, &v.Seed, 0)
	for i := range v.Weapon.Spec().Rays {
		c.anybody(&v.Hits[i])
	}
	c.flag(&v.AsNamed)
	if c.flag(&v.Impacted) {
		c.impact(&v.Impact)
	}
	if d := &v.Dump; c.flag(&v.Dumped) {
		c.player(&d.Target)
		c.flag(&d.Rewound)
		for _, t := range [...]*rules.Millis{&d.At, &d.FromTime, &d.ToTime, &d.LevelTime, &d.RealTime} {
			delta(c, t, 0, 20)
		}
		c.real(&d.Frac, 0)
		c.exactVec(&d.Pos)
		c.exactVec(&d.From)
		c.exactVec(&d.To)
	}
}
