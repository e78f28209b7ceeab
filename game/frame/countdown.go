package frame

import "hindsight/game/rules"

// Countdown returns the whole seconds until a match, a round or the end of a pause, or 0 if none is being counted down to.
func (f *Frame) Countdown() int {
	var ends rules.Millis
	switch m := &f.Match; {
	case f.Agenda.Paused:
		ends = f.Agenda.Resumes
	case m.Phase == rules.Countdown:
		ends = m.Ends
	case m.Phase == rules.Playing && m.Round.Stage == rules.Arming:
		ends = m.Round.Ends
	}
	if ends == 0 {
		return 0
	}
	return max(1, int(ends-f.ViewTime+999)/1000)
}
