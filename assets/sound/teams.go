package sound

// news has the sounds of flags, rounds and votes. Good news rises and bad news falls, so they need no learning.
func news(id ID) recipe {
	switch id {
	case FlagTouch: // cloth that is snatched
		return recipe{peak: 0.4, layers: []layer{
			{source: hiss, gain: 1, from: 700, to: 2600, rise: 0.03, fall: 0.2, flutter: 24},
			{source: metal, gain: 0.4, from: 520, fall: 0.16},
		}}
	case FlagTaken: // a bugle call
		return recipe{peak: 0.5, drive: 0.6, layers: notes(reed, 0.09, 0.4, 392, 523, 659)}
	case FlagStolen: // an alarm
		return recipe{peak: 0.52, drive: 1, layers: notes(reed, 0.14, 0.26, 740, 523, 740, 523)}
	case FlagHome: // two soft notes
		return recipe{peak: 0.42, layers: notes(sine, 0.12, 0.55, 523, 784)}
	case Won: // a fanfare
		return recipe{peak: 0.62, drive: 0.7, layers: notes(reed, 0.11, 0.9, 392, 523, 659, 784, 1047)}
	case Lost: // a minor fall
		return recipe{peak: 0.5, drive: 0.7, layers: notes(reed, 0.2, 0.9, 392, 311, 262, 196)}
	default: // Notice: a door bell
		return recipe{peak: 0.36, layers: notes(metal, 0.16, 0.6, 988, 784)}
	}
}
