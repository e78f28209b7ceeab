package main

import (
	"context"
	"errors"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode"
	"hindsight/netcode/player"
	"hindsight/render"
)

// aloneBots is how many bots --map has with no command and no --bots.
const aloneBots = 4

func runMenu(ctx context.Context, o *options, std streams) error {
	if o.flags.Changed("map") || o.flags.Changed("bots") {
		o.listen = loopback
		if !o.flags.Changed("bots") {
			o.bots = aloneBots
		}
		return runHost(ctx, o, std)
	}
	s, err := newHostShell(o, std)
	if err != nil {
		return err
	}
	return (&match{shell: s}).play(ctx, std, nil)
}

func newHostShell(o *options, std streams) (*shell, error) {
	return newShell(o, std.out, [2]string{"sv_cheats", "1"})
}

func runHost(ctx context.Context, o *options, std streams) error {
	s, err := newHostShell(o, std)
	if err == nil {
		err = s.checkServerArgs(std.err)
	}
	if err != nil {
		return err
	}
	return (&match{shell: s}).play(ctx, std, &destination{own: &ownServer{mapName: o.mapName, bots: o.bots, listen: o.listen}})
}

func runJoin(ctx context.Context, o *options, std streams) error {
	s, err := newShell(o, std.out)
	if err != nil {
		return err
	}
	return (&match{shell: s}).play(ctx, std, &destination{address: o.argument})
}

// match joins a player to the console, the clock and the signals. It is a render.Game.
type match struct {
	*shell
	stopped   <-chan struct{}
	typed     standardInput
	player    *netcode.Player
	host      *netcode.Host // nil unless this is a listen server
	advised   *netcode.Host // the last one that adviseHost has looked at
	invited   invitation    // that the lobby shows
	address   string        // of the last server
	lookingUp bool          // there is no match, and a server's name is being looked up
	lobby     render.Lobby
	finder    *finder
	library   *library
	mapList   *mapList
	tour      *netcode.Tour // nil unless the player is taking it

	measured  bool      // the page was asked for a report
	scripted  bool      // the command line asked for a match, which has not begun yet
	entered   time.Time // zero until the player is in a match
	level     *maps.Map // of the last frame
	lighting  *lighting
	baked     *bakedMaps // nil unless the game is in a browser
	preloaded *maps.Map  // or nil
	err       error
}

// prepare makes the Player and the window, which both register commands.
func (m *match) prepare(ctx context.Context) *render.Window {
	po := player.Options{
		Vars: &m.vars.Client, Console: m.console, Seed: m.seedOrRandom(),
		Autopilot: m.autopilot, Measure: m.report != "" || m.measured, Windowed: !m.headless, Connect: m.join, Known: m.preloaded,
		Assets: m.allAssets,
	}
	if m.baked != nil {
		po.FetchAside = m.baked.source
	}
	m.stopped, m.player = ctx.Done(), &netcode.Player{Player: player.New(po)}
	m.lobby.OwnAddress = ownAddress()
	m.console.NeverBlocks = !m.headless // or the picture would freeze while a map loads
	m.registerSession()
	m.registerRecording(m.recorder, !m.headless)
	m.console.Register(config.Command{Name: "demo", Usage: "FILE", Help: "Leave the match, and play a recording.", Run: m.playRecording})
	m.registerTour()
	m.finder = newFinder(ctx, m.shell, &m.lobby, realNetwork{})
	m.library = newLibrary(ctx, m.shell, &m.lobby)
	m.mapList = newMapList(m.shell, &m.lobby)
	if m.baked != nil {
		m.lobby.Page.LoadMap = m.baked.builtin
	}
	// The window's commands exist without a window too, so that binds and scripts work alike.
	return render.New(render.Options{Width: m.size.width, Height: m.size.height, Vars: &m.vars, Console: m.console, Lobby: &m.lobby})
}

// play runs a client until it quits. With no destination it starts in the menu.
func (m *match) play(ctx context.Context, std streams, first *destination) error {
	saveMemory()
	window := m.prepare(ctx)
	defer m.closeRouter()
	defer m.leave()
	if err := m.checkReport(); err != nil {
		return err
	}
	m.typed = readStandardInput(std.in)
	m.runEarly()
	if first == nil {
		m.runLater()
	} else if err := m.start(*first); err != nil {
		return err
	}
	m.scripted = first != nil
	if m.headless {
		m.runHeadless(window)
	} else if err := window.Run(m); err != nil {
		return err
	}
	report := m.player.Report()
	report.FrameBuildMs = float64(window.BuildTime().Microseconds()) / 1000
	report.FrameLongestMs = float64(window.LongestFrame().Microseconds()) / 1000
	recorded := m.recorder().StopRecording()
	m.leave() // first, so that no client waits for the disk, and the tour's cvars are not saved
	if m.entered.IsZero() {
		return errors.Join(m.err, recorded, m.console.Save())
	}
	return errors.Join(m.err, recorded, m.finish(report))
}

// Frame implements render.Game.
func (m *match) Frame(in frame.Input) (*frame.Frame, bool) {
	m.tendServer()
	m.startRecording()
	// A script's frames are those in which it could act, so none is counted while a map loads.
	if m.level != nil || !m.lobby.Connected {
		m.console.Tick()
	}
	m.runTyped(m.typed)
	select {
	case <-m.stopped:
		m.quit = true
	default:
	}
	m.finder.collect()
	m.library.collect()
	if !m.headless && m.baked == nil {
		m.mapList.collect()
	}
	f := m.nextFrame(in)
	if f.Map != nil && !m.headless {
		f = m.whenLit(f)
	}
	if f.Map != nil && f.Map != m.level {
		m.enter(f.Map)
	}
	m.level = f.Map
	if err := m.player.Err(); err != nil {
		m.lost(err)
	}
	timeUp := m.duration > 0 && !m.entered.IsZero() && time.Since(m.entered) >= m.duration
	return f, m.quit || timeUp
}

// enter marks the first frame on a map.
func (m *match) enter(level *maps.Map) {
	m.console.Printf(config.White, "playing on %s", level.Name)
	byFlags := m.scripted
	m.scripted = false
	if m.host != nil {
		for _, note := range m.host.Map().Notes() {
			m.console.Print(config.Yellow, note)
		}
	}
	if m.host == nil && m.address != "" && !m.headless {
		m.finder.remember(m.address)
	}
	if m.entered.IsZero() {
		m.entered = time.Now()
		m.startRecording()
		m.runLater()
	}
	m.adviseHost(byFlags)
}

// lost handles the end of a connection. A player at the window goes back to the menu; a scripted run exits with the error.
func (m *match) lost(err error) {
	if m.headless || m.duration > 0 || m.scripted {
		m.err, m.quit = err, true
		return
	}
	m.leave()
	m.lobby.Problem = err.Error()
	m.console.Print(config.Red, err.Error())
}
