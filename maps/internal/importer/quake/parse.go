package quake

import (
	"math"
	"strings"

	"hindsight/physics"
)

// Limits are the most that Parse reads before it refuses a file.
type Limits struct{ Brushes, Sides, Entities int }

const (
	maxPatchWidth = 129 // control points
	maxKeys       = 1024
)

type parser struct {
	lexer
	File
	limits      Limits
	sides       int  // with the control points of patches
	flagged     bool // a side has Quake 2's numbers
	quake3Shape bool
}

// Detect tells whether a text starts as a .map file does. No TOML file can.
func Detect(text string) bool {
	l := lexer{rest: text}
	l.next()
	return l.at("{")
}

// Parse reads any of the formats, even mixed. An error starts with a line number.
func Parse(text string, limits Limits) (*File, error) {
	p := parser{lexer: lexer{rest: text, line: 1}, limits: limits}
	for p.next(); !p.atEnd(); {
		if len(p.Entities) == limits.Entities {
			p.fail(p.line, "a map may have at most %d entities", limits.Entities)
		}
		p.Entities = append(p.Entities, p.entity())
	}
	if p.err != nil {
		return nil, p.err
	}
	heading := strings.ToLower(text[:min(len(text), 200)])
	guess, sure := p.guessGame(heading)
	p.Game, p.FirstGuess, p.Own = guess, guess, strings.Contains(heading, ownHeading)
	if !sure && !containsAny(heading, "game: quake\n|game: quake\r") {
		p.Game = p.secondGuess(guess)
	}
	p.Entities = withoutOmitted(p.Entities)
	return &p.File, nil
}

func (p *parser) entity() Entity {
	e := Entity{Line: p.line, Keys: map[string]string{}}
	for p.expect("{"); p.err == nil && !p.accept("}"); {
		switch {
		case p.quoted:
			p.key(&e)
		case p.at("{"):
			p.shape(&e)
		default:
			p.unexpected(`a key in quotes, a brush or "}"`)
		}
	}
	e.Class = strings.ToLower(strings.TrimSpace(e.Keys["classname"]))
	return e
}

func (p *parser) key(e *Entity) {
	key, line := strings.ToLower(strings.TrimSpace(p.token)), p.line
	p.next()
	if !p.quoted {
		p.fail(line, "the key %.40q needs a value in quotes", key)
	}
	e.Keys[key] = p.token
	if len(e.Keys) > maxKeys {
		p.fail(line, "an entity may have at most %d keys", maxKeys)
	}
	p.next()
}

func (p *parser) shape(e *Entity) {
	line := p.line
	p.Brushes++
	if p.Brushes > p.limits.Brushes {
		p.fail(line, "a map may have at most %d brushes", p.limits.Brushes)
	}
	p.next()
	switch kind := strings.ToLower(p.token); kind {
	case "patchdef2", "patchdef3":
		p.next()
		e.Patches, p.quake3Shape = append(e.Patches, p.patch(line)), true
	case "brushdef":
		p.next()
		p.expect("{")
		e.Brushes, p.quake3Shape = append(e.Brushes, p.brush(line)), true
		p.expect("}")
	default:
		e.Brushes = append(e.Brushes, p.brush(line))
	}
	p.expect("}")
}

func (p *parser) brush(line int) Brush {
	b := Brush{line, make([]Side, 0, 6)}
	for p.at("(") {
		p.countSide()
		b.Sides = append(b.Sides, p.side())
	}
	return b
}

func (p *parser) countSide() {
	p.sides++
	if p.sides > p.limits.Sides {
		p.fail(p.line, "a map may have at most %d sides and control points", p.limits.Sides)
	}
}

func (p *parser) side() (s Side) {
	var points [3]physics.Vec
	for i := range points {
		p.numbers("(", points[i][:])
		if i < 2 {
			p.expect(")")
		}
	}
	s.Plane = planeThrough(points)
	ahead := p.lexer
	ahead.next()
	if ahead.accept("(") && ahead.at("(") {
		p.matrixTexture(&s)
	} else {
		s.Texture = p.nameAfter(")")
		if p.at("[") {
			p.valveTexture(&s)
		} else {
			p.standardTexture(&s)
		}
	}
	for i := 0; !p.atEnd() && !p.at("(") && !p.at("}"); i++ {
		if v := bits(p.number()); i < 3 {
			*[]*int{&s.Contents, &s.Flags, &s.Value}[i], p.flagged = v, true
		}
	}
	return s
}

// planeThrough takes points that run clockwise as seen from the front.
func planeThrough(p [3]physics.Vec) physics.Plane {
	normal := physics.Cross(p[0].Sub(p[1]), p[2].Sub(p[1]))
	if physics.Length(normal) < 1e-9 {
		return physics.Plane{}
	}
	normal = physics.Normalize(normal)
	for axis, n := range normal {
		if math.Abs(n) < 1e-9 { // an editor's rounding
			normal[axis] = 0
		}
	}
	normal = physics.Normalize(normal)
	return physics.Plane{Normal: normal, Dist: physics.Dot(normal, p[1])}
}

func (p *parser) patch(line int) Patch {
	patch := Patch{Line: line, Texture: p.nameAfter("{")}
	// The rows themselves say how large the grid is.
	for p.expect("("); p.err == nil && !p.accept(")"); {
		p.number()
	}
	for p.expect("("); p.accept("("); p.expect(")") {
		var row []Point
		for p.at("(") {
			var v [5]float64
			p.countSide()
			p.numbers("(", v[:])
			p.expect(")")
			row = append(row, Point{physics.Vec(v[:3]), v[3], v[4]})
		}
		patch.Points = append(patch.Points, row)
		if max(len(row), len(patch.Points)) > maxPatchWidth {
			p.fail(line, "a patch may be at most %d points wide", maxPatchWidth)
		}
	}
	p.expect(")")
	p.expect("}")
	return patch
}
