package bsp

import (
	"fmt"
	"slices"
)

func (f *File) check() error {
	sides, triangles := 0, 0
	for _, b := range f.Brushes {
		sides += max(0, int(b.Sides.Count))
	}
	for i := range f.Faces {
		if face := &f.Faces[i]; face.Kind == Patch {
			triangles += max(0, int(face.Vertices.Count))
		} else {
			triangles += max(0, int(face.Indices.Count)/3)
		}
	}
	for _, c := range []struct {
		what       string
		have, most int
	}{
		{"shaders", len(f.Shaders), maxShaders}, {"brushes", len(f.Brushes), maxBrushes}, {"sides", sides, maxSides},
		{"triangles", triangles, maxTriangles}, {"lightmaps", len(f.Lightmaps), maxLightmaps},
	} {
		if c.have > c.most {
			return fmt.Errorf("a compiled map may have at most %d %s, and this one has %d", c.most, c.what, c.have)
		}
	}
	for _, c := range []struct {
		what  string
		sound func() bool
	}{
		{"models", f.modelsAreSound}, {"planes", f.planesAreSound}, {"brushes", f.brushesAreSound},
		{"faces", f.facesAreSound}, {"nodes", f.treeIsSound},
	} {
		if !c.sound() {
			return fmt.Errorf("the compiled map is damaged: its %s are wrong", c.what)
		}
	}
	return nil
}

func in[T any](list []T, index int32) bool { return index >= 0 && int(index) < len(list) }

func holds[T any](list []T, r Run) bool {
	return r.Count == 0 || r.First >= 0 && r.Count > 0 && int64(r.First)+int64(r.Count) <= int64(len(list))
}

// within is false for what is not a number.
func within(reach float32, values ...float32) bool {
	return !slices.ContainsFunc(values, func(v float32) bool { return !(v >= -reach && v <= reach) })
}

// modelsAreSound also holds that models share nothing, which would multiply the work.
func (f *File) modelsAreSound() bool {
	faces, brushes := 0, 0
	for i, m := range f.Models {
		if !within(maxCoord, m.Min[0], m.Min[1], m.Min[2], m.Max[0], m.Max[1], m.Max[2]) { // as for a model with nothing in it
			f.Models[i] = Model{Faces: m.Faces, Brushes: m.Brushes}
		}
		if !holds(f.Faces, m.Faces) || !holds(f.Brushes, m.Brushes) {
			return false
		}
		faces, brushes = faces+int(m.Faces.Count), brushes+int(m.Brushes.Count)
	}
	return len(f.Models) > 0 && faces <= len(f.Faces) && brushes <= len(f.Brushes)
}

func (f *File) planesAreSound() bool {
	return !slices.ContainsFunc(f.Planes, func(p Plane) bool { return !within(2, p.Normal[:]...) || !within(8*maxCoord, p.Dist) })
}

func (f *File) brushesAreSound() bool {
	return !slices.ContainsFunc(f.Brushes, func(b Brush) bool { return !holds(f.Sides, b.Sides) || !in(f.Shaders, b.Shader) }) &&
		!slices.ContainsFunc(f.Sides, func(s Side) bool { return !in(f.Planes, s.Plane) || !in(f.Shaders, s.Shader) })
}

// facesAreSound mends what compilers are known to leave: texture coordinates that are no numbers, and the numbers of
// lightmaps that are not in the file.
func (f *File) facesAreSound() bool {
	for i := range f.Vertices {
		v := &f.Vertices[i]
		if !within(maxCoord, v.Pos[:]...) {
			return false
		}
		for _, value := range []*float32{&v.Texture[0], &v.Texture[1], &v.Light[0], &v.Light[1]} {
			if !within(maxCoord, *value) {
				*value = 0
			}
		}
	}
	for i := range f.Faces {
		face := &f.Faces[i]
		if !in(f.Lightmaps, face.Lightmap) {
			face.Lightmap = -1
		}
		if !in(f.Shaders, face.Shader) || !holds(f.Vertices, face.Vertices) {
			return false
		} else if face.Kind == Patch {
			if face.Width < 0 || face.Height < 1 || int64(face.Width)*int64(face.Height) > int64(face.Vertices.Count) {
				return false
			}
		} else if !holds(f.Indices, face.Indices) ||
			slices.ContainsFunc(Of(f.Indices, face.Indices), func(at int32) bool { return at < 0 || at >= face.Vertices.Count }) {
			return false
		}
	}
	return true
}

// treeIsSound holds that each node has one parent at most, and the root none, so that a walk ends.
func (f *File) treeIsSound() bool {
	reached := make([]bool, len(f.Nodes))
	for _, n := range f.Nodes {
		for _, child := range []int32{n.Front, n.Back} {
			switch {
			case !in(f.Planes, n.Plane):
				return false
			case child < 0:
				if !in(f.Leaves, -1-child) {
					return false
				}
			case child == 0 || !in(f.Nodes, child) || reached[child]:
				return false
			default:
				reached[child] = true
			}
		}
	}
	return true
}
