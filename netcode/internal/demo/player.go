package demo

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/names"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// Player plays a demo, for a spectator who flies freely or follows someone.
type Player struct {
	demo     *Demo
	reel     *reel // has the stretch around the present time
	status   frame.Playback
	clock    time.Duration // of the frames: it runs at the speed of play, and never backwards
	last     time.Duration
	playedTo rules.Millis // events up to here have been played

	followed rules.PlayerID
	follows  bool
	camera   game.Player
	controls game.Controls

	scene   game.Scene
	killcam *frame.Killcam
	frame   frame.Frame
}

// NewPlayer starts at the beginning, following the first player whose commands the recording has.
func NewPlayer(now time.Duration, d *Demo) *Player {
	p := &Player{demo: d, reel: d.opening, last: now, clock: now, camera: game.NewPlayer(), status: frame.Playback{Speed: 1}}
	p.catchUp(d.index.found())
	first := p.level()
	p.camera.Mode, p.camera.Pos, p.playedTo = physics.Noclip, first.world.Spawns[0].Pos, d.start
	if id := slices.IndexFunc(first.tracks[:], func(track []sample) bool { return len(track) > 0 }); id >= 0 {
		p.followed, p.follows = rules.PlayerID(id), true
	}
	return p
}

// Close closes the demo.
func (p *Player) Close() { p.demo.Close() }

func (p *Player) now() rules.Millis { return p.demo.start + timing.Millis(p.status.At) }

// catchUp takes over what the index has found out so far.
func (p *Player) catchUp(found findings) {
	p.status.Length, p.status.Shots = timing.Duration(max(0, found.end-p.demo.start)), found.shots
	p.status.Indexed = timing.Duration(max(0, found.reached-p.demo.start))
	p.status.At = min(p.status.At, p.status.Length)
	if found.fault != nil {
		p.status.Fault = found.fault.Error()
	}
}

// level returns the play around the present time. It may wait for the index.
func (p *Player) level() *level {
	var err error
	if p.reel, err = p.demo.wind(p.reel, p.now()); err != nil {
		p.status.Paused, p.status.Fault = true, cmp.Or(p.status.Fault, err.Error())
	}
	return p.reel.levelAt(p.now())
}

func (p *Player) pass(d time.Duration) {
	p.clock += d
	p.moveTo(p.status.At + d)
	p.status.Paused = p.status.Paused || p.status.At == p.status.Length
}

// moveTo keeps within the recording. If the end is not known to lie further on, it waits until the length has been measured.
func (p *Player) moveTo(at time.Duration) {
	p.status.At = max(0, at)
	p.catchUp(p.demo.index.await(func(f findings) bool { return f.measured || timing.Duration(f.end-p.demo.start) > at }))
}

// Frame takes the input since the last frame, and returns what to draw now.
// After a seek to a time that the index has yet to reach, the picture stands still until it has.
func (p *Player) Frame(now time.Duration, in frame.Input) *frame.Frame {
	dt := min(now-p.last, time.Second)
	p.last = now
	p.catchUp(p.demo.index.found())
	p.status.Seeking = p.frame.Map != nil && !p.demo.isNear(p.reel, p.now())
	if p.status.Seeking {
		p.frame.Events, p.frame.Moment = p.frame.Events[:0], nil
		return &p.frame
	}
	if !p.status.Paused {
		p.killcam = nil
		p.pass(time.Duration(float64(dt) * p.status.Speed))
	}
	l, at, f := p.level(), p.now(), &p.frame
	p.steer(in, l, dt)
	*f = frame.Frame{
		Time: p.clock, ViewTime: at, Playback: &p.status, Moment: p.killcam, CanExplain: p.lastShot() != nil,
		Players: f.Players[:0], Items: f.Items[:0], Movers: f.Movers[:0],
		Projectiles: f.Projectiles[:0], Events: f.Events[:0], Scores: f.Scores[:0],
	}
	l.poseAt(&p.scene, at)
	own := p.look(f, l)
	for i := range f.Players {
		f.Players[i].Colour = latest(l.names[f.Players[i].ID], at).Colour
	}
	p.addEvents(f, l, own)
	p.addProjectiles(f, l)
	l.addScores(f, at)
	p.playedTo = at
	return f
}

func (p *Player) steer(in frame.Input, l *level, dt time.Duration) {
	switch self := &p.frame.Self; {
	case p.follows && in.Tapped&frame.Jump != 0:
		p.follows, p.camera.Pos = false, self.Pos
	case p.follows && in.Tapped&frame.Attack != 0:
		_ = p.Follow("") // with nobody to follow, a click does nothing
	case in.Tapped&frame.Attack != 0 && p.frame.Map != nil && self.Pointed != rules.Nobody:
		p.followed, p.follows = self.Pointed, true
	case !p.follows:
		p.controls.Take(in)
		c := p.controls.Command(&p.camera)
		move := physics.Input{Forward: c.Forward, Right: c.Right, Up: c.Up, Aim: c.Aim, Msec: max(1, int(timing.Millis(dt)))}
		physics.Move(&p.camera.State, move, &p.camera.Tuning.Move, l.world.Solid)
	}
}

// Follow follows a player, by name or number, or the next one if the text is empty.
func (p *Player) Follow(text string) error {
	var roster names.Roster
	l := p.level()
	for id := range roster {
		roster[id] = latest(l.names[id], p.now()).Name
	}
	if text != "" {
		id, err := roster.Find(text)
		if err == nil {
			p.followed, p.follows = id, true
		}
		return err
	}
	for i := range rules.PlayerID(rules.MaxPlayers) {
		if id := (p.followed + 1 + i) % rules.MaxPlayers; roster[id] != "" {
			p.followed, p.follows = id, true
			return nil
		}
	}
	return errors.New("nobody is playing")
}

