package menu

import (
	"math"
	"strconv"
	"strings"

	"hindsight/render/internal/actors"
)

const fightTitle = "Enemies and aim"

// fightPage has the settings that make a fight easy to read.
func (m *Menu) fightPage() *page {
	return newPage(fightTitle, func() []row {
		w := &m.Vars.Window
		enemy := m.named("cg_enemyColor", int(w.EnemyColor), "Green", "Yellow", "Pink", "Mint", "White", "Own", "Plain")
		if color, ok := actors.EnemyColor(w.EnemyColor); ok {
			enemy.Swatch = Ink{color, 1}
		}
		crosshair := m.named("cg_crosshairColor", int(w.CrosshairColor), "White", "Red", "Orange", "Yellow", "Green", "Cyan", "Blue", "Pink")
		crosshair.Swatch = Ink{actors.CrosshairColor(w.CrosshairColor), 1}
		return []row{
			{"Enemy colour", "Bright in any light. Own is the colour that each wears; Plain is not bright. Teammates keep the team's.", enemy},
			{"Enemy rim", "A dark edge, which never shows through walls.", m.toggle("cg_enemyRim", w.EnemyRim)},
			{"Crosshair", "", m.named("cg_crosshair", int(w.Crosshair), "Cross", "Dot", "Ring", "Chevron", "None")},
			{"Crosshair colour", "", crosshair},
			{"Crosshair size", "", slider{w.CrosshairSize, 0.5, 4, 0.1, percent(w.CrosshairSize), m.setNumber("cg_crosshairSize")}},
			{"Gun", "Shots leave from your eye, wherever the gun is drawn.", m.gun()},
			{"Damage numbers", "The damage that you deal rises from its victim.", m.toggle("cg_damagePlum", w.DamageNumbers)},
			{"Hit sound", "Four notes tell the damage: up to 25, 50 and 75, and more.", choice{
				Names: []string{"Off", "One note", "Harder is lower", "Harder is higher"}, Index: int(w.HitBeep),
				Set: func(i int) { m.run("set", "cg_hitBeep", strconv.Itoa(i)) },
			}},
			{"Damage flash", "How red the window's edges turn when you are hurt.", slider{
				float64(w.DamageFlash) / 255, 0, 1, 0.05, percent(float64(w.DamageFlash) / 255),
				func(share float64) { m.run("set", "cg_screenDamageAlpha", number(math.Round(255*share))) },
			}},
			{},
			m.backRow(),
		}
	})
}

// named is a choice among a cvar's values, which are its names in lower case.
func (m *Menu) named(cvar string, index int, names ...string) choice {
	return choice{Names: names, Index: index, Set: func(i int) { m.run("set", cvar, strings.ToLower(names[i])) }}
}

func (m *Menu) gun() choice {
	const apart, hidden = 6, 3 // u between the places; and the index after them
	w := &m.Vars.Window
	c := choice{Names: []string{"Right", "Centre", "Left", "Hidden"}, Index: hidden, Set: func(i int) {
		if m.run("set", "cg_drawGun", strconv.FormatBool(i != hidden)); i != hidden {
			m.run("set", "cg_gunY", strconv.Itoa(apart*i))
		}
	}}
	if w.DrawGun {
		c.Index = max(0, int(math.Round(w.GunY/apart)))
	}
	return c
}

// CrosshairSample returns where to draw the crosshair over a menu of that size, while its settings are open.
func (m *Menu) CrosshairSample(size Point) (at Point, shown bool) {
	return Point{(panelWidth + size.X) / 2, size.Y / 2}, m.page().title == fightTitle
}
