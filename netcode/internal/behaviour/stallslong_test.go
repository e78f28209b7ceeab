//go:build long

package behaviour

import (
	"fmt"
	"testing"
)

func TestLongPingIsNormalSoonAfterAnyMishap(t *testing.T) {
	for seed := range uint64(300) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			checkRecovery(t, seed)
		})
	}
}
