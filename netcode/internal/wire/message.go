package wire

import (
	"encoding/json"
	"fmt"

	"hindsight/game/frame"
	"hindsight/game/rules"
)

// Message travels on the reliable stream: it must arrive in order, and may wait.
// It is JSON with one field set, so a peer can skip what it has never heard of.
// Only a MapPart is binary.
type Message struct {
	// From the client. The first Settings asks to join.
	Settings *Settings   `json:"settings,omitempty"`
	Say      *Say        `json:"say,omitempty"`
	Team     *rules.Team `json:"team,omitempty"`
	Kill     bool        `json:"kill,omitempty"`
	Vote     *Vote       `json:"vote,omitempty"`
	Admin    *Admin      `json:"admin,omitempty"`
	WantMap  *Level      `json:"want_map,omitempty"`
	Ask      Question    `json:"ask,omitempty"`
	Ready    *bool       `json:"ready,omitempty"`

	// From the server.
	Level      *LevelInfo    `json:"level,omitempty"`
	MapPart    *MapPart      `json:"-"`
	ServerInfo *ServerInfo   `json:"terms,omitempty"`
	Roster     *Roster       `json:"roster,omitempty"`
	Said       *Said         `json:"said,omitempty"`
	Killcam    *Killcam      `json:"moment,omitempty"`
	Print      string        `json:"print,omitempty"`
	Stats      *Stats        `json:"tally,omitempty"`
	Agenda     *frame.Agenda `json:"agenda,omitempty"`
	Result     *frame.Result `json:"result,omitempty"`
}

// Features is a set of optional parts of the protocol. Each end names those
// that it has, and only those that both name are used.
type Features uint32

const (
	// FeatureZeroPing is Zero Ping Movement: warps that wait for their acknowledgement.
	FeatureZeroPing Features = 1 << 0
	// FeatureEchoes sends a client its own player's events when it has mispredicted.
	FeatureEchoes Features = 1 << 1
	// FeatureTiming sends a client its Timing.
	FeatureTiming Features = 1 << 2
	// FeatureVectors lets a player's tuning and state carry an external force and torque, LateLaunch and Truce.
	FeatureVectors Features = 1 << 3
	// FeatureHitReports tells a client what its hitscan shots did.
	FeatureHitReports Features = 1 << 4
	// FeatureQuestions has the server answer a Question.
	FeatureQuestions Features = 1 << 5
	// FeatureAgenda is ready-up, pauses, results, and votes on more than a map or a kick.
	FeatureAgenda Features = 1 << 6
	// FeatureTeamModes is Clan Arena and capture the flag. A client without it is refused while they are played.
	FeatureTeamModes Features = 1 << 7
	// FeatureImports is compiled maps, and .map files played by their own game's rules. A client without it is refused
	// while a map with NeedsNewer is played.
	FeatureImports Features = 1 << 8
	// FeatureTrends lets a snapshot be coded against two earlier ones, and the events after it against that snapshot.
	FeatureTrends Features = 1 << 9
	// FeaturePacked sends a Killcam or Stats in bits, and not as JSON.
	FeaturePacked Features = 1 << 10
)

// Question is something that a client asks of the server.
type Question string

const (
	// AskServerInfo is answered with lines to print.
	AskServerInfo Question = "serverinfo"
	// AskLastShot is answered with a Killcam of the client's own last shot, or with a line that says why not.
	AskLastShot Question = "last_shot"
)

// MaxColour is the last colour that a player can choose.
const MaxColour = 8

// Settings are the client's cvars that the server acts on.
type Settings struct {
	Features     Features `json:"features"`
	Name         string   `json:"name"`
	Colour       uint8    `json:"colour"`
	Snaps        int      `json:"snaps"`
	Rate         int      `json:"rate"`
	Delag        int      `json:"delag"`
	CmdTimeNudge int      `json:"cmd_time_nudge"`
	DebugDelag   bool     `json:"debug_delag"`
	DebugAttack  bool     `json:"debug_attack"`
	Ghosts       bool     `json:"ghosts"`
	Impacts      bool     `json:"impacts"`
	AwaitItems   bool     `json:"await_items"`
	// ThirdPerson is sent only to a server with fog, which must allow for that camera.
	ThirdPerson bool `json:"third_person,omitempty"`
	// Password is only in the first.
	Password string `json:"password,omitempty"`
	// Audit asks for verdicts and Stats, for a report.
	Audit bool `json:"audit"`
}

