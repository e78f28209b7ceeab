package config

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// splitLine cuts a line into commands, and those into words. Quotes and "//"
// count only at the start of a word, so addresses and 5" need no care. A
// backslash is plain text, for Windows paths; inside quotes, "" is one quote.
func splitLine(line string) ([][]string, error) {
	if len(line) > maxLineBytes {
		return nil, fmt.Errorf("the line is over the limit of %d bytes", maxLineBytes)
	}
	var commands [][]string
	var words []string
	for {
		line = strings.TrimLeftFunc(line, func(r rune) bool { return r != '\n' && unicode.IsSpace(r) })
		switch {
		case line == "" || line[0] == ';' || line[0] == '\n':
			if len(words) > 0 {
				commands, words = append(commands, words), nil
			}
			if line == "" {
				return commands, nil
			}
			line = line[1:]
		case strings.HasPrefix(line, "//"):
			line = line[strings.IndexByte(line+"\n", '\n'):]
		case line[0] == '"':
			word, rest, closed := cutQuoted(line[1:])
			if !closed {
				return nil, errors.New("a quote is not closed: " + excerpt(line[1:]))
			}
			words, line = append(words, word), rest
		default:
			end := strings.IndexFunc(line+";", endsWord)
			words, line = append(words, line[:end]), line[end:]
		}
	}
}

func endsWord(r rune) bool { return r == ';' || unicode.IsSpace(r) }

// cutQuoted reads up to the closing quote.
func cutQuoted(s string) (word, rest string, closed bool) {
	var text strings.Builder
	for {
		part, after, found := strings.Cut(s, `"`)
		text.WriteString(part)
		if !strings.HasPrefix(after, `"`) {
			return text.String(), after, found
		}
		text.WriteByte('"')
		s = after[1:]
	}
}

// quoteWord returns text that splitLine reads back as that one word.
func quoteWord(word string) string {
	if word != "" && word[0] != '"' && !strings.HasPrefix(word, "//") && !strings.ContainsFunc(word, endsWord) {
		return word
	}
	return `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
}

// joinWords returns a command that splitLine reads back as those words.
func joinWords(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quoteWord(word)
	}
	return strings.Join(quoted, " ")
}

// storedLine makes the line of a bind or an alias: one word is the line
// itself, and several are one command.
func storedLine(words []string) (string, error) {
	line := words[0]
	if len(words) > 1 {
		line = joinWords(words)
	}
	// The settings file can hold only valid UTF-8.
	line = strings.ToValidUTF8(line, "")
	_, err := splitLine(line)
	return line, err
}
