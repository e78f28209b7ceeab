package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// The first lines of the files that the console writes. It replaces only a file that starts with one,
// and exec takes a file with the first at its word, where it would otherwise see a Quake config.
const (
	configHeading = "// Hindsight config, version 1. writeconfig replaces this file, unless you remove this line."
	dumpHeading   = "// Hindsight console. condump replaces this file, unless you remove this line."
)

func (c *Console) exportCommands() []Command {
	return []Command{
		{"writeconfig", "FILE", "Write the saved cvars, binds, aliases and variables as a script, but no password.", c.writeConfig, nil},
		{"condump", "FILE", "Write the scrollback to a text file, with typed passwords hidden.", c.dump, nil},
	}
}

func (c *Console) writeConfig(args []string) error {
	if len(args) == 0 {
		return ErrUsage
	}
	text := []string{"unbindall"}
	add := func(command, name, value string) {
		line := command + " " + name + " " + quoteWord(onOneLine(value))
		if HasPassword(line) || len(line) > maxLineBytes {
			c.Printf(Yellow, "left out %s %s, which holds a password or is too long for a line", command, name)
		} else {
			text = append(text, line)
		}
	}
	for _, cv := range c.cvars {
		if cv.saved {
			text = append(text, "seta "+cv.Name+" "+quoteWord(cv.get(c.vars)))
		}
	}
	for _, name := range c.aliasNames() {
		add("alias", name, c.aliases[name])
	}
	for _, name := range c.variableNames() {
		add(c.variables[name].setter(), name, c.variables[name].value)
	}
	for _, key := range c.keys {
		if c.binds[key] != "" {
			add("bind", string(key), c.binds[key])
		}
	}
	script := strings.Join(text, "\n") + "\n"
	if len(configHeading)+1+len(script) > maxFileBytes {
		return fmt.Errorf("the script would be over the %d KiB that exec reads", maxFileBytes>>10)
	}
	return c.export(strings.Join(args, " "), scriptExtension, configHeading, script)
}

// onOneLine joins the commands of a text of several lines, which the settings file can hold.
func onOneLine(text string) string {
	commands, err := splitLine(text)
	if err != nil || !strings.ContainsAny(text, "\r\n") {
		return strings.NewReplacer("\r", " ", "\n", " ").Replace(text)
	}
	var lines []string
	for _, words := range commands {
		lines = append(lines, joinWords(words))
	}
	return CleanText(strings.Join(lines, "; "), maxFileBytes)
}

func (c *Console) dump(args []string) error {
	if len(args) == 0 {
		return ErrUsage
	}
	return c.export(strings.Join(args, " "), ".txt", dumpHeading, c.Transcript())
}

// Transcript returns the scrollback as text to share: typed and listed passwords are hidden.
func (c *Console) Transcript() string {
	var text strings.Builder
	for _, line := range c.lines {
		text.WriteString(withoutPasswords(line.Text) + "\n")
	}
	return text.String()
}

// HasPassword tells whether a line of commands gives a value to anything that is named like a password.
func HasPassword(line string) bool { return withoutPasswords("] "+line) != "] "+line }

// withoutPasswords cuts a printed line after the name of a password, if the line echoes or lists commands or cvars.
func withoutPasswords(line string) string {
	if !strings.Contains(strings.ToLower(line), "pas") {
		return line
	}
	const name = `(?:pass?wo?r?d\w*|_pass)`
	return regexp.MustCompile(`(?i)^((?:\] |bind |alias |seta? ).*?`+name+`|\w*`+name+`)"*\s+\S.*`).ReplaceAllString(line, "$1 (hidden)")
}

// export writes a file, by default in the settings folder. Its name always ends in the extension.
func (c *Console) export(path, extension, heading, text string) error {
	if !strings.EqualFold(filepath.Ext(path), extension) {
		path += extension
	}
	if !filepath.IsAbs(path) && c.store.dir != "" {
		path = filepath.Join(c.store.dir, path)
		_ = os.MkdirAll(c.store.dir, 0o755) // the write reports a failure
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := checkReplaceable(path, heading); err != nil {
		return err
	}
	if err := writeAndRename(path, []byte(heading+"\n"+text)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	c.Printf(White, "wrote %s", path)
	return nil
}

func checkReplaceable(path, heading string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		if start, _ := io.ReadAll(io.LimitReader(file, int64(len(heading)))); string(start) == heading {
			return nil
		}
	}
	return fmt.Errorf("%s exists, and this command did not write it; choose another name", path)
}
