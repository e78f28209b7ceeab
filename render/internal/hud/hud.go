// Package hud draws the 2D layer over the world: the player's state, the
// scores, the lagometer and the console.
package hud

import (
	"runtime"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/render/internal/input"
)

// margin is the gap at the window's edges, in units.
const margin = 20

// HUD remembers what outlasts a frame. Call Advance once for each, then Draw.
type HUD struct {
	*painter
	vars    *config.Window
	console *config.Console
	router  *input.Router

	now         time.Duration
	combat      combat
	flagNews    flagNews
	shownClock  string // stands still in a pause
	ending      bool
	notifyLines []notifyLine
	lastSeq     int // of the newest console line seen
	rate        frameRate
	cost        cost
	board       board
	free        corner
}

// corner is the room at the top left that the picture leaves for the console's lines.
type corner struct{ right, bottom float64 }

// New reads the fonts. It needs no display.
func New(vars *config.Window, console *config.Console, router *input.Router) (*HUD, error) {
	p, err := newPainter()
	if err != nil {
		return nil, err
	}
	return &HUD{painter: p, vars: vars, console: console, router: router}, nil
}

// Advance takes note of a frame's events and of new console lines.
func (h *HUD) Advance(f *frame.Frame) {
	h.now = f.Time
	h.rate.count(f.Time)
	h.combat.advance(f)
	h.flagNews.advance(f)
	h.collectNotifyLines()
}

// Draw paints over a picture of the frame.
func (h *HUD) Draw(to Target, f *frame.Frame) {
	h.begin(to)
	defer h.flush()
	h.board.right, h.free = 0, corner{h.width/2 - clockHalf - teamScoreWidth - 22, h.height}
	if f.Map == nil {
		h.title(f.Status)
	} else {
		h.match(f)
	}
	if h.router.Mode != input.InConsole {
		h.drawNotifyLines()
	}
}

// DrawPrompts paints the console or the chat line, over everything else.
func (h *HUD) DrawPrompts(to Target) {
	h.begin(to)
	defer h.flush()
	switch h.router.Mode {
	case input.InConsole:
		h.drawConsole()
	case input.Chatting:
		h.drawChat()
	case input.Paused:
		h.pause()
	}
}

func (h *HUD) match(f *frame.Frame) {
	h.tint(f)
	h.painFlash()
	over, flying := f.Match.Phase == rules.Intermission, f.Self.Spectating && !f.Self.Following
	if h.ending {
		h.verdictBanner(f)
		return
	}
	scores := over || f.Self.Dead && !f.Self.Spectating || h.router.ShowsScores()
	h.clock(f)
	if !scores {
		h.sights(f, flying)
		h.standing(f)
	}
	if !over {
		h.news(f)
		h.killFeed()
		h.meters(f)
	}
	unrecorded := f.Playback != nil && f.Self.Health == 0
	if !f.Self.Dead && !flying && !over && !unrecorded {
		h.vitals(&f.Self, !scores)
	}
	if scores && h.router.Mode != input.Paused {
		h.scoreboard(f)
	}
	h.phase(f)
	h.lateMarker(scores)
	if f.Link.OnTCP {
		h.tag("UDP is blocked, so this match is on a WebSocket: lost packets will stall it", h.height-margin+4, bold(14), yellow())
	}
	if f.Link.Interrupted {
		h.box(h.width/2-170, 104, 340, 40, night().faded(0.75))
		h.text("Connection interrupted", h.width/2, 132, bold(24), centre, red())
	}
}

// news tells of the flags and the round, unless the menu has a card in that place.
func (h *HUD) news(f *frame.Frame) {
	if a := &f.Agenda; !a.Paused && !a.AwaitsReady && a.Loading == 0 {
		h.drawFlagNews()
		h.roundResult(f)
	}
}

// MakeWay tells whether the end of a match is drawn over the HUD, which then shows only who has won.
func (h *HUD) MakeWay(ending bool) { h.ending = ending }

// sights draws all that lies around the crosshair.
func (h *HUD) sights(f *frame.Frame, flying bool) {
	size := 1.0
	if flying && f.Self.Pointed != rules.Nobody {
		size = 2.2
	}
	h.damageNumbers(f)
	h.crosshair(size)
	h.aimedName()
	h.damageDirections(f)
	h.announce(f)
	h.pickup()
	h.carriedFlag(f)
	if f.Self.Spectating {
		h.spectator(f)
	} else {
		h.fragMessage()
	}
}

// title fills the window outside a match.
func (h *HUD) title(status string) {
	w, tall := h.pixels(h.width), h.pixels(h.height)
	h.quad([4][2]float64{{0, 0}, {w, 0}, {w, tall}, {0, tall}}, night(), solid(0.05, 0.13, 0.22))
	x, y := h.width/2, h.height/2
	width := h.text("HINDSIGHT", x, y-40, bold(76), centre, white())
	h.box(x-width/2, y-22, width, 4, accent())
	f := font{mono: true, size: 18}
	for _, row := range wrap(status, h.columns(f, h.width-8*margin)) {
		y += 26
		h.text(row, x, y, f, centre, white())
	}
	h.text("The key left of 1 opens the console.  Esc, then F10, quits.", x, h.height-2*margin, bold(15), centre, grey())
}

func (h *HUD) pause() {
	x, y := h.width/2, h.height/2-110
	h.panel(x-220, y, 440, 220)
	h.text("HINDSIGHT", x, y+52, bold(32), centre, white())
	rows := [][2]string{{"Click or Esc", "Play on"}, {"Key left of 1", "Console"}, {"F10", "Quit"}}
	if runtime.GOOS == "js" { // a page cannot quit, and gets the mouse only for a click
		rows = [][2]string{{"Click", "Play on"}, rows[1]}
	}
	for i, row := range rows {
		at := y + 98 + 32*float64(i)
		h.text(row[0], x-12, at, bold(19), right, accent())
		h.text(row[1], x+12, at, bold(19), left, white())
	}
	h.text("The match does not wait for you.", x, y+200, bold(14), centre, grey())
}

func (h *HUD) panel(x, y, w, tall float64) {
	h.box(x, y, w, tall, night().faded(0.84))
	h.box(x, y, w, 3, accent())
}

// frameRate averages over half a second, so that the number can be read.
type frameRate struct {
	since     time.Duration
	frames    int
	perSecond float64
}

func (r *frameRate) count(now time.Duration) {
	r.frames++
	if elapsed := now - r.since; elapsed >= time.Second/2 {
		*r = frameRate{since: now, perSecond: float64(r.frames) / elapsed.Seconds()}
	}
}
