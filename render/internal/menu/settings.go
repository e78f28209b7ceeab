package menu

import (
	"math"
	"strconv"

	"hindsight/render/internal/actors"
)

func (m *Menu) settingsPage() *page {
	p := newPage("Settings", func() []row {
		w := &m.Vars.Window
		return []row{
			{"Name", "As the other players see it.", field{Text: m.Vars.Client.Name, Limit: 32, Set: m.setText("name")}},
			{"Colour", "Of your armour and your rail. In a team you wear the team's.", m.colour()},
			{"Keys and buttons", "Change any bind of the keyboard, the mouse or the gamepad.", button{Do: m.link(m.bindsPage).Do, Note: "►"}},
			{"Gamepad", "The sticks' speed and dead zone.", button{Do: m.link(m.padPage).Do, Note: "►"}},
			{"Sensitivity", "How far the mouse turns the view.", slider{
				w.Sensitivity, 0.1, 15, 0.1, number(w.Sensitivity), m.setNumber("sensitivity"),
			}},
			{"Invert mouse", "Moving the mouse forward looks down.", m.invertMouse()},
			{"Field of view", "Measured on a 4:3 screen. A wider one shows more.", slider{
				w.FOV, 60, 130, 1, number(w.FOV) + "°", m.setNumber("cg_fov"),
			}},
			{"Volume", "", slider{w.Volume, 0, 1, 0.05, percent(w.Volume), m.setNumber("s_volume")}},
			{"Fullscreen", "", m.toggle("r_fullscreen", w.Fullscreen)},
			{"Vertical sync", "Off shows your aim sooner, but the picture may tear.", m.toggle("r_vsync", w.VSync)},
			{"Render scale", "Less is faster, and more is smoother. Text stays sharp.", slider{
				w.Scale, 0.25, 2, 0.05, percent(w.Scale), m.setNumber("r_scale"),
			}},
			{},
			m.backRow(),
		}
	})
	p.closed = m.save
	return p
}

// invertMouse is on for m_invert, and for Quake's way: an m_pitch below 0.
func (m *Menu) invertMouse() onOff {
	w := &m.Vars.Window
	return onOff{On: w.Invert || w.MousePitch < 0, Set: func(on bool) {
		m.run("set", "m_pitch", number(math.Abs(w.MousePitch)))
		m.run("set", "m_invert", strconv.FormatBool(on))
	}}
}

func (m *Menu) padPage() *page {
	return newPage("Gamepad", func() []row {
		w := &m.Vars.Window
		return []row{
			{"Turn speed", "At full tilt of the right stick. The left one moves you.", slider{
				w.PadSpeed, 60, 600, 10, number(w.PadSpeed) + "°/s", m.setNumber("joy_speed"),
			}},
			{"Dead zone", "Raise it if you drift with the sticks at rest.", slider{
				w.PadDeadZone, 0, 0.5, 0.01, percent(w.PadDeadZone), m.setNumber("joy_deadZone"),
			}},
			{"Invert stick", "Pushing the right stick forward looks down.", m.toggle("joy_invert", w.PadInvert)},
			{},
			m.backRow(),
		}
	})
}

func (m *Menu) colour() choice {
	choice := choice{
		Names: []string{"Automatic", "Cyan", "Orange", "Green", "Pink", "Yellow", "Violet", "Red", "Mint"},
		Index: m.Vars.Client.Colour,
		Set:   func(i int) { m.run("set", "color", strconv.Itoa(i)) },
	}
	if choice.Index > 0 {
		choice.Swatch = Ink{actors.ChosenColor(uint8(choice.Index)), 1}
	}
	return choice
}

// save keeps the settings now, so that a crash later loses none.
func (m *Menu) save() {
	if err := m.Console.Save(); err != nil {
		m.show(err)
	}
}
