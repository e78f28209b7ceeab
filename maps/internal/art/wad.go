package art

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"strings"
)

// wad is the textures of a WAD2 file, which are in Quake's palette, or of a WAD3 file, which have their own.
type wad struct {
	byName  map[string][]byte
	palette []byte // nil in a WAD3 file
}

const paletteBytes = 3 * 256

func readWAD(data []byte) (*wad, error) {
	var header struct {
		Mark         [4]byte
		Count, Table uint32
	}
	type lump struct {
		Offset, Size, _ uint32
		Kind            byte
		_               [3]byte
		Name            [16]byte
	}
	_, err := binary.Decode(data, binary.LittleEndian, &header)
	w := &wad{byName: map[string][]byte{}}
	switch mark := string(header.Mark[:]); {
	case err != nil || mark != "WAD2" && mark != "WAD3":
		return nil, errors.New("it is not a WAD file of Quake or Half-Life")
	case uint64(header.Table)+uint64(header.Count)*uint64(binary.Size(lump{})) > uint64(len(data)):
		return nil, errCutShort
	case mark == "WAD2":
		w.palette = []byte(quakePalette)
	}
	lumps := make([]lump, header.Count)
	if _, err := binary.Decode(data[header.Table:], binary.LittleEndian, lumps); err != nil {
		return nil, err
	}
	for _, l := range lumps {
		if uint64(l.Offset)+uint64(l.Size) > uint64(len(data)) {
			return nil, errCutShort
		}
		name, _, _ := bytes.Cut(l.Name[:], []byte{0})
		if content := data[l.Offset:][:l.Size]; l.Kind == '@' && len(content) == paletteBytes && w.palette != nil {
			w.palette = content
		} else if l.Kind == 'D' || l.Kind == 'C' {
			w.byName[strings.ToLower(string(name))] = content
		}
	}
	return w, nil
}

// picture decodes a texture that is there. In one whose name starts with a brace, the last colour is clear.
func (w *wad) picture(name string) (*image.NRGBA, error) {
	var header struct {
		_             [16]byte
		Width, Height uint32
		Levels        [4]uint32
	}
	data := w.byName[name]
	if _, err := binary.Decode(data, binary.LittleEndian, &header); err != nil {
		return nil, errCutShort
	} else if err := checkSize(int(header.Width), int(header.Height), maxPictureSize); err != nil {
		return nil, err
	}
	count, palette := uint64(header.Width*header.Height), w.palette
	if at := uint64(header.Levels[3]) + count/64 + 2; palette == nil && at+paletteBytes <= uint64(len(data)) {
		palette = data[at:]
	}
	if palette == nil || uint64(header.Levels[0])+count > uint64(len(data)) {
		return nil, errCutShort
	}
	p := image.NewNRGBA(image.Rect(0, 0, int(header.Width), int(header.Height)))
	for i, index := range data[header.Levels[0]:][:count] {
		if index != 255 || !strings.HasPrefix(name, "{") {
			copy(p.Pix[4*i:], palette[3*int(index):][:3])
			p.Pix[4*i+3] = 255
		}
	}
	return p, nil
}
