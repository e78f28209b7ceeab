package spool

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestABlockedLogSaysHowMuchItDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var text strings.Builder
		q := NewLogQueue(time.Second)
		log := q.Before(slog.New(slog.NewTextHandler(&text, nil)))
		for range maxRecords + 3 {
			log.Info("joined")
		}
		go q.Run()
		q.Close()
		if strings.Count(text.String(), "joined") != maxRecords || !strings.HasSuffix(text.String(), "dropped=3\n") {
			t.Errorf("the log ends with %q", text.String()[max(0, text.Len()-100):])
		}
	})
}
