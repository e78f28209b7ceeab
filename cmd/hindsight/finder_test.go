package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"hindsight/render"
)

// fakeNetwork has servers by address, and sends nothing.
type fakeNetwork map[string]render.Server

func (n fakeNetwork) query(_ context.Context, address string) (render.Server, error) {
	if server, ok := n[address]; ok {
		return server, nil
	}
	return render.Server{}, errors.New("no answer")
}

func (n fakeNetwork) search(_ context.Context, found func(string, render.Server)) error {
	for address, server := range n {
		found(address, server)
		found(address, server) // as from a machine with two interfaces
	}
	return nil
}

func newTestFinder(t *testing.T, n network) *finder {
	t.Helper()
	o, err := parse([]string{"--config", t.TempDir()})
	must(t, err)
	s, err := newShell(o, io.Discard)
	must(t, err)
	return newFinder(t.Context(), s, &render.Lobby{}, n)
}

func (f *finder) await(answers int) {
	for range answers {
		(<-f.answers)()
	}
}

func TestFavouritesToggleAndArePinged(t *testing.T) {
	up := render.Server{Name: "Up", Ping: 20e6}
	f := newTestFinder(t, fakeNetwork{"up": up})
	must(t, f.console.Exec("favourite up; favourite gone; favourite down; favourite gone; pingservers"))
	f.await(2)
	if down, asked := f.lobby.Servers["down"]; f.vars.Window.Favourites != "up down" ||
		f.lobby.Servers["up"] != up || !asked || down != (render.Server{}) {
		t.Errorf("favourites %q, answers %v", f.vars.Window.Favourites, f.lobby.Servers)
	}
	if f.console.Exec(`favourite "two words"`) == nil {
		t.Error("an address with a space was taken")
	}
}

func TestARealServerAnswersAPing(t *testing.T) {
	_, address := serve(t, "--map", corridor(t), "--bots", "1", "--set", "sv_password=secret")
	s, err := realNetwork{}.query(t.Context(), address)
	if err != nil || s.Map != "corridor" || s.Players != 1 || !s.Password || s.Ping <= 0 {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestASearchListsEachServerOnce(t *testing.T) {
	f := newTestFinder(t, fakeNetwork{"near": {Name: "Near"}})
	must(t, f.console.Exec("searchlan"))
	f.await(3)
	if !slices.Equal(f.lobby.Local, []string{"near"}) || f.lobby.Searching {
		t.Errorf("%+v", f.lobby)
	}
}

func TestRecentServersAreNewestFirstAndFew(t *testing.T) {
	f := newTestFinder(t, fakeNetwork{})
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 5} {
		f.remember(fmt.Sprint("s", n))
	}
	if got := strings.ReplaceAll(f.vars.Window.Recent, "s", ""); got != "5 7 6 4 3 2" {
		t.Errorf("got %s", got)
	}
}
