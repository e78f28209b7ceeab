package client

import (
	"cmp"
	"slices"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// play is the client's state on one map.
type play struct {
	*Client
	level wire.Level
	id    rules.PlayerID

	// From the server.
	history history.History
	down    wire.ServerDatagram
	vitals  vitals
	notices notices
	scores  [rules.MaxPlayers]score

	controls   game.Controls
	prediction prediction
	stream     commandStream
	camera     camera
	missiles   missiles
	lagometer  lagometer
	dumps      []pendingDump
	spectator  spectator
	insight    insight
	tape       tape
	// moment is the shot that last killed him.
	moment     *frame.Moment
	explaining bool

	scene game.Scene // as drawn
	// shown is the frame on screen, and click the one that was there when attack was pressed.
	shown, click sight
	clicked      bool
}

// sight is what a shot needs of a drawn frame.
type sight struct {
	game.Sight
	eye physics.Vec
}

// interruption is how long the server may be silent before the HUD says so.
const interruption = time.Second

func newPlay(c *Client, info wire.LevelInfo, m *maps.Map) *play {
	p := &play{Client: c, level: info.Level, id: info.Player, scene: game.Scene{Map: m}}
	p.prediction = prediction{base: step{player: game.NewPlayer()}, scene: game.Scene{Map: m}}
	p.missiles.ended = endings{self: p.id, ended: map[rules.MissileID]ending{}}
	return p
}

// frame makes the commands that are due, and draws.
func (p *play) frame(in frame.Input, f *frame.Frame) {
	if p.history.Newest() == nil {
		p.sendCommands()
		return
	}
	if p.shown.View.From == 0 {
		// Nothing is on screen yet, so the first commands name what soon will be.
		p.shown.View, p.prediction.next = p.nextView(), p.now
	}
	// A click leaves the three panes, as it respawns him.
	p.explaining = p.explaining && in.Tapped&frame.Attack == 0
	in = p.spectate(in)
	p.controls.Take(in)
	if in.Tapped&frame.Attack != 0 && !p.clicked {
		p.click, p.clicked = p.shown, true
	}
	p.reconcile()
	p.recordSteps()
	p.predict()
	p.sendCommands()

	view := p.nextView()
	p.history.Pose(&p.scene, view)
	p.turnWithMover()
	me := p.prediction.player()
	look, orient := me.Look(view, p.body(), me.View(p.controls.Aim()))
	p.shown = sight{Sight: look, eye: p.eye()}
	p.lagometer.frame(view.At - p.history.Newest().Time)
	if me.Unborn() {
		return
	}

	f.ViewTime, f.Match = view.At, p.history.Newest().Status
	f.Self = me.Self(p.id, p.controls.Aim(), p.vitals.predicted())
	f.Self.Eye = p.shown.eye
	f.Camera = frame.Camera{Eye: p.shown.eye, Orient: orient}
	p.drawPlayers(f)
	p.playEvents(f)
	p.drawMissiles(f)
	p.drawScores(f)
	f.Link = p.lagometer.link()
	f.Link.NoZeroPing = p.noZeroPing()
	f.Link.Ping, f.Link.Interrupted = p.scores[p.id].Ping, p.conn.Silence(p.now) > interruption
	p.drawInsight(f)
}

// unpredicted tells whether he is drawn as the server sends him, by his own wish or the server's.
func (p *play) unpredicted() bool {
	return p.vars.NoPredict || p.prediction.player().Tuning.Unpredicted
}

// noZeroPing returns why Zero Ping Movement is not active, or nothing if it is.
func (p *play) noZeroPing() string {
	switch {
	case p.terms.Features&wire.FeatureZeroPing == 0:
		return "not offered by the server"
	case p.prediction.player().Tuning.Unpredicted:
		return "prediction is off for you"
	case p.vars.NoPredict:
		return "cg_nopredict 1"
	case !p.vars.MovementEx:
		return "cl_movement_ex 0"
	}
	return ""
}

func (p *play) drawPlayers(f *frame.Frame) {
	p.scene.Show(f, p.id, p.prediction.player())
	body, embodied := p.ownBody(), !f.Self.Spectating
	if f.Self.Spectating {
		body, embodied = p.drawSpectator(f)
	}
	if p.vars.ThirdPerson && embodied {
		f.Players = append(f.Players, body)
		p.stepBack(&f.Camera)
	}
	for _, block := range p.scene.Blocks {
		if p.vars.DrawBBox && block != (game.Block{}) {
			f.Outlines = append(f.Outlines, frame.Outline{Player: rules.Nobody, Hull: block.Hull()})
		}
	}
	for i, body := range f.Players {
		f.Players[i].Colour = p.roster[body.ID].Colour
		if p.vars.DrawBBox && !body.Dead {
			f.Outlines = append(f.Outlines, frame.Outline{Player: body.ID, Pos: body.Pos, Hull: body.Hull})
		}
	}
}

// score is a scoreboard row, and the notice that it came in.
type score struct {
	frame.Score
	notice wire.EventID
	known  bool
}

func (p *play) drawScores(f *frame.Frame) {
	for id, who := range p.roster {
		if who.Name != "" {
			row := p.scores[id].Score
			row.ID, row.Name, row.Colour, row.Bot = rules.PlayerID(id), who.Name, who.Colour, who.Bot
			f.Scores = append(f.Scores, row)
		}
	}
	slices.SortStableFunc(f.Scores, func(a, b frame.Score) int {
		return cmp.Or(cmp.Compare(a.Team/rules.Spectators, b.Team/rules.Spectators), cmp.Compare(a.Queue, b.Queue), cmp.Compare(b.Frags, a.Frags), cmp.Compare(a.Deaths, b.Deaths))
	})
}
