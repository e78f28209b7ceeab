package main

import (
	"io"
	"os"
	"testing"
)

const cvarsHeading = `# Commands and cvars

` + "`make docs`" + ` writes this page from the code. [console.md](console.md) explains the syntax, binds, presets and the settings file.
A ` + "`saved`" + ` cvar is kept in the settings file, and a ` + "`cheat`" +
	` cvar needs ` + "`sv_cheats 1`" + `. A ` + "`debug`" + ` cvar needs either that or
` + "`sv_allowDebug 1`" + `. Only the host sets server cvars.

`

// TestCvarsPageIsCurrent writes the page instead if UPDATE_DOCS is set.
func TestCvarsPageIsCurrent(t *testing.T) {
	o, err := parse([]string{"host", "--listen", anyPort, "--config", t.TempDir()})
	must(t, err)
	s, err := newShell(o, io.Discard)
	must(t, err)
	m := &match{shell: s}
	m.prepare(t.Context())
	must(t, m.start(destination{own: &ownServer{mapName: o.mapName, listen: o.listen}}))
	defer m.leave()

	const path = projectRoot + "/docs/cvars.md"
	page := cvarsHeading + s.console.Reference()
	if os.Getenv("UPDATE_DOCS") != "" {
		must(t, os.WriteFile(path, []byte(page), 0o666))
	}
	if readFile(t, path) != page {
		t.Error("docs/cvars.md is out of date: run 'make docs'")
	}
}
