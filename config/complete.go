package config

import (
	"slices"
	"strings"
	"unicode"
)

// Complete is tab completion. It returns the names or values that could finish the last word of a line, and the line extended
// by their common prefix. A single match is finished with a space.
func (c *Console) Complete(line string) (completed string, candidates []string) {
	head := strings.TrimRightFunc(line, func(r rune) bool { return !endsWord(r) })
	if head == "" {
		head = line[:len(line)-len(withoutSlash(line))]
	}
	partial := strings.ToLower(line[len(head):])
	// With a stand-in for the last word, the last command is never empty.
	commands, err := splitLine(withoutSlash(head) + "_")
	if err != nil || len(commands) == 0 {
		return line, nil
	}
	words := commands[len(commands)-1]
	for _, option := range c.optionsAfter(words[:len(words)-1]) {
		if strings.HasPrefix(strings.ToLower(option), partial) {
			candidates = append(candidates, option)
		}
	}
	slices.SortFunc(candidates, compareFold)
	candidates = slices.Compact(candidates)
	switch len(candidates) {
	case 0:
		return line, nil
	case 1:
		return head + quoteWord(candidates[0]) + " ", candidates
	}
	if shared := sharedStart(candidates); len(shared) > len(partial) {
		line = head + shared
	}
	return line, candidates
}

// optionsAfter lists what may follow the words of a command.
func (c *Console) optionsAfter(words []string) []string {
	if len(words) == 0 {
		return c.names()
	}
	name := strings.ToLower(words[0])
	cmd, isCommand := c.commands[name]
	switch {
	case isCommand && len(words) == 1 && cmd.Complete != nil:
		return cmd.Complete()
	case len(words) > 1 && (name == "bind" || name == "alias"):
		return c.optionsAfter(words[2:])
	case len(words) > 1 && (IsSet(name) || name == "toggle"):
		return c.optionsAfter(words[1:2])
	}
	cv, ok := c.cvars.find(name)
	switch {
	case !ok || len(words) > 1:
		return nil
	case cv.kind == switchKind:
		return []string{"0", "1"}
	case cv.kind == choiceKind:
		return cv.choices
	}
	return []string{cv.get(c.vars)}
}

// sharedStart returns the words' common prefix, in any letter case, up to a space.
func sharedStart(words []string) string {
	shared := []rune(words[0])
	for _, word := range words[1:] {
		n := 0
		for _, r := range word {
			if n == len(shared) || endsWord(r) || unicode.ToLower(r) != unicode.ToLower(shared[n]) {
				break
			}
			n++
		}
		shared = shared[:n]
	}
	return string(shared)
}
