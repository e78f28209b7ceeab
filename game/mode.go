package game

import (
	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
)

// Mode describes a game mode for menus, the HUD and server lists.
type Mode struct {
	// Name is the mode's value of g_gametype.
	Name string
	// Title is its full name, Label a short one for a menu, and About a sentence on how it is played.
	Title, Label, About string
	// Teams tells that red plays against blue, Rounds that they do so in rounds, and Flags that they do so for flags.
	Teams, Rounds, Flags bool
	// Limit names the cvar that has the score which wins.
	Limit string
}

// modeRules is all that differs between game modes. Each mode is one type, in a file mode_*.go.
type modeRules interface {
	describe() Mode
	arms() arms
	// limit returns the score that wins.
	limit(v *config.Server) int
	// teamFor returns the team of a player who wants to play. That is Spectators for one who must wait.
	teamFor(m *Match, s *Seat) rules.Team
	// queuePlace returns a waiting player's place in the queue, from 1, or 0 if the mode has no queue.
	queuePlace(m *Match, s *Seat) int
	// lead returns the best score, and whether two sides share it.
	lead(m *Match) (best int, tied bool)
	// needsOpponent tells whether a match goes back to the warm-up when a player is left alone.
	needsOpponent() bool
	spawnPoints(m *Match, s *Seat) []maps.Spawn
	// admits tells whether a player may come to life now. One who may not watches a teammate.
	admits(m *Match) bool
	// harms tells whether an injury hurts a player.
	harms(m *Match, s *Seat, b injury) bool

	// start comes when the scores are cleared, and advance in each frame.
	start(m *Match)
	advance(m *Match)
	// moved comes after each command of a living player.
	moved(m *Match, s *Seat)
	// removed comes when a player dies, leaves or changes sides. The killer may be nil.
	removed(m *Match, s, killer *Seat)
	// fragged comes when a player gains or loses frags.
	fragged(m *Match, s *Seat, frags int)
}

// arms is how a mode equips its players.
type arms struct {
	// These are a player's at a spawn. A weapon comes with its ammunition.
	health, armour int
	ammo           [rules.WeaponCount]int16
	// lasting keeps health and armour from running down.
	lasting      bool
	noItems      bool
	bulletDamage int // of the machine gun
	// weaponRespawn is how long a weapon takes to come back, or 0 for the item's own time.
	weaponRespawn rules.Millis
	// fullAmmo has a weapon add all of its ammunition, rather than top the player up to it.
	fullAmmo bool
}

// allModes lists the modes in the order of config.GameType.
func allModes() [5]modeRules {
	return [...]modeRules{
		config.FreeForAll: freeForAll{}, config.TeamDeathmatch: teamDeathmatch{}, config.Duel: duel{},
		config.ClanArena: clanArena{}, config.CaptureTheFlag: captureTheFlag{},
	}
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

// HasItems tells whether the map's items are in a match.
func HasItems(s *rules.Status) bool { return !s.Instagib && !rulesOf(s.Mode).arms().noItems }

// Modes describes every mode. A config.GameType is an index into the list.
func Modes() []Mode {
	var modes []Mode
	for _, mode := range allModes() {
		modes = append(modes, mode.describe())
	}
	return modes
}

func (m *Match) mode() modeRules { return rulesOf(m.status.Mode) }
