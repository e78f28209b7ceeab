package render

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/render/internal/device"
	"hindsight/render/internal/gpu"
	"hindsight/render/internal/hud"
	"hindsight/render/internal/input"
	"hindsight/render/internal/sound"
)

// loop is what Ebitengine calls: Layout, Update, Draw and DrawFinalScreen, once
// each for every picture.
type loop struct {
	*Window
	game    Game
	start   time.Time
	began   time.Time // when the present frame's Update began
	inPlay  bool      // the present frame shows a map that an earlier one has loaded
	display display
	devices *device.Devices
	picture *picture
	hud     *hud.HUD
	menus   *menus
	sound   *sound.System
	frame   *frame.Frame // nil until the first Update
}

func newLoop(w *Window, g Game) (*loop, error) {
	shaders, err := gpu.Compile()
	if err != nil {
		return nil, err
	}
	shaders.Warm()
	overlay, err := hud.New(&w.options.Vars.Window, w.options.Console, w.router)
	if err != nil {
		return nil, err
	}
	l := &loop{Window: w, game: g, start: time.Now(), picture: newPicture(w, shaders), hud: overlay}
	l.devices = device.New(&w.options.Vars.Window)
	w.router.Clipboard = device.Clipboard{}
	l.picture.built = overlay.NoteScene
	l.menus, err = newMenus(w, l.devices, shaders)
	return l, err
}

// Layout asks for one pixel of the picture for each of the display's.
func (l *loop) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return max(1, int(float64(width)*scale)), max(1, int(float64(height)*scale))
}

// Update runs a frame: it polls the devices, turns their events into a frame.Input,
// and gives that to the game, which returns what to draw.
func (l *loop) Update() error {
	l.endFrame(time.Now())
	poll := l.devices.Poll()
	poll.Now = time.Since(l.start)
	l.menus.point(l.devices.Pointer())
	f, quit := l.game.Frame(l.router.Read(poll))
	if f == nil {
		f = &frame.Frame{}
	}
	l.frame = f
	l.hud.Advance(f)
	l.inPlay = f.Map != nil && f.Map == l.picture.loaded && l.picture.world != nil
	l.picture.advance(f)
	l.menus.Advance(f)
	if l.router.Ticked {
		l.sound.Click()
	}
	l.sound.Update(f)
	if quit || l.router.Quit && !inBrowser {
		l.takeScreenshots() // for "screenshot; quit"
		return ebiten.Termination
	}
	// A browser gives the mouse only just after a click, so a page holds on to it while a map loads.
	l.devices.Capture(f.Map != nil && l.router.Captures() || inBrowser && f.Map == nil && l.options.Lobby.Connected)
	if l.display.follow(&l.options.Vars.Window) {
		l.devices.Settle()
	}
	return nil
}

// endFrame notes how long the frame before took, from start to start.
func (l *loop) endFrame(now time.Time) {
	if took := now.Sub(l.began); l.inPlay {
		l.longest = max(l.longest, took)
		if vars := l.options.Vars; vars.Window.Quality == config.AutoQuality && !l.display.hidden() && l.router.Mode != input.InMenu {
			l.picture.governor.note(took, vars.Client.MaxFPS)
		}
	}
	l.began = now
}

// Draw is given an image that Ebitengine would then copy to the screen. A software
// renderer pays for each such pass over the window, so the picture goes
// straight to the screen instead. The image only has to change, or
// Ebitengine stops presenting.
func (l *loop) Draw(unused *ebiten.Image) {
	unused.Set(0, 0, color.Black)
}

func (l *loop) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	if l.display.hidden() {
		return
	}
	l.draw(screen)
	l.menus.drawKeys(screen) // left out of screenshots
	if l.frame.Map != nil {
		l.built, l.building = l.built+1, l.building+time.Since(l.began)
	}
	l.takeScreenshots()
	// Ebitengine polls for input after this returns, so waiting here for com_maxfps adds no input latency.
	l.display.pace(l.options.Vars.Client.MaxFPS)
}

func (l *loop) takeScreenshots() {
	width, height := ebiten.ScreenSize()
	l.screenshots.take(image.Rect(0, 0, width, height), func(to *ebiten.Image) { l.draw(to) })
}

// draw puts a menu in place of the HUD. The console covers all.
func (l *loop) draw(to target) {
	switch {
	case l.router.Mode == input.InMenu:
		if l.frame.Map != nil {
			l.picture.drawScaled(to, l.frame)
		}
		l.menus.draw(to)
		if at, shown := l.menus.CrosshairSample(l.menus.canvas.begin(to)); shown {
			l.hud.DrawCrosshair(to, at.X, at.Y)
		}
		return
	case l.frame.Moment != nil:
		l.menus.drawMoment(to, l.picture, l.frame.Moment)
	default:
		l.picture.draw(to, l.frame)
		l.hud.Avoid(l.menus.Covered())
		l.hud.MakeWay(l.menus.ShowsEnding())
		l.hud.Draw(to, l.frame)
		l.menus.MakeRoom(l.hud.BoardRight())
		l.menus.drawOverlays(to)
	}
	l.hud.DrawPrompts(to)
}
