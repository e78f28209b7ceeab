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

// CrosshairColor is the colour of the crosshair.
type CrosshairColor uint8

// The colours, in the order of cg_crosshairColor's choices.
const (
	CrosshairWhite CrosshairColor = iota
	CrosshairRed
	CrosshairOrange
	CrosshairYellow
	CrosshairGreen
	CrosshairCyan
	CrosshairBlue
	CrosshairPink
)

// HitBeep is how the sound of a hit follows its damage.
type HitBeep int

// The values of cg_hitBeep, as Quake Live numbers them.
const (
	NoBeep HitBeep = iota
	PlainBeep
	FallingBeep
	RisingBeep
)

// MouseSource is where the mouse's motion is read.
type MouseSource uint8

// The sources, in the order of in_mouse's choices.
const (
	RawMouse MouseSource = iota
	DesktopMouse
)
