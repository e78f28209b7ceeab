// Package lobby is everything on a server but the netcode: who may connect, who
// plays and under what name, chat, votes, remote admin, and which map is played.
//
// A client has a [Connection] once its handshake is done. It gets a [Slot] when it
// asks to join, and keeps it from one map to the next. On each map the slot gets a
// game.Seat, once the client has loaded that map. A bot has a slot and no connection.
package lobby

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// Game is what the lobby tells of its decisions.
type Game interface {
	// StartMap returns a new match. Entered follows, for every slot.
	StartMap(m *maps.Map, level wire.Level) *game.Match
	// Entered tells that a slot is new, or starts on a new map.
	Entered(s *Slot)
	// Left tells that a slot is free again.
	Left(s *Slot)
	// Named tells who holds a slot now.
	Named(who wire.Roster)
	// ExplainLastShot sends a slot's client the killcam of its own last shot, or returns why it cannot.
	ExplainLastShot(s *Slot) error
}

// Clock is the server's time. The lobby only reads it.
type Clock struct {
	Now       time.Duration
	NextFrame rules.Millis
}

// Options are what a lobby is made from. None may be nil. See server.Options.
type Options struct {
	Vars        *config.Server
	Clock       *Clock
	Game        Game
	Key         transport.Key
	Write       func(to netip.AddrPort, packet []byte)
	NewStream   func(from netip.AddrPort) transport.Stream
	Log         *slog.Logger
	Print, Warn func(line string)
	Background  func(work func())
	Finished    func(Summary)
}

// env is what the lobby's parts share: the options, and the match that is being played.
type env struct {
	Options
	match *game.Match
	level wire.Level
}

// Lobby joins its parts, and hands each client's messages to the right one.
type Lobby struct {
	Connections *Connections
	Slots       *Slots
	Chat        *Chat
	Maps        *Maps
	Admin       *RemoteAdmin
	Referee     *Referee

	env       *env
	passwords *passwords
	votes     *votes
	agenda    *agenda
	uploads   uploads
	info      wire.ServerInfo // as last announced
}

// New returns an empty lobby. It needs a call of Maps.Change before any other.
func New(o Options) *Lobby {
	e := &env{Options: o}
	l := &Lobby{env: e, passwords: newPasswords(e)}
	l.Connections = listen(e, func() bool { return l.Slots.roomForPerson() }, func() []byte { return l.Status().Bytes() })
	l.Chat = &Chat{env: e, connections: l.Connections}
	l.Slots = &Slots{env: e, chat: l.Chat}
	l.Maps = &Maps{env: e, slots: l.Slots, chat: l.Chat}
	l.Admin = &RemoteAdmin{env: e, passwords: l.passwords}
	l.Referee = &Referee{env: e, slots: l.Slots, chat: l.Chat}
	l.votes = &votes{env: e, slots: l.Slots, maps: l.Maps, chat: l.Chat, referee: l.Referee}
	l.agenda = &agenda{env: e, slots: l.Slots, votes: l.votes, maps: l.Maps, chat: l.Chat}
	return l
}

// Match returns the match that is being played.
func (l *Lobby) Match() *game.Match { return l.env.match }

// Features returns the parts of the protocol that the server has told its clients it offers.
func (l *Lobby) Features() wire.Features { return l.info.Features }

// Serve does a frame's work for every connection, and calls play for each that is sound and has a seat.
// Then it drops the connections that have ended, counts the votes, and tells the clients the agenda.
func (l *Lobby) Serve(play func(*Slot)) {
	l.announceInfo()
	uplinkInUse := slices.ContainsFunc(l.Connections.All(), func(c *Connection) bool { return c.Playing() && !nearby(c) })
	for _, c := range l.Connections.All() {
		l.readMessages(c)
		l.uploads.send(l.env, c, uplinkInUse)
		if err := l.fault(c); err != nil {
			c.Close(err.Error())
		} else if c.Playing() {
			play(c.Slot)
		}
	}
	l.Connections.dropEnded(l.Slots.Remove)
	l.votes.count(l.Connections.All())
	l.agenda.tend(l.Connections.All())
}

