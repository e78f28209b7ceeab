package sound

import (
	"math/rand/v2"
	"time"

	clips "hindsight/assets/sound"
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// director decides what a frame sounds like. Events start sounds that end by
// themselves. Whatever lasts is asked for anew in each frame, from what is
// drawn, so no lost packet can leave it playing.
type director struct {
	script  script
	frame   *frame.Frame
	chance  rand.PCG
	hitBeep config.HitBeep
	memory
}

// memory is what the director keeps of a map's earlier frames.
type memory struct {
	world    *maps.Map
	time     time.Duration
	players  [rules.MaxPlayers + 1]trace // the last is for Nobody: the enemies that the fog of war withholds
	moving   [maps.MaxMovers]bool
	phase    rules.Phase
	stage    rules.RoundStage
	paused   bool
	voteEnds rules.Millis
	count    int // the second of the countdown that was last sounded
}

// trace is what the director keeps of one player.
type trace struct {
	stride     float64       // u run since the last step
	beamUntil  time.Duration // the lightning gun sounds until then
	beamFrom   physics.Vec
	quietUntil time.Duration // no further cry of pain before then
}

// direct returns a script that is good until the next call.
func (d *director) direct(f *frame.Frame) *script {
	d.frame, d.script = f, script{ears: d.script.ears, cues: d.script.cues[:0]}
	if f.Map != d.world {
		d.memory = memory{world: f.Map, time: f.Time, phase: f.Match.Phase, stage: f.Match.Round.Stage}
	}
	if f.Map == nil {
		return &d.script
	}
	d.script.inMatch = true
	d.script.ears = ears{pos: f.Camera.Eye, orient: f.Camera.Orient, underwater: f.Self.WaterLevel == 3}
	d.events()
	d.footsteps(min(f.Time-d.time, time.Second/4).Seconds())
	d.beams()
	d.rockets()
	d.movers()
	d.wind()
	d.match()
	d.round()
	d.agenda()
	if f.TouchedFlag {
		d.signal(clips.FlagTouch, 1)
	}
	d.time = f.Time
	return &d.script
}

// play starts a sound, unless this frame has started it nearby already: a
// shotgun's pellets would add up to one very loud one.
func (d *director) play(id clips.ID, p place, gain, pitch float64) {
	for _, c := range d.script.cues {
		if c.id == id && c.place.kind == p.kind && c.place.pos.Sub(p.pos).Len() < 96 {
			return
		}
	}
	d.script.cues = append(d.script.cues, cue{id: id, place: p, gain: gain, pitch: pitch})
}

// vary plays a sound a little off its pitch, so that repeats do not drone.
func (d *director) vary(id clips.ID, p place, gain float64) {
	d.play(id, p, gain, 0.95+0.1*float64(d.chance.Uint64()>>40)/(1<<24))
}

func (d *director) signal(id clips.ID, pitch float64) { d.play(id, place{kind: inHead}, 1, pitch) }

func (d *director) loop(id clips.ID, source uint32, p place, gain, pitch float64) {
	d.script.cues = append(d.script.cues, cue{id, p, gain, pitch, source})
}

// from is the place of a sound that a player makes at pos.
func (d *director) from(id rules.PlayerID, pos physics.Vec) place {
	if id == d.frame.Self.ID {
		return place{kind: onBody}
	}
	return at(pos)
}

// traceOf gives a blank for an id that is neither a player's nor Nobody.
func (d *director) traceOf(id rules.PlayerID) *trace {
	if id == rules.Nobody {
		return &d.players[rules.MaxPlayers]
	}
	if id < 0 || id >= rules.MaxPlayers {
		return &trace{}
	}
	return &d.players[id]
}

// drawn returns another player's body, or nil.
func (d *director) drawn(id rules.PlayerID) *frame.Player {
	for i := range d.frame.Players {
		if p := &d.frame.Players[i]; p.ID == id {
			return p
		}
	}
	return nil
}
