package menu

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// MapFolder is one of the assets: a folder or a .pk3 file.
type MapFolder struct {
	Path    string
	Maps    int
	Saved   bool  // it is from the settings, and not from a flag
	Problem error // what of it cannot be read
}

// maxPath is in characters.
const maxPath = 1000

// foldersRows leads to the folders, except in a browser, which has none.
func (m *Menu) foldersRows() []row {
	if m.Lobby.Page != nil {
		return nil
	}
	return []row{{"Map folders", "Add the maps of Quake 3 or OpenArena, or a .pk3 file that you have.", m.further(m.foldersPage)}}
}

func (m *Menu) foldersPage() *page {
	m.run("findmaps")
	list, typed := &m.Lobby.Maps, ""
	p := newPage("Map folders", nil)
	add := func(path string) {
		if path == "" {
			m.Lobby.Problem = "Type or paste the path of a folder first, or that of a .pk3 file."
		} else if m.run("addassets", path) {
			typed = ""
		}
	}
	p.rows = func() []row {
		var own, installed []row
		for _, folder := range list.Folders {
			own = append(own, m.folderRow(folder, func() { p.focus = 0 }))
		}
		for _, path := range list.Installed {
			offer := row{shortPath(path), "Choose it to add " + path, button{Do: func() { add(path) }, Note: "Add"}}
			if slices.Contains(list.Assets, path) || slices.Contains(list.Assets, filepath.Dir(path)) {
				offer.Hint, offer.Control = path, locked("Added") // it keeps its row, so that a double click removes nothing
			}
			installed = append(installed, offer)
		}
		return slices.Concat([]row{
			{"Folder", "Type or paste the path of a folder of maps, or of a .pk3 file. One such as Downloads starts from your home.", field{
				Text: typed, Empty: "its path", Limit: maxPath, Set: func(text string) { typed = text }, Enter: func() { add(typed) },
			}},
			{"Add", "Its maps join the lists, and it is remembered.", button{Do: func() { add(typed) }, Main: true}},
		}, headed("Found on this machine", installed), headed("Your folders", own), []row{{}, m.backRow()})
	}
	p.problem = func() string {
		for _, folder := range list.Folders {
			if folder.Problem != nil {
				return folder.Problem.Error()
			}
		}
		return ""
	}
	p.picture = func() string { return "" }
	return p
}

func headed(heading string, rows []row) []row {
	if len(rows) == 0 {
		return nil
	}
	return append([]row{{Label: heading}}, rows...)
}

// folderRow calls removed to take the focus away, which would else pass to the next folder.
func (m *Menu) folderRow(folder MapFolder, removed func()) row {
	count := fmt.Sprint(folder.Maps, " maps")
	if folder.Maps == 1 {
		count = "1 map"
	}
	if !folder.Saved {
		return row{shortPath(folder.Path), "From --assets, for this run only: " + folder.Path, locked(count)}
	}
	remove := func() {
		if m.run("removeassets", folder.Path) {
			removed()
		}
	}
	return row{shortPath(folder.Path), "Choose it to remove it from this list. The files stay in " + folder.Path, button{
		Do: remove, Note: count + "  ·  Remove",
	}}
}

// shortPath keeps the end of a path, which says most, and leaves room for a note.
func shortPath(path string) string {
	const most = 30 // characters
	runes := []rune(path)
	if len(runes) <= most {
		return path
	}
	end := string(runes[len(runes)-most:])
	return "…" + end[max(0, strings.IndexRune(end, filepath.Separator)):]
}
