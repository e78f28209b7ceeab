// Package lab plays a whole match on a simulated network in virtual time, and
// reports on it. The server and the clients are the real ones. The same options
// give the same report, CPU times aside.
package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/maps"
	"hindsight/netcode"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/rig"
)

// Link is a simulated link: the round trip, and the jitter, share of loss and
// mean length of an outage in each direction. It may have a bottleneck and an MTU.
type Link = rig.Link

// Options describe a run.
type Options struct {
	Scenario Scenario
	Map      *maps.Map
	// Vars are the cvars of the server and of every client, after Scenario.Prepare.
	Vars          config.Vars
	Clients, Bots int
	FPS           int
	// Length is how long the match lasts once all have joined.
	Length time.Duration
	// MinShots, if set, makes the match go on after Length, for up to an hour, until the report has this many shots.
	// In the scenario projectiles it counts projectiles. A match that has none by Length ends then.
	MinShots int
	Link     Link
	// Pings, if set, replaces Clients and the ping of Link: there is one client for each, in this order.
	Pings []time.Duration
	Seed  uint64

	// Dir, if set, is the settings folder, where bots keep what they learn of maps. It changes no result.
	Dir string
	// Trace, if set, gets every frame and shot as JSON Lines.
	Trace io.Writer
	// Record, if set, gets the server's recording.
	Record io.Writer
	// Progress, if set, is told the share that is done.
	Progress func(done float64)
}

// links returns each client's link.
func (o *Options) links() []Link {
	if len(o.Pings) == 0 {
		return slices.Repeat([]Link{o.Link}, max(0, o.Clients))
	}
	links := slices.Repeat([]Link{o.Link}, len(o.Pings))
	for i, ping := range o.Pings {
		links[i].Ping = ping
	}
	return links
}

// maxOvertime is how long a match may go on for MinShots.
const maxOvertime = time.Hour

// wantsShots tells whether the clients are shooting, and have yet to reach MinShots.
func (o *Options) wantsShots(r *rig.Rig) bool {
	shots := 0
	for _, p := range r.Players {
		sofar := p.Meter.Settled()
		if o.Scenario.inLanes {
			shots += sofar.Projectiles
		} else {
			shots += sofar.Shots
		}
	}
	return shots > 0 && shots < o.MinShots
}

// joinLimit is longer than a client waits for an answer.
const joinLimit = time.Minute

// Run plays a match.
func Run(ctx context.Context, o Options) (netcode.Report, error) {
	if o.Scenario.inLanes {
		if o.Map.Name != o.Scenario.Map {
			return netcode.Report{}, fmt.Errorf("the scenario %s is played on the map %s only", o.Scenario.Name, o.Scenario.Map)
		}
		o.Map = new(*o.Map)
		o.Map.Dummies = nil
	}
	r := rig.New(o.Map, o.Vars.Server, o.Seed)
	if o.Trace != nil {
		r.Trace = meter.NewTrace(o.Trace)
	}
	var recorder *demo.Recorder
	if o.Record != nil {
		recorder = demo.NewRecorder(o.Record)
		r.Server.Record(recorder)
	}
	if err := join(r, o); err != nil {
		return netcode.Report{}, err
	}
	for left := o.Length; left > 0 || left > -maxOvertime && o.wantsShots(r); left -= time.Second {
		if o.Scenario.eachSecond != nil {
			o.Scenario.eachSecond(r)
		}
		if left > 0 {
			r.Run(min(left, time.Second))
		} else {
			r.Run(time.Second)
		}
		if err := errors.Join(ctx.Err(), r.Trace.Err(), lost(r)); err != nil {
			return netcode.Report{}, err
		}
		if o.Progress != nil {
			o.Progress(1 - max(0, left-time.Second).Seconds()/o.Length.Seconds())
		}
	}
	report := r.Report()
	return report, errors.Join(r.Trace.Err(), recorder.Flush())
}

func join(r *rig.Rig, o Options) error {
	atlas := bot.Atlas{Dir: o.Dir, Paced: true}
	r.Server.Bots.Atlas.Dir = o.Dir
	for i, link := range o.links() {
		vars := o.Vars.Client
		vars.Name = fmt.Sprintf("client %d", i)
		r.Join(vars, link, o.FPS, o.Scenario.pilot(&atlas, o.Seed<<8+uint64(i)))
	}
	if !r.RunUntil(joinLimit, func() bool { return r.Playing() || lost(r) != nil }) {
		return fmt.Errorf("the clients did not all join in %v", joinLimit)
	}
	for range o.Bots {
		if err := r.Server.Bots.Add(); err != nil {
			return fmt.Errorf("cannot add %d bots: %w", o.Bots, err)
		}
	}
	return lost(r)
}

func lost(r *rig.Rig) error {
	for i, p := range r.Players {
		if err := p.Client.Err(); err != nil {
			return fmt.Errorf("client %d, after %.1f s: %w", i, r.Now.Seconds(), err)
		}
	}
	return nil
}
