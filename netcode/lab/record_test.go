package lab

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/demo"
)

// sameBoxes tells whether a pane has the eye and the boxes of a traced shot, bit for bit.
func sameBoxes(pane *frame.Frame, s *tracedShot) bool {
	if pane.Camera.Eye != s.Eye || len(pane.Outlines) != len(s.Drawn) {
		return false
	}
	for i, box := range s.Drawn {
		if o := pane.Outlines[i]; int(o.Player) != box.ID || o.Pos.Add(o.Hull.Box.Min) != box.Mins || o.Pos.Add(o.Hull.Box.Max) != box.Maxs {
			return false
		}
	}
	return true
}

func TestRecordedBrawlVerifiesAndShowsEachShotAsItsClientTracedIt(t *testing.T) {
	var trace, file bytes.Buffer
	o := options(t, "brawl", ladder()[2], 30*time.Second)
	o.Trace, o.Record = &trace, &file
	r := mustRun(t, o)
	perPlayerMinute := file.Len() * 2 / o.Clients
	t.Logf("%d bytes a player-minute", perPlayerMinute)
	checked, err := demo.Verify(bytes.NewReader(file.Bytes()))
	if err != nil || fmt.Sprintf("%016x", checked.Hash) != r.StateHash || checked.Verdicts < 50 || perPlayerMinute > 1e6 {
		t.Fatalf("%+v, %v; the run's hash is %s", checked, err, r.StateHash)
	}
	recorded, err := demo.Load(&file)
	if err != nil {
		t.Fatal(err)
	}
	var killcams []*frame.Killcam
	for id := range rules.PlayerID(o.Clients) {
		killcams = append(killcams, recorded.Killcams(id)...)
	}
	for _, m := range killcams {
		if m.Ping < 550 {
			t.Errorf("a shot of weapon %d has a ping of %d ms and a rewind of %d", m.Weapon, m.Ping, m.Rewind)
		}
	}
	shots := 0
	for lines := bufio.NewScanner(&trace); lines.Scan(); {
		var s tracedShot
		if err := json.Unmarshal(lines.Bytes(), &s); err != nil || s.Type != "shot" {
			continue
		}
		shots++
		i := slices.IndexFunc(killcams, func(m *frame.Killcam) bool { return sameBoxes(&m.Panes[0], &s) })
		if i < 0 {
			t.Fatalf("no pane has the boxes of %+v", s)
		}
		if m := killcams[i]; m.Ping < 550 || m.Ping+m.ViewDelay != m.Rewind || m.Rewind > 1200 {
			t.Fatalf("its timeline is %d + %d = %d ms", m.Ping, m.ViewDelay, m.Rewind)
		}
	}
	if shots != r.Shots || shots < 100 {
		t.Errorf("%d shots were compared, of %d", shots, r.Shots)
	}
}
