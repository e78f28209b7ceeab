package wire

import (
	"bytes"
	"compress/flate"
	"io"
)

// MapPart is the next piece of a map's source. Each is compressed by itself, so
// that no frame of the server has to compress a whole map.
type MapPart struct {
	Level  Level
	Packed []byte
}

const (
	// mapPartTag begins a MapPart. No JSON begins with it.
	mapPartTag = 0
	// MapPartSize is the bytes of source in each part but the last. Even if they do not compress, they fit a message.
	MapPartSize = 15 << 10
)

// PackMapPart compresses a piece of a map.
func PackMapPart(source []byte) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid, and a buffer takes every write
	_, _ = w.Write(source)
	_ = w.Close()
	return packed.Bytes()
}

// Unpack returns the piece of source.
func (p MapPart) Unpack() ([]byte, error) {
	source, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(p.Packed)), MapPartSize+1))
	if err != nil || len(source) == 0 || len(source) > MapPartSize {
		return nil, ErrMalformed
	}
	return source, nil
}
