package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/physics"
)

// World is a map's scenery, arranged for quick drawing. It is read-only, so
// several views may share it.
type World struct {
	root     maps.Child
	nodes    []node
	sprites  []sprite
	movers   []mover
	faces    int
	clouds   source
	enclosed bool
}

type node struct {
	plane       plane
	front, back maps.Child
	bounds      box
	faces       [2][]face // those seen from the front, and from the back
}

// seenFrom returns the node's plane turned to face the eye, its children, and the faces that look that way.
func (n *node) seenFrom(eye *physics.Vec) (facing plane, near, far maps.Child, faces []face) {
	if n.plane.height(eye) < 0 {
		return n.plane.flipped(), n.back, n.front, n.faces[1]
	}
	return n.plane, n.front, n.back, n.faces[0]
}

type face struct {
	index   int // counts the world's faces
	corners []Corner
	paint
	glows   bool
	layered *layered // or nil
}

// NewWorld prepares scenery whose textures lie in the given atlas.
func NewWorld(s *maps.Scenery, atlas *Atlas) *World {
	w := &World{root: s.Root, nodes: make([]node, len(s.Nodes)), enclosed: s.Enclosed}
	d := newDresser(s, atlas)
	for i, from := range s.Nodes {
		normal := from.Plane.Normal
		n := &w.nodes[i]
		*n = node{plane: plane{normal[0], normal[1], normal[2], -from.Plane.Dist}, front: from.Front, back: from.Back, bounds: boxOf(from.Bounds)}
		for _, f := range from.Faces {
			made := d.face(f)
			made.index = w.faces
			w.faces++
			if made.shader == SkyShader {
				w.clouds = made.source
			}
			side := 0
			if f.Back {
				side = 1
			}
			at := len(n.faces[side])
			if made.glows || !made.opaque {
				at = 0 // on top of its neighbours, for thread; or of the face that it lies on
			}
			n.faces[side] = slices.Insert(n.faces[side], at, made)
		}
	}
	for _, faces := range s.Movers {
		w.movers = append(w.movers, newMover(faces, d))
	}
	for _, from := range s.Sprites {
		w.sprites = append(w.sprites, sprite{d.face(from.Face), from})
	}
	return w
}

// dresser makes the faces of one scenery.
type dresser struct {
	materials []assets.Material
	atlas     *Atlas
	layers    [][]layer // by material
}

func newDresser(s *maps.Scenery, atlas *Atlas) dresser {
	d := dresser{materials: s.Materials, atlas: atlas}
	for _, m := range s.Materials {
		d.layers = append(d.layers, layersOf(m, atlas))
	}
	return d
}

func (d dresser) face(f maps.Face) face {
	material := &d.materials[f.Material]
	made, alpha := face{paint: paint{opaque: material.Opacity >= 1}}, material.Opacity
	if !material.Bare {
		cell := d.atlas.bases[f.Material]
		look := d.atlas.looks[cell]
		made.source, made.glows = d.atlas.source(cell), look.glows && !f.Sky
		switch {
		case f.Sky:
			made.shader = SkyShader
		case material.Flows:
			made.shader = LiquidShader
		case look.tinted:
			made.shader, alpha = TintedShader, look.tint[2]
		}
	}
	made.corners = cornersOf(f.Vertices, float32(d.atlas.lightTop), alpha)
	if material.Bare || len(material.Layers) > 0 {
		wall, _ := planeOf(made.corners)
		start := f.Vertices[0].Texture
		made.layered = &layered{
			layers: d.layers[f.Material], bare: material.Bare, sky: f.Sky, normal: physics.Vec{wall.x, wall.y, wall.z},
			tiles: mgl32.Vec2{float32(math.Floor(float64(start[0]))), float32(math.Floor(float64(start[1])))},
		}
	}
	return made
}

// cornersOf leaves out the vertices that lie along a straight edge. They would
// only make thin triangles: cracks are closed by mesh.go's bleed.
func cornersOf(vertices []maps.Vertex, lightTop, alpha float32) []Corner {
	corners := make([]Corner, 0, len(vertices))
	for i, v := range vertices {
		in := v.Pos.Sub(vertices[(i+len(vertices)-1)%len(vertices)].Pos)
		out := vertices[(i+1)%len(vertices)].Pos.Sub(v.Pos)
		if in.Dot(out) > 0 && in.Cross(out).Len() < 1e-3*in.Add(out).Len() && min(in.Len(), out.Len()) > 0.5 {
			continue
		}
		// Whole tiles are taken off, to keep the precision of small numbers.
		start := vertices[0].Texture
		corners = append(corners, Corner{
			Pos:   v.Pos,
			U:     v.Texture[0] - float32(math.Floor(float64(start[0]))),
			V:     v.Texture[1] - float32(math.Floor(float64(start[1]))),
			Color: Color{v.Light[0], v.Light[1] + lightTop, v.Clear, alpha},
		})
	}
	return corners
}
