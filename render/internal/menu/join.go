package menu

import (
	"fmt"
	"slices"
	"strings"
)

// maxAddress is the longest name of a host, with a port.
const maxAddress = 259

func (m *Menu) joinPage() *page {
	if recent := strings.Fields(m.Vars.Window.Recent); m.address == "" && len(recent) > 0 {
		m.address = recent[0]
	}
	m.run("pingservers")
	return newPage("Join a game", func() []row {
		join := func() { m.join(m.address) }
		password := m.password("password")
		password.Enter = join
		favourites := strings.Fields(m.Vars.Window.Favourites)
		recent := slices.DeleteFunc(strings.Fields(m.Vars.Window.Recent), func(a string) bool { return slices.Contains(favourites, a) })
		return slices.Concat(
			[]row{
				{"Address", "Such as 192.168.1.7. Add :PORT unless it is " + defaultPort + ".", field{
					Text: m.address, Empty: "host or host:port", Limit: maxAddress, Set: func(text string) { m.address = text }, Enter: join,
				}},
				{"Password", "Only if the server asks for one. It is not saved.", password},
				{"Join", "", button{Do: join, Main: true}},
				{"Search the local network", "Asks the machines near you for games, once.", button{
					Do: func() { m.run("searchlan") }, Note: m.searchNote(),
				}},
			},
			m.serverRows("On the local network", m.Lobby.Local),
			m.serverRows("Favourites", favourites),
			m.serverRows("Recent", recent),
			[]row{{}, m.backRow()})
	})
}

func (m *Menu) join(address string) {
	if address == "" {
		m.Lobby.Problem = "Type the server's address first, or search the local network."
		return
	}
	m.address, m.setup.started = address, ""
	m.run("connect", address)
}

func (m *Menu) searchNote() string {
	switch {
	case m.Lobby.Searching:
		return "Searching…"
	case m.Lobby.Searched:
		return fmt.Sprintf("%d found", len(m.Lobby.Local))
	}
	return ""
}

func (m *Menu) serverRows(heading string, addresses []string) []row {
	if len(addresses) == 0 {
		return nil
	}
	rows := []row{{Label: heading}}
	for _, address := range addresses {
		l := listing{
			favourite: slices.Contains(strings.Fields(m.Vars.Window.Favourites), address),
			join:      func() { m.join(address) },
			mark:      func() { m.run("favourite", address) },
		}
		row := row{Label: address, Hint: address}
		switch server, asked := m.Lobby.Servers[address]; {
		case !asked:
			l.ping = "…"
		case server == Server{}:
			l.ping = "no answer"
		default:
			row.Label, l.ping = server.Name, fmt.Sprintf("%d ms", server.Ping.Milliseconds())
			l.match = fmt.Sprintf("%d/%d  %s", server.Players, server.MaxPlayers, server.Map)
			if server.Password {
				row.Hint += " needs a password."
			}
		}
		row.Control = l
		rows = append(rows, row)
	}
	return rows
}

// listing is a server in a list.
type listing struct {
	match, ping string
	favourite   bool
	join, mark  func()
}

func (l listing) draw(c Canvas, r Rect) {
	heart := white().faded(0.25)
	if l.favourite {
		heart = alarm()
	}
	write(c, "♥", r, rowText+2, right, heart)
	write(c, l.ping, Rect{r.X, r.Y, r.W - 32, r.H}, smallText, right, white())
	write(c, l.match, Rect{r.X, r.Y, r.W - 104, r.H}, smallText, left, grey())
}
func (l listing) press()   { l.join() }
func (l listing) step(int) { l.mark() }
func (l listing) click(along float64) {
	if along > 0.9 {
		l.mark()
	} else {
		l.join()
	}
}
