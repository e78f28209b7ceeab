//go:build mutants

package mutants

const (
	server = "netcode/internal/server/"
	guard  = server + "guard/"
)

// guardFaults switch off each guard against altered clients, or make it too strict for honest ones.
func guardFaults() []fault {
	eye, honest := inBehaviour("TestAMovedEyeHitsNobodyFromCover"), inLab("TestHonestClientsAreNeverRefused")
	return []fault{
		{
			name: "a shot may start anywhere near the eye", noticedBy: eye, file: guard + "eye.go",
			old: "eyeTolerance = 0.1", new: "eyeTolerance = 64",
		},
		{
			name: "a wrong prediction excuses any eye", noticedBy: eye, file: guard + "eye.go",
			old: "&& !peeks(c, seat, anchor, scene, past)", new: "",
		},
		{
			name: "the server does not smooth the eye", noticedBy: honest, file: guard + "frames.go",
			old: "f.steps.Back().to, f.lift.After", new: "f.steps.Back().to, 0",
		},
		{
			name: "the server does not carry the eye with a mover", noticedBy: honest, file: guard + "eye.go",
			old: "if h.ride.Mover != 0 {", new: "if false {",
		},
		{
			name: "the others see only the aim of the commands", noticedBy: inBehaviour("TestOthersSeeAShooterAimWhereTheShotsGo"),
			file: server + "checks.go", old: "facing.For > 0", new: "facing.For < 0",
		},
		{
			name: "views may jump and stand", noticedBy: inBehaviour("TestPickingTheBestViewAfterwardsHitsNoMore"),
			file: lagcomp + "viewpace.go", old: "return !v.started ||", new: "return true ||",
		},
		{
			name: "a datagram does not end a frame", noticedBy: check{lagcomp, "TestAViewMayStandOnlyWithinOneFrame"},
			file: lagcomp + "viewpace.go", old: "v.ended || c.View.At != v.claimed || c.Attack && !v.attack ||", new: "c.View.At != v.claimed ||",
		},
		{
			name: "a frame lasts as long as its client says", noticedBy: inBehaviour("TestAFrameThatIsOnlyClaimedToBeLongKeepsNoOldEye"),
			file: lagcomp + "viewpace.go", old: "p.Clock-v.began > longest", new: "p.Clock-v.began > max(longest, longestFrame)",
		},
		{
			name: "delayed packets bring their backlog after a break", noticedBy: inBehaviour("TestCuttingTheUplinkToStepOutHitsNobodyUnderPublic"),
			file: server + "cmdqueue/idle.go", old: "ends: c.Now + probationTime,", new: "",
		},
		{
			name: "every command is taken for a frame", noticedBy: honest, file: lagcomp + "viewpace.go",
			old: "newFrame := v.ended ||", new: "newFrame := true ||",
		},
		{
			name: "held-up shots land at once", noticedBy: inBehaviour("TestHeldUpShotsLandNoFasterThanTheWeaponFires"),
			file: guard + "firerate.go", old: "return max(now, r.turn-fireSlack)", new: "return now",
		},
		{
			name: "a warp waits as long as commands do", noticedBy: inBehaviour("TestKnockbackCannotBePutOffForLongUnderPublic"),
			file: server + "checks.go", old: "r.warpAges.Note(r.sim.clock.Now, seat)", new: "",
		},
		{
			name: "a refused weapon hurts", noticedBy: inBehaviour("TestARefusedWeaponDoesNoDamage"),
			file: "game/shoot.go", old: "s.Alive() && s.firedRefused(shot.Weapon)", new: "false",
		},
	}
}
