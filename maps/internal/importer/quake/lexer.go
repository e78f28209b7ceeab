package quake

import (
	"fmt"
	"strings"
)

// lexer splits text into tokens. After the first fault it is at the end.
type lexer struct {
	rest   string
	line   int    // of the token
	token  string // empty and not quoted at the end
	quoted bool
	err    error
}

func (l *lexer) fail(line int, format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf("%d: %s", line, fmt.Sprintf(format, args...))
	}
	l.rest, l.token, l.quoted = "", "", false
}

func (l *lexer) atEnd() bool { return l.token == "" && !l.quoted }

func (l *lexer) at(word string) bool { return l.token == word && !l.quoted }

// skipBlank passes over space and comments.
func (l *lexer) skipBlank() {
	for l.rest != "" {
		switch c := l.rest[0]; {
		case c <= ' ':
			if c == '\n' {
				l.line++
			}
			l.rest = l.rest[1:]
		case c == ';' || strings.HasPrefix(l.rest, "//"):
			line, _, _ := strings.Cut(l.rest, "\n")
			l.rest = l.rest[len(line):]
		case strings.HasPrefix(l.rest, "/*"):
			comment, after, _ := strings.Cut(l.rest[2:], "*/")
			l.rest, l.line = after, l.line+strings.Count(comment, "\n")
		default:
			return
		}
	}
}

func isBracket(c byte) bool {
	return c == '(' || c == ')' || c == '{' || c == '}' || c == '[' || c == ']'
}

func (l *lexer) next() { l.scan(false) }

// scan reads a token. A name runs to the next space, since textures have brackets in theirs.
func (l *lexer) scan(name bool) {
	l.skipBlank()
	l.quoted = strings.HasPrefix(l.rest, `"`)
	if l.quoted {
		l.scanQuoted()
		return
	}
	n := 0
	for n < len(l.rest) && l.rest[n] > ' ' && (name || !isBracket(l.rest[n]) && !strings.HasPrefix(l.rest[n:], "//")) {
		n++
	}
	n = min(max(n, 1), len(l.rest))
	l.token, l.rest = l.rest[:n], l.rest[n:]
}

// scanQuoted takes \" as a quote within the text, unless it ends the line, as a Windows folder's name does.
func (l *lexer) scanQuoted() {
	for n := 1; n < len(l.rest); n++ {
		if l.rest[n] != '"' {
			continue
		}
		if l.rest[n-1] == '\\' {
			if k := strings.IndexAny(l.rest[n+1:], "\"\n"); k >= 0 && l.rest[n+1+k] == '"' {
				continue
			}
		}
		l.token, l.rest = l.rest[1:n], l.rest[n+1:]
		l.line += strings.Count(l.token, "\n")
		return
	}
	l.fail(l.line, "a quotation mark is never closed")
}

func (l *lexer) unexpected(wanted string) {
	if l.atEnd() {
		l.fail(l.line, "the file ends where %s should be", wanted)
	} else {
		l.fail(l.line, "expected %s, not %.40q", wanted, l.token)
	}
}

func (l *lexer) accept(word string) bool {
	found := l.at(word)
	if found {
		l.next()
	}
	return found
}

func (l *lexer) expect(word string) {
	if !l.accept(word) {
		l.unexpected(`"` + word + `"`)
	}
}

func (l *lexer) number() float64 {
	v, ok := number(l.token)
	if !ok {
		l.unexpected("a number")
		return 0
	}
	l.next()
	return v
}

// numbers fills a list from after an opening bracket, and stops at what should be the closing one.
func (l *lexer) numbers(open string, into []float64) {
	l.expect(open)
	for i := range into {
		into[i] = l.number()
	}
}

// nameAfter passes a bracket and returns the texture's name that follows it.
func (l *lexer) nameAfter(bracket string) string {
	if !l.at(bracket) {
		l.unexpected(`"` + bracket + `"`)
	}
	l.scan(true)
	name := strings.ReplaceAll(strings.ToLower(l.token), `\`, "/")
	l.next()
	return strings.TrimPrefix(name, "textures/")
}
