package demo

import (
	"bufio"
	"bytes"
	"io"
	"sync"

	"hindsight/maps"
)

// source is a recording's bytes, which several reels read at once, each at its own place.
type source struct {
	bytes io.ReaderAt
	size  int64

	// Each map is parsed once. So the window keeps its lighting across a seek, and a rotation takes no more memory as it repeats.
	mutex  sync.Mutex
	parsed []*maps.Map
}

// seekable is a file, or the like.
type seekable interface {
	io.ReaderAt
	io.Seeker
}

// newSource checks the header. What cannot be read twice, such as a pipe, is kept in memory.
func newSource(in io.Reader) (*source, error) {
	head, err := readHeader(in)
	if err != nil {
		return nil, err
	}
	if file, ok := in.(seekable); ok {
		if size, err := file.Seek(0, io.SeekEnd); err == nil {
			return &source{bytes: file, size: size}, nil
		}
	}
	all, err := io.ReadAll(io.MultiReader(bytes.NewReader(head), in))
	return &source{bytes: bytes.NewReader(all), size: int64(len(all))}, err
}

// from reads from an offset to where the file ended when it was opened.
func (s *source) from(offset int64) io.Reader {
	return bufio.NewReader(io.NewSectionReader(s.bytes, offset, s.size-offset))
}

func (s *source) parse(name string, text []byte) (*maps.Map, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, m := range s.parsed {
		if m.Name == name && bytes.Equal(m.Source, text) {
			return m, nil
		}
	}
	m, err := maps.Received(name, text)
	if err == nil {
		s.parsed = append(s.parsed, m)
	}
	return m, err
}

// reelAt returns a reel that has read nothing yet.
func (s *source) reelAt(m mark) *reel {
	return &reel{blocks: blocks{mark: m.clone(), in: s.from(m.offset)}, sim: simulation{parse: s.parse}}
}

// rewind returns a reel at the recording's start.
func (s *source) rewind() *reel { return s.reelAt(firstBlock()) }
