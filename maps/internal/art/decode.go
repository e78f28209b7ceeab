package art

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // the same
)

// maxPictureSize is the most pixels a side of a picture on disk.
const maxPictureSize = 4096

func checkSize(width, height, most int) error {
	if min(width, height) < 1 || max(width, height) > most {
		return fmt.Errorf("it has %d by %d pixels, and a picture may have 1 to %d a side", width, height, most)
	}
	return nil
}

// decode reads a PNG, JPEG or TGA file by its content. A clear pixel keeps its colour, which an opaque layer shows.
func decode(data []byte, mostPixels int) (*image.NRGBA, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) { // a TGA file has no mark
		return decodeTGA(data, mostPixels)
	} else if err != nil {
		return nil, err
	} else if err := checkSize(size.Width, size.Height, mostPixels); err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	switch picture := picture.(type) {
	case *image.NRGBA:
		return picture, nil
	case *image.YCbCr: // it is opaque, and package draw is quick only into RGBA
		pixels := image.NewRGBA(picture.Rect)
		draw.Draw(pixels, pixels.Rect, picture, picture.Rect.Min, draw.Src)
		return (*image.NRGBA)(pixels), nil
	}
	pixels := image.NewNRGBA(picture.Bounds())
	draw.Draw(pixels, pixels.Rect, picture, pixels.Rect.Min, draw.Src)
	return pixels, nil
}

// resized stretches a picture that tiles. Package draw's scalers would leave a seam, and blacken what is clear.
func resized(p *image.NRGBA, width, height int) *image.NRGBA {
	if p.Rect.Size() == image.Pt(width, height) {
		return p
	}
	return turned(turned(p, width), height)
}

// turned gives a picture's rows another length, and makes them the columns. It takes means to shrink, and blends two pixels to grow.
func turned(p *image.NRGBA, length int) *image.NRGBA {
	had, rows := p.Rect.Dx(), p.Rect.Dy()
	out := image.NewNRGBA(image.Rect(0, 0, rows, length))
	for x := range length {
		first, end := x*had/length, (x+1)*had/length
		at := (2*x+1)*had - length + 2*length*had // in parts of a pixel, a whole row further on
		left, share := at/(2*length)%had, at%(2*length)
		for y := range rows {
			row, to := p.Pix[y*p.Stride:], out.Pix[x*out.Stride+4*y:][:4]
			for c := range to {
				if had < length {
					to[c] = byte((int(row[4*left+c])*(2*length-share) + int(row[4*((left+1)%had)+c])*share + length) / (2 * length))
					continue
				}
				sum := 0
				for k := first; k < end; k++ {
					sum += int(row[4*k+c])
				}
				to[c] = byte((sum + (end-first)/2) / (end - first))
			}
		}
	}
	return out
}
