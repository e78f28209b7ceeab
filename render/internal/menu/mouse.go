package menu

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"hindsight/config"
)

func (m *Menu) mousePage() *page {
	return newPage("Mouse", func() []row {
		w := &m.Vars.Window
		turn := "How far the mouse travels to turn you once around. Type the length that you are used to."
		if w.Mouse != config.RawMouse || m.Router.NotRaw() != nil {
			turn = "Without raw input, this holds only if the desktop neither scales nor accelerates the mouse."
		}
		return []row{
			{"Sensitivity", "As in Quake: each count of the mouse turns you " + number(math.Abs(w.MouseYaw)) + "° times this.",
				m.typed(number(w.Sensitivity), m.setText("sensitivity"))},
			{"Slower, faster", "The same, in steps.", slider{w.Sensitivity, 0.1, 15, 0.1, number(w.Sensitivity), m.setNumber("sensitivity")}},
			{"cm per turn", turn, m.typed(strconv.FormatFloat(w.CentimetresPerTurn(), 'f', 1, 64), m.setTurn)},
			{"Mouse DPI", "The counts per inch that your mouse is set to. It serves only to work out the cm per turn.",
				m.typed(strconv.Itoa(w.MouseCPI), m.setText("m_cpi"))},
			m.rawInput(),
			{"Invert mouse", "Moving the mouse forward looks down.", m.invertMouse()},
			{},
			m.backRow(),
		}
	})
}

// typed is a field for a number, with a decimal point or comma. A number that was left as shown sets nothing, as it may be rounded.
func (m *Menu) typed(shown string, set func(string)) field {
	return field{Text: shown, Limit: 12, Set: func(text string) {
		if text != shown {
			set(strings.Replace(text, ",", ".", 1))
		}
	}}
}

// setTurn sets the sensitivity that gives that many cm per turn.
func (m *Menu) setTurn(text string) {
	w := &m.Vars.Window
	cm, err := strconv.ParseFloat(text, 64)
	if err != nil || !(cm > 0) {
		m.show(fmt.Errorf("cm per turn takes a number above 0, not %q", text))
		return
	}
	m.run("set", "sensitivity", strconv.FormatFloat(w.Sensitivity*w.CentimetresPerTurn()/cm, 'g', 4, 64))
}

func (m *Menu) rawInput() row {
	if why := m.Router.NotRaw(); why != nil {
		return row{"Raw input", "The desktop's acceleration applies. No raw input: " + why.Error() + ".", locked("Not available")}
	}
	return row{"Raw input", "Reads the mouse itself, so that the desktop's speed and acceleration do not bend your aim.", onOff{
		On:  m.Vars.Window.Mouse == config.RawMouse,
		Set: func(on bool) { m.run("set", "in_mouse", map[bool]string{true: "raw", false: "desktop"}[on]) },
	}}
}

// invertMouse is on for m_invert, and for Quake's way: an m_pitch below 0.
func (m *Menu) invertMouse() onOff {
	w := &m.Vars.Window
	return onOff{On: w.Invert || w.MousePitch < 0, Set: func(on bool) {
		m.run("set", "m_pitch", number(math.Abs(w.MousePitch)))
		m.run("set", "m_invert", strconv.FormatBool(on))
	}}
}
