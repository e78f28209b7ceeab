package tomlmap

import (
	"maps"
	"math"
	"slices"

	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// moverDef is a table of the file that makes a mover for each of its copies.
type moverDef struct {
	table  document.Table
	kind   level.MoverKind
	copies []placement
	first  int // its first copy in level.Movers
}

// moverTables gives the name and the own keys of each MoverKind's table.
func moverTables() [][2]string {
	return [][2]string{
		level.Door:    {"door", "move swing pivot axis wait opens"},
		level.Button:  {"button", "move wait opens"},
		level.Lift:    {"lift", "move wait opens"},
		level.Train:   {"train", "path wait"},
		level.Rotator: {"rotator", "pivot axis"},
	}
}

// readMoverDefs makes room for every mover, so that shapes can join them.
func (r *reader) readMoverDefs(top document.Table) {
	r.named = map[string]*moverDef{}
	for kind, table := range moverTables() {
		for _, t := range top.Tables(table[0]) {
			t.Allow("name min max speed damage crush " + table[1] + solidKeys + copyKeys)
			d := &moverDef{t, level.MoverKind(kind), readCopies(t), len(r.Movers)}
			if d.first+len(d.copies) > level.MaxMovers {
				t.Fail("", "a map may have at most %d movers, counting copies", level.MaxMovers)
			}
			if name := t.Name("name", ""); r.named[name] != nil {
				t.Fail("name", "the mover on line %d is called %.60q too", r.named[name].table.Line(""), name)
			} else if name != "" {
				r.named[name] = d
			}
			if t.Err() != nil {
				return
			}
			r.moverDefs = append(r.moverDefs, d)
			r.Movers = append(r.Movers, make([]level.Mover, len(d.copies))...)
		}
	}
}

// moverNamed returns the mover of that name, or nil.
func (r *reader) moverNamed(t document.Table, key, name string) *moverDef {
	switch {
	case len(r.named) == 0:
		t.Fail(key, `unknown mover %.60q: no door, button, lift, train or rotator has a "name"`, name)
	case r.named[name] == nil:
		t.Unknown(key, "mover", name, slices.Sorted(maps.Keys(r.named)))
	}
	return r.named[name]
}

// readMotions reads how each mover moves. The movers' shapes must have been read first.
func (r *reader) readMotions() {
	for _, d := range r.moverDefs {
		t := d.table
		if t.Err() != nil {
			return
		}
		if len(r.Movers[d.first].Brushes) == 0 {
			t.Fail("", `this mover has no shape: give it "min" and "max", or a "name" that a shape is "part_of"`)
			return
		}
		model := readMotion(t, d.kind, r.Movers[d.first].Bounds().Centre()) // the first copy is where it is written
		model.Opens = r.readOpens(t)
		for i, place := range d.copies {
			model.Brushes = r.Movers[d.first+i].Brushes
			r.Movers[d.first+i] = place.mover(model)
		}
	}
}

func (r *reader) readOpens(t document.Table) (targets []int) {
	for _, name := range t.Names("opens") {
		d := r.moverNamed(t, "opens", name)
		if d == nil {
			break
		}
		if d.kind.Restless() {
			t.Fail("opens", "%.60q never rests, so nothing can set it off", name)
		}
		for i := 0; i < len(d.copies) && !slices.Contains(targets, d.first+i); i++ {
			targets = append(targets, d.first+i)
		}
	}
	return targets
}

func readMotion(t document.Table, kind level.MoverKind, centre physics.Vec) level.Mover {
	m := level.Mover{Kind: kind, Pivot: centre, Shift: readPoint(t, "move"), Stroke: 1, Crushes: t.Flag("crush")}
	m.Damage = t.Count("damage", 2, between(0, level.MaxHazardDamage))
	m.Axis[2-t.Choice("axis", "z", "y", "x")] = 1
	if t.Has("pivot") {
		m.Pivot = readPoint(t, "pivot")
	}
	switch kind {
	case level.Door:
		readDoor(t, &m)
	case level.Button:
		t.Need("opens")
		m.Stroke, m.Wait = level.Millis(physics.Length(m.Shift), readSpeed(t, 40)), readWait(t, 1)
	case level.Lift:
		t.Need("move")
		m.Stroke, m.Wait = level.Millis(physics.Length(m.Shift), readSpeed(t, 200)), readWait(t, 1)
	case level.Train:
		m.Path = readPath(t)
	case level.Rotator:
		speed := t.Number("speed", 100, between(-level.MaxSpeed, level.MaxSpeed))
		if math.Abs(speed) < 1 {
			t.Fail("speed", `"speed" must be at least 1 degree a second, either way`)
			break
		}
		m.Turn, m.Stroke = math.Copysign(360, speed), level.Millis(360, speed)
	}
	return m
}

func readDoor(t document.Table, m *level.Mover) {
	if t.Has("move") == t.Has("swing") {
		t.Fail("swing", `a door needs either "move", to slide, or "swing" and "pivot", to turn`)
	}
	m.Wait = readWait(t, 2)
	if t.Has("move") {
		m.Stroke = level.Millis(physics.Length(m.Shift), readSpeed(t, 400))
		return
	}
	t.Need("pivot")
	m.Turn = t.Number("swing", 0, between(-360, 360))
	m.Stroke = level.Millis(m.Turn, readSpeed(t, 100))
}

func readSpeed(t document.Table, usual float64) float64 {
	return t.Number("speed", usual, between(1, level.MaxSpeed))
}

// readWait takes seconds and returns ms.
func readWait(t document.Table, usual float64) int64 {
	return int64(math.Round(t.Number("wait", usual, between(0, level.MaxWait)) * 1000))
}

// readPath returns a round that starts and ends where the train is built.
func readPath(t document.Table) []level.Stop {
	t.Need("path")
	stops := t.Tables("path")
	if len(stops) == 0 || len(stops) > level.MaxStops {
		t.Fail("path", "a path needs 1 to %d stops, such as [{ move = [512, 0, 0] }], not %d", level.MaxStops, len(stops))
		return nil
	}
	speed := readSpeed(t, 100)
	path := []level.Stop{{Wait: readWait(t, 0)}}
	for i, stop := range stops {
		stop.Allow("move wait speed")
		stop.Need("move")
		next := level.Stop{Shift: readPoint(stop, "move"), Wait: readWait(stop, 0)}
		path[i].Travel = level.Millis(physics.Distance(path[i].Shift, next.Shift), readSpeed(stop, speed))
		path = append(path, next)
	}
	last := &path[len(stops)]
	last.Travel = level.Millis(physics.Length(last.Shift), speed)
	return path
}
