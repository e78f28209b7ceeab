package frame

// Lesson is a page of the tour.
type Lesson struct {
	Number, Count int
	Title, Text   string
	// Cured tells that the technique is on. Before and After are the measured
	// figure with it off and on, in words, or empty while there is none yet.
	Cured         bool
	Figure        string
	Before, After string
}
