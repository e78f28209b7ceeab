// Package protocol is what the page and the web server say to each other, as JSON. Paths are relative to the page.
// The page comes from the same binary as the server, so none of this need last from release to release.
package protocol

// The paths.
const (
	InfoPath    = "info"    // GET: an Info
	ChannelPath = "channel" // POST, with any JSON: a Channel
	SocketPath  = "socket"  // a WebSocket, of which each binary message is a packet
	MapPath     = "map/"    // GET, with the hexadecimal hash of the present map: its source
	LightPath   = "light/"  // the same: what maps.Map.PrepareFrom takes
)

// Info is what the page shows before the player joins.
type Info struct {
	Name       string `json:"name"`
	Map        string `json:"map"`
	Mode       string `json:"mode"`
	Players    int    `json:"players"`
	MaxPlayers int    `json:"max_players"`
	Password   bool   `json:"password"`
	// Hash is the map's. A server with a password tells it only to those who have joined, and so keeps its map to them.
	Hash string `json:"hash,omitempty"`
}

// Channel says how to open a data channel.
type Channel struct {
	User        string `json:"user"`
	Password    string `json:"password"`
	Fingerprint string `json:"fingerprint"`
	// Hosts are the addresses or names at which to try the UDP port, best first.
	Hosts []string `json:"hosts"`
	Port  uint16   `json:"port"`
}
