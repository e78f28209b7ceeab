package tomlmap

import (
	"fmt"
	"slices"

	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// entityReader places the things in a level. It needs the level's collision, to check each and stand it on the floor.
type entityReader struct {
	*level.Level
	names Vocabulary
}

func (r entityReader) readEntities(top, extras document.Table) {
	r.readGravities(top)
	r.readTriggers(top)
	r.readSpawns(top)
	r.readItems(top)
	r.readDummies(top)
	r.readDecorations(top)
	r.readFlags(extras)
	r.readTeamSpawns(extras)
}

// addOnce appends a copy of a table's thing, unless it lies on a mirror's line
// and so is there already.
func addOnce[T comparable](t document.Table, list []T, thing T, limit int, plural string) []T {
	if slices.Contains(list, thing) {
		return list
	}
	if len(list) == limit {
		t.Fail("", "a map may have at most %d %s", limit, plural)
		return list
	}
	return append(list, thing)
}

// eachCopy calls a function for each copy of a table, and stops at the file's first fault.
func eachCopy(t document.Table, place func(placement)) {
	for _, p := range readCopies(t) {
		if t.Err() == nil {
			place(p)
		}
	}
}

func (r entityReader) readSpawns(top document.Table) {
	for _, t := range top.Tables("spawn") {
		t.Allow("at yaw" + copyKeys)
		t.Need("at")
		eachCopy(t, func(p placement) {
			s := r.readSpawn(t, "at", "spawn", p)
			if !slices.ContainsFunc(r.Spawns, func(o level.Spawn) bool { return o.Pos == s.Pos }) {
				r.Spawns = addOnce(t, r.Spawns, s, level.MaxSpawns, "spawns")
			}
		})
	}
	if len(r.Spawns) == 0 {
		top.Fail("", "the map has no [[spawn]]")
	}
}

func (r entityReader) readDummies(top document.Table) {
	for _, t := range top.Tables("dummy") {
		t.Allow("at yaw drill" + copyKeys)
		t.Need("at")
		drill := t.Choice("drill", "stand", "strafe", "jump", "run") // in the order of maps.Drill
		eachCopy(t, func(p placement) {
			s := r.readSpawn(t, "at", "dummy", p)
			if !slices.ContainsFunc(r.Dummies, func(o level.Dummy) bool { return o.Pos == s.Pos }) {
				r.Dummies = addOnce(t, r.Dummies, level.Dummy{Spawn: s, Drill: drill}, maxDummies, "dummies")
			}
		})
	}
}

// readSpawn stands a player at the point under a key, facing the table's yaw.
func (r entityReader) readSpawn(t document.Table, key, what string, p placement) level.Spawn {
	feet := p.point(readPoint(t, key))
	pos, problem := r.Settle(feet, level.PlayerFigure())
	if problem == "" {
		problem = r.voidProblem(r.Space(level.PlayerFigure(), pos))
	}
	if problem != "" {
		t.Fail(key, "the %s at %s %s", what, pointText(feet), problem)
	}
	return level.Spawn{Pos: pos, Yaw: yawOf(t.Number("yaw", 0, between(-360, 360)), r.PullAt(pos).Up, p)}
}

// pointText gives a point as a map file would.
func pointText(p physics.Vec) string { return fmt.Sprintf("[%v, %v, %v]", p[0], p[1], p[2]) }
