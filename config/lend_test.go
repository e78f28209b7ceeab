package config

import "testing"

func TestLentCommandsGoAwayAndReplaceNothing(t *testing.T) {
	vars, ran := Defaults(), ""
	c := NewConsole(&vars, nil)
	add := func(name, mark string) {
		c.Register(Command{Name: name, Run: func([]string) error { ran += mark; return nil }})
	}
	add("before", "a")
	c.Lend(func() { add("before", "X"); add("lent", "b"); add("after", "Y") })
	add("after", "c")
	err := c.Exec("before; lent; after")
	c.Recall()
	if again := c.Exec("before; lent; after"); err != nil || again == nil || ran != "abcac" {
		t.Errorf("ran %q: %v, then %v", ran, err, again)
	}
}
