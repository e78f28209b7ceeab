package frame

import "hindsight/game/rules"

// Link is what the HUD shows of the connection.
type Link struct {
	// Leads has a value for each recent drawn frame, oldest first: the view's
	// time less the newest snapshot's, in ms. Above zero is extrapolation.
	Leads []float32
	// Snapshots has a value for each recent snapshot, oldest first.
	Snapshots []SnapshotSample
	Stats     Stats
	// Ping is the scoreboard's figure. That is the true ping, unless PacketPing is set: then it is the round trip alone.
	Ping       rules.Millis
	PacketPing bool
	// NoZeroPing says why Zero Ping Movement is not active. It is empty while it is.
	NoZeroPing string
	// OnTCP tells that a browser could not use UDP, and plays on a WebSocket.
	OnTCP       bool
	Interrupted bool // nothing has come from the server for a while
}

// CommandWait returns what the true ping has besides the round trip and the view delay: the wait
// for the next frame, for the next packet, and on the server. It is not known under PacketPing.
func (l *Link) CommandWait() rules.Millis { return max(0, l.Ping-l.Stats.RoundTrip-l.Stats.ViewDelay) }

// LagometerColumns is the most values that Leads and Snapshots hold.
const LagometerColumns = 96

// SnapshotFate says what became of a snapshot.
type SnapshotFate uint8

// The fates of a snapshot.
const (
	SnapshotArrived SnapshotFate = iota
	SnapshotHeld                 // rate held it back
	SnapshotLost
)

// SnapshotSample is a column of the lagometer's lower graph.
type SnapshotSample struct {
	Fate      SnapshotFate
	RoundTrip rules.Millis
}

// Stats are running figures of the connection, for graphs. Counts are since the client joined the map.
type Stats struct {
	RoundTrip   rules.Millis
	LossPercent float64
	ViewDelay   rules.Millis // how long the newest snapshot usually waits to be drawn
	BytesDown   int
	BytesUp     int
	// Corrections counts the times that the server's state moved the predicted one.
	Corrections int
	// Judged counts the local player's rays for which the server has sent its verdict, as it does under cg_netPanel and
	// cg_showImpacts. Agreed counts those of them that met the same player on screen.
	Judged, Agreed int
}
