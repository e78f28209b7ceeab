package maps

import (
	"bytes"
	"errors"
	"fmt"

	"hindsight/maps/internal/art"
	"hindsight/maps/internal/bsp"
	"hindsight/maps/internal/importer"
	"hindsight/maps/internal/pak"
)

// A bundle is the Source of a compiled map: a zip file with its version, the map, and what art.Collect found for it.
// The host plays the bundle too, so it sees just what its guests see.
const (
	bundleMark, bundleVersion = "hindsight.version", "1"
	bundledMap                = "map.bsp"
	maxUnpackedBundle         = 96 << 20 // bytes
)

// isBundle looks at the name of the first file.
func isBundle(source []byte) bool {
	const nameAt = 30
	return pak.IsArchive(source) && len(source) > nameAt && bytes.HasPrefix(source[nameAt:], []byte(bundleMark))
}

func packBundle(entries []pak.Entry) ([]byte, error) {
	return pak.Pack(append([]pak.Entry{{Name: bundleMark, Content: []byte(bundleVersion)}}, entries...))
}

func unpackBundle(name string, bundle []byte) (*pak.Files, error) {
	var files pak.Files
	if len(bundle) > maxImportSize {
		return nil, fmt.Errorf("%s: a map may take at most %d MiB, packed with its pictures", name, maxImportSize>>20)
	} else if err := files.AddPacked(name, bundle, maxUnpackedBundle); err != nil {
		return nil, err
	}
	if version, _ := contentOf(&files, bundleMark); string(version) != bundleVersion {
		return nil, fmt.Errorf("%s: the map is packed in version %.8q, and this release reads only %s", name, version, bundleVersion)
	}
	return &files, nil
}

func contentOf(files *pak.Files, name string) ([]byte, error) {
	file, ok := files.Find(name)
	if !ok {
		return nil, errors.New("it lacks " + name)
	}
	return file.Read()
}

func bundledBSP(name string, bundle []byte) (*bsp.File, *pak.Files, error) {
	files, err := unpackBundle(name, bundle)
	if err != nil {
		return nil, nil, err
	}
	data, err := contentOf(files, bundledMap)
	var b *bsp.File
	if err == nil {
		b, err = bsp.Read(data)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	return b, files, nil
}

func openBundle(name string, source []byte) (*Map, error) {
	source = bytes.Clone(source) // its pictures are read later
	b, files, err := bundledBSP(name, source)
	if err != nil {
		return nil, err
	}
	looks, err := art.Open(files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	l, err := importer.ImportCompiled(name, b, looks)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	m := mapOf(l, name, source)
	m.Source, m.NeedsNewer = source, true
	return m, nil
}

func parseCompiled(name string, data []byte, around surroundings) (*Map, error) {
	b, err := bsp.Read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	want := art.Wanted{Origin: around.archive}
	for i, drawn := range b.ShadersDrawn() {
		if drawn {
			want.Names = append(want.Names, b.Shaders[i].Key())
		}
	}
	entries, problems := art.Collect(around.files, want)
	bundle, err := packBundle(append(entries, pak.Entry{Name: bundledMap, Content: data}))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	m, err := openBundle(name, bundle)
	if err == nil {
		m.warnFirst(name, problems...)
	}
	return m, err
}

// warnFirst adds warnings about the files round a map, which only the host can know of.
func (m *Map) warnFirst(name string, problems ...string) {
	var warnings []string
	for _, problem := range problems {
		warnings = append(warnings, name+":1: "+problem)
	}
	m.Warnings = append(warnings, m.Warnings...)
}
