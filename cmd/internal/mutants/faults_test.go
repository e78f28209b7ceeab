//go:build mutants

package mutants

import "slices"

const (
	lagcomp = "netcode/internal/server/lagcomp/"
	client  = "netcode/internal/client/"
)

func inLab(test string) check       { return check{"netcode/lab", test} }
func inBehaviour(test string) check { return check{"netcode/internal/behaviour", test} }

// These are the lab's own runs at 1000 ms with 55% loss, held to its targets.
func duel() check  { return inLab("TestDuelMeetsItsTargetsOnEveryLink$/^1000_ms.*") }
func brawl() check { return inLab("TestBrawlAgreesOnTheWorstLinks$/^1000_ms.*") }

func faults() []fault {
	return slices.Concat(damageFaults(), rewindFaults(), projectileFaults(), movementFaults(), guardFaults(), fogFaults())
}

// damageFaults leave every verdict right, and lose the hit after it.
func damageFaults() []fault {
	return []fault{
		{
			name: "a deeply rewound shot is harmless", noticedBy: duel(), file: "game/shoot.go",
			old: "damage[body.ID] > 0 {", new: "damage[body.ID] > 0 && m.now-scene.View.At < 800 {",
		},
		{
			name: "a deeply rewound shot does half its damage", noticedBy: brawl(), file: "game/shoot.go",
			old: "amount: damage[body.ID],", new: "amount: damage[body.ID] / int(1+min(1, (m.now-scene.View.At)/800)),",
		},
		{
			name: "a deeply rewound shot is void, as if its shooter had died", noticedBy: brawl(), file: "game/shoot.go",
			old: "if !s.Alive() ||", new: "if !s.Alive() || m.now-c.ShotView().At >= 800 && c.ID%4 == 0 ||",
		},
		{
			name: "a bullet causes pain, and takes no health", noticedBy: brawl(), file: "game/damage.go",
			old: "if !m.vars.Damage || s.God {", new: "if !m.vars.Damage || s.God || b.weapon == rules.Machinegun {",
		},
		{
			name: "a living target is taken for an earlier life", noticedBy: brawl(), file: "game/damage.go",
			old: "target.life != w.life ||", new: "target.life != w.life || target.respawned ||",
		},
		{
			name: "a shot at an earlier life hurts the next", noticedBy: inBehaviour("TestShotAtAnEarlierLifeDoesNoDamage"),
			file: "game/damage.go", old: "target.life != w.life ||", new: "",
		},
		{
			name: "the shooter never hears that a hit came too late", noticedBy: inBehaviour("TestAHitIsFollowedToItsDamage.*"),
			file: client + "receive.go", old: "p.effects.late.Receive(&e.HitReport)", new: "",
		},
	}
}

func rewindFaults() []fault {
	return []fault{
		{
			name: "a shot is rewound by its time alone", noticedBy: duel(), file: lagcomp + "rewind.go",
			old: "return past.rewindTo(s.sees, aimed)", new: "return past.rewindTo(s.sees, past.History.ViewAt(at))",
		},
		{
			name: "a shot is rewound 4 ms too little", noticedBy: duel(), file: lagcomp + "rewind.go",
			old: "return past.rewindTo(s.sees, aimed)", new: "aimed.At += 4\nreturn past.rewindTo(s.sees, aimed)",
		},
		{
			name: "the server spreads its pellets otherwise", noticedBy: brawl(), file: "game/shoot.go",
			old: "var damage ", new: "shot.Seed++\nvar damage ",
		},
		{
			name: "a client may name any view", noticedBy: inBehaviour("TestOlderViewForAShotIsClampedCountedAndMisses"),
			file: lagcomp + "viewcheck.go", old: "if at == view.At && v.possible(*view, id, h) {", new: "if h.Get(view.From) != nil {",
		},
	}
}

func projectileFaults() []fault {
	plasma := inLab("TestPlasmaLandsAsItWasSeen.*")
	return []fault{
		{
			name: "a launch is not backdated", noticedBy: plasma, file: lagcomp + "backdate.go",
			old: "return past.Timeline.SceneAt(at)", new: "return &past.Present",
		},
		{
			name: "a backdated projectile meets the players of the present", noticedBy: plasma, file: "game/flight.go",
			old: "if m.Timeline != nil {", new: "if false {",
		},
		{
			name: "a lagged player's projectile starts 60 u too high", noticedBy: plasma, file: "game/flight.go",
			old: "fired: fired}", new: "fired: fired}\nif m.now-f.Time > 300 {\nf.Pos[2] += 60\n}",
		},
		{
			name: "a backdated projectile strikes, and is harmless", noticedBy: plasma, file: "game/flight.go",
			old: "body.ID != f.Owner && b.amount > 0 {", new: "body.ID != f.Owner && b.amount > 0 && m.now-f.Time < 50 {",
		},
		{
			name: "splash reaches the players of the present", noticedBy: check{"game", "TestABackdatedRocketStrikes.*"}, file: "game/flight.go",
			old: "m.explode(f, hit, scene)", new: "m.explode(f, hit, m.present)",
		},
		{
			name: "past the cap, a launch is later than the client was told", file: lagcomp + "backdate.go",
			noticedBy: check{lagcomp, "TestALaunchDelayIsAnnounced.*"},
			old:       "launches.Start(aimed.At),", new: "launches.Start(aimed.At)+min(50, launches.Delay),",
		},
		{
			name: "the victim sees projectiles in the past", noticedBy: plasma, file: client + "present/projectiles.go",
			old: "if ps.vars.ProjectileNudge < 0 && !ps.vars.AutoNudge {", new: "if ps.vars.ProjectileNudge < 0 {",
		},
	}
}

func movementFaults() []fault {
	return []fault{
		{
			name: "knockback does not wait for its acknowledgement", noticedBy: brawl(), file: "game/seat.go",
			old: "s.lastWarp = w", new: "if w.Kind == WarpKnock {\nw.Deadline = s.lastWarp.Deadline\n}\ns.lastWarp = w",
		},
		{
			name: "the server changes the gun's seed at each shot", noticedBy: duel(), file: "game/execute.go",
			old: "if out.Fired {\n", new: "if out.Fired {\ns.Player.Gun.Seed++\n",
		},
		{
			name: "prediction stops 64 commands ahead, as in Quake 3", noticedBy: duel(), file: client + "play.go",
			old: "p.predictor.Due(p.net.now)",
			new: "p.predictor.Due(p.net.now) && (p.sender.Acked() == 0 || p.predictor.Newest()-p.sender.Acked() < 64)",
		},
		{
			name: "a command is sent in two packets only", noticedBy: inBehaviour("TestNoCommandIsLostUnlessResendingIsOff"),
			file: client + "cmdsender/sender.go",
			old:  "d.Resends, d.Newest, d.Commands =", new: "s.vars.Resend = false\nd.Resends, d.Newest, d.Commands =",
		},
		{
			name: "a reliable event is sent only once", noticedBy: duel(), file: "netcode/internal/server/replication/events.go",
			old: "b.repeat.Due(now) {", new: "b.repeat == (resend.Repeat{}) {",
		},
	}
}
