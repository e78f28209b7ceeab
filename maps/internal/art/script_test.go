package art

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"hindsight/assets"
)

// dressed has the pictures a, which is orange and a quarter opaque, and the six of a box.
func dressed(t testing.TB, file []byte, base assets.Material) (assets.Material, bool) {
	t.Helper()
	files := map[string][]byte{"scripts/x.shader": file, "a.tga": plainTGA(200, 100, 0, 64)}
	for _, side := range (&Script{box: "box"}).boxSides() {
		files[side+".tga"] = plainTGA(0, 0, 200, 255)
	}
	set, _ := setOf(t, files, "x")
	return set.Dress(base, "x", false)
}

// summary tells how a material is drawn, from the bottom up.
func summary(m assets.Material) string {
	var parts []string
	if !m.Bare {
		parts = append(parts, fmt.Sprintf("wall%d", m.Texture()[:3]))
	} else if m.Opacity < 1 {
		parts = append(parts, "behind")
	}
	for _, l := range m.Layers {
		part := fmt.Sprintf("%d", l.Frames[0].Texture()[:4])
		for _, trait := range []struct {
			has  bool
			text string
		}{
			{l.Lit, "lit"}, {l.Multiplies, "multiplies"}, {l.Fades, "fades"}, {l.Pulse.Form != assets.Steady, "pulses"},
			{l.Scroll.Len() > 0, fmt.Sprint("scrolls", l.Scroll)}, {len(l.Frames) > 1, fmt.Sprint(len(l.Frames), " frames")},
			{l.Mapping != assets.Tiled, [...]string{"", "clamped", "mirrored", "clouds", "box"}[l.Mapping]},
		} {
			if trait.has {
				part += " " + trait.text
			}
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

func TestStagesBecomeLayers(t *testing.T) {
	const wall, light = "wall[200 100 0]", "{map $lightmap;blendFunc filter}"
	for body, want := range map[string]string{
		"{map a.jpg}" + light: wall,
		"{map $lightmap}{map a;blendFunc GL_DST_COLOR GL_ZERO}":                    wall,
		"{map a}" + light + "{map a;blendFunc GL_DST_COLOR GL_SRC_COLOR;detail}":   wall,
		"{map a}" + light + "{map a;blendFunc add;rgbGen wave sin 0 1 0 1}":        wall + ", [200 100 0 0] pulses",
		"{map a}" + light + "{map gone;blendFunc add}":                             wall,
		"{map a;tcMod scroll 1 -2;tcMod scale 2 2}":                                "[200 100 0 255] scrolls[2 -4]",
		"{map a;blendFunc blend}":                                                  "behind, [50 25 0 64]",
		"{clampMap a;blendFunc add;rgbGen const (0.5 1 1)}":                        "behind, [100 100 0 0] clamped",
		"{map a;blendFunc filter}":                                                 "behind, [200 100 0 255] multiplies",
		"{map a;alphaFunc GE128}" + light:                                          "behind, [0 0 0 0] lit",
		"{map a;alphaFunc GT0;rgbGen vertex}":                                      "behind, [200 100 0 255] lit",
		"{animMap 8 a a a a a a a a;blendFunc add}":                                "behind, [200 100 0 0] 4 frames",
		"{map a;tcGen environment}{map a;blendFunc blend;alphaGen vertex}" + light: "[200 100 0 255] lit mirrored, [50 25 0 64] lit fades",
		"surfaceparm fog;fogParms ( 1 0 0 ) 512":                                   "behind, [128 0 0 128]",
		"skyParms box 512 -;{map a;blendFunc add}":                                 "[0 0 200 255] 6 frames box, [200 100 0 0] clouds",
		"skyParms - 512 -;{map a;blendFunc add}":                                   "[200 100 0 255] clouds",
	} {
		base := assets.Material{Opacity: 1, Sky: strings.HasPrefix(body, "sky")}
		if m, ok := dressed(t, []byte("x\n{\n"+strings.ReplaceAll(body, ";", "\n")+"\n}"), base); !ok || summary(m) != want {
			t.Errorf("%s gives %s, not %s", body, summary(m), want)
		}
	}
	if _, ok := dressed(t, []byte("x { { map gone } }"), assets.Material{}); ok {
		t.Error("a wall with no picture is dressed")
	}
}

func TestAScriptAsPeopleSaveIt(t *testing.T) {
	const clean = "other\n{\n}\nx\n{\n\tcull none\n\t{\n\t\tmap a\n\t\tblendFunc add\n\t}\n}\n"
	for name, file := range map[string]string{
		"clean": clean, "BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean[10:], "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"capitals": strings.ToUpper(clean), "a code page": "// caf\xe9\n" + clean,
		"UTF-16":   string(encoded(utf16.Encode([]rune("\ufeff" + clean)))),
		"comments": "/* x { } */" + strings.ReplaceAll(clean, "\n", " // }\n"), "a stray brace": "}\n" + clean,
		"twice":                   clean + "x { { map a } }",
		"a comment with no space": strings.ReplaceAll(clean, "\n", "//}\n"),
	} {
		if m, _ := dressed(t, []byte(file), assets.Material{}); summary(m) != "behind, [200 100 0 0]" {
			t.Errorf("%s gives %s", name, summary(m))
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add("x { skyParms box 1 -\n deformVertexes move 1 2 3 sin 0 1 0 1 { animMap 2 a a\n tcMod stretch sin 1 1 0 1 } { map $lightmap } }")
	f.Fuzz(func(t *testing.T, text string) {
		m, _ := dressed(t, []byte(text), assets.Material{})
		if len(m.Layers) > maxPasses+1 {
			t.Errorf("it has %d layers", len(m.Layers))
		}
	})
}
