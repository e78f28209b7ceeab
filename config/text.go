package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
)

// CleanText makes a name or a chat line safe to show: at most maxRunes of
// valid UTF-8 on one line, with nothing that steers a terminal or the
// direction of the text around it. Tabs and line breaks become spaces.
func CleanText(s string, maxRunes int) string {
	var clean strings.Builder
	for _, r := range s {
		if maxRunes <= 0 {
			break
		}
		switch {
		case r == '\t', r == '\n', r == '\u2028', r == '\u2029':
			r = ' '
		case r == utf8.RuneError, r == '\ufeff', unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			continue
		}
		clean.WriteRune(r)
		maxRunes--
	}
	return clean.String()
}

// excerpt quotes the start of someone's input, for a message.
func excerpt(s string) string {
	const maxRunes = 40
	short := CleanText(s, maxRunes)
	if len(short) < len(CleanText(s, maxRunes+1)) {
		short += "..."
	}
	return `"` + short + `"`
}

// DecodeText reads a file as an editor saved it: UTF-8 or UTF-16, with or
// without a byte-order mark, with any line ends. The result is UTF-8 with "\n"
// line ends. Anything else is an error that names the line, since a guessed
// code page would change names silently.
func DecodeText(data []byte) (string, error) {
	if order, ok := utf16Order(data); ok {
		if len(data)%2 != 0 {
			return "", errors.New("the UTF-16 text is cut off in the middle of a character")
		}
		var err error
		data, err = utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data)
		if err != nil {
			return "", fmt.Errorf("reading UTF-16 text: %w", err)
		}
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return "", fmt.Errorf("line %d is not UTF-8 or UTF-16 text; save the file as UTF-8", number)
		}
	}
	return text, nil
}

// utf16Order knows UTF-16 by its mark, or by the zero byte in a first character that is ASCII.
func utf16Order(data []byte) (utf.Endianness, bool) {
	switch {
	case len(data) < 2:
		return utf.LittleEndian, false
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), data[0] == 0 && data[1] != 0:
		return utf.BigEndian, true
	default:
		return utf.LittleEndian, bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || data[0] != 0 && data[1] == 0
	}
}

// readText reads and decodes a small file. Its errors name the file.
func readText(path string) (string, error) {
	file, err := openPlain(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxFileBytes {
		return "", fmt.Errorf("%s is over the limit of %d KiB", path, maxFileBytes>>10)
	}
	text, err := DecodeText(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}
