package importer

import (
	"slices"

	"hindsight/maps/internal/importer/quake"
)

// A file has a plain reading, which is the first release's, and which our own entity definitions describe. On top of that
// comes what its own game would do. All such code asks one of the methods here, so FirstRules turns it all off.
// The plain reading must not change: TestFirstRulesReadAMapAsTheFirstReleaseDid holds it.

// Rules says which release's reading of a .map file is followed.
type Rules uint8

// A recording of the first release, and its server, need the map to play as it did then.
const (
	CurrentRules Rules = iota
	FirstRules
)

// current tells whether what the first release lacks may be used, such as ladders.
func (im *importer) current() bool { return im.rules == CurrentRules }

// faithful tells whether the map is to play as in the game that it was made for.
func (im *importer) faithful() bool { return im.current() && !im.own }

// follows is faithful for some of the games.
func (im *importer) follows(games ...quake.Game) bool {
	return im.faithful() && slices.Contains(games, im.game)
}

// byGame picks the value for the game that the map was made for.
func (im *importer) byGame(quake1, quake2, quake3 float64) float64 {
	return [...]float64{quake1, quake2, quake3}[im.game]
}

// figure is byGame for a value that the plain reading has otherwise.
func (im *importer) figure(plain, quake1, quake2, quake3 float64) float64 {
	if !im.faithful() {
		return plain
	}
	return im.byGame(quake1, quake2, quake3)
}

// number reads one of the keys in which Quake 3 takes a zero as meant. The older games take it for the usual value.
func (im *importer) number(e *quake.Entity, key string, usual float64) float64 {
	if im.follows(quake.Quake3) {
		return e.NumberOrZero(key, usual)
	}
	return e.Number(key, usual)
}
