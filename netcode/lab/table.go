package lab

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode"
)

// describe returns a link in words. Pings, if given, replace its own.
func describe(l Link, pings ...time.Duration) string {
	if len(pings) == 0 {
		pings = []time.Duration{l.Ping}
	}
	var text string
	for _, ping := range pings {
		text += fmt.Sprintf("%d ms, ", ping.Milliseconds())
	}
	text += fmt.Sprintf("%d jitter, %g%%", l.Jitter.Milliseconds(), l.LossPercent)
	if l.Burst > 0 {
		text += fmt.Sprintf(" in %d ms bursts", l.Burst.Milliseconds())
	}
	if l.KbitUp > 0 {
		text += fmt.Sprintf(", %d kbit/s up", l.KbitUp)
	}
	if l.KbitDown > 0 {
		text += fmt.Sprintf(", %d kbit/s down", l.KbitDown)
	}
	if l.KbitUp > 0 || l.KbitDown > 0 {
		text += fmt.Sprintf(", a queue of %d ms", l.Queue.Milliseconds())
	}
	if l.MTU > 0 {
		text += fmt.Sprintf(", MTU %d", l.MTU)
	}
	return text
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

// WriteTable writes a report for people, with each field under its name in the JSON.
func WriteTable(w io.Writer, o Options, r netcode.Report) error {
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(t, "%s on %s: %d clients at %d frames/s for %g s, seed %d\nlink: %s\n\n",
		o.Scenario.Name, o.Map.Name, len(o.links()), o.FPS, o.Length.Seconds(), o.Seed, describe(o.Link, o.Pings...))
	row := func(name string, value float64, meaning string) { fmt.Fprintf(t, "%s\t%g\t%s\n", name, value, meaning) }
	count := func(name string, value int, meaning string) { fmt.Fprintf(t, "%s\t%d\t%s\n", name, value, meaning) }
	count("shots", r.Shots, "hitscan rays that both ends ran")
	count("shots_seen_hit", r.ShotsSeenHit, fmt.Sprintf("met a player in the frame at the click (%.0f%%)", percent(r.ShotsSeenHit, r.Shots)))
	count("shots_disagreed", r.ShotsDisagreed, fmt.Sprintf("the server saw otherwise (%.1f%%)", percent(r.ShotsDisagreed, r.Shots)))
	count("shots_unmatched", r.ShotsUnmatched, "only one end ran them")
	count("shots_void", r.ShotsVoid, fmt.Sprintf("the shooter had died, or was vetoed (%d)", r.ShotsVetoed))
	count("hits_seen", r.HitsSeen, "rays that met a living player in the drawn frame")
	count("hits_hurt", r.HitsHurt, fmt.Sprintf("of those, the server dealt their damage (%.0f%%)", percent(r.HitsHurt, r.HitsSeen)))
	count("hits_on_dead", r.HitsOnDead, "the target had already died there")
	count("hits_from_dead", r.HitsFromDead, "the shooter had")
	count("hits_lost", r.HitsLost, "did nothing, for any other cause")
	count("damage", r.Damage, fmt.Sprintf("dealt to others, %d of it by projectiles", r.ProjectileDamage))
	row("mispredicted_percent", r.MispredictedPercent, "of steps had another result on the server")
	count("projectiles", r.Projectiles, "rockets, grenades and plasma fired")
	count("projectiles_direct", r.ProjectilesDirect, "struck a player on the server")
	count("projectiles_seen_hit", r.ProjectilesSeenHit, "drawn into a player on the shooter's screen")
	share := func(name string, value, of int, meaning string) {
		count(name, value, fmt.Sprintf("%s (%.1f%%)", meaning, percent(value, of)))
	}
	share("projectiles_false_hit", r.ProjectilesFalseHit, r.ProjectilesSeenHit, "seen to hit, and did not")
	share("projectiles_false_miss", r.ProjectilesFalseMiss, r.ProjectilesDirect, "struck, though the shooter saw a miss")
	share("projectiles_unseen", r.ProjectilesUnseen, r.ProjectilesDirect, "struck, though the victim saw a miss")
	row("projectile_warning_ms", r.ProjectileWarningMs, "that the victim of a direct hit had to dodge it")
	count("corrections", r.Corrections, "times that a prediction was wrong")
	row("correction_max", r.CorrectionMax, "u")
	count("refused", r.Refused, "things that only an altered client sends: "+r.RefusedByKind.String())
	count("commands_lost", r.CommandsLost, "never run")
	row("frozen_ms", r.FrozenMs, "of own movement not run")
	count("events_lost", r.EventsLost, "sounds and effects never played")
	count("events_doubled", r.EventsDoubled, "played twice")
	row("enemies_withheld_percent", r.EnemiesWithheldPercent, "of living enemies in snapshots were left out by the fog of war")
	count("pop_in_frames", r.PopInFrames, "lacked an enemy who was in sight")
	row("remote_rough_percent", r.RemoteRoughPercent, "of frames that draw another player far off his speed")
	row("view_delay_ms", r.ViewDelayMs, "from a snapshot's arrival to its being drawn")
	row("publish_delay_ms", r.PublishDelayMs, "from a command's arrival to its being published")
	row("steps_per_frame", r.StepsPerFrame, "movement steps on a client")
	row("join_ms", r.JoinMs, "the slowest join")
	row("down_bytes_per_s", r.DownBytesPerS, "for each client")
	row("up_bytes_per_s", r.UpBytesPerS, "for each client")
	row("server_cpu_ms_per_s", r.ServerCPUMsPerS, "on this machine")
	row("server_frame_p99_ms", r.ServerFrameP99Ms, "commands included")
	fmt.Fprintf(t, "\nhappened: %s\nstate_hash: %s\n", happened(r), r.StateHash)
	fmt.Fprintln(t, "\nid\tping_ms\tfrags\tdeaths\tdamage\tprojectile_damage\tshots\thits_seen\thits_hurt\thits_lost\tcorrections")
	for _, p := range r.Players {
		fmt.Fprintf(t, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\n",
			p.ID, p.PingMs, p.Frags, p.Deaths, p.Damage, p.ProjectileDamage, p.Shots, p.HitsSeen, p.HitsHurt, p.HitsLost, p.Corrections)
	}
	return t.Flush()
}

func happened(r netcode.Report) string {
	var parts []string
	for kind := range rules.Happenings {
		if n := r.Happened[kind.String()]; n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, kind))
		}
	}
	if len(parts) == 0 {
		return "only movement and shots"
	}
	return strings.Join(parts, ", ")
}
