// Package deque has a queue that is read by index and stops allocating once it
// has reached its working size.
package deque

// Deque is a ring of values. The zero Deque is empty.
type Deque[T any] struct {
	ring        []T // its length is a power of two
	head, count int
}

// Len returns the number of values.
func (d *Deque[T]) Len() int { return d.count }

// At returns value i, where 0 is the oldest. The pointer is good until the next Push.
func (d *Deque[T]) At(i int) *T { return &d.ring[(d.head+i)&(len(d.ring)-1)] }

// Front returns the oldest value.
func (d *Deque[T]) Front() *T { return d.At(0) }

// Back returns the newest value.
func (d *Deque[T]) Back() *T { return d.At(d.count - 1) }

// Push adds a value after the newest.
func (d *Deque[T]) Push(v T) {
	if d.count == len(d.ring) {
		grown := make([]T, max(8, 2*d.count))
		for i := range d.count {
			grown[i] = *d.At(i)
		}
		d.ring, d.head = grown, 0
	}
	d.count++
	*d.Back() = v
}

// Pop drops the oldest value.
func (d *Deque[T]) Pop() {
	var zero T
	*d.Front() = zero
	d.head = (d.head + 1) & (len(d.ring) - 1)
	d.count--
}

// Clear drops every value.
func (d *Deque[T]) Clear() {
	for d.count > 0 {
		d.Pop()
	}
}
