package menu

import (
	"fmt"
	"slices"
	"testing"
)

// withManyMaps opens the page for bots, with the maps own00 to own99.
func withManyMaps(t *testing.T) *rig {
	r := newRig(t, false)
	for i := range 100 {
		r.Lobby.Maps.Names = append(r.Lobby.Maps.Names, fmt.Sprintf("own%02d", i))
	}
	r.do("enter")
	return r
}

func (r *rig) wantPicture(name string) {
	r.t.Helper()
	if got := r.page().picture(); got != name {
		r.t.Errorf("the picture is of %q, want %q", got, name)
	}
}

func TestAMapIsFoundInALongListByAPartOfItsName(t *testing.T) {
	r := withManyMaps(t)
	r.at("Map", "enter")
	r.wantPicture("arena")
	r.do("pgdn")
	r.wantPicture("own03")
	r.do("'N7x")
	r.wantShown("NO MAP HAS SUCH A NAME")
	r.do("backspace")
	r.wantPicture("own70")
	r.do("enter", "downarrow", "enter", "rightarrow")
	r.wantPicture("own72")
	r.do("enter")
	r.wantShown("MAPS", "own71", "own72") // the list opens where the chosen map is
	r.do("escape")
	r.at("Start", "enter")
	r.wantLast("startserver|own72|4")

	r.Lobby.Maps.Names = nil
	r.at("Start", "enter")
	r.wantLast("startserver|arena|4")
}

func TestTheRotationTakesThePlayersOwnMaps(t *testing.T) {
	r := withManyMaps(t)
	r.Lobby.Maps.Names[0] = "two words"
	r.at("Map rotation", "enter", "'two", "enter", "enter")
	r.wantShown("1. two words")
	r.do("backspace", "backspace", "backspace", "'99", "enter", "enter")
	if got := r.Vars.Server.MapRotation; got != "two words,own99" {
		t.Errorf("the rotation is %q", got)
	}
}

func TestFoldersAreAddedAndRemoved(t *testing.T) {
	r := withManyMaps(t)
	r.Lobby.Maps.Installed = []string{"/games/baseoa"}
	r.Lobby.Maps.Folders = []MapFolder{{Path: "/mine", Maps: 100, Saved: true}, {Path: "/flagged", Maps: 1}}
	r.at("Map", "enter")
	r.at("Map folders", "enter", "'/my maps", "enter")
	r.wantLast("addassets|/my maps")
	r.at("/games/baseoa", "enter")
	r.wantLast("addassets|/games/baseoa")
	r.at("/mine", "enter")
	r.at("/flagged", "enter")
	r.wantLast("removeassets|/mine")

	r.Lobby.Page = &Page{}
	if r.do("escape"); slices.ContainsFunc(r.page().Rows, func(r row) bool { return r.Label == "Map folders" }) {
		t.Error("a browser is offered folders")
	}
}
