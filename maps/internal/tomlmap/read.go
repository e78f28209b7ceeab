package tomlmap

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hindsight/assets"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

// reader fills a level from the tables of a TOML map.
type reader struct {
	level.Level
	materialNames []string // in step with level.materials
	moverDefs     []*moverDef
	named         map[string]*moverDef
}

func between(lo, hi float64) document.Range { return document.Range{Min: lo, Max: hi} }

func coordinates() document.Range { return between(-level.MaxCoordinate, level.MaxCoordinate) }

func readPoint(t document.Table, key string) physics.Vec {
	return physics.Vec(t.Numbers(key, 3, coordinates()))
}

// readLevel records any fault in top or extras, for the caller to check.
func readLevel(top, extras document.Table) *level.Level {
	if !top.Has("format") {
		top.Fail("", "a map must start with: format = %d", formatVersion)
	} else if v := top.Count("format", 0, between(1, math.MaxInt32)); v != formatVersion {
		top.Fail("format", "this map has format %d, and this version of the game reads format %d", v, formatVersion)
	}
	refuseBareExtras(top)
	top.Allow("format title sky material room box ramp stairs prism sphere brush paint light spawn item pad teleporter " +
		"hazard void wind dummy decoration gravity door button lift train rotator")
	var r reader
	r.readSky(top.Table("sky"))
	r.readMaterials(top.Table("material"))
	r.restyle(extras.Table("material"))
	r.readMoverDefs(top)
	r.readShapes(top)
	r.readMotions()
	r.readLights(top)
	if len(r.Rooms) == 0 {
		top.Fail("", "the map has no [[room]], so it is solid rock")
	}
	lists := [][]level.Volume{r.Rooms, r.Brushes, r.Paints}
	for _, m := range r.Movers {
		lists = append(lists, m.Brushes)
	}
	for _, list := range lists {
		slices.SortStableFunc(list, func(a, b level.Volume) int { return cmp.Compare(a.Line, b.Line) })
	}
	return &r.Level
}

func readTitle(top document.Table) string {
	title := top.Text("title", "")
	if utf8.RuneCountInString(title) > level.MaxTitle || strings.ContainsFunc(title, unicode.IsControl) {
		top.Fail("title", "the title must be one line of at most %d characters", level.MaxTitle)
	}
	return title
}

func readColor(t document.Table, key, fallback string) assets.Color {
	text := t.Name(key, fallback)
	digits := strings.TrimPrefix(text, "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		t.Fail(key, "%q must be a colour such as \"#ff8800\", not %.60q", key, text)
	}
	return assets.Color{float32(rgb >> 16), float32(rgb >> 8 & 255), float32(rgb & 255)}.Mul(1.0 / 255)
}

func (r *reader) readSky(t document.Table) {
	t.Allow("zenith horizon light ambient sun sun_yaw sun_pitch fog fog_distance")
	yaw := t.Number("sun_yaw", 30, between(-360, 360)) * math.Pi / 180
	pitch := t.Number("sun_pitch", 60, between(-90, 90)) * math.Pi / 180
	r.Sky = level.Sky{
		Zenith:      readColor(t, "zenith", "#2a5cb8"),
		Horizon:     readColor(t, "horizon", "#b8d4f0"),
		Sun:         readColor(t, "sun", "#b0a488"),
		ToSun:       physics.Vec{math.Cos(yaw) * math.Cos(pitch), math.Sin(yaw) * math.Cos(pitch), math.Sin(pitch)},
		Fog:         readColor(t, "fog", "#8ca0c0"),
		FogDistance: t.Number("fog_distance", 0, between(0, 100000)),
	}
	r.Ambient = readColor(t, "ambient", "#808080")
	r.SkyLight = readColor(t, "light", "#506078")
}

func (r *reader) readLights(top document.Table) {
	for _, t := range top.Tables("light") {
		t.Allow("at to color brightness radius" + copyKeys)
		t.Need("at")
		from := readPoint(t, "at")
		to := from
		if t.Has("to") {
			to = readPoint(t, "to")
		}
		color := readColor(t, "color", "#ffffff").Mul(float32(t.Number("brightness", 1, between(0, 16))))
		radius := t.Number("radius", 512, between(1, level.MaxCoordinate))
		for _, p := range readCopies(t) {
			r.Lights = append(r.Lights, level.Light{From: p.point(from), To: p.point(to), Color: color, Radius: radius})
		}
		if len(r.Lights) > maxLights {
			t.Fail("", "a map may have at most %d lights", maxLights)
		}
	}
}
