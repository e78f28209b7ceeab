package tomlmap

import (
	"slices"

	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

func (r entityReader) readDecorations(top document.Table) {
	for _, t := range top.Tables("decoration") {
		t.Allow("model at yaw scale color alpha additive fullbright" + copyKeys)
		t.Need("model", "at")
		d := level.Decoration{
			Model: readName(t, "model", "model", r.names.Models),
			Scale: t.Number("scale", 1, between(1.0/16, 64)), Color: readColor(t, "color", "#ffffff"),
			Alpha: float32(t.Number("alpha", 1, between(0, 1))), Additive: t.Flag("additive"), Fullbright: t.Flag("fullbright"),
		}
		at, yaw := readPoint(t, "at"), t.Number("yaw", 0, between(-360, 360))
		eachCopy(t, func(p placement) {
			d.Pos, d.Yaw = p.point(at), physics.AngleOf(p.yaw(yaw))
			same := func(o level.Decoration) bool { return o.Pos == d.Pos && o.Model == d.Model && o.Scale == d.Scale }
			if !slices.ContainsFunc(r.Decorations, same) {
				r.Decorations = addOnce(t, r.Decorations, d, maxDecorations, "decorations")
			}
		})
	}
}
