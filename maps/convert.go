package maps

import (
	"slices"

	"hindsight/assets"
	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/level"
)

// The internal packages cannot name this package's types, since it imports them. They work on
// plain counterparts, which this file copies into the types that the game uses.

// fromLevel returns the map of a level, without its name, title and source.
func fromLevel(l *level.Level) *Map {
	names := ModelNames()
	return &Map{
		Solid: l.Solid, Bounds: l.Bounds, Brushes: l.BrushCount, Ignored: l.Ignored, Warnings: l.Warnings,
		Spawns:     each(l.Spawns, func(s level.Spawn) Spawn { return Spawn(s) }),
		Dummies:    each(l.Dummies, func(d level.Dummy) Dummy { return Dummy{Spawn: Spawn(d.Spawn), Drill: Drill(d.Drill)} }),
		Items:      each(l.Items, itemOf),
		Triggers:   each(l.Triggers, triggerOf),
		Movers:     each(l.Movers, moverOf),
		Gravities:  each(l.Gravities, gravityOf),
		Flags:      each(l.Flags, func(f level.Flag) Flag { return Flag{Side: Side(f.Side), Origin: f.Origin} }),
		TeamSpawns: each(l.TeamSpawns, teamSpawnOf),
		Decorations: each(l.Decorations, func(d level.Decoration) Decoration {
			return Decoration{
				Model: Model(slices.Index(names, d.Model)), Pos: d.Pos, Yaw: d.Yaw, Scale: d.Scale,
				Color: d.Color, Alpha: d.Alpha, Additive: d.Additive, Fullbright: d.Fullbright,
			}
		}),
		drawn: &drawing{level: l}, opaque: &opaqueBrushes{brushes: l.Opaque},
	}
}

func teamSpawnOf(s level.TeamSpawn) TeamSpawn {
	return TeamSpawn{Spawn: Spawn(s.Spawn), Side: Side(s.Side), First: s.First, Later: s.Later}
}

// itemKindOf finds a name among the models', where the items come first.
func itemKindOf(name string) ItemKind { return ItemKind(slices.Index(ModelNames(), name)) }

func itemOf(i level.Item) Item {
	return Item{Kind: itemKindOf(i.Kind), Pos: i.Pos, Supply: Supply(i.Supply), Calls: callsOf(i.Calls)}
}

func callsOf(c *level.Calls) *Calls {
	if c == nil {
		return nil
	}
	return &Calls{Movers: c.Movers, Items: c.Items, Gifts: each(c.Gifts, itemKindOf), Wait: c.Wait, AtSpawn: c.AtSpawn}
}

func triggerOf(t level.Trigger) Trigger {
	return Trigger{
		Kind: TriggerKind(t.Kind), Box: t.Box, Target: t.Target, Yaw: t.Yaw, Force: t.Force, Damage: t.Damage,
		Slow: t.Slow, Brush: t.Brush, Brake: t.Brake, Calls: callsOf(t.Calls),
	}
}

func gravityOf(g level.Gravity) Gravity {
	return Gravity{Kind: GravityKind(g.Kind), Box: g.Box, Point: g.Point, Dir: g.Dir, Strength: g.Strength}
}

func moverOf(m level.Mover) Mover {
	return Mover{
		Kind: MoverKind(m.Kind), Solid: m.Solid, Shift: m.Shift, Pivot: m.Pivot, Axis: m.Axis, Turn: m.Turn,
		Stroke: m.Stroke, Wait: m.Wait, Path: each(m.Path, func(s level.Stop) Stop { return Stop(s) }),
		Trigger: m.Trigger, Opens: m.Opens, Damage: m.Damage, Crushes: m.Crushes, Shot: m.Shot, Swings: m.Swings, Lead: m.Lead,
	}
}

// sceneryOf returns the scenery of a level's tree, without its lightmap and probes.
func sceneryOf(l *level.Level, tree *compile.Scenery) *Scenery {
	return &Scenery{
		Root: Child(tree.Root), Nodes: each(tree.Nodes, nodeOf), Sky: Sky(l.Sky),
		Movers:    each(tree.Movers, func(faces []compile.MoverFace) []MoverFace { return each(faces, moverFaceOf) }),
		Materials: each(tree.Materials, func(i int) assets.Material { return l.Materials[i].Material }),
		sources:   tree.Materials, Enclosed: l.Compiled != nil,
	}
}

func nodeOf(n compile.Node) Node {
	return Node{Plane: n.Plane, Front: Child(n.Front), Back: Child(n.Back), Bounds: n.Bounds, Faces: each(n.Faces, faceOf)}
}

func moverFaceOf(f compile.MoverFace) MoverFace {
	return MoverFace{Face: faceOf(f.Face), Plane: f.Plane}
}

func faceOf(f compile.Face) Face {
	return Face{Vertices: each(f.Vertices, func(v compile.Vertex) Vertex { return Vertex(v) }), Material: f.Material, Back: f.Back, Sky: f.Sky}
}

// each converts every element of a list. An empty list gives nil.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := slices.Grow([]To(nil), len(list))
	for _, v := range list {
		converted = append(converted, convert(v))
	}
	return converted
}
