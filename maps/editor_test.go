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
		"info_teleport_destination": "trigger_teleport", "target_position": "trigger_push", "path_corner": "func_train", "trigger_relay": "func_button",
	}
	var items []ItemKind
	for _, found := range regexp.MustCompile(`(?m)^@(Point|Solid)Class[^=]*= (\w+)`).FindAllStringSubmatch(editorText(t, "Hindsight.fgd"), -1) {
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
	w := newWardrobe(picturesBeside(filepath.Join(dir, "yard.map")))
	for _, want := range assets.Materials() {
		name := ownTextures + want.Name
		o := w.pick(name, w.role(name))
		if got := w.materials[o.material]; got.Name != want.Name || got.Tint != want.Tint || got.Span != want.Span {
			t.Errorf("%s came back as %+v", name, got)
		}
	}
	for _, tool := range toolMaterials() {
		if !w.role(ownTextures + tool.Name).Unseen() {
			t.Errorf("%s would be drawn", tool.Name)
		}
	}
}
