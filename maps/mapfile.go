package maps

import (
	"encoding/base64"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"hindsight/maps/internal/art"
	"hindsight/maps/internal/importer"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/pak"
)

// packedLine starts the last line of a .map file's Source if the map has pictures or scripts, or plays otherwise than in the
// first release. The rest of the line is a bundle in base 64. It is a comment, so that release's client still reads the file.
const packedLine = "\n// hindsight bundle: "

// surroundings is where a map's pictures and scripts are looked for.
type surroundings struct {
	files   *pak.Files
	dir     string // that a .map file on disk is in
	archive string // that was given as the map
}

func parseMapFile(name string, source []byte, text string, around surroundings) (*Map, error) {
	text, _, wasPacked := strings.Cut(text, packedLine)
	f, err := importer.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	var entries []pak.Entry
	var problems []string
	if !wasPacked {
		wads, absent := around.wadsOf(f)
		entries, problems = art.Collect(around.files, art.Wanted{Names: importer.LooksOf(f), Source: true, WADs: wads, Origin: around.archive})
		if len(absent) > 0 && len(entries) > 0 {
			problems = append(problems, fmt.Sprintf("these WAD files were not found: %.200q", strings.Join(absent, ", ")))
		}
		bundle, err := packBundle(entries)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		text += packedLine + base64.StdEncoding.EncodeToString(bundle) + "\n"
	} else {
		text = string(source)
	}
	looks, _, err := looksIn(name, text)
	if err != nil {
		return nil, err
	}
	l, err := importer.Import(name, f, looks, importer.CurrentRules)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	first, err := importer.Import(name, f, &art.Set{}, importer.FirstRules)
	differs := err != nil || !l.PlaysAs(first)
	if differs || len(entries) > 0 {
		source = []byte(text)
	}
	if len(source) > maxImportSize {
		return nil, fmt.Errorf("%s: a .map file may take at most %d MiB with its pictures", name, maxImportSize>>20)
	}
	m := mapOf(l, name, source)
	m.NeedsNewer = differs
	m.warnFirst(name, problems...)
	return m, nil
}

// looksIn reads the bundle at the end of a .map file. With none, the file is as the first release sent it.
func looksIn(name, text string) (*art.Set, importer.Rules, error) {
	_, packed, ok := strings.Cut(text, packedLine)
	if !ok {
		return &art.Set{}, importer.FirstRules, nil
	}
	bundle, err := base64.StdEncoding.DecodeString(packed)
	if err != nil {
		return nil, 0, fmt.Errorf("%s: its last line is damaged: %w", name, err)
	}
	files, err := unpackBundle(name, bundle)
	if err != nil {
		return nil, 0, err
	}
	looks, err := art.Open(files)
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w", name, err)
	}
	return looks, importer.CurrentRules, nil
}

func receivedMapFile(name string, source []byte, text string) (*Map, error) {
	looks, rules, err := looksIn(name, text)
	if err != nil {
		return nil, err
	}
	f, err := importer.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	l, err := importer.Import(name, f, looks, rules)
	if err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	return mapOf(l, name, source), nil
}

// wadsOf returns the WAD files that a map names, and the names of those that are not there. Editors store a path from the map
// or a whole one, which seldom holds on another machine, so the last part is tried too. With none named, those beside the map serve.
func (s surroundings) wadsOf(f *quake.File) (found []pak.File, absent []string) {
	const most = 64
	var named string
	if len(f.Entities) > 0 {
		named = strings.ReplaceAll(f.Entities[0].Keys["wad"], `\`, "/")
	}
	all := s.files.All("", ".wad")
	for name := range strings.SplitSeq(named, ";") {
		name = strings.TrimSpace(name)
		if !strings.EqualFold(path.Ext(name), ".wad") || len(found)+len(absent) == most {
			continue
		} else if file, ok := s.wad(name, all); ok {
			found = append(found, file)
		} else {
			absent = append(absent, name)
		}
	}
	if found == nil {
		found = all[:min(len(all), most)]
	}
	return found, absent
}

func (s surroundings) wad(name string, all []pak.File) (pak.File, bool) {
	// A name with two slashes in front would have Windows call another machine.
	if at := filepath.FromSlash(name); s.dir != "" && !strings.HasPrefix(name, "//") {
		if !filepath.IsAbs(at) {
			at = filepath.Join(s.dir, at)
		}
		if _, err := os.Stat(at); err == nil {
			return pak.OnDisk(path.Base(name), at), true
		}
	}
	for _, file := range all {
		if path.Base(file.Name) == pak.Key(path.Base(name)) {
			return file, true
		}
	}
	return pak.File{}, false
}
