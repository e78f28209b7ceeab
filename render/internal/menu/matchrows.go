package menu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/game"
	"hindsight/maps"
)

// These rows are on the pages that start a match, and on the one that changes it in play.

func modeRow(present config.GameType, set func(config.GameType)) row {
	var labels []string
	for _, mode := range game.Modes() {
		labels = append(labels, mode.Label)
	}
	return row{"Mode", game.ModeOf(present).About, choice{Names: labels, Index: int(present), Set: func(i int) { set(config.GameType(i)) }}}
}

// setMode also turns ready-up on for duels and rounds, and off for the rest, unless the player has decided on that.
func (m *Menu) setMode(t config.GameType) {
	m.run("set", "g_gametype", game.ModeOf(t).Name)
	if !m.setup.readyUpChosen {
		m.run("set", "g_readyUp", strconv.FormatBool(wantsReadyUp(t)))
	}
}

func wantsReadyUp(t config.GameType) bool { return t == config.Duel || game.ModeOf(t).Rounds }

func instagibRow(toggle onOff) row {
	return row{"Instagib", "Everyone has a railgun with endless ammunition.", toggle}
}

func (m *Menu) skillRow(hint string) row {
	return row{"Skill", hint, choice{
		Names: []string{"Beginner", "Easy", "Average", "Hard", "Expert"}, Index: m.Vars.Server.BotSkill - 1,
		Set: func(i int) { m.run("set", "bot_skill", strconv.Itoa(i+1)) },
	}}
}

// limitRows show when a match ends. Set gives the function that changes a cvar.
func limitRows(server *config.Server, set func(cvar string) func(float64)) []row {
	mode := game.ModeOf(server.GameType)
	label, score := "Frag limit", count(server.FragLimit, 0, 100, set(mode.Limit))
	if mode.Rounds {
		label, score = "Round limit", count(server.RoundLimit, 0, 30, set(mode.Limit))
	} else if mode.Flags {
		label, score = "Capture limit", count(server.CaptureLimit, 0, 20, set(mode.Limit))
	}
	minutes := slider{Value: server.TimeLimit, High: 60, Step: 1, Text: number(server.TimeLimit) + " min", Set: set("timelimit")}
	for _, limit := range [...]*slider{&score, &minutes} {
		if limit.Value == 0 {
			limit.Text = "None"
		}
	}
	return []row{{label, "The score that wins the match.", score}, {"Time limit", "A tie plays on past it.", minutes}}
}

// sequelRows say how a match starts, and what follows it.
func (m *Menu) sequelRows() []row {
	server, rotation := &m.Vars.Server, m.link(m.rotationPage)
	rotation.Note = "None"
	if names := maps.RotationNames(server.MapRotation); len(names) > 0 {
		rotation.Note = strings.Join(names, ", ")
	}
	return []row{
		{"Ready-up", "The warm-up lasts until the players say that they are ready.", onOff{On: server.ReadyUp, Set: func(on bool) {
			m.setup.readyUpChosen = m.run("set", "g_readyUp", strconv.FormatBool(on))
		}}},
		{"Map rotation", "The maps that follow. With none, the players vote among a few at the end of each match.", rotation},
	}
}

func (m *Menu) rotationPage() *page {
	// Maps that were put in the rotation at the console keep their rows.
	rotation := func() []string { return maps.RotationNames(m.Vars.Server.MapRotation) }
	return m.mapListPage("Map rotation", "", rotation(), func(name string) row {
		place, label := slices.Index(rotation(), name), mapLabel(name)
		if place >= 0 {
			label = fmt.Sprintf("%d. %s", place+1, label)
		}
		return row{label, "The maps are played in the order in which you turn them on.", onOff{On: place >= 0, Set: func(on bool) {
			next := slices.DeleteFunc(rotation(), func(other string) bool { return other == name })
			if on {
				next = append(next, name)
			}
			if len(next) == 1 && strings.Contains(next[0], " ") {
				next = append(next, "") // with no comma, its words would be read as several maps
			}
			m.run("set", "sv_mapRotation", strings.Join(next, ","))
		}}}
	})
}

// addressRow shows what a friend must type to join a server on this port.
func (m *Menu) addressRow(port string) row {
	const label = "Copy the address"
	if outside := m.Lobby.Forwarding.Outside; outside.IsValid() {
		return m.copyRow(label, outside.String()+":"+port, "A friend types it under Join a game. It is your router's, which forwards the port.")
	}
	if !m.Lobby.OwnAddress.IsValid() {
		return row{label, "This machine is on no network.", locked("No network")}
	}
	address := m.Lobby.OwnAddress.String()
	if m.Lobby.OwnAddress.Is6() {
		address = "[" + address + "]"
	}
	address += ":" + port
	hint := "A friend types it under Join a game."
	if m.Lobby.OwnAddress.IsPrivate() {
		hint = "A friend on your network types it under Join a game. Others need your router's address, with the port forwarded."
	}
	return m.copyRow(label, address, hint)
}
