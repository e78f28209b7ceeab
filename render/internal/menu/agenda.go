package menu

import (
	"fmt"
	"strconv"
	"strings"

	"hindsight/game/frame"
	"hindsight/game/rules"
)

// drawAgenda shows what the match waits for, in the middle of the room, and the open vote at its left.
func (m *Menu) drawAgenda(c Canvas, room Rect) {
	switch vote := &m.frame.Agenda.Vote; {
	case vote.About == "":
	case m.panel.boardRight > 0 || m.ShowsEnding(): // only the corner above the table is free
		width := min(290, room.right()/4-edge)
		m.drawSmallVote(c, Rect{room.right() - width, 6, width, 56}, vote)
	default:
		const weapons = 104 // the width of the HUD's list
		m.drawVote(c, Rect{max(room.X, edge+weapons), 236, 290, 128}, vote)
	}
	title, detail, keys := m.awaited()
	if title == "" || m.panel.boardRight > 0 { // the scoreboard is in its place
		return
	}
	card := Rect{room.X, 104, room.W, 48}
	card.W = min(room.W, max(c.Measure(title, 26), c.Measure(detail, smallText+1), 200)+3*padding)
	card.X += (room.W - card.W) / 2
	for _, present := range [...]bool{detail != "", keys != nil} {
		if present {
			card.H += 27
		}
	}
	c.Box(card, night().faded(0.75))
	write(c, title, card.line(10, 28), 26, centre, white())
	write(c, detail, card.line(43, 24), smallText+1, centre, grey())
	if keys != nil {
		drawShortcuts(c, card.line(card.H-34, 28), smallText+1, centre, keys...)
	}
}

// awaited words what holds the match up. With no title, nothing does.
func (m *Menu) awaited() (title, detail string, keys []shortcut) {
	f := m.frame
	switch a := &f.Agenda; {
	case a.Paused && a.Resumes == 0 && m.Lobby.Hosting:
		return "PAUSED", "Esc, then Run the match, ends the pause", nil
	case a.Paused && a.Resumes == 0:
		return "PAUSED", "The host or a vote ends the pause", nil
	case a.Paused:
	case a.Loading > 0:
		return "WAITING", fmt.Sprintf("%d still loading the map", a.Loading), nil
	case a.AwaitsReady && a.IsUnready(f.Slot):
		return "Are you ready?", m.unready(), []shortcut{m.shortcut("I am ready", "readyup")}
	case a.AwaitsReady && (!f.Self.Spectating || f.Self.Out):
		return "You are ready", m.unready(), []shortcut{m.shortcut("not yet", "readyup")}
	case a.AwaitsReady:
		return "WARM-UP", m.unready(), nil
	}
	return "", "", nil
}

// unready names the others whom the match waits for.
func (m *Menu) unready() string {
	const mostNames = 3
	f := m.frame
	var names []string
	for _, s := range f.Scores {
		if s.ID != f.Slot && f.Agenda.IsUnready(s.ID) {
			names = append(names, s.Name)
		}
	}
	line := "Waiting for " + strings.Join(names, ", ")
	switch {
	case len(names) > mostNames:
		line = fmt.Sprintf("Waiting for %d players", len(names))
	case len(names) == 0 && f.Agenda.Unready == 0:
		return "Waiting for an opponent"
	case len(names) == 0:
		line = "The match waits for you"
	}
	if f.Agenda.StartsAnyway != 0 {
		line += fmt.Sprintf(", for %d s more", secondsUntil(f.Agenda.StartsAnyway, f))
	}
	return line
}

func secondsUntil(t rules.Millis, f *frame.Frame) int { return int(max(0, t-f.ViewTime+999) / 1000) }

func (m *Menu) drawVote(c Canvas, card Rect, vote *frame.Vote) {
	drawCard(c, card)
	top := card.line(10, 20)
	write(c, fmt.Sprintf("%d s", secondsUntil(vote.Ends, m.frame)), top, smallText, right, accent())
	top.W -= 44
	write(c, "Vote by "+vote.Caller, top, smallText, left, grey())
	write(c, capital(vote.About), card.line(33, 26), rowText+2, left, white())
	write(c, fmt.Sprintf("%d yes, %d no; it needs %d", vote.Yes, vote.No, vote.Needed), card.line(62, 20), smallText+1, left, white())
	yes, no := "yes", "no"
	if vote.Agreed {
		yes += " (your vote)"
	} else if vote.Answered {
		no += " (your vote)"
	}
	drawShortcuts(c, card.line(90, 28), smallText+1, left, m.shortcut(yes, "vote yes"), m.shortcut(no, "vote no"))
}

func (m *Menu) drawSmallVote(c Canvas, card Rect, vote *frame.Vote) {
	drawCard(c, card)
	top, seconds := card.line(5, 22), strconv.Itoa(secondsUntil(vote.Ends, m.frame))
	write(c, seconds, top, smallText, right, accent())
	top.W -= c.Measure(seconds, smallText) + 6
	write(c, capital(vote.About), top, smallText, left, white())
	drawShortcuts(c, card.line(28, 26), smallText, left,
		m.shortcut(fmt.Sprint(vote.Yes, " yes"), "vote yes"), m.shortcut(fmt.Sprint(vote.No, " no"), "vote no"))
}
