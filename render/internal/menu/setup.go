package menu

import (
	"slices"
	"strconv"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
)

const (
	defaultPort = "27970"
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
	started string // the map of the server that is starting, if the menu started it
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
			[]row{{"Start", "Anyone who can reach this machine's port may join.", button{Do: m.host, Main: true}}},
			m.matchRows(server.MaxPlayers),
			[]row{
				{Label: "Server"},
				{"Name", "As other players see it in their lists.", field{Text: server.Hostname, Limit: 64, Set: m.setText("sv_hostname")}},
				{"Port", "For players outside your network, forward this UDP port on your router.", field{
					Text: m.setup.port, Limit: 5, Set: func(text string) { m.setup.port = text },
				}},
				{"Players", "The most at once, with you and the bots.", count(server.MaxPlayers, 2, rules.MaxPlayers, m.setNumber("sv_maxPlayers"))},
				{"Password", "Players must give it to join. It is not saved.", m.password("sv_password")},
				m.backRow(),
			})
	})
}

func (m *Menu) setupPage(title string, rows func() []row) *page {
	p := newPage(title, rows)
	p.picture = func() string { return m.setup.mapName }
	return p
}

func (m *Menu) matchRows(slots int) []row {
	server, names := &m.Vars.Server, maps.Builtin()
	modes := game.Modes()
	var labels []string
	for _, mode := range modes {
		labels = append(labels, mode.Label)
	}
	return []row{
		{"Map", "", choice{
			Names: capitalised(names), Index: slices.Index(names, m.setup.mapName), Set: func(i int) { m.setup.mapName = names[i] },
		}},
		{"Mode", modes[server.GameType].About, choice{
			Names: labels, Index: int(server.GameType),
			Set: func(i int) { m.run("set", "g_gametype", modes[i].Name) },
		}},
		{"Instagib", "Everyone has a railgun with endless ammunition.", m.toggle("g_instagib", server.Instagib)},
		{"Bots", "", count(min(m.setup.bots, slots-1), 0, slots-1, func(n float64) { m.setup.bots = int(n) })},
		{"Skill", "How well the bots aim and move.", choice{
			Names: []string{"Beginner", "Easy", "Average", "Hard", "Expert"}, Index: server.BotSkill - 1,
			Set: func(i int) { m.run("set", "bot_skill", strconv.Itoa(i+1)) },
		}},
	}
}

func (m *Menu) host() {
	if port, err := strconv.ParseUint(m.setup.port, 10, 16); err != nil || port == 0 {
		m.Lobby.Problem = "The port must be a number from 1 to 65535."
		return
	}
	m.start(m.Vars.Server.MaxPlayers, ":"+m.setup.port)
}

func (m *Menu) password(cvar string) field {
	text, _ := m.Vars.Get(cvar) // the name is one of ours
	return field{Text: text, Empty: "None", Limit: maxPassword, Secret: true, Set: m.setText(cvar)}
}

func (m *Menu) start(slots int, listen ...string) {
	m.setup.started = m.setup.mapName
	m.run(append([]string{"startserver", m.setup.mapName, strconv.Itoa(min(m.setup.bots, slots-1))}, listen...)...)
}

func count(value, low, high int, set func(float64)) slider {
	return slider{Value: float64(value), Low: float64(low), High: float64(high), Step: 1, Text: strconv.Itoa(value), Set: set}
}
