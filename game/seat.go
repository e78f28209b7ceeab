package game

import (
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Seat is the server's state of the player in one slot of a match.
type Seat struct {
	ID     rules.PlayerID
	Player Player
	Vitals
	Standing
	frags, Deaths int
	Stats         rules.Stats
	// Ready tells that the player has asked for the match to start. AlwaysReady is for a client that is too old to ask.
	Ready, AlwaysReady bool

	// Warps are those that have been made but not yet applied.
	Warps []Warp
	// Grace is how much command time the client gets to acknowledge a new warp.
	Grace rules.Millis
	// AwaitItems tells that the client asked not to predict pickups.
	AwaitItems bool
	// NoVectors tells that the client is too old to predict an external force or torque, or a truce, and so gets none.
	NoVectors bool
	// LateLaunch tells that the player's projectiles have a launch delay, and that the client can predict Tuning.LateLaunch.
	LateLaunch bool
	// God turns off damage to the player.
	God bool
	// LastPush is the velocity that the last hit added. A corpse carries on with it.
	LastPush physics.Vec

	life                     Life
	own                      []override
	force, torque            physics.Vec // external
	unpredicted              bool
	featherEnds, featherOwed rules.Millis
	gibbed                   bool
	respawned                bool // the last spawn followed a death, rather than a fresh start
	diedAt                   rules.Millis
	nextDecay                rules.Millis
	streak                   int  // the frags of this life
	out                      bool // of the round, and watching a teammate
	sent                     bool // to the team of its Wish, by EvenTeams
	lastWarp                 Warp
	tuning                   Tuning
}

// Vitals are a player's health and armour. They are not predicted.
type Vitals struct {
	Health, Armour int
	Team           rules.Team
}

// Standing is what a player keeps from one match to the next.
type Standing struct {
	// Wish is the team that the player asked for. Free leaves it to the match.
	Wish rules.Team
	// Ticket orders the queue for a duel: the lowest play.
	Ticket rules.Millis
	// Joined is when the player came, or stopped watching.
	Joined rules.Millis
	// Dummy marks a practice target, which is nobody's opponent: it has no team and no place in the queue, and is worth no
	// frag.
	Dummy bool
	// Bot marks one of the server's own players.
	Bot bool
	// OwnSteps has each of the player's commands carry its length, whatever pmove_fixed says.
	OwnSteps bool
}

// Alive tells whether the player can shoot and be shot. A death counts at once, and a spawn only when its warp has
// been applied.
func (s *Seat) Alive() bool { return s.Lives(s.Player.Life) }

// Lives tells whether life is the player's present one, and has not ended.
func (s *Seat) Lives(life Life) bool { return s.Health > 0 && life == s.life }

// Spectating tells whether the player only watches.
func (s *Seat) Spectating() bool { return s.Team == rules.Spectators }

// Watching tells whether the player has no body: a spectator, or one who is out of the round.
func (s *Seat) Watching() bool { return s.out || s.Spectating() }

// Flags returns those flags of the player's published body that do not come from movement.
func (s *Seat) Flags() BodyFlags {
	var flags BodyFlags
	for _, fact := range [...]struct {
		flag BodyFlags
		set  bool
	}{
		{OnRed, s.Team == rules.Red}, {OnBlue, s.Team == rules.Blue}, {HasQuad, s.Player.Quad > 0 && s.Health > 0}, {Gibbed, s.gibbed},
		{FullHealth, s.Health >= rules.Full}, {MostHealth, s.Health >= rules.Most}, {MostArmour, s.Armour >= rules.Most},
	} {
		if fact.set {
			flags |= fact.flag
		}
	}
	return flags
}

// Score returns the match's part of a player's row on the scoreboard.
func (m *Match) Score(s *Seat) frame.Score {
	row := frame.Score{ID: s.ID, Frags: s.frags, Deaths: s.Deaths, Team: s.Team, Accuracy: s.Stats.Total().Accuracy()}
	if s.Spectating() && s.Wish != rules.Spectators {
		row.Queue = m.mode().queuePlace(m, s)
	}
	return row
}

func (s *Seat) warp(w Warp) {
	w.ID = s.lastWarp.ID + 1
	w.Deadline = max(s.lastWarp.Deadline, s.Player.Clock+s.Grace)
	s.lastWarp = w
	s.Warps = append(s.Warps, w)
}

// Teleport moves a player.
func (s *Seat) Teleport(to physics.Vec, facing physics.Angle) {
	s.warp(Warp{Kind: WarpTeleport, Pos: to, Facing: facing})
}

// ToggleNoclip lets a living player fly through walls, or ends that.
func (s *Seat) ToggleNoclip() {
	if s.Alive() && s.Player.Mode == physics.Normal {
		s.warp(Warp{Kind: WarpMode, Mode: physics.Noclip})
	} else if s.Alive() && s.Player.Mode == physics.Noclip {
		s.warp(Warp{Kind: WarpMode, Mode: physics.Normal})
	}
}
