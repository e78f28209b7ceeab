package menu

import (
	"fmt"
	"math"

	"hindsight/game"
	"hindsight/game/rules"
)

func (m *Menu) mainPage() *page {
	p := newFrontPage("Hindsight", func() []row {
		bots := row{"Play against bots", "A match on this machine. Nobody else can join it.", m.link(m.botsPage)}
		tour := row{"Tour of the netcode", "Short lessons to play: feel each problem of lag, then turn its cure on.", m.command("tour")}
		settings := row{"Settings", "Your name, the mouse, the picture, the sound and every key.", m.link(m.settingsPage)}
		keys := row{"How to play", "The keys that you need.", m.link(m.keysPage)}
		if page := m.Lobby.Page; page != nil && page.Invite != nil {
			return []row{{"Join the match", "The one that your link leads to.", button{Do: page.Invite}}, bots, tour, settings, keys}
		} else if page != nil {
			return []row{bots, tour, settings, keys}
		}
		return []row{
			bots,
			{"Join a game", "By its address, from your favourites, or on the local network.", m.link(m.joinPage)},
			{"Host a game", "Start a server that your friends can join, and play on it.", m.link(m.hostPage)},
			tour,
			{"Recordings", "Watch a match again, through anyone's eyes, and see why each shot hit.", m.link(m.recordingsPage)},
			settings, keys,
			{"Quit", "", m.command("quit")},
		}
	})
	p.extra = subtitle(func() string { return "What you see is what you hit." })
	return p
}

func subtitle(text func() string) func(Canvas) {
	return func(c Canvas) {
		paragraph(c, lines(c, text(), rowText, textWidth), Rect{margin, 162, textWidth, 26}, rowText, grey())
	}
}

func (m *Menu) pausePage() *page {
	p := newFrontPage("Menu", func() []row {
		leave := "Go back to the main menu."
		if m.Lobby.Hosting {
			leave = "This stops your server, and ends the match for everyone."
		}
		rows := append([]row{{"Resume", "", button{Do: m.back}}}, m.teamRows()...)
		if m.Lobby.Hosting && m.frame.Lesson == nil {
			rows = append(rows, row{"Run the match", "Pause it, or change its map, mode, bots, teams and limits.", m.link(m.runningPage)})
		}
		rows = append(rows, m.agendaRows()...)
		if m.Lobby.Hosting && (m.Lobby.Invite != "" || !m.Lobby.Listening.Addr().IsLoopback()) {
			rows = append(rows, row{"Invite a friend", "By a link, a QR code or the address.", m.link(m.invitePage)})
		}
		rows = append(rows, row{"Settings", "", m.link(m.settingsPage)}, row{"Leave the match", leave, m.command("disconnect")})
		if m.Lobby.Page != nil {
			return rows
		}
		return append(rows, row{"Quit", "Close the game.", m.command("quit")})
	})
	p.RowHeight = 41
	p.extra = subtitle(func() string {
		if m.frame.Agenda.Paused {
			return m.frame.Map.Title + ": the match is paused."
		}
		return m.frame.Map.Title + ": the match does not wait for you."
	})
	return p
}

// teamRows offers every side but the player's own.
func (m *Menu) teamRows() (rows []row) {
	self := &m.frame.Self
	spectating := self.Spectating && !self.Out
	offer := func(label string, team rules.Team) {
		rows = append(rows, row{Label: label, Control: m.thenPlay("team", team.String())})
	}
	if game.ModeOf(m.frame.Match.Mode).Teams {
		for _, team := range []rules.Team{rules.Red, rules.Blue} {
			if spectating || self.Team != team {
				offer(fmt.Sprintf("Join the %s team", team), team)
			}
		}
	} else if spectating {
		offer("Join the match", rules.Free)
	}
	if !spectating {
		offer("Spectate", rules.Spectators)
	}
	return rows
}

func (m *Menu) loadingPage() *page {
	p := newFrontPage("Loading", func() []row { return []row{{Label: "Cancel", Control: button{Do: m.back}}} })
	p.Area.Y, p.Area.H = 320, p.RowHeight
	p.picture = func() string { return m.setup.started }
	status := subtitle(func() string { return m.frame.Status })
	p.extra = func(c Canvas) {
		status(c)
		bar := Rect{margin, 236, textWidth, 8}
		if done := m.frame.Progress; done > 0 {
			drawProgress(c, bar, 0, done)
			write(c, percent(done), Rect{margin, 256, textWidth, 26}, rowText, right, white())
			return
		}
		// How long the rest takes is not known, so the bar only shows activity.
		_, turn := math.Modf(m.frame.Time.Seconds() / 1.2)
		drawProgress(c, bar, 1.3*turn-0.3, 1.3*turn)
	}
	return p
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
