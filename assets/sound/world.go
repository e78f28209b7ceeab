package sound

// body has the sounds of a player who moves, is hurt, or comes and goes.
func body(id ID) recipe {
	switch id {
	case Step: // heel, then toe
		return recipe{peak: 0.17, drive: 0.5, layers: []layer{
			{source: sine, gain: 1, from: 190, to: 85, fall: 0.07},
			{source: hiss, gain: 0.7, from: 1700, to: 800, fall: 0.06},
			{source: hiss, gain: 0.3, from: 2600, at: 0.035, fall: 0.04},
		}}
	case Wade: // a step in water
		return recipe{peak: 0.2, layers: []layer{
			{source: hiss, gain: 1, from: 1300, to: 2800, rise: 0.025, fall: 0.22, flutter: 37},
			{source: sine, gain: 0.4, from: 350, to: 800, at: 0.03, fall: 0.08},
		}}
	case Jump: // a short push upwards
		return recipe{peak: 0.26, drive: 0.6, layers: []layer{
			{source: reed, gain: 1, from: 130, to: 290, rise: 0.008, fall: 0.17},
			{source: hiss, gain: 0.45, from: 700, to: 1700, rise: 0.015, fall: 0.13},
		}}
	case Land: // a thump and a rattle
		return recipe{peak: 0.45, drive: 1, layers: []layer{
			{source: sine, gain: 1.5, from: 160, to: 52, fall: 0.2},
			{source: rumble, gain: 0.9, from: 1500, to: 350, fall: 0.16},
			{source: metal, gain: 0.15, from: 710, at: 0.04, fall: 0.08},
		}}
	case Pain: // a rough, falling grunt
		return recipe{peak: 0.5, drive: 2, layers: []layer{
			{source: reed, gain: 1, from: 340, to: 170, rise: 0.01, fall: 0.28, flutter: 48},
			{source: ring, gain: 0.6, from: 950, to: 620, rise: 0.01, fall: 0.24},
		}}
	case Death: // a machine that runs down
		return recipe{peak: 0.62, drive: 2, layers: []layer{
			{source: reed, gain: 1, from: 520, to: 60, rise: 0.02, fall: 1.1, flutter: 21},
			{source: ring, gain: 0.6, from: 1500, to: 260, fall: 0.8},
			{source: sine, gain: 1, from: 130, to: 45, fall: 0.3},
		}}
	case Gib: // a crunch and falling pieces
		return recipe{peak: 0.7, drive: 2.5, layers: []layer{
			{source: sine, gain: 1.5, from: 210, to: 50, fall: 0.22},
			{source: hiss, gain: 1.6, from: 2600, to: 450, fall: 0.35, flutter: 41},
			{source: ring, gain: 0.4, from: 1200, to: 600, at: 0.16, fall: 0.08},
			{source: ring, gain: 0.3, from: 1700, to: 800, at: 0.27, fall: 0.07},
			{source: ring, gain: 0.2, from: 900, to: 500, at: 0.39, fall: 0.08},
		}}
	case Spawn: // a rising shimmer
		return recipe{peak: 0.42, layers: []layer{
			{source: sine, gain: 1, from: 220, to: 660, rise: 0.08, fall: 0.6},
			{source: sine, gain: 0.6, from: 330, to: 990, rise: 0.08, fall: 0.6, flutter: 19},
			{source: ring, gain: 0.5, from: 1500, to: 5000, rise: 0.1, fall: 0.55},
		}}
	case Teleport: // a dive that comes back up
		return recipe{peak: 0.52, drive: 0.6, layers: []layer{
			{source: metal, gain: 1, from: 1500, to: 160, fall: 0.25, flutter: 31},
			{source: reed, gain: 0.7, from: 200, to: 1250, at: 0.08, rise: 0.06, fall: 0.5, flutter: 31},
			{source: hiss, gain: 0.5, from: 6000, to: 1500, rise: 0.02, fall: 0.5},
		}}
	case Pad: // a spring
		return recipe{peak: 0.58, drive: 0.8, layers: []layer{
			{source: sine, gain: 1.3, from: 150, to: 60, fall: 0.14},
			{source: reed, gain: 1, from: 85, to: 460, rise: 0.01, fall: 0.55, flutter: 24},
			{source: hiss, gain: 0.45, from: 500, to: 2600, rise: 0.05, fall: 0.45},
		}}
	case Splash: // a slap, spray and bubbles
		return recipe{peak: 0.52, drive: 0.6, layers: []layer{
			{source: sine, gain: 1, from: 240, to: 80, fall: 0.14},
			{source: hiss, gain: 1.2, from: 3400, to: 1300, rise: 0.015, fall: 0.65, flutter: 27},
			{source: sine, gain: 0.35, from: 380, to: 950, at: 0.13, fall: 0.1},
			{source: sine, gain: 0.25, from: 520, to: 1300, at: 0.25, fall: 0.09},
		}}
	default: // Surface: water running off
		return recipe{peak: 0.3, layers: []layer{
			{source: hiss, gain: 1, from: 900, to: 3200, rise: 0.06, fall: 0.4, flutter: 33},
			{source: sine, gain: 0.4, from: 700, to: 1500, at: 0.2, fall: 0.06},
			{source: sine, gain: 0.3, from: 900, to: 1900, at: 0.31, fall: 0.06},
		}}
	}
}

// loop has the sounds that last. Their pitches and flutters are whole numbers of Hz.
func loop(id ID) recipe {
	switch id {
	case MoverLoop: // a motor
		return recipe{peak: 0.24, drive: 0.5, layers: []layer{
			{source: reed, gain: 1, from: 74},
			{source: reed, gain: 0.5, from: 111, flutter: 9},
			{source: ring, gain: 0.3, from: 880},
			{source: rumble, gain: 0.4, from: 300},
		}}
	case RocketLoop: // a flame
		return recipe{peak: 0.36, drive: 1, layers: []layer{
			{source: rumble, gain: 1, from: 520, flutter: 31},
			{source: hiss, gain: 0.5, from: 1900},
		}}
	case BeamLoop: // an arc
		return recipe{peak: 0.27, drive: 3, layers: []layer{
			{source: reed, gain: 1, from: 118},
			{source: reed, gain: 0.6, from: 177, flutter: 20},
			{source: hiss, gain: 0.9, from: 4200, flutter: 59},
			{source: ring, gain: 0.4, from: 1500, flutter: 13},
		}}
	default: // WindLoop: rushing air
		return recipe{peak: 0.3, layers: []layer{
			{source: rumble, gain: 1, from: 380},
			{source: hiss, gain: 0.4, from: 950},
			{source: ring, gain: 0.2, from: 620, flutter: 1},
		}}
	}
}
