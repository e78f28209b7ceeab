package config

// EnemyColor is how enemies are painted.
type EnemyColor uint8

// The paints, in the order of cg_enemyColor's choices. None is near a team's red or blue.
const (
	EnemyGreen EnemyColor = iota
	EnemyYellow
	EnemyPink
	EnemyMint
	EnemyWhite
	EnemyOwn   // bright, in the player's own colour or the team's
	EnemyPlain // steel and armour in the map's light, as teammates are
)
