package maps

import (
	"strings"
	"testing"

	"hindsight/assets"
	"hindsight/physics"
)

func decorated(keys string) (*Map, error) {
	return Parse("hall", []byte(`format = 1
room = [{ min = [-256, -256, 0], max = [256, 256, 128] }]
spawn = [{ at = [0, 0, 0] }]
decoration = [{ at = [64, 0, 32], `+keys+` }]`))
}

func TestDecorationsAreReadAndCopiedOnce(t *testing.T) {
	m, err := decorated(`model = "Red Armor", scale = 2, color = "#ff0000", alpha = 0.5, additive = true, fullbright = true, mirror = "xy"`)
	if err != nil {
		t.Fatal(err)
	}
	want := Decoration{Model(RedArmour), physics.Vec{-64, 0, 32}, physics.AngleOf(180), 2, assets.Color{1, 0, 0}, 0.5, true, true}
	if len(m.Decorations) != 2 || m.Decorations[1] != want {
		t.Errorf("got %+v", m.Decorations)
	}
}

func TestBadDecorationsNameTheirFault(t *testing.T) {
	for keys, want := range map[string]string{
		`model = "baner"`: "banner", `model = "halo", alpha = 2`: "alpha", `yaw = 0`: "model",
		`model = "fern", repeat = 600, step = [1, 0, 0]`: "at most 512 decorations",
	} {
		if _, err := decorated(keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", keys, err)
		}
	}
}
