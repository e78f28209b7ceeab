package actors

import (
	"slices"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

const (
	corpseTime = 4 * time.Second // it sinks away in the last of them
	maxCorpses = 8
	markTime   = 10 * time.Second
	maxMarks   = 64
)

// corpse is a body whose player has respawned or left.
type corpse struct {
	frame.Player
	left time.Duration
}

// leaveCorpses keeps the bodies that lay dead in the frame before, and no longer do.
func (s *Stage) leaveCorpses(f *frame.Frame) {
	s.corpses = slices.DeleteFunc(s.corpses, func(c corpse) bool { return s.now-c.left >= corpseTime })
	for i := range s.motions {
		m, id := &s.motions[i], rules.PlayerID(i)
		var body frame.Player
		if who := find(f.Players, id); who != nil {
			body = *who
		} else if self := &f.Self; id == self.ID {
			body = frame.Player{ID: id, Pos: self.Pos, Body: self.Body, Aim: self.Aim, Free: self.Free, Team: self.Team, Dead: self.Dead}
		}
		if m.last.Dead && !body.Dead && !m.burst {
			s.corpses = push(s.corpses, corpse{m.last, s.now}, maxCorpses)
		}
		m.last = body
	}
}

// burst takes back the corpse that a body left by vanishing just before its event.
func (s *Stage) burst(id rules.PlayerID) {
	s.corpses = slices.DeleteFunc(s.corpses, func(c corpse) bool { return c.ID == id && s.now-c.left < time.Second/2 })
}

func (c *corpse) draw(p *pen, f *frame.Frame) {
	body := c.Player
	sunk := max(0, (f.Time - c.left - corpseTime + time.Second).Seconds())
	body.Pos = body.Pos.Sub(body.Body.Rotate(vec{0, 0, 16 * sunk}))
	body.Stalled = false
	p.player(&body, &motion{}, f)
}

// leaveMark scorches a wall. The mark shrinks until it hangs over no edge.
// A mover takes none, as it would leave the mark behind.
func (s *Stage) leaveMark(at, normal vec, radius float64, w rules.Weapon, f *frame.Frame) {
	if normal == (vec{}) || f.Map == nil {
		return
	}
	wall := basisAlong(at, normal)
	backed := func(y, z float64) bool {
		return f.Map.Solid.Trace(wall.at(1, y, z), wall.at(-3, y, z), physics.Hull{}, physics.Solid).Hit()
	}
	for ; radius >= 1.5; radius /= 2 {
		if r := 0.7 * radius; backed(r, 0) && backed(-r, 0) && backed(0, r) && backed(0, -r) {
			s.marks = push(s.marks, effect{
				kind: markEffect, start: s.now, life: markTime, pos: at, normal: normal, size: radius, color: flashColor(w),
			}, maxMarks)
			return
		}
	}
}

// mark draws soot around a spot that cools.
func (e *effect) mark(p *pen, age float64) {
	if e.size < 0.7*p.pixelAt(e.pos) || !p.sink.InView(e.pos, 1.5*e.size) {
		return
	}
	wall := basisAlong(e.pos, e.normal)
	u, v := wall.y.Mul(e.size), wall.z.Mul(e.size)
	p.patch(scene.Disc, e.pos, u, v, veil(carbon().color.Mul(0.15), 0.9*min(1, 5*(1-age))))
	if heat := 1 - 10*age; heat > 0 {
		p.patch(scene.Disc, e.pos, u.Mul(0.5), v.Mul(0.5), glow(e.color, 1.3*heat))
	}
}

// gibs draws pieces of a robot that fly, land on the floor at e.end and shrink away. With no gravity they drift.
func (e *effect) gibs(p *pen, age float64) {
	const count, gravity = 9, 800
	if !p.sink.InView(e.pos, 200) {
		return
	}
	p.lightBy(whiten(e.color, 0.8))
	for i := range count {
		way := e.scatter(i)
		t := age * e.life.Seconds()
		at := e.pos.Add(way.Mul(60 * t))
		if strength := e.pull.Len(); strength > 0 {
			ground, rise := basisOn(e.pos, e.pull.Mul(1/strength)), 230+110*way[2]
			t = min(t, fallTime(rise, e.pos.Sub(e.end).Len()-2, gravity*strength))
			at = ground.at(150*way[0]*t, 150*way[1]*t, rise*t-gravity*strength*t*t/2)
		}
		if at.Sub(p.camera.origin).Len() < 16 {
			continue
		}
		size := (2 + float64(i%3)) * min(1, 5*(1-age))
		b := basisAlong(at, physics.Normalize(way)).pitched(11 * t)
		p.beam(&b, -1.4*size, 1.4*size, 0, section{size, 0.7 * size, 0, 0.6},
			[...]paint{steel(), {color: e.color}, carbon(), {color: e.color}}[i%4])
	}
}
