package surface

import (
	"image"
	"image/color"
	"math"

	"hindsight/assets"
	"hindsight/maps/internal/bsp"
	"hindsight/maps/internal/lighting"
	"hindsight/physics"
)

// stored is how many times darker than it shows a file keeps its light.
const stored = 4

// lightmap has the file's lightmaps in rows. Below them, each triangle that its corners' colours light gets two by two pixels,
// and the renderer blends across those just as it would across the triangle.
type lightmap struct {
	pages   [][]byte
	columns int
	blocks  map[[3]color.RGBA]int
}

func newLightmap(file *bsp.File) *lightmap {
	const narrow, few = 15, 60 // the narrow one is as wide as a small map's textures
	l := &lightmap{pages: file.Lightmaps, columns: narrow, blocks: map[[3]color.RGBA]int{}}
	if len(l.pages) > few {
		l.columns *= 2
	}
	return l
}

func (l *lightmap) page(n int) image.Point {
	return image.Pt(n%l.columns, n/l.columns).Mul(bsp.LightmapSize)
}

func (l *lightmap) block(n int) image.Point {
	inRow := l.columns * bsp.LightmapSize / 2
	return image.Pt(n%inRow*2, n/inRow*2+l.page(len(l.pages)+l.columns-1).Y)
}

// place sets a triangle's lightX and lightY to pixels of this lightmap.
func (l *lightmap) place(t *[3]corner, page int32) {
	if page >= 0 {
		at := l.page(int(page))
		for i := range t {
			t[i].values[lightX] = float64(at.X) + max(0.5, min(bsp.LightmapSize-0.5, t[i].values[lightX]*bsp.LightmapSize))
			t[i].values[lightY] = float64(at.Y) + max(0.5, min(bsp.LightmapSize-0.5, t[i].values[lightY]*bsp.LightmapSize))
		}
		return
	}
	var colors [3]color.RGBA
	for i, v := range t {
		colors[i] = brightened(int(v.values[red]+0.5), int(v.values[red+1]+0.5), int(v.values[red+2]+0.5))
	}
	if _, ok := l.blocks[colors]; !ok {
		l.blocks[colors] = len(l.blocks)
	}
	at := l.block(l.blocks[colors])
	for i, offset := range [...]image.Point{{0, 0}, {1, 0}, {1, 1}} {
		t[i].values[lightX], t[i].values[lightY] = float64(at.X+offset.X)+0.5, float64(at.Y+offset.Y)+0.5
	}
}

// brightened scales a colour back as a whole where it overflows, so that it keeps its hue.
func brightened(r, g, b int) color.RGBA {
	peak := max(255, stored*max(r, g, b)) * lighting.Overbright
	scaled := func(c int) byte { return byte((c*stored*255 + peak/2) / peak) }
	return color.RGBA{scaled(r), scaled(g), scaled(b), 255}
}

func (l *lightmap) finish() *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, l.columns*bsp.LightmapSize, l.block(len(l.blocks)).Y+3))
	for n, page := range l.pages {
		at := l.page(n)
		for i := range bsp.LightmapSize * bsp.LightmapSize {
			out.SetRGBA(at.X+i%bsp.LightmapSize, at.Y+i/bsp.LightmapSize, brightened(int(page[3*i]), int(page[3*i+1]), int(page[3*i+2])))
		}
	}
	for colors, n := range l.blocks {
		at := l.block(n)
		for i, corner := range [...]int{0, 1, 1, 2} {
			out.SetRGBA(at.X+i%2, at.Y+i/2, colors[corner])
		}
	}
	return out
}

// probesOf returns an empty grid if the file's does not fit its world. No place is left black, since players must see each other.
func probesOf(file *bsp.File, step physics.Vec) lighting.Grid {
	const facing, least, most = 0.5, 0.45, 1.25 // the share of directed light that a model's side takes; and bounds of the result
	g, world, count := lighting.Grid{Step: step}, &file.Models[0], 1.0
	for axis := range 3 {
		first := math.Ceil(float64(world.Min[axis]) / step[axis])
		size := math.Floor(float64(world.Max[axis])/step[axis]) - first + 1
		g.Origin[axis], g.Size[axis], count = first*step[axis], int(size), count*max(0, size)
	}
	if count != float64(len(file.Probes)) || count == 0 {
		return lighting.Grid{Step: step}
	}
	g.Cells = make([]lighting.Probe, len(file.Probes))
	for i, p := range file.Probes {
		var light assets.Color
		for c := range light {
			light[c] = (float32(p.Ambient[c]) + facing*float32(p.Directed[c])) * stored / 255
		}
		if peak := max(light[0], light[1], light[2]); peak > 0 {
			lift := max(0, least-peak)
			g.Cells[i] = lighting.Probe{Light: light.Mul(min(1, most/peak)).Add(assets.Color{lift, lift, lift}), Open: true}
		}
	}
	return g
}
