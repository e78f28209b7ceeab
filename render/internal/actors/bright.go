package actors

import (
	"hindsight/assets"
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/render/internal/scene"
)

// Look is how the local player wants a fight drawn. The zero value has green enemies with no rim, and the gun on the right.
type Look struct {
	Enemy   config.EnemyColor
	Rim     bool
	HideGun bool
	GunLeft float64 // in u from its usual place
}

// LookOf reads the cvars.
func LookOf(vars *config.Window) Look {
	return Look{Enemy: vars.EnemyColor, Rim: vars.EnemyRim, HideGun: !vars.DrawGun, GunLeft: vars.GunY}
}

// EnemyColor returns the colour that cg_enemyColor names, if it names one.
func EnemyColor(choice config.EnemyColor) (assets.Color, bool) {
	colors := [...]assets.Color{
		config.EnemyGreen: {0.1, 1, 0.05}, config.EnemyYellow: {1, 1, 0}, config.EnemyPink: {1, 0.15, 0.9},
		config.EnemyMint: {0, 1, 0.62}, config.EnemyWhite: {1, 1, 1},
	}
	if int(choice) >= len(colors) {
		return assets.Color{}, false
	}
	return colors[choice], true
}

// CrosshairColor returns the colour that cg_crosshairColor names.
func CrosshairColor(choice config.CrosshairColor) assets.Color {
	return [...]assets.Color{
		config.CrosshairWhite: {1, 1, 1}, config.CrosshairRed: {1, 0.1, 0.1}, config.CrosshairOrange: {1, 0.55, 0},
		config.CrosshairYellow: {1, 1, 0}, config.CrosshairGreen: {0.1, 1, 0.1}, config.CrosshairCyan: {0, 1, 1},
		config.CrosshairBlue: {0.2, 0.4, 1}, config.CrosshairPink: {1, 0.2, 0.9},
	}[min(choice, config.CrosshairPink)]
}

// brightSkin covers every paint of a body, whatever its model. The zero value covers nothing.
type brightSkin struct {
	bright, rimmed bool
	color          assets.Color
}

// skinOf dresses a living player. Teammates and the local player stay plain, so that all that is bright is a target.
// A spectator has no enemies, and sees everyone bright in the colour that they wear.
func (l Look) skinOf(who *frame.Player, self *frame.Self) brightSkin {
	if !self.Spectating && (who.ID == self.ID || who.Team.Allied(self.Team)) {
		return brightSkin{}
	}
	color, chosen := EnemyColor(l.Enemy)
	if !chosen || self.Spectating {
		color = WornColor(who.ID, who.Team, who.Colour)
	}
	return brightSkin{bright: l.Enemy != config.EnemyPlain, rimmed: l.Rim, color: color}
}

// shade returns the colour of a side in any light. Dark paints stay a little darker, so that the model keeps its features.
func (s *brightSkin) shade(paint *paint, facing float32) scene.Color {
	if paint.glows && paint.color[0]+paint.color[1]+paint.color[2] > 2.2 {
		return whiten(s.color, 0.7).Vec4(1) // a lamp
	}
	tone := min(1, 0.4+max(paint.color[0], paint.color[1], paint.color[2]))
	return s.color.Mul(tone * min(1, 0.66+0.42*facing)).Vec4(1)
}
