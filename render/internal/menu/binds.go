package menu

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/render/internal/input"
)

// action is a line of commands that a key can run. With no command it is a heading.
type action struct{ label, command string }

func actions() []action {
	all := []action{
		{"Moving", ""}, {"Forward", "+forward"}, {"Backward", "+back"}, {"Step left", "+moveleft"}, {"Step right", "+moveright"},
		{"Jump", "+moveup"}, {"Duck", "+movedown"}, {"Walk", "+speed"}, {"Roll left", "+roll_ccw"}, {"Roll right", "+roll_cw"},
		{"Turn left", "+left"}, {"Turn right", "+right"}, {"Look up", "+lookup"}, {"Look down", "+lookdown"},
		{"Weapons", ""}, {"Fire", "+attack"}, {"Zoom", "+zoom"}, {"Next weapon", "weapnext"}, {"Previous weapon", "weapprev"},
	}
	for w := range rules.WeaponCount {
		all = append(all, action{capital(w.String()), "weapon " + strconv.Itoa(int(w)+1)})
	}
	return append(all, action{"Other", ""}, action{"Scores", "+scores"}, action{"Chat", "messagemode"},
		action{"Team chat", "messagemode2"}, action{"Screenshot", "screenshot"},
		action{"Vote yes", "vote yes"}, action{"Vote no", "vote no"}, action{"Ready", "readyup"},
		action{"Netcode", ""}, action{"Panel", "toggle cg_netPanel"}, action{"Why did that hit?", "why"},
		action{"Tour: go on", "tour next"}, action{"Tour: go back", "tour back"},
		action{"Recordings", ""}, action{"Pause", "demo_pause"}, action{"Step", "demo_step"},
		action{"Skip ahead", "demo_seek +5"}, action{"Skip back", "demo_seek -5"},
		action{"Faster", "demo_speed faster"}, action{"Slower", "demo_speed slower"},
		action{"Next shot", "demo_shot next"}, action{"Previous shot", "demo_shot previous"})
}

func (m *Menu) bindsPage() *page {
	all := actions()
	for _, key := range config.Keys() {
		line := m.Console.Bound(key)
		if line != "" && !slices.ContainsFunc(all, func(a action) bool { return a.command == line }) {
			all = append(all, action{line, line}) // one that was made at the console
		}
	}
	return newPage("Keys and buttons", func() (rows []row) {
		for _, a := range all {
			row := row{Label: a.label}
			if a.command != "" {
				row.Hint, row.Control = "A key that is in use moves here.", binding{m, a.command}
			}
			rows = append(rows, row)
		}
		return append(rows, row{}, row{"Reset all", "Put every bind back to its default.", m.command("resetbinds")}, m.backRow())
	})
}

// binding shows a command's keys, then its gamepad buttons.
type binding struct {
	menu    *Menu
	command string
}

func (b binding) draw(c Canvas, r Rect) {
	if b.menu.rebinding == b.command {
		c.Box(r.bar(r.H-8), accent())
		write(c, "Press a key or a button", r, smallText+1, centre, night())
		return
	}
	write(c, cmp.Or(b.menu.keyNames(b.command, false), "–"), Rect{r.X, r.Y, 0.64 * r.W, r.H}, rowText-2, left, white())
	write(c, b.menu.keyNames(b.command, true), Rect{r.X + 0.64*r.W, r.Y, 0.36 * r.W, r.H}, smallText, right, grey())
}
func (b binding) press()        { b.menu.rebinding = b.command }
func (b binding) step(int)      {}
func (b binding) click(float64) { b.press() }

// rebind gives the waiting command a key in place of those that it has on the same device.
func (m *Menu) rebind(key config.Key) {
	command := m.rebinding
	m.rebinding = ""
	if key != input.Escape {
		m.unbind(command, key.OnPad())
		m.run("bind", string(key), command)
	}
}

func (m *Menu) unbind(command string, onPad bool) {
	for _, key := range m.keysOf(command, onPad) {
		m.run("unbind", string(key))
	}
}

func (m *Menu) keysOf(command string, onPad bool) []config.Key {
	return slices.DeleteFunc(m.Console.KeysOf(command), func(key config.Key) bool { return key.OnPad() != onPad })
}

