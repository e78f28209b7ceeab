package lobby

import (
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
func (l *mapLoad) run(assets maps.Assets) {
	defer close(l.done)
	for _, name := range l.names {
		m, err := assets.Load(name)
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
