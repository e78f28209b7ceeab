package lobby

import (
	"strings"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// Chat sends text, and other reliable messages, to the clients that have joined.
type Chat struct {
	env         *env
	connections *Connections
}

func (ch *Chat) tell(m wire.Message) {
	ch.tellSome(m, func(c *Connection) bool { return c.Slot != nil })
}

func (ch *Chat) tellSome(m wire.Message, hears func(*Connection) bool) {
	b := m.Bytes()
	for _, c := range ch.connections.All() {
		if hears(c) {
			c.SendMessage(ch.env.Clock.Now, b)
		}
	}
}

// announce prints a line on the server's console and on every client's.
func (ch *Chat) announce(line string) {
	ch.env.Print(line)
	ch.tell(wire.Message{Print: line})
}

// Say sends a line of chat to everyone.
func (ch *Chat) Say(name, text string) {
	text = cleanChat(text)
	if text != "" {
		ch.env.Print(name + ": " + text)
		ch.tell(wire.Message{Said: &wire.Said{Name: name, Say: wire.Say{Text: text}}})
	}
}

// sayToTeam sends a line of chat to a player's teammates, or a spectator's to the other spectators.
func (ch *Chat) sayToTeam(from *Slot, text string) {
	if from.Seat == nil || from.Seat.Team == rules.Free {
		ch.Say(from.Name, text)
		return
	}
	text = cleanChat(text)
	if text != "" {
		line := wire.Message{Said: &wire.Said{Name: from.Name, Say: wire.Say{Text: text, Team: true}}}
		ch.tellSome(line, func(c *Connection) bool { return c.Playing() && c.Slot.Seat.Team == from.Seat.Team })
	}
}

func cleanChat(text string) string { return strings.TrimSpace(config.CleanText(text, limits.Chat)) }
