package tour

import "hindsight/game/rules"

// lesson is one problem and its cure.
type lesson struct {
	title         string
	before, after string // what to do, without the cure and with it
	figure        string
	gauge         func() gauge

	// Cvars as NAME=VALUE words, over the defaults. The link holds throughout.
	link, problem, cure, coachLink string

	post, coachPost     post
	weapon, coachWeapon rules.Weapon
	pupil, coach        drill
}

// anyWeapon leaves the choice to the player. No lesson needs the gauntlet.
const anyWeapon = rules.Gauntlet

func lessons() []lesson {
	return []lesson{
		noPrediction(), correction(), interpolation(), lagCompensation(), cover(), shapes(),
		projectileNudge(), skipping(), exactViews(), zeroPing(), walls(),
	}
}

func noPrediction() lesson {
	return lesson{
		title: "No prediction",
		before: "Your ping is 300 ms, and you move only when the server says so. Stand still for a second, then press a movement key. " +
			"Do it a few times.",
		after: "Now your own machine runs each step at once, and the server checks it later. The ping is the same. " +
			"Stand still, then move again.",
		figure: "From key to movement", gauge: func() gauge { return new(keyDelay) },
		link: "net_ping=300", problem: "cg_nopredict=1", cure: "cg_nopredict=0",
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
		link: "net_ping=300", problem: "cl_movement_collide_models=0", cure: "cl_movement_collide_models=1",
		post: post{60, 0, 0}, coachPost: post{300, 0, 180}, pupil: charge, coach: stand,
	}
}

func interpolation() lesson {
	return lesson{
		title: "Interpolation and time nudge",
		before: "Five snapshots come a second, and a time nudge of -30 draws the coach ahead of the newest. So his place is a guess. " +
			"Watch him jump each time he turns.",
		after: "Now he is drawn a little in the past, between two snapshots that have come. You see him later, but nothing is guessed. " +
			"Watch him turn.",
		figure: "Jerks in his movement", gauge: func() gauge { return new(jerks) },
		link: "net_ping=100 snaps=5", problem: "cl_interp=1 cl_timenudge=-30", cure: "cl_interp=0 cl_timenudge=0",
		post: post{60, 0, 0}, coachPost: post{400, 0, 180}, pupil: stand, coach: strafe(100),
	}
}

func lagCompensation() lesson {
	return lesson{
		title: "Leading shots against rewinding",
		before: "At 250 ms the coach has moved on before your shot reaches the server. Shoot straight at him, and you miss. " +
			"To hit, aim well ahead of him.",
		after:  "Now the server rewinds him to where you saw him. Aim straight at him.",
		figure: "Shots judged otherwise than you saw", gauge: func() gauge { return new(disagreement) },
		link: "net_ping=250", problem: "g_delagHitscan=0", cure: "g_delagHitscan=1",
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
		link: "net_ping=30", coachLink: "net_ping=500", problem: "g_maxDelagPing=3000", cure: "g_maxDelagPing=100",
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
		link: "net_ping=50 cg_drawBBox=1", problem: "g_hitShape=box", cure: "g_hitShape=capsule",
		post: post{100, -130, 45}, coachPost: post{230, 0, -135}, weapon: rules.Lightning, pupil: sweep, coach: stand,
	}
}

func projectileNudge() lesson {
	return lesson{
		title: "Projectile nudge",
		before: "At 300 ms a rocket is nearer than it looks, and your dodge reaches the server late. Try to step aside at the last moment. " +
			"Let a few hit you.",
		after:  "Now rockets are drawn ahead by your ping, where they will be when your dodge arrives. Try again, and let a few hit you.",
		figure: "Rocket's distance when too late to dodge", gauge: func() gauge { return new(rocketGap) },
		link: "net_ping=300", problem: "cg_projectileNudge=0", cure: "cg_projectileNudge=-1",
		post: post{60, 0, 0}, coachPost: post{1100, 0, 180}, coachWeapon: rules.Rocket, pupil: stand, coach: shoot,
	}
}

func skipping() lesson {
	return lesson{
		title: "A skipping player",
		before: "Your link is good, but the coach loses 85% of what he sends. His steps reach the server in clumps. " +
			"Watch him skip, and try to keep your aim on him.",
		after: "Now the server holds his steps for a moment, and shows them at an even pace. His link is as bad as before. " +
			"Follow him again.",
		figure: "Jerks in his movement", gauge: func() gauge { return new(jerks) },
		link: "net_ping=30", coachLink: "cg_plOut=85", problem: "g_smoothClients=0", cure: "g_smoothClients=1",
		post: post{60, 0, 0}, coachPost: post{450, 0, 180}, pupil: stand, coach: strafe(250),
	}
}

func exactViews() lesson {
	return lesson{
		title: "Loss against exact views",
		before: "Half your packets are lost, so you draw the coach across gaps. " +
			"The server rewinds by time alone, to places that you never saw. Hold fire on him.",
		after: "Now each shot names the two snapshots that you drew between, and the server builds the same picture. " +
			"Hold fire on him again.",
		figure: "Shots judged otherwise than you saw", gauge: func() gauge { return new(disagreement) },
		link: "net_ping=150 net_loss=50 net_burst=150", problem: "g_delagRule=time", cure: "g_delagRule=exact",
		post: post{60, 0, 0}, coachPost: post{400, 0, 180}, weapon: rules.Lightning, pupil: shoot, coach: strafe(40),
	}
}

func zeroPing() lesson {
	return lesson{
		title: "Zero Ping Movement at 1000 ms",
		before: "Your ping is a whole second. " +
			"The coach's hits push you on the server long before you hear of them, so each one snaps you to another place. Try to hold your ground.",
		after: "Now a push waits for you, and both ends apply it at the same step. You are still pushed, but never corrected. " +
			"Hold your ground again.",
		figure: "Corrections", gauge: func() gauge { return &corrections{unit: "hit", count: hitsTaken} },
		link: "net_ping=1000 g_damage=1", problem: "cl_movement_ex=0", cure: "cl_movement_ex=1",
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
		link: "net_ping=500", problem: "cg_nopredict=1", cure: "cg_nopredict=0",
		post: post{-640, 0, 90}, coachPost: post{-820, 0, -90}, pupil: run, coach: run,
	}
}