// announceInfo tells the clients when a setting that they need has changed.
func (l *Lobby) announceInfo() {
	vars := l.env.Vars
	info := wire.ServerInfo{
		Hostname: vars.Hostname, Cheats: vars.Cheats, FrameTime: timing.FrameTime(vars.FPS), Debug: vars.AllowDebug, PacketPing: !vars.TruePing,
		Fog: vars.FogOfWar,
	}
	info.Features = wire.FeatureEchoes | wire.FeatureTiming | wire.FeatureVectors | wire.FeatureHitReports | wire.FeatureQuestions |
		wire.FeatureAgenda | wire.FeatureTeamModes | wire.FeatureImports | wire.FeatureTrends | wire.FeaturePacked
	if vars.AllowFreeMove {
		info.Features |= wire.FeatureZeroPing
	}
	if info != l.info {
		l.info = info
		l.Chat.tell(wire.Message{ServerInfo: &l.info})
	}
}

// ErrBehind is why a client that acknowledges too little is dropped.
var ErrBehind = errors.New("fell too far behind")

// fault says why a connection must end.
func (l *Lobby) fault(c *Connection) error {
	now := l.env.Clock.Now
	// The host's own window may stall for any time, and the match must not end for that.
	isOwner := c.Slot != nil && c.Slot == l.Slots.owner
	silent := !isOwner && c.Silence(now) > time.Duration(l.env.Vars.Timeout)*time.Second
	if silent || c.Slot == nil && now-c.admitted > limits.Joining {
		return errors.New("timed out")
	}
	if err := l.Connections.bans.check(c.Addr.Addr()); err != nil {
		return err
	}
	if c.Backlog() > limits.Backlog {
		return ErrBehind
	}
	if c.Slot != nil {
		return l.checkRelease(c.Settings.Features)
	}
	return nil
}

// checkRelease says why a client with these features cannot play the present map or mode, or the mode that is about to start.
func (l *Lobby) checkRelease(features wire.Features) error {
	if m := l.env.match.Map; m.NeedsNewer && features&wire.FeatureImports == 0 {
		return fmt.Errorf("the map here is %s, which needs a newer release of Hindsight than yours", config.CleanText(m.Name, limits.Name))
	}
	for _, t := range [...]config.GameType{l.env.Vars.GameType, l.env.match.Status().Mode} {
		if t > config.Duel && features&wire.FeatureTeamModes == 0 {
			return fmt.Errorf("the mode here is %s, which needs a newer release of Hindsight than yours", game.ModeOf(t).Title)
		}
	}
	return nil
}

// SetOwner tells a listen server from where its own player joins, and that player's slot, or Nobody while there is none.
// No ban, kick or vote removes the owner.
func (l *Lobby) SetOwner(addr netip.Addr, id rules.PlayerID) {
	l.Connections.bans.exempt = plain(addr)
	if id != rules.Nobody && l.Slots.Get(id) != nil {
		l.Slots.owner = l.Slots.Get(id)
	}
}

// Status returns what a query is told.
func (l *Lobby) Status() wire.Status {
	vars := l.env.Vars
	status := wire.Status{
		Protocol: transport.Protocol, Name: vars.Hostname, Map: l.env.match.Map.Name, Mode: game.ModeOf(vars.GameType).Name,
		MaxPlayers: vars.MaxPlayers, Password: vars.Password != "", Names: []string{},
	}
	for s := range l.Slots.All() {
		if s.Kind == Dummy {
			continue
		}
		status.Players, status.Names = status.Players+1, append(status.Names, s.Name)
		if s.Kind != Person {
			status.Bots++
		}
	}
	return status
}
