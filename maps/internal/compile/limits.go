package compile

// Bounds on the work of each stage, so that no map can hang the game.
const (
	maxCarving   = 1 << 25 // carver.work; only heaps of overlapping rooms come near
	maxSifting   = 1 << 28 // volumeSet.work
	maxSplitting = 1 << 28 // splitter.work
)
