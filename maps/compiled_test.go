package maps

import (
	"archive/zip"
	"bytes"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hindsight/assets"
	"hindsight/maps/internal/bsp"
	"hindsight/physics"
)

func red() []byte   { return plainPNG(color.NRGBA{200, 0, 0, 255}) }
func green() []byte { return plainPNG(color.NRGBA{0, 200, 0, 255}) }

func deckArchive() archive {
	return archive{"maps/deck.bsp": deck().bytes(), "textures/deck/floor.png": red()}
}

// colourOf returns the first pixel of a map's first material.
func colourOf(m *Map) [3]byte { return [3]byte(m.Scenery().Materials[0].Texture()) }

func TestACompiledMapCollidesWithItsBrushesAndPatches(t *testing.T) {
	m := mustParse(t, string(deckArchive().zipped(t)))
	for _, c := range []struct {
		what                          string
		x, player, shot, wet, picture float64
	}{
		{"the floor", -100, 0, 0, 0, 0}, {"a clip", 0, 64, 0, 64, 0}, {"a pool", 100, 0, 0, 64, 0},
		{"a patch", 200.5, 40, 40, 40, 40}, {"a mesh", 300, 0, 0, 0, 64},
	} {
		got := []float64{
			floorAt(m, c.x, 1, physics.MaskPlayer), floorAt(m, c.x, 1, physics.MaskShot), floorAt(m, c.x, 1, physics.MaskAll), drawnAt(m, c.x, 1),
		}
		if want := []float64{c.player, c.shot, c.wet, c.picture}; !slices.Equal(got, want) {
			t.Errorf("%s is met at %v, not %v", c.what, got, want)
		}
	}
	if floorAt(m, 0, 1, physics.Ladder) != 64 || floorAt(m, 100, 1, physics.Ladder) > 0 {
		t.Error("the ladder is not where it was built")
	}
	if surface := drop(m, -100, 0).Surface; surface != physics.Slick {
		t.Errorf("the floor's surface is %v", surface)
	}
}

func TestACompiledMapHasItsEntities(t *testing.T) {
	m := mustParse(t, string(deckArchive().zipped(t)))
	if m.Name != "deck" || m.Title != "Deck" || !m.NeedsNewer || m.Warnings != nil ||
		len(m.Spawns) != 1 || len(m.Flags) != 2 || len(m.TeamSpawns) != 1 || len(m.Items) != 1 || len(m.Movers) != 1 || len(m.Triggers) != 1 {
		t.Fatalf("%+v", m)
	}
	door, drawn := m.Movers[0], m.Scenery().Movers[0]
	if door.Solid.Bounds().Centre() != (physics.Vec{400, 0, 32}) || door.Shift[2] < 56 ||
		len(drawn) != 1 || drawn[0].Vertices[0].Pos[0] < 368 {
		t.Errorf("the door is not at its origin: %+v, drawn as %+v", door, drawn)
	}
	if v := m.Triggers[0]; v.Kind != Void || v.Box.Max[2] != -200 {
		t.Errorf("the trigger is %+v", v)
	}
}

func TestACompiledMapKeepsItsLight(t *testing.T) {
	s := mustParse(t, string(deckArchive().zipped(t))).Scenery()
	for _, f := range allFaces(s) {
		for _, v := range f.Vertices {
			want := color.RGBA{128, 32, 16, 255} // four times as bright overflows, and is scaled back to 1
			switch v.Pos[0] {
			case 268:
				want = color.RGBA{80, 0, 0, 255}
			case 332:
				want = color.RGBA{80, 80, 0, 255}
			}
			if got := s.Lightmap.RGBAAt(int(v.Light[0]), int(v.Light[1])); got != want {
				t.Errorf("the light at %v is %v, not %v", v.Pos, got, want)
			}
		}
	}
	if light := s.LightAt(physics.Vec{0, 0, 50}); math.Abs(float64(light[0]-1)) > 0.01 || math.Abs(float64(light[1]-0.25)) > 0.01 {
		t.Errorf("a model's light is %v", light)
	}
}

func TestEveryWayToNameACompiledMapGivesOneThatAGuestCanRebuild(t *testing.T) {
	dir := t.TempDir()
	at := func(name string) string { return filepath.Join(dir, name) }
	mustWrite(t, at("packed/Some Pack.PK3"), archive{"MAPS/Deck.BSP": deck().bytes(), `Textures\deck\FLOOR.PNG`: red()}.zipped(t))
	mustWrite(t, at("loose/maps/deck.bsp"), deck().bytes())
	mustWrite(t, at("loose/textures/DECK/floor.png"), red())
	mustWrite(t, at("alone/deck.bsp"), deck().bytes())
	mustWrite(t, at("game/baseq3/pak0.pk3"), deckArchive().zipped(t))
	want := mustParse(t, string(deckArchive().zipped(t)))
	for name, places := range map[string]Assets{
		at("packed/Some Pack.PK3"): nil, at("loose/maps/deck.bsp"): nil, at("alone/deck.bsp"): {at("packed")},
		"deck": {at("packed")}, "DECK": {at("loose")}, "deck.bsp": {at("packed/Some Pack.PK3")}, "maps/deck.bsp": {at("game")},
	} {
		if m, err := places.Load(name); err != nil || m.Hash != want.Hash || m.Name != "deck" || m.Path != name {
			t.Errorf("%s in %v: %v", name, places, err)
		}
	}
	guest, err := Received("deck", want.Source)
	if err != nil || guest.Hash != want.Hash || !reflect.DeepEqual(guest.Solid, want.Solid) || colourOf(guest) != [3]byte{200, 0, 0} {
		t.Fatalf("the guest has another map: %v", err)
	}
	baked, _ := want.Baked()
	page, _ := Received("deck", want.Source)
	if page.PrepareFrom(baked); !reflect.DeepEqual(page.Scenery().Nodes, guest.Scenery().Nodes) || colourOf(page) != colourOf(guest) {
		t.Error("the baked scenery is another")
	}
}

