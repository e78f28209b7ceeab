package client

import (
	"errors"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// agenda is what the server has said of how the match is run, with its text made safe to show.
type agenda struct {
	frame.Agenda
	results []frame.Result
}

func (a *agenda) receive(next frame.Agenda) {
	next.Vote.About, next.Vote.Caller = config.CleanName(next.Vote.About, limits.Chat), config.CleanName(next.Vote.Caller, limits.Name)
	for i := range next.NextMaps {
		next.NextMaps[i].Name = config.CleanText(next.NextMaps[i].Name, limits.Name)
	}
	if a.Agenda = next; !next.Over {
		a.results = nil
	}
}

// receiveResult tells whether a result was well formed.
func (a *agenda) receiveResult(r frame.Result) bool {
	if !validPlayer(r.ID) || r.Team >= rules.Spectators || len(a.results) == rules.MaxPlayers {
		return false
	}
	r.Name = config.CleanName(r.Name, limits.Name)
	a.results = append(a.results, r)
	return true
}

// HasAgenda tells whether the server has ready-up, pauses, and votes on more than a map or a kick.
func (c *Client) HasAgenda() bool { return c.net.serverInfo.Features&wire.FeatureAgenda != 0 }

// whyNoAgenda gives the cause when HasAgenda is false.
func (c *Client) whyNoAgenda() error {
	if c.net.serverInfo == (wire.ServerInfo{}) {
		return errors.New("the server has not answered yet, so that was not sent")
	}
	return errors.New("this server is an older release, which cannot do that")
}

// Ready tells the server whether the player is ready for the match to start.
func (c *Client) Ready(ready bool) error {
	if !c.HasAgenda() {
		return c.whyNoAgenda()
	}
	c.send(wire.Message{Ready: &ready})
	return nil
}

// ToggleReady is Ready with the opposite of what the server last heard.
func (c *Client) ToggleReady() error { return c.Ready(c.net.agenda.IsUnready(c.ID())) }

// Vote calls or answers a vote.
func (c *Client) Vote(v wire.Vote) error {
	// An older server would take any of these for a no.
	if (v.Mode != "" || v.Call != "" || v.Next != 0) && !c.HasAgenda() {
		return c.whyNoAgenda()
	}
	v.Map, v.Kick, v.Mode = config.CleanText(v.Map, limits.Chat), config.CleanText(v.Kick, limits.Name), config.CleanText(v.Mode, limits.Name)
	c.send(wire.Message{Vote: &v})
	return nil
}
