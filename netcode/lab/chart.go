package lab

import (
	"fmt"
	"io"
	"math"
	"strings"
)

// The chart's layout, in pixels.
const (
	chartWidth  = 960
	chartMargin = 24
	legendSpace = 52
	panelHeight = 230
	barSpace    = 130 // of a panel's height
	lineHeight  = 16
	barWidth    = 26
)

// presetColour returns colours of Okabe and Ito, which stay apart for colour-blind readers.
func presetColour(i int) string {
	colours := [...]string{"#999999", "#d55e00", "#e69f00", "#0072b2", "#56b4e9", "#009e73", "#cc79a7"}
	return colours[i%len(colours)]
}

// WriteSVG draws the comparison as bar charts.
func (c Comparison) WriteSVG(w io.Writer) error {
	panels := []struct {
		title string
		value func(*Result) float64
	}{
		{"Shots on which the server disagreed with the screen, %", (*Result).wrong},
		{"Projectiles that hit on the shooter's screen and did not strike, %", (*Result).falseHits},
		{"Projectiles that struck, of all that were fired, %", (*Result).struck},
		{"Frames that draw another player far off the true speed, %", func(r *Result) float64 { return r.RemoteRoughPercent }},
		{"Steps of one's own movement that were mispredicted, %", func(r *Result) float64 { return r.MispredictedPercent }},
	}
	var b strings.Builder
	height := legendSpace + len(panels)*panelHeight + (len(c.method())+1)*lineHeight
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12" fill="#222">`+"\n",
		chartWidth, height)
	fmt.Fprintf(&b, `<rect width="%d" height="%d" fill="#fff"/>`+"\n", chartWidth, height)
	for i, preset := range comparedPresets() {
		x := chartMargin + 130*i
		fmt.Fprintf(&b, `<rect x="%d" y="18" width="14" height="14" fill="%s"/><text x="%d" y="30" font-size="14">%s</text>`+"\n",
			x, presetColour(i), x+20, preset)
	}
	for i, panel := range panels {
		c.drawPanel(&b, legendSpace+i*panelHeight, panel.title, panel.value)
	}
	for i, line := range c.method() {
		fmt.Fprintf(&b, `<text x="%d" y="%d">%s</text>`+"\n", chartMargin, legendSpace+len(panels)*panelHeight+(i+1)*lineHeight, line)
	}
	_, err := io.WriteString(w, b.String()+"</svg>\n")
	return err
}

func (c Comparison) drawPanel(b *strings.Builder, top int, title string, value func(*Result) float64) {
	presets, tallest := len(comparedPresets()), 1.0
	for i := range c {
		tallest = math.Max(tallest, value(&c[i]))
	}
	floor, group := top+44+barSpace, (chartWidth-2*chartMargin)*presets/max(1, len(c))
	fmt.Fprintf(b, `<text x="%d" y="%d" font-size="16" font-weight="bold">%s</text>`+"\n", chartMargin, top+18, title)
	for i := range c {
		r, middle := &c[i], chartMargin+i/presets*group+group/2
		v := value(r)
		x, h, digits := middle-presets*barWidth/2+i%presets*barWidth, int(math.Round(barSpace*v/tallest)), 0
		if v > 0 && v < 9.95 && v != math.Trunc(v) {
			digits = 1
		}
		fmt.Fprintf(b, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, x, floor-h, barWidth-2, h+2, presetColour(i%presets))
		fmt.Fprintf(b, `<text x="%d" y="%d" font-size="10" text-anchor="middle">%.*f</text>`+"\n", x+barWidth/2-1, floor-h-4, digits, v)
		if i%presets == 0 {
			loss := fmt.Sprintf("%g%% loss", r.Loss)
			if r.BurstMs > 0 {
				loss += " in bursts"
			}
			fmt.Fprintf(b, `<text x="%d" y="%d" text-anchor="middle">%d ms, %d jitter</text>`, middle, floor+20, r.PingMs, r.Jitter)
			fmt.Fprintf(b, `<text x="%d" y="%d" text-anchor="middle">%s</text>`+"\n", middle, floor+35, loss)
		}
	}
}
