package render

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hindsight/assets"
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/actors"
	"hindsight/render/internal/scene"
)

// tools are the commands for those who make maps. Each waits for the next frame, which has the camera.
type tools struct {
	console *config.Console
	waiting []func(f *frame.Frame, stage *actors.Stage)
}

func (t *tools) register(console *config.Console) {
	t.console = console
	console.Register(config.Command{Name: "showtex", Help: "Name the material under the crosshair.", Run: t.showTexture})
	console.Register(config.Command{
		Name: "showmodel", Usage: "[MODEL]", Help: "Stand a model in front of you; with no MODEL, take it away.", Run: t.showModel,
	})
}

func (t *tools) answer(f *frame.Frame, stage *actors.Stage) {
	for _, command := range t.waiting {
		if f.Map == nil {
			t.console.Print(config.Red, "there is no map to look at")
		} else {
			command(f, stage)
		}
	}
	t.waiting = nil
}

func (t *tools) showTexture(args []string) error {
	if len(args) > 0 {
		return config.ErrUsage
	}
	t.waiting = append(t.waiting, func(f *frame.Frame, _ *actors.Stage) {
		if material, distance, found := scene.Pick(f); found {
			t.console.Printf(config.White, "%s, %.0f u away", f.Map.Scenery().Materials[material].Name, distance)
		} else {
			t.console.Print(config.White, "nothing is under the crosshair")
		}
	})
	return nil
}

func (t *tools) showModel(args []string) error {
	switch len(args) {
	case 0:
		t.waiting = append(t.waiting, func(_ *frame.Frame, stage *actors.Stage) { stage.Shown = nil })
		return nil
	case 1:
		names := maps.ModelNames()
		model := slices.Index(names, strings.ToLower(args[0]))
		if model < 0 {
			return fmt.Errorf("no model %.60q; the models are: %s", args[0], strings.Join(names, ", "))
		}
		t.waiting = append(t.waiting, func(f *frame.Frame, stage *actors.Stage) { stage.Shown = standAhead(f, maps.Model(model)) })
		return nil
	}
	return config.ErrUsage
}

// standAhead puts a model before the camera, short of any wall, and turns it to look back.
func standAhead(f *frame.Frame, model maps.Model) *maps.Decoration {
	const distance, robotEye = 80, 50
	eye, ahead := f.Camera.Eye, f.Camera.Orient.Rotate(physics.Vec{1, 0, 0})
	pos := f.Trace(eye, eye.Add(ahead.Mul(distance)), physics.Hull{Radius: 8}, physics.Solid).End
	if model >= maps.Crystal { // these have their origin at the foot
		pos = f.Trace(pos, pos.Sub(f.Map.PullAt(pos).Up.Mul(robotEye)), physics.Hull{}, physics.Solid).End
	}
	yaw := physics.AngleOf(math.Atan2(-ahead[1], -ahead[0]) * 180 / math.Pi)
	return &maps.Decoration{Model: model, Pos: pos, Yaw: yaw, Scale: 1, Color: assets.Color{1, 1, 1}, Alpha: 1}
}
