//go:build long

package lab

import (
	"fmt"
	"testing"
	"time"
)

func TestLongDuelMeetsItsTargetsAtEveryRate(t *testing.T) {
	for rung := range ladder() {
		for _, rates := range [][2]int{{60, 144}, {60, 30}, {20, 144}, {20, 30}} {
			t.Run(fmt.Sprint(rung, rates), func(t *testing.T) {
				t.Parallel()
				if r := checkDuel(t, rung, rates[0], rates[1], 620*time.Second); r.Shots < 1000 {
					t.Errorf("only %d shots", r.Shots)
				}
			})
		}
	}
}

func TestLongBrawlAgreesOnEveryLink(t *testing.T) {
	for _, link := range ladder() {
		t.Run(Describe(link), func(t *testing.T) {
			t.Parallel()
			checkBrawl(t, link, 5*time.Minute)
		})
	}
}
