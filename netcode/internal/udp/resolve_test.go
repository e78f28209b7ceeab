package udp

import "testing"

func TestAddressesTakeTheDefaultPort(t *testing.T) {
	for text, want := range map[string]string{
		"127.0.0.1": "127.0.0.1:27970", "127.0.0.1:5": "127.0.0.1:5", ":5": ":5",
		"::1": "[::1]:27970", "[::1]": "[::1]:27970", "[::1]:5": "[::1]:5",
	} {
		if got, err := (Network{}).Resolve(t.Context(), text); err != nil || got.String() != want {
			t.Errorf("%s is %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestMalformedAddressesAreRefused(t *testing.T) {
	for _, text := range []string{"127.0.0.1:", "127.0.0.1:-1", "127.0.0.1:65536", "127.0.0.1:http", "1:2:3", "no..host"} {
		if got, err := (Network{}).Resolve(t.Context(), text); err == nil {
			t.Errorf("%s was read as %v", text, got)
		}
	}
}
