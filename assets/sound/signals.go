package sound

// pickup has a small tune for each family of items: soft for health, metallic for armour.
func pickup(id ID) recipe {
	switch id {
	case Health: // two notes up
		return recipe{peak: 0.34, layers: notes(sine, 0.07, 0.3, 659, 988)}
	case MegaHealth: // a whole chord
		return recipe{peak: 0.5, layers: notes(sine, 0.07, 0.7, 392, 523, 659, 784, 1047, 1319)}
	case Shard: // one tink
		return recipe{peak: 0.24, layers: notes(metal, 0, 0.2, 1568)}
	case Armour: // plates that lock
		return recipe{peak: 0.45, drive: 0.6, layers: notes(metal, 0.075, 0.42, 294, 392, 587)}
	case Weapon: // a bolt drawn and let go
		return recipe{peak: 0.45, drive: 1, layers: []layer{
			{source: ring, gain: 1, from: 1300, to: 2100, fall: 0.08},
			{source: metal, gain: 1, from: 330, at: 0.1, fall: 0.14},
			{source: sine, gain: 1, from: 170, to: 80, at: 0.1, fall: 0.12},
			{source: reed, gain: 0.35, from: 660, at: 0.13, fall: 0.3},
		}}
	case Ammo: // a rattle
		return recipe{peak: 0.3, drive: 0.5, layers: notes(metal, 0.04, 0.06, 740, 930, 830)}
	case Quad: // a power chord that swells
		return recipe{peak: 0.75, drive: 1.2, layers: []layer{
			{source: reed, gain: 1, from: 55, to: 110, rise: 0.12, fall: 1.5, flutter: 14},
			{source: reed, gain: 0.8, from: 82, to: 165, rise: 0.12, fall: 1.5},
			{source: reed, gain: 0.5, from: 440, at: 0.2, rise: 0.02, fall: 1.1},
			{source: ring, gain: 0.4, from: 800, to: 5000, rise: 0.2, fall: 1.1},
		}}
	default: // Feather: a whistle that floats up
		return recipe{peak: 0.34, layers: []layer{
			{source: sine, gain: 1, from: 500, to: 1500, rise: 0.15, fall: 0.8, flutter: 11},
			{source: ring, gain: 0.3, from: 2000, to: 4500, rise: 0.2, fall: 0.6},
		}}
	}
}

// signal has the sounds that tell a player something.
func signal(id ID) recipe {
	switch id {
	case Hit: // a pure pip, which no gun resembles
		return recipe{peak: 0.55, layers: []layer{
			{source: sine, gain: 1, from: 1175, rise: 0.002, fall: 0.18},
			{source: sine, gain: 0.3, from: 2350, fall: 0.07},
		}}
	case Frag: // a bright chord
		return recipe{peak: 0.5, layers: notes(sine, 0.045, 0.5, 1175, 1760, 2349)}
	case Count: // one beep
		return recipe{peak: 0.42, layers: notes(reed, 0, 0.45, 440)}
	case Start: // the beep an octave up, on a drum
		return recipe{peak: 0.65, drive: 1, layers: []layer{
			{source: reed, gain: 1, from: 880, fall: 1.1},
			{source: reed, gain: 0.6, from: 440, fall: 1.1},
			{source: reed, gain: 0.5, from: 660, fall: 1.1},
			{source: sine, gain: 1.5, from: 170, to: 55, fall: 0.45},
		}}
	case End: // a fall to the root
		return recipe{peak: 0.55, drive: 0.6, layers: notes(reed, 0.17, 1.1, 659, 523, 440, 220)}
	case Click: // a menu's tick
		return recipe{peak: 0.2, layers: []layer{
			{source: sine, gain: 1, from: 1500, to: 1050, fall: 0.05},
			{source: hiss, gain: 0.2, from: 4500, fall: 0.012},
		}}
	default: // MoverStop: a door or a lift comes to rest
		return recipe{peak: 0.36, drive: 1, layers: []layer{
			{source: sine, gain: 1.2, from: 130, to: 58, fall: 0.22},
			{source: metal, gain: 0.4, from: 235, fall: 0.28},
			{source: hiss, gain: 0.3, from: 1500, to: 700, fall: 0.08},
		}}
	}
}
