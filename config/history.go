package config

import "strings"

type history struct {
	lines []string
	back  int    // how many lines up the prompt is; 0 at the draft
	draft string // what was being typed before going up
}

// Submit is what Enter does at the prompt: it shows the line, adds it to the
// history and runs it. A slash in front, as other consoles need, is dropped.
func (c *Console) Submit(line string) error {
	line = strings.TrimSpace(line)
	c.Print(Grey, "] "+line)
	h := &c.history
	h.back, h.draft = 0, ""
	n := len(h.lines)
	if line != "" && len(line) <= maxLineBytes && (n == 0 || h.lines[n-1] != line) {
		h.lines = append(h.lines[max(0, n+1-maxHistory):], line)
	}
	return c.Exec(withoutSlash(line))
}

func withoutSlash(line string) string {
	if strings.HasPrefix(line, "//") {
		return line
	}
	return strings.TrimLeft(line, `/\`)
}

// HistoryPrevious is the up arrow: given the prompt's text, it returns the line submitted before.
func (c *Console) HistoryPrevious(prompt string) string {
	h := &c.history
	if h.back == len(h.lines) {
		return prompt
	}
	if h.back == 0 {
		h.draft = prompt
	}
	h.back++
	return h.lines[len(h.lines)-h.back]
}

// HistoryNext is the down arrow. After the newest line it gives back what was being typed.
func (c *Console) HistoryNext(prompt string) string {
	h := &c.history
	if h.back == 0 {
		return prompt
	}
	h.back--
	if h.back == 0 {
		return h.draft
	}
	return h.lines[len(h.lines)-h.back]
}
