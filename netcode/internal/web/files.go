package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"time"
)

// files has the entity tag of each file that is served, by name. No other name is ever opened.
type files map[string]string

const page = "index.html"

func listFiles(from fs.FS) (files, error) {
	all := files{}
	err := fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := from.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		sum := sha256.New()
		_, err = io.Copy(sum, file)
		all[name] = entityTag(sum.Sum(nil))
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read the browser client: %w", err)
	}
	return all, nil
}

func entityTag(sum []byte) string { return fmt.Sprintf(`"%x"`, sum[:12]) }

func (s *Site) serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.URL.Path[1:], page)
	if s.files[name] == "" {
		http.NotFound(w, r)
		return
	}
	file, err := s.options.Files.Open(name)
	if err != nil {
		http.Error(w, "the server cannot read its own file", http.StatusInternalServerError)
		return
	}
	defer file.Close()
	if content, ok := file.(io.ReadSeeker); ok {
		s.serveContent(w, r, cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"), s.files[name], content)
	}
}

func (s *Site) serveBytes(w http.ResponseWriter, r *http.Request, kind string, content []byte) {
	sum := sha256.Sum256(content)
	s.serveContent(w, r, kind, entityTag(sum[:]), bytes.NewReader(content))
}

// serveContent sends nothing to a browser that has the content already, and otherwise counts it against the visitor's limit.
func (s *Site) serveContent(w http.ResponseWriter, r *http.Request, kind, tag string, content io.ReadSeeker) {
	size, _ := content.Seek(0, io.SeekEnd) // ServeContent reports a failure, and starts from the beginning
	if r.Header.Get("If-None-Match") == tag || s.visitors.allow(w, r, int(size)) {
		w.Header().Set("Content-Type", kind)
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, "", time.Time{}, content)
	}
}
