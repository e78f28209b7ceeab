package menu

import (
	"strconv"

	"github.com/skip2/go-qrcode"
)

// invitePage shows the link by which a friend joins in a browser, and serves that if it has yet to be.
func (m *Menu) invitePage() *page {
	p := newPage("Invite a friend", func() []row {
		port := strconv.Itoa(int(m.Lobby.Listening.Port()))
		first := row{"Let browsers join", browserHint, m.command("webserver", ":"+port)}
		if link := m.Lobby.Invite; link != "" {
			first = m.copyRow("Copy the link", link, "A friend opens it in a browser, and clicks once to play.")
		}
		return []row{first, m.addressRow(port), m.routerRow(), {"Back to the match", "", button{Do: m.resume}}}
	})
	p.Area.H = 4 * p.RowHeight
	p.problem = func() string { return m.Lobby.Forwarding.Problem }
	var code [][]bool
	var encoded string
	p.extra = func(c Canvas) {
		below := p.Area.Y + p.Area.H
		write(c, m.Lobby.Forwarding.summary(), Rect{margin, below + 4, textWidth, 22}, smallText, centre, grey())
		link := m.Lobby.Invite
		if link == "" {
			return
		}
		if link != encoded {
			encoded, code = link, nil
			if made, err := qrcode.New(link, qrcode.Medium); err == nil { // a link that is too long for one is still shown
				code = made.Bitmap()
			}
		}
		write(c, link, Rect{margin, below + 30, textWidth, 28}, rowText+3, centre, white())
		drawCode(c, code, Rect{margin + (textWidth-codeSide)/2, below + 64, codeSide, codeSide})
	}
	return p
}

const (
	browserHint = "A friend then needs only a link. It uses the TCP port of the same number too."
	routerLabel = "Open the router's port"
	routerHint  = "Asks your router to let anyone on the internet reach this server, until it stops. This is not saved."
	codeSide    = 260
)

func (m *Menu) routerRow() row {
	ask := func(on bool) { m.run("openport", strconv.FormatBool(on)) }
	return row{routerLabel, routerHint, onOff{On: m.Lobby.Forwarding.Asked, Set: ask}}
}

func (f Forwarding) summary() string {
	switch {
	case !f.Asked:
		return ""
	case f.Problem != "":
		return "The router does not forward all that it was asked to."
	case f.News == "":
		return "Asking the router…"
	}
	return "The router forwards from " + f.Outside.String() + "."
}

// drawCode draws a QR code, whose bitmap has its own margin.
func drawCode(c Canvas, code [][]bool, r Rect) {
	c.Box(r, white())
	side := r.W / float64(len(code))
	for y, line := range code {
		for x, dark := range line {
			if dark {
				c.Box(Rect{r.X + float64(x)*side, r.Y + float64(y)*side, side, side}, night())
			}
		}
	}
}

// copyRow puts a text on the clipboard.
func (m *Menu) copyRow(label, text, hint string) row {
	if m.copied == text {
		hint = "Copied. " + hint
	}
	return row{label, hint, button{Note: text, Do: func() { m.Router.Copy(text, func() { m.copied = text }) }}}
}
