package address

import "testing"

func TestSpellingsOfAnAddressAreOneServer(t *testing.T) {
	for want, spellings := range map[string][]string{
		"example.org": {"Example.ORG", "example.org.:27970", " example.org:027970"},
		"::1":         {"[::1]", "[0::1]:27970"},
		"192.0.2.1:5": {"[::ffff:192.0.2.1]:5"},
		":27970":      {""},
	} {
		for _, text := range append(spellings, want) {
			if got, err := Canonical(text); got != want || err != nil {
				t.Errorf("%q is %q, %v; want %q", text, got, err, want)
			}
		}
	}
}
