package admin

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
)

func TestStatusNamesOnlyThoseWhoWereRefusedAndTheKinds(t *testing.T) {
	hall, err := maps.Load("../behaviour/testdata/hall.toml")
	if err != nil {
		t.Fatal(err)
	}
	r, client := rig.New(hall, config.Defaults().Server, 1), config.Defaults().Client
	r.Join(client, rig.Link{}, 60, nil)
	client.Name = "Fast Eve"
	r.Join(client, rig.Link{}, 60, nil).Gain = 0.2
	r.Run(10 * time.Second)
	got := strings.Join(refusalLines(r.Server), "\n")
	if !regexp.MustCompile(`^refused from #\d Fast Eve: time \d+(, view \d+)?$`).MatchString(got) {
		t.Errorf("status has %q", got)
	}
}
