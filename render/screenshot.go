package render

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
)

// screenshots holds the files that are asked for until the next picture is drawn.
type screenshots struct {
	console *config.Console
	wanted  []string // "" stands for the next free name
}

func (s *screenshots) register(console *config.Console) {
	s.console = console
	console.Register(config.Command{
		Name: "screenshot", Usage: "[FILE]",
		Help: "Save the next picture as a PNG; with no FILE, as hindsight-0001.png and so on in the current folder.",
		Run: func(args []string) error {
			if len(args) > 1 {
				return config.ErrUsage
			}
			s.wanted = append(s.wanted, strings.Join(args, ""))
			return nil
		},
	})
}

// take has the picture drawn once more if it is wanted: the screen cannot be read.
func (s *screenshots) take(bounds image.Rectangle, draw func(to *ebiten.Image)) {
	if len(s.wanted) == 0 {
		return
	}
	canvas := ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	defer canvas.Deallocate()
	canvas.Fill(image.Black.C)
	draw(canvas)
	shot := image.NewRGBA(bounds)
	canvas.ReadPixels(shot.Pix)
	for _, path := range s.wanted {
		if path, err := savePNG(path, shot); err != nil {
			s.console.Printf(config.Red, "screenshot: cannot write %s: %v", path, err)
		} else {
			s.console.Printf(config.White, "wrote %s", path)
		}
	}
	s.wanted = nil
}
