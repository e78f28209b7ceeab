package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheConsolePastesAndCopiesThroughXclip(t *testing.T) {
	t.Parallel()
	game := openDesk(t, "+echo", "ready")
	xclip := func(direction string) *exec.Cmd {
		cmd := exec.Command("xclip", direction, "-selection", "clipboard")
		cmd.Env = append(os.Environ(), "DISPLAY="+game.display)
		return cmd
	}
	put := xclip("-in") // its child keeps the text until the display ends
	put.Stdin = strings.NewReader("echo één\necho two\n")
	must(t, put.Run())
	game.send("wait 4; toggleconsole; echo open")
	game.expect("open")
	game.do("key", "ctrl+v", "Return")
	game.expect("] echo één; echo two")
	game.do("key", "Up", "BackSpace", "ctrl+x", "Return")
	game.expect("] ")
	copied, err := xclip("-out").Output()
	if err != nil || string(copied) != "echo één; echo tw" {
		t.Errorf("the clipboard has %q: %v", copied, err)
	}
}
