package tour

import (
	"hindsight/game/frame"
	"hindsight/game/rules"
)

// lesson is one problem and its cure.
type lesson struct {
	title         string
	before, after string // what to do, without the cure and with it
	figure        string
	gauge         func() gauge
	terms         [2][]frame.Term // that each half brings in
	// panel is the technique's row in the net panel, if it has one. source is its file, from the repository's root.
	panel, source string

	// Cvars as NAME=VALUE words, over the defaults. The link holds throughout.
	link, problem, cure, coachLink string

	post, coachPost     post
	weapon, coachWeapon rules.Weapon
	pupil, coach        drill
}

// anyWeapon leaves the choice to the player. No lesson needs the gauntlet.
const anyWeapon = rules.Gauntlet

// lessons are in the order of their numbers, from 0. Scripts name lessons by number, so a new one goes last.
func lessons() []lesson {
	return []lesson{
		packets(), noPrediction(), correction(), interpolation(), lagCompensation(), cover(), shapes(),
		projectileNudge(), skipping(), exactViews(), zeroPing(), walls(), backdating(),
	}
}

func packets() lesson {
	return lesson{
		title: "Commands and snapshots",
		before: "The server alone decides what happens. Above are your real packets, ten a second each way, and one in five is lost. " +
			"Run and turn: the server must guess each lost command, and corrects you if it guesses wrong.",
		after: "Now the command stream repeats each command until the server has it, so a lost packet loses nothing. Run and turn again. " +
			"The lagometer, at the bottom right, shows the same link in any match.",
		terms: [2][]frame.Term{
			{command(), snapshot(), ping(), unit()},
			{upperGraph(), lowerGraph(), letterZ()},
		},
		figure: "Corrections", gauge: func() gauge { return &corrections{unit: "lost packet", count: lostOnTheMove} },
		panel: "Command stream", source: "netcode/internal/client/cmdsender/sender.go",
		link: "net_ping=600 net_loss=20 snaps=10 cl_maxpackets=10 cl_packetdup=0", problem: "cl_resend=0", cure: "cl_resend=1",
		post: post{60, 0, 0}, coachPost: post{500, 0, 180}, pupil: circle, coach: stand,
	}
}

func noPrediction() lesson {
	return lesson{
		title: "No prediction",
		before: "Your ping is 300 ms, and you move only when the server says so. Stand still for a second, then press a movement key. " +
			"Do it a few times.",
		after: "Now prediction moves you at once. The ping is the same. " +
			"Stand still, then move again.",
		figure: "From key to movement", gauge: func() gauge { return new(keyDelay) },
		panel: "Prediction", source: "netcode/internal/client/prediction/prediction.go",
		terms: [2][]frame.Term{{ping()}, {prediction()}},
		link:  "net_ping=300", problem: "cg_nopredict=1", cure: "cg_nopredict=0",
		post: post{60, 0, 0}, coachPost: post{500, 0, 180}, pupil: stopAndGo, coach: stand,
	}
}

func correction() lesson {
	return lesson{
		title: "Prediction and correction",
		before: "A prediction can be wrong: here yours ignores other players. Run into the coach. " +
			"You pass through him, until the server pulls you back.",
		after: "Now you predict bumps too, against the coach as you see him. The server does the same, and has nothing to correct. " +
			"Back off and run into him again.",
		figure: "Corrections", gauge: func() gauge { return &corrections{unit: "bump", count: bumps()} },
		source: "netcode/internal/client/prediction/reconciliation.go",
		terms:  [2][]frame.Term{{corrected()}},
		link:   "net_ping=300", problem: "cl_movement_collide_models=0", cure: "cl_movement_collide_models=1",
		post: post{60, 0, 0}, coachPost: post{300, 0, 180}, pupil: charge, coach: stand,
	}
}

