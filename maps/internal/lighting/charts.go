package lighting

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

const (
	finestTexel  = 12      // u
	wantedTexels = 1 << 19 // a larger map gets coarser light, so that baking stays quick
	chartPadding = 1       // texels around a chart's faces, for the bilinear filter
)

// chart is a rectangle of the lightmap that lights touching faces of one plane
// together, so that no seam shows where the tree split them.
type chart struct {
	plane       physics.Plane
	right, down physics.Vec
	faces       []*compile.Face
	poses       []Pose          // in which its light is taken
	area        physics.Bounds  // of the faces, in u along right and down
	texel       float64         // u
	rect        image.Rectangle // in the lightmap
}

// flat returns a point in u along right and down.
func (c *chart) flat(p physics.Vec) physics.Vec { return physics.Vec{p.Dot(c.right), p.Dot(c.down), 0} }

// pixel returns where a point lies in the chart, whose first texel is centred on zero.
func (c *chart) pixel(p physics.Vec) physics.Vec {
	return c.flat(p).Sub(c.area.Min).Mul(1 / c.texel).Add(physics.Vec{chartPadding, chartPadding, 0})
}

// point is the inverse of pixel.
func (c *chart) point(pixel physics.Vec) physics.Vec {
	flat := physics.MulAdd(c.area.Min, c.texel, pixel.Sub(physics.Vec{chartPadding, chartPadding, 0}))
	return physics.MulAdd(physics.MulAdd(c.plane.Normal.Mul(c.plane.Dist), flat[0], c.right), flat[1], c.down)
}

// layOut makes the blank lightmap, and gives every lit vertex its place there.
func layOut(charts []*chart) *image.RGBA {
	total := 0.0
	for _, c := range charts {
		size := c.area.Max.Sub(c.area.Min)
		total += size[0] * size[1]
	}
	texel := max(finestTexel, math.Sqrt(total/wantedTexels))
	for _, c := range charts {
		c.texel = texel
		far := c.area.Max.Sub(c.area.Min).Mul(1 / texel)
		c.rect.Max = image.Pt(int(math.Ceil(far[0]))+1+2*chartPadding, int(math.Ceil(far[1]))+1+2*chartPadding)
	}
	lightmap := image.NewRGBA(pack(charts))
	for i := 3; i < len(lightmap.Pix); i += 4 {
		lightmap.Pix[i] = 255
	}
	for _, c := range charts {
		for _, f := range c.faces {
			for i, v := range f.Vertices {
				p := c.pixel(v.Pos)
				f.Vertices[i].Light = mgl32.Vec2{float32(p[0]+0.5) + float32(c.rect.Min.X), float32(p[1]+0.5) + float32(c.rect.Min.Y)}
			}
		}
	}
	return lightmap
}

// chartsOf returns the charts of the fixed world and of each mover.
func chartsOf(s *compile.Scenery, moverPoses [][]Pose) []*chart {
	fixed := chartMaker{poses: []Pose{atRest()}}
	for _, node := range s.Nodes {
		for i, f := range node.Faces {
			if f.Back {
				fixed.add(&node.Faces[i], geom.Flip(node.Plane))
			} else {
				fixed.add(&node.Faces[i], node.Plane)
			}
		}
	}
	charts := fixed.charts()
	for i, faces := range s.Movers {
		moving := chartMaker{poses: moverPoses[i]}
		for j := range faces {
			moving.add(&faces[j].Face, faces[j].Plane)
		}
		charts = append(charts, moving.charts()...)
	}
	return charts
}

// chartMaker groups lit faces by plane, then by touch.
type chartMaker struct {
	poses  []Pose
	planes []*chart
	known  map[planeKey]*chart
}

// planeKey is rounded, because copies of one slanted plane differ in their last bits.
type planeKey [4]int64

func (m *chartMaker) add(f *compile.Face, plane physics.Plane) {
	if f.Sky {
		return
	}
	var key planeKey
	for k, v := range plane.Normal.Mul(1 << 22).Vec4(plane.Dist / geom.Epsilon) {
		key[k] = int64(math.Round(v))
	}
	if m.known == nil {
		m.known = map[planeKey]*chart{}
	}
	if m.known[key] == nil {
		c := &chart{plane: plane, poses: m.poses}
		c.right, c.down = geom.Axes(plane.Normal)
		m.known[key], m.planes = c, append(m.planes, c)
	}
	m.known[key].faces = append(m.known[key].faces, f)
}

func (m *chartMaker) charts() (charts []*chart) {
	for _, c := range m.planes {
		charts = append(charts, c.islands()...)
	}
	return charts
}

// islands splits a chart into groups of faces that touch.
func (c *chart) islands() (islands []*chart) {
	boxes := make([]physics.Bounds, len(c.faces))
	for i, f := range c.faces {
		flat := f.Polygon()
		for k, p := range flat {
			flat[k] = c.flat(p)
		}
		boxes[i] = flat.Bounds()
	}
	index, taken := geom.NewIndex(boxes), make([]bool, len(boxes))
	for start := range boxes {
		island := &chart{plane: c.plane, right: c.right, down: c.down, poses: c.poses, area: geom.Nothing()}
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			if i := queue[0]; !taken[i] {
				taken[i] = true
				island.faces, island.area = append(island.faces, c.faces[i]), island.area.Union(boxes[i])
				queue = append(queue, index.Touching(boxes[i])...)
			}
		}
		if island.faces != nil {
			islands = append(islands, island)
		}
	}
	return islands
}

// pack puts the charts on shelves, tallest first, and returns the room that they take.
func pack(charts []*chart) image.Rectangle {
	slices.SortStableFunc(charts, func(a, b *chart) int { return cmp.Compare(b.rect.Dy(), a.rect.Dy()) })
	width, total := 1, 0
	for _, c := range charts {
		width, total = max(width, c.rect.Dx()), total+c.rect.Dx()*c.rect.Dy()
	}
	width = max(width, int(math.Sqrt(1.1*float64(total))))
	var at image.Point
	height := 1
	for _, c := range charts {
		if at.X+c.rect.Dx() > width {
			at = image.Pt(0, height)
		}
		c.rect = c.rect.Add(at)
		at.X, height = c.rect.Max.X, max(height, c.rect.Max.Y)
	}
	return image.Rect(0, 0, width, height)
}
