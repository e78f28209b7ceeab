package art

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
)

// stage is one pass of a script. Its layer lacks the frames.
type stage struct {
	assets.Layer
	blend
	pictures []string
	lightmap bool
	gloss    bool // a highlight or a fine detail, which is left out
}

// white stands for a picture where a script wants none.
const white = "$whiteimage"

// maxFrames is how many frames of an animation are kept, evenly spread.
const maxFrames = 4

func newStage() stage {
	return stage{Layer: assets.Layer{Scale: mgl32.Vec2{1, 1}}, blend: opaque()}
}

func (s *stage) take(line words) {
	switch first := line.at(1); line.at(0) {
	case "map", "clampmap":
		s.pictures, s.lightmap = []string{withoutExtension(strings.Replace(first, "*white", white, 1))}, first == "$lightmap"
		if line.at(0) == "clampmap" && s.Mapping == assets.Tiled {
			s.Mapping = assets.Clamped
		}
	case "animmap", "clampanimmap":
		s.takeFrames(line.number(1), line[min(2, len(line)):])
	case "blendfunc":
		s.source, s.behind = factorsOf(line)
	case "alphafunc":
		s.test = first
	case "rgbgen":
		s.takeColor(line)
	case "alphagen":
		s.takeAlpha(line)
	case "tcgen":
		s.lightmap = s.lightmap || first == "lightmap"
		if first == "environment" {
			s.Mapping = assets.Mirrored
		}
	case "tcmod":
		s.takeMotion(line)
	case "detail":
		s.gloss = true
	}
}

func (s *stage) takeFrames(rate float32, names []string) {
	kept := min(len(names), maxFrames)
	s.pictures, s.Rate = nil, max(0, rate)*float32(kept)/float32(max(1, len(names)))
	for i := range kept {
		s.pictures = append(s.pictures, withoutExtension(names[i*len(names)/kept]))
	}
}

func (s *stage) takeColor(line words) {
	switch line.at(1) {
	case "vertex", "exactvertex", "lightingdiffuse":
		s.Lit = true
	case "oneminusvertex": // most corners are well lit
		s.tint = assets.Color{0.25, 0.25, 0.25}
	case "const":
		s.tint = line.color(2)
	case "wave":
		s.Pulse = waveOf(line, 2)
	}
}

func (s *stage) takeAlpha(line words) {
	switch line.at(1) {
	case "vertex":
		s.Fades = true
	case "const":
		s.alpha = line.number(2)
	case "wave": // its mean
		s.alpha = line.number(3)
		if form := waveOf(line, 2).Form; form == assets.Rising || form == assets.Falling || s.alpha == 0 {
			s.alpha += line.number(4) / 2
		}
	case "lightingspecular":
		s.gloss = true
	}
}

func (s *stage) takeMotion(line words) {
	by := mgl32.Vec2{line.number(2), line.number(3)}
	switch line.at(1) {
	case "scale":
		s.Scale = mgl32.Vec2{s.Scale[0] * by[0], s.Scale[1] * by[1]}
		s.Scroll = mgl32.Vec2{s.Scroll[0] * by[0], s.Scroll[1] * by[1]}
	case "scroll":
		s.Scroll = s.Scroll.Add(by)
	case "rotate":
		s.Spin += by[0] / 360
	case "stretch":
		s.Stretch = waveOf(line, 2)
	case "turb": // a slow drift stands in for the ripples
		s.Scroll = s.Scroll.Add(mgl32.Vec2{0.02, 0.03})
	}
}

func waveOf(line words, at int) assets.Wave {
	w := assets.Wave{
		Form: assets.Sine, Base: line.number(at + 1), Swing: line.number(at + 2), Phase: line.number(at + 3), Hertz: line.number(at + 4),
	}
	switch line.at(at) {
	case "square":
		w.Form = assets.Square
	case "sawtooth":
		w.Form = assets.Rising
	case "inversesawtooth":
		w.Form = assets.Falling
	}
	return w
}
