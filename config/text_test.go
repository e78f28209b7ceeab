package config

import (
	"strings"
	"testing"

	utf "golang.org/x/text/encoding/unicode"
)

func TestDecodeTextReadsWhatEditorsSave(t *testing.T) {
	const clean = "name = \"Zoë 🚀\"\nb\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	saved := []string{clean, crlf, "\ufeff" + crlf, strings.ReplaceAll(clean, "\n", "\r")}
	for _, order := range []utf.Endianness{utf.LittleEndian, utf.BigEndian} {
		for _, mark := range []utf.BOMPolicy{utf.UseBOM, utf.IgnoreBOM} {
			wide, err := utf.UTF16(order, mark).NewEncoder().String(crlf)
			must(t, err)
			saved = append(saved, wide)
		}
	}
	for _, data := range saved {
		text, err := DecodeText([]byte(data))
		must(t, err)
		equal(t, text, clean)
	}
}

func TestDecodeTextDoesNotGuess(t *testing.T) {
	for data, want := range map[string]string{"ok\r\nZo\xeb\n": "line 2", "ab\x00\x00": "line 1", "\xff\xfea\x00b": "cut off"} {
		_, err := DecodeText([]byte(data))
		wantError(t, err, want)
	}
}

func TestCleanTextDropsWhatSteersAScreen(t *testing.T) {
	equal(t, CleanText("a\x1b[2J\u009b\u202e\xff^1b\nc", 99), "a[2J^1b c")
	equal(t, CleanText("\x00éèêë", 3), "éèê")
}

func TestSuggestFindsOnlyNearNames(t *testing.T) {
	known := []string{"bind", "cg_fov", "cg_drawBBox", "sensitivity"}
	for word, want := range map[string]string{
		"bnid": "bind", "CG_DRAWBOX": "cg_drawBBox", "fov": "cg_fov", "sens": "sensitivity", "hello": "", "x": "", "": "",
	} {
		equal(t, Suggest(word, known), want)
	}
}
