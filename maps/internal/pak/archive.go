package pak

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// MaxUnpacked is the most that an archive on disk may unpack to, in bytes.
const MaxUnpacked = 1 << 30

// IsArchive tells whether data starts as a zip file does.
func IsArchive(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// AddArchive adds the files of the zip file at a path. An error starts with the path.
func (f *Files) AddArchive(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s: it is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	f.open = append(f.open, file)
	return f.addZip(path, file, info.Size(), MaxUnpacked)
}

// AddPacked adds the files of a zip file in memory, which may unpack to that many bytes. An error starts with the name.
func (f *Files) AddPacked(name string, data []byte, mostUnpacked uint64) error {
	return f.addZip(name, bytes.NewReader(data), int64(len(data)), mostUnpacked)
}

// addZip goes by the sizes that the archive declares, since package zip reads no file past its own.
func (f *Files) addZip(origin string, from io.ReaderAt, size int64, mostUnpacked uint64) error {
	archive, err := zip.NewReader(from, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fmt.Errorf("%s: the archive is damaged or cut short: %w", origin, err)
	}
	if len(archive.File) > maxListed {
		return fmt.Errorf("%s: an archive may hold at most %d files", origin, maxListed)
	}
	left := mostUnpacked
	for _, file := range archive.File {
		if file.UncompressedSize64 > left {
			return fmt.Errorf("%s: the archive unpacks to more than %d MiB", origin, mostUnpacked>>20)
		}
		left -= file.UncompressedSize64
	}
	for _, file := range archive.File {
		if !strings.HasSuffix(file.Name, "/") {
			f.Add(File{Name: Key(file.Name), Origin: origin, Comment: file.Comment, open: func() (io.ReadCloser, error) {
				if file.UncompressedSize64 > MaxFile {
					return nil, fmt.Errorf("it unpacks to more than %d MiB", MaxFile>>20)
				}
				return file.Open()
			}})
		}
	}
	return nil
}

// Entry is a file to be packed.
type Entry struct {
	Name, Comment string
	Content       []byte
}

// Pack returns a zip file. The same entries give the same bytes.
func Pack(entries []Entry) ([]byte, error) {
	const quickAndSmall = 4
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	archive.RegisterCompressor(zip.Deflate, func(to io.Writer) (io.WriteCloser, error) { return flate.NewWriter(to, quickAndSmall) })
	for _, e := range entries {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: e.Name, Comment: e.Comment, Method: zip.Deflate})
		if err == nil {
			_, err = w.Write(e.Content)
		}
		if err != nil {
			return nil, fmt.Errorf("packing %.80q: %w", e.Name, err)
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
