package sound

// weapon gives each gun its own register and length, so that it can be named by ear.
func weapon(id ID) recipe {
	switch id {
	case Gauntlet: // a saw that bites
		return recipe{peak: 0.6, drive: 2, layers: []layer{
			{source: reed, gain: 1, from: 420, to: 150, fall: 0.4, flutter: 55},
			{source: hiss, gain: 0.8, from: 3800, to: 1500, fall: 0.3, flutter: 55},
			{source: sine, gain: 1, from: 170, to: 60, fall: 0.18},
		}}
	case Machinegun: // a dry snap
		return recipe{peak: 0.5, drive: 2, layers: []layer{
			{source: hiss, gain: 1.5, from: 5200, to: 1500, fall: 0.07},
			{source: sine, gain: 1.2, from: 380, to: 95, fall: 0.11},
			{source: rumble, gain: 0.5, from: 1500, to: 500, fall: 0.2},
		}}
	case Shotgun: // a wide blast, then the pump
		return recipe{peak: 0.85, drive: 2, layers: []layer{
			{source: hiss, gain: 2, from: 4800, to: 800, fall: 0.28},
			{source: sine, gain: 1.8, from: 230, to: 50, fall: 0.32},
			{source: rumble, gain: 0.9, from: 2200, to: 260, fall: 0.7},
			{source: ring, gain: 0.22, from: 1500, to: 1100, at: 0.44, fall: 0.07},
			{source: ring, gain: 0.3, from: 1900, to: 2500, at: 0.6, fall: 0.08},
		}}
	case Grenade: // a hollow pop
		return recipe{peak: 0.65, drive: 1, layers: []layer{
			{source: sine, gain: 1.4, from: 480, to: 115, fall: 0.24},
			{source: ring, gain: 0.9, from: 760, to: 330, fall: 0.26},
			{source: hiss, gain: 0.6, from: 3000, fall: 0.03},
		}}
	case Rocket: // a kick and a whoosh
		return recipe{peak: 0.75, drive: 1.5, layers: []layer{
			{source: sine, gain: 1.5, from: 190, to: 48, fall: 0.32},
			{source: hiss, gain: 0.9, from: 2800, to: 900, fall: 0.07},
			{source: hiss, gain: 0.9, from: 450, to: 2000, rise: 0.05, fall: 0.7},
			{source: rumble, gain: 0.9, from: 700, to: 200, fall: 0.7, flutter: 33},
		}}
	case Lightning: // the crack as the beam lights
		return recipe{peak: 0.55, drive: 3, layers: []layer{
			{source: hiss, gain: 1.5, from: 6200, to: 2600, fall: 0.22, flutter: 90},
			{source: reed, gain: 0.8, from: 1900, to: 200, fall: 0.16},
		}}
	case Rail: // a dive that rings on
		return recipe{peak: 0.8, drive: 1.2, layers: []layer{
			{source: reed, gain: 1.3, from: 4200, to: 190, fall: 0.36},
			{source: sine, gain: 1.5, from: 200, to: 46, fall: 0.4},
			{source: hiss, gain: 1.2, from: 6000, to: 2500, fall: 0.12},
			{source: metal, gain: 0.4, from: 930, to: 700, fall: 1.25, flutter: 17},
			{source: ring, gain: 0.35, from: 5200, to: 2200, fall: 1.1},
		}}
	case Plasma: // a round chirp
		return recipe{peak: 0.42, drive: 0.7, layers: []layer{
			{source: reed, gain: 1, from: 1500, to: 330, fall: 0.14},
			{source: sine, gain: 0.7, from: 420, to: 150, fall: 0.13},
			{source: hiss, gain: 0.25, from: 4200, fall: 0.03},
		}}
	case QuadShot: // a growling fifth over the shot
		return recipe{peak: 0.35, drive: 1, layers: []layer{
			{source: reed, gain: 1, from: 130, to: 110, rise: 0.01, fall: 0.45, flutter: 28},
			{source: reed, gain: 0.8, from: 196, to: 165, rise: 0.01, fall: 0.45},
		}}
	case Switch: // a slide and a latch
		return recipe{peak: 0.22, layers: []layer{
			{source: hiss, gain: 0.5, from: 1100, to: 2600, rise: 0.03, fall: 0.08},
			{source: metal, gain: 1, from: 620, at: 0.09, fall: 0.07},
			{source: sine, gain: 0.7, from: 190, to: 130, at: 0.09, fall: 0.07},
		}}
	default: // Empty: a dead trigger
		return recipe{peak: 0.28, layers: []layer{
			{source: metal, gain: 1, from: 1350, fall: 0.025},
			{source: metal, gain: 0.7, from: 880, at: 0.045, fall: 0.04},
		}}
	}
}

// impact has what shots do where they land.
func impact(id ID) recipe {
	switch id {
	case Ricochet: // a chip off a wall
		return recipe{peak: 0.22, drive: 0.5, layers: []layer{
			{source: hiss, gain: 1, from: 4500, to: 2200, fall: 0.05},
			{source: ring, gain: 0.5, from: 3600, to: 1900, fall: 0.16},
			{source: sine, gain: 0.4, from: 420, to: 200, fall: 0.04},
		}}
	case Thud: // a shot into a body
		return recipe{peak: 0.32, drive: 1, layers: []layer{
			{source: sine, gain: 1, from: 260, to: 90, fall: 0.1},
			{source: hiss, gain: 0.6, from: 1100, to: 500, fall: 0.07},
		}}
	case Sizzle: // a beam on a wall
		return recipe{peak: 0.2, drive: 1, layers: []layer{
			{source: hiss, gain: 1, from: 5500, to: 3500, fall: 0.15, flutter: 120},
			{source: ring, gain: 0.5, from: 2400, to: 1300, fall: 0.12},
		}}
	case Explosion: // a crack, a boom and a long roll
		return recipe{peak: 0.95, drive: 1.6, layers: []layer{
			{source: hiss, gain: 1.6, from: 3800, to: 600, fall: 0.22},
			{source: sine, gain: 2.2, from: 150, to: 38, fall: 0.65},
			{source: rumble, gain: 2, from: 1700, to: 130, fall: 1.3},
			{source: hiss, gain: 0.2, from: 2600, to: 1000, at: 0.08, rise: 0.06, fall: 0.8, flutter: 23},
		}}
	case PlasmaBurst: // a fizzing pop
		return recipe{peak: 0.3, drive: 1, layers: []layer{
			{source: sine, gain: 1, from: 640, to: 140, fall: 0.14},
			{source: hiss, gain: 0.7, from: 3600, to: 1000, fall: 0.2, flutter: 70},
		}}
	default: // Bounce: a clank
		return recipe{peak: 0.42, drive: 0.5, layers: []layer{
			{source: metal, gain: 1, from: 540, fall: 0.22},
			{source: metal, gain: 0.5, from: 1270, fall: 0.12},
			{source: sine, gain: 0.7, from: 240, to: 130, fall: 0.06},
		}}
	}
}
