package maps

import (
	"maps"
	"math"
	"slices"

	"hindsight/maps/internal/document"
	"hindsight/physics"
)

// design is a table of the file that makes a machine for each of its copies.
type design struct {
	table  document.Table
	kind   MoverKind
	copies []placement
	first  int // its first copy in level.machines
}

// moverTables gives the name and the own keys of each MoverKind's table.
func moverTables() [][2]string {
	return [][2]string{
		Door:    {"door", "move swing pivot axis wait opens"},
		Button:  {"button", "move wait opens"},
		Lift:    {"lift", "move wait opens"},
		Train:   {"train", "path wait"},
		Rotator: {"rotator", "pivot axis"},
	}
}

// readDesigns makes room for every machine, so that shapes can join them.
func (r *reader) readDesigns(top document.Table) {
	r.named = map[string]*design{}
	for kind, table := range moverTables() {
		for _, t := range top.Tables(table[0]) {
			t.Allow("name min max speed damage crush " + table[1] + solidKeys + copyKeys)
			d := &design{t, MoverKind(kind), readCopies(t), len(r.machines)}
			if d.first+len(d.copies) > MaxMovers {
				t.Fail("", "a map may have at most %d movers, counting copies", MaxMovers)
			}
			if name := t.Name("name", ""); r.named[name] != nil {
				t.Fail("name", "the mover on line %d is called %.60q too", r.named[name].table.Line(""), name)
			} else if name != "" {
				r.named[name] = d
			}
			if t.Err() != nil {
				return
			}
			r.designs = append(r.designs, d)
			r.machines = append(r.machines, make([]machine, len(d.copies))...)
		}
	}
}

// designNamed returns nil if there is none.
func (r *reader) designNamed(t document.Table, key, name string) *design {
	switch {
	case len(r.named) == 0:
		t.Fail(key, `unknown mover %.60q: no door, button, lift, train or rotator has a "name"`, name)
	case r.named[name] == nil:
		t.Unknown(key, "mover", name, slices.Sorted(maps.Keys(r.named)))
	}
	return r.named[name]
}

// readMotions needs the machines' shapes.
func (r *reader) readMotions() {
	for _, d := range r.designs {
		t := d.table
		if t.Err() != nil {
			return
		}
		if len(r.machines[d.first].brushes) == 0 {
			t.Fail("", `this mover has no shape: give it "min" and "max", or a "name" that a shape is "part_of"`)
			return
		}
		model := readMotion(t, d.kind, r.machines[d.first].bounds().Centre()) // the first copy is where it is written
		model.Opens = r.readOpens(t)
		for i, place := range d.copies {
			r.machines[d.first+i].Mover = place.mover(model)
		}
	}
}

func (r *reader) readOpens(t document.Table) (targets []int) {
	for _, name := range t.Names("opens") {
		d := r.designNamed(t, "opens", name)
		if d == nil {
			break
		}
		if d.kind == Train || d.kind == Rotator {
			t.Fail("opens", "%.60q never rests, so nothing can set it off", name)
		}
		for i := 0; i < len(d.copies) && !slices.Contains(targets, d.first+i); i++ {
			targets = append(targets, d.first+i)
		}
	}
	return targets
}

func readMotion(t document.Table, kind MoverKind, centre physics.Vec) Mover {
	m := Mover{Kind: kind, Pivot: centre, Shift: readPoint(t, "move"), Stroke: 1, Crushes: t.Flag("crush")}
	m.Damage = t.Count("damage", 2, between(0, maxHazardDamage))
	m.Axis[2-t.Choice("axis", "z", "y", "x")] = 1
	if t.Has("pivot") {
		m.Pivot = readPoint(t, "pivot")
	}
	switch kind {
	case Door:
		readDoor(t, &m)
	case Button:
		t.Need("opens")
		m.Stroke, m.Wait = millis(physics.Length(m.Shift), readSpeed(t, 40)), readWait(t, 1)
	case Lift:
		t.Need("move")
		m.Stroke, m.Wait = millis(physics.Length(m.Shift), readSpeed(t, 200)), readWait(t, 1)
	case Train:
		m.Path = readPath(t)
	case Rotator:
		speed := t.Number("speed", 100, between(-maxSpeed, maxSpeed))
		if math.Abs(speed) < 1 {
			t.Fail("speed", `"speed" must be at least 1 degree a second, either way`)
			break
		}
		m.Turn, m.Stroke = math.Copysign(360, speed), millis(360, speed)
	}
	return m
}

func readDoor(t document.Table, m *Mover) {
	if t.Has("move") == t.Has("swing") {
		t.Fail("swing", `a door needs either "move", to slide, or "swing" and "pivot", to turn`)
	}
	m.Wait = readWait(t, 2)
	if t.Has("move") {
		m.Stroke = millis(physics.Length(m.Shift), readSpeed(t, 400))
		return
	}
	t.Need("pivot")
	m.Turn = t.Number("swing", 0, between(-360, 360))
	m.Stroke = millis(m.Turn, readSpeed(t, 100))
}

func readSpeed(t document.Table, usual float64) float64 {
	return t.Number("speed", usual, between(1, maxSpeed))
}

// readWait takes seconds and returns ms.
func readWait(t document.Table, usual float64) int64 {
	return int64(math.Round(t.Number("wait", usual, between(0, maxWait)) * 1000))
}

// readPath returns a round that starts and ends where the train is built.
func readPath(t document.Table) []Stop {
	t.Need("path")
	stops := t.Tables("path")
	if len(stops) == 0 || len(stops) > maxStops {
		t.Fail("path", "a path needs 1 to %d stops, such as [{ move = [512, 0, 0] }], not %d", maxStops, len(stops))
		return nil
	}
	speed := readSpeed(t, 100)
	path := []Stop{{Wait: readWait(t, 0)}}
	for i, stop := range stops {
		stop.Allow("move wait speed")
		stop.Need("move")
		next := Stop{Shift: readPoint(stop, "move"), Wait: readWait(stop, 0)}
		path[i].Travel = millis(physics.Distance(path[i].Shift, next.Shift), readSpeed(stop, speed))
		path = append(path, next)
	}
	last := &path[len(stops)]
	last.Travel = millis(physics.Length(last.Shift), speed)
	return path
}
