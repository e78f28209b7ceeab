package present

import (
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/prediction"
)

// Flags shows the flags as the server last sent them, plus the local player's touches in the commands that it had not run by then.
// A touch that the server refuses thus drops out by itself. Scores and announcements wait for the server.
type Flags struct {
	executed rules.CommandID // the last command in the newest snapshot
	drawn    rules.CommandID // the last in a frame
}

// Receive takes the last command that the newest snapshot includes.
func (fl *Flags) Receive(executed rules.CommandID) { fl.executed = executed }

// Predict changes the flags of a frame, which has those of the newest snapshot.
func (fl *Flags) Predict(f *frame.Frame, predictor *prediction.Predictor) {
	drawn := fl.drawn
	fl.drawn = predictor.Newest()
	if f.Match.Flags == (rules.Flags{}) || f.Match.Phase == rules.Intermission || f.Self.Health <= 0 || predictor.Player().Tuning.AwaitItems {
		return
	}
	for id := max(fl.executed, predictor.Oldest()) + 1; id <= fl.drawn; id++ {
		if _, touched := game.TouchFlags(&f.Match.Flags, f.Self.ID, f.Self.Team, predictor.After(id)); touched && id > drawn {
			f.TouchedFlag = true
		}
	}
}
