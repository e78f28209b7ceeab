package menu

import (
	"slices"
	"strings"

	"hindsight/maps"
)

// MapList is what the command findmaps has found.
type MapList struct {
	Assets    maps.Assets
	Names     []string // of the maps in them, but for the built-in ones
	Folders   []MapFolder
	Installed []string // folders of other games on this machine
}

// mapNames returns the built-in maps, the player's own, and then any others of these.
func (m *Menu) mapNames(others ...string) []string {
	names := slices.Concat(maps.Builtin(), m.Lobby.Maps.Names)
	for _, name := range others {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// mapLabel leaves the name of a player's own map as its file has it.
func mapLabel(name string) string {
	if slices.Contains(maps.Builtin(), name) {
		return capital(name)
	}
	return name
}

// mapPicker is a choice whose name opens the whole list.
type mapPicker struct {
	choice
	list func()
}

func (p mapPicker) press() { p.list() }
func (p mapPicker) click(along float64) {
	const arrow = 0.15
	if along > -0.1 && along < arrow || along > 1-arrow {
		p.choice.click(along)
	} else {
		p.list()
	}
}

// mapRow picks one of the known maps, or another.
func (m *Menu) mapRow(name *string, other string) row {
	names := m.mapNames(other)
	if !slices.Contains(names, *name) { // its folder has been removed
		*name = other
	}
	hint := "Choose its name for a list of all."
	if m.Lobby.Page == nil {
		hint += " The maps of Quake 3 and OpenArena can be added there."
	}
	list := func() *page {
		return m.mapListPage("Maps", *name, []string{other}, func(listed string) row {
			return row{Label: mapLabel(listed), Control: button{Do: func() { *name = listed; m.back() }, Main: listed == *name}}
		})
	}
	step := choice{Names: slices.Clone(names), Index: max(0, slices.Index(names, *name)), Set: func(i int) { *name = names[i] }}
	step.Names[step.Index] = mapLabel(*name) // the only one that shows
	return row{"Map", hint, mapPicker{step, m.link(list).Do}}
}

// mapListPage has a row for each map whose name holds what has been typed. It opens on the row of first, or else on the first map's.
func (m *Menu) mapListPage(title, first string, others []string, rowOf func(name string) row) *page {
	if m.Lobby.Page == nil {
		m.run("findmaps")
	}
	var wanted string
	var names []string // for each row; empty for one that is no map's
	p := newPage(title, nil)
	firstMap := func() int { return slices.IndexFunc(names, func(name string) bool { return name != "" }) }
	find := func() {
		if at := firstMap(); at >= 0 {
			p.jump(at)
		}
	}
	p.rows = func() []row {
		if p.typing {
			wanted = strings.TrimSpace(p.editor.Text())
		}
		rows := append([]row{{"Find", "Type a part of a map's name, from any row.", field{
			Text: wanted, Empty: "any name", Limit: 32, Set: func(text string) { wanted = text }, Enter: find,
		}}}, m.foldersRows()...)
		names = make([]string, len(rows))
		heading, builtin := "", len(maps.Builtin())
		for i, name := range m.mapNames(others...) {
			if !strings.Contains(strings.ToLower(name), strings.ToLower(wanted)) {
				continue
			}
			if group := map[bool]string{true: "Built in", false: "Your maps"}[i < builtin]; group != heading {
				heading, rows, names = group, append(rows, row{Label: group}), append(names, "")
			}
			rows, names = append(rows, rowOf(name)), append(names, name)
		}
		if heading == "" {
			rows, names = append(rows, row{Label: "No map has such a name"}), append(names, "")
		}
		names = append(names, "")
		return append(rows, m.backRow())
	}
	p.picture = func() string {
		if p.focus == 0 && wanted != "" {
			return names[max(0, firstMap())]
		}
		return names[p.focus%len(names)]
	}
	p.findsMap, p.Rows = true, p.rows()
	if find(); first != "" {
		p.jump(slices.Index(names, first))
	}
	return p
}
