package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// editorsYard returns the path and the text of the map that comes with the editor's files.
func editorsYard(t *testing.T) (path, text string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "Zoë's maps")
	start(t, "map", "trenchbroom", dir).exits(0)
	path = filepath.Join(dir, "yard.map")
	return path, readFile(t, path)
}

const flaws = `{ "classname" "info_player_deathmatch" "origin" "0 0 -500" }
{ "classname" "monster_army" "origin" "0 0 64" }
`

func TestMapCheckCountsAndGivesEachProblemALine(t *testing.T) {
	path, yard := editorsYard(t)
	must(t, os.WriteFile(path, []byte(yard+flaws), 0o666))
	where := fmt.Sprintf("%s:%d: ", path, strings.Count(yard, "\n")+1)
	var r mapReport
	must(t, json.Unmarshal([]byte(start(t, "map", "check", path, "--json").exits(0)), &r))
	if r.Brushes != 7 || r.Spawns != 2 || r.Items != 1 || r.Movers != 0 || r.CompileMs <= 0 ||
		!slices.Equal(r.Ignored, []string{"monster_army"}) || len(r.Warnings) != 1 || !strings.HasPrefix(r.Warnings[0], where) {
		t.Errorf("%+v", r)
	}
	wantParts(t, start(t, "map", "check", path).exits(0), where, "brushes     7", "monster_army")
	wantParts(t, start(t, "map", "check", "--json", corridor(t)).exits(0), `"ignored": []`, `"warnings": []`)
}

func TestMapCheckFailsOnAMapThatCannotBePlayed(t *testing.T) {
	path := writeFile(t, "cut.map", "{\n\"classname\" \"worldspawn\"\n{\n( 0 0 zero )")
	start(t, "map", "check", path).fails(path + ":4:")
	wantParts(t, start(t, "map", "check", "--json", path).exits(exitFailure), `"error": `, "cut.map:4:")
	start(t, "map", "check", writeFile(t, "empty.map", "")).fails("empty.map:1: a .map file must start with '{'")
}

func TestTrenchBroomFilesNeverReplaceTheUsers(t *testing.T) {
	path, _ := editorsYard(t)
	must(t, os.WriteFile(path, []byte("mine"), 0o666))
	must(t, os.Remove(filepath.Join(filepath.Dir(path), "Hindsight.fgd")))
	printed := start(t, "map", "trenchbroom", filepath.Dir(path)).exits(0)
	wantParts(t, printed, "kept your "+path, "wrote 1 ")
	if readFile(t, path) != "mine" || strings.Count(printed, "kept") != 1 {
		t.Errorf("the map is now %q, after %q", readFile(t, path), printed)
	}
	start(t, "map", "trenchbroom", path).fails("cannot write", path)
}

func TestMapReloadPicksUpAnEditAndOutlivesABrokenOne(t *testing.T) {
	path, yard := editorsYard(t)
	host := start(t, "host", "--headless", "--listen", anyPort, "--map", path)
	client := join(t, host.address())
	host.expect("playing on yard")

	must(t, os.WriteFile(path, []byte(yard+"{"), 0o666))
	host.send("map_reload")
	host.expect(`.*yard\.map:\d+: .*`)
	host.send("status")
	host.expect("map yard, 2 players.*")

	must(t, os.WriteFile(path, []byte(yard+flaws), 0o666))
	host.send("map_reload")
	host.expect("ignored: monster_army")
	client.expect("playing on yard")
	host.send("quit")
	if printed := host.exits(0); strings.Count(printed, "ignored: ") != 1 || strings.Count(printed, "warning: ") != 1 {
		t.Error("want the warning and the ignored entity once each")
	}
}

func TestAServerListsWhatItIgnored(t *testing.T) {
	path, yard := editorsYard(t)
	must(t, os.WriteFile(path, []byte(yard+flaws), 0o666))
	server, _ := serve(t, "--map", path)
	server.expect("ignored: monster_army")
	server.send("map arena; map_reload")
	server.expect(".*arena is built in.*")
}
