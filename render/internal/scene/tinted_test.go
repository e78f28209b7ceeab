package scene

import (
	"testing"

	"hindsight/assets"
)

// These have highlights that reach white, where one channel could clip before another.
func TestBrightWallsTakeTheCheapShader(t *testing.T) {
	for _, name := range []string{"panel", "crate", "ashlar", "glaze"} {
		m, _ := assets.Lookup(name)
		if _, ok := tintOf(m.Texture()); !ok {
			t.Errorf("%s is not shades of one tint", name)
		}
	}
}
