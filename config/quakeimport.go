package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// quakeImport is the run of a file that was written for Quake, with the files that it calls.
// It holds back what would do harm here, and gathers into one summary all that did not apply.
type quakeImport struct {
	dialect
	path    string
	before  map[Key]string // the binds
	bound   map[Key]bool   // the keys that the file has bound or unbound by name
	applied int            // cvars
	mouse   quakeMouse
	notes   [topics][]string
	told    bool // the summary has been printed
}

// topic is a line of the summary.
type topic uint8

const (
	lackedCvars topic = iota
	lackedCommands
	lackedKeys
	newVariables
	converted
	serverChanged
	keptLink
	keptServer
	keptOther
	deadBinds
	partlyDeadBinds
	restoredBinds
	movedBinds
	keylessBinds
	failures
	topics
)

func (t topic) heading() string {
	return [topics]string{
		lackedCvars:     "Cvars that Hindsight lacks",
		lackedCommands:  "Commands that Hindsight lacks",
		lackedKeys:      "Keys that cannot be bound here",
		newVariables:    "No cvars here, so now variables of your own",
		converted:       "Converted to our units",
		serverChanged:   "Changed on your server",
		keptLink:        "Left out, as Quake's values would hold back your link; type one to set it anyway",
		keptServer:      "Left out, as a player's file should not change your server; type one to set it anyway",
		keptOther:       "Left out, as they were meant for Quake's colours or servers",
		deadBinds:       "Binds left out, as Hindsight lacks their commands",
		partlyDeadBinds: "Bound, but with a command that Hindsight lacks",
		restoredBinds:   "Keys that keep their binds in spite of unbindall, as the file does not use them",
		movedBinds:      "Moved, as the file took their keys",
		keylessBinds:    "Now without a key",
		failures:        "Failed",
	}[t]
}

func (q *quakeImport) note(t topic, item string) {
	if item = CleanText(item, maxNoteRunes); len(q.notes[t]) < maxSteps && !slices.Contains(q.notes[t], item) {
		q.notes[t] = append(q.notes[t], item)
	}
}

func (c *Console) importing() bool { return c.scope.quake != nil }

// importFile runs a file's lines as an import, which ends after the last of them, however long that waits.
func (c *Console) importFile(path string, d dialect, run func() error) error {
	// A dedicated server has no player, so any file that it runs is meant for the server.
	d.player = d.player && c.runnable("+forward")
	q := &quakeImport{dialect: d, path: path, before: maps.Clone(c.binds), bound: map[Key]bool{}}
	c.scope.quake = q
	err := run()
	if c.script.frames > 0 {
		c.putOff(func() error { c.summarise(q); return nil })
	} else {
		c.summarise(q)
	}
	return err
}

// importCvar sets a cvar from a Quake file, unless the value would not mean here what it meant there.
func (c *Console) importCvar(cv Cvar, written string) error {
	q, value, next := c.scope.quake, fromQuake(cv, written), *c.vars
	secret, entry := holdsPassword(cv.Name, "set"), cv.Name+" "+quoteWord(written)
	if secret {
		entry = cv.Name
	}
	switch same := cv.set(&next, value) == nil && !cv.differs(&next, c.vars); {
	case same && !cv.saved, cv.Name == "m_cpi" && value == "0": // Quake Live's way to leave it unset
		q.applied++
	case !same && tunesQuakesLink(cv):
		q.note(keptLink, entry)
	case cv.Server && q.player && (!secret || value == ""):
		q.note(keptServer, entry)
	case !same && (cv.Name == "color" || cv.Name == "password" && q.binds):
		q.note(keptOther, entry)
	default:
		if err := c.change(cv, value); err != nil {
			return err
		}
		q.applied++
		q.mouse = quakeMouse{q.mouse.cpi || cv.Name == "m_cpi", q.mouse.sensitivity || cv.Name == "sensitivity"}
		if cv.Server {
			q.note(serverChanged, entry)
		} else if value != written && cv.kind != switchKind {
			q.note(converted, entry+" to "+value)
		}
	}
	return nil
}

// errLostPassword is printed at once even in an import, since a server may be open that was meant to be locked.
var errLostPassword = errors.New("the password was not set; a server's is sv_password")

// lacks returns the error for an unknown name. An import notes the name instead.
func (c *Console) lacks(what, word string, secret bool, known []string) error {
	switch {
	case secret:
		return fmt.Errorf("%w (%w)", unknownName(what, word, known), errLostPassword)
	case !c.importing():
		return unknownName(what, word, known)
	case what == "cvar" || looksLikeCvar(strings.ToLower(word)) && !strings.HasSuffix(word, "_restart"):
		c.scope.quake.note(lackedCvars, word)
	default:
		c.scope.quake.note(lackedCommands, word)
	}
	return nil
}

// summarise repairs the binds, and prints the summary if there is anything to tell. It does so once.
func (c *Console) summarise(q *quakeImport) {
	if q == nil || q.told {
		return
	}
	q.told = true
	c.convertSensitivity(q)
	binds := c.repairBinds(q)
	if !slices.ContainsFunc(q.notes[:], func(items []string) bool { return len(items) > 0 }) {
		return
	}
	c.Printf(Cyan, "%s was read as a Quake config: %s and %s applied.", q.path, count(q.applied, "cvar"), count(binds, "bind"))
	for t := range topics {
		items, colour, limit := q.notes[t], Yellow, maxListed
		if t <= converted || t == restoredBinds {
			colour, limit = White, maxListed/2
		}
		list := strings.Join(items[:min(len(items), limit)], ", ")
		if len(items) > limit {
			list += fmt.Sprintf(" and %d more", len(items)-limit)
		}
		if list != "" {
			c.Printf(colour, "  %s: %s", t.heading(), list)
		}
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
