// Package server is the server as a state machine: packets and the time go in,
// and packets come out. It owns no goroutine, socket or clock.
//
// A command's path: intake.go queues it, viewcheck.go checks the view that it
// names, execute.go runs it in that view, rewind.go picks the scene for its
// shot, veto.go checks the client's claim about the result, skipcorrection.go
// publishes the result, and send.go sends it to everyone.
package server

import (
	"log/slog"
	"net/netip"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// Options are what a server is made from.
type Options struct {
	// Vars is read as the server runs, so a change takes effect at once.
	Vars *config.Server
	Map  *maps.Map
	Seed uint64
	Key  transport.Key
	// Log may be nil.
	Log *slog.Logger
	// Write sends a packet, and must not keep it.
	Write func(to netip.AddrPort, packet []byte)
	// NewStream makes a client's reliable stream. Nil means KCP.
	NewStream func(from netip.AddrPort) transport.Stream
	// Print takes the lines of the server's console. It may be nil.
	Print func(line string)
	// Warn takes those of them that say that something is wrong. Nil means Print.
	Warn func(line string)
	// Background starts slow work, the loading of a map, on another goroutine. With nil
	// the work is done at once, which keeps a server in virtual time deterministic.
	Background func(work func())
	// Observer, if set, watches the server's decisions.
	Observer Observer
}

// Server runs matches for its clients.
type Server struct {
	// Malformed counts the packets and messages that were dropped unread.
	Malformed int

	vars       *config.Server
	seed       uint64
	print      func(string)
	warn       func(string)
	background func(work func())
	observer   Observer
	log        *slog.Logger
	listener   *transport.Listener
	now        time.Duration

	guests  []*guest // every connection, in order of arrival
	members [rules.MaxPlayers]*member
	owner   *member // a listen server's own player, or nil
	terms   wire.ServerInfo
	bans    bans
	guesses map[netip.Prefix]limits.Bucket
	orders  []AdminCommand
	ballot  *ballot

	level      wire.Level
	rotation   int      // the place in sv_mapRotation of the next map
	loading    *mapLoad // or nil
	match      *game.Match
	mapParts   [][]byte // its source, compressed as far as anyone has fetched it
	history    history.History
	snapshot   game.Snapshot // the newest
	nextFrame  rules.Millis
	present    game.Scene // of the newest snapshot
	viewed     game.Scene // of the command being run
	rewound    game.Scene // of the shot being judged
	bots       botView
	stateHash  uint64
	recorder   *demo.Recorder
	levelBegan rules.Millis
	departed   wire.Stats // of the guests who have left, and the maps that have ended

	up       wire.ClientDatagram
	packer   wire.Packer
	digester wire.Checksummer
}

// New returns a server whose clock reads now.
func New(now time.Duration, o Options) *Server {
	s := &Server{vars: o.Vars, seed: o.Seed, print: o.Print, observer: o.Observer, now: now, nextFrame: timing.Millis(now)}
	if s.print == nil {
		s.print = func(string) {}
	}
	s.warn, s.background = o.Warn, o.Background
	if s.warn == nil {
		s.warn = s.print
	}
	if s.background == nil {
		s.background = func(work func()) { work() }
	}
	if s.observer == nil {
		s.observer = NoObserver{}
	}
	if s.log = o.Log; s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	if o.NewStream == nil {
		o.NewStream = func(netip.AddrPort) transport.Stream { return transport.NewKCP() }
	}
	s.guesses = map[netip.Prefix]limits.Bucket{}
	s.listener = transport.Listen(transport.ListenerOptions{
		Key: o.Key, Write: o.Write, NewStream: o.NewStream, Allow: s.allow, Admit: s.admit,
		Status: func() []byte { return s.Status().Bytes() },
	})
	// Snapshots are numbered as if the server had run since its clock's zero, so that tests can start it late.
	s.snapshot.ID = game.SnapshotID(min(timing.Millis(now)/shortestFrame, lastSnapshot))
	s.ChangeMap(o.Map)
	return s
}

// Receive takes a packet. Commands in it are run at once rather than at the
// next frame, so that of two shots the earlier to arrive counts first.
// It tells whether the packet came from the address of a connection.
func (s *Server) Receive(now time.Duration, from netip.AddrPort, packet []byte) (connected bool) {
	s.now = max(s.now, now)
	conn, datagram, err := s.listener.Receive(s.now, from, packet)
	if g := s.guestOf(conn); err == nil && g != nil && len(datagram) > 0 {
		err = s.receiveDatagram(g, datagram)
	}
	if err != nil {
		s.Malformed++
	}
	return err == nil && conn != nil && conn.Addr == from
}

const (
	shortestFrame = 8
	// lastSnapshot is where the numbers start again, after a year or more, with a change of map.
	lastSnapshot = 1<<32 - 1<<16
	// idleTick is how often a server with nobody on it looks up.
	idleTick = time.Second
)

// Idle tells whether nobody, not even a bot, is on the server. Then it runs no frames.
func (s *Server) Idle() bool {
	return len(s.guests) == 0 && len(s.match.Seats) == 0 && s.vars.BotFill == 0
}

// maxCatchUp is how late a frame may be before the ones missed are left out.
const maxCatchUp rules.Millis = 100

// Tick runs the frames that are due, and returns when to call it again.
func (s *Server) Tick(now time.Duration) time.Duration {
	s.now = max(s.now, now)
	s.listener.Sweep(s.now)
	if s.Idle() && s.history.Newest() != nil {
		s.TendMaps()
		return s.now + idleTick
	}
	if ms := timing.Millis(s.now); ms-s.nextFrame > maxCatchUp {
		s.nextFrame = ms
	}
	for timing.Duration(s.nextFrame) <= s.now {
		s.frame(s.nextFrame)
		s.nextFrame += s.frameTime()
	}
	return timing.Duration(s.nextFrame)
}

func (s *Server) frameTime() rules.Millis { return rules.Millis(1000 / s.vars.FPS) }

func (s *Server) frame(at rules.Millis) {
	s.TendMaps()
	if s.snapshot.ID >= lastSnapshot {
		s.snapshot.ID, s.history = 0, history.History{}
		s.ChangeMap(s.match.Map)
	}
	s.serveGuests()
	s.countVotes()
	s.tendBots()
	s.runBots(at)
	s.publish(at)
	told := len(s.match.Events)
	s.match.Advance(&s.present)
	s.explainDeaths(s.match.Events[told:])
	s.spreadNews()
	s.spreadScores()
	for _, g := range s.guests {
		s.send(g)
		g.conn.Flush(s.now)
	}
}

// publish quantises the players once, for all clients and for history.
func (s *Server) publish(at rules.Millis) {
	id := s.snapshot.ID + 1
	s.snapshot = s.snapshot.Emptied()
	s.snapshot.ID, s.snapshot.Time = id, at
	s.match.Describe(&s.snapshot)
	for _, seat := range s.match.Seats {
		for len(s.snapshot.Bodies) < int(seat.ID) {
			s.snapshot.Bodies = append(s.snapshot.Bodies, game.Body{})
		}
		s.snapshot.Bodies = append(s.snapshot.Bodies, s.publishMember(s.members[seat.ID], at))
	}
	s.history.Add(&s.snapshot)
	s.recorder.Snapshot(&s.snapshot)
	s.present.Set(&s.snapshot, &s.snapshot, at)
}

// ChangeMap starts a new match on m, with the same players.
func (s *Server) ChangeMap(m *maps.Map) {
	s.removeDummies()
	s.level, s.mapParts, s.loading = s.level+1, nil, nil
	if s.match != nil {
		s.departed.Happened.Add(s.match.Happened)
	}
	s.match = game.NewMatch(m, s.vars, s.seed+uint64(s.level), timing.Millis(s.now))
	s.levelBegan = s.snapshot.Time + 1
	s.recorder.Level(m)
	s.present, s.viewed, s.rewound = game.Scene{Map: m}, game.Scene{Map: m}, game.Scene{Map: m}
	for _, member := range s.members {
		if member != nil {
			s.enterLevel(member)
		}
	}
	s.print("map: " + m.Name)
	for _, note := range m.Notes() {
		s.print(note)
	}
	s.log.Info("map", "name", m.Name)
}

// Map returns the map that is being played.
func (s *Server) Map() *maps.Map { return s.match.Map }

// Close tells every client why the server stops.
func (s *Server) Close(reason string) {
	for _, g := range s.guests {
		g.conn.Close(reason)
	}
	s.log.Info("stopped")
}