// look fills in the camera and the world. It returns the followed player's samples, if they are what is shown.
func (p *Player) look(f *frame.Frame, l *level) []sample {
	at, pose := f.ViewTime, p.scene.Find(p.followed)
	f.Match = l.snapshots[max(1, upTo(len(l.snapshots), at, func(i int) rules.Millis { return l.snapshots[i].Time }))-1].Status
	if !p.follows || pose == nil {
		p.status.Estimated = false
		p.scene.Show(f, rules.Nobody, nil)
		f.Self = p.camera.Self(rules.Nobody, p.controls.Aim(), game.Vitals{Team: rules.Spectators})
		f.Camera = frame.Camera{Eye: f.Self.Eye, Orient: f.Self.Aim.Orient(f.Self.Body)}
		f.Self.Spectating, f.Self.Pointed = true, f.PointedAt()
		return nil
	}
	seen := game.Player{
		State: physics.State{Pos: pose.Pos, Vel: pose.Vel, Body: pose.Body},
		Gun:   game.Gun{Weapon: pose.Weapon, Next: pose.Weapon},
	}
	body, track := pose.Player, l.tracks[p.followed]
	if body.Ducked {
		seen.Flags = physics.Ducked
	}
	if n := upTo(len(track), at, func(i int) rules.Millis { return track[i].view.At }); n > 0 && n < len(track) {
		// The followed player's commands give the position that was predicted, and the snapshots from which the others were drawn.
		a, b := &track[n-1], &track[n]
		seen.State, seen.Gun, body.Aim = a.state(), a.gun, a.aim
		if a.teleports == b.teleports {
			frac := float64(at-a.view.At) / float64(b.view.At-a.view.At)
			seen.Pos, seen.Body, body.Aim = physics.Lerp(a.pos, b.pos, frac), physics.Nlerp(a.body, b.body, frac), game.BlendAim(a.aim, b.aim, frac)
		}
		l.poseView(&p.scene, game.View{From: a.view.From, To: a.view.To, At: at})
	} else {
		track = nil
	}
	p.scene.Show(f, p.followed, nil)
	held := latest(l.vitals[p.followed], at)
	p.status.Estimated = held.source == estimated
	f.Self = seen.Self(p.followed, seen.View(body.Aim), game.Vitals{Health: held.health, Armour: held.armour, Team: body.Team})
	f.Self.Dead, f.Self.Spectating, f.Self.Following = body.Dead, true, true
	f.Camera = frame.Camera{Eye: f.Self.Eye, Orient: seen.View(body.Aim).Orient(seen.Body)}
	return track
}

func (p *Player) addEvents(f *frame.Frame, l *level, own []sample) {
	eventTime := func(i int) rules.Millis { return l.events[i].at }
	played, due := upTo(len(l.events), p.playedTo, eventTime), upTo(len(l.events), f.ViewTime, eventTime)
	for _, e := range l.events[min(played, due):due] {
		if own == nil || e.value.Player != p.followed || !predicted(e.value.Kind) {
			f.Events = append(f.Events, e.value)
		}
	}
	next := upTo(len(own), p.playedTo, func(i int) rules.Millis { return own[i].view.At })
	for i := next; i < len(own) && own[i].view.At <= f.ViewTime; i++ {
		f.Events = append(f.Events, own[i].events...)
	}
}

// predicted tells whether a client predicts this kind of event for its own player.
func predicted(kind rules.EventKind) bool {
	fromServer := []rules.EventKind{rules.EventPain, rules.EventDeath, rules.EventGib, rules.EventExplosion, rules.EventBounce}
	return !slices.Contains(fromServer, kind) && !kind.OfFlag()
}

func (p *Player) addProjectiles(f *frame.Frame, l *level) {
	at, met := f.ViewTime, map[rules.MissileID]bool{}
	for i := upTo(len(l.flights), at, func(i int) rules.Millis { return l.flights[i].Time }) - 1; i >= 0; i-- {
		flight := l.flights[i]
		if at-flight.Time > rules.Rocket.Spec().Life {
			return
		}
		if id := missileOf(flight); !met[id] {
			met[id] = true
			if flight.Live && p.fly(&flight, at) {
				f.Projectiles = append(f.Projectiles, flight.Shown(flight.Owner))
			}
		}
	}
}

// fly brings a projectile to a time, and tells whether it still flies then. A grenade's arc is flown in the match's own strides.
func (p *Player) fly(f *game.Flight, at rules.Millis) bool {
	for f.Live && f.Time < at {
		stride := at - f.Time
		if f.Weapon == rules.Grenade {
			stride = min(stride, f.Stride())
		}
		f.Time += stride
		p.scene.Fly(&f.Missile, stride, f.Owner, false)
	}
	return f.Live
}

func (l *level) addScores(f *frame.Frame, at rules.Millis) {
	for id := range l.names {
		if who := latest(l.names[id], at); who.Name != "" {
			row := latest(l.scores[id], at)
			row.ID, row.Name, row.Colour = who.Player, who.Name, who.Colour
			f.Scores = append(f.Scores, row)
		}
	}
	slices.SortStableFunc(f.Scores, func(a, b frame.Score) int { return cmp.Compare(b.Frags, a.Frags) })
}
