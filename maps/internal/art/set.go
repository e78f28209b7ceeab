// Package art gives an imported map its looks, from pictures and Quake 3's shader scripts.
//
// Collect takes what one map needs from a game's files, and makes it small. A Set reads that back, at the host and at each guest alike.
package art

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"hindsight/assets"
	"hindsight/maps/internal/pak"
)

// Set is the scripts and pictures of one map. The zero value has none.
type Set struct {
	scripts  map[string]*Script
	pictures map[string]picture
	frames   map[string]assets.Material // by name
	missing  []string
}

// picture is one that Collect has made small.
type picture struct {
	file  pak.File
	size  image.Point // that it had
	clear bool        // in places
}

const (
	scriptsFile, picturesFolder = "scripts.shader", "pictures/"
	pictureNote                 = "%d %d %t" // its size, and whether it is clear
)

// MaxPictures is the most pictures of one map. With its lightmap they must fit one image on a graphics card.
const MaxPictures = 200

// Open reads what Collect returned. Pictures are decoded when they are first drawn.
func Open(files *pak.Files) (*Set, error) {
	s := &Set{scripts: map[string]*Script{}, pictures: map[string]picture{}, frames: map[string]assets.Material{}}
	if file, ok := files.Find(scriptsFile); ok {
		text, err := file.Read()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", scriptsFile, err)
		} else if len(text) > maxScripts {
			return nil, fmt.Errorf("a map's scripts may take at most %d MiB", maxScripts>>20)
		}
		scriptsIn(string(text), func(name, body string) { s.scripts[name] = parseScript(body) })
	}
	for _, file := range files.All(picturesFolder, "") {
		p := picture{file: file}
		if _, err := fmt.Sscanf(file.Comment, pictureNote, &p.size.X, &p.size.Y, &p.clear); err != nil || min(p.size.X, p.size.Y) < 1 {
			return nil, fmt.Errorf("%.80q has no size", file.Name)
		}
		s.pictures[strings.TrimPrefix(file.Name, picturesFolder)] = p
	}
	return s, nil
}

// Script returns the script of a name, or nil.
func (s *Set) Script(name string) *Script { return s.scripts[withoutExtension(name)] }

// HasPictures tells whether any picture was found.
func (s *Set) HasPictures() bool { return len(s.pictures) > 0 }

// Missing returns the pictures that Dress has looked for in vain, sorted.
func (s *Set) Missing() []string { return slices.Compact(slices.Sorted(slices.Values(s.missing))) }

// Size returns how many pixels the picture of a name has in an editor, or zero.
func (s *Set) Size(name string) image.Point {
	for _, name := range sizers(withoutExtension(name), s.Script(name)) {
		if p, ok := s.pictures[name]; ok {
			return p.size
		}
	}
	return image.Point{}
}

// sizers returns the pictures that an editor may show for a name, the likeliest first.
func sizers(name string, script *Script) []string {
	if script == nil {
		return []string{name}
	}
	return append([]string{script.editor, name}, script.pictures()...)
}

// Dress gives a built-in material the look of a name, and tells whether there is one.
// With no script, a picture is seen through where it is clear only if useAlpha is set, since Quake 3 would not do so.
func (s *Set) Dress(m assets.Material, name string, useAlpha bool) (assets.Material, bool) {
	name = withoutExtension(name)
	plain := newStage()
	plain.pictures, plain.Lit = []string{name}, true
	script, stages := s.scripts[name], []stage{plain}
	if script != nil {
		stages = script.passes()
	} else if m.Sky { // the picture is the editor's, or one of Quake's, which the built-in sky stands in for
		return m, false
	} else if useAlpha && s.pictures[name].clear {
		stages[0].source, stages[0].behind = ownAlpha, ownClear
	}
	dressed := m
	dressed.Name, dressed.Bare = name, true
	if script != nil && (m.Sky || len(stages) == 0 || !stages[0].hidesAll()) {
		dressed.Layers = s.backLayers(script)
	}
	for i, st := range stages {
		if m.Sky && dressed.Layers == nil { // there is nothing behind the sky
			st.source, st.behind, st.test, st.Multiplies = one, zero, "", false
		}
		isBase := i == 0 && st.isPlain() && !m.Sky && dressed.Layers == nil
		frames := s.framesOf(st, isBase)
		switch {
		case frames == nil && i == 0 && dressed.Layers == nil && (st.hidesAll() || m.Flows):
			return m, false
		case frames == nil:
		case isBase:
			dressed, dressed.Bare = dressed.WithTexture(frames[0].Texture), false
		default:
			if st.Frames = frames; m.Sky {
				st.Mapping, st.Lit = assets.Clouds, false
			}
			dressed.Layers = append(dressed.Layers, st.Layer)
		}
	}
	if dressed.Bare && dressed.Layers == nil && (m.Sky || m.Flows || len(stages) == 0) {
		return m, false
	}
	if script != nil || dressed.Bare { // else a liquid or glass keeps its ways
		dressed.Flows, dressed.Opacity = false, 0.5
		if m.Sky || len(stages) > 0 && stages[0].hidesAll() {
			dressed.Opacity = 1
		}
	}
	return dressed, true
}

// backLayers returns a script's sky box, or the veil that stands in for its fog.
func (s *Set) backLayers(script *Script) []assets.Layer {
	st := newStage()
	if script.fogDepth > 0 {
		const usualDepth = 128 // u
		st.pictures, st.source, st.behind, st.tint = []string{white}, ownAlpha, ownClear, script.fog
		st.alpha = float32(min(0.95, math.Sqrt(usualDepth/float64(script.fogDepth))))
	} else {
		st.pictures, st.Mapping = script.boxSides(), assets.SkyBox
	}
	if st.Frames = s.framesOf(st, false); st.Frames == nil {
		return nil
	}
	return []assets.Layer{st.Layer}
}

// framesOf returns nil if a picture is missing. The fourth byte of a base's texture is its glow.
func (s *Set) framesOf(st stage, isBase bool) (frames []assets.Material) {
	for _, name := range st.pictures {
		key := fmt.Sprint(name, st.blend, isBase)
		p, ok := s.pictures[name]
		if _, made := s.frames[key]; !made && (!ok && name != white || len(s.frames) >= MaxPictures) {
			s.missing = append(s.missing, name)
			return nil
		} else if !made {
			s.frames[key] = assets.Material{Name: key}.WithTexture(func() assets.Texture {
				texture := p.texture()
				st.apply(texture)
				for i := 3; isBase && i < len(texture); i += 4 {
					texture[i] = 0
				}
				return texture
			})
		}
		frames = append(frames, s.frames[key])
	}
	return frames
}

// texture is white for no picture, and for one that a server has sent damaged.
func (p picture) texture() assets.Texture {
	if p.size != (image.Point{}) {
		data, _ := p.file.Read()
		if small, err := decode(data, assets.TextureSize); err == nil {
			return resized(small, assets.TextureSize, assets.TextureSize).Pix
		}
	}
	return bytes.Repeat([]byte{255}, 4*assets.TextureSize*assets.TextureSize)
}
