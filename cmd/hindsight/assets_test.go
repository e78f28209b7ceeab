package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hindsight/maps"
	"hindsight/render"
)

// archive returns the path of a .pk3, alone in its folder, with the maps patio and shaft and their pictures.
func archive(t testing.TB) string {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	must(t, w.AddFS(os.DirFS("testdata/assets")))
	must(t, w.Close())
	return writeFile(t, "own.pk3", packed.String())
}

func TestEveryCommandFindsAMapAmongTheAssets(t *testing.T) {
	t.Parallel()
	pk3 := archive(t)
	wantParts(t, start(t, "map", "check", "--assets", t.TempDir(), "--assets", pk3, "shaft").exits(0), "brushes     2")
	start(t, "lab", "--assets", filepath.Dir(pk3), "--map", "patio", "--seconds", "0.1").exits(0)
	start(t, "lab", "--assets", pk3, "--map", "paito").fails("did you mean patio?")

	host := start(t, "host", "--headless", "--listen", anyPort, "--map", pk3, "--assets", pk3)
	host.expect("playing on patio")
	for _, step := range [][2]string{
		{"map shaft", "shaft"}, {"devmap patio", "patio"}, {"startserver shaft", "shaft"}, {"vote map PATIO", "patio"},
	} {
		host.send(step[0])
		host.expect("playing on " + step[1])
	}
	host.send("startserver nowhere; map_reload; status")
	host.expect("map patio, 1 players.*")
}

func TestAssetsThatCannotBeReadAreNamedAtTheStart(t *testing.T) {
	damaged := writeFile(t, "bad.pk3", "half a download")
	for place, want := range map[string]string{
		"no such folder": `--assets: there is no folder or archive "no such folder"`, damaged: "bad.pk3", corridor(t): "name the folder",
	} {
		for _, command := range []string{"", "host", "serve", "join there", "lab", "map check arena"} {
			_, err := parse(append(strings.Fields(command), "--assets", place))
			wantParts(t, fmt.Sprint(err), want)
		}
	}
	var warnings strings.Builder
	run(t.Context(), []string{"lab", "--seconds", "0.01", "--assets", filepath.Dir(damaged)}, streams{out: io.Discard, err: &warnings})
	wantParts(t, warnings.String(), "warning: "+damaged)
}

func TestAServerFileNamesItsAssetsFromItsOwnFolder(t *testing.T) {
	path := filepath.Join(filepath.Dir(archive(t)), "server.toml")
	write := func(text string) { must(t, os.WriteFile(path, []byte(text), 0o666)) }
	for _, rotation := range []string{"shaft, Patio", "shaft patio", "shaft.map, own.pk3, arena"} {
		write(fmt.Sprintf("assets = 'own.pk3'\nmap = 'shaft'\n[cvars]\nsv_mapRotation = %q", rotation))
		o, err := parse([]string{"serve", "--file", path, "--config", t.TempDir(), "--log", "off"})
		must(t, err)
		var warnings strings.Builder
		s, m, err := prepareServe(o, streams{err: &warnings})
		if must(t, err); m.Name != "shaft" || warnings.Len() > 0 {
			t.Errorf("with %q the map is %s, and the warnings are %q", rotation, m.Name, &warnings)
		}
		for _, name := range maps.RotationNames(s.vars.Server.MapRotation) {
			_, err := s.allAssets().Load(name)
			must(t, err)
		}
	}
	for text, want := range map[string]string{
		"assets = ['.']\n[cvars]\nsv_mapRotation = 'patio, shaftt'": "did you mean shaft?",
		"assets = ['.', 'gone']":                                    "server.toml: assets: there is no folder",
		"assets = 4":                                                "in quotes",
	} {
		write(text)
		warnings, err := readServerFileOf(t, path)
		wantParts(t, fmt.Sprint(warnings, err), want)
	}
}

func TestAGuestFetchesAMapOnlyIfItsAssetsLackIt(t *testing.T) {
	t.Parallel()
	pk3, other := archive(t), writeFile(t, "patio.map", readFile(t, "testdata/assets/maps/shaft.map"))
	_, address := serve(t, "--assets", pk3, "--map", "patio")
	for assets, want := range map[string]int{filepath.Dir(pk3): 0, filepath.Dir(other): 1, t.TempDir(): 1} {
		settings := t.TempDir()
		join(t, address, "--assets", assets, "--config", settings, "--duration", "1ms").exits(0)
		if fetched, _ := os.ReadDir(filepath.Join(settings, "downloads")); len(fetched) != want {
			t.Errorf("with %s the guest fetched %d maps, want %d", assets, len(fetched), want)
		}
	}
}

func TestAddedAssetsAreKeptListedAndRemoved(t *testing.T) {
	settings, folder := t.TempDir(), filepath.Dir(archive(t))
	open := func(args ...string) *mapList {
		o, err := parse(append(args, "--config", settings))
		must(t, err)
		s, err := newShell(o, io.Discard)
		must(t, err)
		return newMapList(s, &render.Lobby{})
	}
	l := open()
	must(t, l.add([]string{`"` + folder + `"`}))
	wantParts(t, fmt.Sprint(l.add([]string{folder})), "added already")
	wantParts(t, fmt.Sprint(l.add([]string{filepath.Join(folder, "gone")})), "there is no folder")

	l = open("--assets", t.TempDir())
	l.search()
	list := <-l.found
	if want := (render.MapFolder{Path: folder, Maps: 2, Saved: true}); !slices.Equal(list.Names, []string{"patio", "shaft"}) ||
		len(list.Folders) != 2 || list.Folders[0] != want || list.Folders[1].Saved {
		t.Errorf("the next run lists %+v", list)
	}
	if assets := open("serve").allAssets(); len(assets) > 0 {
		t.Errorf("a dedicated server offers the player's %q", assets)
	}
	must(t, os.RemoveAll(folder))
	if list := listMaps(l.allAssets(), 1); list.Folders[0].Problem == nil {
		t.Error("a folder that is gone shows no problem")
	}
	must(t, l.remove([]string{folder}))
	if assets := open().allAssets(); len(assets) > 0 {
		t.Errorf("%q are left", assets)
	}
}
