package compile

import (
	"runtime"
	"time"
)

// breather lets a browser draw during long work. There Go has one thread, and gives it back only when every goroutine waits.
type breather struct{ last time.Time }

func (b *breather) breathe() {
	// After a rest that is shorter than a frame, Go would find this goroutine due again, and go on.
	const stretch, rest = 30 * time.Millisecond, 25 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(b.last) > stretch {
		time.Sleep(rest)
		b.last = time.Now()
	}
}
