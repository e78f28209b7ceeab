// Package menu is the game's menus, and the Form that they are made of. It
// knows no window library, and acts only through console commands and cvars.
package menu

import (
	"net/netip"
	"strconv"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/render/internal/input"
)

// Lobby is what the menus show of the world outside a frame.
type Lobby struct {
	Connected bool // or trying to be
	Hosting   bool
	// Listening is where the player's own server is, and OwnAddress this machine's address on its network, if it has one.
	Listening  netip.AddrPort
	OwnAddress netip.Addr
	// Invite is the link by which browsers join that server, if they can.
	Invite     string
	Forwarding Forwarding
	// Problem is why the last thing failed. The menu clears it when the player moves on.
	Problem string

	Servers   map[string]Server // by address, for those that were asked
	Local     []string          // the addresses that the last search found
	Searching bool
	Searched  bool

	Recordings Recordings
	Maps       MapList

	// Page is nil unless the game runs in a browser.
	Page *Page
}

// Page is what the menus know of the web page around the game.
type Page struct {
	// Invite goes back to the page's form for joining its server. It is nil if there is no server.
	Invite func()
	// Backdrop, while the page's form covers the game, names the map to show in place of the menu.
	Backdrop string
	// Shown counts the frames that have had its picture.
	Shown int
	// LoadMap, if set, stands in for maps.Load when a menu wants a built-in map's picture. It may block.
	LoadMap func(name string) (*maps.Map, error)
}

// Forwarding is what the home router does for the player's own server.
type Forwarding struct {
	Asked bool
	// Outside is the router's address, while it forwards the game's port.
	Outside netip.Addr
	// News says what it forwards, and Problem what it does not. Both are empty until it has answered.
	News, Problem string
}

// Server is a server's answer. The zero value means that none came.
type Server struct {
	Name, Map           string
	Players, MaxPlayers int
	Password            bool
	Ping                time.Duration
}

// Options are what a Menu is made from.
type Options struct {
	Vars    *config.Vars
	Console *config.Console
	Router  *input.Router
	Lobby   *Lobby
	// Legend returns what is printed on a key, or "" to use its name.
	Legend func(config.Key) string
}

// stage is how near the player is to a match.
type stage uint8

const (
	outside stage = iota
	loading
	inMatch
	stages
)

// page is one screen of the menus.
type page struct {
	form
	title   string
	heading Rect // where the title goes
	rows    func() []row
	picture func() string // names the map beside it, outside a match
	extra   func(Canvas)  // draws what is not a row
	problem func() string // one that lasts for as long as its cause
	closed  func()
	// findsMap marks a list of maps. What is typed goes to its first row, and its picture shows in a match too.
	findsMap bool
}

// Menu is a stack of pages for each stage. So a failed join comes back to the
// page that it started from, and a change of map to the settings that were open.
type Menu struct {
	Options
	frame  *frame.Frame
	stage  stage
	stacks [stages][]*page
	onPad  bool // the last press was a gamepad's

	panel   netPanel
	history history
	ending  ending

	setup     setup
	address   string // in the join page
	copied    string // the address that was last put on the clipboard
	rebinding string // the command that waits for a key
	keys      keysCard

	botsAsked      int
	botsAskedUntil time.Duration
}

// New returns the main menu, and has the router send events to it.
func New(o Options) *Menu {
	m := &Menu{Options: o, frame: &frame.Frame{}, setup: setup{mapName: maps.Default, bots: 4, port: defaultPort}}
	m.stacks = [stages][]*page{{m.mainPage()}, {m.loadingPage()}, {m.pausePage()}}
	if o.Vars.Window.ShowKeys {
		m.open(m.keysPage())
	}
	m.panel = newNetPanel()
	o.Router.Menu, o.Router.Overlay, o.Router.Fields = m, overlay{m}, fields{m}
	o.Router.ShowMenu(true)
	return m
}

// Advance follows the game. Call it once for each frame.
func (m *Menu) Advance(f *frame.Frame) {
	m.frame = f
	m.followStage()
	m.history.advance(f)
	m.ending.advance(f)
	m.Router.Pointing = m.showsPanel() || m.stage == inMatch && f.Agenda.Over && len(f.Results) > 0
	m.panel.dragging = m.panel.dragging && m.showsPanel()
}

