package hud

import (
	"strconv"
	"strings"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/render/internal/actors"
)

const gaugeWidth, gaugeHeight = 150, 62

func weaponInk(w rules.Weapon) ink { return ink{actors.WeaponColor(w), 1} }

func itemInk(kind maps.ItemKind) ink { return ink{actors.ItemColor(kind), 1} }

// vitals fills the bottom edge: health and armour, then the weapons. The list of those would lie under a wide scoreboard.
func (h *HUD) vitals(self *frame.Self, listWeapons bool) {
	const low = 30
	x, y, health, armour := float64(margin), h.height-margin-gaugeHeight, white(), yellow()
	if self.Health <= low {
		health = red()
	}
	h.gauge(x, y, strconv.Itoa(self.Health), float64(self.Health)/rules.Full, health)
	h.box(x+12, y+23, 24, 8, health)
	h.box(x+20, y+15, 8, 24, health)

	x += gaugeWidth + 4
	if self.Armour == 0 {
		armour = grey().faded(0.6)
	}
	h.gauge(x, y, strconv.Itoa(self.Armour), float64(self.Armour)/rules.Full, armour)
	h.box(x+13, y+15, 22, 14, armour)
	h.shape([4][2]float64{{x + 13, y + 29}, {x + 35, y + 29}, {x + 24, y + 40}, {x + 24, y + 40}}, armour)

	h.ammunition(self, y)
	if listWeapons {
		h.weaponBar(self)
	}
	if self.Quad > 0 {
		i, top := itemInk(maps.Quad), y-gaugeHeight-4
		h.gauge(margin, top, strconv.Itoa(wholeSeconds(self.Quad)), float64(self.Quad)/float64(rules.SpecOf(maps.Quad).Quad), i)
		h.text("QUAD", margin+12, top+34, bold(17), left, i)
	}
}

// gauge draws a number over a bar. What is beyond full runs over the bar again, in another colour.
func (h *HUD) gauge(x, y float64, number string, share float64, i ink) {
	const bar = gaugeWidth - 24
	h.box(x, y, gaugeWidth, gaugeHeight, night().faded(0.82))
	h.text(number, x+gaugeWidth-12, y+43, bold(44), right, i)
	h.box(x+12, y+51, bar, 4, white().faded(0.15))
	for lap, fill := range [...]ink{i, accent()} {
		if part := min(1, share-float64(lap)); part > 0 {
			h.box(x+12, y+51, bar*part, 4, fill)
		}
	}
}

func ammoText(count int16) string {
	if count == rules.Endless {
		return "∞"
	}
	return strconv.Itoa(int(count))
}

func (h *HUD) ammunition(self *frame.Self, y float64) {
	w := min(self.Weapon, rules.WeaponCount-1)
	x, count, i, share := h.width-margin-gaugeWidth, self.Ammo[w], white(), 1.0
	if h.vars.Lagometer {
		x -= max(1, h.pixels(2))*frame.LagometerColumns/h.scale + 4
	}
	if count != rules.Endless {
		share = min(1, float64(count)/float64(max(1, w.Spec().Ammo)))
	}
	if share <= 0.2 {
		i = red()
	}
	h.gauge(x, y, ammoText(count), share, i)
	h.icon(w, x+12, y+19, 1.6, weaponInk(w))
}

// weaponBar has a slot for each number key, down the left edge.
func (h *HUD) weaponBar(self *frame.Self) {
	const width, pitch = 92, 26
	for w := range rules.WeaponCount {
		y := h.height/2 + pitch*(float64(w)-4) - 20
		if !self.Owned.Has(w) {
			continue
		}
		picture, number := weaponInk(w), white()
		if self.Ammo[w] == 0 {
			picture, number = grey().faded(0.5), red()
		}
		h.box(margin, y, width, pitch-2, night().faded(0.55))
		if w == self.Next {
			h.box(margin, y, width, pitch-2, weaponInk(w).faded(0.28))
			h.box(margin, y, 3, pitch-2, white())
		}
		h.text(strconv.Itoa(int(w)+1), margin+8, y+16, bold(11), left, grey())
		h.icon(w, margin+21, y+6, 1.2, picture)
		h.text(ammoText(self.Ammo[w]), margin+width-7, y+18, bold(16), right, number)
	}
}

// icon draws a weapon's outline, 24 by 10 at size 1.
func (h *HUD) icon(w rules.Weapon, x, y, size float64, i ink) {
	for _, b := range [...][5][4]float64{
		rules.Gauntlet:   {{0, 3, 11, 5}, {11, 4.5, 4, 2}, {14, 2, 9, 7}, {16, 0, 5, 11}},
		rules.Machinegun: {{0, 1, 12, 4.5}, {12, 1.2, 12, 1.5}, {12, 3.8, 12, 1.5}, {7, 5, 3.5, 4}, {8.5, 8, 4, 3}},
		rules.Shotgun:    {{0, 6, 4, 4}, {3, 4, 5, 3.5}, {7, 2.5, 13, 3.5}, {19, 1.5, 2.5, 5.5}, {21.5, 0.5, 2.5, 7.5}},
		rules.Grenade:    {{0, 3, 6, 4}, {6, 0, 8, 10}, {14, 2, 8, 5}},
		rules.Rocket:     {{0, 3, 10, 4}, {9, 0, 11, 10}, {20, 1.5, 4, 2}, {20, 6.5, 4, 2}, {4, 7, 2.5, 3.5}},
		rules.Lightning:  {{0, 2, 10, 6}, {10, 4, 11, 2}, {14, 0, 2, 10}, {16, 0, 8, 1.5}, {16, 8.5, 8, 1.5}},
		rules.Rail:       {{0, 3, 10, 5}, {10, 3, 14, 1.6}, {10, 6.4, 14, 1.6}, {4, 0, 8, 2}, {5, 8, 2.5, 3}},
		rules.Plasma:     {{0, 0, 3, 5}, {0, 4, 24, 2.5}, {7, 2, 11, 6.5}, {9.5, 0, 6, 10.5}, {22, 3, 2, 4.5}},
	}[min(w, rules.WeaponCount-1)] {
		if b[2] > 0 {
			h.box(x+b[0]*size, y+b[1]*size, b[2]*size, b[3]*size, i)
		}
	}
}

func itemName(kind maps.ItemKind) string {
	name := strings.ToUpper(strings.ReplaceAll(kind.String(), "_", " "))
	if spec := rules.SpecOf(kind); spec.Health+spec.Armour > 0 {
		return name + "  +" + strconv.Itoa(spec.Health+spec.Armour)
	}
	return name
}

// pickup names the item that was last taken.
func (h *HUD) pickup() {
	if share := h.remaining(h.combat.pickupEnds, pickupTime/4); share > 0 {
		h.tag(itemName(h.combat.pickup), h.height-margin-gaugeHeight-44, bold(19), itemInk(h.combat.pickup).pale().faded(share))
	}
}
