package sound

import (
	"errors"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
)

// fakeDevice leaves it to the test to take its samples.
type fakeDevice struct {
	opening time.Duration
	missing bool
	broken  atomic.Bool
	samples atomic.Pointer[io.Reader]
}

func (d *fakeDevice) open() error {
	time.Sleep(d.opening)
	if d.missing {
		return errors.New("none here\nnor there")
	}
	return nil
}

func (d *fakeDevice) err() error {
	if d.broken.Load() {
		return errors.New("unplugged")
	}
	return nil
}

func (d *fakeDevice) play(samples io.Reader) { d.samples.Store(&samples) }
func (d *fakeDevice) stop()                  { d.samples.Store(nil) }

// clickFor clicks in a menu ten times a second, and returns what the device took, if it reads.
func clickFor(length time.Duration, s *System, d *fakeDevice, reads bool) (r recording) {
	for range length / (moment / 2) {
		s.Click()
		s.Update(&frame.Frame{})
		if samples := d.samples.Load(); samples != nil && reads {
			r = append(r, record(*samples, moment/2)...)
		}
		time.Sleep(moment / 2)
	}
	return r
}

func TestTroubleWithTheDeviceGivesOneWarning(t *testing.T) {
	for name, c := range map[string]struct {
		missing, breaks, stalls bool
		want                    string
	}{
		"sound":   {},
		"missing": {missing: true, want: "playing without sound: none here; nor there\n"},
		"broken":  {breaks: true, want: "playing without sound: unplugged\n"},
		"stalled": {stalls: true, want: "playing without sound: the sound device has stopped taking samples\n"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var printed strings.Builder
				vars, d := config.Defaults(), &fakeDevice{missing: c.missing}
				s := start(&vars.Window, config.NewConsole(&vars, &printed), d)
				defer s.Close()
				if r := clickFor(time.Second, s, d, true); !c.missing {
					wantSound(t, "a click in the menu", r)
				}
				d.broken.Store(c.breaks)
				clickFor(20*time.Second, s, d, !c.stalls)
				if printed.String() != c.want {
					t.Errorf("printed %q, want %q", printed.String(), c.want)
				}
			})
		})
	}
}

func TestFramesDoNotWaitForASlowDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		vars, d, began := config.Defaults(), &fakeDevice{opening: 3 * time.Second}, time.Now()
		s := start(&vars.Window, config.NewConsole(&vars, io.Discard), d)
		defer s.Close()
		s.Update(&frame.Frame{})
		if waited := time.Since(began); waited != 0 {
			t.Errorf("the first frame waited %v", waited)
		}
		wantSound(t, "a click once it is open", clickFor(4*time.Second, s, d, true))
	})
}
