package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"hindsight/config"
	"hindsight/netcode"
	"hindsight/render"
)

const (
	maxRecent     = 6
	maxFavourites = 32
	maxLocal      = 64
	// answerTime is how long a server has to answer a ping or a search.
	answerTime = 3 * time.Second
)

// network is how the finder asks for servers. Its methods block until they have an answer or ctx ends.
type network interface {
	query(ctx context.Context, address string) (render.Server, error)
	search(ctx context.Context, found func(address string, s render.Server)) error
}

// finder keeps the join menu's lists. It sends nothing until one of its commands runs.
type finder struct {
	*shell
	ctx     context.Context
	lobby   *render.Lobby
	network network
	// answers carries changes to the lobby over to the goroutine that owns it.
	answers chan func()
}

func newFinder(ctx context.Context, s *shell, lobby *render.Lobby, n network) *finder {
	f := &finder{shell: s, ctx: ctx, lobby: lobby, network: n, answers: make(chan func(), maxLocal)}
	lobby.Servers = map[string]render.Server{}
	s.console.Register(config.Command{
		Name: "favourite", Usage: "HOST[:PORT]", Help: "Add a server to your favourites, or remove it.", Run: f.favourite,
	})
	s.console.Register(config.Command{
		Name: "pingservers", Help: "Ask your favourite and recent servers for their state, for the join menu.", Run: f.pingAll,
	})
	s.console.Register(config.Command{Name: "searchlan", Help: "Search the local network for servers, for the join menu.", Run: f.search})
	return f
}

// collect applies the answers that have come.
func (f *finder) collect() {
	for range len(f.answers) {
		(<-f.answers)()
	}
}

func (f *finder) post(change func()) {
	select {
	case f.answers <- change:
	case <-f.ctx.Done():
	}
}

func without(list, address string) []string {
	return slices.DeleteFunc(strings.Fields(list), func(a string) bool { return a == address })
}

func (f *finder) store(cvar string, addresses []string) error {
	return f.console.Run([]string{"set", cvar, strings.Join(addresses, " ")})
}

// remember puts a server at the head of the recent ones.
func (f *finder) remember(address string) {
	recent := append([]string{address}, without(f.vars.Window.Recent, address)...)
	_ = f.store("ui_recent", recent[:min(len(recent), maxRecent)]) // the console prints the error
}

func (f *finder) favourite(args []string) error {
	if len(args) != 1 || args[0] == "" || strings.ContainsFunc(args[0], unicode.IsSpace) {
		return config.ErrUsage
	}
	before := f.vars.Window.Favourites
	after := without(before, args[0])
	if len(after) == len(strings.Fields(before)) {
		if len(after) >= maxFavourites {
			return fmt.Errorf("you have %d favourites, which is the most; remove one first", len(after))
		}
		after = append(after, args[0])
	}
	return f.store("ui_favourites", after)
}

func (f *finder) pingAll([]string) error {
	addresses := strings.Fields(f.vars.Window.Favourites + " " + f.vars.Window.Recent)
	addresses = addresses[:min(len(addresses), maxFavourites+maxRecent)]
	slices.Sort(addresses)
	for _, address := range slices.Compact(addresses) {
		go func() {
			ctx, cancel := context.WithTimeout(f.ctx, answerTime)
			defer cancel()
			server, err := f.network.query(ctx, address)
			if err != nil {
				server = render.Server{}
			}
			f.post(func() { f.lobby.Servers[address] = server })
		}()
	}
	return nil
}

func (f *finder) search([]string) error {
	if f.lobby.Searching {
		return nil
	}
	f.lobby.Searching, f.lobby.Local = true, nil
	go func() {
		ctx, cancel := context.WithTimeout(f.ctx, answerTime)
		defer cancel()
		err := f.network.search(ctx, func(address string, s render.Server) { f.post(func() { f.found(address, s) }) })
		f.post(func() {
			f.lobby.Searching, f.lobby.Searched = false, true
			if err != nil && !errors.Is(err, ctx.Err()) {
				f.lobby.Problem = err.Error()
			}
		})
	}()
	return nil
}

func (f *finder) found(address string, s render.Server) {
	if len(f.lobby.Local) < maxLocal && !slices.Contains(f.lobby.Local, address) {
		f.lobby.Local, f.lobby.Servers[address] = append(f.lobby.Local, address), s
	}
}

type realNetwork struct{}

func (realNetwork) query(ctx context.Context, address string) (render.Server, error) {
	status, err := netcode.QueryStatus(ctx, address)
	return listed(status), err
}

func (realNetwork) search(ctx context.Context, found func(string, render.Server)) error {
	return netcode.SearchLAN(ctx, func(s netcode.Status) { found(s.Address, listed(s)) })
}

func listed(s netcode.Status) render.Server {
	return render.Server{Name: s.Name, Map: s.Map, Players: s.Players, MaxPlayers: s.MaxPlayers, Password: s.Password, Ping: s.Ping}
}
