package menu

import (
	"slices"
	"strconv"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
)

const (
	defaultPort = "27970"
	flagMap     = "citadel"
	// intermission is long enough to read the figures and vote, in seconds.
	intermission = "20"
	// soloSlots is the size of a match against bots.
	soloSlots = 16
	// maxPassword is in characters.
	maxPassword = 128
)

// setup is what a new match needs besides the server's cvars.
type setup struct {
	mapName string
	bots    int
	port    string
	// mapForMode tells that the mode picked the map, and readyUpChosen that the player has set ready-up.
	mapForMode, readyUpChosen bool
	// web has the server let browsers join, openPort asks the router, and invites shows what came of either once the match is on.
	web, openPort, invites bool
	started                string // the map of the server that is starting, if the menu started it
}

func (m *Menu) botsPage() *page {
	return m.setupPage("Play against bots", func() []row {
		start := func() {
			if m.run("set", "sv_maxPlayers", strconv.Itoa(soloSlots)) {
				m.start(soloSlots)
			}
		}
		return slices.Concat(
			[]row{{"Start", "The match stays on this machine.", button{Do: start, Main: true}}, {Label: "Match"}},
			m.matchRows(soloSlots), []row{{}, m.backRow()})
	})
}

func (m *Menu) hostPage() *page {
	return m.setupPage("Host a game", func() []row {
		server := &m.Vars.Server
		return slices.Concat(
			[]row{{"Start", "Anyone who can reach this machine's port may join.", button{Do: m.host, Main: true}}, m.addressRow(m.setup.port)},
			[]row{
				{"Link for browsers", browserHint, onOff{On: m.setup.web, Set: func(on bool) { m.setup.web = on }}},
				{routerLabel, routerHint, onOff{On: m.setup.openPort, Set: func(on bool) { m.setup.openPort = on }}},
			},
			m.matchRows(server.MaxPlayers),
			[]row{
				{Label: "Server"},
				{"Name", "As other players see it in their lists.", field{Text: server.Hostname, Limit: 64, Set: m.setText("sv_hostname")}},
				{"Port", "For players outside your network, your router must forward this UDP port.", field{
					Text: m.setup.port, Limit: 5, Set: func(text string) { m.setup.port = text },
				}},
				{"Players", "The most at once, with you and the bots.", count(server.MaxPlayers, 2, rules.MaxPlayers, m.setNumber("sv_maxPlayers"))},
				{"Password", "Players must give it to join. It is not saved.", m.password("sv_password")},
				m.backRow(),
			})
	})
}

func (m *Menu) setupPage(title string, rows func() []row) *page {
	if server := &m.Vars.Server; !m.setup.readyUpChosen && wantsReadyUp(server.GameType) {
		m.setMode(server.GameType)
	}
	p := newPage(title, rows)
	p.picture = func() string { return m.setup.mapName }
	return p
}

func (m *Menu) matchRows(slots int) []row {
	return slices.Concat([]row{
		m.mapRow(&m.setup.mapName, maps.Default),
		modeRow(m.Vars.Server.GameType, func(t config.GameType) {
			if m.setMode(t); game.ModeOf(t).Flags && m.setup.mapName == maps.Default {
				m.setup.mapName, m.setup.mapForMode = flagMap, true
			} else if m.setup.mapForMode && m.setup.mapName == flagMap {
				m.setup.mapName, m.setup.mapForMode = maps.Default, false
			}
		}),
		instagibRow(m.toggle("g_instagib", m.Vars.Server.Instagib)),
		{"Bots", "", count(min(m.setup.bots, slots-1), 0, slots-1, func(n float64) { m.setup.bots = int(n) })},
		m.skillRow("How well the bots aim and move."),
	}, limitRows(&m.Vars.Server, m.setNumber), m.sequelRows())
}

func (m *Menu) host() {
	if port, err := strconv.ParseUint(m.setup.port, 10, 16); err != nil || port == 0 {
		m.Lobby.Problem = "The port must be a number from 1 to 65535."
		return
	}
	if !m.start(m.Vars.Server.MaxPlayers, ":"+m.setup.port) {
		return
	}
	if m.setup.web && !m.run("webserver", ":"+m.setup.port) || m.setup.openPort && !m.run("openport", "1") {
		problem := m.Lobby.Problem
		m.run("disconnect")
		m.Lobby.Problem = problem
		return
	}
	m.setup.invites = m.setup.web || m.setup.openPort
}

func (m *Menu) password(cvar string) field {
	text, _ := m.Vars.Get(cvar) // the name is one of ours
	return field{Text: text, Empty: "None", Limit: maxPassword, Secret: true, Set: m.setText(cvar)}
}

func (m *Menu) start(slots int, listen ...string) bool {
	m.setup.started = m.setup.mapName
	if m.Vars.Server.Intermission == config.Defaults().Server.Intermission {
		m.run("set", "g_intermission", intermission)
	}
	return m.run(append([]string{"startserver", m.setup.mapName, strconv.Itoa(min(m.setup.bots, slots-1))}, listen...)...)
}

func count(value, low, high int, set func(float64)) slider {
	return slider{Value: float64(value), Low: float64(low), High: float64(high), Step: 1, Text: strconv.Itoa(value), Set: set}
}
