package config

// Window has the cvars of the picture and the mouse.
type Window struct {
	Quality        Quality        `cvar:"r_quality" default:"auto" choices:"low high auto" flags:"saved" help:"With auto, a slow machine draws the world smaller, to hold 60 frames a second; high never does. With low, the world is drawn at half of r_scale, and shots do not light the walls."`
	Crosshair      Crosshair      `cvar:"cg_crosshair" default:"cross" choices:"cross dot ring chevron none" flags:"saved" help:"The shape of the crosshair."`
	CrosshairSize  float64        `cvar:"cg_crosshairSize" default:"1" range:"0.5..4" flags:"saved" help:"The size of the crosshair."`
	CrosshairColor CrosshairColor `cvar:"cg_crosshairColor" default:"white" choices:"white red orange yellow green cyan blue pink" flags:"saved" help:"The colour of the crosshair."`
	DrawSpeed      bool           `cvar:"cg_drawSpeed" default:"1" flags:"saved" help:"Show your speed."`
	DrawEntities   bool           `cvar:"r_drawentities" default:"1" help:"Draw players, items, effects and decorations; 0 leaves the map and its movers."`
	Speeds         bool           `cvar:"r_speeds" default:"0" help:"Show the time to build the scene, and its draw calls, triangles and lights."`

	EnemyColor EnemyColor `cvar:"cg_enemyColor" default:"green" choices:"green yellow pink mint white own plain" flags:"saved" help:"The colour of enemies, bright in any light. With own, each is bright in the colour that they or their team wear; plain leaves them to the map's light."`
	EnemyRim   bool       `cvar:"cg_enemyRim" default:"1" flags:"saved" help:"Draw a dark rim around enemies. It never shows through walls."`
	DrawGun    bool       `cvar:"cg_drawGun" default:"1" flags:"saved" help:"Show the weapon in your hands."`
	GunY       float64    `cvar:"cg_gunY" default:"0" range:"-6..12" flags:"saved" help:"Move the weapon in your hands to the left, in u. 6 centres it."`

	DamageNumbers bool    `cvar:"cg_damagePlum" default:"1" flags:"saved" help:"Show the damage that you deal, as numbers that rise from the victim."`
	HitBeep       HitBeep `cvar:"cg_hitBeep" default:"2" range:"0..3" flags:"saved" help:"The sound of your hits: 0 is none, 1 one note, 2 lower for more damage, and 3 higher."`
	DamageFlash   int     `cvar:"cg_screenDamageAlpha" default:"90" range:"0..255" flags:"saved" help:"How red the window's edges turn when you take 100 damage; less damage shows less. 0 is not at all."`
	Gamma         float64 `cvar:"r_gamma" default:"1" range:"0.5..3" flags:"saved" help:"The brightness of the world. Above 1 lifts the shadows."`

	Mouse    MouseSource `cvar:"in_mouse" default:"raw" choices:"raw desktop" flags:"saved" help:"With raw, read the mouse's own counts, on Linux and Windows. With desktop, and on other systems, follow the cursor and its acceleration."`
	MouseCPI int         `cvar:"m_cpi" default:"800" range:"50..100000" flags:"saved" help:"Your mouse's counts per inch, or DPI. It serves only to show the cm per turn in the settings."`

	Sensitivity   float64 `cvar:"sensitivity" default:"5" range:"0.01..100" flags:"saved" help:"Mouse speed. One count of the mouse turns the view by m_yaw or m_pitch degrees times this."`
	MouseYaw      float64 `cvar:"m_yaw" default:"0.022" range:"-1..1" flags:"saved" help:"Degrees that one count of the mouse turns the view sideways, at sensitivity 1."`
	MousePitch    float64 `cvar:"m_pitch" default:"0.022" range:"-1..1" flags:"saved" help:"Degrees that one count of the mouse tilts the view, at sensitivity 1. Below 0 inverts the mouse, as m_invert does."`
	Invert        bool    `cvar:"m_invert" default:"0" flags:"saved" help:"Moving the mouse forward looks down."`
	FOV           float64 `cvar:"cg_fov" default:"100" range:"10..160" flags:"saved" help:"Horizontal field of view on a 4:3 screen, in degrees. A wider screen shows more at the sides."`
	ZoomFOV       float64 `cvar:"cg_zoomFov" default:"35" range:"5..160" flags:"saved" help:"Field of view while +zoom is held, in degrees. The mouse slows to match."`
	Scale         float64 `cvar:"r_scale" default:"1" range:"0.25..2" flags:"saved" help:"Draw the world at this fraction of the window's size. Less is faster."`
	VSync         bool    `cvar:"r_vsync" default:"1" flags:"saved" help:"Wait for the display between frames."`
	Fullscreen    bool    `cvar:"r_fullscreen" default:"0" flags:"saved" help:"Fill the screen."`
	DrawFPS       bool    `cvar:"cg_drawFPS" default:"0" flags:"saved" help:"Show the frame rate."`
	Lagometer     bool    `cvar:"cg_lagometer" default:"1" flags:"saved" help:"Show the graphs of view delay, ping and loss."`
	RailTrailTime int     `cvar:"cg_railTrailTime" default:"400" range:"0..10000" flags:"saved" help:"How long a rail's trail lasts, in ms."`

	Volume float64 `cvar:"s_volume" default:"0.7" range:"0..1" flags:"saved" help:"How loud the game is. 0 is silent."`

	PadSpeed    float64 `cvar:"joy_speed" default:"240" range:"10..1000" flags:"saved" help:"How fast the right stick turns the view at full tilt, in degrees a second."`
	PadDeadZone float64 `cvar:"joy_deadZone" default:"0.18" range:"0..0.9" flags:"saved" help:"The share of a stick's travel, around its middle, that does nothing."`
	PadInvert   bool    `cvar:"joy_invert" default:"0" flags:"saved" help:"Pushing the right stick forward looks down."`

	ShowKeys   bool   `cvar:"ui_showKeys" default:"1" flags:"saved" help:"Show the keys at the next start. It turns itself off."`
	Recent     string `cvar:"ui_recent" default:"" range:"0..2000" flags:"saved" help:"The servers that you joined last, newest first, separated by spaces."`
	Assets     string `cvar:"fs_assets" default:"" range:"0..4000" flags:"saved" help:"The folders and .pk3 files that hold your maps, separated by |. The commands addassets and removeassets change it."`
	Favourites string `cvar:"ui_favourites" default:"" range:"0..4000" flags:"saved" help:"Your favourite servers, separated by spaces."`
}

// Quality is how much work a picture may take.
type Quality uint8

// The qualities, in the order of r_quality's choices.
const (
	LowQuality Quality = iota
	HighQuality
	AutoQuality
)

// Crosshair is a shape of the crosshair.
type Crosshair uint8

// The shapes, in the order of cg_crosshair's choices.
const (
	CrosshairCross Crosshair = iota
	CrosshairDot
	CrosshairRing
	CrosshairChevron
	CrosshairNone
)
