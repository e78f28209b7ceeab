// Package bsp reads Quake 3's compiled maps. Every number that points into a list is checked here, so that no other code need do so.
package bsp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hindsight/maps/internal/pak"
	"hindsight/maps/internal/parallel"
)

// File is a compiled map.
type File struct {
	Entities  string
	Shaders   []Shader
	Planes    []Plane
	Nodes     []Node
	Leaves    []Leaf
	Models    []Model
	Brushes   []Brush
	Sides     []Side
	Vertices  []Vertex
	Indices   []int32
	Faces     []Face
	Lightmaps [][]byte // RGB, in rows
	Probes    []Probe
}

// Limits of a file, beside its size.
const (
	maxShaders   = 1024
	maxBrushes   = 32768
	maxSides     = 600000
	maxTriangles = 400000 // and control points, of all faces
	maxLightmaps = 256
	maxCoord     = 1 << 17 // u
)

// Is tells whether data starts as a compiled map of Quake 3 or Quake Live does.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte("IBSP\x2e\x00\x00\x00")) || bytes.HasPrefix(data, []byte("IBSP\x2f\x00\x00\x00"))
}

// Read reads a file that Is one.
func Read(data []byte) (*File, error) {
	var header struct {
		_     [8]byte
		Lumps [17]struct{ Offset, Length uint32 }
	}
	if _, err := binary.Decode(data, binary.LittleEndian, &header); err != nil {
		return nil, errors.New("the compiled map is cut short")
	}
	var lumps [len(header.Lumps)][]byte
	for i, l := range header.Lumps {
		if l.Length == 0 {
			continue
		} else if uint64(l.Offset)+uint64(l.Length) > uint64(len(data)) {
			return nil, errors.New("the compiled map is cut short")
		}
		lumps[i] = data[l.Offset:][:l.Length]
	}
	text, _, _ := bytes.Cut(lumps[0], []byte{0})
	f := &File{Entities: strings.ToValidUTF8(string(text), "?")}
	const lightmapBytes = 3 * LightmapSize * LightmapSize
	for rest := lumps[14]; len(rest) >= lightmapBytes; rest = rest[lightmapBytes:] {
		f.Lightmaps = append(f.Lightmaps, rest[:lightmapBytes])
	}
	for _, err := range []error{
		records(&f.Shaders, lumps[1], "shaders"), records(&f.Planes, lumps[2], "planes"), records(&f.Nodes, lumps[3], "nodes"),
		records(&f.Leaves, lumps[4], "leaves"), records(&f.Models, lumps[7], "models"), records(&f.Brushes, lumps[8], "brushes"),
		records(&f.Sides, lumps[9], "sides"), records(&f.Vertices, lumps[10], "vertices"), records(&f.Indices, lumps[11], "indices"),
		records(&f.Faces, lumps[13], "faces"), records(&f.Probes, lumps[15], "light probes"),
	} {
		if err != nil {
			return nil, err
		}
	}
	return f, f.check()
}

func records[T any](into *[]T, lump []byte, what string) error {
	size := binary.Size(*new(T))
	if len(lump)%size != 0 {
		return fmt.Errorf("the compiled map is damaged, or for another game than Quake 3: its %s are not %d bytes each", what, size)
	}
	*into = make([]T, len(lump)/size)
	var pace parallel.Breather
	for part := range slices.Chunk(*into, 1024) {
		n, err := binary.Decode(lump, binary.LittleEndian, part)
		if err != nil {
			return err
		}
		lump = lump[n:]
		pace.Breathe()
	}
	return nil
}

// Key returns the shader's name, as package pak spells names.
func (s *Shader) Key() string {
	name, _, _ := bytes.Cut(s.Name[:], []byte{0})
	return pak.Key(strings.ToValidUTF8(string(name), "?"))
}

// Drawn tells whether a face has anything to show.
func (f *File) Drawn(face *Face) bool {
	return face.Kind >= Polygon && face.Kind <= Mesh && f.Shaders[face.Shader].Surface&NoDraw == 0
}

// ShadersDrawn tells for each shader whether a face shows it.
func (f *File) ShadersDrawn() []bool {
	drawn := make([]bool, len(f.Shaders))
	for i := range f.Faces {
		if face := &f.Faces[i]; f.Drawn(face) {
			drawn[face.Shader] = true
		}
	}
	return drawn
}
