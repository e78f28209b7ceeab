package main

import (
	"cmp"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/render"
)

// headlessFPS is the frame rate with no window and no com_maxfps.
const headlessFPS = 125

// runHeadless plays with no window. The input is what the console's commands make of it, such as +forward.
func (m *match) runHeadless(window *render.Window) {
	scoresShown := false
	for next := time.Now(); ; {
		interval := time.Second / time.Duration(cmp.Or(m.vars.Client.MaxFPS, headlessFPS))
		// A key turns the view by the frame's nominal length, so a script turns as far on a busy machine.
		// While a map loads, a weapon choice or a tap is kept for the first frame on it.
		var in frame.Input
		var scores bool
		if m.level != nil || !m.lobby.Connected {
			in, scores = window.Headless(interval)
		}
		f, quit := m.Frame(in)
		if scores && !scoresShown {
			m.printScores(f.Scores)
		}
		if scoresShown = scores; quit {
			return
		}
		next = next.Add(interval)
		if next.Before(time.Now()) {
			next = time.Now()
		}
		time.Sleep(time.Until(next))
	}
}

func (m *match) printScores(scores []frame.Score) {
	m.console.Print(config.Grey, "frags deaths  ping name")
	for _, row := range scores {
		m.console.Printf(config.White, "%5d %6d %5d %s", row.Frags, row.Deaths, row.Ping, row.Name)
	}
}
