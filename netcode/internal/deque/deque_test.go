package deque

import (
	"math/rand/v2"
	"testing"
)

func TestADequeActsAsASliceWhileItWrapsAndGrows(t *testing.T) {
	var d Deque[int]
	var model []int
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 5000 {
		switch draw := random.IntN(1000); {
		case draw == 0:
			d.Clear()
			model = nil
		case draw < 450 && len(model) > 0:
			d.Pop()
			model = model[1:]
		default:
			d.Push(i)
			model = append(model, i)
		}
		if n := len(model); d.Len() != n || n > 0 && (*d.Front() != model[0] || *d.Back() != model[n-1]) {
			t.Fatalf("step %d: %+v, want %v", i, d, model)
		}
		for j, want := range model {
			if *d.At(j) != want {
				t.Fatalf("step %d: value %d is %d, want %d", i, j, *d.At(j), want)
			}
		}
	}
}

func TestASteadyDequeNeitherAllocatesNorHoldsWhatItDropped(t *testing.T) {
	var d Deque[*testing.T]
	cycle := func() {
		for range 100 {
			d.Push(t)
		}
		d.Clear()
	}
	if n := testing.AllocsPerRun(5, cycle); n != 0 || *d.Back() != nil {
		t.Errorf("%v allocations; a dropped value is %p", n, *d.Back())
	}
}