// Say is a line of chat from a client.
type Say struct {
	Text string `json:"text"`
	Team bool   `json:"team,omitempty"`
}

// Said is a line of chat for the clients.
type Said struct {
	Name string `json:"name"`
	Say
}

// LevelInfo starts a map.
type LevelInfo struct {
	Level  Level          `json:"level"`
	Player rules.PlayerID `json:"player"`
	Map    string         `json:"map"`
	Hash   []byte         `json:"hash"`
	Size   int            `json:"size"`
}

// Vote calls a vote, chooses the next map, or else answers the vote that is open.
type Vote struct {
	Map  string `json:"map,omitempty"`
	Kick string `json:"kick,omitempty"`
	Yes  bool   `json:"yes,omitempty"`
	// These need FeatureAgenda. Next counts from 1.
	Mode string `json:"mode,omitempty"`
	Call Call   `json:"call,omitempty"`
	Next int    `json:"next,omitempty"`
}

// Admin is a command of a remote admin, already split into words.
type Admin struct {
	Password string   `json:"password"`
	Words    []string `json:"words"`
}

// ServerInfo are the server's cvars that a client acts on.
type ServerInfo struct {
	Features  Features     `json:"features"`
	Hostname  string       `json:"hostname"`
	Cheats    bool         `json:"cheats"`
	FrameTime rules.Millis `json:"frame_ms"`
	// Debug is sv_allowDebug. PacketPing is g_truePing 0.
	Debug      bool `json:"debug,omitempty"`
	PacketPing bool `json:"packet_ping,omitempty"`
	// Fog is sv_fogOfWar.
	Fog bool `json:"fog,omitempty"`
}

// Roster says who holds a slot. An empty name frees it.
type Roster struct {
	Player rules.PlayerID `json:"player"`
	Name   string         `json:"name"`
	Colour uint8          `json:"colour"`
	Bot    bool           `json:"bot"`
}

// Stats is what the server has counted for a client since it joined.
type Stats struct {
	CommandsLost int `json:"commands_lost"`
	// Refused is the sum of RefusedByKind.
	Refused       int      `json:"refused"`
	RefusedByKind Refusals `json:"refused_by_kind,omitzero"`
	Vetoes        int      `json:"vetoes"`
	// PublishWait is the sum of the waits of Published commands, in ms.
	PublishWait float64      `json:"publish_wait"`
	Published   int          `json:"published"`
	StateHash   uint64       `json:"state_hash"`
	Happened    rules.Counts `json:"happened"`
	// Enemies counts the living enemies in the frames that had fog, and EnemiesWithheld those that were left out.
	Enemies         int `json:"enemies,omitempty"`
	EnemiesWithheld int `json:"enemies_withheld,omitempty"`
}

// Add adds another client's counts.
func (t *Stats) Add(other Stats) {
	t.CommandsLost += other.CommandsLost
	t.Refused += other.Refused
	t.RefusedByKind.Add(other.RefusedByKind)
	t.Vetoes += other.Vetoes
	t.PublishWait += other.PublishWait
	t.Published += other.Published
	t.Enemies += other.Enemies
	t.EnemiesWithheld += other.EnemiesWithheld
}

// Bytes returns the message as it is sent.
func (m Message) Bytes() []byte {
	if m.MapPart != nil {
		return append([]byte{mapPartTag, byte(m.MapPart.Level)}, m.MapPart.Packed...)
	}
	b, _ := json.Marshal(m) // every field is of a type that cannot fail
	return b
}

// ParseMessage reads a message.
func ParseMessage(b []byte) (Message, error) {
	if len(b) >= 2 && b[0] == mapPartTag {
		return Message{MapPart: &MapPart{Level: Level(b[1]), Packed: b[2:]}}, nil
	}
	if len(b) > 0 && (b[0] == killcamTag || b[0] == statsTag) {
		return parsePacked(b)
	}
	var m Message
	if err := json.Unmarshal(b, &m); err != nil {
		return Message{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return m, nil
}
