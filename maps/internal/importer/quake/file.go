// Package quake reads the .map files of TrenchBroom and Radiant, and knows what
// their texture names mean. Its numbers are the same on every CPU.
package quake

import (
	"math"
	"strconv"
	"strings"

	"hindsight/physics"
)

// Game is the game that a file was made for, which decides what its entities' keys mean.
type Game int

// The games.
const (
	Quake1 Game = iota
	Quake2
	Quake3
)

// File is a parsed map.
type File struct {
	Game       Game
	FirstGuess Game     // the game that the first release took it for
	Own        bool     // it was made with our own entity definitions, and so for no other game
	Entities   []Entity // without those of omitted layers
	Brushes    int      // and patches, as written
}

// Entity is a list of keys, with the shapes that belong to it.
type Entity struct {
	Line    int
	Class   string            // in lower case
	Keys    map[string]string // by name in lower case
	Brushes []Brush
	Patches []Patch
}

// Brush is the space behind its sides.
type Brush struct {
	Line  int
	Sides []Side
}

// Side is a plane of a brush. Its normal is zero if its three points lie in a line.
type Side struct {
	Plane   physics.Plane
	Texture string // in lower case
	// U and V give a point's place in the texture as its height above them:
	// in pixels, or in tiles if Tiled.
	U, V  physics.Plane
	Tiled bool
	// Contents, Flags and Value are the three numbers that Quake 2 added.
	Contents, Flags, Value int
}

// Patch is a curved surface: a grid of control points, odd in both directions.
type Patch struct {
	Line    int
	Texture string
	Points  [][]Point
}

// Point is a place on a patch.
type Point struct {
	Pos  physics.Vec
	U, V float64 // in tiles
}

// numbers returns the numbers that a key's value starts with.
func (e *Entity) numbers(key string) (numbers []float64) {
	for field := range strings.FieldsSeq(e.Keys[key]) {
		v, ok := number(field)
		if !ok || len(numbers) == 4 {
			break
		}
		numbers = append(numbers, v)
	}
	return numbers
}

// Number returns a key's number. Zero means the usual one, as it does in those games.
func (e *Entity) Number(key string, usual float64) float64 {
	if n := e.numbers(key); len(n) > 0 && n[0] != 0 {
		return n[0]
	}
	return usual
}

// NumberOrZero is Number for the keys of Quake 3 in which a zero counts.
func (e *Entity) NumberOrZero(key string, usual float64) float64 {
	if n := e.numbers(key); len(n) > 0 {
		return n[0]
	}
	return usual
}

// Is tells whether the entity has one of the classes, which are parted by spaces. One that ends in "*" is a prefix.
func (e *Entity) Is(classes string) bool {
	for class := range strings.FieldsSeq(classes) {
		if prefix, open := strings.CutSuffix(class, "*"); class == e.Class || open && strings.HasPrefix(e.Class, prefix) {
			return true
		}
	}
	return false
}

// Vec returns a key's three numbers, if it has them.
func (e *Entity) Vec(key string) (v physics.Vec, ok bool) {
	if n := e.numbers(key); len(n) >= 3 {
		return physics.Vec(n), true
	}
	return v, false
}

// Flag tells whether a bit of the spawnflags is set.
func (e *Entity) Flag(bit int) bool { return bits(e.Number("spawnflags", 0))&bit != 0 }

// Yaw returns where the entity faces, in degrees left from east.
func (e *Entity) Yaw() float64 {
	if angles, ok := e.Vec("angles"); ok {
		return angles[1]
	}
	return e.Number("angle", 0)
}

// Direction returns the way that the entity moves or pushes.
func (e *Entity) Direction() physics.Vec {
	switch angles, _ := e.Vec("angles"); e.Yaw() {
	case -1:
		return physics.Vec{0, 0, 1}
	case -2:
		return physics.Vec{0, 0, -1}
	default:
		return Heading(e.Yaw(), -angles[0])
	}
}

// Heading returns the direction of a yaw and an upward pitch, in degrees.
func Heading(yaw, pitch float64) physics.Vec {
	sinYaw, cosYaw := sinCos(yaw)
	sinPitch, cosPitch := sinCos(pitch)
	return physics.Vec{float64(cosYaw * cosPitch), float64(sinYaw * cosPitch), sinPitch}
}

// sinCos takes degrees, and is exact at right angles.
func sinCos(degrees float64) (sin, cos float64) {
	radians := float64(math.Mod(degrees, 360) * (math.Pi / 180))
	sin, cos = physics.Sin(radians), physics.Cos(radians)
	if math.Mod(degrees, 90) == 0 {
		return math.Round(sin), math.Round(cos)
	}
	return sin, cos
}

// number refuses what is so large that products of it could overflow.
func number(text string) (float64, bool) {
	v, err := strconv.ParseFloat(text, 64)
	return v, err == nil && math.Abs(v) <= 1e15
}

func bits(v float64) int { return int(int64(v) & math.MaxInt32) }
