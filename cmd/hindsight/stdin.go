package main

import (
	"bufio"
	"io"
	"os"

	"golang.org/x/term"
)

const (
	// maxLine is how much of a line on standard input is kept, in bytes. It is more
	// than the console takes, so a line that was cut is refused with a message.
	maxLine = 64 << 10
	// linesAhead is how many lines are read before they are needed, and so the most that one frame runs.
	linesAhead = 64
)

// standardInput is the console lines that come from outside the window.
type standardInput struct {
	lines <-chan string // stays open at the end of input, so that does not quit the program
	// A pipe or a file is one script, in which a wait holds up the next line. A person at a terminal is never made to wait.
	terminal bool
}

func readStandardInput(in io.Reader) standardInput {
	keepRunningInBackground()
	lines := make(chan string, linesAhead)
	go func() {
		reader := bufio.NewReaderSize(in, maxLine)
		for cut := false; ; {
			line, more, err := reader.ReadLine()
			if err != nil {
				return
			}
			if !cut {
				lines <- string(line)
			}
			cut = more
		}
	}()
	file, isFile := in.(*os.File)
	return standardInput{lines: lines, terminal: isFile && term.IsTerminal(int(file.Fd()))}
}

// nextLine returns the channel of lines, or nil while the line before is in a wait.
func (s *shell) nextLine(in standardInput) <-chan string {
	if s.console.PipeWaits() {
		return nil
	}
	return in.lines
}

// runLine drops the errors, which the console prints.
func (s *shell) runLine(in standardInput, line string) {
	if in.terminal {
		_ = s.console.Exec(line)
	} else {
		_ = s.console.Pipe(line)
	}
}

// runTyped runs the lines that have come by this frame.
func (s *shell) runTyped(in standardInput) {
	for n := len(in.lines); n > 0 && !s.quit && s.nextLine(in) != nil; n-- {
		s.runLine(in, <-in.lines)
	}
}
