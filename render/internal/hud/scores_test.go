package hud

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
)

// hudOf returns a HUD that measures as in a window of that many pixels.
func hudOf(t *testing.T, width, height float64) *HUD {
	h, err := New(nil, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	h.scale = min(height/720, width/960)
	h.width, h.height = width/h.scale, height/h.scale
	return h
}

func TestTheScoreboardsColumnsStandApartInSmallWindows(t *testing.T) {
	for _, window := range [][2]float64{{640, 360}, {800, 600}, {1280, 720}} {
		h := hudOf(t, window[0], window[1])
		for lists := 1; lists <= 2; lists++ {
			_, width := h.board.place(h.width, lists)
			l := h.layOutBoard(&frame.Frame{}, (width-12)/float64(lists)-12, 28)
			edge := nameStart + l.nameRoom
			for _, column := range l.columns {
				if gap := column.right - h.measure(column.heading, l.heading) - edge; gap*h.scale < 4 {
					t.Errorf("%v, %d lists: %s has a gap of %v", window, lists, column.heading, gap)
				}
				edge = column.right
			}
			if len(l.columns) != 5 || edge > l.width || l.nameRoom < 100 {
				t.Errorf("%v, %d lists: %+v", window, lists, l)
			}
		}
	}
}

func TestTheConsolesLinesKeepToTheFreeCorner(t *testing.T) {
	h := hudOf(t, 640, 360)
	h.free = corner{300, underClock}
	for _, text := range []string{strings.Repeat("m", 200), "newest"} {
		h.notifyLines = append(h.notifyLines, notifyLine{config.Line{Text: text}, time.Hour})
	}
	rows, x, y := h.notifyRows()
	right, bottom := x+h.measure(rows[0].text, consoleFont())+2*notifyPad, y+float64(len(rows))*h.rowHeight()
	if right > h.free.right || bottom > h.free.bottom || rows[len(rows)-1].text != "newest" {
		t.Errorf("%+v reach %v, %v", rows, right, bottom)
	}
}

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

func TestSixtyFourPlayersTakeFourColumnsOnlyWhereTwoAreTooLong(t *testing.T) {
	for most, want := range map[int]int{25: 4, 50: 2} {
		columns, longest := fitColumns(boardColumns(make([]boardRow, 66)), most)
		if len(columns) != want || int(longest) > most || len(slices.Concat(columns...)) != 66 {
			t.Errorf("with room for %d rows: %d columns of up to %v", most, len(columns), longest)
		}
	}
}
