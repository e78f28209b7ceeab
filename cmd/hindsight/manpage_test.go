package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

const manHead = `.\" 'make docs' writes this page from the code.
.TH HINDSIGHT 6 "" Hindsight Games
.nh
.ad l
.SH NAME
hindsight \- arena shooter in which what you see is what you hit
.SH SYNOPSIS
.B hindsight
.RI [ COMMAND "] [" FLAG ...]
.RB [ + \fICONSOLE_COMMAND\fP...]
.SH DESCRIPTION
One program plays, hosts and serves a match, and measures its own netcode.
Flags go before or after the arguments.
A word that starts with a plus runs a console command, as in
.BR "+set cg_drawBBox 1" .
Each line on standard input is a console command too.
`

const manTail = `.SH ENVIRONMENT
.TP
.B ` + passwordVariable + `
As \fB\-\-password\fP, but kept out of the list of processes.
.TP
.B NO_COLOR
If set, the console prints no colours to the terminal.
.SH FILES
.TP
.I ~/.config/hindsight
The settings, the server's key and bans, the keys of known servers, and the folder of recordings.
\fB\-\-config\fP or \fBXDG_CONFIG_HOME\fP moves it.
.SH EXIT STATUS
0 on success, 1 on a failure, and 2 on a fault in the command line.
.SH EXAMPLES
.nf
hindsight \-\-map works \-\-bots 4
hindsight serve \-\-file server.toml
hindsight join example.org
.fi
.SH SEE ALSO
The manual, in
.I share/doc/hindsight
under the prefix of the installation, such as
.IR /usr .
`

func roff(text string) string { return strings.NewReplacer(`\`, `\e`, "-", `\-`).Replace(text) }

func manPage() string {
	var page strings.Builder
	var o options
	o.declare()
	page.WriteString(manHead + ".SH COMMANDS\n")
	for _, c := range commands() {
		fmt.Fprintf(&page, ".TP\n.B %s\n%s\n", roff(c.synopsis()), roff(c.help))
	}
	page.WriteString(".SH OPTIONS\n")
	o.flags.VisitAll(func(f *pflag.Flag) { page.WriteString(manFlag(f)) })
	return page.String() + manTail
}

func manFlag(f *pflag.Flag) string {
	value, help := pflag.UnquoteUsage(f)
	name := "--" + f.Name
	if f.Shorthand != "" {
		name = "-" + f.Shorthand + ", " + name
	}
	name = `\fB` + roff(name) + `\fP`
	if f.NoOptDefVal == "" {
		name += ` \fI` + roff(value) + `\fP`
	}
	if !slices.Contains([]string{"", "0", "0s", "false", "[]"}, f.DefValue) {
		help += " (default " + f.DefValue + ")"
	}
	var takers []string
	for _, c := range commands() {
		if c.takes(f.Name) {
			takers = append(takers, cmp.Or(c.name, "no command"))
		}
	}
	if len(takers) < len(commands()) {
		help += "\n.br\nWith: " + strings.Join(takers, ", ")
	}
	return fmt.Sprintf(".TP\n%s\n%s\n", name, roff(help))
}

// TestManPageIsCurrent writes the page instead if UPDATE_DOCS is set.
func TestManPageIsCurrent(t *testing.T) {
	const path = projectRoot + "/packaging/hindsight.6"
	if os.Getenv("UPDATE_DOCS") != "" {
		must(t, os.WriteFile(path, []byte(manPage()), 0o666))
	}
	if readFile(t, path) != manPage() {
		t.Error("packaging/hindsight.6 is out of date: run 'make docs'")
	}
}
