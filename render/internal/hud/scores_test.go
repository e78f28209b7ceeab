package hud

import "testing"

func TestTheScoreboardStaysClearOfThePanelInAnyWindow(t *testing.T) {
	const panel, graphs = 410, 232
	for _, window := range []float64{960, 1280, 1720} {
		for columns := 1; columns <= 2; columns++ {
			x, width := new(board).place(window, columns)
			if x+width/2 != window/2 {
				t.Errorf("with no panel, %d columns in %v stand from %v to %v", columns, window, x, x+width)
			}
			x, width = (&board{avoidLeft: panel, avoidRight: graphs}).place(window, columns)
			if x < panel || x+width > window || width < 480 || window >= 1280 && columns == 1 && x+width > window-graphs {
				t.Errorf("%d columns in %v stand from %v to %v", columns, window, x, x+width)
			}
		}
	}
}
