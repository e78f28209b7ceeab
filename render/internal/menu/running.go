package menu

import (
	"slices"
	"strconv"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/render/internal/input"
)

// runningPage is where the host changes the match in play. What would end the match waits for a button:
// a limit that is dragged to nothing passes the present score on its way.
func (m *Menu) runningPage() *page {
	nextMap, staged := m.frame.Map.Name, *m.Vars
	stage := func(cvar string) func(float64) {
		return func(n float64) { m.show(staged.Set(cvar, number(n))) }
	}
	apply := func(cvars ...string) {
		for _, cvar := range cvars {
			value, _ := staged.Get(cvar) // the name is one of ours
			m.run("set", cvar, value)
		}
	}
	setLimits := func() {
		apply(game.ModeOf(staged.Server.GameType).Limit, "timelimit")
		m.resume()
	}
	start := func() {
		if staged.Server.GameType != m.Vars.Server.GameType {
			m.setMode(staged.Server.GameType)
		}
		apply("g_instagib")
		if nextMap == m.frame.Map.Name && m.run("map_restart") {
			setLimits()
			return
		}
		m.show(m.Console.RunThen([]string{"map", nextMap}, func(err error) error {
			if m.show(err) {
				setLimits()
			}
			return err
		}))
	}
	return newPage("Run the match", func() []row {
		rows := m.callRows(func(_, command string) button { return m.thenPlay(command) })
		if at := m.Lobby.Listening; !at.Addr().IsLoopback() {
			rows = append(rows, m.addressRow(strconv.Itoa(int(at.Port()))))
		}
		return slices.Concat(rows,
			[]row{
				m.botsRow(), m.skillRow("Of the bots that you add from now on."),
				{Label: "Map, mode and limits"},
				m.mapRow(&nextMap, m.frame.Map.Name),
				modeRow(staged.Server.GameType, func(t config.GameType) { staged.Server.GameType = t }),
				instagibRow(onOff{On: staged.Server.Instagib, Set: func(on bool) { staged.Server.Instagib = on }}),
			},
			limitRows(&staged.Server, stage),
			[]row{
				{"Start a new match with these", "The players stay connected.", button{Do: start}},
				{"Use these limits now", "The match goes on, unless it has reached one.", button{Do: setLimits}},
				{Label: "Between matches"},
			},
			m.sequelRows(), []row{m.backRow()})
	})
}

// scoresLag is longer than the host's own scoreboard takes to show a new bot.
const scoresLag = 3 * time.Second

// botsRow adds and removes bots. The scoreboard lags behind, so the row keeps the number that it has asked for.
func (m *Menu) botsRow() row {
	bots := 0
	for _, s := range m.frame.Scores {
		if s.Bot {
			bots++
		}
	}
	bots = max(0, bots-len(m.frame.Map.Dummies))
	room := max(0, m.Vars.Server.MaxPlayers-(len(m.frame.Scores)-bots-len(m.frame.Map.Dummies)))
	if m.frame.Time < m.botsAskedUntil {
		bots = m.botsAsked
	}
	return row{"Bots", "", count(bots, 0, room, func(n float64) {
		for bots < int(n) && m.run("addbot") {
			bots++
		}
		for bots > int(n) && m.run("removebot") {
			bots--
		}
		m.botsAsked, m.botsAskedUntil = bots, m.frame.Time+scoresLag
	})}
}

// callRows offers what makes sense now of the things that a vote, or the host's command, does to a match.
func (m *Menu) callRows(offer func(vote, command string) button) (rows []row) {
	switch a := &m.frame.Agenda; {
	case a.Paused && a.Resumes == 0:
		rows = append(rows, row{"End the pause", "The match goes on after 3 seconds.", offer("resume", "resume")})
	case m.frame.Match.Phase != rules.Intermission:
		rows = append(rows, row{"Pause the match", "The players, the clock and the items stand still.", offer("pause", "pause")})
	}
	if m.frame.Agenda.AwaitsReady {
		rows = append(rows, row{"Start now", "Do not wait for everyone to be ready.", offer("start", "allready")})
	}
	rows = append(rows, row{"Restart the match", "The scores go back to nothing.", offer("restart", "map_restart")})
	if game.ModeOf(m.frame.Match.Mode).Teams {
		rows = append(rows,
			row{"Shuffle the teams", "Make new teams of like scores, and start again.", offer("shuffle", "shuffle")},
			row{"Even the teams", "Move bots, and then the last to join, from the larger team.", offer("even", "eventeams")})
	}
	return rows
}

func (m *Menu) votePage() *page {
	nextMap, mode := m.frame.Map.Name, m.frame.Match.Mode
	return newPage("Call a vote", func() []row {
		return slices.Concat(m.callRows(func(vote, _ string) button { return m.thenPlay("vote", vote) }), []row{
			{Label: "Another map"},
			m.mapRow(&nextMap, m.frame.Map.Name),
			{"Vote for this map", "", m.thenPlay("vote", "map", nextMap)},
			{Label: "Another mode"},
			modeRow(mode, func(t config.GameType) { mode = t }),
			{"Vote for this mode", "", m.thenPlay("vote", "mode", game.ModeOf(mode).Name)},
			m.backRow(),
		})
	})
}

// agendaRows lets one with no keyboard answer what the match asks.
func (m *Menu) agendaRows() (rows []row) {
	switch f := m.frame; {
	case f.Agenda.Vote.About != "":
		about := capital(f.Agenda.Vote.About) + "?"
		rows = append(rows, row{"Vote yes", about, m.thenPlay("vote", "yes")}, row{"Vote no", about, m.thenPlay("vote", "no")})
	case f.Agenda.Votes:
		rows = append(rows, row{"Call a vote", "On the map, the mode, the teams, a restart or a pause.", m.link(m.votePage)})
	}
	if m.frame.Agenda.IsUnready(m.frame.Slot) {
		rows = append(rows, row{"I am ready", "The match starts when everyone is.", m.thenPlay("ready")})
	}
	return rows
}

// thenPlay runs a command and, if that works, closes the menu.
func (m *Menu) thenPlay(words ...string) button {
	return button{Do: func() {
		if m.run(words...) {
			m.resume()
		}
	}}
}

// resume closes the match's menu. The player may have left it already, while a map loaded.
func (m *Menu) resume() {
	m.stacks[inMatch] = m.stacks[inMatch][:1]
	if m.stage == inMatch && m.Router.Mode == input.InMenu {
		m.back()
	}
}
