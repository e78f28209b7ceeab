package netsim

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"time"
)

const (
	ms      = time.Millisecond
	packets = 100000
)

// arrival is a packet that was sent at the millisecond of its number.
type arrival struct {
	number int
	at     time.Duration
}

func play(c Conditions, seed uint64) (got []arrival) {
	l := NewLink(seed)
	l.Conditions = c
	for i := range packets + 1000 {
		now := time.Duration(i) * ms
		if i < packets {
			l.Send(now, binary.BigEndian.AppendUint32(nil, uint32(i)))
		}
		for p, ok := l.Receive(now); ok; p, ok = l.Receive(now) {
			got = append(got, arrival{int(binary.BigEndian.Uint32(p.Data)), p.At})
		}
	}
	return got
}

func TestTheAskedShareArrives(t *testing.T) {
	for _, c := range []Conditions{
		{}, {Loss: 0.05}, {Loss: 0.55}, {Loss: 1}, {Loss: 0.2, Burst: 20 * ms}, {Loss: 1, Burst: ms}, {Dup: 0.3}, {Loss: 0.5, Dup: 1},
	} {
		if got, want := float64(len(play(c, 1)))/packets, (1-c.Loss)*(1+c.Dup); math.Abs(got-want) > 0.02 {
			t.Errorf("%+v: %.3f arrived, want %.3f", c, got, want)
		}
	}
}

func TestOutagesHaveTheAskedMeanLength(t *testing.T) {
	got, outages := play(Conditions{Loss: 0.3, Burst: 50 * ms}, 1), 0
	for i := range got[1:] {
		if got[i+1].number > got[i].number+1 {
			outages++
		}
	}
	if mean := float64(packets-len(got)) / float64(outages); math.Abs(mean-50) > 6 {
		t.Errorf("outages last %.1f ms", mean)
	}
}

func TestJitterSpreadsAndReordersWithinItsBounds(t *testing.T) {
	got := play(Conditions{Delay: 30 * ms, Jitter: 20 * ms}, 1)
	low, high := time.Hour, time.Duration(0)
	for _, a := range got {
		took := a.at - time.Duration(a.number)*ms
		low, high = min(low, took), max(high, took)
	}
	if low.Truncate(ms) != 30*ms || high.Truncate(ms) != 49*ms {
		t.Errorf("packets took %v to %v", low, high)
	}
	if !slices.IsSortedFunc(got, func(a, b arrival) int { return int(a.at - b.at) }) ||
		slices.IsSortedFunc(got, func(a, b arrival) int { return a.number - b.number }) {
		t.Error("packets must come in order of arrival, not of sending")
	}
}

func TestTheSeedDecidesEverything(t *testing.T) {
	c := Conditions{Jitter: 9 * ms, Loss: 0.2, Burst: 9 * ms, Dup: 0.1}
	if first := play(c, 1); !slices.Equal(first, play(c, 1)) || slices.Equal(first, play(c, 2)) {
		t.Error("runs must be equal just when their seeds are")
	}
}

func TestNewConditionsActAtOnce(t *testing.T) {
	l := NewLink(1)
	l.Conditions = Conditions{Loss: 0.0001, Burst: time.Second}
	l.Send(ms, nil)
	l.Conditions = Conditions{Loss: 0.5, Burst: 10 * ms}
	for i := range 2000 {
		l.Send(time.Duration(2+i)*ms, nil)
	}
	if len(l.queue) < 800 || len(l.queue) > 1200 {
		t.Errorf("%d of 2000 got through", len(l.queue))
	}
}

func TestAPacketIsCopiedAndHeldUntilItsTime(t *testing.T) {
	l, data := NewLink(1), []byte("a")
	l.Delay = 5 * ms
	l.Send(ms, data)
	data[0] = 'b'
	at, _ := l.Next()
	_, early := l.Receive(at - 1)
	if p, _ := l.Receive(at); early || at != 6*ms || string(p.Data) != "a" {
		t.Errorf("%q came at %v, early %v", p.Data, at, early)
	}
}

func TestAFloodTakesBoundedMemory(t *testing.T) {
	l := NewLink(1)
	for range 2 * maxQueued {
		l.Send(0, nil)
	}
	if len(l.queue) != maxQueued {
		t.Errorf("%d are queued", len(l.queue))
	}
}

func TestABottleneckPacesPacketsAndDropsAtItsTail(t *testing.T) {
	l := NewLink(1)
	l.Conditions = Conditions{Kbit: 80, Queue: 250 * time.Millisecond, MTU: 1000}
	l.Send(0, make([]byte, 973))
	for range 10 {
		l.Send(0, make([]byte, 972)) // 100 ms each, with the headers
	}
	var arrivals []time.Duration
	for p, ok := l.Receive(time.Hour); ok; p, ok = l.Receive(time.Hour) {
		arrivals = append(arrivals, p.At/time.Millisecond)
	}
	if len(arrivals) != 3 || arrivals[0] != 100 || arrivals[2] != 300 {
		t.Errorf("packets arrived at %d ms", arrivals)
	}
}
