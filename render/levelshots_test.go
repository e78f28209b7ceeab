package render

import (
	"image"
	"testing"
)

func TestALevelshotKeepsItsShape(t *testing.T) {
	square, wide := image.Rect(0, 0, 300, 300), image.Rect(0, 0, 200, 100)
	for _, c := range []struct{ picture, area, part, over image.Rectangle }{
		{square, image.Rect(10, 0, 410, 500), square, image.Rect(10, 100, 410, 400)},
		{square, image.Rect(0, 0, 400, 100), image.Rect(0, 100, 300, 200), image.Rect(0, 0, 400, 100)},
		{wide, image.Rect(0, 0, 400, 400), wide, image.Rect(0, 100, 400, 300)},
	} {
		if part, over := fitted(c.picture, c.area); part != c.part || over != c.over {
			t.Errorf("%v in %v shows %v over %v", c.picture, c.area, part, over)
		}
	}
}

func TestOnlyAListedMapsLevelshotIsRead(t *testing.T) {
	shots := levelshots{list: &MapList{Assets: []string{"../cmd/hindsight/testdata/assets"}, Names: []string{"patio", "shaft"}}}
	if shots.of("../levelshots/patio"); shots.loaded != nil {
		t.Error("a server's name was looked for")
	}
	onGPU(t, func() {
		for name, has := range map[string]bool{"Patio": true, "shaft": false} {
			shots.of(name)
			shots.loaded <- <-shots.loaded // waits for the reading
			if got := shots.of(name); (got != nil) != has || shots.loaded != nil {
				t.Errorf("%s has the picture %v", name, got)
			}
		}
	})
}
