package maps

import (
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hindsight/assets"
	"hindsight/maps/internal/importer"
	"hindsight/maps/internal/level"
)

func editorText(t *testing.T, name string) string {
	t.Helper()
	data, err := editorFiles.ReadFile("editor/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// yardWith returns the editor's first map with one more entity, which has the yard's plinth, lifted, as its brush.
func yardWith(t *testing.T, keys string) string {
	t.Helper()
	yard := editorText(t, "yard.map")
	brush := regexp.MustCompile(`\{\n(.*hindsight/plate.*\n)+\}\n`).FindString(yard)
	brush = strings.NewReplacer(" 0 )", " 100 )", " 1 )", " 101 )", " 32 )", " 132 )", " 33 )", " 133 )").Replace(brush)
	return yard + "{\n" + keys + "\n" + brush + "}\n"
}

func TestEveryEntityOfTheEditorIsRead(t *testing.T) {
	// These count only as targets: the first of each pair names the second.
	callers := map[string]string{
		"info_teleport_destination": "trigger_teleport", "target_position": "trigger_push",
		"path_corner": "func_train", "trigger_relay": "func_button",
	}
	var items []ItemKind
	declaration := regexp.MustCompile(`(?m)^@(Point|Solid)Class[^=]*= (\w+)`)
	for _, found := range declaration.FindAllStringSubmatch(editorText(t, "Hindsight.fgd"), -1) {
		class := found[2]
		target := fmt.Sprintf(`{ "classname" %q "targetname" "it" "origin" "300 0 200" }`, class)
		var source string
		switch {
		case class == "worldspawn":
			continue
		case callers[class] != "":
			source = yardWith(t, fmt.Sprintf(`"classname" %q "target" "it"`, callers[class])) + target
		case class == "trigger_multiple":
			door := strings.TrimPrefix(yardWith(t, `"classname" "func_door" "targetname" "it"`), editorText(t, "yard.map"))
			source = yardWith(t, `"classname" "trigger_multiple" "target" "it"`) + door
		case found[1] == "Point":
			source = editorText(t, "yard.map") + target
		default:
			source = yardWith(t, fmt.Sprintf(`"classname" %q`, class))
		}
		m, err := Parse("yard.map", []byte(source))
		if err != nil || len(m.Ignored) > 0 {
			t.Fatalf("%s is not read: %v", class, err)
		}
		items = append(items, m.Items[len(m.Items)-1].Kind)
	}
	for kind := range ItemKinds {
		if !slices.Contains(items, kind) {
			t.Errorf("the editor cannot place the %v", kind)
		}
	}
}

func TestTheEditorsTexturesComeBackAsOurMaterials(t *testing.T) {
	dir := t.TempDir()
	for _, file := range TrenchBroomFiles() {
		path := filepath.Join(dir, file.Path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := png.Decode(strings.NewReader(string(file.Data))); err != nil && strings.HasSuffix(path, ".png") {
			t.Errorf("%s: %v", file.Path, err)
		}
	}
	if !json.Valid([]byte(editorText(t, "GameConfig.cfg"))) {
		t.Error("the game configuration is not JSON")
	}
	// drawnWith returns the material of a block with this texture. It has no name if the block is not drawn.
	drawnWith := func(texture string) assets.Material {
		path := filepath.Join(dir, "block.map")
		mustWrite(t, path, []byte(hall(entity("func_wall", "", block(importer.OwnTextures+texture, -32, -32, 0, 32, 32, 64)))))
		l := mustLoad(t, path).drawn.level
		block := l.Brushes[len(l.Brushes)-1]
		if block.Bounds.Max[2] != 64 || block.Skins[0].Material == level.NoMaterial {
			return assets.Material{}
		}
		return l.Materials[block.Skins[0].Material].Material
	}
	for _, want := range assets.Materials() {
		if got := drawnWith(want.Name); got.Name != want.Name || got.Tint != want.Tint || got.Span != want.Span {
			t.Errorf("%s came back as %+v", want.Name, got)
		}
	}
	for _, tool := range toolMaterials() {
		if got := drawnWith(tool.Name); got.Name != "" {
			t.Errorf("%s would be drawn as %s", tool.Name, got.Name)
		}
	}
}
