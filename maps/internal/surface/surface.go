// Package surface makes what is drawn of a compiled map, from the faces and the light that the file has.
//
// The file's own tree does not cut its faces, since Quake 3 has a depth buffer. So they are cut into flat sheets (sheets.go), sent down
// that tree, and sorted further in each of its leaves (tree.go). The light is copied (light.go).
package surface

import (
	"image"

	"hindsight/maps/internal/bsp"
	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/lighting"
)

// Build returns the tree, the lightmap and the light probes of a level that was imported from the file.
func Build(l *level.Level, file *bsp.File) (*compile.Scenery, *image.RGBA, lighting.Grid) {
	c := &cutter{Level: l, file: file, light: newLightmap(file), used: map[int]int{}}
	out := &compile.Scenery{}
	t := treeBuilder{file: file, face: c.face}
	out.Root = t.build(c.patchesOf(l.Models, true), l.RoomBounds())
	out.Nodes = t.nodes
	for i := range l.Movers {
		var faces []compile.MoverFace
		for _, p := range c.patchesOf(l.Movers[i].Models, false) {
			faces = append(faces, compile.MoverFace{Face: c.face(p), Plane: p.Plane})
		}
		out.Movers = append(out.Movers, faces)
	}
	out.Materials, out.Sprites = c.materials, c.sprites
	return out, c.light.finish(), probesOf(file, l.Compiled.GridStep)
}
