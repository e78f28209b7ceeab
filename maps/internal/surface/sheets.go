package surface

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/maps/internal/bsp"
	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// cutter turns a file's faces into convex patches. The Material of a patch's Skin is the number of its sheet.
type cutter struct {
	*level.Level
	file      *bsp.File
	light     *lightmap
	sheets    []sheet
	sprites   []compile.Sprite
	materials []int       // those that a face uses, by their numbers in the level
	used      map[int]int // the other way round
}

// values is what varies across a face.
type values [8]float64

// The places in values. Those from red on only lead to the others.
const (
	texU, texV, lightX, lightY, clearness, red = 0, 1, 2, 3, 4, 5
	kept                                       = red
)

type corner struct {
	pos physics.Vec
	values
}

// sheet is a plane on which each value is the height above another plane, so that it can be cut anywhere.
type sheet struct {
	plane    physics.Plane
	slopes   [kept]physics.Plane
	material int
}

// patchesOf leaves sprites out of the fixed world. Those of a mover do not turn.
func (c *cutter) patchesOf(models []level.Model, fixed bool) (patches []level.Patch) {
	for _, m := range models {
		for _, face := range bsp.Of(c.file.Faces, c.file.Models[m.Index].Faces) {
			switch {
			case !c.file.Drawn(&face):
			case fixed && c.Compiled.Looks[face.Shader].Turning != level.Fixed && face.Kind != bsp.Patch && face.Vertices.Count%4 == 0:
				c.addSprites(&face, m.Shift)
			default:
				patches = append(patches, c.cut(&face, m.Shift)...)
			}
		}
	}
	return patches
}

func (c *cutter) cut(face *bsp.Face, shift physics.Vec) (patches []level.Patch) {
	const decalLift = 2.5 * thickness // u
	look, first := c.Compiled.Looks[face.Shader], len(c.sheets)
	var bySheet [][]level.Patch
	c.triangles(face, func(t [3]corner) {
		normal := t[1].pos.Sub(t[0].pos).Cross(t[2].pos.Sub(t[0].pos))
		if normal.Len() < 1e-3 {
			return
		}
		for i := range t {
			if t[i].pos = t[i].pos.Add(shift); look.Decal {
				t[i].pos = physics.MulAdd(t[i].pos, decalLift/normal.Len(), normal)
			}
		}
		c.dress(&t, face, look, normal)
		at := c.sheetOf(t, look.Material, first)
		if at-first == len(bySheet) {
			bySheet = append(bySheet, nil)
		}
		bySheet[at-first] = append(bySheet[at-first],
			level.Patch{Polygon: geom.Polygon{t[0].pos, t[1].pos, t[2].pos}, Plane: c.sheets[at].plane, Skin: level.Skin{Material: at}})
	})
	const mostMerged = 256 // merging more would take too long
	for _, group := range bySheet {
		for part := range slices.Chunk(group, mostMerged) {
			for _, p := range compile.Merged(part) {
				if !look.Inward {
					patches = append(patches, p)
				}
				if p.Polygon, p.Plane = p.Polygon.Reversed(), geom.Flip(p.Plane); look.Inward || look.TwoSided {
					patches = append(patches, p)
				}
			}
		}
	}
	return patches
}

// triangles gives each of a face's, anticlockwise as seen.
func (c *cutter) triangles(face *bsp.Face, each func([3]corner)) {
	vertices := bsp.Of(c.file.Vertices, face.Vertices)
	if face.Kind != bsp.Patch {
		for indices := bsp.Of(c.file.Indices, face.Indices); len(indices) >= 3; indices = indices[3:] {
			each([3]corner{cornerOf(&vertices[indices[0]]), cornerOf(&vertices[indices[2]]), cornerOf(&vertices[indices[1]])})
		}
		return
	}
	patch := quake.Patch{Points: c.file.ControlPoints(face)}
	for piece := range patch.Pieces(c.Compiled.MostCuts) {
		on := func(i int) corner { return corner{piece[i].Pos, valuesOn(face, vertices, piece[i])} }
		for i := 2; i < len(piece); i++ {
			each([3]corner{on(0), on(i - 1), on(i)})
		}
	}
}

func cornerOf(v *bsp.Vertex) corner {
	return corner{bsp.Wide(v.Pos), values{
		float64(v.Texture[0]), float64(v.Texture[1]), float64(v.Light[0]), float64(v.Light[1]), 1 - float64(v.Color[3])/255,
		float64(v.Color[0]), float64(v.Color[1]), float64(v.Color[2]),
	}}
}

