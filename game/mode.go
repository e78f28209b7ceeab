package game

import (
	"hindsight/config"
	"hindsight/game/rules"
)

// Mode describes a game mode for menus, the HUD and server lists.
type Mode struct {
	// Name is the mode's value of g_gametype.
	Name string
	// Title is its full name, Label a short one for a menu, and About a sentence on how it is played.
	Title, Label, About string
	// Teams tells that red plays against blue.
	Teams bool
}

// modeRules is all that differs between game modes. Each mode is one type, in a file mode_*.go.
type modeRules interface {
	describe() Mode
	arms() arms
	// teamFor returns the team of a player who wants to play. That is Spectators for one who must wait.
	teamFor(m *Match, s *Seat) rules.Team
	// queuePlace returns a waiting player's place in the queue, from 1, or 0 if the mode has no queue.
	queuePlace(m *Match, s *Seat) int
	// lead returns the best score, and whether two sides share it.
	lead(m *Match) (best int, tied bool)
	// needsOpponent tells whether a match goes back to the warm-up when a player is left alone.
	needsOpponent() bool
}

// arms is how a mode changes the weapons.
type arms struct {
	spawnBullets int16
	bulletDamage int // of the machine gun
	// weaponRespawn is how long a weapon takes to come back, or 0 for the item's own time.
	weaponRespawn rules.Millis
	// fullAmmo has a weapon add all of its ammunition, rather than top the player up to it.
	fullAmmo bool
}

// allModes lists the modes in the order of config.GameType.
func allModes() [3]modeRules {
	return [...]modeRules{config.FreeForAll: freeForAll{}, config.TeamDeathmatch: teamDeathmatch{}, config.Duel: duel{}}
}

// rulesOf returns the rules of a mode. An unknown one plays as free-for-all.
func rulesOf(t config.GameType) modeRules {
	all := allModes()
	if int(t) >= len(all) {
		return freeForAll{}
	}
	return all[t]
}

// ModeOf describes one mode.
func ModeOf(t config.GameType) Mode { return rulesOf(t).describe() }

// Modes describes every mode. A config.GameType is an index into the list.
func Modes() []Mode {
	var modes []Mode
	for _, mode := range allModes() {
		modes = append(modes, mode.describe())
	}
	return modes
}

func (m *Match) mode() modeRules { return rulesOf(m.status.Mode) }
