package main

import (
	"errors"
	"os"
	"path/filepath"
)

// recordingsFolder returns the player's own folder of recordings, or "" if there is no settings folder.
func (s *shell) recordingsFolder() string {
	if s.console.Dir() == "" {
		return ""
	}
	return filepath.Join(s.console.Dir(), "recordings")
}

// placeRecording returns where the command record puts a file in a game with a window. Such a game may have been started from
// an icon, and so in a working folder that the player did not choose. So the player's own folder takes a recording that was
// given no name, and one with a bare name that the working folder cannot take.
func (s *shell) placeRecording(name string, named bool) string {
	own := s.recordingsFolder()
	if own == "" || filepath.Base(name) != name || named && workingFolderIsWritable() {
		return name
	}
	_ = os.MkdirAll(own, 0o777) // creating the file then fails, and says why
	return filepath.Join(own, name)
}

func workingFolderIsWritable() bool {
	probe, err := os.CreateTemp(".", ".hindsight")
	return err == nil && errors.Join(probe.Close(), os.Remove(probe.Name())) == nil
}

// findRecording returns the file that the command demo plays: that of the name, or else one that record would have given the name.
func (s *shell) findRecording(name string) string {
	paths := []string{name, name + recordingSuffix}
	if own := s.recordingsFolder(); own != "" && filepath.Base(name) == name {
		paths = append(paths, filepath.Join(own, name), filepath.Join(own, name+recordingSuffix))
	}
	for _, path := range paths {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return name
}
