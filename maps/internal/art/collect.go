package art

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"maps"
	"path"
	"slices"
	"strings"

	"hindsight/assets"
	"hindsight/config"
	"hindsight/maps/internal/pak"
	"hindsight/maps/internal/parallel"
)

// maxScripts is the most bytes in the scripts of one map.
const maxScripts = 2 << 20

// Wanted is the looks of one map.
type Wanted struct {
	Names []string // such as "textures/base/floor"
	// Source tells that the map is a .map file.
	// Its pictures are also found by the last part of their names, in WADs too, and the editor's ones are needed for their sizes.
	Source bool
	WADs   []pak.File
	Origin string // the archive that the map is in, if it came as one
}

type collector struct {
	Wanted
	files    *pak.Files
	byBase   map[string]pak.File
	wads     []*wad
	problems []string
}

// Collect returns the scripts and pictures that a map wants, for Open, and what was wrong with any.
func Collect(files *pak.Files, want Wanted) (entries []pak.Entry, problems []string) {
	c := collector{Wanted: want, files: files, byBase: map[string]pak.File{}}
	if want.Source {
		c.listSources()
	}
	bodies := c.scripts()
	var text strings.Builder
	readers, over := map[string]reader{}, false
	for _, name := range slices.Compact(slices.Sorted(slices.Values(want.Names))) {
		name = withoutExtension(name)
		needed := []string{name}
		if body, ok := bodies[name]; ok && text.Len()+len(name)+len(body)+2 <= maxScripts {
			script := parseScript(body)
			fmt.Fprintf(&text, "%s\n%s\n", name, body)
			needed = script.pictures()
			if sizers := sizers(name, script); want.Source {
				if at := slices.IndexFunc(sizers, func(name string) bool { return c.find(name).read != nil }); at >= 0 {
					needed = append(needed, sizers[at])
				}
			}
		}
		for _, name := range needed {
			if r := c.find(name); r.read != nil && len(readers) < MaxPictures {
				readers[name] = r
			} else if r.read != nil && readers[name].read == nil {
				over = true
			}
		}
	}
	if over {
		c.problems = append(c.problems, fmt.Sprintf("a map may have %d pictures, so the rest count as not found", MaxPictures))
	}
	if text.Len() > 0 {
		entries = append(entries, pak.Entry{Name: scriptsFile, Content: []byte(text.String())})
	}
	entries = append(entries, c.shrinkAll(readers)...)
	return entries, c.problems
}

func (c *collector) note(file string, err error) {
	c.problems = append(c.problems, fmt.Sprintf("%.200q is left out: %v", file, err))
}

func (c *collector) listSources() {
	for _, file := range c.files.All("textures/", "") {
		if base := path.Base(withoutExtension(file.Name)); base != path.Base(file.Name) && c.byBase[base].Name == "" {
			c.byBase[base] = file
		}
	}
	for _, file := range c.WADs {
		data, err := file.Read()
		var w *wad
		if err == nil {
			w, err = readWAD(data)
		}
		if err != nil {
			c.note(file.Name, err)
		} else {
			c.wads = append(c.wads, w)
		}
	}
}

// scripts returns the text of each wanted script. Of two with one name, a loose one or one in the map's archive counts.
// After that the order is Quake 3's, which
// real maps rely on: the earlier archive, in that the file whose name sorts later, and in that the first script.
func (c *collector) scripts() map[string]string {
	wanted, bodies := map[string]bool{}, map[string]string{}
	for _, name := range c.Names {
		wanted[withoutExtension(name)] = true
	}
	rank := func(file pak.File) int {
		if file.Origin == c.Origin || !strings.EqualFold(path.Ext(file.Origin), ".pk3") {
			return -1
		}
		return file.Rank
	}
	files := c.files.All("scripts/", ".shader")
	slices.Reverse(files)
	slices.SortStableFunc(files, func(a, b pak.File) int { return rank(a) - rank(b) })
	for _, file := range files {
		data, err := file.Read()
		text := ""
		if err == nil {
			text, err = config.DecodeText(data)
		}
		if err != nil && data != nil { // comments are often in an encoding older than UTF-8
			text, err = config.DecodeText(bytes.ToValidUTF8(data, []byte("?")))
		}
		if err != nil {
			c.note(file.Name, err)
		}
		scriptsIn(text, func(name, body string) {
			if wanted[name] {
				wanted[name], bodies[name] = false, strings.Clone(body)
			}
		})
	}
	return bodies
}

// reader gets a picture from the file of that name.
type reader struct {
	file string
	read func() (*image.NRGBA, error)
}

func readerOf(file pak.File) reader {
	return reader{file.Name, func() (*image.NRGBA, error) {
		data, err := file.Read()
		if err != nil {
			return nil, err
		}
		return decode(data, maxPictureSize)
	}}
}

// find returns no reader for a picture that is not there. A file spells a liquid's "*" as "#", as it must on Windows.
func (c *collector) find(name string) reader {
	onDisk := strings.ReplaceAll(name, "*", "#")
	if file, ok := fileOf(c.files, onDisk); ok {
		return readerOf(file)
	} else if file, ok := c.byBase[path.Base(onDisk)]; ok {
		return readerOf(file)
	}
	for _, w := range c.wads {
		if base := path.Base(name); w.byName[base] != nil {
			return reader{base, func() (*image.NRGBA, error) { return w.picture(base) }}
		}
	}
	return reader{}
}

func fileOf(files *pak.Files, name string) (pak.File, bool) {
	for _, extension := range pictureExtensions() {
		if file, ok := files.Find(name + extension); ok {
			return file, true
		}
	}
	return pak.File{}, false
}

// Picture returns the picture of a name, or nil if there is none that can be read.
func Picture(files *pak.Files, name string) image.Image {
	if file, ok := fileOf(files, name); ok {
		if p, err := readerOf(file).read(); err == nil {
			return p
		}
	}
	return nil
}

func (c *collector) shrinkAll(readers map[string]reader) (entries []pak.Entry) {
	names := slices.Sorted(maps.Keys(readers))
	made, errs := make([]pak.Entry, len(names)), make([]error, len(names))
	parallel.For(len(names), func(i int) { made[i], errs[i] = shrink(readers[names[i]]) })
	for i, name := range names {
		if made[i].Name = picturesFolder + name; errs[i] != nil {
			c.note(readers[name].file, errs[i])
		} else {
			entries = append(entries, made[i])
		}
	}
	return entries
}

// shrink makes a picture no larger than it is drawn. An alpha that is zero all over means nothing, and is dropped.
func shrink(r reader) (pak.Entry, error) {
	const quality, keptExact = 90, 64 * 64 // pixels
	p, err := r.read()
	if err != nil {
		return pak.Entry{}, err
	}
	size, shows := p.Rect.Size(), false
	for i := 3; i < len(p.Pix) && !shows; i += 4 {
		shows = p.Pix[i] != 0
	}
	for i := 3; i < len(p.Pix) && !shows; i += 4 {
		p.Pix[i] = 255
	}
	p = resized(p, min(size.X, assets.TextureSize), min(size.Y, assets.TextureSize))
	var file bytes.Buffer
	isClear := !p.Opaque()
	if isClear || size.X*size.Y <= keptExact {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, p)
	} else {
		err = jpeg.Encode(&file, (*image.RGBA)(p), &jpeg.Options{Quality: quality})
	}
	return pak.Entry{Comment: fmt.Sprintf(pictureNote, size.X, size.Y, isClear), Content: file.Bytes()}, err
}
