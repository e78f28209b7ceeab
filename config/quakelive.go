package config

import (
	"math"
	"strconv"
	"strings"
)

// fromQuakeLive converts the values of Quake Live's cvars for colours, damage numbers and the mouse. It leaves ours as they are.
func fromQuakeLive(cv Cvar, value string) (converted string, ok bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(value), 0, 64)
	_, isSwitch := parseSwitch(value)
	switch {
	case cv.Name == "cg_damagePlum" && !isSwitch: // a list of weapons
		return strconv.Itoa(min(1, len(strings.Fields(value)))), true
	case err != nil:
	case cv.Name == "in_mouse" && n < 0:
		return "desktop", true
	case cv.Name == "in_mouse":
		return "raw", true
	case cv.Name == "cg_crosshairColor" && n >= 1 && n <= 24: // a wheel of hues, from red
		return nearestHue(15*float64(n-1), []namedHue{
			{"red", 0}, {"orange", 30}, {"yellow", 60}, {"green", 120}, {"cyan", 180}, {"blue", 240}, {"pink", 300},
		}), true
	case cv.Name == "cg_crosshairColor":
		return "white", true
	case cv.Name == "cg_enemyColor":
		if len(strings.TrimSpace(value)) != len("0xRRGGBB") {
			n >>= 8 // its alpha
		}
		return nearestEnemyColor(float64(n>>16&0xff), float64(n>>8&0xff), float64(n&0xff)), true
	}
	return value, false
}

func nearestEnemyColor(r, g, b float64) string {
	if min(r, g, b) >= 0.7*max(r, g, b) {
		return "white"
	}
	hue := math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi
	return nearestHue(hue, []namedHue{{"yellow", 60}, {"green", 120}, {"mint", 160}, {"pink", 305}})
}

type namedHue struct {
	name    string
	degrees float64
}

func nearestHue(degrees float64, among []namedHue) (name string) {
	least := math.Inf(1)
	for _, hue := range among {
		if off := math.Abs(math.Remainder(degrees-hue.degrees, 360)); off < least {
			name, least = hue.name, off
		}
	}
	return name
}

// quakeMouse is what a file has said of the mouse. With an m_cpi above 0, Quake Live's sensitivity is in degrees for each cm.
type quakeMouse struct{ cpi, sensitivity bool }

// convertSensitivity keeps the turn that such a file meant. It runs last, as the two cvars come in either order.
func (c *Console) convertSensitivity(q *quakeImport) {
	const usualYaw = 0.022
	cv, _ := c.cvars.find("sensitivity")
	if w := c.vars.Window; q.mouse.cpi && q.mouse.sensitivity {
		value := strconv.FormatFloat(max(cv.low, min(cv.high, w.Sensitivity*cmPerInch/float64(w.MouseCPI)/usualYaw)), 'g', 5, 64)
		if err := c.change(cv, value); err != nil {
			q.note(failures, err.Error())
			return
		}
		q.note(converted, "sensitivity "+formatNumber(w.Sensitivity)+" to "+value)
	}
}
