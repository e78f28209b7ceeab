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
		return []row{first, m.addressRow(port), {"Back to the match", "", button{Do: m.resume}}}
	})
	p.Area.H = 3 * p.RowHeight
	var code [][]bool
	var encoded string
	p.extra = func(c Canvas) {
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
		write(c, link, Rect{margin, 262, textWidth, 28}, rowText+3, centre, white())
		drawCode(c, code, Rect{margin + (textWidth-320)/2, 300, 320, 320})
	}
	return p
}

const browserHint = "A friend then needs only a link. It uses the TCP port of the same number too."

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
