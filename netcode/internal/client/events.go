package client

import (
	"slices"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// notices holds what has yet to be seen and heard.
type notices struct {
	unbroken wire.EventID // all up to this one have come
	beyond   [limits.PendingEvents]bool
	waiting  []wire.ReliableEvent // the server's events, for the view to reach them
	own      []rules.Event        // predicted events
}

// fresh tells whether a notice comes for the first time.
func (n *notices) fresh(id wire.EventID) bool {
	const size = limits.PendingEvents
	if !id.After(n.unbroken) || id-n.unbroken > size || n.beyond[id%size] {
		return false
	}
	n.beyond[id%size] = true
	for n.beyond[(n.unbroken+1)%size] {
		n.unbroken++
		n.beyond[n.unbroken%size] = false
	}
	return true
}

func (p *play) heedNotice(n *wire.NumberedEvent) {
	p.probe.Noticed(&n.ReliableEvent)
	if n.Echo {
		p.heedEcho(n.Event)
		return
	}
	p.recorder.Event(&n.ReliableEvent)
	switch n.Kind {
	case wire.KindGame:
		if len(p.notices.waiting) < limits.PendingEvents {
			p.notices.waiting = append(p.notices.waiting, n.ReliableEvent)
		}
	case wire.KindFlight:
		p.missiles.learn(n.Flight, p.now)
	case wire.KindScore:
		// Only a notice that was overtaken can be older, and it cannot be far behind.
		if s := &p.scores[n.Score.ID]; !s.known || s.notice-n.ID > limits.PendingEvents {
			*s = score{Score: n.Score, notice: n.ID, known: true}
		}
	case wire.KindVerdict:
		p.printDump(&n.Verdict)
		p.noteVerdict(&n.Verdict)
		if p.recorder != nil {
			p.tape.verdicts = append(p.tape.verdicts, n.Verdict)
		}
		if v := &n.Verdict; p.vars.DebugAttack && !v.Void {
			p.printf(config.Red, "server: %s at command %d: seed %04x; 1 fire and %d trail events not echoed", v.Weapon, v.Command, v.Seed, v.Weapon.Spec().Rays)
		}
	}
}

// eventSet is a set of kinds of event. Those that name a weapon count as one kind for each weapon.
type eventSet uint64

func kindOf(kind rules.EventKind, w rules.Weapon) eventSet {
	bit := int(kind)
	if i := slices.Index([]rules.EventKind{rules.EventFire, rules.EventSwitch, rules.EventEmpty}, kind); i >= 0 {
		bit = int(rules.EventKinds) + i*int(rules.WeaponCount) + int(w)
	}
	return 1 << bit
}

func kindsOf(events []rules.Event) (set eventSet) {
	for i := range events {
		set |= kindOf(events[i].Kind, events[i].Weapon)
	}
	return set
}

// announce queues the events of a step, of the given kinds. The server sends
// the player an echo of them only if the step turns out to be wrong.
func (p *play) announce(c *game.Command, out *game.Outcome, kinds eventSet) {
	for _, e := range out.Events {
		if kinds&kindOf(e.Kind, e.Weapon) == 0 {
			continue
		}
		p.notices.own = append(p.notices.own, e)
		if e.Kind == rules.EventFire {
			p.showShot(c, &out.Shot)
		}
	}
}

// showShot draws a shot at once, in the frame that it was aimed in.
func (p *play) showShot(c *game.Command, shot *game.Shot) {
	scene := &p.prediction.scene
	p.history.Pose(scene, c.ShotView())
	if !shot.Weapon.Hitscan() && !p.unpredicted() {
		p.missiles.launch(p.id, scene.Launch(shot), p.now)
	}
	var hits game.Verdict
	for i := range shot.Weapon.Spec().Rays {
		ray := scene.Cast(shot, i)
		hits[i] = ray.First()
		p.notices.own = append(p.notices.own, ray.Trail(shot))
	}
	if shot.Weapon.Hitscan() {
		p.noteCast(shot, scene, hits)
	}
	p.keepDump(shot, scene)
	if p.vars.DebugAttack && shot.Weapon.Hitscan() {
		p.printf(config.Yellow, "client: %s at command %d: seed %04x", shot.Weapon, shot.Command, uint16(shot.Seed))
	}
}

// playEvents hands the frame the events that are due.
func (p *play) playEvents(f *frame.Frame) {
	n := &p.notices
	n.own = slices.DeleteFunc(n.own, func(e rules.Event) bool {
		due := !p.unpredicted() || e.Command <= p.stream.executed
		if due {
			p.playEvent(f, e)
		}
		return due
	})
	n.waiting = slices.DeleteFunc(n.waiting, func(w wire.ReliableEvent) bool {
		due := w.Time <= f.ViewTime || p.urgent(w.Event.Kind)
		if due {
			p.playEvent(f, w.Event)
		}
		return due
	})
}

// urgent tells whether an event plays on arrival, rather than when the view reaches it.
func (p *play) urgent(kind rules.EventKind) bool {
	return kind == rules.EventPain || kind == rules.EventDeath || kind == rules.EventGib || kind == rules.EventExplosion && p.vars.EarlyTransition
}

func (p *play) playEvent(f *frame.Frame, e rules.Event) {
	if e.Kind != rules.EventExplosion || p.missiles.explode(&e, p.now) {
		f.Events = append(f.Events, e)
	}
}
