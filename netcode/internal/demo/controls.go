package demo

import (
	"slices"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
)

// Limits of the speed of play.
const (
	slowest = 1.0 / 16
	fastest = 16
)

// TogglePause stops or starts the play. At the end it starts again from the beginning.
func (p *Player) TogglePause() {
	p.status.Paused = !p.status.Paused
	if !p.status.Paused && p.status.At == p.status.Length {
		p.Seek(0)
	}
}

// Status returns how the recording is being played.
func (p *Player) Status() frame.Playback { return p.status }

// Seek goes to a time from the recording's start.
func (p *Player) Seek(to time.Duration) {
	p.moveTo(to)
	p.playedTo, p.killcam = p.now(), nil
}

// SetSpeed sets how fast time passes.
func (p *Player) SetSpeed(speed float64) { p.status.Speed = max(slowest, min(fastest, speed)) }

// Step pauses, and goes on to the next server frame.
func (p *Player) Step() {
	l, now := p.level(), p.now()
	if n := upTo(len(l.snapshots), now, func(i int) rules.Millis { return l.snapshots[i].Time }); n < len(l.snapshots) {
		p.pass(timing.Duration(l.snapshots[n].Time-p.demo.start) - p.status.At)
	}
	p.status.Paused, p.killcam = true, nil
}

// SeekShot pauses at the shot after the present time (way is 1) or before it (-1), through its shooter's eyes.
// Held fire makes many shots, so it skips those of the next half second.
func (p *Player) SeekShot(way int) {
	const skip = 500 * time.Millisecond
	from := p.status.At + time.Duration(way)*skip
	p.catchUp(p.demo.index.await(func(f findings) bool { return len(f.shots) > 0 && f.shots[len(f.shots)-1] >= from }))
	n, _ := slices.BinarySearch(p.status.Shots, from)
	if way < 0 {
		n--
	}
	if n < 0 || n >= len(p.status.Shots) {
		return
	}
	explaining := p.killcam != nil
	p.Seek(p.status.Shots[n])
	p.follows, p.status.Paused = false, true
	if s := p.lastShot(); s != nil {
		p.followed, p.follows = s.Shooter, true
	}
	if explaining {
		p.ToggleWhy()
	}
}

// lastShot returns the last shot so far: of the followed player, or of anyone.
func (p *Player) lastShot() *shot {
	shots := p.level().shots
	for i := upTo(len(shots), p.now(), func(i int) rules.Millis { return shots[i].view.At }) - 1; i >= 0; i-- {
		if !p.follows || shots[i].Shooter == p.followed {
			return &shots[i]
		}
	}
	return nil
}

// ToggleWhy pauses and shows the last shot from three sides, or stops showing it. It tells whether there is one.
func (p *Player) ToggleWhy() bool {
	s := p.lastShot()
	if p.killcam != nil || s == nil {
		p.killcam = nil
		return s != nil
	}
	// The shot may be from before the stretch that is held.
	around, at := p.reel, min(s.view.At, s.ran)
	if at < around.from {
		var err error
		if around, err = p.demo.wind(around, at); err != nil {
			return false
		}
	}
	around.readTo(s.ran + s.Weapon.Spec().Life) // for a projectile's burst
	p.killcam, p.status.Paused = around.levelAt(s.view.At).explain(s), true
	return true
}

// Killcams returns every shot of one player from three sides, in order. It holds the whole recording in memory.
func (d *Demo) Killcams(id rules.PlayerID) (all []*frame.Killcam) {
	whole := d.source.rewind()
	whole.readTo(endOfTime)
	for _, l := range whole.played() {
		for i := range l.shots {
			if l.shots[i].Shooter == id {
				all = append(all, l.explain(&l.shots[i]))
			}
		}
	}
	return all
}
