package sound

import (
	clips "hindsight/assets/sound"
	"hindsight/game/rules"
)

// flag sounds the news of a flag, as it is for the listener's team.
func (d *director) flag(e *rules.Event) {
	switch own := rules.Team(e.Amount) == d.frame.Self.Team; {
	case e.Kind == rules.EventFlagTaken && own:
		d.signal(clips.FlagStolen, 1)
	case e.Kind == rules.EventFlagTaken:
		d.signal(clips.FlagTaken, 1)
	case e.Kind == rules.EventFlagDropped:
		d.signal(clips.FlagTouch, 0.7)
	case e.Kind == rules.EventFlagReturned && own:
		d.signal(clips.FlagHome, 1)
	case e.Kind == rules.EventFlagReturned:
		d.signal(clips.FlagHome, 0.667)
	case own:
		d.signal(clips.Lost, 1)
	default:
		d.signal(clips.Won, 1)
	}
}

// round sounds the start and the end of a round.
func (d *director) round() {
	r := &d.frame.Match.Round
	if r.Stage == d.stage {
		return
	}
	d.stage = r.Stage
	switch team := d.frame.Self.Team; {
	case r.Stage == rules.Fighting:
		d.signal(clips.Start, 1)
	case r.Stage != rules.Decided || d.frame.Match.Phase == rules.Intermission:
	case r.Winner == rules.Free || team == r.Winner.Opponent():
		d.signal(clips.Lost, 1)
	default:
		d.signal(clips.Won, 1)
	}
}

// agenda sounds a new vote, and the start and the end of a pause.
func (d *director) agenda() {
	a := &d.frame.Agenda
	if a.Vote.Ends != d.voteEnds && a.Vote.About != "" || a.Paused && !d.paused {
		d.signal(clips.Notice, 1)
	} else if d.paused && !a.Paused {
		d.signal(clips.Start, 1)
	}
	d.voteEnds, d.paused = a.Vote.Ends, a.Paused
}
