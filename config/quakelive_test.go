package config

import (
	"math"
	"testing"
)

func TestQuakeLivesValuesAreConverted(t *testing.T) {
	for _, c := range [][3]string{
		{"cg_enemyColor", "0xFFF010FF", "yellow"}, {"cg_enemyColor", "0xff00ff", "pink"}, {"cg_enemyColor", "0xEEEEFFFF", "white"},
		{"cg_enemyColor", "own", "own"}, {"cg_enemyUpperColor", "0x2a8000FF", "green"},
		{"cg_crosshairColor", "24", "red"}, {"cg_crosshairColor", "13", "cyan"}, {"cg_crosshairColor", "25", "white"},
		{"cg_damagePlum", "g mg sg rl", "1"}, {"cg_damagePlum", "", "0"}, {"cg_damagePlum", "0", "0"},
		{"in_mouse", "2", "raw"}, {"in_mouse", "-1", "desktop"}, {"cg_drawGun", "2", "1"}, {"cg_hitBeep", "3", "3"}, {"m_cpi", "0", "800"},
	} {
		r, err := execText(t, "seta "+c[0]+` "`+c[1]+`"`)
		if got, _ := r.vars.Get(c[0]); err != nil || got != c[2] {
			t.Errorf("%s %q became %q, want %q: %v", c[0], c[1], got, c[2], err)
		}
	}
}

func TestQuakeLivesDegreesPerCentimetreKeepTheirTurn(t *testing.T) {
	for text, want := range map[string]float64{
		"seta sensitivity 12\nseta m_cpi 1600": 30, "seta m_cpi 400\nseta sensitivity 9": 40,
		"seta m_cpi 0\nseta sensitivity 2": 25.98, "seta m_cpi 400": 20.78,
	} {
		r, err := execText(t, text)
		if got := r.vars.Window.CentimetresPerTurn(); err != nil || math.Abs(got-want) > 0.01 {
			t.Errorf("%q gives %.2f cm per turn, want %v: %v", text, got, want, err)
		}
	}
}
