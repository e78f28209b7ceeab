package maps

import (
	"testing"

	"hindsight/physics"
)

func TestOnlyWallsThatCannotBeSeenThroughAreOpaque(t *testing.T) {
	ours := func(keys string) string {
		return "format = 1\nroom = [{ min = [-512, -512, 0], max = [512, 512, 256] }]\nspawn = [{ at = [-400, -400, 0] }]\n" +
			"box = [{ min = [-8, -100, 0], max = [8, 100, 200], " + keys + " }]\n"
	}
	imported := func(texture string) string {
		return hall(entity("func_wall", "", block(texture, -8, -100, 0, 8, 100, 200)))
	}
	for name, c := range map[string]struct {
		source string
		opaque bool
	}{
		"a wall":                    {ours(`contents = "solid"`), true},
		"glass":                     {ours(`contents = "glass"`), false},
		"a wall that looks glass":   {ours(`material = "glass"`), false},
		"a fake wall":               {ours(`contents = "fake"`), false},
		"a clip":                    {ours(`contents = "clip"`), false},
		"an imported wall":          {imported("brick"), true},
		"imported glass":            {imported("glass"), false},
		"an imported invisible one": {imported("skip"), false},
	} {
		ray := mustParse(t, c.source).Opaque().Trace(physics.Vec{-100, 0, 50}, physics.Vec{100, 0, 50}, physics.Hull{}, physics.MaskAll)
		if ray.Hit() != c.opaque {
			t.Errorf("%s stops a line of sight: %v, want %v", name, ray.Hit(), c.opaque)
		}
	}
}
