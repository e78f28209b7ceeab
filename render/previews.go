package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
)

// previews makes the menus' pictures of the built-in maps with the game's own
// renderer, so they cannot go out of date. Maps are lit one at a time, off the window's goroutine.
type previews struct {
	picture *picture
	load    func(name string) (*maps.Map, error)
	views   map[string]*frame.Frame // by name; with no Map if it did not load
	loading string
	drawing string
	loaded  chan *frame.Frame

	// images has the last few pictures, which are all of one size.
	images map[string]*ebiten.Image
	size   image.Point
}

func newPreviews(p *picture, load func(name string) (*maps.Map, error)) *previews {
	return &previews{
		picture: p, load: load, views: map[string]*frame.Frame{}, images: map[string]*ebiten.Image{}, loaded: make(chan *frame.Frame, 1),
	}
}

// of returns a map's picture and title, or nothing until they are ready.
func (p *previews) of(name string, size image.Point) (*ebiten.Image, string) {
	select {
	case p.views[p.loading] = <-p.loaded:
		p.loading = ""
	default:
	}
	view := p.views[name]
	// A server may name any map, and that must not be taken for a path.
	if view == nil && p.loading == "" && slices.Contains(maps.Builtin(), name) {
		p.loading = name
		go func() { p.loaded <- p.loadView(name) }()
	}
	if view == nil || view.Map == nil {
		return nil, ""
	}
	// It is drawn once, so it can afford four samples for each pixel.
	const largest = 4096
	if max(size.X, size.Y)*2 <= largest {
		size = size.Mul(2)
	}
	if size != p.size || p.images[name] == nil && len(p.images) >= frame.MapChoices {
		for _, old := range p.images {
			old.Deallocate()
		}
		p.size = size
		clear(p.images)
	}
	if p.images[name] == nil {
		p.draw(name)
	}
	if p.images[name] == nil {
		return nil, ""
	}
	return p.images[name], view.Map.Title
}

// draw makes a map's picture. Where that takes several frames, it first finishes the one that was begun.
func (p *previews) draw(name string) {
	p.drawing = cmp.Or(p.drawing, name)
	view := p.views[p.drawing]
	if p.picture.advance(view); p.picture.world != nil {
		img := ebiten.NewImageWithOptions(image.Rectangle{Max: p.size}, &ebiten.NewImageOptions{Unmanaged: true})
		img.Fill(image.Black.C)
		p.picture.drawView(img, view)
		p.images[p.drawing], p.drawing = img, ""
	}
}

// loadView returns a frame of a map with nobody in it.
func (p *previews) loadView(name string) *frame.Frame {
	m, err := p.load(name)
	if err != nil {
		return &frame.Frame{} // starting a match on it says why
	}
	m.Scenery()
	f := &frame.Frame{Map: m}
	for i := range m.Movers {
		f.Movers = append(f.Movers, frame.Mover{Pose: m.Movers[i].PoseAt(0)})
	}
	for _, item := range m.Items {
		f.Items = append(f.Items, frame.Item{Kind: item.Kind, Pos: item.Pos, Present: true})
	}
	f.Camera = widestView(f)
	return f
}

// widestView tries a place above each spawn point in each direction, and
// takes the one that sees most of the map.
func widestView(f *frame.Frame) (best frame.Camera) {
	const headings, rise, dip = 24, 220, 0.2 // the rise in u, and the dip in radians
	up, most := physics.Vec{0, 0, 1}, -1.0
	for _, spawn := range f.Map.Spawns {
		letFramesRun()
		headroom := f.Trace(spawn.Pos, spawn.Pos.Add(up.Mul(rise)), physics.Hull{}, physics.Solid).Fraction * rise
		for i := range headings {
			orient := physics.AxisAngle(up, 2*math.Pi*float64(i)/headings).Mul(physics.AxisAngle(physics.Vec{0, 1, 0}, dip))
			camera := frame.Camera{Eye: spawn.Pos.Add(up.Mul(0.6 * headroom)), Orient: orient, Outside: true}
			if seen := openness(f, camera); seen > most {
				best, most = camera, seen
			}
		}
	}
	return best
}

// openness scores a view by a grid of rays, in which one near wall counts for
// more than one long corridor, and by the items in sight, which the empty sky lacks.
func openness(f *frame.Frame, camera frame.Camera) (score float64) {
	const reach, enoughItems = 1000, 4
	free := func(ray physics.Vec) float64 {
		return f.Trace(camera.Eye, camera.Eye.Add(ray), physics.Hull{}, physics.Solid).Fraction
	}
	for y := -0.75; y <= 0.75; y += 0.25 {
		for z := -0.5; z <= 0.25; z += 0.25 {
			score += math.Log1p(10 * free(camera.Orient.Rotate(physics.Vec{1, y, z}).Mul(reach)))
		}
	}
	ahead, items := camera.Orient.Rotate(physics.Vec{1, 0, 0}), 0.0
	for _, item := range f.Items {
		if ray := item.Pos.Sub(camera.Eye); ray.Dot(ahead) > 0.8*ray.Len() && free(ray) == 1 {
			items++
		}
	}
	return score + min(items, enoughItems)
}
