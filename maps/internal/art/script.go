package art

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"hindsight/assets"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/pak"
)

// Script is what a shader script says of one name.
type Script struct {
	Parms []string // its surfaceparms
	level.Shape

	editor   string // the picture that an editor shows
	box      string // starts the names of a sky's six pictures
	portal   bool
	fog      assets.Color
	fogDepth float32 // at which it hides all, in u
	stages   []stage
}

// Has tells whether the script has a surfaceparm. A nil script has none.
func (s *Script) Has(parm string) bool { return s != nil && slices.Contains(s.Parms, parm) }

// maxScript is the most bytes in one script.
const maxScript = 16 << 10

// scriptsIn cuts a file into its scripts, by name. It goes on after a fault, as the game does.
func scriptsIn(text string, each func(name, body string)) {
	var name string
	depth, start := 0, 0
	for at := 0; at < len(text); {
		var word string
		switch word, at = nextWord(text, at); {
		case word == "{":
			if depth++; depth == 1 {
				start = at - 1
			}
		case word == "}" && depth > 0:
			if depth--; depth == 0 && at-start <= maxScript {
				each(withoutExtension(name), text[start:at])
			}
		case depth == 0 && word != "\n":
			name = word
		}
	}
}

// nextWord passes over space and comments, and returns a word, a brace or a line's end, and where that ends.
func nextWord(text string, at int) (word string, end int) {
	for at < len(text) {
		rest := text[at:]
		switch c := rest[0]; {
		case c == '\n':
			return "\n", at + 1
		case c == '{' || c == '}':
			return rest[:1], at + 1
		case c <= ' ' || c == '(' || c == ')' || c == '"':
			at++
		case strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(rest, "\n")
			at += len(line)
		case strings.HasPrefix(rest, "/*"):
			_, after, _ := strings.Cut(rest[2:], "*/")
			at = len(text) - len(after)
		default:
			n := 1
			for n < len(rest) && rest[n] > ' ' && !strings.ContainsRune(`{})"`, rune(rest[n])) && !strings.HasPrefix(rest[n:], "//") {
				n++
			}
			return rest[:n], at + n
		}
	}
	return "\n", len(text)
}

// withoutExtension spells a picture's or a script's name as it is looked up. Scripts often name the wrong kind of file.
func withoutExtension(name string) string {
	name = pak.Key(name)
	if slices.Contains(pictureExtensions(), path.Ext(name)) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

func pictureExtensions() []string { return []string{".tga", ".jpg", ".png", ".jpeg"} }

// words is one line of a script, in lower case.
type words []string

func (w words) at(i int) string {
	if i < len(w) {
		return w[i]
	}
	return ""
}

// number is 0 for what is none.
func (w words) number(i int) float32 {
	const largest = 1e6
	if v, err := strconv.ParseFloat(w.at(i), 32); err == nil && v >= -largest && v <= largest {
		return float32(v)
	}
	return 0
}

func (w words) color(i int) assets.Color {
	return assets.Color{w.number(i), w.number(i + 1), w.number(i + 2)}
}

func parseScript(body string) *Script {
	const maxStages = 8
	s, depth := &Script{}, 0
	var line words
	for at, text := 0, strings.ToLower(body); at < len(text); {
		var word string
		if word, at = nextWord(text, at); word != "\n" && word != "{" && word != "}" {
			line = append(line, word)
			continue
		}
		switch depth {
		case 1:
			s.take(line)
		case 2:
			s.stages[len(s.stages)-1].take(line)
		}
		if line = nil; word == "}" {
			depth--
		} else if word == "{" {
			if depth++; depth == 2 {
				s.stages = append(s.stages, newStage())
			}
		}
	}
	s.stages = s.stages[:min(len(s.stages), maxStages)]
	return s
}

func (s *Script) take(line words) {
	switch line.at(0) {
	case "surfaceparm":
		s.Parms = append(s.Parms, line.at(1))
	case "cull":
		s.TwoSided = slices.Contains([]string{"none", "disable", "twosided"}, line.at(1))
		s.Inward = strings.HasPrefix(line.at(1), "back")
	case "polygonoffset":
		s.Decal = true
	case "deformvertexes":
		if line.at(1) == "autosprite" {
			s.Turning = level.TurnsFreely
		} else if line.at(1) == "autosprite2" {
			s.Turning = level.TurnsAboutLength
		} else if line.at(1) == "move" {
			s.Drift, s.Drifting = line.color(2), waveOf(line, 5)
		}
	case "portal":
		s.portal = true
	case "qer_editorimage":
		s.editor = withoutExtension(line.at(1))
	case "skyparms":
		s.Parms = append(s.Parms, "sky")
		if line.at(1) != "-" && line.at(1) != "full" && line.at(1) != "half" {
			s.box = pak.Key(line.at(1))
		}
	case "fogparms":
		s.fog, s.fogDepth = line.color(1), max(1, line.number(4))
	}
}

// boxSides returns the pictures of a sky box, in the order of assets.SkyBox.
func (s *Script) boxSides() (names []string) {
	if s.box != "" {
		for _, side := range []string{"rt", "lf", "bk", "ft", "up", "dn"} {
			names = append(names, s.box+"_"+side)
		}
	}
	return names
}
