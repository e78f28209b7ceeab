package art

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"hindsight/assets"
	"hindsight/maps/internal/pak"
)

func encoded(parts ...any) (data []byte) {
	for _, part := range parts {
		data, _ = binary.Append(data, binary.LittleEndian, part)
	}
	return data
}

// tga has one column of two pixels.
func tga(h tgaHeader, body ...byte) []byte {
	h.Width, h.Height = 1, 2
	return encoded(h, body)
}

func plainTGA(r, g, b, a byte) []byte {
	return tga(tgaHeader{Kind: 2, Bits: 32}, b, g, r, a, b, g, r, a)
}

// wadOf holds one texture of 8 by 8 pixels. Its first row has the last colour, and the rest the given one.
func wadOf(mark, name string, index byte, palette []byte) []byte {
	const header, levels = 40, 64 + 16 + 4 + 1
	var padded [16]byte
	copy(padded[:], name)
	texture := encoded(padded, []uint32{8, 8, header, header + 64, header + 80, header + 84},
		bytes.Repeat([]byte{255}, 8), bytes.Repeat([]byte{index}, levels-8), uint16(256), palette)
	size := uint32(len(texture))
	return encoded([]byte(mark), []uint32{1, 12 + size}, texture, []uint32{12, size, size}, []byte("D\x00\x00\x00"), padded)
}

// setOf sends files through Collect, as a host does, and opens the result as a guest.
func setOf(t testing.TB, contents map[string][]byte, names ...string) (*Set, []string) {
	t.Helper()
	var game, sent pak.Files
	for name, content := range contents {
		game.Add(pak.InMemory(name, content))
	}
	entries, problems := Collect(&game, Wanted{Names: names, Source: true, WADs: game.All("", ".wad")})
	packed, err := pak.Pack(entries)
	if err == nil {
		err = sent.AddPacked("sent", packed, pak.MaxUnpacked)
	}
	if err != nil {
		t.Fatal(err)
	}
	set, err := Open(&sent)
	if err != nil {
		t.Fatal(err)
	}
	return set, problems
}

func TestEachKindOfTGAFile(t *testing.T) {
	redOverBlue := []byte{255, 0, 0, 255, 0, 0, 255, 255}
	for name, c := range map[string]struct{ file, want []byte }{
		"from the bottom": {tga(tgaHeader{Kind: 2, Bits: 24, IDLength: 1}, 9, 255, 0, 0, 0, 0, 255), redOverBlue},
		"from the top":    {tga(tgaHeader{Kind: 2, Bits: 24, Layout: tgaFromTop}, 0, 0, 255, 255, 0, 0), redOverBlue},
		"16 bits":         {tga(tgaHeader{Kind: 2, Bits: 16}, 31, 0, 0, 31<<2), redOverBlue},
		"a palette":       {tga(tgaHeader{Kind: 1, Bits: 8, HasPalette: 1, Colors: 2, ColorBits: 24}, 0, 0, 255, 255, 0, 0, 1, 0), redOverBlue},
		"unlike pixels":   {tga(tgaHeader{Kind: 10, Bits: 24}, 1, 255, 0, 0, 0, 0, 255), redOverBlue},
		"a run":           {tga(tgaHeader{Kind: 10, Bits: 32}, 129, 3, 2, 1, 0), []byte{1, 2, 3, 0, 1, 2, 3, 0}},
		"grey":            {tga(tgaHeader{Kind: 3, Bits: 8}, 7, 9), []byte{9, 9, 9, 255, 7, 7, 7, 255}},
	} {
		if p, err := decode(c.file, 2); err != nil || !bytes.Equal(p.Pix, c.want) {
			t.Errorf("%s gives %v, %v", name, p, err)
		}
		if _, err := decode(c.file[:len(c.file)-1], 2); err == nil {
			t.Errorf("%s is read though it is cut short", name)
		}
	}
}

