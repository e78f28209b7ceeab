package meter

import (
	"fmt"
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Totals are one client's counts.
type Totals struct {
	Counts
	// Score is the client's row of the scoreboard.
	Score frame.Score

	Shots, Void, VoidByVeto, Unmatched int
	SeenHit, ServerHit, Disagreed      int

	// Compared counts the steps whose prediction was checked, and Mispredicted those where it was wrong.
	Compared, Mispredicted int

	Corrections   int
	CorrectionMax float64
	Frozen        time.Duration

	Events, EventsLost, EventsDoubled int
	Moving, Rough                     int

	// Enemies counts the living enemies in snapshots, and Withheld those that the fog of war left out.
	Enemies, Withheld int

	// Warning is the sum of the time that the victims of Warned direct hits had to dodge them.
	Warning time.Duration
	Warned  int

	ViewWait      time.Duration
	Viewed        int
	Steps, Frames int
	Join, Played  time.Duration
	Down, Up      int

	Server wire.Stats
}

// Report is what a run measured. docs/lab.md defines each field.
type Report struct {
	Shots          int `json:"shots"`
	ShotsVoid      int `json:"shots_void"`
	ShotsVetoed    int `json:"shots_void_by_veto"`
	ShotsUnmatched int `json:"shots_unmatched"`
	ShotsSeenHit   int `json:"shots_seen_hit"`
	ShotsDisagreed int `json:"shots_disagreed"`
	Counts

	Corrections         int     `json:"corrections"`
	CorrectionMax       float64 `json:"correction_max"`
	MispredictedPercent float64 `json:"mispredicted_percent"`
	Vetoes              int     `json:"vetoes"`
	Refused             int     `json:"refused"`
	CommandsLost        int     `json:"commands_lost"`
	FrozenMs            float64 `json:"frozen_ms"`
	EventsLost          int     `json:"events_lost"`
	EventsDoubled       int     `json:"events_doubled"`

	RefusedByKind wire.Refusals `json:"refused_by_kind"`

	EnemiesWithheldPercent float64 `json:"enemies_withheld_percent"`

	RemoteRoughPercent  float64 `json:"remote_rough_percent"`
	ViewDelayMs         float64 `json:"view_delay_ms"`
	PublishDelayMs      float64 `json:"publish_delay_ms"`
	ProjectileWarningMs float64 `json:"projectile_warning_ms"`
	StepsPerFrame       float64 `json:"steps_per_frame"`
	JoinMs              float64 `json:"join_ms"`
	DownBytesPerS       float64 `json:"down_bytes_per_s"`
	UpBytesPerS         float64 `json:"up_bytes_per_s"`
	MalformedPackets    int     `json:"malformed_packets"`
	LargestPacket       int     `json:"largest_packet,omitempty"`

	Happened  map[string]int `json:"happened"`
	StateHash string         `json:"state_hash"`

	Players []PlayerReport `json:"players"`

	ServerCPUMsPerS  float64 `json:"server_cpu_ms_per_s,omitempty"`
	ServerFrameP99Ms float64 `json:"server_frame_p99_ms,omitempty"`
	FPS              float64 `json:"fps,omitempty"`
	FrameP99Ms       float64 `json:"frame_p99_ms,omitempty"`
	FrameBuildMs     float64 `json:"frame_build_ms,omitempty"`
	FrameLongestMs   float64 `json:"frame_longest_ms,omitempty"`
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// ratio divides, to three decimals. It is 0 if there is nothing to divide by.
func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return math.Round(1000*a/b) / 1000
}

func (t *Totals) mispredictedPercent() float64 {
	return ratio(100*float64(t.Mispredicted), float64(t.Compared))
}

func (t *Totals) withheldPercent() float64 { return ratio(100*float64(t.Withheld), float64(t.Enemies)) }

// Sum makes one report of some clients' totals and the server's tally of the match.
func Sum(match wire.Stats, clients ...Totals) Report {
	r := Report{Happened: map[string]int{}, StateHash: fmt.Sprintf("%016x", match.StateHash), Players: []PlayerReport{}}
	for kind, n := range match.Happened {
		r.Happened[rules.Happening(kind).String()] = n
	}
	var sum Totals
	for _, t := range clients {
		r.addCounts(&t)
		r.Players = append(r.Players, playerReport(&t))
		sum.Moving, sum.Rough = sum.Moving+t.Moving, sum.Rough+t.Rough
		sum.ViewWait, sum.Viewed = sum.ViewWait+t.ViewWait, sum.Viewed+t.Viewed
		sum.Enemies, sum.Withheld = sum.Enemies+t.Enemies, sum.Withheld+t.Withheld
		sum.Warning, sum.Warned = sum.Warning+t.Warning, sum.Warned+t.Warned
		sum.Steps, sum.Frames = sum.Steps+t.Steps, sum.Frames+t.Frames
		sum.Played, sum.Down, sum.Up = sum.Played+t.Played, sum.Down+t.Down, sum.Up+t.Up
		sum.Compared, sum.Mispredicted = sum.Compared+t.Compared, sum.Mispredicted+t.Mispredicted
		sum.Server.PublishWait += t.Server.PublishWait
		sum.Server.Published += t.Server.Published
	}
	r.MispredictedPercent = sum.mispredictedPercent()
	r.EnemiesWithheldPercent = sum.withheldPercent()
	r.RemoteRoughPercent = ratio(100*float64(sum.Rough), float64(sum.Moving))
	r.ViewDelayMs = ratio(ms(sum.ViewWait), float64(sum.Viewed))
	r.PublishDelayMs = ratio(sum.Server.PublishWait, float64(sum.Server.Published))
	r.ProjectileWarningMs = sum.meanWarning()
	r.StepsPerFrame = ratio(float64(sum.Steps), float64(sum.Frames))
	r.DownBytesPerS = math.Round(ratio(float64(sum.Down), sum.Played.Seconds()))
	r.UpBytesPerS = math.Round(ratio(float64(sum.Up), sum.Played.Seconds()))
	return r
}

func (r *Report) addCounts(t *Totals) {
	r.add(&t.Counts)
	r.Shots += t.Shots
	r.ShotsVoid += t.Void
	r.ShotsVetoed += t.VoidByVeto
	r.ShotsUnmatched += t.Unmatched
	r.ShotsSeenHit += t.SeenHit
	r.ShotsDisagreed += t.Disagreed
	r.Corrections += t.Corrections
	r.CorrectionMax = max(r.CorrectionMax, ratio(t.CorrectionMax, 1))
	r.Vetoes += t.Server.Vetoes
	r.Refused += t.Server.Refused
	r.RefusedByKind.Add(t.Server.RefusedByKind)
	r.CommandsLost += t.Server.CommandsLost
	r.FrozenMs += math.Round(ms(t.Frozen))
	r.EventsLost += t.EventsLost
	r.EventsDoubled += t.EventsDoubled
	r.JoinMs = max(r.JoinMs, math.Round(ms(t.Join)))
}
