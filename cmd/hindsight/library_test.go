package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/render"
)

// homeShell returns a shell with an empty settings folder, in an empty working folder.
func homeShell(t *testing.T) *shell {
	t.Helper()
	t.Chdir(t.TempDir())
	s := &shell{options: &options{}, vars: config.Defaults()}
	s.console = config.NewConsole(&s.vars, nil)
	must(t, s.console.Load(t.TempDir()))
	return s
}

// copier is a recorder that writes the same bytes each time.
type copier []byte

func (c copier) Record(path string) error { return os.WriteFile(path, c, 0o666) }
func (copier) StopRecording() error       { return nil }

func keptRecording(t *testing.T) copier {
	t.Helper()
	file, err := os.ReadFile(projectRoot + "/netcode/internal/demo/testdata/brawl.hsdemo")
	must(t, err)
	return file
}

func listRecordings(t *testing.T, s *shell) []frame.Recording {
	t.Helper()
	var lobby render.Lobby
	l := newLibrary(t.Context(), s, &lobby)
	must(t, s.console.Exec("finddemos"))
	for list := &lobby.Recordings; list.Searching || slices.ContainsFunc(list.Files, func(f frame.Recording) bool { return !f.Read }); {
		(<-l.news)()
	}
	return lobby.Recordings.Files
}

func TestTheListHasBothFoldersNewestFirstAndNamesEachFault(t *testing.T) {
	sound, s := keptRecording(t), homeShell(t)
	damaged := slices.Clone(sound)
	damaged[len(sound)/2] ^= 1
	must(t, os.MkdirAll(filepath.Join(s.recordingsFolder(), "folder.hsdemo"), 0o777))
	must(t, sound.Record("notes.txt"))
	files := []struct {
		path  string
		bytes copier
		fault string
	}{
		{"SOUND.HSDEMO", sound, ""}, {filepath.Join(s.recordingsFolder(), "damaged.hsdemo"), damaged, "damaged at byte"},
		{"cut.hsdemo", sound[:len(sound)-9], "cut short"}, {"empty.hsdemo", nil, "not a Hindsight recording"},
	}
	for i, f := range files {
		must(t, f.bytes.Record(f.path))
		must(t, os.Chtimes(f.path, time.Time{}, time.Unix(int64(1e9-i), 0)))
	}
	list := listRecordings(t, s)
	if len(list) != len(files) || list[0].Map != "arena" || list[1].Length == 0 || list[1].Length >= list[0].Length {
		t.Fatalf("the list is %+v", list)
	}
	for i, want := range files {
		if got := list[i]; !strings.HasSuffix(got.Path, want.path) || !strings.Contains(got.Fault, want.fault) || (got.Fault == "") != (i == 0) {
			t.Errorf("number %d is %+v, want %s with %q", i, got, want.path, want.fault)
		}
	}
}

func TestWhatAWindowRecordsIsFoundFromAnotherWorkingFolder(t *testing.T) {
	sound, s := keptRecording(t), homeShell(t)
	s.registerRecording(func() recorder { return sound }, true)
	must(t, s.console.Exec("record; record here"))
	if entries, _ := os.ReadDir("."); len(entries) != 1 || s.findRecording("here") != "here.hsdemo" {
		t.Errorf("the working folder has %v", entries)
	}
	gone := t.TempDir() // not even root can write in a folder that was removed
	t.Chdir(gone)
	if err := os.Remove(gone); err != nil {
		t.Skip("this system keeps a working folder:", err)
	}
	must(t, s.console.Exec("record named"))
	if list := listRecordings(t, s); len(list) != 2 || s.findRecording("named") != filepath.Join(s.recordingsFolder(), "named.hsdemo") {
		t.Errorf("the list is %+v", list)
	}
}

func TestWithNoWindowRecordWritesInTheWorkingFolder(t *testing.T) {
	sound, s := keptRecording(t), homeShell(t)
	s.registerRecording(func() recorder { return sound }, false)
	must(t, s.console.Exec("record"))
	if found, _ := filepath.Glob("hindsight-*.hsdemo"); len(found) != 1 {
		t.Errorf("found %q", found)
	}
}

func TestPlayingADamagedRecordingSaysWhereItEnds(t *testing.T) {
	file, path := keptRecording(t), filepath.Join(t.TempDir(), "damaged")
	file[len(file)-3000] ^= 1
	must(t, file.Record(path+recordingSuffix))
	p := start(t, "host", "--listen", anyPort, "--headless", "--config", t.TempDir(), "--map", corridor(t), "--bots", "0")
	p.expect("playing on corridor")
	p.send("demo " + path)
	p.expect(`.*damaged.hsdemo: the recording is damaged at byte \d+; playing the first [1-9].* s`)
}
