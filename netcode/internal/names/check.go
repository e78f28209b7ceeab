package names

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Server is the name under which the server's console chats.
const Server = "server"

// Check says why a player may not have this name.
func Check(name string) error {
	if !strings.ContainsFunc(fold(name), func(r rune) bool { return r != ' ' && !unicode.IsMark(r) }) {
		return errors.New("a name needs a visible character")
	}
	// Chat shows as "NAME: TEXT", so what stands before a colon reads as the speaker.
	speaker, _, _ := strings.Cut(fold(name), ":")
	if skeleton(strings.TrimPrefix(speaker, "(team)")) == Server || skeleton(fold(name)) == Server {
		return fmt.Errorf("the name %q would pass for the server's own messages", name)
	}
	return nil
}

// fold returns what a reader sees of a name. It drops letter case, width,
// invisible characters and extra spaces.
func fold(name string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), strings.ContainsRune(blanks, r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(visible))), " ")
}

// blanks are drawn as a space, though Unicode counts them as letters or symbols:
// the Hangul fillers, the empty Braille cell, the object replacement character and the null notehead.
const blanks = "\u3164\uffa0\u2800\ufffc\U0001d159"

// skeleton keeps the letters and digits of a folded name, without accents. The
// Cyrillic, Greek and small capital letters that pass for those of Server become them.
func skeleton(folded string) string {
	return strings.Map(func(r rune) rune {
		for latin, lookalikes := range map[rune]string{'s': "ѕꜱ", 'e': "еεҽᴇ", 'r': "гʀ", 'v': "ѵνᴠ"} {
			if strings.ContainsRune(lookalikes, r) {
				return latin
			}
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFD.String(folded))
}
