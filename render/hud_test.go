package render

import (
	"bytes"
	"image"
	"io"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/render/internal/hud"
)

// Glyphs of many sizes fill the HUD's sheet several times over, also in the middle of a line.
func TestTextStaysTheSameWhenItsSheetFillsUp(t *testing.T) {
	onGPU(t, func() {
		vars := config.Defaults()
		console := config.NewConsole(&vars, io.Discard)
		w := New(Options{Vars: &vars, Console: console})
		title := func(h *hud.HUD, height int) []byte {
			canvas := ebiten.NewImageWithOptions(image.Rect(0, 0, height*4/3, height), &ebiten.NewImageOptions{Unmanaged: true})
			defer canvas.Deallocate()
			h.Draw(canvas, &frame.Frame{Status: "Sphinx of black quartz, judge my vow"})
			pixels := make([]byte, 4*canvas.Bounds().Dx()*height)
			canvas.ReadPixels(pixels)
			return pixels
		}
		fresh := func() *hud.HUD {
			h, err := hud.New(&vars.Window, console, w.router)
			if err != nil {
				t.Fatal(err)
			}
			return h
		}
		used := fresh()
		for height := 900; height < 1300; height += 25 {
			if !bytes.Equal(title(used, height), title(fresh(), height)) {
				t.Errorf("the title differs at a height of %d", height)
			}
		}
	})
}
