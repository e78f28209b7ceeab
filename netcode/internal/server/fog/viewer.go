package fog

import (
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Watcher is the player through whose eyes a client looks: its own, or the one that it follows.
type Watcher struct {
	// Seat is nil for a spectator who follows nobody, and who is shown nothing.
	Seat        *game.Seat
	Link        Link
	ThirdPerson bool
}

// Viewer is one client's fog, for one map.
type Viewer struct {
	fog *Fog

	// These are as of the last Look.
	looking   bool
	self      rules.PlayerID // the watcher, or Nobody
	ears      physics.Vec
	teleports uint8
	lag       lag
	sight     sight
	hidden    wire.PlayerSet
	// grenades is where the watcher's own fly next. One that passed through a withheld player could bounce back, and
	// explode a second time on its owner.
	grenades []box

	items    items
	flights  flights
	arrivals arrivals
	players  [rules.MaxPlayers]watched
	masks    [history.Slots]mask // by snapshot
}

// watched is what a viewer keeps of another player.
type watched struct {
	occluder   *box // that last hid the player
	shownUntil rules.Millis
}

const (
	// splashRange is the distance between two players, in u, within which a blast on one reaches the other.
	splashRange = 176
	// bumpRange covers a hull around its eye, in u.
	bumpRange = 24
)

// NewViewer starts a client's fog.
func (f *Fog) NewViewer() *Viewer { return &Viewer{fog: f, self: rules.Nobody} }

// Look decides what the snapshot of the present frame withholds from the client.
func (v *Viewer) Look(who Watcher) {
	f, self := v.fog, rules.Nobody
	if who.Seat != nil {
		self = who.Seat.ID
	}
	changed := self != v.self || !v.looking
	if changed {
		v.self, v.players = self, [rules.MaxPlayers]watched{}
	}
	v.looking, v.sight.walls, v.hidden = true, f.walls, 0
	if who.Seat == nil {
		v.sight.blind()
	} else {
		v.follow(&who, changed)
	}
	for i := range f.bodies {
		if b := &f.bodies[i]; who.Seat == nil || !v.shows(who.Seat, b) {
			v.hidden.Add(b.id)
		}
	}
	stock := v.items.look(f.snapshot, f.present.Map.Items, &v.sight)
	v.masks[f.snapshot.ID%history.Slots] = mask{id: f.snapshot.ID, hidden: v.hidden, self: self, stock: stock}
}

// follow brings the lag and the sight up to the frame.
func (v *Viewer) follow(who *Watcher, changed bool) {
	p, now := &who.Seat.Player, v.fog.snapshot.Time
	v.ears, v.lag = p.Pos, who.Link.lag(now-p.Anchor.At)
	r := reach{present: v.fog.present, player: p, warps: who.Seat.Warps, lag: v.lag, padTime: v.fog.linger.Seconds() * padShare}
	if who.ThirdPerson {
		r.chase = chaseReach
	}
	changed = changed || p.Teleports != v.teleports || slices.ContainsFunc(r.warps, func(w game.Warp) bool { return arrives(&w) })
	v.teleports, v.grenades = p.Teleports, v.grenades[:0]
	for i := range p.Missiles {
		if m := &p.Missiles[i]; m.Live && m.Weapon == rules.Grenade {
			v.grenades = append(v.grenades, boxOf(new(swept(new(at(m.Pos)), &m.Vel, v.lag.lead.Seconds(), 0))))
		}
	}
	v.sight.update(&r, now, changed)
}

// Lift takes the place of Look in a frame that withholds nothing.
func (v *Viewer) Lift() {
	v.looking, v.hidden = false, 0
	v.items.learn(v.fog.history.Newest())
}

// Lifted tells whether the present frame withholds nothing.
func (v *Viewer) Lifted() bool { return !v.looking }

// Watching returns the player through whose eyes the last Look was, or Nobody.
func (v *Viewer) Watching() rules.PlayerID { return v.self }

// Hides tells whether the present frame withholds a player.
func (v *Viewer) Hides(id rules.PlayerID) bool { return v.hidden.Has(id) }

func (v *Viewer) shows(self *game.Seat, b *body) bool {
	w, now := &v.players[b.id], v.fog.snapshot.Time
	if now < w.shownUntil || b.id == self.ID || self.Team.Allied(b.team) {
		return true
	}
	drawn := v.fog.drawnBox(b, v.lag.gap)
	if !v.sight.hides(drawn, &w.occluder) || !b.dead && v.feels(&self.Player, &b.pose.Pos, drawn) {
		w.shownUntil = now + v.fog.linger
	}
	return now < w.shownUntil
}

// feels tells whether the player's own steps may meet another player, by a bump or by a projectile that could hurt its owner.
func (v *Viewer) feels(self *game.Player, pos *physics.Vec, drawn *box) bool {
	if self.Mode != physics.Normal {
		return false
	}
	return closerThan(&self.Pos, pos, splashRange) || v.sight.touches(drawn, bumpRange) ||
		slices.ContainsFunc(v.grenades, func(path box) bool { return path.near(drawn, 0) })
}