func TestPicturesComeFromEachKindOfFile(t *testing.T) {
	var photo bytes.Buffer
	large := image.NewRGBA(image.Rect(0, 0, 600, 40))
	copy(large.Pix, bytes.Repeat([]byte{200, 0, 0, 255}, 600*40))
	if err := jpeg.Encode(&photo, large, nil); err != nil {
		t.Fatal(err)
	}
	names := []string{"textures/a", "textures/b", "textures/*c", "textures/d", "textures/e", "textures/misnamed"}
	set, problems := setOf(t, map[string][]byte{
		"textures/a.jpg": photo.Bytes(), "textures/b.tga": plainTGA(200, 0, 0, 0), "textures/#c.tga": plainTGA(200, 0, 0, 255),
		"quake.wad": wadOf("WAD2", "D", 249, nil), "life.wad": wadOf("WAD3", "e", 1, bytes.Repeat([]byte{200, 0, 0}, 256)),
		"textures/misnamed.tga": photo.Bytes(),
	}, names...)
	for _, name := range names {
		m, ok := set.Dress(assets.Material{Opacity: 1}, name, true)
		if middle := m.Texture()[4*128*257:]; !ok || m.Bare || middle[0] < 175 || middle[1] > 5 {
			t.Errorf("%s is %v, with %q", name, middle[:4], problems)
		}
	}
	if size := set.Size("textures/a"); size != large.Rect.Max {
		t.Errorf("a picture that was shrunk is said to have had %v", size)
	}
}

func TestAWADsBracedTextureHasHoles(t *testing.T) {
	set, _ := setOf(t, map[string][]byte{"a.wad": wadOf("WAD2", "{vine", 15, nil)}, "textures/{vine")
	m, _ := set.Dress(assets.Material{Opacity: 1}, "textures/{vine", true)
	pixels := m.Layers[0].Frames[0].Texture()
	if hole, leaf := pixels[4*256*16:][:4], pixels[4*256*128:][:4]; m.Opacity >= 1 || hole[3] > 8 || leaf[3] != 255 {
		t.Errorf("the hole is %v, and the leaf %v", hole, leaf)
	}
}

func TestABadPictureIsNamedWithItsCause(t *testing.T) {
	set, problems := setOf(t, map[string][]byte{
		"textures/huge.tga": encoded(tgaHeader{Kind: 10, Bits: 32, Width: 60000, Height: 60000}), "textures/text.png": []byte("hello"),
		"short.wad": wadOf("WAD2", "a", 1, nil)[:50],
	}, "textures/huge", "textures/text")
	for _, want := range []string{
		`short.wad" is left out: it is cut`, `huge.tga" is left out: it has 60000 by`, `text.png" is left out: it is not a`,
	} {
		if !slices.ContainsFunc(problems, func(p string) bool { return strings.Contains(p, want) }) || set.HasPictures() {
			t.Errorf("%q is not among %q", want, problems)
		}
	}
}

func FuzzPicture(f *testing.F) {
	f.Add(plainTGA(1, 2, 3, 4))
	f.Add(tga(tgaHeader{Kind: 9, Bits: 8, HasPalette: 1, Colors: 1, ColorBits: 24}, 0, 0, 255, 129, 0))
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := decode(data, 64); err == nil && len(resized(p, 5, 9).Pix) != 4*5*9 {
			t.Errorf("%v cannot be resized", p.Rect)
		}
	})
}

func FuzzWAD(f *testing.F) {
	f.Add(wadOf("WAD2", "a", 1, nil))
	f.Add(wadOf("WAD3", "{a", 1, make([]byte, paletteBytes)))
	f.Fuzz(func(t *testing.T, data []byte) {
		w, err := readWAD(data)
		if err != nil {
			return
		}
		for name := range w.byName {
			if p, err := w.picture(name); err == nil && len(p.Pix) > 4*len(data) {
				t.Errorf("%d bytes give %v", len(data), p.Rect)
			}
		}
	})
}
