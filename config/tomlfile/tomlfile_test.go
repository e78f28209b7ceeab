package tomlfile

import (
	"errors"
	"maps"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

const sample = `# first
title = '''
[[box]] # text'''
a.b.c = "# text" # last
light = [ # lamps
  {at = 1},
  {at = 2,
   radius = 3}, # second
]
[[box]]
min = 1
[[box.side]]
"x.y" = 1
[[box]]
[[box.side]]
[[box.side]]
[cvars.inner]
[cvars] # heading
Name = 1
name = 2
`

func mustParse(t *testing.T, text string) *File {
	t.Helper()
	file, err := Parse(text, Limits{Depth: 8})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEveryKeyAndTableHasItsLine(t *testing.T) {
	top := mustParse(t, sample).Top
	for name, c := range map[string]struct {
		at   *Position
		want int
	}{
		"a key":                            {top.Find("title"), 2},
		"a table that a dotted key makes":  {top.Find("a", "b"), 4},
		"an inline table of an array":      {top.Find("light").Table(1), 7},
		"a key of that table":              {top.Find("light").Table(1).Find("radius"), 8},
		"an array of tables":               {top.Find("box"), 10},
		"an array within an array":         {top.Find("box").Table(1).Find("side").Table(1), 16},
		"a key of several tables":          {top.Find("light", "at"), 7},
		"a key of an earlier table":        {top.Find("box", "side", "x.y"), 13},
		"a header after its inner table's": {top.Find("cvars"), 18},
		"an exact name":                    {top.Find("cvars", "name"), 20},
		"a name in another letter case":    {top.Find("CVARS", "NAME"), 19},
		"a missing key":                    {top.Find("no", "such").Table(0), 0},
		"a missing table":                  {top.Find("box").Table(2), 0},
	} {
		if got := c.at.Line(); got != c.want {
			t.Errorf("%s is on line %d, want %d", name, got, c.want)
		}
	}
}

func TestCommentsAreToldFromText(t *testing.T) {
	want := map[int]string{1: "# first", 4: "# last", 5: "# lamps", 8: "# second", 18: "# heading"}
	if got := mustParse(t, sample).Comments; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARefusalNamesItsLineAndCause(t *testing.T) {
	const start = "a = 1\n"
	for text, want := range map[string]Error{
		"b = trim\nc = 1":                       {2, `expected value but found "trim"`, false},
		"b = 'open\nc = 1":                      {2, "strings cannot contain newlines", false},
		"[b\nc = 1":                             {2, "to end table name", false},
		"b = \"\"\"\\ x\n\"\"\"":                {2, "invalid escape", false},
		"a = 2":                                 {2, "already been defined", false},
		"b = [" + strings.Repeat("1,\n", 999):   {1000, "array is incomplete", false},
		"b = " + strings.Repeat("{b=", 9000):    {2, "expected value", false},
		"b = " + strings.Repeat("{b=", 100000):  {2, "nested more than", false},
		"b = [[[[1]]]]":                         {2, "nest more than 3 deep", true},
		"b = {c = {d.e.f = 1}}":                 {2, "nest more than 3 deep", true},
		"[b.c.d.e]":                             {2, "nest more than 3 deep", true},
		strings.Repeat("b.", 100000) + "b = 1":  {2, "nest more than 3 deep", true},
		"\n" + strings.Repeat("b", 17) + " = 1": {3, "longer than 16 bytes", true},
	} {
		_, err := Parse(start+text, Limits{Depth: 3, NameBytes: 16})
		got, ok := errors.AsType[*Error](err)
		if !ok || got.Line != want.Line || got.OverLimit != want.OverLimit || !strings.Contains(got.Message, want.Message) {
			t.Errorf("%.40q gave %#v, want %+v", text, err, want)
		}
	}
}

// Stored files must keep opening, so the parser that goes first may refuse no TOML that the decoder takes.
func FuzzWhatDecodesAlsoParses(f *testing.F) {
	f.Add(sample)
	f.Add("a = \"\"\"\\e\\x41\\\n \"\"\"\"\nb = {c = 1979-05-27T07:32Z,\n d = [0x1f, -1_0e+3, inf, 07:32],}\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		const maxBytes = 500
		if len(text) > maxBytes || !utf8.ValidString(text) || strings.HasPrefix(text, "\ufeff") {
			return // config.DecodeText deals with encodings
		}
		if strings.Contains(text, `\\""""""`) {
			return // not valid TOML, though the decoder lets it pass
		}
		file, err := Parse(text, Limits{Depth: maxBytes})
		if _, refusal := toml.Decode(text, new(map[string]any)); (err == nil) != (refusal == nil) {
			t.Fatalf("%q: Parse says %v, and the decoder %v", text, err, refusal)
		}
		if err != nil {
			return
		}
		for key := range file.Values {
			if file.Top.Find(key).Line() == 0 {
				t.Errorf("%q: %q has no line", text, key)
			}
		}
	})
}
