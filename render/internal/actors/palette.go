package actors

import (
	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
)

// playerColor returns the colour of a player's armour, name and rail trail.
// The teams are orange-red and blue, which stay apart in every common kind of
// colour blindness.
func playerColor(id rules.PlayerID, team rules.Team) assets.Color {
	switch team {
	case rules.Red:
		return assets.Color{1, 0.36, 0.08}
	case rules.Blue:
		return assets.Color{0.16, 0.56, 1}
	}
	palette := [...]assets.Color{
		{0.1, 0.85, 1}, {1, 0.42, 0.08}, {0.45, 1, 0.15}, {1, 0.2, 0.7},
		{1, 0.88, 0.1}, {0.66, 0.4, 1}, {1, 0.18, 0.16}, {0.15, 1, 0.7},
		{0.25, 0.45, 1}, {1, 0.68, 0.62}, {0.95, 0.95, 0.95},
	}
	return palette[int(uint8(id))%len(palette)]
}

// ChosenColor returns the colour that the cvar color names, from 1.
func ChosenColor(choice uint8) assets.Color { return playerColor(rules.PlayerID(choice-1), rules.Free) }

// WornColor is playerColor, unless the player is in no team and has chosen a colour.
func WornColor(id rules.PlayerID, team rules.Team, choice uint8) assets.Color {
	if choice > 0 && team != rules.Red && team != rules.Blue {
		return ChosenColor(choice)
	}
	return playerColor(id, team)
}

// colorOf is WornColor for one who may have no body in the frame.
func colorOf(id rules.PlayerID, f *frame.Frame) assets.Color {
	for i := range f.Scores {
		if f.Scores[i].ID == id {
			return WornColor(id, f.Scores[i].Team, f.Scores[i].Colour)
		}
	}
	return playerColor(id, rules.Free)
}

// WeaponColor returns the colour that a weapon shares with its shots, its
// ammunition and its place in the HUD.
func WeaponColor(w rules.Weapon) assets.Color {
	return [...]assets.Color{
		{0.35, 0.7, 1}, {1, 0.86, 0.2}, {1, 0.55, 0.15}, {0.4, 0.9, 0.2},
		{1, 0.25, 0.15}, {0.7, 0.85, 1}, {0.1, 1, 0.75}, {1, 0.3, 0.9}, {1, 1, 1},
	}[min(w, rules.WeaponCount)]
}

// ItemColor returns the colour of an item, its marker and its name.
func ItemColor(kind maps.ItemKind) assets.Color {
	if kind == maps.Feather {
		return assets.Color{0.65, 0.95, 1}
	}
	if kind > maps.Quad {
		return WeaponColor(rules.SpecOf(kind).Weapon)
	}
	return [...]assets.Color{
		{0.35, 1, 0.45}, {1, 0.9, 0.25}, {1, 0.55, 0.15}, {0.25, 0.7, 1},
		{0.3, 1, 0.8}, {1, 0.82, 0.1}, {1, 0.18, 0.14}, {0.68, 0.36, 1},
	}[kind]
}

func flame() assets.Color { return assets.Color{1, 0.5, 0.12} }

func whiten(c assets.Color, share float64) assets.Color {
	return c.Add(assets.Color{1, 1, 1}.Sub(c).Mul(float32(share)))
}
