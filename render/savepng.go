//go:build !js

package render

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

// savePNG returns the path that it used. The file appears whole or not at all.
func savePNG(path string, shot *image.RGBA) (string, error) {
	if path == "" {
		path = freeName()
	} else if filepath.Ext(path) == "" {
		path += ".png"
	}
	partial := fmt.Sprintf("%s.%d.part", path, os.Getpid())
	file, err := os.Create(partial)
	if err != nil {
		return path, errors.Unwrap(err) // without the temporary name
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err = errors.Join(encoder.Encode(file, shot), file.Close())
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial) // the first error is the one to report
	}
	return path, err
}

func freeName() string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("hindsight-%04d.png", n)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
