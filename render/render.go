// Package render is the game's window. For each picture it reads the keyboard
// and the mouse, asks a Game for a frame, and draws that with the HUD, the
// menus and the console over it.
package render

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/render/internal/input"
	"hindsight/render/internal/menu"
	"hindsight/render/internal/sound"
)

// Game is what a window shows.
type Game interface {
	// Frame is called once for each picture, on the window's goroutine. The
	// frame must stay as it is until the next call.
	Frame(in frame.Input) (f *frame.Frame, quit bool)
}

// Lobby is what the menus show besides a frame. The Game keeps it up to date,
// and registers the commands that they run: startserver, connect, disconnect,
// team, favourite, pingservers, searchlan, finddemos, demo, findmaps, addassets, removeassets and quit.
type Lobby = menu.Lobby

// Server is a server's answer, in a Lobby.
type Server = menu.Server

// MapList is the player's own maps, in a Lobby.
type MapList = menu.MapList

// MapFolder is one of the assets, in a MapList.
type MapFolder = menu.MapFolder

// Page is the web page around the game, in a Lobby.
type Page = menu.Page

// Options says how to make a window.
type Options struct {
	Width, Height int // in device-independent pixels; 1280 by 720 if either is zero
	// Vars, Console and Lobby belong to the window's goroutine while it runs.
	Vars    *config.Vars
	Console *config.Console
	Lobby   *Lobby // may be nil
}

// Window is a window that may not be open yet.
type Window struct {
	options     Options
	router      *input.Router
	screenshots screenshots
	tools       tools

	built    int           // frames of a match
	building time.Duration // that they took
	longest  time.Duration
}

// BuildTime returns the mean time from reading a frame's input to its last draw
// call, over the frames of a match. The graphics driver's work comes after that.
func (w *Window) BuildTime() time.Duration { return w.building / time.Duration(max(1, w.built)) }

// LongestFrame returns the longest time from one frame of a match to the next. The frame that loads a map is not counted.
func (w *Window) LongestFrame() time.Duration { return w.longest }

// New registers the window's commands with the console. It needs no display.
func New(o Options) *Window {
	if o.Width <= 0 || o.Height <= 0 {
		o.Width, o.Height = 1280, 720
	}
	if o.Lobby == nil {
		o.Lobby = &Lobby{}
	}
	w := &Window{options: o, router: input.NewRouter(o.Console, &o.Vars.Window)}
	w.screenshots.register(o.Console)
	w.tools.register(o.Console)
	return w
}

// Headless stands in for a frame of the window, where there is none. It returns the input that the console's
// commands have made for a frame of that length, and whether +scores is held. It refuses the commands that need a picture.
func (w *Window) Headless(elapsed time.Duration) (in frame.Input, scores bool) {
	if len(w.screenshots.wanted)+len(w.tools.waiting) > 0 {
		w.screenshots.wanted, w.tools.waiting = nil, nil
		w.options.Console.Print(config.Red, "screenshot, showtex and showmodel need a window")
	}
	return w.router.Scripted(elapsed), w.router.ShowsScores()
}

// Run opens the window, and returns when the game or the player quits. Call it
// from the main goroutine, and at most once in a process.
func (w *Window) Run(g Game) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("cannot open a window: there is no display (DISPLAY is not set)")
	}
	preferDesktopGL()
	l, err := newLoop(w, g)
	if err != nil {
		return err
	}
	l.sound = sound.New(&w.options.Vars.Window, w.options.Console)
	defer l.sound.Close()
	defer l.devices.Close()
	ebiten.SetWindowTitle("Hindsight")
	ebiten.SetWindowSize(w.options.Width, w.options.Height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	l.display.open(&w.options.Vars.Window)
	// The X11 names match the desktop entry's. A page keeps the focus in its form.
	err = ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{
		X11ClassName: "hindsight", X11InstanceName: "hindsight", InitUnfocused: inBrowser,
	})
	switch {
	case err == nil:
		return nil
	case l.frame == nil:
		return fmt.Errorf("cannot open a window on this display: %w", err)
	}
	return fmt.Errorf("the window failed: %w", err)
}
