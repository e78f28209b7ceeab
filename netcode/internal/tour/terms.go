package tour

import "hindsight/game/frame"

// The words that the lessons explain. The net panel, the scoreboard and the killcam use the same ones.

func command() frame.Term {
	return frame.Term{Word: "Command", Means: "Your keys and aim for one step of 8 ms. Each packet up carries the latest few."}
}

func snapshot() frame.Term {
	return frame.Term{Word: "Snapshot", Means: "Where the server had everyone at one moment. Each packet down carries one."}
}

func ping() frame.Term {
	return frame.Term{Word: "Ping", Means: "The link's round trip: the time for one packet up and one down."}
}

func unit() frame.Term {
	return frame.Term{Word: "u", Means: "The game's unit of length. A player is 56 u tall, and runs 320 u a second."}
}

func upperGraph() frame.Term {
	return frame.Term{Word: "Upper graph", Means: "A column a frame. Blue: between two snapshots. Yellow: past the newest, a guess."}
}

func lowerGraph() frame.Term {
	return frame.Term{Word: "Lower graph", Means: "A column a snapshot, as tall as the ping. Red: lost. Yellow: some were held back."}
}

func letterZ() frame.Term {
	return frame.Term{Word: "Z", Means: "Zero Ping Movement is on: hits do not get you corrected. If off, the reason shows."}
}

func prediction() frame.Term {
	return frame.Term{Word: "Prediction", Means: "Your own machine runs each command at once, and the server checks the result later."}
}

func corrected() frame.Term {
	return frame.Term{Word: "Correction", Means: "The server's result replaces a wrong prediction, which you feel as a jerk."}
}

func commandWait() frame.Term {
	return frame.Term{Word: "Command wait", Means: "How long a command waits for a frame, for a packet, and on the server."}
}

func truePing() frame.Term {
	return frame.Term{Word: "True ping", Means: "Ping + view delay + command wait: your picture's age when your command is run."}
}

func viewDelay() frame.Term {
	return frame.Term{Word: "View delay", Means: "How long the newest snapshot waits on your machine to be drawn."}
}

func rewind() frame.Term {
	return frame.Term{Word: "Rewind", Means: "How far the server goes back to test a shot: the shooter's true ping at that shot."}
}

func claims() frame.Term {
	return frame.Term{Word: "Claim, veto", Means: "You send a checksum of your prediction. The server overrules it only if its own differs."}
}

func warp() frame.Term {
	return frame.Term{Word: "Warp", Means: "A push that both ends apply at the same command."}
}

func flight() frame.Term {
	return frame.Term{Word: "Flight", Means: "The time from the muzzle to the target. You lead for that at any ping."}
}

func backdated() frame.Term {
	return frame.Term{Word: "Backdating", Means: "How far in the server's past a projectile is launched."}
}

func nudge() frame.Term {
	return frame.Term{Word: "Nudge", Means: "How far ahead of the rest of the picture another player's projectile is drawn."}
}
