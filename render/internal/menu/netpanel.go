package menu

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"hindsight/config"
	"hindsight/render/internal/input"
)

const (
	netPanelWidth = 390
	netRowHeight  = 34
	netRows       = 16
	netRowsTop    = edge + 38
)

// netPanel is the switches of the netcode. Unlike a page, it lets the movement keys go on working.
type netPanel struct {
	form
	problem    string  // why the last change was refused
	boardRight float64 // see MakeRoom

	preset   int // the one of config.Presets that presetOf matches, or -1
	presetOf config.Vars

	switchedOff map[string]string // by cvar, the limit that a technique had before the panel switched it off
}

func newNetPanel() netPanel {
	area := Rect{edge + 6, netRowsTop, netPanelWidth - 12, netRows * netRowHeight}
	return netPanel{form: form{Area: area, RowHeight: netRowHeight, Explained: true}, preset: -1, switchedOff: map[string]string{}}
}

func (m *Menu) showsPanel() bool {
	return m.Vars.Client.NetPanel && m.stage == inMatch && m.frame.Moment == nil
}

// panelForm returns the panel's form, with its rows up to date.
func (m *Menu) panelForm() *form {
	client, server, defaults := &m.Vars.Client, &m.Vars.Server, config.Defaults().Server
	m.panel.Rows = []row{
		{"Added ping", "Adds to your ping, which is a packet's round trip.", m.linkSlider("net_ping", float64(client.NetPing), 1000, 10, "ms")},
		{"Jitter", "Delays each packet by a different amount.", m.linkSlider("net_jitter", float64(client.NetJitter), 200, 5, "ms")},
		{"Loss", "Drops this share of the packets, each way.", m.linkSlider("net_loss", client.NetLoss, 50, 1, "%")},
		{"Bot ping", "Bots see and shoot from this far in the past.", m.botPingSlider()},
		{"Preset", "Sets the switches as a generation of shooters had them.", m.presetChoice()},
		{"Prediction", "Moves you at once, without waiting for the server.", m.technique("cg_nopredict", !client.NoPredict, "0", "1")},
		{"Claims and vetoes", "The server corrects you only when its result differs.",
			m.technique("cl_movement_ex", client.MovementEx, "1", "0")},
		{"Warps", "Knockback lands at a command that both ends agree on.",
			m.limitedTechnique("sv_maxWarpDelay", server.MaxWarpDelay, defaults.MaxWarpDelay)},
		{"Command stream", "Repeats each command until the server has it.", m.technique("cl_resend", client.Resend, "1", "0")},
		{"View clock", "Draws others just late enough, not a fixed 50 ms late.", m.technique("cl_interp", client.Interp == 0, "0", "50")},
		{"Rewinding", "Tests your shot against what you saw when you fired.", m.technique("g_delagHitscan", server.DelagHitscan, "1", "0")},
		{"Backdating", "Launches your rocket when you saw yourself fire it.",
			m.limitedTechnique("g_maxDelagProjectile", server.MaxDelagProjectile, defaults.MaxDelagProjectile)},
		{"Skip correction", "Evens out a player whose commands come in clumps.", m.technique("g_smoothClients", server.SmoothClients, "1", "0")},
		{"Projectile nudge", "Draws others' rockets ahead by your ping.", m.nudgeSwitch()},
		{"Show ghosts", "Outlines each player's position at each end.", m.ghostSwitch()},
		{"Show impacts", "Leaves your ray and box, and the server's, for each shot.", m.impactSwitch()},
	}
	return &m.panel.form
}

func (m *Menu) runInPanel(words ...string) {
	m.panel.problem = ""
	if err := m.Console.Run(words); err != nil {
		m.panel.problem = err.Error()
	}
}

func (m *Menu) linkSlider(cvar string, value, high, step float64, unit string) slider {
	return slider{Value: value, High: high, Step: step, Text: number(value) + " " + unit,
		Set: func(n float64) { m.runInPanel("set", cvar, number(n)) }}
}

func (m *Menu) botPingSlider() control {
	if m.refuses(config.Cvar{Name: "bot_ping", Server: true}) {
		return locked("Up to the host")
	}
	return m.linkSlider("bot_ping", float64(m.Vars.Server.BotPing), 1000, 10, "ms")
}

func (m *Menu) refuses(cvar config.Cvar) bool {
	return m.Console.Guard != nil && m.Console.Guard(cvar) != nil
}

// technique shows no state for a remote server's cvar, since the local copy is not the server's value.
func (m *Menu) technique(cvar string, isOn bool, on, off string) control {
	if m.refuses(config.Cvar{Name: cvar, Server: config.IsServerCvar(cvar)}) {
		return locked("Up to the host")
	}
	return onOff{On: isOn, Set: func(turnOn bool) {
		value := off
		if turnOn {
			value = on
		}
		m.runInPanel("set", cvar, value)
	}}
}

