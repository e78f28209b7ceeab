package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"syscall/js"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode"
	"hindsight/physics"
	"hindsight/render"
)

// pageMatch is a match in a browser. The page's form takes the place of the menu for joining, and comes back when that match ends.
type pageMatch struct {
	*match
	page    js.Value
	window  *render.Window
	server  string // the address of the page's own; empty on a static host
	picture string // the map behind the form

	asked    []func() // by the page, since the last frame
	ready    bool     // the form lets the player in
	guest    bool     // the last frame was on the page's server, or on the way there
	savedAt  time.Time
	unsaved  bool // the last save failed, and the player has been told
	lastSeen frame.Frame
}

// Frame implements render.Game. A page never quits.
func (p *pageMatch) Frame(in frame.Input) (*frame.Frame, bool) {
	// The first pictures take long, so they count as loading. A hidden tab draws none.
	const warmFrames = 3
	if !p.ready && (p.lobby.Page.Shown >= warmFrames || js.Global().Get("document").Get("hidden").Bool()) {
		p.ready = true
		p.page.Call("ready", p.vars.Client.Name)
	}
	for _, do := range p.asked {
		do()
	}
	p.asked = nil
	f, _ := p.match.Frame(in)
	wasGuest := p.guest
	if p.guest = p.lobby.Connected && p.host == nil; wasGuest && !p.lobby.Connected {
		p.showForm()
	}
	p.page.Set("inMatch", p.lobby.Connected)
	p.lastSeen = *f
	if time.Since(p.savedAt) > time.Second {
		p.save()
	}
	return f, false
}

// save runs often, since a tab can be closed with no warning.
func (p *pageMatch) save() {
	err := p.console.Save()
	if err != nil && !p.unsaved {
		p.console.Print(config.Yellow, err.Error())
	}
	p.savedAt, p.unsaved = time.Now(), err != nil
}

func (p *pageMatch) showForm() {
	p.page.Call("showForm", p.vars.Client.Name, p.lobby.Problem)
	p.lobby.Page.Backdrop, p.lobby.Problem = p.picture, ""
}

// enter acts on a button of the form.
func (p *pageMatch) enter(button, name, password string) (err error) {
	p.lobby.Page.Backdrop = ""
	if name != "" {
		if err := p.console.Run([]string{"set", "name", name}); err != nil {
			return err
		}
	}
	switch button {
	case "trust":
		err = p.console.Run([]string{"forget_key", p.server})
		fallthrough
	case "join":
		p.guest = true
		return errors.Join(err, p.console.Override("password", password), p.start(destination{address: p.server}))
	case "bots":
		return p.console.Run([]string{"startserver", maps.Default, strconv.Itoa(aloneBots)})
	case "tour":
		return p.console.Run([]string{"tour"})
	}
	return nil // the main menu lies behind the form
}

// pageStatus is what a script can read of the game.
type pageStatus struct {
	Map    string         `json:"map"` // empty outside a match
	Pos    physics.Vec    `json:"pos"`
	Ping   int            `json:"ping_ms"` // the scoreboard's
	OnTCP  bool           `json:"on_tcp"`
	Report netcode.Report `json:"report"` // empty without &measure=1
}

func (p *pageMatch) status() string {
	f := &p.lastSeen
	s := pageStatus{Pos: f.Self.Pos, Ping: int(f.Link.Ping), OnTCP: f.Link.OnTCP, Report: p.player.Report()}
	s.Report.FrameBuildMs = float64(p.window.BuildTime().Microseconds()) / 1000
	if f.Map != nil {
		s.Map = f.Map.Name
	}
	text, err := json.Marshal(s)
	if err != nil {
		return err.Error()
	}
	return string(text)
}

// export gives the page the functions of its type Game.
func (p *pageMatch) export() {
	game := js.Global().Get("Object").New()
	later := func(name string, do func(args []js.Value)) {
		game.Set(name, pageFunc(func(args []js.Value) string {
			p.asked = append(p.asked, func() { do(args) })
			return ""
		}))
	}
	later("enter", func(args []js.Value) {
		if err := p.enter(args[0].String(), args[1].String(), args[2].String()); err != nil {
			p.leave()
			p.guest, p.lobby.Problem = false, err.Error()
			p.showForm()
		}
	})
	later("exec", func(args []js.Value) { _ = p.console.Exec(args[0].String()) }) // the console prints the error
	game.Set("status", pageFunc(func([]js.Value) string { return p.status() }))
	game.Set("close", pageFunc(func([]js.Value) string {
		p.save()
		p.player.Close()
		return ""
	}))
	p.page.Set("game", game)
}

// registerLimits has the commands that cannot work in a page say so.
func (p *pageMatch) registerLimits() {
	for reason, names := range map[string][]string{
		"a page cannot quit; close its tab":                       {"quit"},
		"a page cannot look for servers; open a server's link":    {"searchlan", "pingservers", "favourite"},
		"a page has no files; recordings need the game's program": {"record", "stoprecord", "demo", "finddemos"},
	} {
		for _, name := range names {
			p.console.Register(config.Command{Name: name, Help: "Not in a browser.", Run: func([]string) error { return errors.New(reason) }})
		}
	}
	p.console.Register(config.Command{Name: "connect", Help: "Join the server that this page came from.", Run: func(args []string) error {
		switch {
		case p.server == "":
			return errors.New("this page came from no game server; open a server's link")
		case len(args) > 0 && args[0] != p.server:
			return fmt.Errorf("this page can reach only %s; open the other server's link", p.server)
		}
		return p.start(destination{address: p.server})
	}})
}
