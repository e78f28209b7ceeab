package render

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/maps"
)

// levelshots has the pictures that come with the player's own maps. They are read one at a time, off the window's goroutine.
type levelshots struct {
	list    *MapList
	assets  maps.Assets              // that images are from
	images  map[string]*ebiten.Image // by name; nil for a map that has none
	loading string
	loaded  chan image.Image
}

// keptShots is more than are ever in view.
const keptShots = 16

// of returns a map's picture, or nil if it has none or that is not ready.
func (l *levelshots) of(name string) *ebiten.Image {
	if l.images == nil || len(l.images) > keptShots || !slices.Equal(l.assets, l.list.Assets) {
		for _, old := range l.images {
			if old != nil {
				old.Deallocate()
			}
		}
		*l = levelshots{list: l.list, assets: l.list.Assets, images: map[string]*ebiten.Image{}}
	}
	select {
	case picture := <-l.loaded:
		if l.images[l.loading] = nil; picture != nil {
			l.images[l.loading] = ebiten.NewImageFromImage(picture)
		}
		l.loaded = nil
	default:
	}
	name = strings.ToLower(name)
	img, known := l.images[name]
	// A server may name any map, so only a listed one is looked for.
	if !known && l.loaded == nil && slices.Contains(l.list.Names, name) {
		assets, loaded := l.assets, make(chan image.Image, 1)
		l.loading, l.loaded = name, loaded
		go func() { loaded <- assets.Picture(name) }()
	}
	return img
}

// fitted returns the part of a picture that shows, and where, when it takes an area's whole width.
// A square one was squeezed from a 4:3 screen.
func fitted(picture, area image.Rectangle) (part, over image.Rectangle) {
	height := area.Dx() * 3 / 4
	if picture.Dx() != picture.Dy() {
		height = area.Dx() * picture.Dy() / picture.Dx()
	}
	part, over = picture, area
	if spare := (area.Dy() - height) / 2; spare >= 0 {
		over.Min.Y, over.Max.Y = area.Min.Y+spare, area.Max.Y-spare
	} else {
		cut := -spare * picture.Dy() / height
		part.Min.Y, part.Max.Y = picture.Min.Y+cut, picture.Max.Y-cut
	}
	return part, over
}
