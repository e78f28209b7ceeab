package maps

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"maps"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/maps/internal/bsp"
)

type vec32 = mgl32.Vec3

// bspWriter makes a compiled map. Shapes go to the latest model.
type bspWriter struct{ bsp.File }

func (w *bspWriter) shader(name string, surface bsp.Surface, contents bsp.Contents) int32 {
	s := bsp.Shader{Surface: surface, Contents: contents}
	copy(s.Name[:], name)
	w.Shaders = append(w.Shaders, s)
	return int32(len(w.Shaders) - 1)
}

func (w *bspWriter) model(lo, hi vec32) {
	w.Models = append(w.Models,
		bsp.Model{Min: lo, Max: hi, Faces: bsp.Run{First: int32(len(w.Faces))}, Brushes: bsp.Run{First: int32(len(w.Brushes))}})
}

func (w *bspWriter) box(shader int32, lo, hi vec32) {
	w.Brushes = append(w.Brushes, bsp.Brush{Sides: bsp.Run{First: int32(len(w.Sides)), Count: 6}, Shader: shader})
	w.Models[len(w.Models)-1].Brushes.Count++
	for axis := range 3 {
		var normal vec32
		normal[axis] = 1
		w.Sides = append(w.Sides,
			bsp.Side{Plane: int32(len(w.Planes)), Shader: shader}, bsp.Side{Plane: int32(len(w.Planes) + 1), Shader: shader})
		w.Planes = append(w.Planes, bsp.Plane{Normal: normal.Mul(-1), Dist: -lo[axis]}, bsp.Plane{Normal: normal, Dist: hi[axis]})
	}
}

// grid adds a face over a square, as seen from above, with a row of points for each row of heights.
func (w *bspWriter) grid(face bsp.Face, x, y, size float32, heights ...[]float32) {
	face.Vertices, face.Width, face.Height = bsp.Run{First: int32(len(w.Vertices))}, int32(len(heights)), int32(len(heights))
	for j, row := range heights {
		for i, z := range row {
			at := mgl32.Vec2{float32(i), float32(j)}.Mul(1 / float32(len(row)-1))
			w.Vertices = append(w.Vertices,
				bsp.Vertex{Pos: vec32{x + size*at[0], y + size*at[1], z}, Texture: at, Light: at, Color: [4]uint8{40, byte(40 * i), 0, 255}})
			face.Vertices.Count++
		}
	}
	if face.Kind != bsp.Patch {
		face.Indices, w.Indices = bsp.Run{First: int32(len(w.Indices)), Count: 6}, append(w.Indices, 0, 2, 1, 1, 2, 3)
	}
	w.Faces = append(w.Faces, face)
	w.Models[len(w.Models)-1].Faces.Count++
}

func level2(z float32) [][]float32 { return [][]float32{{z, z}, {z, z}} }

func (w *bspWriter) bytes() []byte {
	encode := func(records any) []byte {
		data, _ := binary.Append(nil, binary.LittleEndian, records)
		return data
	}
	lumps := [17][]byte{
		0: []byte(w.Entities + "\x00"), 1: encode(w.Shaders), 2: encode(w.Planes), 3: encode(w.Nodes), 4: encode(w.Leaves), 7: encode(w.Models),
		8: encode(w.Brushes), 9: encode(w.Sides), 10: encode(w.Vertices), 11: encode(w.Indices), 13: encode(w.Faces),
		14: slices.Concat(w.Lightmaps...), 15: encode(w.Probes),
	}
	file, at := []byte("IBSP\x2e\x00\x00\x00"), 8+8*len(lumps)
	for _, lump := range lumps {
		file, at = append(file, encode([]uint32{uint32(at), uint32(len(lump))})...), at+len(lump)
	}
	return append(file, slices.Concat(lumps[:]...)...)
}

// deck is a floor at z 0, with a thing every 100 u along X from 0: a ladder of clip, a pool, a hump, a mesh and a door.
func deck() *bspWriter {
	w := &bspWriter{}
	w.Entities = entity("worldspawn", "message=Deck") + entity("info_player_deathmatch", "origin=-200 -200 24") +
		entity("func_door", "model=*1,origin=400 0 0,angle=-1") + entity("trigger_hurt", "model=*2,dmg=1000") +
		entity("team_CTF_redflag", "origin=-200 200 24") + entity("team_CTF_blueflag", "origin=200 200 24") +
		entity("team_CTF_redspawn", "origin=-100 200 24") + entity("weapon_railgun", "origin=0 -200 24")
	floor := w.shader("textures/Deck/floor", bsp.Slick, bsp.Solid)
	w.model(vec32{-512, -512, -16}, vec32{512, 512, 128})
	w.box(floor, vec32{-512, -512, -16}, vec32{512, 512, 0})
	w.grid(bsp.Face{Shader: floor, Kind: bsp.Polygon}, -512, -512, 1024, level2(0)...)
	w.box(w.shader("textures/common/ladderclip", bsp.NoDraw|bsp.Ladder, bsp.PlayerClip), vec32{-32, -32, 0}, vec32{32, 32, 64})
	w.box(w.shader("textures/deck/pool", 0, bsp.Water), vec32{68, -32, 0}, vec32{132, 32, 64})
	w.grid(bsp.Face{Shader: floor, Kind: bsp.Patch}, 168, -32, 64, []float32{0, 80, 0}, []float32{0, 80, 0}, []float32{0, 80, 0})
	w.grid(bsp.Face{Shader: floor, Kind: bsp.Mesh, Lightmap: -1}, 268, -32, 64, level2(64)...)
	w.model(vec32{-32, -32, 0}, vec32{32, 32, 64})
	w.box(floor, vec32{-32, -32, 0}, vec32{32, 32, 64})
	w.grid(bsp.Face{Shader: floor, Kind: bsp.Polygon}, -32, -32, 64, level2(64)...)
	w.model(vec32{-600, -600, -300}, vec32{600, 600, -200})
	w.box(w.shader("textures/common/trigger", bsp.NoDraw, 0x40000000), vec32{-600, -600, -300}, vec32{600, 600, -200})

	w.Planes = append(w.Planes, bsp.Plane{Normal: vec32{0, 0, 1}})
	w.Nodes = []bsp.Node{{Plane: int32(len(w.Planes) - 1), Front: -1, Back: -2}}
	w.Leaves = []bsp.Leaf{{Min: [3]int32{-512, -512, 0}, Max: [3]int32{512, 512, 512}}, {Cluster: -1}}
	w.Lightmaps = [][]byte{bytes.Repeat([]byte{128, 32, 16}, bsp.LightmapSize*bsp.LightmapSize)}
	w.Probes = slices.Repeat([]bsp.Probe{{Ambient: [3]uint8{32, 16, 0}, Directed: [3]uint8{64, 0, 0}}}, 17*17*2)
	return w
}

type archive map[string][]byte

func (a archive) zipped(tb testing.TB) []byte {
	tb.Helper()
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(a)) {
		to, err := w.Create(name)
		if err == nil {
			_, err = to.Write(a[name])
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func plainPNG(c color.NRGBA) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{c})) // it writes to memory
	return file.Bytes()
}
