package maps

import (
	"bytes"
	"embed"
	"image"
	"image/png"

	"hindsight/assets"
	"hindsight/maps/internal/importer"
)

//go:embed editor
var editorFiles embed.FS

// EditorFile is a file that a level editor needs.
type EditorFile struct {
	Path string // with forward slashes
	Data []byte
}

// TrenchBroomFiles returns a game configuration, entity definitions, a first map and textures for TrenchBroom.
func TrenchBroomFiles() (files []EditorFile) {
	entries, _ := editorFiles.ReadDir("editor") // embedded, so it cannot fail
	for _, entry := range entries {
		data, _ := editorFiles.ReadFile("editor/" + entry.Name())
		files = append(files, EditorFile{entry.Name(), data})
	}
	for _, m := range append(assets.Materials(), toolMaterials()...) {
		files = append(files, EditorFile{"textures/" + importer.OwnTextures + m.Name + ".png", swatch(m, assets.TextureSize)})
	}
	const iconSize = 32
	rings, _ := assets.Lookup("rings")
	return append(files, EditorFile{"Icon.png", swatch(rings, iconSize)})
}

// toolMaterials show, in the editor only, the textures that give a brush a role.
func toolMaterials() []assets.Material {
	tool := func(name string, tint assets.Color) assets.Material {
		m, _ := assets.Lookup("grate")
		m.Name, m.Tint = name, tint
		return m
	}
	return []assets.Material{
		tool("clip", assets.Color{2, 0.5, 0.5}), tool("skip", assets.Color{2, 0.6, 2}),
		tool("trigger", assets.Color{2, 1.4, 0.3}), tool("origin", assets.Color{0.5, 2, 0.6}),
	}
}

// swatch returns a material as an opaque PNG of that many pixels a side.
func swatch(m assets.Material, size int) []byte {
	texture, picture := m.Texture(), image.NewRGBA(image.Rect(0, 0, size, size))
	step := assets.TextureSize / size
	for i := range size * size {
		from := texture[4*step*(i/size*assets.TextureSize+i%size):]
		r, g, b := from[0], from[1], from[2]
		if m.Sky { // its green is the cover of cloud
			r, g, b = 80+from[1]/2, 128+from[1]/3, 230
		}
		copy(picture.Pix[4*i:], []byte{r, g, b, 255})
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // a buffer takes any write
	return encoded.Bytes()
}
