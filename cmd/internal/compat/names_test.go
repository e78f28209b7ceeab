//go:build compat

package compat

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// checkNames finds the flags, cvars, commands and report fields that are gone.
func checkNames(t *testing.T, old, next build) error {
	var breaks []error
	for _, list := range []func(*testing.T, build) ([]string, error){commandLineNames, consoleNames, reportNames} {
		promised, err := list(t, old)
		must(t, err)
		kept, err := list(t, next)
		breaks = append(breaks, err, missing(promised, kept))
	}
	return errors.Join(breaks...)
}

func missing(promised, kept []string) error {
	var gone []error
	for _, name := range slices.Compact(slices.Sorted(slices.Values(promised))) {
		if !slices.Contains(kept, name) {
			gone = append(gone, fmt.Errorf("%s is gone", name))
		}
	}
	return errors.Join(gone...)
}

// matches returns a pattern's first group in each line that it matches.
func matches(pattern, text string) (found []string) {
	for _, groups := range regexp.MustCompile("(?m)"+pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, groups[1])
	}
	return found
}

// nameList collects names, each after its kind. It is an error for a kind to have none, which would check nothing.
type nameList struct {
	names []string
	err   error
}

func (l *nameList) add(kind string, names []string, err error) {
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("found no %s", kind)
	}
	l.err = errors.Join(l.err, err)
	for _, name := range names {
		l.names = append(l.names, kind+" "+name)
	}
}

func commandLineNames(t *testing.T, b build) ([]string, error) {
	var l nameList
	help, err := b.run(t, "--help")
	commands := matches(`^  hindsight ((?:[a-z]+ )*[a-z]+)`, help)
	l.add("subcommand", commands, err)
	l.add("preset", strings.Split(strings.Join(matches(`--preset .*: (.*)`, help), ""), ", "), nil)
	l.add("built-in map", strings.Split(strings.Join(matches(`--map .*built in: (.*) \(`, help), ""), ", "), nil)
	for _, command := range commands {
		help, err := b.run(t, append(strings.Fields(command), "--help")...)
		l.add(command+"'s flag", matches(`^ +(?:-\w, )?(--[a-z-]+)`, help), err)
	}
	l.add("scenario", b.scenarios(t), nil)
	return l.names, l.err
}

func (b build) scenarios(t *testing.T) []string {
	help, _ := b.run(t, "lab", "--help") // a failure leaves no scenario, which the callers refuse
	_, list, _ := strings.Cut(help, "\nScenarios:\n")
	return matches(`^  (\w+) `, list)
}

// listed returns the lines that a listing command prints.
func listed(t *testing.T, b build, command, lister string, flags ...string) (string, error) {
	out, err := b.console(t, command, "echo BEGIN; "+lister+"; echo END", flags...)
	_, out, _ = strings.Cut(out, "BEGIN\n")
	out, _, _ = strings.Cut(out, "END\n")
	return regexp.MustCompile(`(?m)^\d+ \w+\n`).ReplaceAllString(out, ""), err // without the count
}

func consoleNames(t *testing.T, b build) ([]string, error) {
	var l nameList
	for _, command := range []string{"host", "serve"} {
		for kind, lister := range map[string]string{"cvar": "cvarlist", "console command": "cmdlist"} {
			out, err := listed(t, b, command, lister)
			l.add(command+"'s "+kind, matches(`^(\S+)`, out), err)
		}
	}
	return l.names, l.err
}

func reportNames(t *testing.T, b build) ([]string, error) {
	var l nameList
	l.add("report field", strings.Fields(tool(t, b.source, "go", "run", absolute(t, "testdata/reportfields.go"))), nil)
	addJSON := func(kind, text string, err error) {
		fields, malformed := jsonFields(text)
		l.add(kind, fields, errors.Join(err, malformed))
	}
	printed := func(kind string, args ...string) {
		out, err := b.run(t, append(args, "--json")...)
		addJSON(kind, out, err)
	}
	trace := filepath.Join(t.TempDir(), "trace.jsonl")
	printed("lab's field", "lab", "--seconds", "10", "--trace", trace)
	text, err := os.ReadFile(trace)
	addJSON("trace's field", string(text), err)
	printed("comparison's field", "lab", "--compare", "--seconds", "0.01", "--fps", "10", "--clients", "1")
	printed("map check's field", "map", "check", "arena")
	err = b.serving(t, anyPort, nil, func(address string) error {
		printed("status field", "status", address)
		return nil
	})
	return l.names, errors.Join(l.err, err)
}

// jsonFields returns the path of every field in a stream of JSON values, such as "happened.rides".
func jsonFields(text string) ([]string, error) {
	var paths []string
	var walk func(prefix string, value any)
	walk = func(prefix string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				if !slices.Contains(paths, prefix+key) {
					paths = append(paths, prefix+key)
				}
				walk(prefix+key+".", inner)
			}
		case []any:
			for _, inner := range value {
				walk(prefix, inner)
			}
		}
	}
	for decoder := json.NewDecoder(strings.NewReader(text)); ; {
		var value any
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return paths, nil
		} else if err != nil {
			return nil, err
		}
		walk("", value)
	}
}
