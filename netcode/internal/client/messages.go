package client

import (
	"cmp"
	"errors"
	"strings"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

func (c *Client) send(m wire.Message) {
	// Nothing is queued before the server has proved its key, since a message may hold a password.
	if !c.net.conn.Open() {
		c.net.printf(config.Yellow, "not connected to %s, so that was not sent", c.options.Server)
		return
	}
	c.net.conn.SendMessage(c.net.now, m.Bytes())
}

// Say sends a line of chat, to everyone or to the player's team.
func (c *Client) Say(text string, team bool) {
	c.send(wire.Message{Say: &wire.Say{Text: config.CleanText(text, limits.Chat), Team: team}})
}

// JoinTeam asks for a team.
func (c *Client) JoinTeam(team rules.Team) { c.send(wire.Message{Team: &team}) }

// Admin sends a command to the server's remote admin, with the admin password.
func (c *Client) Admin(words []string) error {
	m := wire.Message{Admin: &wire.Admin{Password: c.options.Vars.AdminPassword, Words: words}}
	if len(m.Bytes()) > limits.Message {
		return errors.New("the command is too long")
	}
	c.send(m)
	return nil
}

// Ask puts a question to the server. It returns false if the server is of a version that answers none.
func (c *Client) Ask(q wire.Question) bool {
	answers := c.net.serverInfo.Features&wire.FeatureQuestions != 0
	if answers {
		c.send(wire.Message{Ask: q})
	}
	return answers
}

// Kill asks for the player's own death.
func (c *Client) Kill() { c.send(wire.Message{Kill: true}) }

// exchangeMessages sends the settings if they have changed, and handles the reliable messages that have come.
func (c *Client) exchangeMessages() {
	v := &c.net.vars
	settings := wire.Settings{
		Features: wire.FeatureZeroPing | wire.FeatureEchoes | wire.FeatureTiming | wire.FeatureVectors | wire.FeatureHitReports |
			wire.FeatureAgenda | wire.FeatureTeamModes | wire.FeatureImports | wire.FeatureTrends | wire.FeaturePacked,
		Name: v.Name, Colour: uint8(v.Colour), Snaps: v.Snaps, Rate: v.Rate, Delag: v.Delag,
		CmdTimeNudge: v.CmdTimeNudge, DebugDelag: v.DebugDelag, DebugAttack: v.DebugAttack,
		AwaitItems: !v.PredictItems || v.NoPredict, Ghosts: v.DrawGhosts, Impacts: v.ShowImpacts,
		ThirdPerson: v.ThirdPerson && c.net.serverInfo.Fog,
		Audit:       c.options.Audit || v.NetPanel || v.ShowImpacts || c.net.recorder != nil,
	}
	if settings != c.net.settings && c.net.conn.Open() {
		first := c.net.settings == wire.Settings{}
		c.net.settings = settings
		if first {
			settings.Password = v.Password
		}
		c.send(wire.Message{Settings: &settings})
	}
	for c.err == nil {
		if c.builder.busy() || c.err != nil {
			c.net.progress.made() // the wait is not the server's fault
			return
		}
		b, ok := c.net.conn.NextMessage(c.net.now)
		if !ok {
			return
		}
		if m, err := wire.ParseMessage(b); err != nil || !c.handleMessage(m) {
			c.Malformed++
		}
	}
}

func validPlayer(id rules.PlayerID) bool { return id >= 0 && id < rules.MaxPlayers }

// handleMessage acts on a message, and tells whether it was well formed.
func (c *Client) handleMessage(m wire.Message) bool {
	switch {
	case m.ServerInfo != nil:
		c.net.serverInfo = *m.ServerInfo
		c.net.serverInfo.FrameTime = max(0, min(c.net.serverInfo.FrameTime, 1000))
		c.net.serverInfo.Hostname = config.CleanText(c.net.serverInfo.Hostname, limits.Printed)
		c.applyVars()
	case m.Level != nil:
		if !validPlayer(m.Level.Player) {
			return false
		}
		c.beginLevel(*m.Level)
	case m.MapPart != nil:
		c.receiveMapPart(*m.MapPart)
	case m.Roster != nil:
		if !validPlayer(m.Roster.Player) {
			return false
		}
		c.net.sentNames[m.Roster.Player] = cmp.Or(config.CleanText(m.Roster.Name, limits.Name), c.net.sentNames[m.Roster.Player])
		m.Roster.Name = config.CleanName(m.Roster.Name, limits.Name)
		m.Roster.Colour = min(m.Roster.Colour, wire.MaxColour)
		c.net.roster[m.Roster.Player] = *m.Roster
		if c.play != nil {
			c.net.recorder.Name(*m.Roster)
		}
	case m.Killcam != nil && c.play != nil:
		return c.play.killcam.Receive(m.Killcam, c.play.scene.Map, &c.net.roster, c.play.effects.projectiles)
	case m.Said != nil:
		colour, format := config.Green, "%s: %s"
		if m.Said.Team {
			colour, format = config.Cyan, "(team) %s: %s"
		}
		c.net.printf(colour, format, config.CleanName(m.Said.Name, limits.Name), config.CleanText(m.Said.Text, limits.Chat))
	case m.Print != "":
		c.net.printf(config.White, "%s", c.net.plainNames(config.CleanText(m.Print, limits.Printed)))
	case m.Agenda != nil:
		c.net.agenda.receive(*m.Agenda)
	case m.Result != nil:
		return c.net.agenda.receiveResult(*m.Result)
	case m.Stats != nil:
		c.net.probe.ReceivedStats(m.Stats)
	}
	return true
}

// plainNames drops the colour codes from the players' names in a text. A first-release server leaves them in.
func (c *connection) plainNames(text string) string {
	for _, name := range c.sentNames {
		if strings.Contains(name, "^") {
			text = strings.ReplaceAll(text, name, config.CleanName(name, limits.Name))
		}
	}
	return text
}
