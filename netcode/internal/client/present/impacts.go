package present

import (
	"slices"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// Impacts is cg_showImpacts: it leaves a shot's ray and its target's box standing for a while,
// as the client and the server each tested them. The zero Impacts is empty.
type Impacts struct{ marks []mark }

type mark struct {
	line    frame.Line
	outline frame.Outline
	until   time.Duration
}

const (
	markTime = 4 * time.Second
	maxMarks = 32
)

// Add leaves a mark. The scene gives the shape of the target.
func (m *Impacts) Add(now time.Duration, source frame.Source, i wire.Impact, scene *game.Scene) {
	line := frame.Line{Source: source, From: i.From, To: i.To}
	added := mark{line: line, outline: frame.Outline{Player: rules.Nobody}, until: now + markTime}
	if target := scene.Find(i.Target); target != nil {
		added.outline = frame.Outline{Source: source, Player: i.Target, Pos: i.Pos, Hull: target.Hull}
	}
	m.marks = append(m.marks[max(0, len(m.marks)-maxMarks):], added)
}

// Draw adds the marks that still stand to the frame.
func (m *Impacts) Draw(f *frame.Frame) {
	m.marks = slices.DeleteFunc(m.marks, func(old mark) bool { return f.Time > old.until })
	for _, each := range m.marks {
		f.Lines = append(f.Lines, each.line)
		if each.outline.Player != rules.Nobody {
			f.Outlines = append(f.Outlines, each.outline)
		}
	}
}

// HitCounter counts how often the server's verdict on a ray is what the shooter saw. The zero HitCounter is ready for use.
type HitCounter struct {
	// Judged counts the rays whose verdicts have come, and Agreed those that met the same player, or none, on both ends.
	Judged, Agreed int

	pending []pendingShot
}

// pendingShot is whom a shot's rays met on the client, kept until the server's verdict comes.
type pendingShot struct {
	command rules.CommandID
	at      time.Duration
	hits    game.Verdict
}

// Fired takes a predicted hitscan shot. It is kept only if the server has been asked for verdicts.
func (h *HitCounter) Fired(now time.Duration, command rules.CommandID, hits game.Verdict, asked bool) {
	h.pending = slices.DeleteFunc(h.pending, func(s pendingShot) bool { return now-s.at > timing.Duration(history.Span) })
	if asked {
		h.pending = append(h.pending, pendingShot{command: command, at: now, hits: hits})
	}
}

// Receive takes a verdict.
func (h *HitCounter) Receive(v *wire.Verdict) {
	i := slices.IndexFunc(h.pending, func(s pendingShot) bool { return s.command == v.Command })
	if i < 0 || v.Void {
		return
	}
	for ray := range v.Weapon.Spec().Rays {
		h.Judged++
		if h.pending[i].hits[ray] == v.Hits[ray] {
			h.Agreed++
		}
	}
}
