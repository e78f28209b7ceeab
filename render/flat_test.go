package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/maps"
)

// flatScenery has one white material, lit so that each face has a colour of its
// own. So the ordinary shaders draw it.
type flatScenery struct {
	maps.Scenery
	walls   []polygon
	moving  [][]polygon // of each mover, at phase 0
	colours int
}

const flatSide = 256 // pixels of the lightmap

func flatten(from *maps.Scenery) *flatScenery {
	flat := &flatScenery{moving: make([][]polygon, len(from.Movers)), Scenery: maps.Scenery{
		Root: from.Root, Nodes: slices.Clone(from.Nodes), Movers: make([][]maps.MoverFace, len(from.Movers)),
		Materials: []assets.Material{{Opacity: 1}}, Lightmap: image.NewRGBA(image.Rect(0, 0, flatSide, flatSide)),
	}}
	for n, node := range from.Nodes {
		flat.Nodes[n].Faces = nil
		for _, face := range node.Faces {
			flat.Nodes[n].Faces = append(flat.Nodes[n].Faces, flat.recolour(face, &flat.walls))
		}
	}
	for n, faces := range from.Movers {
		for _, face := range faces {
			flat.Movers[n] = append(flat.Movers[n], maps.MoverFace{Face: flat.recolour(face.Face, &flat.moving[n]), Plane: face.Plane})
		}
	}
	return flat
}

// recolour copies a face in the next colour, and lists its polygon.
func (s *flatScenery) recolour(face maps.Face, list *[]polygon) maps.Face {
	x, y := s.colours%flatSide, s.colours/flatSide
	copied := maps.Face{Back: face.Back}
	var points []vec
	for _, v := range face.Vertices {
		points = append(points, v.Pos)
		copied.Vertices = append(copied.Vertices, maps.Vertex{Pos: v.Pos, Light: mgl32.Vec2{float32(x) + 0.5, float32(y) + 0.5}})
	}
	p := newPolygon(points, s.colours, false)
	s.Lightmap.SetRGBA(x, y, color.RGBA{p.color.R / maps.Overbright, p.color.G / maps.Overbright, p.color.B / maps.Overbright, 255})
	*list, s.colours = append(*list, p), s.colours+1
	return copied
}

// posed returns the walls and the movers' faces, in the order of their colours.
func (s *flatScenery) posed(movers []frame.Mover) []polygon {
	all := slices.Clone(s.walls)
	for n, faces := range s.moving {
		for _, face := range faces {
			points := slices.Clone(face.points)
			for i, point := range points {
				points[i] = movers[n].Pose.ToWorld(point)
			}
			all = append(all, newPolygon(points, len(all), false))
			all[len(all)-1].moves = true
		}
	}
	return all
}