func interpolation() lesson {
	return lesson{
		title: "Interpolation and time nudge",
		before: "Five snapshots come a second, and a time nudge of -30 draws the coach ahead of the newest. So his place is a guess. " +
			"Watch him jump each time he turns.",
		after: "Now the view clock draws him a little in the past, between two snapshots that have come. " +
			"You see him later, but nothing is guessed. Watch him turn, and the lagometer.",
		figure: "Jerks in his movement", gauge: func() gauge { return new(jerks) },
		panel: "View clock", source: "netcode/internal/client/interpolation/clock.go",
		terms: [2][]frame.Term{{snapshot(), unit()}, {viewDelay(), upperGraph()}},
		link:  "net_ping=100 snaps=5", problem: "cl_interp=1 cl_timenudge=-30", cure: "cl_interp=0 cl_timenudge=0",
		post: post{60, 0, 0}, coachPost: post{400, 0, 180}, pupil: stand, coach: strafe(100),
	}
}

func lagCompensation() lesson {
	return lesson{
		title: "Leading shots against rewinding",
		before: "At 250 ms the coach has moved on before your shot reaches the server. Shoot straight at him, and you miss. " +
			"To hit, aim well ahead of him.",
		after:  "Now rewinding tests your shot against the coach as you saw him. Aim straight at him.",
		figure: "Shots judged otherwise than you saw", gauge: func() gauge { return new(disagreement) },
		panel: "Rewinding", source: "netcode/internal/server/lagcomp/rewind.go",
		terms: [2][]frame.Term{{viewDelay(), commandWait(), truePing()}, {rewind()}},
		link:  "net_ping=250", problem: "g_delagHitscan=0", cure: "g_delagHitscan=1",
		post: post{60, 0, 0}, coachPost: post{450, 0, 180}, weapon: rules.Rail, pupil: shoot, coach: strafe(250),
	}
}

func cover() lesson {
	return lesson{
		title: "Hit behind cover",
		before: "Rewinding has a price. The coach has 500 ms of ping, and shoots at where you were. " +
			"Step left behind the wall and wait, then come out and do it again.",
		after: "Now the server makes up for only 100 ms of ping. Cover works sooner, and the coach pays: he misses you whenever you move. " +
			"Step behind the wall again.",
		figure: "Still hit after reaching cover", gauge: func() gauge { return new(lateHits) },
		source: "netcode/internal/server/lagcomp/rewind.go",
		terms:  [2][]frame.Term{{rewind()}},
		link:   "net_ping=30", coachLink: "net_ping=500", problem: "g_maxDelagPing=3000", cure: "g_maxDelagPing=100",
		post: post{420, 290, 8}, coachPost: post{950, 390, 180}, coachWeapon: rules.Lightning, pupil: hide, coach: shoot,
	}
}

func shapes() lesson {
	return lesson{
		title: "Boxes against models",
		before: "Shots test a box, not the model, and from this corner the box is at its widest. " +
			"Hold fire and sweep slowly across the coach. You hit the air beside him.",
		after:  "Now shots test a capsule, which is equally wide from every side. Sweep across him again.",
		figure: "Widest hit, from his middle", gauge: func() gauge { return new(widestHit) },
		source: "physics/body.go",
		terms:  [2][]frame.Term{{unit()}},
		link:   "net_ping=50 cg_drawBBox=1", problem: "g_hitShape=box", cure: "g_hitShape=capsule",
		post: post{100, -130, 45}, coachPost: post{230, 0, -135}, weapon: rules.Lightning, pupil: sweep, coach: stand,
	}
}

func projectileNudge() lesson {
	return lesson{
		title: "Projectile nudge",
		before: "At 300 ms a rocket is nearer than it looks, and your dodge reaches the server late. Try to step aside at the last moment. " +
			"Let a few hit you.",
		after:  "Now the nudge draws rockets where they will be when your dodge arrives. Try again, and let a few hit you.",
		figure: "Rocket's distance when too late to dodge", gauge: func() gauge { return new(rocketGap) },
		panel: "Projectile nudge", source: "netcode/internal/client/present/projectiles.go",
		terms: [2][]frame.Term{{unit()}, {nudge()}},
		link:  "net_ping=300", problem: "cg_projectileNudge=0", cure: "cg_projectileNudge=-1",
		post: post{60, 0, 0}, coachPost: post{1100, 0, 180}, coachWeapon: rules.Rocket, pupil: stand, coach: shoot,
	}
}

