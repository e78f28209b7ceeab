package main

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// The docs send their readers to files, so a file that moves must take its mentions along.
func TestDocsNameOnlyGoFilesThatExist(t *testing.T) {
	root := os.DirFS(projectRoot)
	pages, err := fs.Glob(root, "docs/*.md")
	must(t, err)
	files, mention, found := importsByFile(t), regexp.MustCompile("`([\\w/]+\\.go)`"), 0
	exists := func(name string) bool {
		for file := range files {
			if strings.HasSuffix("/"+file, "/"+name) {
				return true
			}
		}
		return false
	}
	for _, page := range append(pages, "README.md") {
		text, err := fs.ReadFile(root, page)
		must(t, err)
		for _, match := range mention.FindAllStringSubmatch(string(text), -1) {
			found++
			if !exists(match[1]) {
				t.Errorf("%s names %s, and there is no such file", page, match[1])
			}
		}
	}
	if found == 0 {
		t.Error("found no file named in the docs")
	}
}