// valuesOn blends the nine control points round a point of a patch.
func valuesOn(patch *bsp.Face, control []bsp.Vertex, p quake.Point) (sum values) {
	weights := func(at float64, points int32) (int, [3]float64) {
		first := min(int(at/2)*2, int(points)-3)
		t := (at - float64(first)) / 2
		return first, [3]float64{(1 - t) * (1 - t), 2 * t * (1 - t), t * t}
	}
	left, across := weights(p.U, patch.Width)
	top, down := weights(p.V, patch.Height)
	for k := range 9 {
		for i, v := range cornerOf(&control[(top+k/3)*int(patch.Width)+left+k%3]).values {
			sum[i] += v * across[k%3] * down[k/3]
		}
	}
	return sum
}

// dress gives a triangle its places in the texture and in our lightmap.
func (c *cutter) dress(t *[3]corner, face *bsp.Face, look level.Look, normal physics.Vec) {
	m := &c.Materials[look.Material]
	lit := !m.Sky && (!m.Bare || slices.ContainsFunc(m.Layers, func(l assets.Layer) bool { return l.Lit }))
	fades := slices.ContainsFunc(m.Layers, func(l assets.Layer) bool { return l.Fades })
	if lit {
		c.light.place(t, face.Lightmap)
	}
	for i := range t {
		v := &t[i]
		if !lit {
			v.values[lightX], v.values[lightY] = 1, 1
		}
		if !fades {
			v.values[clearness] = 0
		}
		if look.Builtin || m.Sky {
			skin := c.Materials.SkinFor(look.Material, normal.Normalize())
			v.values[texU], v.values[texV] = skin.U.Height(v.pos), skin.V.Height(v.pos)
		}
	}
}

// sheetOf returns one of the latest sheets, from first on, if the triangle lies on it. Otherwise it makes one.
func (c *cutter) sheetOf(t [3]corner, material, first int) int {
	const tried = 4
	for at := len(c.sheets) - 1; at >= max(first, len(c.sheets)-tried); at-- {
		if c.sheets[at].holds(&t) {
			return at
		}
	}
	one, other := t[1].pos.Sub(t[0].pos), t[2].pos.Sub(t[0].pos)
	normal := one.Cross(other)
	toOne, toOther := other.Cross(normal).Mul(1/normal.LenSqr()), normal.Cross(one).Mul(1/normal.LenSqr())
	s := sheet{plane: geom.Through(t[0].pos, normal), material: material}
	for i := range s.slopes {
		slope := toOne.Mul(t[1].values[i] - t[0].values[i]).Add(toOther.Mul(t[2].values[i] - t[0].values[i]))
		s.slopes[i] = physics.Plane{Normal: slope, Dist: slope.Dot(t[0].pos) - t[0].values[i]}
	}
	c.sheets = append(c.sheets, s)
	return len(c.sheets) - 1
}

func (s *sheet) holds(t *[3]corner) bool {
	for _, v := range t {
		for i, tolerance := range [kept]float64{1.0 / 512, 1.0 / 512, 1.0 / 32, 1.0 / 32, 1.0 / 128} {
			if math.Abs(s.slopes[i].Height(v.pos)-v.values[i]) > tolerance || math.Abs(s.plane.Height(v.pos)) > thickness/2 {
				return false
			}
		}
	}
	return t[1].pos.Sub(t[0].pos).Cross(t[2].pos.Sub(t[0].pos)).Dot(s.plane.Normal) > 0
}

// use returns a material's number in the scenery.
func (c *cutter) use(material int) int {
	if _, ok := c.used[material]; !ok {
		c.used[material], c.materials = len(c.materials), append(c.materials, material)
	}
	return c.used[material]
}

func (c *cutter) face(p level.Patch) compile.Face {
	s := &c.sheets[p.Skin.Material]
	f := compile.Face{Material: c.use(s.material), Sky: c.Materials[s.material].Sky, Vertices: make([]compile.Vertex, len(p.Polygon))}
	for i, pos := range p.Polygon {
		at := func(value int) float32 { return float32(s.slopes[value].Height(pos)) }
		f.Vertices[i] = compile.Vertex{
			Pos: pos, Texture: mgl32.Vec2{at(texU), at(texV)}, Light: mgl32.Vec2{at(lightX), at(lightY)}, Clear: at(clearness),
		}
	}
	return f
}
