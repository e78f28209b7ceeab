package config

import (
	"slices"
	"strings"
)

// dialect is what a file of commands was written for, as far as its words tell.
type dialect struct {
	quake  bool // it has seta or unbindall, or sets several cvars that we lack
	player bool // it has binds or a player's cvars, so it is not only a server's
	binds  bool
}

func (c *Console) dialectOf(lines []string) (d dialect) {
	const several = 3
	lacked := 0
	for _, line := range lines {
		commands, _ := splitLine(asQuakeReads(line))
		for _, words := range commands {
			name := strings.ToLower(words[0])
			d.quake = d.quake || name == "unbindall" || IsSet(name) && name != "set"
			d.binds = d.binds || name == "bind" || name == "unbindall"
			if IsSet(name) && len(words) > 1 {
				name = strings.ToLower(words[1])
			}
			if cv, ok := c.cvars.find(name); ok {
				d.player = d.player || !cv.Server && cv.Name != "admin_password"
			} else if looksLikeCvar(name) && !c.knows(name) && !c.isCommands(words[len(words)-1]) {
				lacked++
			}
		}
	}
	d.quake, d.player = d.quake || lacked >= several, d.player || d.binds
	return d
}

// asQuakeReads rewrites what Quake allows in a line and splitLine does not: a quote or a
// comment with no space before it, and a quote that the end of the line closes.
func asQuakeReads(line string) string {
	var out strings.Builder
	quoted := false
	for i, r := range line {
		switch {
		case !quoted && strings.HasPrefix(line[i:], "//"):
			return out.String()
		case r == '"' && !quoted && i > 0 && !slices.Contains([]byte(" \t\""), line[i-1]):
			out.WriteByte(' ')
		}
		quoted = quoted != (r == '"')
		out.WriteRune(r)
	}
	if quoted {
		out.WriteByte('"')
	}
	return out.String()
}