func skipping() lesson {
	return lesson{
		title: "A skipping player",
		before: "Your link is good, but the coach loses 85% of what he sends. His commands reach the server in clumps. " +
			"Watch him skip, and try to keep your aim on him.",
		after: "Now skip correction holds his steps on the server for a moment, and shows them at an even pace. " +
			"His link is as bad as before. Follow him again.",
		figure: "Jerks in his movement", gauge: func() gauge { return new(jerks) },
		panel: "Skip correction", source: "netcode/internal/server/skipcorrection/track.go",
		terms: [2][]frame.Term{{command()}},
		link:  "net_ping=30", coachLink: "cg_plOut=85", problem: "g_smoothClients=0", cure: "g_smoothClients=1",
		post: post{60, 0, 0}, coachPost: post{450, 0, 180}, pupil: stand, coach: strafe(250),
	}
}

func exactViews() lesson {
	return lesson{
		title: "Loss against exact views",
		before: "Half your packets are lost, as the lagometer shows, so you draw the coach across gaps. " +
			"The server rewinds by time alone, to places that you never saw. Hold fire on him.",
		after: "Now each shot names the two snapshots that you drew between, and the server builds the same picture. " +
			"Hold fire on him again.",
		figure: "Shots judged otherwise than you saw", gauge: func() gauge { return new(disagreement) },
		source: "netcode/internal/server/lagcomp/rewind.go",
		terms:  [2][]frame.Term{{lowerGraph()}},
		link:   "net_ping=150 net_loss=50 net_burst=150", problem: "g_delagRule=time", cure: "g_delagRule=exact",
		post: post{60, 0, 0}, coachPost: post{400, 0, 180}, weapon: rules.Lightning, pupil: shoot, coach: strafe(40),
	}
}

func zeroPing() lesson {
	return lesson{
		title: "Zero Ping Movement at 1000 ms",
		before: "Your ping is a whole second. " +
			"The coach's hits push you on the server long before you hear of them, so each one snaps you to another place. Try to hold your ground.",
		after: "Now, with claims and vetoes, each push is a warp that waits for you. You are still pushed, but never corrected. " +
			"Hold your ground again, and see the lagometer's Z.",
		figure: "Corrections", gauge: func() gauge { return &corrections{unit: "hit", count: hitsTaken} },
		panel: "Claims and vetoes", source: "netcode/internal/server/zeroping/warps.go",
		terms: [2][]frame.Term{nil, {claims(), warp(), letterZ()}},
		link:  "net_ping=1000 g_damage=1", problem: "cl_movement_ex=0", cure: "cl_movement_ex=1",
		post: post{1300, 0, 0}, coachPost: post{1900, 0, 180}, coachWeapon: rules.Rail, pupil: holdGround, coach: shoot,
	}
}

func walls() lesson {
	return lesson{
		title: "Walking on walls",
		before: "In this drum, down is outwards: hold forward and run up the wall. " +
			"With no prediction at 500 ms, your place comes late and no longer fits the way that you lean.",
		after:  "Now your place and your lean are predicted together, as one state. Run round again, and look up for the coach.",
		figure: "Lean against the floor under you", gauge: func() gauge { return new(lean) },
		panel: "Prediction", source: "game/step.go",
		link: "net_ping=500", problem: "cg_nopredict=1", cure: "cg_nopredict=0",
		post: post{-640, 0, 90}, coachPost: post{-820, 0, -90}, pupil: run, coach: run,
	}
}

func backdating() lesson {
	return lesson{
		title: "Backdating projectiles",
		before: "At 200 ms your plasma starts on the server long after you saw it leave. Hold fire, a little ahead of the coach. " +
			"Bolts that you see strike him pass behind him on the server.",
		after: "Now the server launches each bolt at the moment that you saw, and flies it on to the present. " +
			"Lead him for the flight alone, and hold fire again.",
		terms:  [2][]frame.Term{{flight()}, {flight(), backdated()}},
		figure: "Bolts seen to hit that missed", gauge: func() gauge { return new(falseHits) },
		panel: "Backdating", source: "netcode/internal/server/lagcomp/backdate.go",
		link: "net_ping=200", problem: "g_maxDelagProjectile=0", cure: "g_maxDelagProjectile=250",
		post: post{60, 0, 0}, coachPost: post{400, 0, 180}, weapon: rules.Plasma, pupil: lead, coach: strafe(250),
	}
}
