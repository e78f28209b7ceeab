package client

import (
	"slices"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// insight holds what shows the netcode at work: ghosts, impacts and running figures.
type insight struct {
	truths []wire.Truth
	newest game.Scene
	marks  []mark
	casts  []cast
	stats  frame.Stats
}

// mark is a ray and a box that cg_showImpacts leaves standing.
type mark struct {
	line    frame.Line
	outline frame.Outline
	until   time.Duration
}

// cast is whom a shot's rays met here, kept until the server's verdict comes.
type cast struct {
	command rules.CommandID
	at      time.Duration
	hits    game.Verdict
}

const (
	markTime = 4 * time.Second
	maxMarks = 32
)

func (p *play) leaveMark(source frame.Source, i wire.Impact) {
	m := mark{line: frame.Line{Source: source, From: i.From, To: i.To}, outline: frame.Outline{Player: rules.Nobody}, until: p.now + markTime}
	if target := p.scene.Find(i.Target); target != nil {
		m.outline = frame.Outline{Source: source, Player: i.Target, Pos: i.Pos, Hull: target.Hull}
	}
	p.insight.marks = append(p.insight.marks[max(0, len(p.insight.marks)-maxMarks):], m)
}

// noteCast remembers a hitscan shot as it was tested here.
func (p *play) noteCast(shot *game.Shot, scene *game.Scene, hits game.Verdict) {
	in := &p.insight
	in.casts = slices.DeleteFunc(in.casts, func(c cast) bool { return p.now-c.at > timing.Duration(history.Span) })
	if p.settings.Audit {
		in.casts = append(in.casts, cast{command: shot.Command, at: p.now, hits: hits})
	}
	if p.vars.ShowImpacts {
		p.leaveMark(frame.Drawn, explain.Impact(shot, scene))
	}
}

func (p *play) noteVerdict(v *wire.Verdict) {
	in := &p.insight
	if i := slices.IndexFunc(in.casts, func(c cast) bool { return c.command == v.Command }); i >= 0 && !v.Void {
		for ray := range v.Weapon.Spec().Rays {
			if in.stats.Judged++; in.casts[i].hits[ray] == v.Hits[ray] {
				in.stats.Agreed++
			}
		}
	}
	if v.Impacted {
		p.leaveMark(frame.Server, v.Impact)
	}
}

func (p *play) drawInsight(f *frame.Frame) {
	in := &p.insight
	in.stats.RoundTrip, in.stats.LossPercent = timing.Millis(p.conn.RoundTrip()), 100*p.conn.MeasuredLoss()
	in.stats.ViewDelay = max(0, timing.Millis(p.now-p.clock.lateness.MeanLateness())-f.ViewTime)
	in.stats.BytesDown, in.stats.BytesUp = p.Traffic()
	f.Link.Stats = in.stats
	in.marks = slices.DeleteFunc(in.marks, func(m mark) bool { return p.now > m.until })
	for _, m := range in.marks {
		if f.Lines = append(f.Lines, m.line); m.outline.Player != rules.Nobody {
			f.Outlines = append(f.Outlines, m.outline)
		}
	}
	if p.vars.DrawGhosts {
		p.drawGhosts(f)
	}
	if f.CanExplain = p.moment != nil; p.explaining {
		f.Moment = p.moment
	}
}

func (p *play) drawGhosts(f *frame.Frame) {
	in, newest := &p.insight, p.history.Newest()
	in.newest.Map = p.scene.Map
	in.newest.Set(newest, newest, newest.Time)
	for _, body := range f.Players {
		if body.Dead || body.ID == p.id {
			continue
		}
		f.Outlines = append(f.Outlines, frame.Outline{Player: body.ID, Pos: body.Pos, Hull: body.Hull})
		if pose := in.newest.Find(body.ID); pose != nil {
			f.Outlines = append(f.Outlines, frame.Outline{Source: frame.Newest, Player: body.ID, Pos: pose.Pos, Hull: pose.Hull})
		}
		if i := slices.IndexFunc(in.truths, func(t wire.Truth) bool { return t.Player == body.ID }); i >= 0 {
			f.Outlines = append(f.Outlines, frame.Outline{Source: frame.Server, Player: body.ID, Pos: in.truths[i].Pos, Hull: body.Hull})
		}
	}
	me := p.ownBody()
	f.Outlines = append(f.Outlines, frame.Outline{Player: p.id, Pos: me.Pos, Hull: me.Hull})
	if confirmed := p.prediction.step(p.stream.executed); confirmed != nil {
		f.Outlines = append(f.Outlines, frame.Outline{Source: frame.Confirmed, Player: p.id, Pos: confirmed.player.Pos, Hull: confirmed.player.Hull()})
	}
}

// takeMoment keeps the shot that has just killed him, and tells whether it was sound.
func (p *play) takeMoment(m *wire.Killcam) bool {
	if !explain.Valid(m, p.scene.Map) {
		return false
	}
	p.moment = explain.Panes(m, p.scene.Map, func(id rules.PlayerID) string { return p.roster[id].Name })
	return true
}

// ToggleWhy shows the shot that last killed him from three sides, or stops showing it. It tells whether there is one.
func (c *Client) ToggleWhy() bool {
	p := c.play
	if p == nil || p.moment == nil {
		return false
	}
	p.explaining = !p.explaining
	return true
}
