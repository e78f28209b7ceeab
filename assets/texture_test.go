package assets

import (
	"math"
	"testing"
)

func TestEveryMaterialLooksDifferent(t *testing.T) {
	seen := map[string]string{}
	for _, m := range Materials() {
		pixels := string(m.Texture())
		if len(pixels) != 4*TextureSize*TextureSize || seen[pixels] != "" {
			t.Errorf("%s has %d bytes and looks like %q", m.Name, len(pixels), seen[pixels])
		}
		seen[pixels] = m.Name
	}
}

// A pattern tiles if the jump across its border is no larger than the jumps inside it.
func TestTexturesTile(t *testing.T) {
	for _, m := range Materials() {
		pix := m.Texture()
		for _, stride := range [][2]int{{1, TextureSize}, {TextureSize, 1}} {
			var jumps [TextureSize]float64
			inside := 0.0
			for line := range TextureSize {
				for i := range TextureSize {
					green := func(line int) float64 { return float64(pix[4*(line%TextureSize*stride[0]+i*stride[1])+1]) }
					jumps[line] += math.Abs(green(line)-green(line+1)) / TextureSize
				}
				if line < TextureSize-1 {
					inside = max(inside, jumps[line])
				}
			}
			if border := jumps[TextureSize-1]; border > inside+1 {
				t.Errorf("%s jumps by %.1f at its border and %.1f inside", m.Name, border, inside)
			}
		}
	}
}

func TestTintColoursALampAndLeavesItsGlow(t *testing.T) {
	m, _ := Lookup("lamp")
	m.Tint = Color{1, 0, 0}
	pix := m.Texture()
	middle := [4]byte(pix[4*(TextureSize/2)*(TextureSize+1):])
	if frame := pix[3]; middle[0] < 200 || middle[1] != 0 || middle[3] != 255 || frame != 0 {
		t.Errorf("the pane is %v, and the frame glows by %d", middle, frame)
	}
}

func BenchmarkAllTextures(b *testing.B) {
	for b.Loop() {
		for _, m := range Materials() {
			m.Texture()
		}
	}
}
