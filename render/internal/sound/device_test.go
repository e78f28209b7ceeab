package sound

import (
	"testing"
	"time"

	clips "hindsight/assets/sound"
)

func TestAMacGetsTheBuffersThatOtoSaysItNeeds(t *testing.T) {
	b := bufferingOn("darwin")
	each := int(b.device*clips.Rate*pairBytes/time.Second) / 4 // as oto's driver_darwin.go works it out
	if each < 12288 || b.ahead*pairBytes < each {
		t.Errorf("each buffer has %d bytes, and %d are kept ready", each, b.ahead*pairBytes)
	}
}

func TestABrowserGetsAPowerOfTwo(t *testing.T) {
	b := bufferingOn("js")
	if samples := int(b.device * clips.Rate / time.Second); samples&(samples-1) != 0 || b.ahead < samples {
		t.Errorf("the buffer has %d samples, and %d are kept ready", samples, b.ahead)
	}
}
