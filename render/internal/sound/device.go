package sound

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	clips "hindsight/assets/sound"
)

// device is somewhere to play stereo float32 samples.
type device interface {
	open() error // may take long
	play(samples io.Reader)
	err() error
	stop()
}

// buffering is how much sound is on its way out.
type buffering struct {
	device time.Duration
	// ahead is how many stereo samples wait for the driver. It must cover what a driver takes at once.
	ahead int
}

func bufferingOn(goos string) buffering {
	if goos == "darwin" {
		// Oto splits the device's buffer in four, and its source says that a Mac needs 12,288 bytes in each.
		const parts, part = 4, 12288 / pairBytes
		return buffering{parts * part * time.Second / clips.Rate, part + part/2}
	}
	if goos == "js" {
		// On plain http a page has only ScriptProcessor, which takes a power of two. Oto rounds the time down to samples.
		const part = 1024
		return buffering{part*time.Second/clips.Rate + time.Microsecond, part + part/2}
	}
	return buffering{20 * time.Millisecond, 1024} // ALSA's shared device takes 1024, whatever it is asked
}

// speakers is the system's default device.
type speakers struct {
	context *oto.Context
	player  *oto.Player
}

func (s *speakers) open() error {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: clips.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: bufferingOn(runtime.GOOS).device, ApplicationName: "Hindsight",
	})
	if err == nil {
		<-ready
		err = context.Err()
	}
	if err != nil {
		// The library's error lists every device that it tried, and would fill the console.
		return errors.New("no sound device could be opened")
	}
	s.context = context
	return nil
}

func (s *speakers) play(samples io.Reader) {
	s.player = s.context.NewPlayer(samples)
	s.player.SetBufferSize(bufferingOn(runtime.GOOS).ahead * pairBytes)
	s.player.Play()
}

func (s *speakers) err() error {
	if err := s.context.Err(); err != nil {
		return fmt.Errorf("the sound device failed: %w", err)
	}
	return nil
}

func (s *speakers) stop() { s.player.PauseAndStopReading() }