func (m *Menu) keyNames(command string, onPad bool) string {
	var names []string
	for _, key := range m.keysOf(command, onPad) {
		names = append(names, capital(cmp.Or(m.Legend(key), spoken(key))))
	}
	return strings.Join(names, ", ")
}

// spoken returns a key's name as a player would say it.
func spoken(key config.Key) string {
	name := string(key)
	if len(name) == 1 {
		return name // the hints that are drawn in play need no more
	}
	if button, ok := strings.CutPrefix(name, "pad_"); ok && len(button) <= 2 && button != "up" {
		return "Pad " + strings.ToUpper(button)
	}
	return strings.NewReplacer(
		"mouse1", "left click", "mouse2", "right click", "mouse3", "middle click", "mouse", "mouse ",
		"wheel", "wheel ", "arrow", " arrow", "kp_", "keypad ", "pad_", "pad ",
		"pgup", "page up", "pgdn", "page down", "capslock", "caps lock",
	).Replace(name)
}

func capital(word string) string {
	runes := []rune(word)
	runes[0] = unicode.ToUpper(runes[0])
	return string(runes)
}

func capitalised(words []string) (all []string) {
	for _, word := range words {
		all = append(all, capital(word))
	}
	return all
}

// basics lists what a newcomer needs: what it does, the keys, and the gamepad's buttons.
func (m *Menu) basics() [][3]string {
	var move []string
	for _, command := range []string{"+forward", "+moveleft", "+back", "+moveright"} {
		move = append(move, m.keyNames(command, false))
	}
	rows := [][3]string{{"Move", strings.Join(move, " "), "Left stick"}, {"Aim", "Mouse", "Right stick"}}
	for _, a := range actions() {
		if slices.Contains([]string{"+moveup", "+movedown", "+attack", "+zoom", "weapnext", "+scores", "messagemode"}, a.command) {
			rows = append(rows, [3]string{a.label, m.keyNames(a.command, false), m.keyNames(a.command, true)})
		}
	}
	return append(rows, [3]string{"Menu", "Esc", "Start"}, [3]string{"Console", "Key left of 1", ""})
}

func (m *Menu) keysPage() *page {
	p := newPage("How to play", func() []row {
		return []row{{"Continue", "You can change every key in the settings.", button{Do: m.back, Main: true}}}
	})
	p.extra = func(c Canvas) {
		for i, row := range m.basics() {
			r := Rect{margin + padding, rowsTop + 56 + 39*float64(i), textWidth - 2*padding, 38}
			write(c, row[0], r, rowText, left, white())
			write(c, row[1], controlArea(r), rowText, left, accent())
			write(c, row[2], r, smallText, right, grey())
			c.Box(Rect{margin, r.Y + r.H, textWidth, 1}, white().faded(0.1))
		}
	}
	p.closed = func() { m.run("set", "ui_showKeys", "0") }
	return p
}

// keysCard keeps its rows, since looking up the keys takes a good part of a frame.
type keysCard struct {
	rows  [][3]string
	until time.Duration
}

// showKeysOnce is for a first run that went straight into a match.
func (m *Menu) showKeysOnce() {
	if m.Vars.Window.ShowKeys && m.frame.Playback == nil {
		m.keys = keysCard{m.basics(), m.frame.Time + 12*time.Second}
		m.run("set", "ui_showKeys", "0")
	}
}

// DrawKeys paints the keys over the first seconds of a first match.
func (m *Menu) DrawKeys(c Canvas) {
	const pitch = 24
	if m.stage != inMatch || m.Router.Mode != input.Playing || m.frame.Time >= m.keys.until || m.showsPanel() || m.frame.Moment != nil {
		return
	}
	rows := m.keys.rows
	card := Rect{150, 210, 250, pitch*float64(len(rows)) + 20} // clear of the weapon bar
	c.Box(card, night().faded(0.75))
	c.Box(Rect{card.X, card.Y, card.W, 3}, accent())
	for i, row := range rows {
		r := Rect{card.X + padding, card.Y + 12 + pitch*float64(i), card.W - 2*padding, pitch}
		write(c, row[0], r, smallText, left, white())
		write(c, row[1], r, smallText, right, accent())
	}
}
