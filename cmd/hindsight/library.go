package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/netcode"
	"hindsight/render"
)

// maxListed is how many of the newest recordings the menu lists.
const maxListed = 1000

// library keeps the menu's list of recordings. The folders and the files are read on another goroutine, so that the window never waits.
type library struct {
	*shell
	ctx   context.Context
	lobby *render.Lobby
	stop  context.CancelFunc // ends the last search
	// news carries that search's changes to the lobby over to the goroutine that owns it.
	news chan func()
}

func newLibrary(ctx context.Context, s *shell, lobby *render.Lobby) *library {
	l := &library{shell: s, ctx: ctx, lobby: lobby, stop: func() {}}
	s.console.Register(config.Command{Name: "finddemos", Help: "Look for recordings, for the menu's list.", Run: l.search})
	return l
}

// collect applies what has been found. A match ends the search, which would take CPU time from it.
func (l *library) collect() {
	for range len(l.news) {
		(<-l.news)()
	}
	if l.lobby.Connected {
		l.stop()
	}
}

// folders returns the player's own folder and the working folder.
func (l *library) folders() (all []string) {
	for _, folder := range []string{l.recordingsFolder(), "."} {
		if whole, err := filepath.Abs(folder); folder != "" && err == nil {
			all = append(all, whole)
		}
	}
	return slices.Compact(all)
}

func (l *library) search([]string) error {
	l.stop()
	ctx, stop := context.WithCancel(l.ctx)
	news, list := make(chan func(), maxListed+1), &l.lobby.Recordings // news has room for all, so the search never waits
	l.stop, l.news = stop, news
	folders, known := l.folders(), slices.Clone(list.Files)
	list.Folders, list.Searching = folders, true
	go func() {
		files, err := findRecordings(folders)
		omitted := max(0, len(files)-maxListed)
		files = keepKnown(files[:len(files)-omitted], known)
		listed := slices.Clone(files)
		news <- func() {
			list.Files, list.Omitted, list.Searching = listed, omitted, false
			if err != nil {
				l.lobby.Problem = err.Error()
			}
		}
		for i, file := range files {
			if !file.Read {
				file = netcode.Describe(ctx, file)
			}
			if ctx.Err() != nil {
				return
			}
			news <- func() { list.Files[i] = file }
		}
	}()
	return nil
}

// keepKnown saves reading a sound file again that has not been written since.
func keepKnown(files, known []frame.Recording) []frame.Recording {
	for i, file := range files {
		same := func(k frame.Recording) bool {
			return k.Path == file.Path && k.Written.Equal(file.Written) && k.Fault == ""
		}
		if at := slices.IndexFunc(known, same); at >= 0 {
			files[i] = known[at]
		}
	}
	return files
}

// findRecordings returns those in the folders, newest first. A folder that cannot be read does not hide the others.
func findRecordings(folders []string) (files []frame.Recording, failed error) {
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			failed = fmt.Errorf("cannot look for recordings: %w", err)
		}
		for _, entry := range entries {
			if !strings.EqualFold(filepath.Ext(entry.Name()), recordingSuffix) {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				files = append(files, frame.Recording{Path: path, Written: info.ModTime()})
			}
		}
	}
	slices.SortFunc(files, func(a, b frame.Recording) int {
		return cmp.Or(b.Written.Compare(a.Written), cmp.Compare(a.Path, b.Path))
	})
	return files, failed
}
