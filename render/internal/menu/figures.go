package menu

import (
	"fmt"
	"strconv"
	"strings"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/render/internal/actors"
)

const figurePitch = 25

// columns are the headings of a table's figures. Each column is as wide as its heading, or as a figure of 4 places.
type columns []string

// drawHeadings writes the label's heading, and the columns'.
func (t columns) drawHeadings(c Canvas, r Rect, label string) {
	t.draw(c, r, smallText, accent(), label, t...)
}

// draw writes a label, and figures in the columns at the right of it.
func (t columns) draw(c Canvas, r Rect, size float64, ink Ink, label string, figures ...string) {
	const gap = 12
	r.W -= 6
	for i := len(figures) - 1; i >= 0; i-- {
		width := gap + max(c.Measure(t[i], smallText), c.Measure("100%", rowText-2))
		r.W -= width
		write(c, figures[i], Rect{r.right(), r.Y, width, r.H}, size, right, ink)
	}
	write(c, label, Rect{r.X + 12, r.Y, r.W - 12, r.H}, size, left, ink)
}

// drawStandings lists the players, and returns the room that is left in the card.
func (m *Menu) drawStandings(c Canvas, card Rect) Rect {
	const mostRows, head = 8, 36
	table := columns{"SCORE", "DEATHS", "DAMAGE", "HIT"}
	e, results := &m.ending, m.frame.Results
	shown := min(mostRows, len(results))
	e.top, e.rows = max(0, min(max(e.top, e.picked-shown+1), e.picked, len(results)-shown)), e.rows[:0]
	heading := "↑ ↓  PLAYER"
	if shown < len(results) {
		heading = fmt.Sprintf("↑ ↓  %d–%d OF %d", e.top+1, e.top+shown, len(results))
	}
	table.drawHeadings(c, card.line(10, 24), heading)
	for i := range shown {
		r, line := &results[e.top+i], card.line(head+figurePitch*float64(i), figurePitch-1)
		e.rows = append(e.rows, line)
		if e.top+i == e.picked {
			c.Box(line, accent().faded(0.22))
		}
		c.Box(Rect{line.X, line.Y + 3, 5, line.H - 6}, m.inkOf(r))
		total := r.Stats.Total()
		table.draw(c, line, rowText-2, white(), r.Name,
			strconv.Itoa(r.Score), strconv.Itoa(r.Deaths), strconv.Itoa(total.Damage), strconv.Itoa(total.Accuracy())+"%")
	}
	used := head + figurePitch*float64(shown) + 6
	return Rect{card.X, card.Y + used, card.W, card.H - used}
}

func (m *Menu) inkOf(r *frame.Result) Ink {
	var chosen uint8
	for _, s := range m.frame.Scores {
		if s.ID == r.ID {
			chosen = s.Colour
		}
	}
	return Ink{actors.WornColor(r.ID, r.Team, chosen), 1}
}

func (m *Menu) drawAwards(c Canvas, room Rect) {
	const pitch, titleWidth = 22, 124
	line := room.line(2, pitch)
	line.X, line.W = line.X+12, line.W-18
	for award := range rules.Awards {
		var winners []string
		merit := 0
		for i := range m.frame.Results {
			if r := &m.frame.Results[i]; r.Awards.Has(award) {
				winners, merit = append(winners, r.Name), award.Merit(&r.Stats)
			}
		}
		if len(winners) == 0 {
			continue
		}
		figure := award.Figure(merit)
		write(c, award.String(), line, smallText+1, left, gold())
		write(c, figure, line, smallText+1, right, grey())
		names := Rect{line.X + titleWidth, line.Y, line.W - titleWidth - c.Measure(figure, smallText+1) - 10, pitch}
		write(c, strings.Join(winners, ", "), names, smallText+1, left, white())
		line.Y += pitch
	}
}

// drawDetails shows one player's weapons and items.
func drawDetails(c Canvas, card Rect, r *frame.Result) {
	const head = 36
	table := columns{"SHOTS", "HIT", "DAMAGE", "FRAGS"}
	table.drawHeadings(c, card.line(10, 24), r.Name)
	line := card.line(head, figurePitch-1)
	for i, w := range r.Stats.Weapons {
		if w == (rules.WeaponStats{}) {
			continue
		}
		c.Box(Rect{line.X, line.Y + 3, 5, line.H - 6}, Ink{actors.WeaponColor(rules.Weapon(i)), 1})
		table.draw(c, line, rowText-2, white(), capital(rules.Weapon(i).String()),
			strconv.Itoa(w.Shots), strconv.Itoa(w.Accuracy())+"%", strconv.Itoa(w.Damage), strconv.Itoa(w.Frags))
		line.Y += figurePitch
	}
	line = Rect{line.X + 12, line.Y + 8, line.W - 18, 21}
	for _, text := range [...]string{deeds(&r.Stats), itemsTaken(&r.Stats)} {
		wrapped := lines(c, text, smallText+1, line.W)
		paragraph(c, wrapped, line, smallText+1, white().faded(0.85))
		line.Y += line.H*float64(len(wrapped)) + 6
	}
}

// counted lists the things whose counts are not 0.
type counted []string

func (l *counted) add(label string, n int) {
	if n > 0 {
		*l = append(*l, strings.ReplaceAll(label+" "+strconv.Itoa(n), " ", string(noBreak)))
	}
}

func deeds(s *rules.Stats) string {
	all := counted{fmt.Sprint("Damage taken ", s.DamageTaken)}
	all.add("best streak", s.Streak)
	all.add("captures", s.Captures)
	all.add("returns", s.Returns)
	all.add("carriers fragged", s.CarrierFrags)
	all.add("rounds survived", s.RoundsSurvived)
	return strings.Join(all, ", ") + "."
}

func itemsTaken(s *rules.Stats) string {
	sum := func(from, to maps.ItemKind) (n int) {
		for _, count := range s.Items[from : to+1] {
			n += count
		}
		return n
	}
	var all counted
	for _, kind := range [...]maps.ItemKind{maps.Quad, maps.MegaHealth, maps.RedArmour, maps.YellowArmour, maps.Shard, maps.Feather} {
		all.add(strings.ReplaceAll(kind.String(), "_", " "), s.Items[kind])
	}
	all.add("health", sum(maps.SmallHealth, maps.LargeHealth))
	all.add("weapons", sum(maps.Machinegun, maps.PlasmaGun))
	all.add("ammunition", sum(maps.Bullets, maps.Cells))
	if len(all) == 0 {
		return ""
	}
	return "Items taken: " + strings.Join(all, ", ") + "."
}
