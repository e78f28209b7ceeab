package behaviour

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
)

// refusalLine is a line of the server's log about refusals.
type refusalLine struct {
	Msg, Name string
	Total     int
	Kinds     wire.Refusals
}

// takeRefusalLines empties a log.
func takeRefusalLines(t *testing.T, log *bytes.Buffer) (lines []refusalLine) {
	t.Helper()
	for decoder := json.NewDecoder(log); decoder.More(); {
		var line refusalLine
		if err := decoder.Decode(&line); err != nil {
			t.Fatal(err)
		}
		if line.Msg == "refused" {
			lines = append(lines, line)
		}
	}
	return lines
}

// withCheater has an honest player, and Eve, whose clock is fast.
func withCheater(t *testing.T) (s *stage, eve *rig.Player, log *bytes.Buffer) {
	s, log = newStage(t, "sv_fps=20"), new(bytes.Buffer)
	s.Log = log
	s.join(ping(20), 0, 0)
	eve = s.join(ping(20), 300, 0, "name=Eve")
	eve.Gain = 0.2
	return s, eve, log
}

func TestTheLogHasFewLinesAboutACheaterAndAllTheCounts(t *testing.T) {
	for name, end := range map[string]func(*stage, *rig.Player){
		"kick": func(s *stage, eve *rig.Player) {
			s.Server.Lobby.Slots.Kick(eve.ID())
			s.Run(second)
		},
		"stop": func(s *stage, _ *rig.Player) { s.Server.Close("stopped") },
	} {
		s, eve, log := withCheater(t)
		s.RunUntil(20*second, func() bool { return s.Server.Stats(eve.ID()).Refused > 0 })
		s.Run(100 * ms)
		within(t, "lines at the first refusal", len(takeRefusalLines(t, log)), 1, 1)
		s.Run(45 * second)
		within(t, "lines in the next 45 s", len(takeRefusalLines(t, log)), 1, 1)
		end(s, eve)
		all := s.Server.Stats(rules.Nobody)
		atLeast(t, "refusals of time", all.RefusedByKind[wire.RefusedTime], 20)
		want := refusalLine{"refused", "Eve", all.Refused, all.RefusedByKind}
		if got := takeRefusalLines(t, log); len(got) != 1 || got[0] != want {
			t.Errorf("after a %s the log has %v, want %v", name, got, want)
		}
	}
}

func TestAReportHasEachPlayersRefusalsByName(t *testing.T) {
	s, _, _ := withCheater(t)
	s.Run(10 * second)
	text, err := json.Marshal(s.Report())
	type counts struct {
		Refused int
		ByKind  map[string]int `json:"refused_by_kind"`
	}
	var r struct {
		counts
		Players []counts
	}
	if err != nil || json.Unmarshal(text, &r) != nil {
		t.Fatalf("%s: %v", text, err)
	}
	atLeast(t, "refusals of time", r.ByKind["time"], 1)
	within(t, "Eve's", r.Players[1].ByKind["time"], r.ByKind["time"], r.ByKind["time"])
	within(t, "the honest player's", r.Players[0].ByKind["time"], 0, 0)
	sum := 0
	for _, kind := range strings.Fields("time view eye aim weapon") {
		n, listed := r.ByKind[kind]
		if sum += n; !listed {
			t.Errorf("%s is not in %v", kind, r.ByKind)
		}
	}
	within(t, "the kinds' sum", sum, r.Refused, r.Refused)
}
