package server

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/server/cmdqueue"
	"hindsight/netcode/internal/server/fog"
	"hindsight/netcode/internal/server/guard"
	"hindsight/netcode/internal/server/lagcomp"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/server/replication"
	"hindsight/netcode/internal/server/zeroping"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// remote is one client's netcode for one map: its part of each technique, and the path of its commands through them.
type remote struct {
	sim    *simulation
	player *player

	commands *cmdqueue.Queue
	shooter  *lagcomp.Shooter
	verifier *zeroping.Verifier
	warps    zeroping.WarpSender
	warpAges zeroping.WarpAges
	frames   *guard.Frames
	blows    heldBlows
	stream   *replication.Stream
	fog      *fog.Viewer // nil until the client has had a frame with fog
	followed *player     // whom this spectator watches, or nil
	lastShot *lastShot   // nil before the first

	following    following
	nextTimingAt time.Duration

	// These are from the newest datagram.
	newest              rules.CommandID
	resends, wantsState bool
}

// newRemote starts the netcode of a client that has loaded the map.
func newRemote(sim *simulation, p *player) *remote {
	r := &remote{
		sim: sim, player: p,
		commands: cmdqueue.New(sim.clock.Now, &p.stats),
		shooter:  sim.compensator.NewShooter(&p.Conn.Settings, &p.stats),
		verifier: zeroping.NewVerifier(p.ID, &p.stats),
		frames:   guard.NewFrames(&p.stats),
		stream:   replication.NewStream(link{p.Conn.Conn}, &p.Conn.Settings),
	}
	const together = 8 // clients, whose updates one frame does not feel
	r.commands.Arrivals().Stagger(float64(p.ID/together*together) / rules.MaxPlayers)
	return r
}

// runCommand is the path of one user command.
func (r *remote) runCommand(c *game.Command, arrived time.Duration) {
	forced := r.forceWarps(c)
	scene := r.check(c, arrived)                                    // the world as the client saw it
	result := r.sim.execute(r.player, c, scene, r.shooter, arrived) // move there, and test a shot in the past
	if result.WarpForced = result.WarpForced || forced; result.WarpForced {
		r.frames.Doubt(&r.player.Seat.Player)
	}
	if r.verifier.Mispredicted(c, result) && r.zeroPing() {
		r.verifier.Veto() // the next snapshots carry the true state
	}
	r.postEchoes()
}

// receive takes a datagram, and runs the commands that it makes ready.
func (r *remote) receive(d *wire.ClientDatagram) {
	r.noteClock(d)
	isNewest := d.Newest >= r.newest
	if isNewest {
		r.newest, r.resends, r.wantsState = d.Newest, d.Resends, d.WantsState
	}
	if r.player.Seat == nil {
		r.takeSeat()
	}
	if isNewest {
		r.follow(d)
	}
	if d.Snapshot == 0 {
		return // a client makes no command before it has a snapshot
	}
	r.stream.Acknowledge(d)
	r.shooter.Acknowledge(d)
	r.verifier.Claim(d, r.commands.Executed())
	if resumed := r.commands.Receive(r.conditions(), d); resumed {
		r.shooter.Restart()
		r.player.track.Restart()
		r.verifier.Veto()
	}
	r.runCommands()
}

// serve does a frame's work: it runs the commands that were waiting for their time, and moves a silent player on.
func (r *remote) serve() {
	if r.stream.Unacknowledged() >= limits.PendingEvents {
		r.player.Conn.Close(lobby.ErrBehind.Error())
		return
	}
	r.runCommands()
	r.moveSilent()
}

func (r *remote) runCommands() {
	seat := r.player.Seat
	seat.Grace, seat.AwaitItems = max(r.grace(), r.spawnGrace()), r.player.Conn.Settings.AwaitItems
	arrivals := r.commands.Arrivals()
	r.shooter.Link = lagcomp.Link{RoundTrip: r.player.roundTrip(), Jitter: timing.Millis(arrivals.MinDelay() - arrivals.MeanLateness())}
	// A change of LateLaunch is a warp, which without Zero Ping Movement would be a misprediction.
	if r.zeroPing() && r.player.Conn.Settings.Features&wire.FeatureVectors != 0 {
		seat.LateLaunch = r.shooter.Launches().Delay > 0
	}
	r.landBlows()
	r.commands.Drain(r.conditions(), &seat.Player, r.runCommand)
}

func (r *remote) conditions() cmdqueue.Conditions {
	return cmdqueue.Conditions{
		Now: r.sim.clock.Now, MaxLag: timing.Duration(rules.Millis(r.sim.vars.MaxCommandLag)), RoundTrip: r.player.Conn.RoundTrip(),
		FrameTime: timing.Duration(r.sim.frameTime()), Snapshot: r.sim.snapshot.ID, Resends: r.resends,
	}
}

// takeSeat puts the player in the match, and sends the client the scoreboard.
func (r *remote) takeSeat() {
	p := r.player
	p.Seat = r.sim.match.Join(p.ID, p.Standing, r.grace())
	p.Seat.NoVectors = p.Conn.Settings.Features&wire.FeatureVectors == 0
	p.Seat.AlwaysReady = p.Conn.Settings.Features&wire.FeatureAgenda == 0
	for _, other := range &r.sim.players {
		if other != nil {
			r.stream.Post(r.sim.scoreEvent(other))
		}
	}
}

// noteClock tells the transport when a datagram was sent, going by its newest command.
func (r *remote) noteClock(d *wire.ClientDatagram) {
	if len(d.Commands) == 0 || d.Newest <= r.newest {
		return
	}
	length := timing.Duration(rules.Millis(d.Commands[len(d.Commands)-1].Msec))
	r.player.clientClock += time.Duration(d.Newest-r.newest) * length
	r.player.Conn.NotePeerClock(r.sim.clock.Now, r.player.clientClock)
}

// zeroPing tells whether both ends want Zero Ping Movement.
func (r *remote) zeroPing() bool {
	return r.player.Conn.Settings.Features&r.sim.lobby.Features()&wire.FeatureZeroPing != 0 && !r.wantsState
}

// grace returns how much command time the client gets to acknowledge a new warp.
func (r *remote) grace() rules.Millis {
	if !r.zeroPing() {
		return 0
	}
	var clock rules.Millis
	if seat := r.player.Seat; seat != nil {
		clock = seat.Player.Clock
	}
	conn := r.player.Conn
	link := zeroping.Link{
		RoundTrip: conn.RoundTrip(), Loss: conn.Loss(), Interval: r.stream.Interval(r.sim.frameTime()), Arrivals: r.commands.Arrivals(),
	}
	return zeroping.Grace(r.sim.clock.Now, clock, link, rules.Millis(r.sim.vars.MaxWarpDelay))
}

// postEchoes sends the client those of its own events that a wrong prediction may have missed.
func (r *remote) postEchoes() {
	for _, e := range r.verifier.Echoes() {
		if r.player.Conn.Settings.Features&wire.FeatureEchoes != 0 {
			r.post(&wire.ReliableEvent{Kind: wire.KindGame, Time: r.sim.snapshot.Time, Event: e, Echo: true})
		}
	}
}