func TestALaterArchiveOutweighsAnEarlierAndABrokenOneIsNamed(t *testing.T) {
	dir := t.TempDir()
	mustWrite(t, filepath.Join(dir, "a.pk3"), deckArchive().zipped(t))
	mustWrite(t, filepath.Join(dir, "B.pk3"), archive{"textures/deck/floor.png": green(), "levelshots/deck.png": green()}.zipped(t))
	mustWrite(t, filepath.Join(dir, "c.pk3"), deckArchive().zipped(t)[:200])
	if names, err := (Assets{dir}).Maps(); !slices.Equal(names, []string{"deck"}) || err == nil || !strings.Contains(err.Error(), "c.pk3") {
		t.Errorf("the maps are %q, with %v", names, err)
	}
	if m, err := (Assets{dir}).Load("deck"); err != nil || colourOf(m) != [3]byte{0, 200, 0} {
		t.Errorf("the later picture is not used: %v", err)
	}
	if m := mustLoad(t, filepath.Join(dir, "a.pk3")); colourOf(m) != [3]byte{200, 0, 0} {
		t.Error("an archive that is named does not keep its own picture")
	}
	if (Assets{dir}).Picture("deck") == nil || (Assets{dir}).Picture("other") != nil {
		t.Error("the levelshot is not found, or is found for another map")
	}
	if _, err := (Assets{dir}).Load("dekc"); err == nil || !strings.Contains(err.Error(), "did you mean deck?") {
		t.Errorf("a slip gives %v", err)
	}
}

func TestMissingPicturesGetStandInsAndOneWarning(t *testing.T) {
	w := deck()
	w.Faces[1].Shader, w.Faces[2].Shader = w.shader("textures/deck/bricks", 0, bsp.Solid), w.shader("textures/deck/brew", 0, bsp.Lava)
	m := mustParse(t, string(w.bytes()))
	var names []string
	for _, material := range m.Scenery().Materials {
		names = append(names, material.Name)
	}
	if slices.Sort(names); !slices.Equal(names, []string{"brick", "lava", "tile"}) ||
		len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], "textures/deck/brew, textures/deck/bricks, textures/deck/floor") {
		t.Errorf("the materials are %q, and the warnings %q", names, m.Warnings)
	}
}

func TestNamesInAnArchiveOrAMapAreNeverPaths(t *testing.T) {
	dir := t.TempDir()
	w := deck()
	w.Faces[0].Shader = w.shader("textures/../../secret", 0, bsp.Solid)
	mustWrite(t, filepath.Join(dir, "secret.png"), green())
	mustWrite(t, filepath.Join(dir, "game/textures/other.png"), red())
	mustWrite(t, filepath.Join(dir, "game/deck.pk3"), archive{"maps/deck.bsp": w.bytes(), "../planted": red()}.zipped(t))
	m := mustLoad(t, filepath.Join(dir, "game/deck.pk3"))
	if _, err := os.Stat(filepath.Join(dir, "planted")); err == nil || len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], "secret") {
		t.Errorf("a name was taken for a path: %q", m.Warnings)
	}
}

func TestScriptsShapeACompiledMapsFaces(t *testing.T) {
	scenery := func(keywords string) *Scenery {
		a := deckArchive()
		a["scripts/deck.shader"] = []byte("textures/deck/floor\n{\n" + keywords + "\n{ map textures/deck/floor.tga }\n}")
		return mustParse(t, string(a.zipped(t))).Scenery()
	}
	if one, both := len(allFaces(scenery(""))), len(allFaces(scenery("cull none"))); both != 2*one {
		t.Errorf("%d faces become %d with cull none", one, both)
	}
	if s := scenery("deformVertexes autosprite"); len(s.Sprites) != 2 || s.Sprites[1].Centre != (physics.Vec{300, 0, 64}) {
		t.Errorf("the sprites are %+v", s.Sprites)
	}
}

