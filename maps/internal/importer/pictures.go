package importer

import (
	"image"
	"image/png"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// PictureFolder holds the paths of PNG files, by pictureKey. A texture's name
// is only ever a key, so a map cannot make the game open any other file.
type PictureFolder map[string]string

type picture struct {
	path          string
	width, height int
}

// PicturesBeside lists the "textures" folder beside a map, in any letter case.
func PicturesBeside(mapPath string) PictureFolder {
	const mostFiles = 1 << 16
	found, seen := PictureFolder{}, 0
	entries, _ := os.ReadDir(filepath.Dir(mapPath)) // what cannot be read has no pictures
	for _, entry := range entries {
		if !strings.EqualFold(entry.Name(), "textures") {
			continue
		}
		root := filepath.Join(filepath.Dir(mapPath), entry.Name())
		_ = fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, _ error) error {
			seen++
			if seen > mostFiles {
				return fs.SkipAll
			}
			if strings.EqualFold(path.Ext(name), ".png") {
				file := filepath.Join(root, name)
				found[pictureKey(name)] = file
				if found[pictureKey(path.Base(name))] == "" {
					found[pictureKey(path.Base(name))] = file
				}
			}
			return nil
		})
	}
	return found
}

// pictureKey spells a liquid's "*" as "#", as files must on Windows.
func pictureKey(name string) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.ToLower(name), ".png"), "*", "#")
}

// find reads only a picture's size, which is all that a server needs.
func (f PictureFolder) find(texture string) (picture, bool) {
	for _, name := range []string{texture, path.Base(texture)} {
		if at, ok := f[pictureKey(name)]; ok {
			file, err := os.Open(at)
			if err != nil {
				break
			}
			defer file.Close()
			size, err := png.DecodeConfig(file)
			return picture{at, size.Width, size.Height}, err == nil && max(size.Width, size.Height) <= maxPictureSize
		}
	}
	return picture{}, false
}

// read returns nil for a file that is damaged or gone.
func (p picture) read() image.Image {
	file, err := os.Open(p.path)
	if err != nil {
		return nil
	}
	defer file.Close()
	pixels, _ := png.Decode(file)
	return pixels
}
