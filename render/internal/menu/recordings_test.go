package menu

import (
	"strings"
	"testing"
	"time"

	"hindsight/game/frame"
)

func (r *rig) drawnPage() []string {
	r.texts = nil
	r.Draw(r, Point{1280, 720})
	return r.texts
}

func TestTheRecordingsPageListsWhatWasFoundAndPlaysIt(t *testing.T) {
	r := newRig(t, false)
	r.Lobby.Recordings = Recordings{Folders: []string{"/home/ada/recordings"}, Searching: true}
	r.at("Recordings", "enter")
	r.wantLast("finddemos")
	r.wantAmong(r.drawnPage(), "Looking…", "/home/ada/recordings")
	written := time.Date(2026, 3, 4, 5, 6, 0, 0, time.UTC)
	r.Lobby.Recordings.Searching, r.Lobby.Recordings.Files = false, []frame.Recording{
		{Path: "/a; quit.hsdemo", Written: written, Read: true, Map: "arena", Maps: 3, Length: 754 * time.Second},
		{Path: "/cut.hsdemo", Read: true, Map: "works", Length: 9 * time.Second, Fault: "the recording is cut short"},
		{Path: "/text.hsdemo", Read: true, Fault: "not a Hindsight recording"},
		{Path: "/unread.hsdemo"},
	}
	r.wantAmong(r.drawnPage(), "2026-03-04  05:06", "arena and 2 more", "12:34", "damaged  0:09", "cannot be played", "unread.hsdemo")
	r.do("enter")
	r.wantLast("demo|/a; quit.hsdemo")
	r.do("downarrow")
	r.wantAmong(r.drawnPage(), "The recording is cut short. It plays up to there.")
}

func TestALongPathKeepsItsEndAndFitsTwoLines(t *testing.T) {
	r := newRig(t, false)
	for size := 1; size < 400; size += 7 {
		path := strings.Repeat("é/", size)[:3*size-1] + "end"
		parts := pathLines(r, path, 14, 500)
		shown := strings.Join(parts, "")
		if len(parts) > 2 || r.Measure(parts[0], 14) > 500 || shown != path && !strings.HasSuffix(path, strings.TrimPrefix(shown, "…")) {
			t.Fatalf("%q is shown as %q", path, parts)
		}
	}
}

func TestPlaybackSaysWhatIsEstimatedDamagedOrStillBeingRead(t *testing.T) {
	r := inAMatch(t)
	r.frame.Playback = &frame.Playback{Length: time.Hour, Indexed: time.Minute, Seeking: true, Estimated: true, Fault: "it is cut"}
	r.wantAmong(r.overlaid(), "← estimated: not recorded", "Only this much can be played: it is cut.", "Seeking: read as far as 1:00.0")
}