func TestWhatCannotBePlayedIsNamed(t *testing.T) {
	var bomb bytes.Buffer
	w := zip.NewWriter(&bomb)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "maps/big.bsp", Method: zip.Deflate, UncompressedSize64: 2 << 30})
	if err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	damaged := func(change func(*bspWriter)) []byte {
		w := deck()
		change(w)
		return w.bytes()
	}
	rest := strings.Repeat("\x00\x01", 100)
	for want, file := range map[string][]byte{
		"a compiled map of Quake 1": []byte("\x1d\x00\x00\x00" + rest), "a compiled map of Quake 2": []byte("IBSP\x26\x00\x00\x00" + rest),
		"a Source game": []byte("VBSP" + rest), "a .pak archive": []byte("PACK" + rest), "a RAR archive": []byte("Rar!" + rest),
		"this is text, not a .bsp": []byte("<html>Not found</html>"), "no .bsp file of Quake 3": []byte("\xfe\x00\x80"),
		"cut short": deck().bytes()[:900], "the archive is damaged": deckArchive().zipped(t)[:900],
		"unpacks to more than 1024 MiB": bomb.Bytes(), "holds no maps/NAME.bsp": archive{"textures/a.png": red()}.zipped(t),
		`holds another, "deck.pk3"`:                archive{"deck.pk3": nil}.zipped(t),
		"a.bsp: this is a compiled map of Quake 2": archive{"maps/a.bsp": []byte("IBSP\x26\x00\x00\x00" + rest)}.zipped(t),
		"its nodes are wrong":                      damaged(func(w *bspWriter) { w.Nodes[0].Front = 0 }),
		"its faces are wrong":                      damaged(func(w *bspWriter) { w.Indices[0] = 4 }),
		"its brushes are wrong":                    damaged(func(w *bspWriter) { w.Sides[0].Plane = -1 }),
		"its planes are wrong":                     damaged(func(w *bspWriter) { w.Planes[0].Dist = float32(math.NaN()) }),
		"its models are wrong":                     damaged(func(w *bspWriter) { w.Models[1] = w.Models[0] }),
		"at most 1024 shaders":                     damaged(func(w *bspWriter) { w.Shaders = make([]bsp.Shader, 1025) }),
	} {
		path := filepath.Join(t.TempDir(), "x.bsp")
		mustWrite(t, path, file)
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if _, err := Received("x", deckArchive().zipped(t)); err == nil {
		t.Error("a guest takes a whole archive from a server")
	}
}

func TestAMapFileCarriesItsPicturesToAGuest(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "maps", "hall.map")
	mustWrite(t, path, []byte(hall(entity("func_wall", "", block("veil", -32, -32, 0, 32, 32, 64)))))
	mustWrite(t, filepath.Join(dir, "textures/floor.png"), red())
	mustWrite(t, filepath.Join(dir, "textures/deep/veil.png"), plainPNG(color.NRGBA{0, 200, 0, 128}))
	mustWrite(t, filepath.Join(dir, "textures/wall.png"), red()[:40])
	host := mustLoad(t, path)
	if len(host.Warnings) != 2 || !strings.Contains(host.Warnings[0], `"textures/wall.png" is left out`) || host.NeedsNewer {
		t.Errorf("the warnings are %q, and NeedsNewer is %v", host.Warnings, host.NeedsNewer)
	}
	for _, rebuild := range []func(string, []byte) (*Map, error){Parse, Received} {
		guest, err := rebuild("hall", host.Source)
		if err != nil || guest.Hash != host.Hash {
			t.Fatal(err)
		}
		materials := guest.Scenery().Materials
		veil := slices.IndexFunc(materials, func(m assets.Material) bool { return m.Name == "textures/veil" })
		if veil < 0 || !bytes.HasPrefix(materials[veil].Layers[0].Frames[0].Texture(), []byte{0, 100, 0, 128}) {
			t.Fatalf("the veil is not half clear among %+v", materials)
		}
		if guest.Opaque().Trace(physics.Vec{0, 0, 99}, physics.Vec{0, 0, 9}, physics.Hull{}, physics.Solid).Hit() {
			t.Error("the veil hides what is behind it")
		}
	}
}

func playAndDraw(m *Map, err error) {
	if err == nil {
		m.Solid.Trace(m.Spawns[0].Pos, physics.Vec{}, standing(), physics.MaskAll)
		m.Scenery().LightAt(m.Spawns[0].Pos)
	}
}

func FuzzCompiled(f *testing.F) {
	small := deck()
	small.Lightmaps, small.Probes = nil, nil
	f.Add(small.bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		if bsp.Is(data) {
			m, err := Parse("x", data)
			playAndDraw(m, err)
			if err == nil && math.IsNaN(m.Bounds.Centre().Len()) {
				t.Errorf("its bounds are %v", m.Bounds)
			}
		}
	})
}

func FuzzArchive(f *testing.F) {
	f.Add(deckArchive().zipped(f))
	f.Add(mustParse(f, string(deckArchive().zipped(f))).Source)
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Parse("x", data)
		if playAndDraw(m, err); err != nil {
			return
		}
		if guest, err := Received("x", m.Source); err != nil || guest.Hash != m.Hash {
			t.Errorf("a guest cannot play what the host does: %v", err)
		}
	})
}
