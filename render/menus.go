package render

import (
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/render/internal/device"
	"hindsight/render/internal/gpu"
	"hindsight/render/internal/menu"
)

// menus gives package menu a place to draw.
type menus struct {
	*menu.Menu
	canvas *canvas
}

func newMenus(w *Window, devices *device.Devices, shaders *gpu.Shaders) (*menus, error) {
	o := w.options
	// The maps' pictures have a renderer of their own, so a match's is left as it is.
	loadMap := maps.Load
	if page := o.Lobby.Page; page != nil && page.LoadMap != nil {
		loadMap = page.LoadMap
	}
	c, err := newCanvas(newPreviews(newPicture(w, shaders), loadMap), &o.Lobby.Maps)
	m := menu.New(menu.Options{Vars: o.Vars, Console: o.Console, Router: w.router, Lobby: o.Lobby, Legend: devices.Legend})
	return &menus{m, c}, err
}

func (m *menus) point(x, y float64, moved bool) { m.Point(m.canvas.units(x, y), moved) }

func (m *menus) draw(to target) { m.Draw(m.canvas, m.canvas.begin(to)) }

func (m *menus) drawOverlays(to target) { m.DrawOverlays(m.canvas, m.canvas.begin(to)) }

func (m *menus) drawMoment(to target, p *picture, moment *frame.Moment) {
	m.DrawMoment(m.canvas, m.canvas.begin(to), func(pane int, r menu.Rect) { p.drawPane(to, m.canvas.pixels(r), moment, pane) })
}

func (m *menus) drawKeys(to target) {
	m.canvas.begin(to)
	m.DrawKeys(m.canvas)
}
