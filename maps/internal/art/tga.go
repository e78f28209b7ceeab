package art

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
)

// tgaHeader starts a Truevision TGA file. Go has no reader of them that is kept up.
type tgaHeader struct {
	IDLength, HasPalette, Kind uint8
	FirstColor, Colors         uint16
	ColorBits                  uint8
	_                          [4]byte
	Width, Height              uint16
	Bits, Layout               uint8
}

// The kinds of TGA file, and the bits of its layout.
const (
	tgaIndexed, tgaGrey, tgaRuns = 1, 3, 8
	tgaFromRight, tgaFromTop     = 16, 32
)

var (
	errNoPicture = errors.New("it is not a PNG, JPEG or TGA picture")
	errCutShort  = errors.New("it is cut short")
)

func decodeTGA(data []byte, mostPixels int) (*image.NRGBA, error) {
	var h tgaHeader
	n, err := binary.Decode(data, binary.LittleEndian, &h)
	kind, size, colorSize := h.Kind&^tgaRuns, int(h.Bits+7)/8, int(h.ColorBits+7)/8
	if err != nil || h.HasPalette > 1 || kind < tgaIndexed || kind > tgaGrey || size < 1 || size > 4 ||
		kind == tgaIndexed && (size != 1 || h.HasPalette == 0 || colorSize < 2 || colorSize > 4) {
		return nil, errNoPicture
	}
	width, height := int(h.Width), int(h.Height)
	if err := checkSize(width, height, mostPixels); err != nil {
		return nil, err
	}
	rest := bytes.NewBuffer(data[n:])
	rest.Next(int(h.IDLength))
	palette := rest.Next(int(h.HasPalette) * int(h.Colors) * colorSize)
	pixels := rest.Bytes()
	if h.Kind&tgaRuns != 0 {
		pixels = unpackRuns(rest, size, width*height)
	}
	if len(pixels) < size*width*height {
		return nil, errCutShort
	}
	p := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y, pixel := i%width, i/width, pixels[i*size:][:size]
		if h.Layout&tgaFromRight != 0 {
			x = width - 1 - x
		}
		if h.Layout&tgaFromTop == 0 {
			y = height - 1 - y
		}
		if kind == tgaIndexed {
			at := (int(pixel[0]) - int(h.FirstColor)) * colorSize
			if at < 0 || at+colorSize > len(palette) {
				return nil, errors.New("it has a colour that is not in its palette")
			}
			pixel = palette[at:][:colorSize]
		}
		*(*[4]byte)(p.Pix[y*p.Stride+4*x:]) = tgaColor(pixel, kind == tgaGrey)
	}
	return p, nil
}

// unpackRuns stops short where the file does.
func unpackRuns(from *bytes.Buffer, size, count int) (pixels []byte) {
	const repeats = 128
	for len(pixels) < size*count && from.Len() > 0 {
		if run := int(from.Next(1)[0]); run >= repeats {
			pixel := from.Next(size)
			for range run - repeats + 1 {
				pixels = append(pixels, pixel...)
			}
		} else {
			pixels = append(pixels, from.Next((run+1)*size)...)
		}
	}
	return pixels
}

func tgaColor(p []byte, grey bool) [4]byte {
	switch {
	case len(p) == 1:
		return [4]byte{p[0], p[0], p[0], 255}
	case len(p) == 2 && grey:
		return [4]byte{p[0], p[0], p[0], p[1]}
	case len(p) == 2:
		v := int(binary.LittleEndian.Uint16(p))
		return [4]byte{byte(v >> 10 & 31 * 255 / 31), byte(v >> 5 & 31 * 255 / 31), byte(v & 31 * 255 / 31), 255}
	case len(p) == 3:
		return [4]byte{p[2], p[1], p[0], 255}
	}
	return [4]byte{p[2], p[1], p[0], p[3]}
}
