package netcode

import "testing"

func TestPmoveSetTakesNumbersAndVectorsAndShowsThem(t *testing.T) {
	admin := adminOf(t, publicHost(t, "127.0.0.1:0", ""))
	admin(`addbot Bob; addbot Bob; addbot "Air force 1"`)
	admin("pmove_set Bob 2", "nothing is set", "angular acceleration")
	admin("pmove_set Bob 2 force 800000; pmove_set Bob 2 FORCE 1 -2 3e5; pmove_set Bob 2 torque 0 0 0.5; pmove_set Bob 2",
		"force 800000\nforce 1 -2 300000\ntorque 0 0 0.5\n")
	admin("pmove_set Bob", "nothing is set")
	admin("pmove_set Bob 2 force 0 0 0; pmove_set Bob 2", "force 800000\ntorque 0 0 0.5\n")
	admin("pmove_set Bob 2 reset; pmove_set Bob 2", "nothing is set")
	admin("pmove_set Air force 1 speed 500; pmove_set Air force 1 force 7 8 9; pmove_set #2", "speed 500\nforce 7 8 9\n")
	for line, want := range map[string]string{
		"":                     "usage",
		"Bob force":            "usage",
		"Eve":                  "Eve",
		"Eve force 1 2 3":      "Eve",
		"Bob force 1 2":        "2 numbers follow force",
		"Bob torque 1 2 3 4":   "4 numbers follow torque",
		"Bob force 1 up 3":     `"up" is not a number`,
		"Bob force 1 NaN 3":    "must each be from",
		"Bob torque 0 0 -1e99": "must each be from",
		"Bob speed 1 2 3":      "only force and torque",
		"Bob forse 1":          "did you mean force",
		"Bob forse 1 2 3":      `"forse" is not a vector`,
	} {
		admin("pmove_set "+line, want)
	}
	admin("pmove_set Bob", "nothing is set")
}
