package importer

import (
	"math"
	"strings"

	"hindsight/assets"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// fullLight is the "light" that shows a texture as it is.
const fullLight = 200

func (im *importer) importLighting(world *quake.Entity) {
	im.importSky(world)
	var lamps []level.Light
	for _, e := range im.entities {
		if e.Class != "light" && !strings.HasPrefix(e.Class, "light_") {
			continue
		}
		im.used[e] = true
		if at, ok := im.origin(e); ok && e.Number("_sun", 0) == 0 && e.Number("light", 1) > 0 {
			lamps = append(lamps, im.lampOf(e, at))
		}
	}
	im.Lights = append(lamps, im.glowLamps()...)
	if len(im.Lights) > maxImportLights {
		im.warn(world.Line, "only the first %d lights shine", maxImportLights)
		im.Lights = im.Lights[:maxImportLights]
	}
	// No corner is left black, since players must see each other.
	least := 0.54
	if len(im.Lights) == 0 {
		least = 0.8
	}
	asked := world.Number("_minlight", world.Number("light", world.Number("_ambient", world.Number("ambient", 0))))
	im.Ambient = assets.Color{0.97, 0.98, 1.04}.Mul(float32(within(least+asked/fullLight, least, 1)))
}

func (im *importer) importSky(world *quake.Entity) {
	aim, ok := world.Vec("_sun_mangle")
	if !ok {
		aim, ok = world.Vec("_sunlight_mangle")
		if !ok {
			aim = physics.Vec{210, -60}
		}
	}
	sun, dome := world.Number("_sunlight", 0), world.Number("_sunlight2", 0)
	if sun == 0 && dome == 0 {
		sun = 120
	}
	im.Sky = level.Sky{
		Zenith: assets.Color{0.16, 0.36, 0.72}, Horizon: assets.Color{0.72, 0.83, 0.94}, Fog: assets.Color{0.55, 0.63, 0.75},
		Sun:   colorOf(world, "_sunlight_color", assets.Color{1, 0.93, 0.78}).Mul(float32(within(sun/fullLight, 0, 1))),
		ToSun: quake.Heading(aim[0], aim[1]).Mul(-1),
	}
	im.SkyLight = colorOf(world, "_sunlight2_color", assets.Color{0.85, 0.92, 1}).Mul(float32(within(dome/fullLight, 0.3, 0.8)))
}

// colorOf takes parts of 1 or of 255, and returns the hue at full strength.
func colorOf(e *quake.Entity, key string, usual assets.Color) assets.Color {
	c, _ := e.Vec(key)
	peak := max(c[0], c[1], c[2])
	if peak < 1e-3 || min(c[0], c[1], c[2]) < 0 {
		return usual
	}
	return assets.Color{float32(c[0] / peak), float32(c[1] / peak), float32(c[2] / peak)}
}

// lampOf approximates a light's falloff, which Quake's light compilers let "delay" choose, with our single one.
func (im *importer) lampOf(e *quake.Entity, at physics.Vec) level.Light {
	const inverse, inverseSquare, constant, localMinimum, softSquare = 1, 2, 3, 4, 5
	power := math.Abs(e.Number("light", e.Number("_light", 300)))
	fade := within(e.Number("wait", 1), 0.05, 100)
	strength, radius := 0.9*power/fullLight, 1.4*power/fade
	switch delay := e.Number("delay", 0); {
	case im.game == quake.Quake3:
		strength, radius = 1.3, 32*math.Sqrt(power)
	case delay == inverse:
		strength, radius = 0.9, min(1024, 5*power/fade)
	case delay == inverseSquare:
		strength, radius = 1.3, 40*math.Sqrt(power)/fade
	case delay == softSquare:
		strength, radius = power/fullLight, 32*math.Sqrt(power)/fade
	case delay == constant || delay == localMinimum:
		strength, radius = power/fullLight/2, 1024
	}
	hue := assets.Color{1, 0.95, 0.86}
	if strings.Contains(e.Class, "flame") || strings.Contains(e.Class, "torch") {
		hue = assets.Color{1, 0.68, 0.36}
	}
	hue = colorOf(e, "_color", colorOf(e, "color", hue))
	return level.Light{From: at, To: at, Color: hue.Mul(float32(min(strength, 2))), Radius: within(radius, 1, 2048)}
}
