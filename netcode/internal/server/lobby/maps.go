package lobby

import (
	"fmt"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/limits"
)

// Maps decides which map is played, and follows the rotation.
type Maps struct {
	env      *env
	slots    *Slots
	chat     *Chat
	rotation int      // the place in sv_mapRotation of the next map
	loading  *mapLoad // or nil
	next     nextMapVote
	matches  int // that have ended with such a vote

	assets maps.Assets
	listed []string // the maps in them
}

// SetAssets says where maps are looked for from now on, and which are there. Listing them would block the frame, so the caller does.
func (ms *Maps) SetAssets(assets maps.Assets, listed []string) { ms.assets, ms.listed = assets, listed }

// Assets returns where maps are looked for.
func (ms *Maps) Assets() maps.Assets { return ms.assets }

// Change starts a new match on m, with the same players.
func (ms *Maps) Change(m *maps.Map) {
	for s := range ms.slots.All() {
		if s.Kind == Dummy {
			ms.slots.Remove(s, "the map changed")
		}
	}
	e := ms.env
	e.level, ms.loading, ms.next = e.level+1, nil, nextMapVote{}
	e.match = e.Game.StartMap(m, e.level)
	for s := range ms.slots.All() {
		s.awaited = true
		ms.slots.enterMap(s)
	}
	e.Print("map: " + m.Name)
	for _, note := range m.Notes() {
		e.Print(note)
	}
	e.Log.Info("map", "name", m.Name)
}

// Next goes on to the next map of the rotation that loads, or starts again on this one.
// That happens in the first call of Tend after the channel is closed.
func (ms *Maps) Next() (loaded <-chan struct{}) {
	l := ms.nextInRotation(forNextMap)
	ms.startLoad(l)
	ms.Tend()
	return l.done
}

// Tend loads the next map during the intermission, and changes to a map that has loaded. Every frame calls it.
func (ms *Maps) Tend() {
	e := ms.env
	intermission := e.match.Status().Phase == rules.Intermission
	if l := ms.loading; l != nil && l.cause == forIntermission && (!intermission || l.rotation != e.Vars.MapRotation) {
		ms.loading = nil
	}
	if ms.loading == nil && intermission {
		ms.startLoad(ms.nextInRotation(forIntermission))
		ms.offer(ms.loading.names)
	}
	if ms.loading == nil || ms.loading.cause != forIntermission {
		ms.next = nextMapVote{}
	} else if e.match.Over() {
		if name, other := ms.next.close(); other {
			ms.startLoad(&mapLoad{names: []string{name}, cause: forVote})
		}
	}
	l := ms.loading
	if l == nil || !l.ready() || l.cause == forIntermission && !e.match.Over() {
		return
	}
	ms.loading = nil
	for _, err := range l.errs {
		e.Warn(err.Error())
		e.Log.Error("cannot load a map", "error", err)
	}
	switch {
	case l.m != nil && l.cause == forVote:
		ms.Change(l.m)
	case l.m != nil:
		ms.rotation = l.place + len(l.errs) + 1
		ms.Change(l.m)
	case l.cause == forVote:
		ms.chat.announce("the server cannot load " + mapTitle(l.names[0]))
	default:
		e.match.Restart()
	}
}

// offer opens the vote on the next map.
func (ms *Maps) offer(rotation []string) {
	if e := ms.env; e.Vars.AllowVote {
		ms.matches++
		ms.next = openNextMapVote(rotation, ms.listed, e.match.Map.Name, game.ModeOf(e.Vars.GameType).Flags, ms.matches)
	}
}

// nextInRotation returns a load that tries each map of the rotation once, from the next on.
func (ms *Maps) nextInRotation(cause loadCause) *mapLoad {
	rotation, place := ms.env.Vars.MapRotation, ms.rotation
	names := maps.RotationNames(rotation)
	if place == 0 && len(names) > 1 && strings.EqualFold(mapTitle(names[0]), ms.env.match.Map.Name) {
		place++
	}
	first := place % max(1, len(names))
	return &mapLoad{names: slices.Concat(names[first:], names[:first]), rotation: rotation, place: place, cause: cause}
}

// startLoad replaces any load that is under way.
func (ms *Maps) startLoad(l *mapLoad) {
	l.done, ms.loading = make(chan struct{}), l
	assets := ms.assets
	ms.env.Background(func() { l.run(assets) })
}

// Offered finds a map that a client may ask for: one of the rotation, a built-in one, or one
// among the assets. It returns the server's own name for it, so a client's text is never a path.
func (ms *Maps) Offered(wish string) (string, error) {
	var titles []string
	for _, name := range slices.Concat(maps.RotationNames(ms.env.Vars.MapRotation), maps.Builtin(), ms.listed) {
		if strings.EqualFold(mapTitle(name), wish) {
			return name, nil
		}
		titles = append(titles, mapTitle(name))
	}
	slices.Sort(titles)
	titles = slices.Compact(titles)
	all := strings.Join(titles, ", ")
	// A client prints only so much of a line, so the nearest name comes first.
	if near := config.Suggest(wish, titles); near != "" && len(ms.listed) > 0 {
		return "", fmt.Errorf("did you mean %s? The maps are: %.*s", near, limits.Printed, all)
	}
	return "", fmt.Errorf("the maps are: %.*s", limits.Printed, all)
}

// mapTitle returns a map's name as clients know it, without the server's folders.
func mapTitle(nameOrPath string) string {
	name := nameOrPath[strings.LastIndexAny(nameOrPath, `/\`)+1:]
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && maps.IsFileName(name) {
		name = name[:dot]
	}
	return name
}