// limitedTechnique is the switch of a technique whose limit turns it off at 0. Turned on again, it has the limit that it had.
func (m *Menu) limitedTechnique(cvar string, limit, byDefault int) control {
	plain := m.technique(cvar, limit > 0, cmp.Or(m.panel.switchedOff[cvar], strconv.Itoa(byDefault)), "0")
	toggle, ok := plain.(onOff)
	if !ok {
		return plain
	}
	return onOff{On: toggle.On, Set: func(turnOn bool) {
		if limit > 0 {
			m.panel.switchedOff[cvar] = strconv.Itoa(limit)
		}
		toggle.Set(turnOn)
	}}
}

// nudgeSwitch leaves the saved cg_projectileNudge alone where it can, so that trying the switch does not last.
func (m *Menu) nudgeSwitch() control {
	client := &m.Vars.Client
	switch {
	case client.ProjectileNudge < 0:
		return m.technique("cg_autoNudge", client.AutoNudge, "1", "0")
	case client.ProjectileNudge > 0:
		return m.technique("cg_projectileNudge", true, "-1", "0")
	}
	return onOff{Set: func(bool) {
		m.runInPanel("set", "cg_projectileNudge", "-1")
		m.runInPanel("set", "cg_autoNudge", "1")
	}}
}

func (m *Menu) ghostSwitch() control {
	if m.refuses(config.Cvar{Name: "cg_drawGhosts", Cheat: true}) {
		return locked("Needs sv_cheats 1")
	}
	return m.technique("cg_drawGhosts", m.Vars.Client.DrawGhosts, "1", "0")
}

func (m *Menu) impactSwitch() control {
	if m.refuses(config.Cvar{Name: "cg_showImpacts", Cheat: true, Debug: true}) {
		return locked("Needs sv_allowDebug 1")
	}
	return m.technique("cg_showImpacts", m.Vars.Client.ShowImpacts, "1", "0")
}

func (m *Menu) presetChoice() control {
	if m.refuses(config.Cvar{Name: "preset", Server: true}) {
		return locked("Up to the host")
	}
	presets := config.Presets()
	if m.panel.presetOf != *m.Vars { // reading the presets is too slow for every frame
		m.panel.presetOf = *m.Vars
		maps.DeleteFunc(m.panel.switchedOff, func(cvar, _ string) bool {
			now, _ := m.Vars.Get(cvar) // the name is one of ours
			return now != "0"
		})
		if len(m.panel.switchedOff) > 0 {
			m.panel.preset = -1
		} else if m.panel.preset < 0 || !m.Console.MatchesPreset(presets[m.panel.preset]) {
			m.panel.preset = slices.IndexFunc(presets, m.Console.MatchesPreset)
		}
	}
	choice := choice{Names: capitalised(presets), Index: m.panel.preset, Set: m.pickPreset}
	if choice.Index < 0 {
		choice.Names, choice.Index = append(choice.Names, "Custom"), len(presets)
	}
	return choice
}

// pickPreset first turns the limits on again that the panel has switched off, since a preset would keep them at 0.
func (m *Menu) pickPreset(i int) {
	for cvar, value := range m.panel.switchedOff {
		m.runInPanel("set", cvar, value)
	}
	clear(m.panel.switchedOff)
	m.runInPanel("preset", config.Presets()[i])
	m.panel.preset = i // under the host's own limits, two presets can give the same cvars
}

// handleInPanel takes only keys that the player does not need in a fight.
func (m *Menu) handleInPanel(e input.Event) bool {
	form := m.panelForm()
	switch e.Key {
	case "uparrow", "downarrow", "leftarrow", "rightarrow", "pad_up", "pad_down", "pad_left", "pad_right":
		return form.Handle(e, false)
	case "enter":
		return m.frame.Lesson == nil && form.Handle(e, false)
	case "mouse1":
		if !e.Down {
			return form.Handle(e, false)
		}
		return !m.Router.Captures() && netPanelArea().holds(form.pointer) && form.Handle(e, false)
	}
	return false
}

func netPanelArea() Rect {
	return Rect{edge, edge, netPanelWidth, netRowsTop - edge + netRows*netRowHeight + 32}
}

func (m *Menu) drawPanel(c Canvas) {
	card := netPanelArea()
	drawCard(c, card)
	write(c, "NETCODE", card.line(8, 26), rowText, left, white())
	drawShortcuts(c, card.line(8, 26), smallText-2, right, m.shortcut("last shot", "why"), m.shortcut("close", "toggle cg_netPanel"))
	m.panelForm().Draw(c)
	foot := card.line(card.H-31, 30)
	if m.panel.problem != "" {
		write(c, m.panel.problem, foot, smallText-2, left, alarm())
		return
	}
	drawShortcuts(c, foot, smallText-3, left,
		shortcut{[]string{"↑", "↓"}, "move"}, shortcut{[]string{"←", "→"}, "change"}, shortcut{[]string{"Right click"}, "hold to aim"})
}
