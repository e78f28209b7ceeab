package lobby

import (
	"errors"
	"fmt"
	"iter"
	"net/netip"
	"strings"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/names"
	"hindsight/netcode/internal/wire"
)

// Slot is a player's place on the server. It lasts from one map to the next.
type Slot struct {
	ID   rules.PlayerID
	Name string
	Kind Kind
	// Conn is nil for a bot.
	Conn *Connection
	// Seat is the player in the present match. It is nil while a client loads the map.
	Seat *game.Seat
	// Standing is as of the start of this map. After that the seat has it.
	Standing game.Standing
	// EnteredAt is the player's first frame on this map.
	EnteredAt rules.Millis

	gone       bool          // the player has left
	awaited    bool          // the player was there when the map started
	nextVoteAt time.Duration // the earliest that the player may call a vote
}

// Kind says who holds a slot.
type Kind uint8

// The kinds of slot.
const (
	Person Kind = iota
	Bot
	Filler // a bot that bot_fill added, which makes way for a person
	Dummy  // a map's practice target, which does not count towards sv_maxPlayers
)

// Roster returns what the clients are told about the slot.
func (s *Slot) Roster() wire.Roster {
	r := wire.Roster{Player: s.ID, Name: s.Name, Bot: s.Kind != Person}
	if s.Conn != nil {
		r.Colour = s.Conn.Settings.Colour
	}
	return r
}

// Slots is who plays on the server.
type Slots struct {
	env   *env
	chat  *Chat
	slots [rules.MaxPlayers]*Slot
	owner *Slot // a listen server's own player, or nil
}

var errFull = errors.New("the server is full")

// Get returns a slot, or nil if it is free.
func (ss *Slots) Get(id rules.PlayerID) *Slot { return ss.slots[id] }

// All yields the slots that are taken, in order of ID.
func (ss *Slots) All() iter.Seq[*Slot] {
	return func(yield func(*Slot) bool) {
		for _, s := range &ss.slots {
			if s != nil && !yield(s) {
				return
			}
		}
	}
}

// Names returns the players' names, by slot.
func (ss *Slots) Names() *names.Roster {
	var r names.Roster
	for s := range ss.All() {
		r[s.ID] = s.Name
	}
	return &r
}

// free returns the lowest free slot, or Nobody if the server is full for a player of this kind.
func (ss *Slots) free(kind Kind) rules.PlayerID {
	free, taken := rules.Nobody, 0
	for id, s := range &ss.slots {
		if s == nil && free == rules.Nobody {
			free = rules.PlayerID(id)
		} else if s != nil && s.Kind != Dummy {
			taken++
		}
	}
	if taken >= ss.env.Vars.MaxPlayers && kind != Dummy {
		return rules.Nobody
	}
	return free
}

// Full tells whether no slot is free for a person or a bot.
func (ss *Slots) Full() bool { return ss.free(Person) == rules.Nobody }

// Add gives s an ID and a name like the one wished for, and tells everyone. The caller sets Kind, Conn and Standing.
func (ss *Slots) Add(s *Slot, wish string) error {
	id := ss.free(s.Kind)
	if id == rules.Nobody {
		return errFull
	}
	name, err := cleanName(wish)
	if err != nil {
		return err
	}
	s.ID, s.Name, s.Standing.Ticket = id, uniqueName(ss.Names(), name), ss.env.Clock.NextFrame
	s.Standing.Joined = s.Standing.Ticket
	ss.slots[id] = s
	ss.tellName(s.Roster())
	ss.chat.announce(s.Name + " joined")
	ss.enterMap(s)
	return nil
}

// enterMap seats a bot, or tells a client to load the map. The client's first datagram about that map will seat it.
func (ss *Slots) enterMap(s *Slot) {
	if s.Seat != nil {
		s.Standing = s.Seat.Standing
	}
	s.Seat, s.EnteredAt = nil, ss.env.Clock.NextFrame
	ss.env.Game.Entered(s)
	if s.Conn == nil {
		s.Seat = ss.env.match.Join(s.ID, s.Standing, 0)
		return
	}
	m := ss.env.match.Map
	info := wire.LevelInfo{Level: ss.env.level, Player: s.ID, Map: m.Name, Hash: m.Hash[:], Size: len(m.Source)}
	s.Conn.upload = upload{}
	s.Conn.Tell(ss.env.Clock.Now, wire.Message{Level: &info})
}

// Remove frees a bot's slot, or that of a client whose connection has ended.
func (ss *Slots) Remove(s *Slot, reason string) {
	if s.Seat != nil {
		ss.env.match.Leave(s.Seat)
	}
	ss.env.Game.Left(s)
	s.gone = true
	ss.slots[s.ID] = nil
	ss.tellName(wire.Roster{Player: s.ID})
	if s.Kind != Dummy {
		ss.chat.announce(s.Name + " left: " + reason)
	}
}

// CheckKick says why a player may not be kicked, by an admin or by a vote.
func (ss *Slots) CheckKick(id rules.PlayerID) error {
	if s := ss.slots[id]; s == ss.owner {
		return fmt.Errorf("%s is the host, and cannot be removed from his own server", s.Name)
	}
	return nil
}

// Kick removes the player in a slot that is taken.
func (ss *Slots) Kick(id rules.PlayerID) {
	if s := ss.slots[id]; s.Conn != nil {
		s.Conn.Close("kicked")
	} else {
		ss.Remove(s, "kicked")
	}
}

// AddressOf returns what a ban of a player would cover. A bot has no address.
func (ss *Slots) AddressOf(id rules.PlayerID) (netip.Prefix, bool) {
	if c := ss.slots[id].Conn; c != nil {
		return limits.Owner(c.Addr.Addr()), true
	}
	return netip.Prefix{}, false
}

// lastFiller returns the bot that is the next to make way, or nil.
func (ss *Slots) lastFiller() (last *Slot) {
	for s := range ss.All() {
		if s.Kind == Filler {
			last = s
		}
	}
	return last
}

// DismissFiller removes one of the bots of bot_fill, if there is any.
func (ss *Slots) DismissFiller(reason string) {
	if s := ss.lastFiller(); s != nil {
		ss.Remove(s, reason)
	}
}

func (ss *Slots) roomForPerson() bool { return !ss.Full() || ss.lastFiller() != nil }

// rename tells everyone a player's name and colour. The old name stays if the new one is refused.
func (ss *Slots) rename(s *Slot, wish string) error {
	wish, err := cleanName(wish)
	others := ss.Names()
	others[s.ID] = ""
	if name := uniqueName(others, wish); err == nil && name != s.Name {
		ss.chat.announce(s.Name + " is now called " + name)
		s.Name = name
	}
	ss.tellName(s.Roster())
	if err != nil {
		return fmt.Errorf("you are still called %s: %w", s.Name, err)
	}
	return nil
}

func (ss *Slots) tellName(who wire.Roster) {
	ss.env.Game.Named(who)
	ss.chat.tell(wire.Message{Roster: &who})
}

// cleanName makes a wished-for name safe to show, or says why nobody may have it.
func cleanName(wish string) (string, error) {
	name := strings.TrimSpace(config.CleanName(wish, limits.Name))
	if wish == "" || name == "" && strings.Contains(wish, "^") { // nothing, or only colour codes
		return "Player", nil
	}
	return name, names.Check(name)
}

// uniqueName numbers a name if it looks like another player's.
func uniqueName(others *names.Roster, wish string) string {
	name := wish
	for n := 2; len(others.Called(name)) > 0; n++ {
		name = fmt.Sprintf("%s %d", config.CleanText(wish, limits.Name-3), n)
	}
	return name
}
