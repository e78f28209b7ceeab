package config

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/term"
)

// Colour is the colour of a whole console line. Text holds no colour codes.
type Colour uint8

// The colours.
const (
	White Colour = iota
	Yellow
	Cyan
	Red
	Green
	Grey
)

// Line is one line of the scrollback.
type Line struct {
	Text   string
	Colour Colour
	Seq    int // counts from 1 and is never reused, so a reader can tell what is new
}

// Print adds text to the scrollback and writes it out, one line for each of
// its lines. Control characters are dropped.
func (c *Console) Print(colour Colour, text string) {
	for part := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		c.printed++
		line := Line{Text: CleanText(part, maxLineBytes), Colour: colour, Seq: c.printed}
		c.lines = append(c.lines[max(0, len(c.lines)+1-maxScrollback):], line)
		// A closed output is no reason to stop the game, so write errors are dropped.
		if code := colour.ansi(); c.terminal && code != "" {
			_, _ = fmt.Fprintf(c.out, "\x1b[%sm%s\x1b[0m\n", code, line.Text)
		} else {
			_, _ = fmt.Fprintln(c.out, line.Text)
		}
	}
}

// Printf is Print with a format.
func (c *Console) Printf(colour Colour, format string, args ...any) {
	c.Print(colour, fmt.Sprintf(format, args...))
}

// Lines returns the scrollback, oldest first. It copies nothing: the caller
// must not change the lines, and the console never does.
func (c *Console) Lines() []Line { return slices.Clip(c.lines) }

// ansi is empty for White, which is left in the terminal's own colour.
func (c Colour) ansi() string {
	switch c {
	case Yellow:
		return "33"
	case Cyan:
		return "36"
	case Red:
		return "31"
	case Green:
		return "32"
	case Grey:
		return "90"
	default:
		return ""
	}
}

func showsColour(out io.Writer) bool {
	// The old Windows console prints the codes as text; Windows Terminal sets WT_SESSION.
	if os.Getenv("NO_COLOR") != "" || runtime.GOOS == "windows" && os.Getenv("WT_SESSION") == "" {
		return false
	}
	file, ok := out.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(file.Fd()))
}
