package config

import (
	"fmt"
	"slices"
	"strings"
)

func (c *Console) helpCommands() []Command {
	return []Command{
		{"help", "[NAME]", "Explain a command, a cvar or an alias.", c.help, c.names},
		{"cvarlist", "[TEXT]", "List the cvars and your own variables, or those with the text in their names.", c.cvarlist, nil},
		{"cmdlist", "[TEXT]", "List the commands, or those with the text in their names.", c.cmdlist, nil},
	}
}

func (c *Console) help(args []string) error {
	if len(args) == 0 {
		c.Print(White, "cmdlist and cvarlist show what there is, and help NAME explains one of them.\n"+
			"Type a cvar's name to see it, or its name and a value to change it. Tab completes.")
		return nil
	}
	name := strings.ToLower(args[0])
	if cmd, ok := c.commands[name]; ok {
		c.Print(White, cmd.synopsis())
		c.Print(Grey, "  "+cmd.Help)
	} else if cv, ok := c.cvars.find(name); ok {
		c.describeCvar(cv)
	} else if _, ok := c.aliases[name]; ok {
		c.describeAlias(name)
	} else if _, ok := c.variables[name]; ok {
		c.describeVariable(name)
	} else {
		return unknownName("command or cvar", args[0], c.names())
	}
	return nil
}

func (c *Console) describeCvar(cv Cvar) {
	facts := append([]string{"default " + quoteWord(cv.initial), cv.accepts()}, cv.flags()...)
	c.Printf(White, "%s is %s (%s)", cv.Name, quoteWord(cv.get(c.vars)), strings.Join(facts, "; "))
	c.Print(Grey, "  "+cv.help)
}

func (c *Console) describeAlias(name string) {
	c.Printf(White, "alias %s %s", name, quoteWord(c.aliases[name]))
}

func (cv Cvar) flags() []string {
	var flags []string
	if cv.saved {
		flags = append(flags, "saved")
	}
	if cv.Debug {
		flags = append(flags, "debug")
	} else if cv.Cheat {
		flags = append(flags, "cheat")
	}
	return flags
}

func (c *Console) cvarlist(args []string) error {
	names := containing(c.cvars.names(), args)
	for _, name := range names {
		cv, _ := c.cvars.find(name)
		if value := cv.get(c.vars); value == cv.initial {
			c.Printf(White, "%-28s %s", name, quoteWord(value))
		} else {
			c.Printf(Yellow, "%-28s %s (default %s)", name, quoteWord(value), quoteWord(cv.initial))
		}
	}
	c.Printf(Grey, "%d cvars", len(names))
	for _, name := range containing(c.variableNames(), args) {
		c.describeVariable(name)
	}
	return nil
}

func (c *Console) cmdlist(args []string) error {
	names := containing(c.commandNames(), args)
	for _, name := range names {
		cmd := c.commands[strings.ToLower(name)]
		c.Printf(White, "%-28s %s", cmd.synopsis(), cmd.Help)
	}
	c.Printf(Grey, "%d commands", len(names))
	return nil
}

// containing sorts the names and keeps those that hold the text. Stars around
// it are allowed, out of habit from other consoles.
func containing(names, text []string) []string {
	part := strings.Trim(strings.ToLower(strings.Join(text, " ")), "*")
	slices.SortFunc(names, compareFold)
	return slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(strings.ToLower(name), part) })
}

func compareFold(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }

// Reference returns Markdown tables of every cvar and registered command, under second-level headings.
func (c *Console) Reference() string {
	var page strings.Builder
	row := func(cells ...string) {
		for _, cell := range cells {
			fmt.Fprintf(&page, "| %s ", strings.ReplaceAll(cell, "|", `\|`))
		}
		page.WriteString("|\n")
	}
	page.WriteString("## Commands\n\n| Command | Does |\n|---|---|\n")
	for _, name := range c.commandNames() {
		cmd := c.commands[strings.ToLower(name)]
		row("`"+cmd.synopsis()+"`", cmd.Help)
	}
	for i, cv := range c.cvars {
		if i == 0 || cv.group != c.cvars[i-1].group {
			fmt.Fprintf(&page, "\n## %s cvars\n\n| Cvar | Default | Takes | Flags | Meaning |\n|---|---|---|---|---|\n", cv.group)
		}
		row("`"+cv.Name+"`", "`"+cv.initial+"`", cv.accepts(), strings.Join(cv.flags(), ", "), cv.help)
	}
	return page.String()
}