func (m *Menu) followStage() {
	next := outside
	if m.frame.Map != nil {
		next = inMatch
	} else if m.Lobby.Connected {
		next = loading
	}
	if next == m.stage {
		return
	}
	m.top().Commit() // with its last rows: a page of the match cannot make new ones once the map has gone
	m.stage, m.rebinding = next, ""
	switch next {
	case outside:
		m.stacks[inMatch] = []*page{m.pausePage()}
	case inMatch:
		m.stacks[outside] = []*page{m.mainPage()}
		m.showKeysOnce()
		if m.setup.invites {
			m.setup.invites = false
			m.stacks[inMatch] = append(m.stacks[inMatch], m.invitePage())
		}
	}
	m.Router.ShowMenu(next != inMatch || len(m.stacks[inMatch]) > 1)
}

func (m *Menu) top() *page {
	stack := m.stacks[m.stage]
	return stack[len(stack)-1]
}

// page returns the page on top, with its rows up to date.
func (m *Menu) page() *page {
	p := m.top()
	p.Rows = p.rows()
	return p
}

func (m *Menu) open(p *page) {
	m.page().dragging = false // the button's release goes to the new page
	m.Lobby.Problem = ""
	m.stacks[m.stage] = append(m.stacks[m.stage], p)
}

func (m *Menu) back() {
	p, stack := m.page(), &m.stacks[m.stage]
	m.Lobby.Problem = ""
	p.Commit()
	switch {
	case len(*stack) > 1:
		*stack = (*stack)[:len(*stack)-1]
	case m.stage == loading:
		m.run("disconnect")
	case m.stage == inMatch:
		p.focus = 0
		m.Router.ShowMenu(false)
	}
	if p.closed != nil {
		p.closed()
	}
}

// Point tells where the mouse is. Call it for each frame, before the events.
func (m *Menu) Point(p Point, moved bool) {
	if m.Router.Mode == input.InMenu && m.rebinding == "" {
		m.page().point(p, moved)
	} else if m.Router.Mode == input.Playing && m.showsPanel() && !m.Router.Captures() {
		m.panelForm().point(p, moved)
	} else if m.Router.Mode == input.Playing && m.ShowsEnding() {
		m.ending.point(p, moved)
	}
}

// Handle implements input.Menu.
func (m *Menu) Handle(e input.Event, ctrl bool) bool {
	if e.Down {
		m.onPad = e.Key.OnPad()
	}
	p := m.page()
	if p.findsMap && (e.Char > ' ' || e.Down && e.Key == "backspace") {
		p.focus, p.top = 0, 0
	}
	bound, isBinding := p.focused().Control.(binding)
	switch {
	case !e.Down:
		return p.Handle(e, ctrl)
	case m.rebinding != "":
		m.rebind(e.Key)
	case e.Key == input.Escape, e.Key == "pad_b":
		m.back()
	case isBinding && (e.Key == "backspace" || e.Key == "del" || e.Key == "mouse2" || e.Key == "pad_x"):
		m.unbind(bound.command, e.Key.OnPad())
	default:
		return p.Handle(e, ctrl)
	}
	return true
}

// run runs a command, whose words stay plain text, and shows its error.
func (m *Menu) run(words ...string) bool {
	return m.show(m.Console.Run(words))
}

// show reports whether all is well.
func (m *Menu) show(err error) bool {
	m.Lobby.Problem = ""
	if err != nil {
		m.Lobby.Problem = err.Error()
	}
	return err == nil
}

func (m *Menu) setText(cvar string) func(string) {
	return func(text string) { m.run("set", cvar, text) }
}

func (m *Menu) setNumber(cvar string) func(float64) {
	return func(n float64) { m.run("set", cvar, number(n)) }
}

func (m *Menu) toggle(cvar string, on bool) onOff {
	return onOff{On: on, Set: func(on bool) { m.run("set", cvar, strconv.FormatBool(on)) }}
}

func (m *Menu) command(words ...string) button { return button{Do: func() { m.run(words...) }} }

func (m *Menu) link(to func() *page) button { return button{Do: func() { m.open(to()) }} }

func (m *Menu) backRow() row { return row{Label: "Back", Control: button{Do: m.back}} }

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
