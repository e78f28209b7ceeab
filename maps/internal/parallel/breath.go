package parallel

import (
	"runtime"
	"time"
)

// Breather lets a browser draw during long work. There Go has one thread, and gives it back only when every goroutine waits.
// The zero value is ready.
type Breather struct{ last time.Time }

// Breathe rests now and then in a browser, and does nothing elsewhere.
func (b *Breather) Breathe() {
	// After a rest that is shorter than a frame, Go would find this goroutine due again, and go on.
	const stretch, rest = 30 * time.Millisecond, 25 * time.Millisecond
	switch {
	case runtime.GOOS != "js":
	case b.last.IsZero():
		b.last = time.Now()
	case time.Since(b.last) > stretch:
		time.Sleep(rest)
		b.last = time.Now()
	}
}
