package wire

import (
	"encoding/json"
	"fmt"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/transport"
)

// Status is a server's answer to a query.
type Status struct {
	Protocol   int    `json:"protocol"`
	Name       string `json:"name"`
	Map        string `json:"map"`
	Mode       string `json:"mode"`
	Players    int    `json:"players"` // bots included
	Bots       int    `json:"bots"`
	MaxPlayers int    `json:"max_players"`
	Password   bool   `json:"password"`
	// Names has as many of the players' names as fit in a packet.
	Names []string `json:"names"`
}

// Bytes returns the status as it is sent.
func (s Status) Bytes() []byte {
	for {
		b, _ := json.Marshal(s) // every field is of a type that cannot fail
		if len(b) <= transport.MaxStatus || len(s.Names) == 0 {
			return b[:min(len(b), transport.MaxStatus)]
		}
		s.Names = s.Names[:len(s.Names)*3/4]
	}
}

// ParseStatus reads a status, and makes its text safe to show.
func ParseStatus(b []byte) (Status, error) {
	s := Status{Names: []string{}}
	if err := json.Unmarshal(b, &s); err != nil {
		return Status{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	for _, text := range [...]*string{&s.Name, &s.Map, &s.Mode} {
		*text = config.CleanText(*text, 2*limits.Name)
	}
	s.Name = config.CleanName(s.Name, 2*limits.Name)
	s.Names = s.Names[:min(len(s.Names), rules.MaxPlayers)]
	for i, name := range s.Names {
		s.Names[i] = config.CleanName(name, limits.Name)
	}
	return s, nil
}
