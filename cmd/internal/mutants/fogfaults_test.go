//go:build mutants

package mutants

// fogFaults each take away one margin of the fog of war, or one thing that keeps it exact.
func fogFaults() []fault {
	const server, fog = "netcode/internal/server/", "netcode/internal/server/fog/"
	popIn := func(how string) check { return inBehaviour("TestNoEnemyPopsIn$/^" + how) }
	return []fault{
		{
			name: "the fog does not look ahead by the round trip", noticedBy: popIn("round_a_corner"), file: fog + "lag.go",
			old: "lead: travel + viewDelay + gap", new: "lead: viewDelay + gap",
		},
		{
			name: "the fog does not allow for lost snapshots", noticedBy: popIn("as_the_enemy_comes_out"), file: fog + "viewer.go",
			old: "drawnBox(b, v.lag.gap)", new: "drawnBox(b, 1)",
		},
		{
			name: "the fog ignores teleporters", noticedBy: popIn("through_a_teleporter"), file: fog + "reach.go",
			old: "r.arrive(trigger.Target, teleportSpeed, add)", new: "",
		},
		{
			name: "the fog ignores pads", noticedBy: popIn("off_a_pad"), file: fog + "reach.go",
			old: "&throw, r.lag.lead.Seconds(), 0)", new: "&throw, 0, 0)",
		},
		{
			name: "the fog ignores rocket jumps", noticedBy: popIn("by_a_rocket_jump"), file: fog + "reach.go",
			old: "p.Eye(), r.ownBlasts()", new: "p.Eye(), 0.0",
		},
		{
			name: "the fog ignores knockback that is on its way", noticedBy: popIn("by_knockback"), file: fog + "reach.go",
			old: "if pushed != p.Vel {", new: "if false {",
		},
		{
			name: "a spawn does not wait for the fog", noticedBy: popIn("by_a_respawn"), file: fog + "arrivals.go",
			old: "a.until = now + v.Notice()", new: "a.until = now",
		},
		{
			name: "a spawn's wait for the fog counts against its client", noticedBy: inBehaviour("TestASpawnThatTheFogHolds.*"),
			file: server + "zeroping/overdue.go", old: "w.made = now", new: "",
		},
		{
			name: "the fog ignores the third-person camera", noticedBy: popIn("in_third_person"), file: fog + "viewer.go",
			old: "r.chase = chaseReach", new: "",
		},
		{
			name: "old views widen the fog's margins", noticedBy: inBehaviour("TestALongerLinkHidesLessAndOldViewsDoNot"), file: fog + "lag.go",
			old: "min(viewAge-travel, gap+l.Jitter+maxNudge)", new: "viewAge-travel",
		},
		{
			name: "a command runs among the withheld players", noticedBy: inBehaviour("TestRecordingsUnderTheFog.*"), file: server + "fogofwar.go",
			old: "r.shooter.SeeAs(r.fog)", new: "",
		},
		{
			name: "a recording lacks the masks", noticedBy: inBehaviour("TestRecordingsUnderTheFog.*"), file: server + "recording.go",
			old: "r.noteFoggedStep(seat, c)", new: "",
		},
	}
}
