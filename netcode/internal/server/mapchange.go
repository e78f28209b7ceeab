package server

import (
	"slices"
	"strings"

	"hindsight/game/rules"
	"hindsight/maps"
)

// mapLoad reads and compiles the next map beside the match, which goes on meanwhile.
type mapLoad struct {
	names []string // to try in turn, until one loads
	// rotation is the sv_mapRotation that names come from, and place is where in it they start.
	rotation string
	place    int
	cause    loadCause

	done chan struct{} // closed once the rest is set
	m    *maps.Map     // nil if none loaded
	errs []error       // of the names that were passed over
}

// loadCause is who asked for a map.
type loadCause uint8

const (
	forVote         loadCause = iota
	forNextMap                // the rotation's next, as soon as it has loaded
	forIntermission           // the rotation's next, once the intermission is over
)

// run may block for seconds. It touches nothing of the server's.
func (l *mapLoad) run() {
	defer close(l.done)
	for _, name := range l.names {
		m, err := maps.Load(name)
		if err == nil {
			l.m = m
			return
		}
		l.errs = append(l.errs, err)
	}
}

func (l *mapLoad) ready() bool {
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}

// rotationLoad tries each map of the rotation once, from place on.
func rotationLoad(rotation string, place int, current *maps.Map, cause loadCause) *mapLoad {
	names := maps.RotationNames(rotation)
	if place == 0 && len(names) > 1 && strings.EqualFold(mapTitle(names[0]), current.Name) {
		place++
	}
	first := place % max(1, len(names))
	return &mapLoad{names: slices.Concat(names[first:], names[:first]), rotation: rotation, place: place, cause: cause}
}

// startLoad replaces any load that is under way.
func (s *Server) startLoad(l *mapLoad) {
	l.done, s.loading = make(chan struct{}), l
	s.background(l.run)
}

// NextMatch goes on to the next map of the rotation that loads, or starts again on this one.
// That happens in the first call of TendMaps after the channel is closed.
func (s *Server) NextMatch() (loaded <-chan struct{}) {
	l := rotationLoad(s.vars.MapRotation, s.rotation, s.match.Map, forNextMap)
	s.startLoad(l)
	s.TendMaps()
	return l.done
}

// TendMaps loads the next map during the intermission, and changes to a map that has loaded. Every frame calls it.
func (s *Server) TendMaps() {
	intermission := s.match.Status().Phase == rules.Intermission
	if l := s.loading; l != nil && l.cause == forIntermission && (!intermission || l.rotation != s.vars.MapRotation) {
		s.loading = nil
	}
	if s.loading == nil && intermission {
		s.startLoad(rotationLoad(s.vars.MapRotation, s.rotation, s.match.Map, forIntermission))
	}
	l := s.loading
	if l == nil || !l.ready() || l.cause == forIntermission && !s.match.Over() {
		return
	}
	s.loading = nil
	for _, err := range l.errs {
		s.warn(err.Error())
		s.log.Error("cannot load a map", "error", err)
	}
	switch {
	case l.m != nil && l.cause == forVote:
		s.ChangeMap(l.m)
	case l.m != nil:
		s.rotation = l.place + len(l.errs) + 1
		s.ChangeMap(l.m)
	case l.cause == forVote:
		s.announce("the server cannot load " + mapTitle(l.names[0]))
	default:
		s.Restart()
	}
}
