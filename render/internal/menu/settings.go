package menu

import (
	"slices"
	"strconv"

	"hindsight/render/internal/actors"
)

func (m *Menu) settingsPage() *page {
	p := newPage("Settings", func() []row {
		w := &m.Vars.Window
		return slices.Concat([]row{
			{"Name", "As the other players see it.", field{Text: m.Vars.Client.Name, Limit: 32, Set: m.setText("name")}},
			{"Colour", "Of your armour and rail, though enemies may paint you. In a team you wear the team's.", m.colour()},
			{"Keys and buttons", "Change any bind of the keyboard, the mouse or the gamepad.", m.further(m.bindsPage)},
			{"Mouse", "Sensitivity, cm per turn and raw input.", m.further(m.mousePage)},
			{"Gamepad", "The sticks' speed and dead zone.", m.further(m.padPage)},
			{fightTitle, "The enemies' colour, the crosshair, the gun, and how hits show and sound.", m.further(m.fightPage)},
			{"Picture", "Field of view, brightness, fullscreen and the frame rate.", m.further(m.picturePage)},
			{"Volume", "", slider{w.Volume, 0, 1, 0.05, percent(w.Volume), m.setNumber("s_volume")}},
		}, m.foldersRows(), []row{{}, m.backRow()})
	})
	p.closed = m.save
	return p
}

// further is a link to more settings.
func (m *Menu) further(to func() *page) button { return button{Do: m.link(to).Do, Note: "►"} }

const vsyncLabel = "Vertical sync"

func (m *Menu) picturePage() *page {
	return newPage("Picture", func() []row {
		w := &m.Vars.Window
		rows := []row{
			{"Field of view", "Measured on a 4:3 screen. A wider one shows more.", slider{
				w.FOV, 60, 130, 1, number(w.FOV) + "°", m.setNumber("cg_fov"),
			}},
			{"Brightness", "Of the world in a match. More lifts the shadows.", slider{
				w.Gamma, 0.5, 2, 0.05, percent(w.Gamma), m.setNumber("r_gamma"),
			}},
			{"Fullscreen", "", m.toggle("r_fullscreen", w.Fullscreen)},
			{vsyncLabel, "Off shows your aim sooner, but the picture may tear.", m.toggle("r_vsync", w.VSync)},
			{"Frame cap", "The most frames a second. Vertical sync may allow fewer.", m.frameCap()},
			{"Show frame rate", "", m.toggle("cg_drawFPS", w.DrawFPS)},
			{"Quality", "Auto draws the world smaller where that is needed for 60 frames a second.",
				m.named("r_quality", int(w.Quality), "Low", "High", "Auto")},
			{"Render scale", "Less is faster, and more is smoother. Text stays sharp.", slider{
				w.Scale, 0.25, 2, 0.05, percent(w.Scale), m.setNumber("r_scale"),
			}},
			{},
			m.backRow(),
		}
		// A browser always waits for the display.
		return slices.DeleteFunc(rows, func(r row) bool { return m.Lobby.Page != nil && r.Label == vsyncLabel })
	})
}

// frameCap offers the usual caps, and any other that is set.
func (m *Menu) frameCap() choice {
	caps := []int{0, 30, 60, 75, 120, 125, 144, 165, 240, 250, 360, 500}
	at, found := slices.BinarySearch(caps, m.Vars.Client.MaxFPS)
	if !found {
		caps = slices.Insert(caps, at, m.Vars.Client.MaxFPS)
	}
	c := choice{Names: []string{"None"}, Index: at, Set: func(i int) { m.run("set", "com_maxfps", strconv.Itoa(caps[i])) }}
	for _, fps := range caps[1:] {
		c.Names = append(c.Names, strconv.Itoa(fps))
	}
	return c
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
